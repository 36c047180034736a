"""All that a bot is given to decide with."""

from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from random import Random
from typing import TypeAlias

from cardwright.table import Event, Match, Move, View


class Observation:
    """One seat's sight of a match at one moment. Cards are named by that seat's view keys."""

    def __init__(self, match: Match, seat: int, refused: Iterable[Move] = ()) -> None:
        self.seat = seat
        # A fork, because a bot may still be thinking on another thread when the match moves on.
        self._match = match.fork()
        self._refused = frozenset(refused)

    @cached_property
    def view(self) -> View:
        return self._match.view(self.seat)

    @cached_property
    def events(self) -> Sequence[Event]:
        return self._match.events(self.seat)

    @cached_property
    def moves(self) -> Sequence[Move]:
        """The seat's decisions, less those that the rules have just refused."""
        moves = self._match.moves(self.seat)
        if not self._refused:
            return moves
        return [move for move in moves if move not in self._refused]


Bot: TypeAlias = Callable[[Observation, Random], Move]
"""Picks one of the observation's moves, of which there is at least one."""
