"""The deck: shuffling it, drawing from it, and putting draws back."""

from cardwright.engines.tabletop.commands import (
    DrawCardsCommand,
    MulliganCommand,
    ShuffleCommand,
    UndoDrawCommand,
)
from cardwright.engines.tabletop.events import (
    DrawCards,
    GameLogNotice,
    MulliganContext,
    Shuffle,
    UndoDrawContext,
)
from cardwright.engines.tabletop.facts import Whisper
from cardwright.engines.tabletop.handlers.looking import top_card
from cardwright.engines.tabletop.handlers.moving import APPEND, Passenger, Route, move
from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.records import CardName
from cardwright.engines.tabletop.replies import CONTEXT, DENIED, Declined
from cardwright.engines.tabletop.state import State


def shuffle(game: State, actor: Member, command: ShuffleCommand) -> None:
    side = game.playing(actor)
    if command.zone_name not in (None, "deck"):
        raise Declined(DENIED, "only the deck can be shuffled")
    _shuffle(game, side, command.start, command.end)
    game.tell(*top_card(side.deck))


def draw_cards(game: State, actor: Member, command: DrawCardsCommand) -> None:
    _draw(game, game.playing(actor), command.number)


def mulligan(game: State, actor: Member, command: MulliganCommand) -> None:
    side = game.playing(actor)
    hand = [Passenger(card, position) for position, card in enumerate(side.hand.cards)]
    move(game, Route(actor.id, side.hand, side.deck, APPEND), hand)
    # The top card is announced only after the draw: until then it is part of the new hand.
    _shuffle(game, side, 0, -1)
    _draw(game, side, command.number)
    game.context = MulliganContext(side.hand.count)


def undo_draw(game: State, actor: Member, _: UndoDrawCommand) -> None:
    side = game.playing(actor)
    if not side.drawn:
        game.tell(GameLogNotice(actor.id, "UNDO_DRAW_FAILED"))
        raise Declined(CONTEXT, "there is no draw that can still be undone")
    game.search(side.hand)
    card = side.drawn.popitem()[0]
    game.context = UndoDrawContext()
    passenger = Passenger(card, side.hand.order.index(card))
    for zone in move(game, Route(actor.id, side.hand, side.deck, x=0), [passenger]):
        game.tell(*top_card(zone))


def _shuffle(game: State, side: Side, start: int, end: int) -> None:
    deck = side.deck
    first, last = (place + deck.count if place < 0 else place for place in (start, end))
    if 0 <= first <= last < deck.count:
        part = slice(first, last + 1)
        deck.order[part] = game.chance.stream("shuffle").shuffled(deck.order[part])
        game.work += last - first
    deck.seen.clear()
    deck.writers.clear()
    game.tell(Shuffle(side.player, "deck", start, end))


def _draw(game: State, side: Side, number: int) -> None:
    deck, hand = side.deck, side.hand
    cards = deck.order[:number]
    del deck.order[:number]
    hand.order += cards
    for card in cards:
        card.zone = hand
        deck.seen.discard(card)
        side.drawn[card] = None
    game.work += len(cards)
    names = tuple(CardName(card.id, card.name, card.provider_id) for card in cards)
    counted = DrawCards(side.player, len(cards))
    game.tell(Whisper(side.player, DrawCards(side.player, len(cards), names), counted))
    game.tell(*top_card(deck))
    if cards and hand.top is cards[0]:
        game.tell(*top_card(hand))
