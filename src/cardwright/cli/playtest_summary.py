"""A playtest's report, in the terminal."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from rich.padding import Padding
from rich.table import Table

from cardwright.cli.terminal import console, styled
from cardwright.playtest import Report
from cardwright.playtest.evidence import Evidence
from cardwright.playtest.figures import Figures
from cardwright.playtest.findings import Finding
from cardwright.playtest.words import change, number, shift, side_name, span, with_interval
from cardwright.table.wording import counted

_MOST_QUOTED = 8
_COLOURS = {"problem": "bold red", "warning": "bold yellow", "note": "bold"}


def print_summary(report: Report, records: Path) -> None:
    """The findings come last, where they stay on the screen."""
    evidence = report.evidence
    console.print(styled(report.title, "bold") + styled(f": {'; '.join(report.conditions)}"))
    console.print(styled("Ranges are 95% intervals.", "dim"))
    for variant in evidence.variants:
        _print_variant(variant)
    _print_comparisons(evidence)
    if coverage := evidence.coverage:
        games = counted(coverage.games, "traced game")
        console.print(f"\n{coverage.lines_run} of {coverage.lines} lines of play ran in {games}.")
    for note in report.notes:
        _print_finding(note)
    console.print(styled(f"\n{report.verdict}.", "bold" if report.findings else "bold green"))
    for finding in report.findings:
        _print_finding(finding)
        if trouble := finding.trouble:
            if trouble.text:
                console.print(styled(f"  {trouble.line} | {trouble.text}", "dim"), soft_wrap=True)
            for example in trouble.examples:
                console.print(styled(f"  {records / example.file}", "cyan"), soft_wrap=True)
    if evidence.troubles and evidence.plan.game.engine == "ges":
        console.print("\nDrop a record on the lab to open the game where it stopped.")


def _print_variant(variant: Figures) -> None:
    if variant.label:
        console.print(styled(f"\nWith {variant.label}", "bold underline"))
    if not variant.finished:
        console.print("\nNo game reached its end.")
        return
    standings = [(side_name(side), variant.seats[side[0]]) for side in variant.sides]
    standings += variant.bots.items() if len(variant.bots) > 1 else ()
    rows = ((name, with_interval(s.wins, True), with_interval(s.score)) for name, s in standings)
    _print_table(("", "Wins", "Mean score"), rows)
    _print_table(("", "Mean", "Median", "Range"), _measures(variant))


def _measures(variant: Figures) -> Iterator[tuple[str, ...]]:
    spreads = {
        "Moves a game": variant.length,
        "Final score": variant.scores,
        "Choices a decision": variant.choices,
    }
    for name, spread in spreads.items():
        if spread:
            extremes = " to ".join(dict.fromkeys(map(number, (spread.least, spread.most))))
            yield name, with_interval(spread.mean), number(spread.median), extremes
    if variant.lead_changes:
        yield "Lead changes", with_interval(variant.lead_changes)
    shares = {
        "Forced decisions": variant.forced,
        "Shared wins": variant.shared_wins,
        "No winner": variant.no_winner,
    }
    for name, share in shares.items():
        if share and (share.mean or share is variant.forced):
            yield name, with_interval(share, True)
    for name, metric in variant.metrics.items():
        yield f"“{name}”", with_interval(metric.value)


def _print_comparisons(evidence: Evidence) -> None:
    for first, second in dict.fromkeys((each.first, each.second) for each in evidence.comparisons):
        rows = (
            (c.measure, shift(c.means, c.is_share), change(c.difference, c.is_share), c.verdict)
            for c in evidence.comparisons
            if (c.first, c.second) == (first, second)
        )
        console.print(styled(f"\n{second} against {first}", "bold underline"))
        _print_table(("", "Went from", "Difference", ""), rows)


def _print_table(headings: tuple[str, ...], rows: Iterable[tuple[str, ...]]) -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(styled(heading), overflow="fold")
    for row in rows:
        table.add_row(*map(styled, row))
    console.print()
    console.print(table)


def _print_finding(finding: Finding) -> None:
    console.print(styled(f"\n{finding.title}", _COLOURS[finding.level]))
    console.print(Padding(styled(finding.text), (0, 0, 0, 2), expand=False))
    for part in finding.passages[:_MOST_QUOTED]:
        quote = f"  {span(part.first, part.last)} | {part.text}"
        console.print(styled(quote, "dim"), soft_wrap=True)
