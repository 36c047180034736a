"""The events that the table sends to the rules, and what a program does with them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from cardwright.ges.runtime.program import Program, Receiver
from cardwright.ges.runtime.values import Handler

PREPARE_GAME = Handler("PrepareGame", ("players",))
BEGIN_ROUND = Handler("BeginRound", ("number", "players"))
END_ROUND = Handler("EndRound", ("number", "players"))
BEGIN_TURN = Handler("BeginTurn", ("player",))
END_TURN = Handler("EndTurn", ("player",))
END_GAME = Handler("EndGame", ("players",))
REQUIRED_HOOKS = (PREPARE_GAME, BEGIN_TURN, END_TURN, END_GAME)
OPTIONAL_HOOKS = (BEGIN_ROUND, END_ROUND)

_CHOSEN = (("action", "player", "card"), ("action", "player", "value"))


@dataclass(frozen=True, slots=True)
class Hooks:
    """Where the lifecycle can be cut short."""

    begin_turn: Receiver | None
    """The one handler that runs between two turns of a round, if there is no other."""
    idle_rounds: bool
    """Whether one round follows another without the rules' hearing of it."""
    choice_handlers: Mapping[str | None, Receiver]
    """By signature, those that are alone in taking a chosen card or value."""


@lru_cache(maxsize=32)
def hooks_of(program: Program) -> Hooks:
    end_turn = program.route(END_TURN)
    idle_turns = end_turn.idle and end_turn.untagged
    rounds = map(program.route, OPTIONAL_HOOKS)
    chosen = (Handler(name, labels) for name in program.receivers for labels in _CHOSEN)
    routes = [
        program.route(handler)
        for handler in chosen
        if program.receivers[handler.name][0].signature == handler.signature
    ]
    return Hooks(
        program.route(BEGIN_TURN).sole_receiver if idle_turns else None,
        all(route.idle and not route.untagged for route in rounds),
        {route.handler.signature: route.sole_receiver for route in routes if route.sole_receiver},
    )
