"""The free tabletop, for games whose rules the players keep.

A command is read (`reading`), checked and carried out (`dispatch`, `handlers`) on the truth
(`state`), which notes what happened (`facts`). Only `sight` makes views and events of that.
"""

from cardwright.engines.tabletop.game import Tabletop
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.reading import read_command, read_commands
from cardwright.engines.tabletop.record import ENGINE
from cardwright.engines.tabletop.replies import Declined, Reply
from cardwright.engines.tabletop.session import Onlooker, TabletopSession, replay, retrace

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
