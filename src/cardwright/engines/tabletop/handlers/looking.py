"""Looking at cards, and showing them."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardwright.engines.tabletop.commands import (
    RANDOM_CARD,
    ChangeZonePropertiesCommand,
    DumpZoneCommand,
    RevealCardsCommand,
)
from cardwright.engines.tabletop.events import ChangeZoneProperties, DumpZone, RevealCards
from cardwright.engines.tabletop.facts import Fact, Whisper
from cardwright.engines.tabletop.limits import clamp
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.records import Card, CardName, DumpedZone
from cardwright.engines.tabletop.replies import CONTEXT, NOT_FOUND, Declined, Reply
from cardwright.engines.tabletop.sight import as_it_lies
from cardwright.engines.tabletop.state import State
from cardwright.engines.tabletop.zones import ZONE_TYPES, Area

ALL = -1
NOT_FROM_THE_TOP = -1


def dump_zone(game: State, actor: Member, command: DumpZoneCommand) -> Reply:
    game.require_started()
    zone = game.player(command.player_id).zone(command.zone_name)
    if zone.player != actor.id and not zone.public:
        raise Declined(CONTEXT, f"you cannot look into another player's {zone.name}")
    game.search(zone)
    everything = command.number_cards == ALL
    number = zone.count if everything else clamp(command.number_cards, 0, zone.count)
    first = zone.count - number if command.is_reversed else 0
    cards = zone.cards[first : first + number]
    game.work += number
    listed: Iterable[Card | CardName]
    if zone.hidden:
        zone.seen = set(cards)
        listed = (CardName(n, card.name, card.provider_id) for n, card in enumerate(cards, first))
        told = ALL if everything else number
        game.tell(DumpZone(actor.id, zone.player, zone.name, told, command.is_reversed))
    else:
        listed = (as_it_lies(card.described()) for card in cards)
    return Reply(
        zone_info=DumpedZone(
            name=zone.name,
            type=ZONE_TYPES[zone.name],
            with_coords=zone.name == "table",
            card_count=zone.count,
            card_list=tuple(listed),
            always_reveal_top_card=zone.reveals_top,
            always_look_at_top_card=zone.looks_at_top,
        )
    )


def reveal_cards(game: State, actor: Member, command: RevealCardsCommand) -> None:
    game.playing(actor)
    recipient = None if command.player_id is None else game.player(command.player_id).id
    zone = actor.zone(command.zone_name)
    game.search(zone)
    cards = _shown(zone, _picked(game, zone, command))
    game.work += len(cards)
    if command.grant_write_access:
        zone.writers.add(recipient)
    event = RevealCards(
        player_id=actor.id,
        zone_name=zone.name,
        card_id=command.card_id,
        other_player_id=recipient,
        cards=cards,
        number_of_cards=len(cards),
        grant_write_access=command.grant_write_access,
    )
    game.tell(event if recipient is None else Whisper(recipient, event, replace(event, cards=None)))


def _picked(game: State, zone: Area, command: RevealCardsCommand) -> list[tuple[int, Piece]]:
    if command.top_cards != NOT_FROM_THE_TOP:
        if command.top_cards > zone.count:
            raise Declined(NOT_FOUND, f"{zone.name} has fewer than {command.top_cards} cards")
        return list(enumerate(zone.cards[: max(command.top_cards, 0)]))
    if command.card_id == (RANDOM_CARD,):
        if not zone.count:
            raise Declined(CONTEXT, f"there is no card in {zone.name} to pick")
        position = game.chance.stream("pick").integer(0, zone.count - 1)
        return [(position, zone.cards[position])]
    return zone.locate(command.card_id) if command.card_id else list(enumerate(zone.cards))


def _shown(zone: Area, picked: list[tuple[int, Piece]]) -> tuple[Card, ...]:
    return tuple(card.described(position if zone.hidden else None) for position, card in picked)


def change_zone_properties(
    game: State, actor: Member, command: ChangeZonePropertiesCommand
) -> None:
    zone = actor.zone(command.zone_name)
    reveal, look = command.always_reveal_top_card, command.always_look_at_top_card
    if reveal in (None, zone.reveals_top) and look in (None, zone.looks_at_top):
        raise Declined(CONTEXT, "that changes nothing about the zone")
    if reveal is not None:
        zone.reveals_top = reveal
    if look is not None:
        zone.looks_at_top = look
    game.tell(ChangeZoneProperties(actor.id, zone.name, reveal, look), *top_card(zone))


def top_card(zone: Area) -> Iterator[Fact]:
    """The announcement of a zone's top card, if its player has asked for one."""
    if (zone.reveals_top or zone.looks_at_top) and (top := zone.top):
        event = RevealCards(zone.player, zone.name, (0,), cards=_shown(zone, [(0, top)]))
        if zone.reveals_top:
            yield event
        else:
            glance = DumpZone(zone.player, zone.player, zone.name, 1, is_reversed=False)
            yield Whisper(zone.player, replace(event, number_of_cards=1), glance)
