"""The `:board` functions for who plays a seat, whether it plays, and its score."""

from math import isfinite
from typing import TypeVar

from cardwright.engines.cards import arguments, phases
from cardwright.engines.cards.help import QUERIES, STATE
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import function
from cardwright.ges.host import Shortcut
from cardwright.ges.runtime.values import Value
from cardwright.ges.types import BOOLEAN, INTEGER
from cardwright.table.events import SeatChanged

Item = TypeVar("Item")


def _with(row: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    return (*row[:seat], item, *row[seat + 1 :])


def _changing(referee: Referee, name: str, player: Value) -> int:
    referee.allow(phases.SET_STATE, name)
    referee.machine.spend(100)
    return arguments.seat(player, referee.players)


def _tell(referee: Referee, seat: int) -> None:
    if referee.history is not None:
        score = referee.scores[seat] if referee.scores else None
        controller = referee.board.controllers[seat]
        referee.history.pending.append(SeatChanged(seat, score, referee.active[seat], controller))


@function(
    "setcontroller(player,controller)",
    STATE,
    "Hands a seat's choices, and the sight of its `#owner` zones, to another seat. Handlers still"
    " get the owner.",
)
def set_controller(referee: Referee, player: Value, controller: Value) -> None:
    seat, board = _changing(referee, ":board.setcontroller", player), referee.board
    if arguments.seat(controller, referee.players, "controller") != board.controllers[seat]:
        board.controllers = _with(board.controllers, seat, controller)
        _tell(referee, seat)


@function(
    "setactive(player,active)",
    STATE,
    "With `false`, the seat sits out: play passes over it, and naming it as `nextPlayer` is a "
    "fault.",
)
def set_active(referee: Referee, player: Value, active: Value) -> None:
    seat = _changing(referee, ":board.setactive", player)
    if arguments.boolean(active, "active") != referee.active[seat]:
        referee.active = _with(referee.active, seat, active)
        _tell(referee, seat)


@function(
    "setscore(player,score)", STATE, "Sets the score that is shown for a seat, and for its team."
)
def set_score(referee: Referee, player: Value, score: Value) -> None:
    seat = _changing(referee, ":board.setscore", player)
    if type(score) not in (int, float) or not isfinite(score):
        raise arguments.wrong("score", "a finite Number", score)
    before = referee.scores
    furniture, scores = referee.board.furniture, [*before] or [0] * referee.players
    team = furniture.team_numbers.get(seat)
    for other in (seat,) if team is None else furniture.teams[team]:
        scores[other] = score
    referee.scores = tuple(scores)
    for other in () if referee.history is None else referee.seats:
        if not before or before[other] != referee.scores[other]:
            _tell(referee, other)


@function(
    "score(player)",
    QUERIES,
    "A seat's score: 0 until `:board.setscore` sets it.",
    shortcut=Shortcut(
        "rt.world.scores[a] if rt.world.scores and a in rt.world.seats else None", (int,)
    ),
)
def score_of(referee: Referee, player: Value) -> Value:
    seat = arguments.seat(player, referee.players)
    return referee.scores[seat] if referee.scores else 0


@function(
    "active(player)",
    QUERIES,
    "Whether a seat is playing: `true` until `:board.setactive` sits it out.",
    BOOLEAN,
    Shortcut("rt.world.active[a] if a in rt.world.seats else None", (int,)),
)
def is_active(referee: Referee, player: Value) -> bool:
    return referee.active[arguments.seat(player, referee.players)]


@function(
    "controller(player)",
    QUERIES,
    "Who chooses for a seat: itself, until `:board.setcontroller` names another.",
    INTEGER,
    Shortcut("rt.world.board.controllers[a] if a in rt.world.seats else None", (int,)),
)
def controller_of(referee: Referee, player: Value) -> int:
    return referee.board.controllers[arguments.seat(player, referee.players)]
