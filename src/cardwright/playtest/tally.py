"""All that is kept of the games. Its size has a bound, however many there were.

Where names could come without end, the first in alphabetical order are kept. Such a name is among
the first in every part that has it, so no merge loses any of its count.
"""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from itertools import combinations
from typing import Self

from cardwright.engines.cards.match import CardMatch
from cardwright.playtest.failures import Causes
from cardwright.playtest.measures import MOVES, Key, Measures
from cardwright.playtest.playout import Playout
from cardwright.playtest.sums import Spread, Sums
from cardwright.table.naming import distinct_names

MAX_METRICS = 32
MAX_NAMES = 1024
"""Of actions, and of cards."""


@dataclass(slots=True)
class Ledger:
    sums: dict[Key, Sums] = field(default_factory=dict)

    def add(self, measures: Measures) -> None:
        for key, (total, count) in measures.items():
            self.sums.setdefault(key, Sums()).add(total, count)
        self._trim()

    def add_differences(self, first: Measures, second: Measures) -> None:
        both = first.keys() & second.keys()
        self.add({key: (_mean(second[key]) - _mean(first[key]), 1) for key in both})

    def merge(self, other: Self) -> None:
        for key, sums in other.sums.items():
            self.sums.setdefault(key, Sums()).merge(sums)
        self._trim()

    def _trim(self) -> None:
        if surplus := set(sorted({key.metric for key in self.sums})[MAX_METRICS + 1 :]):
            self.sums = {key: sums for key, sums in self.sums.items() if key.metric not in surplus}


def _mean(measure: tuple[float, int]) -> float:
    return measure[0] / measure[1]


@dataclass(slots=True)
class Usage:
    offered: Counter[str] = field(default_factory=Counter)
    chosen: Counter[str] = field(default_factory=Counter)
    rejected: Counter[str] = field(default_factory=Counter)
    cards: Counter[str] = field(default_factory=Counter)
    """How often each was chosen. One that never was is here, at 0."""
    buttons: Counter[str] = field(default_factory=Counter)
    crowded: bool = False
    """Some names were dropped."""

    def add(self, playout: Playout) -> None:
        cards: Counter[str] = Counter()
        if isinstance(playout.match, CardMatch):
            furniture = playout.match.referee.board.furniture
            names = distinct_names(map(furniture.face, furniture.cards))
            for card in furniture.cards:
                cards[names[furniture.face(card)][:80]] += playout.cards[card]
        buttons = Counter(playout.buttons)
        self.merge(Usage(playout.offered, playout.chosen, playout.rejected, cards, buttons))

    def merge(self, other: "Usage") -> None:
        self.crowded |= other.crowded
        for mine, theirs in zip(self._counters(), other._counters(), strict=True):
            mine.update(theirs)
            if len(mine) > MAX_NAMES:
                self.crowded = True
                for name in sorted(mine)[MAX_NAMES:]:
                    del mine[name]

    def _counters(self) -> tuple[Counter[str], ...]:
        return self.offered, self.chosen, self.rejected, self.cards, self.buttons


@dataclass(slots=True)
class VariantTally:
    ledger: Ledger = field(default_factory=Ledger)
    spreads: defaultdict[str, Spread] = field(default_factory=lambda: defaultdict(Spread))
    sides: set[tuple[int, ...]] = field(default_factory=set)
    """Every team or lone seat that there has been."""
    keeps_score: bool = False

    def add(self, playout: Playout, measures: Measures) -> None:
        self.ledger.add(measures)
        if playout.match is None or playout.stop is not None:
            return
        self.sides.update(playout.sides)
        self.keeps_score |= playout.keeps_score
        self.spreads["moves"].add(measures[MOVES][0])
        for score in playout.match.scores:
            self.spreads["score"].add(score)
        for breadth, times in playout.breadths.items():
            self.spreads["choices"].add(breadth, times)

    def merge(self, other: Self) -> None:
        self.ledger.merge(other.ledger)
        for name, spread in other.spreads.items():
            self.spreads[name].merge(spread)
        self.sides |= other.sides
        self.keeps_score |= other.keeps_score


@dataclass(slots=True)
class Tally:
    variants: defaultdict[int, VariantTally] = field(
        default_factory=lambda: defaultdict(VariantTally)
    )
    differences: defaultdict[tuple[int, int], Ledger] = field(
        default_factory=lambda: defaultdict(Ledger)
    )
    """For each two variants, the later less the earlier, deal by deal."""
    skill: Ledger = field(default_factory=Ledger)
    skill_deals: int = 0
    skill_effort: int = 0
    usage: Usage = field(default_factory=Usage)
    causes: Causes = field(default_factory=Causes)
    traced: int = 0
    visited: set[int] = field(default_factory=set)
    """The regions of the rules that ran in the traced games."""

    def add_deal(self, measures: list[Measures]) -> None:
        for first, second in combinations(range(len(measures)), 2):
            self.differences[first, second].add_differences(measures[first], measures[second])

    def merge(self, other: Self) -> None:
        for index, variant in other.variants.items():
            self.variants[index].merge(variant)
        for pair, ledger in other.differences.items():
            self.differences[pair].merge(ledger)
        self.skill.merge(other.skill)
        self.skill_deals += other.skill_deals
        self.skill_effort += other.skill_effort
        self.usage.merge(other.usage)
        self.causes.merge(other.causes)
        self.traced += other.traced
        self.visited |= other.visited
