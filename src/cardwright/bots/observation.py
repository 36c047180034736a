"""All that a bot is given to decide with."""

from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from random import Random
from typing import TypeAlias

from cardwright.table import Event, Match, Move, View


class Observation:
    """One seat's sight of a match at one moment. Cards are named by that seat's view keys."""

    def __init__(self, match: Match, seat: int, refused: Collection[Move] = ()) -> None:
        self.seat = seat
        moves = match.moves(seat)
        self.moves: Sequence[Move] = [m for m in moves if m not in refused] if refused else moves
        """The seat's decisions, less those that the rules have just refused."""
        # A fork, because a bot may still be thinking on another thread when the match moves on.
        self._match = match.fork()

    @cached_property
    def view(self) -> View:
        return self._match.view(self.seat)

    @cached_property
    def events(self) -> Sequence[Event]:
        return self._match.events(self.seat)


Bot: TypeAlias = Callable[[Observation, Random], Move]
"""Picks one of the observation's moves, of which there is at least one."""
