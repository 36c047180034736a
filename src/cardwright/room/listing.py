"""What is known of a room without opening it: enough for the lobby, and for My games."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from cardwright.bots import Level
from cardwright.room.company import Phase
from cardwright.table import Engine
from cardwright.table.plain import Plain

Opponents: TypeAlias = Literal["bots", "hotseat", "friends"]


@dataclass(frozen=True, slots=True)
class Listing(Plain):
    """`names` are by seat, with null for a bot's or a free one. `winners` are seats.

    A room is `listed` in the lobby while it is public and somebody seated is connected.
    """

    engine: Engine
    game: str
    title: str
    custom: bool
    opponents: Opponents
    phase: Phase
    names: tuple[str | None, ...]
    winners: tuple[int, ...]
    timer: int | None
    listed: bool
    level: Level = "normal"
