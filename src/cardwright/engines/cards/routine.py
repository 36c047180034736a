"""The commonest moves of a quiet match, each in one piece.

Simulations spend most of their time moving one card and passing the turn on, and the calls and
tests of the general code would double that time. Each function here does what the general code
does, for the same steps, and hands over to it at anything out of the ordinary.
"""

from cardwright.engines.cards import phases
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee, Stage
from cardwright.engines.cards.setup import MAX_CARDS
from cardwright.errors import RulesError
from cardwright.ges.runtime.values import Map, Tag

# A move is kept in the history and sent to every seat, so it is priced well above its own work.
MOVE_STEPS = 300
CARD_STEPS = 40
MOVING_PHASES = frozenset(phases.MOVE.phases)
# With fewer steps left than this, a move might reach the limit.
_AMPLE_STEPS = MOVE_STEPS + CARD_STEPS + MAX_CARDS


def move(referee: Referee, card: int | None, source: Tag, destination: Tag) -> Map | None:
    """`:board.move`, or None if that has to be called."""
    board, machine = referee.board, referee.machine
    way = board.furniture.ways.get((source, destination))
    if way is None or not machine.quiet or referee.phase not in MOVING_PHASES or board.facing:
        return None
    start, end, player = way
    piles, held = board.piles, board.held
    pile = piles[start]
    if card is None or card not in pile or machine.steps < _AMPLE_STEPS:
        return None
    machine.steps -= MOVE_STEPS + CARD_STEPS - 1 + len(pile)
    place = pile.index(card)
    piles[start] = pile[:place] + pile[place + 1 :]
    piles[end] += (card,)
    moved = board.furniture.cards[card]
    if source in held:
        before = held[source]
        held[source] = before[:place] + before[place + 1 :]
    if destination in held:
        held[destination] += (moved,)
    if player is not None:
        board.origins = {**board.origins, card: player}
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
    if count != 1 or not pile or player is not None or machine.steps < _AMPLE_STEPS:
        return None
    machine.steps -= MOVE_STEPS + CARD_STEPS - 1 + len(pile)
    piles[start] = pile[:-1]
    piles[end] += (pile[-1],)
    if board.held:
        board.held.pop(source, None)
        board.held.pop(destination, None)
    return (board.furniture.cards[pile[-1]],)


def play(referee: Referee, seat: int, action: Action, card: int) -> str | None:
    """`Referee.request`, for one of the cards of a seat's offer."""
    machine, offers, hooks = referee.machine, referee.offers.entries, referee.hooks
    handler = hooks.card_handlers.get(action.spec.handler.signature)
    if handler is None or action.queued or not action.spec.is_whole_turn:
        return referee.request(seat, action, (card,), (card,))
    machine.steps, machine.messages = machine.limits.steps, machine.limits.messages
    referee.running = action
    referee.unattended = 0
    referee.phase = phases.UNANSWERED
    referee.place = handler.place
    try:
        machine.run(handler, (action.ref, action.player, card))
        alone = len(offers) == 1 and action.ref in offers
        if not alone or referee.phase is not phases.ACCEPTED or referee.paused or machine.timers:
            referee.forbid_timers()
            stage = referee.answered(seat, action)
        else:
            offers.clear()
            referee.running = None
            referee.last_actor = seat
            stage = _next_turn(referee)
        while stage is not None:
            stage = stage()
    except RulesError as error:
        referee.halt(error)
        raise
    return referee.rejection if referee.phase is phases.REJECTED else None


def _next_turn(referee: Referee) -> Stage:
    """From the end of a turn that leaves no offer behind, to the wait in the next."""
    machine, hooks, distance = referee.machine, referee.hooks, 1 + referee.skip
    progress = referee.progress + distance
    new_round = progress >= referee.players
    handler = hooks.begin_turn
    if handler is None or False in referee.active or (new_round and not hooks.idle_rounds):
        referee.finish = True
        return referee.end_turn
    current = referee.current
    assert current is not None
    referee.current = current = (current + referee.direction * distance) % referee.players
    referee.progress = progress % referee.players
    if new_round:
        referee.round += 1
        referee.next_round = True
    referee.unattended = 1
    referee.finish = False
    referee.skip = 0
    referee.phase = phases.BEGIN_TURN
    referee.place = handler.place
    machine.run(handler, (current,))
    if referee.finish or referee.ending or machine.timers:
        referee.forbid_timers()
        return referee.turn_begun()
    referee.open = referee.offers.selectable(referee.board)
    return None if referee.open else referee.wait
