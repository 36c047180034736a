"""The free tabletop, for games whose rules the players keep.

A command is read (`reading`), checked and carried out (`dispatch`, `handlers`) on the truth
(`state`), which notes what happened (`facts`). Only `sight` makes views and events of that.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Final

ENGINE: Final = "tabletop"

if TYPE_CHECKING:
    from cardwright.engines.tabletop.game import Tabletop
    from cardwright.engines.tabletop.options import Options
    from cardwright.engines.tabletop.reading import read_command, read_commands
    from cardwright.engines.tabletop.replies import Declined, Reply
    from cardwright.engines.tabletop.session import Onlooker, TabletopSession, replay, retrace
else:
    _HOMES = {
        "game": ("Tabletop",),
        "options": ("Options",),
        "reading": ("read_command", "read_commands"),
        "replies": ("Declined", "Reply"),
        "session": ("Onlooker", "TabletopSession", "replay", "retrace"),
    }

    def __getattr__(name):
        """Making a hundred dataclasses would slow the start of every command and worker."""
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"{__name__}.{home}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


__all__ = [
    "ENGINE",
    "Declined",
    "Onlooker",
    "Options",
    "Reply",
    "Tabletop",
    "TabletopSession",
    "read_command",
    "read_commands",
    "replay",
    "retrace",
]
