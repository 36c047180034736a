"""A player's counters, and dice."""

from dataclasses import replace

from cardwright.engines.tabletop.commands import (
    CreateCounterCommand,
    DelCounterCommand,
    IncCounterCommand,
    RollDieCommand,
    SetCounterCommand,
)
from cardwright.engines.tabletop.events import CreateCounter, DelCounter, RollDie, SetCounter
from cardwright.engines.tabletop.limits import MAX_COUNTERS, MAX_DICE, MAX_SIDES, SIGNED, clamp
from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.records import Color, Counter
from cardwright.engines.tabletop.replies import CONTEXT, NOT_FOUND, Declined
from cardwright.engines.tabletop.state import State

_WHITE = Color(255, 255, 255, 255)
_POOLS = {
    "w": Color(255, 255, 150, 255),
    "u": Color(150, 150, 255, 255),
    "b": Color(150, 150, 150, 255),
    "r": Color(250, 150, 150, 255),
    "g": Color(150, 255, 150, 255),
    "x": _WHITE,
    "storm": Color(255, 150, 30, 255),
}


def starting_counters(life: int) -> dict[int, Counter]:
    pools = (Counter(n, name, color, 20, 0) for n, (name, color) in enumerate(_POOLS.items(), 1))
    return {counter.id: counter for counter in (Counter(0, "life", _WHITE, 25, life), *pools)}


def create_counter(game: State, actor: Member, command: CreateCounterCommand) -> None:
    counters = game.playing(actor).counters
    if len(counters) >= MAX_COUNTERS:
        raise Declined(CONTEXT, f"a player can have at most {MAX_COUNTERS} counters")
    # Never 0, which clients take for life.
    counter_id = max(counters, default=0) + 1
    counters[counter_id] = Counter(
        counter_id, command.counter_name, command.counter_color, command.radius, command.value
    )
    game.tell(CreateCounter(actor.id, counters[counter_id]))


def set_counter(game: State, actor: Member, command: SetCounterCommand) -> None:
    side = game.playing(actor)
    _set(game, side, _counter(side, command.counter_id), command.value)


def inc_counter(game: State, actor: Member, command: IncCounterCommand) -> None:
    side = game.playing(actor)
    counter = _counter(side, command.counter_id)
    _set(game, side, counter, clamp(counter.count + command.delta, SIGNED[0], SIGNED[-1]))


def del_counter(game: State, actor: Member, command: DelCounterCommand) -> None:
    side = game.playing(actor)
    del side.counters[_counter(side, command.counter_id).id]
    game.tell(DelCounter(actor.id, command.counter_id))


def roll_die(game: State, actor: Member, command: RollDieCommand) -> None:
    if actor.conceded:
        raise Declined(CONTEXT, "you have conceded")
    sides = clamp(command.sides, 2, MAX_SIDES)
    dice = game.chance.stream("dice")
    values = tuple(dice.integer(1, sides) for _ in range(clamp(command.count, 1, MAX_DICE)))
    game.tell(RollDie(actor.id, sides, values, values[0]))


def _counter(side: Side, counter_id: int) -> Counter:
    if counter_id not in side.counters:
        raise Declined(NOT_FOUND, f"you have no counter {counter_id}")
    return side.counters[counter_id]


def _set(game: State, side: Side, counter: Counter, value: int) -> None:
    if value != counter.count:
        side.counters[counter.id] = replace(counter, count=value)
        game.tell(SetCounter(side.player, counter.id, value))
