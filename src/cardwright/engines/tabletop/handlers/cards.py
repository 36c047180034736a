"""A card on the table: which way up it is, its attributes and its counters."""

from cardwright.engines.tabletop.commands import (
    FlipCardCommand,
    IncCardCounterCommand,
    SetCardAttrCommand,
    SetCardCounterCommand,
)
from cardwright.engines.tabletop.events import FlipCard, SetCardAttr, SetCardCounter
from cardwright.engines.tabletop.grid import Grid
from cardwright.engines.tabletop.handlers.attachments import on_table
from cardwright.engines.tabletop.limits import MAX_CARD_COUNTER_VALUE, MAX_CARD_COUNTERS, clamp
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.records import Attribute
from cardwright.engines.tabletop.replies import BAD_DATA, CONTEXT, Declined
from cardwright.engines.tabletop.state import State

EVERY_CARD = -1
ON, OFF = "1", "0"

_FLAGS = {
    "AttrTapped": "tapped",
    "AttrAttacking": "attacking",
    "AttrFaceDown": "face_down",
    "AttrDoesntUntap": "doesnt_untap",
}
_TEXTS = {"AttrColor": "color", "AttrPT": "pt", "AttrAnnotation": "annotation"}


def flip_card(game: State, actor: Member, command: FlipCardCommand) -> None:
    table = _own_table(game, actor, command.zone)
    card = table.card(command.card_id)
    if card.face_down == command.face_down:
        raise Declined(CONTEXT, f"that card is already face {'down' if card.face_down else 'up'}")
    card.face_down = command.face_down
    table.reindex(card)
    _tell_flip(game, card)
    if command.pt and not card.face_down:
        set_attribute(game, card, "AttrPT", command.pt)


def set_card_attr(game: State, actor: Member, command: SetCardAttrCommand) -> None:
    table = _own_table(game, actor, command.zone)
    card_id = None if command.card_id == EVERY_CARD else command.card_id
    cards = table.cards if card_id is None else [table.card(card_id)]
    attribute, value = command.attribute, command.attr_value
    if attribute is None:
        raise Declined(BAD_DATA, "attribute is missing")
    if attribute in _FLAGS and value != ON:
        value = OFF
    if card_id is None and (attribute, value) == ("AttrTapped", OFF):
        cards = [card for card in cards if not card.doesnt_untap]
    turning_up = (attribute, value) == ("AttrFaceDown", OFF)
    uncovered = [card for card in cards if turning_up and card.face_down]
    for card in cards:
        _assign(card, attribute, value)
    game.work += len(cards)
    game.tell(SetCardAttr(actor.id, "table", card_id, attribute, value))
    # That event has no room for a name, and nobody would know what they were looking at.
    for card in uncovered:
        _tell_flip(game, card)


def set_card_counter(game: State, actor: Member, command: SetCardCounterCommand) -> None:
    card = _own_table(game, actor, command.zone).card(command.card_id)
    put_counters(game, card, command.counter_id, command.counter_value)


def inc_card_counter(game: State, actor: Member, command: IncCardCounterCommand) -> None:
    card = _own_table(game, actor, command.zone).card(command.card_id)
    total = card.counters.get(command.counter_id, 0) + command.counter_delta
    put_counters(game, card, command.counter_id, total)


def put_counters(game: State, card: Piece, counter_id: int, value: int) -> None:
    value = clamp(value, 0, MAX_CARD_COUNTER_VALUE)
    if value == card.counters.get(counter_id, 0):
        return
    if counter_id not in card.counters and len(card.counters) >= MAX_CARD_COUNTERS:
        raise Declined(CONTEXT, f"a card can have at most {MAX_CARD_COUNTERS} kinds of counter")
    if value:
        card.counters[counter_id] = value
    else:
        del card.counters[counter_id]
    game.tell(SetCardCounter(card.zone.player, card.zone.name, card.id, counter_id, value))


def set_attribute(game: State, card: Piece, attribute: Attribute, value: str) -> None:
    _assign(card, attribute, value)
    game.tell(SetCardAttr(card.zone.player, card.zone.name, card.id, attribute, value))


def _assign(card: Piece, attribute: Attribute, value: str) -> None:
    if attribute in _FLAGS:
        setattr(card, _FLAGS[attribute], value == ON)
    else:
        setattr(card, _TEXTS[attribute], value)
    if attribute == "AttrFaceDown":
        on_table(card.zone).reindex(card)


def _own_table(game: State, actor: Member, zone_name: str) -> Grid:
    game.playing(actor)
    return on_table(actor.zone(zone_name))


def _tell_flip(game: State, card: Piece) -> None:
    face = (None, None) if card.face_down else (card.name, card.provider_id)
    game.tell(FlipCard(card.zone.player, "table", card.id, card.face_down, *face))
