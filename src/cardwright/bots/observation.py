"""All that a bot is given to decide with."""

from collections.abc import Callable, Collection, Hashable, Sequence
from functools import cached_property
from itertools import islice
from random import Random
from typing import TypeAlias

from cardwright.table import Event, Match, Move, View

# Of millions of ways to pick cards, a bot that is being refused is left with this many.
_MAX_RETRIED_MOVES = 10_000


def essence(move: Move) -> Hashable:
    """The same for moves that differ only in the order of their cards."""
    return move.action, frozenset(move.cards), move.value


class Observation:
    """One seat's sight of a match at one moment. Cards are named by that seat's view keys."""

    def __init__(self, match: Match, seat: int, refused: Collection[Move] = ()) -> None:
        self.seat = seat
        # A fork, because a bot may still be thinking on another thread when the match moves on.
        self._match = match.snapshot(seat)
        moves = self._match.moves(seat)
        if refused:
            dropped = set(map(essence, refused))
            listed = islice(moves, _MAX_RETRIED_MOVES)
            moves = [move for move in listed if essence(move) not in dropped]
        self.moves: Sequence[Move] = moves
        """The seat's decisions, less those that the rules have just refused."""
        self.refused = tuple(refused)

    def imagine(self, rng: Random) -> Match:
        """A playable match in which what this seat does not know is dealt anew."""
        return self._match.imagine(self.seat, rng)

    def guess(self, rng: Random) -> Match:
        """The same, but more often a deal that fits the others' bids and play. It is slower."""
        return self._match.imagine(self.seat, rng, likely=True)

    @cached_property
    def view(self) -> View:
        return self._match.view(self.seat)

    @cached_property
    def events(self) -> Sequence[Event]:
        return self._match.events(self.seat)


Bot: TypeAlias = Callable[[Observation, Random], Move]
"""Picks one of the observation's moves, of which there is at least one."""
