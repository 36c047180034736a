"""What a search learns about the decisions after its own, where the game gives no advice.

A node is an information set: one seat's sight of the table, after one series of actions. So a seat
cannot learn to play by cards that it does not see. Each playout adds one node.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from math import log, sqrt
from random import Random

from cardwright.bots.outcome import Appraiser, Outcome
from cardwright.table import Choice, Match, Scalar

MAX_BRANCHES = 32
_CURIOSITY = 0.4


@dataclass(slots=True)
class _Branch:
    seat: int
    visits: int = 0
    margins: float = 0
    wins: float = 0


class Tree:
    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        self._nodes: dict[Hashable, list[_Branch]] = {}
        self._taken: list[_Branch] = []
        self._trail: tuple[tuple[int, str, Scalar], ...] | None = None
        """The actions of this playout, or None once it has left the tree."""

    def enter(self) -> None:
        self._taken, self._trail = [], ()

    def follow(self, seat: int, choice: Choice) -> None:
        if self._trail is not None:
            self._trail += ((seat, choice.action, choice.value),)

    def choose(self, match: Match, seat: int, count: int, rng: Random) -> Choice | None:
        """One of the seat's `count` choices, or None where the tree ends."""
        if self._trail is None or count > MAX_BRANCHES:
            self._trail = None
            return None
        view = match.view(seat)
        moves = [move for offer in view.offers if not offer.reusable for move in offer.moves()]
        faces = tuple(tuple(card.face for card in zone.cards) for zone in view.zones)
        sight = seat, self._trail, faces, tuple(moves)
        branches = self._nodes.get(sight)
        if branches is None:
            self._nodes[sight], self._trail = [_Branch(seat) for _ in moves], None
            return None
        index = self._most_promising(branches, rng)
        self._taken.append(branches[index])
        return match.resolve(seat, moves[index])

    def learn(self, outcomes: Sequence[Outcome] | None) -> None:
        """None is for a playout that was spoilt, which nobody should aim for."""
        for branch in self._taken:
            margin, win = outcomes[branch.seat] if outcomes else (0, -1)
            branch.visits += 1
            branch.margins += margin
            branch.wins += win

    def _most_promising(self, branches: list[_Branch], rng: Random) -> int:
        if untried := [index for index, branch in enumerate(branches) if not branch.visits]:
            return rng.choice(untried)
        doubt = log(sum(branch.visits for branch in branches))
        bounds = [
            self._appraiser.worth(each.margins / each.visits, each.wins / each.visits)
            + _CURIOSITY * sqrt(doubt / each.visits)
            for each in branches
        ]
        return bounds.index(max(bounds))
