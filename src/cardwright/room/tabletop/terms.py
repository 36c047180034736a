"""The terms on which a free tabletop is opened. They last as long as the table does."""

from dataclasses import dataclass, fields, replace

from cardwright.engines.tabletop.options import OpenOptions
from cardwright.room import speech
from cardwright.table.plain import Json

MAX_PLAYERS = 8
MAX_DESCRIPTION_BYTES = 255
MAX_GAME_TYPES = 16

_SIGNED = range(-(2**31), 2**31)
_RANGES = {
    "max_players": range(1, MAX_PLAYERS + 1),
    "starting_life_total": _SIGNED,
    "flood_commands": range(1, 1001),
    "flood_messages": range(1, 101),
    "flood_message_bytes": range(1, 50_001),
}


@dataclass(frozen=True, slots=True)
class Terms(OpenOptions):
    """The flood limits are what one person may send in ten seconds.

    There are no lists of buddies, so with `only_buddies` the host lets each newcomer in.
    A `public` table is listed in the lobby.
    """

    public: bool = False


def engine_options(terms: Terms) -> Json:
    """The room itself says who may join, and where the table is listed."""
    own = ("only_buddies", "only_registered", "spectators_need_password", "public")
    return {name: value for name, value in terms.to_json().items() if name not in own}


def checked(asked: Terms) -> Terms:
    """Plain terms, whatever else a subclass carries. Raises `ValueError`."""
    terms = Terms(**{field.name: getattr(asked, field.name) for field in fields(Terms)})
    for name, allowed in _RANGES.items():
        if getattr(terms, name) not in allowed:
            raise ValueError(f"{name} must be from {allowed[0]:,} to {allowed[-1]:,}.")
    types = terms.game_type_ids
    if len(types) > MAX_GAME_TYPES or any(each not in _SIGNED for each in types):
        raise ValueError(f"game_type_ids are at most {MAX_GAME_TYPES} signed 32-bit numbers.")
    cut = speech.tidy(terms.description).encode()[:MAX_DESCRIPTION_BYTES]
    return replace(terms, description=cut.decode(errors="ignore"))
