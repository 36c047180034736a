"""How a table is set up."""

from dataclasses import dataclass

from cardwright.engines.tabletop.limits import MAX_PLAYERS
from cardwright.engines.tabletop.records import Unsigned
from cardwright.engines.tabletop.replies import BAD_DATA, Declined
from cardwright.engines.tabletop.wire import Wire


@dataclass(frozen=True, slots=True)
class OpenOptions(Wire):
    """The options that anyone who comes to the table may be told."""

    description: str = ""
    max_players: int = 2
    starting_life_total: int = 20
    game_type_ids: tuple[int, ...] = ()
    only_buddies: bool = False
    only_registered: bool = False
    spectators_allowed: bool = False
    spectators_need_password: bool = False
    spectators_can_talk: bool = False
    spectators_see_everything: bool = False
    share_decklists_on_load: bool = False
    flood_commands: Unsigned = 20
    flood_messages: Unsigned = 10
    flood_message_bytes: Unsigned = 1000


@dataclass(frozen=True, slots=True)
class Options(OpenOptions):
    """The two `join_as_` flags are for the creator. A flood limit of 0 is no limit."""

    password: str = ""
    join_as_judge: bool = False
    join_as_spectator: bool = False
    flood_seconds: Unsigned = 10

    def __post_init__(self) -> None:
        if not 1 <= self.max_players <= MAX_PLAYERS:
            found = self.max_players
            raise Declined(BAD_DATA, f"a table seats 1 to {MAX_PLAYERS} players, not {found}")
