"""A report as CSV: one figure a row, for a pivot table."""

import csv
import io
from collections.abc import Iterator
from typing import NamedTuple

from cardwright.playtest.evidence import Evidence
from cardwright.playtest.figures import Figures
from cardwright.playtest.inference import Estimate
from cardwright.playtest.report import Report
from cardwright.playtest.words import span

_COLUMNS = ("variant", "section", "subject", "measure", "value", "low", "high", "note")
_FORMULA = ("=", "+", "-", "@", "＝", "＋", "－", "＠")


class _Row(NamedTuple):
    section: str
    subject: str
    measure: str
    value: Estimate | float | None
    note: str = ""


def render_csv(report: Report) -> str:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    rows = [(each.label, row) for each in report.evidence.variants for row in _of_variant(each)]
    rows += [("", row) for row in _of_all(report.evidence)]
    for said in (*report.findings, *report.notes):
        rows.append(("", _Row(said.level, said.title, said.kind, None, said.text)))
    for label, (section, subject, measure, value, note) in rows:
        figures = value if isinstance(value, Estimate) else None
        numbers = (figures.mean, figures.low, figures.high) if figures else (value, None, None)
        cells = ("" if each is None else f"{each:.10g}" for each in numbers)
        writer.writerow([*map(_inert, (label, section, subject, measure)), *cells, _inert(note)])
    return text.getvalue()


def _inert(text: str) -> str:
    """Names come from the rules, and a spreadsheet would run one that looks like a formula."""
    text = "".join(letter if letter.isprintable() else " " for letter in text)
    return f"'{text}" if text.lstrip().startswith(_FORMULA) else text


def _of_variant(figures: Figures) -> Iterator[_Row]:
    yield _Row("game", "", "games", figures.games)
    yield _Row("game", "", "finished", figures.finished)
    for name in ("shared_wins", "no_winner", "forced", "lead_changes"):
        if estimate := getattr(figures, name):
            yield _Row("game", "", name, estimate)
    standings = [("seat", str(seat), each) for seat, each in enumerate(figures.seats)]
    standings += [("bot", name, each) for name, each in figures.bots.items()]
    for section, subject, standing in standings:
        yield _Row(section, subject, "win_rate", standing.wins)
        yield _Row(section, subject, "mean_score", standing.score)
    for section in ("length", "scores", "choices"):
        if spread := getattr(figures, section):
            for name in ("mean", "least", "p5", "median", "p95", "most", "bar_width"):
                yield _Row(section, "", name, getattr(spread, name))
            yield from (
                _Row(section, f"from {b.start:.10g}", "count", b.count) for b in spread.bars
            )
    for name, metric in figures.metrics.items():
        yield _Row("metric", "", name, metric.value)
        yield from (_Row("metric", f"seat {n}", name, each) for n, each in metric.seats.items())
        yield from (_Row("metric", bot, name, each) for bot, each in metric.bots.items())


def _of_all(evidence: Evidence) -> Iterator[_Row]:
    for each in evidence.comparisons:
        pair = f"{each.second} less {each.first}"
        yield _Row("comparison", pair, each.measure, each.difference, each.verdict)
    if skill := evidence.skill:
        yield _Row("skill", "", "games", skill.games)
        for subject in ("search", "random", "gain"):
            yield _Row("skill", subject, "win_rate", getattr(skill, subject).wins)
            yield _Row("skill", subject, "mean_score", getattr(skill, subject).score)
    for name, use in evidence.actions.items():
        for measure in ("offered", "chosen", "rejected"):
            yield _Row("action", name, measure, getattr(use, measure))
    if evidence.cards:
        yield from (_Row("card", card, "chosen", 0) for card in evidence.cards.never_chosen)
    if evidence.coverage:
        for part in evidence.coverage.never_run:
            subject = f"line {span(part.first, part.last)}"
            yield _Row("rules", subject, "runs", 0, ", ".join(part.depends_on))
    for trouble in evidence.troubles:
        yield _Row("failure", trouble.title, "rate", trouble.rate, trouble.message)
