"""The one place where the truth becomes what a viewer may see. Nothing else leaves the engine."""

from dataclasses import replace

from cardwright.engines.tabletop.events import (
    WITHHELD,
    Batch,
    Event,
    GameStateChanged,
    Leave,
    MoveCard,
)
from cardwright.engines.tabletop.facts import (
    Addressed,
    Fact,
    Happening,
    Layout,
    Movement,
    Viewer,
    Whisper,
)
from cardwright.engines.tabletop.records import Card, Player, Zone
from cardwright.engines.tabletop.zones import ZONE_TYPES


def seen_by(viewer: Viewer, fact: Fact) -> Event | None:
    match fact:
        case Whisper():
            return fact.private if viewer.sees_all or viewer.id == fact.to else fact.redacted
        case Addressed():
            return fact.event if viewer.id == fact.to else None
        case Movement():
            return _move(viewer, fact)
        case Layout():
            return _snapshot(viewer, fact)
    return fact


def batch_for(viewer: Viewer, happening: Happening) -> Batch:
    events = []
    for fact in happening.facts:
        if event := seen_by(viewer, fact):
            events.append(event)
        if isinstance(fact, Leave) and fact.player_id == viewer.id:
            break
    return Batch(tuple(events), happening.context, happening.judge)


def as_it_lies(card: Card) -> Card:
    """A face-down card has no name, for anybody."""
    return replace(card, name="", provider_id="") if card.face_down else card


def _snapshot(viewer: Viewer, layout: Layout) -> GameStateChanged:
    players = (_player(viewer, each, layout.decks_shared) for each in layout.whole.player_list)
    return replace(layout.whole, player_list=tuple(players))


def _player(viewer: Viewer, player: Player, decks_shared: bool) -> Player:
    own = viewer.id == player.properties.player_id
    return replace(
        player,
        deck_list=player.deck_list if own or decks_shared else None,
        zone_list=tuple(_zone(zone, own or viewer.sees_all) for zone in player.zone_list),
    )


def _zone(zone: Zone, privy: bool) -> Zone:
    shown = zone.type == "PublicZone" or (zone.type == "PrivateZone" and privy)
    return replace(zone, card_list=tuple(map(as_it_lies, zone.card_list)) if shown else ())


def _move(viewer: Viewer, movement: Movement) -> MoveCard:
    move = movement.whole
    start, end = ZONE_TYPES[move.start_zone], ZONE_TYPES[move.target_zone or move.start_zone]
    if viewer.sees_all or viewer.id == move.player_id:
        named = movement.was_seen or (end != "HiddenZone" and not move.face_down)
        old_id = new_id = movement.was_seen or not start == end == "HiddenZone"
        placed = True
    else:
        public = "PublicZone" in (start, end)
        owns_start, owns_end = viewer.id == move.start_player_id, viewer.id == move.target_player_id
        # When a judge moves cards in or out of a hand, its player must still know what they hold.
        from_own_hand = owns_start and start == "PrivateZone"
        to_own_hand = owns_end and end == "PrivateZone"
        named = (
            (start == "PublicZone" and not movement.was_face_down)
            or (end == "PublicZone" and not move.face_down)
            or to_own_hand
        )
        old_id = start == "PublicZone" or (public and owns_start) or from_own_hand
        new_id = end == "PublicZone" or (public and owns_end) or to_own_hand
        placed = end != "PrivateZone" or to_own_hand
    return replace(
        move,
        card_id=move.card_id if old_id else WITHHELD,
        new_card_id=move.new_card_id if new_id else WITHHELD,
        card_name=move.card_name if named else None,
        new_card_provider_id=move.new_card_provider_id if named else None,
        position=move.position if start == "HiddenZone" else WITHHELD,
        x=move.x if placed else WITHHELD,
    )
