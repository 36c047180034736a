"""The card environment as a GES host."""

# Importing these fills the registry.
from cardwright.engines.cards import (  # noqa: F401
    announcing,
    flow,
    functions,
    grouping,
    markers,
    moving,
    offering,
    seats,
    showing,
)
from cardwright.engines.cards.registry import DEFAULTS, DISPLAYS, FUNCTIONS, LINKERS, NATIVES
from cardwright.ges.host import Host
from cardwright.ges.runtime.budget import Limits
from cardwright.ges.types import INTEGER, SMALL_INTEGER, list_of

# At least ten times what the hungriest bundled game needs, and about a second's work at worst.
_LIMITS = Limits(steps=8_000_000, loop_iterations=500_000, text_length=2**18)

HOST = Host(
    FUNCTIONS,
    NATIVES,
    DEFAULTS,
    limits=_LIMITS,
    linkers=LINKERS,
    displays=DISPLAYS,
    prompt={"Complete(action)": ("board.lastaction()",)},
    gives={
        "action": INTEGER,
        "card": INTEGER,
        "player": SMALL_INTEGER,
        "players": list_of(SMALL_INTEGER, short=True),
    },
    usual_maps=frozenset({"properties"}),
)
