"""All that there is to know about one match, as plain data."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any

from cardwright.engines.cards import phases
from cardwright.engines.cards.board import Board, Pile
from cardwright.engines.cards.display import Display
from cardwright.engines.cards.history import History
from cardwright.engines.cards.hooks import Hooks
from cardwright.engines.cards.offers import Action, Offers
from cardwright.engines.cards.sheets.kit import Decks
from cardwright.errors import Diagnostic
from cardwright.ges.runtime.machine import Machine
from cardwright.ges.runtime.program import TOP, Place
from cardwright.ges.runtime.values import Tag, Value
from cardwright.table import Metric

NOBODY: Any = object()
"""What no caller can pass for a seat."""
_BLANK = Display()


@dataclass(slots=True, eq=False, repr=False)
class Truth:
    """A fork shares what `Referee.fork` does not copy, so that is replaced and never changed."""

    machine: Machine
    hooks: Hooks
    decks: Decks
    players: int
    seats: tuple[int, ...]
    active: tuple[bool, ...]
    board: Board
    state: dict[int | None, dict[Tag, Value]]
    history: History | None
    """None in a quiet match."""
    created: bool = False
    stacking: Mapping[int, int] = field(default_factory=dict)
    offers: Offers = field(default_factory=Offers)
    open: list[Action] = field(default_factory=list)
    """What can be selected while the game waits."""
    chooser: Any = NOBODY
    """In a quiet match, the seat that is to choose a listed card from the only open offer."""
    display: Display = _BLANK
    scores: tuple[float, ...] = ()
    metrics: tuple[Metric, ...] = ()
    phase: str = phases.PREPARATION

    current: int | None = None
    round: int = 0
    direction: int = 1
    progress: int = 0
    """Seats passed in this round."""
    skip: int = 0
    """Extra seats that the next turn jumps."""
    finish: bool = False
    round_open: bool = False
    paused: bool = False
    next_round: bool = False
    ending: bool = False
    winners: tuple[int, ...] = ()
    over: bool = False
    fault: Diagnostic | None = None

    running: Action | None = None
    chosen: Pile = ()
    chosen_from: dict[int, int] = field(default_factory=dict)
    """The zone that each chosen card first left."""
    rejection: str = ""
    last_action: str = ""
    last_actor: int | None = None
    unattended: int = 0
    place: Place = TOP
    """That of the handler that the table called last."""


every_field = attrgetter(*(each.name for each in fields(Truth)))
