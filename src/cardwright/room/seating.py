"""Who sits where, and which token speaks for which seats."""

import secrets
from typing import Literal, TypeAlias

from cardwright.room.protocol import Sitter

Opponents: TypeAlias = Literal["bots", "hotseat"]

# By seat. Birds, and short enough for a phone's seat plate; the table marks them as bots.
_BOT_NAMES = ("Owl", "Wren", "Finch", "Heron", "Lark", "Raven", "Swift", "Kite", "Crane")


def bot_name(seat: int) -> str:
    return _BOT_NAMES[seat]


class Seating:
    """One token holds seat 0 against bots, or every seat in hot-seat play."""

    def __init__(self, players: int, opponents: Opponents) -> None:
        self.token = secrets.token_urlsafe(24)
        self.people = tuple(range(players)) if opponents == "hotseat" else (0,)
        self.bots = tuple(seat for seat in range(players) if seat not in self.people)
        self._players = players
        self._opponents = opponents

    def claim(self, token: str) -> tuple[int, ...]:
        """The seats that the token holds; none, if it is not this room's."""
        held = secrets.compare_digest(token.encode(), self.token.encode())
        return self.people if held else ()

    def name(self, seat: int) -> str:
        return bot_name(seat) if seat in self.bots else f"Player {seat + 1}"

    def sitters(self, yours: tuple[int, ...]) -> tuple[Sitter, ...]:
        """The seats as they are named to whoever holds `yours`."""
        you = yours if self._opponents == "bots" else ()
        return tuple(
            Sitter("You" if seat in you else self.name(seat), bot=seat in self.bots)
            for seat in range(self._players)
        )
