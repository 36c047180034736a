"""All that a playtest has measured, before any of it is put into words."""

from collections import Counter
from dataclasses import dataclass

from cardwright.engines.cards.game import CardGame
from cardwright.errors import source_line
from cardwright.playtest import inference
from cardwright.playtest.comparisons import Comparison, SeatTest, compare
from cardwright.playtest.coverage import Coverage, Declared, Survey
from cardwright.playtest.failures import Cause, Failure, Kind
from cardwright.playtest.figures import Figures, Skill, figures, skill
from cardwright.playtest.inference import Estimate
from cardwright.playtest.plan import Plan
from cardwright.playtest.tally import Tally, Usage

_LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class Trouble:
    """The games that stopped for one cause. `extra` were in the extra samples."""

    kind: Kind
    title: str
    message: str
    line: int | None
    text: str | None
    games: int
    extra: int
    rate: Estimate
    examples: tuple[Failure, ...]


@dataclass(frozen=True, slots=True)
class ActionUse:
    """`offered` counts decisions. `line` and `depends_on` are for one that never was."""

    offered: int
    chosen: int
    rejected: int
    line: int | None = None
    depends_on: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class CardUse:
    different: int
    plays: int
    never_chosen: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Evidence:
    """Troubles, actions, cards and coverage are of all the variants together."""

    plan: Plan
    variants: list[Figures]
    seat_tests: list[SeatTest]
    comparisons: list[Comparison]
    skill: Skill | None
    troubles: list[Trouble]
    actions: dict[str, ActionUse]
    cards: CardUse | None
    """None if no move names a card."""
    coverage: Coverage | None

    @property
    def games(self) -> int:
        return sum(variant.games for variant in self.variants)

    @property
    def finished(self) -> int:
        return sum(variant.finished for variant in self.variants)


def gather(plan: Plan, tally: Tally) -> Evidence:
    variants = [figures(plan, label, tally.variants[n]) for n, label in enumerate(plan.labels)]
    games = sum(variant.games for variant in variants)
    survey = Survey(plan.game, tally.visited) if isinstance(plan.game, CardGame) else None
    return Evidence(
        plan,
        variants,
        *compare(tally, variants),
        skill(plan, tally.skill),
        [_trouble(plan, cause, games) for _, cause in sorted(tally.causes.kept.items())],
        _actions(tally.usage, survey.actions() if survey else {}),
        _cards(tally.usage.cards),
        survey.coverage(tally.traced) if survey and tally.traced else None,
    )


def _trouble(plan: Plan, cause: Cause, games: int) -> Trouble:
    kind, fault, action = cause.examples[0].stop
    line = fault.line if fault else None
    after = f"after “{action}”" if action else "at the start"
    limit = f"{plan.max_moves:,} moves"
    title, message = {
        "fault": (f"A fault at line {line}", ""),
        "advice": (f"A fault at line {line}, while a bot was thinking", ""),
        "stall": (f"A stall {after}", "the game is not over, but nobody has a move"),
        "refusal": (f"A dead end at “{action}”", "the rules rejected every move that they offered"),
        "unfinished": ("Games that did not finish", f"play was still going after {limit}"),
    }[kind]
    return Trouble(
        kind,
        title,
        fault.message if fault else message,
        line,
        source_line(plan.game.source, line).strip()[:_LONGEST_QUOTE] if line else None,
        cause.games,
        cause.extra,
        inference.wilson(cause.games / max(games, 1), max(games, 1)),
        tuple(cause.examples),
    )


def _actions(usage: Usage, declared: dict[str, Declared]) -> dict[str, ActionUse]:
    found = {
        name: ActionUse(offered, usage.chosen[name], usage.rejected[name])
        for name, offered in usage.offered.items()
    }
    if not usage.crowded:
        for name in declared.keys() - found.keys() - usage.buttons.keys():
            found[name] = ActionUse(0, 0, 0, declared[name].line, declared[name].depends_on)
    return dict(sorted(found.items()))


def _cards(plays: Counter[str]) -> CardUse | None:
    never = tuple(sorted(card for card, count in plays.items() if not count))
    return CardUse(len(plays), plays.total(), never) if plays.total() else None
