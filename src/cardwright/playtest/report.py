"""A playtest's result. Nothing in it depends on when, where or in what order the games ran."""

import json
from dataclasses import asdict, dataclass
from typing import Any

from cardwright.playtest.evidence import Evidence, Trouble, gather
from cardwright.playtest.figures import Figures
from cardwright.playtest.findings import Finding, remarks
from cardwright.playtest.plan import Plan, setting
from cardwright.playtest.tally import Tally
from cardwright.table import Json
from cardwright.table.wording import counted

FORMAT = 1
# Machines' logarithms may disagree in their last digits.
_DIGITS = 8


@dataclass(frozen=True, slots=True)
class Report:
    evidence: Evidence
    findings: list[Finding]
    notes: list[Finding]

    @property
    def title(self) -> str:
        return self.evidence.plan.game.about.name

    @property
    def conditions(self) -> list[str]:
        plan, variants = self.evidence.plan, self.evidence.variants
        games, seating = counted(variants[0].games, "game"), plan.seating(0)
        stopped = self.evidence.games - self.evidence.finished
        return [
            f"{games} of each of {len(variants)} variants" if plan.vary else games,
            *([f"{stopped:,} stopped"] if stopped else []),
            counted(plan.seats, "player"),
            f"bots: {', '.join(seating if plan.cycle > 1 else seating[:1])}",
            *(setting(key, value) for key, value in plan.game.options.items() if key != plan.vary),
            f"seed {plan.seed}",
        ]

    @property
    def verdict(self) -> str:
        problems = sum(finding.level == "problem" for finding in self.findings)
        warnings = len(self.findings) - problems
        parts = [counted(problems, "problem")] if problems else []
        parts += [f"{counted(warnings, 'thing')} to look at"] if warnings else []
        return " and ".join(parts) or "Nothing found"

    def to_json(self) -> Json:
        """With variants, the figures at the top are the first one's."""
        evidence, plan = self.evidence, self.evidence.plan
        variants = [_figures(each) for each in evidence.variants]
        return {
            "format": FORMAT,
            "game": plan.game.name,
            "players": plan.seats,
            "seed": plan.seed,
            "options": dict(plan.game.options),
            "seating": plan.seating(0),
            "low_wins": plan.game.about.low_wins,
            "findings": [_finding(each) for each in self.findings],
            "notes": [_finding(each) for each in self.notes],
            **variants[0],
            "vary": plan.vary and {"key": plan.vary, "values": list(plan.values)},
            "variants": variants if plan.vary else [],
            "seat_tests": _rounded([asdict(each) for each in evidence.seat_tests]),
            "comparisons": _rounded([asdict(each) for each in evidence.comparisons]),
            "skill": evidence.skill and _rounded(asdict(evidence.skill)),
            "actions": _rounded({name: asdict(use) for name, use in evidence.actions.items()}),
            "cards": evidence.cards and _rounded(asdict(evidence.cards)),
            "coverage": evidence.coverage and _rounded(asdict(evidence.coverage)),
            "failures": [_trouble(each, plan) for each in evidence.troubles],
        }


def report(plan: Plan, tally: Tally) -> Report:
    evidence = gather(plan, tally)
    said = remarks(evidence)
    findings = [each for each in said if each.level != "note"]
    return Report(evidence, findings, [each for each in said if each.level == "note"])


def _finding(finding: Finding) -> Json:
    return {name: getattr(finding, name) for name in ("level", "kind", "title", "text")}


def _figures(figures: Figures) -> Json:
    data: Json = _rounded(asdict(figures))
    for standing in (*data["seats"], *data["bots"].values()):
        standing |= {"win_rate": standing["wins"]["mean"], "mean_score": standing["score"]["mean"]}
    return data


def _trouble(trouble: Trouble, plan: Plan) -> Json:
    examples = [
        {
            "sample": each.sample,
            "game": each.number + 1,
            "variant": plan.labels[each.variant],
            "moves": each.moves,
            "file": each.file,
            "record": json.loads(each.text),
        }
        for each in trouble.examples
    ]
    return {**_rounded(asdict(trouble)), "examples": examples}


def _rounded(data: Any) -> Any:
    if isinstance(data, dict):
        return {str(key): _rounded(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_rounded(each) for each in data]
    return float(f"{data:.{_DIGITS}g}") + 0.0 if isinstance(data, float) else data
