"""The seats as they are named to players."""

from collections.abc import Mapping
from dataclasses import replace

from cardwright.room.effects import Connection
from cardwright.room.protocol import Sitter, Welcome
from cardwright.table import Game
from cardwright.table.wording import player_name

# By seat. Birds, and short enough for a phone's seat plate; the table marks them as bots.
_BOT_NAMES = ("Owl", "Wren", "Finch", "Heron", "Lark", "Raven", "Swift", "Kite", "Crane")


def bot_names(players: int, people: Mapping[int, str]) -> dict[int, str]:
    return {seat: _BOT_NAMES[seat] for seat in range(players) if seat not in people}


def numbered(seats: tuple[int, ...]) -> dict[int, str]:
    """Names for people who have given none."""
    return {seat: player_name(seat) for seat in seats}


def welcome(game: Game, players: int, people: Mapping[int, str], yours: tuple[int, ...]) -> Welcome:
    """Bots have the seats that `people` do not."""
    bots = bot_names(players, people)
    sitters = tuple(
        Sitter("You" if yours == (seat,) else bots.get(seat) or people[seat], bot=seat in bots)
        for seat in range(players)
    )
    options = tuple(game.changes.items())
    return Welcome(game.name, game.about, options, sitters, yours, game.advises, game.pictures)


class Album:
    """The pictures that each connection has been sent, for a room that welcomes it many times."""

    def __init__(self) -> None:
        self._sent: dict[Connection, Mapping[str, str] | None] = {}

    def abridge(self, connection: Connection, welcome: Welcome) -> Welcome:
        before, self._sent[connection] = self._sent.get(connection), welcome.pictures
        return replace(welcome, pictures=None) if before == welcome.pictures else welcome

    def forget(self, connection: Connection) -> None:
        self._sent.pop(connection, None)
