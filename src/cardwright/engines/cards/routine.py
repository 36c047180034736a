"""The commonest moves of a quiet match, each in one piece.

Simulations spend most of their time moving one card and passing the turn on, and the calls and
tests of the general code would double that time. Each function here does what the general code
does, for the same steps, and hands over to it at anything out of the ordinary.
"""

from functools import partial
from typing import Any

from cardwright.engines.cards import phases
from cardwright.engines.cards.board import Pile
from cardwright.engines.cards.demands import Cards
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.phases import ACCEPTED, BEGIN_TURN, UNANSWERED
from cardwright.engines.cards.referee import Referee, Stage
from cardwright.engines.cards.truth import NOBODY
from cardwright.errors import RulesError
from cardwright.ges.runtime.program import Receiver
from cardwright.ges.runtime.values import Map, Tag, Value

# A move is kept in the history and sent to every seat, so it is priced well above its own work.
MOVE_STEPS = 350
CARD_STEPS = 40
MOVING_PHASES = frozenset(phases.MOVE.phases)
_ONE_CARD_STEPS = MOVE_STEPS + CARD_STEPS


def move(referee: Referee, card: int | None, source: Tag, destination: Tag) -> Map | None:
    """`:board.move`, or None if that has to be called."""
    board, machine = referee.board, referee.machine
    steps = machine.steps - _ONE_CARD_STEPS
    if steps < 0 or not machine.quiet or referee.phase not in MOVING_PHASES or board.facing:
        return None
    piles, held = board.piles, board.held
    try:
        start, end, player = board.furniture.ways[source, destination]
        left = [*piles[start]]
        place = left.index(card)  # type: ignore[arg-type]
    except (KeyError, ValueError):
        return None
    machine.steps = steps
    card = left.pop(place)
    piles[start] = tuple(left)
    piles[end] += (card,)
    if source in held:
        others = [*held[source]]
        moved = others.pop(place)
        held[source] = tuple(others)
    else:
        moved = board.furniture.cards[card]
    if destination in held:
        held[destination] += (moved,)
    if player is not None:
        origins = board.origins = board.origins.copy()
        origins[card] = player
    return moved


def take(referee: Referee, source: Tag, destination: Tag, count: int) -> tuple[Map] | None:
    """`:board.take` of one card, or None if that has to be called."""
    board, machine = referee.board, referee.machine
    way = board.furniture.ways.get((source, destination))
    if way is None or not machine.quiet or referee.phase not in MOVING_PHASES or board.facing:
        return None
    start, end, player = way
    piles = board.piles
    pile = piles[start]
    if count != 1 or not pile or player is not None or machine.steps < _ONE_CARD_STEPS:
        return None
    machine.steps -= _ONE_CARD_STEPS
    piles[start] = pile[:-1]
    piles[end] += (pile[-1],)
    if board.held:
        board.held.pop(source, None)
        board.held.pop(destination, None)
    return (board.furniture.cards[pile[-1]],)


def sweep(referee: Referee, source: Tag, destination: Tag) -> tuple[Map, ...] | None:
    """`:board.moveall` of the only trick, which the rules have read, or else None."""
    board, machine = referee.board, referee.machine
    piles, held, way = board.piles, board.held, board.furniture.sweeps.get((source, destination))
    if way is None or source not in held or not machine.quiet or board.facing:
        return None
    start, end = way
    cards = piles[start]
    steps = machine.steps - MOVE_STEPS - CARD_STEPS * len(cards)
    if steps < 0 or referee.phase not in MOVING_PHASES or tuple(board.origins) != cards:
        return None
    machine.steps = steps
    moved = held[source]
    piles[start] = held[source] = ()
    piles[end] += cards
    if destination in held:
        held[destination] += moved
    board.origins = {}
    return moved


def play(
    referee: Referee, seat: int, action: Action, cards: Pile, given: tuple[Value, ...]
) -> str | None:
    """`Referee.request`: from a card or value that is a whole turn, to the wait in the next."""
    machine, hooks = referee.machine, referee.hooks
    referee.chooser = NOBODY
    handler = hooks.choice_handlers.get(action.spec.whole_turn)
    if handler is None or action.queued or not machine.quiet:
        return referee.request(seat, action, cards, given)
    offers = referee.offers
    entries, run = offers.entries, handler.run
    machine.steps = machine.limits.steps
    machine.messages = machine.limits.messages
    referee.running = action
    referee.phase = UNANSWERED
    try:
        run(machine, (action.ref, action.player, given[0]))
        if machine.queue:
            machine.run()
        alone = referee.phase is ACCEPTED and len(entries) == 1 and action.ref in entries
        # An `EndTurn` that does anything can still see the used offer.
        if not alone or referee.paused or machine.timers or not hooks.begin_turn:
            return _long_way(referee, handler, 0, partial(referee.answered, seat, action))
        del entries[action.ref]
        offers.spare[action.spec] = action
        referee.running = None
        referee.last_actor = seat

        distance = 1 + referee.skip
        progress = referee.progress + distance
        new_round = progress >= referee.players
        if False in referee.active or (new_round and not hooks.idle_rounds):
            referee.finish = True
            return _long_way(referee, handler, 0, referee.end_turn)
        if new_round:
            progress %= referee.players
            referee.round += 1
            referee.next_round = True
        current: Any = referee.current
        referee.current = current = (current + referee.direction * distance) % referee.players
        referee.progress = progress
        referee.finish = False
        referee.skip = 0

        referee.phase = BEGIN_TURN
        handler = hooks.begin_turn
        run = handler.run
        run(machine, (current,))
        if machine.queue:
            machine.run()
        ready: Any = entries.get(offers.ready)
        if ready is None or len(entries) != 1 or referee.finish or machine.timers:
            return _long_way(referee, handler, 1, referee.turn_begun)
    except RulesError as error:
        referee.halt(error)
        raise
    except Exception as error:
        located = machine.located(error, handler.place)
        referee.halt(located)
        raise located from error
    referee.open = [ready]
    if type(ready.demand) is Cards:
        referee.chooser = referee.board.controllers[current]
    return None


def _long_way(referee: Referee, handler: Receiver, unattended: int, stage: Stage) -> str | None:
    """Hand over to the referee, once this handler and its messages have run."""
    referee.place, referee.unattended = handler.place, unattended
    referee.forbid_timers()
    while stage is not None:
        stage = stage()
    return referee.rejection if referee.phase is phases.REJECTED else None
