"""A fingerprint of the whole truth, by which a replay knows that it has come out right."""

import hashlib
import json
from typing import Any

from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.state import State
from cardwright.engines.tabletop.zones import Area


def digest(game: State) -> str:
    truth = [
        game.options.to_json(),
        [game.chance.seed, sorted(game.chance.uses.items())],
        [game.next_member, game.host, game.closed, game.seconds, game.started, game.winner],
        [game.active_player, game.phase, game.reversed, game.next_arrow],
        [_member(member) for member in game.members.values()],
    ]
    return hashlib.sha256(json.dumps(truth, sort_keys=True).encode()).hexdigest()


def _member(member: Member) -> list[Any]:
    return [
        member.properties.to_json(),
        member.deck and member.deck.text,
        [move.to_json() for move in member.plan],
        member.side and _side(member.side),
    ]


def _side(side: Side) -> list[Any]:
    return [
        [_zone(zone) for zone in side.zones.values()],
        [counter.to_json() for counter in side.counters.values()],
        [
            [arrow.described().to_json(), arrow.drawn_in_phase, arrow.delete_in_phase]
            for arrow in side.arrows.values()
        ],
        [card.id for card in side.drawn],
        side.next_id,
    ]


def _zone(zone: Area) -> list[Any]:
    return [
        [zone.reveals_top, zone.looks_at_top, sorted(map(str, zone.writers))],
        [[card in zone.seen, *_layers(card)] for card in zone.cards],
    ]


def _layers(outermost: Piece) -> list[Any]:
    layers = []
    card: Piece | None = outermost
    while card:
        layers.append(
            [
                [card.id, card.name, card.provider_id, card.owner, card.maker, card.labelled],
                [card.x, card.y, card.face_down, card.tapped, card.attacking, card.doesnt_untap],
                [card.color, card.pt, card.annotation, card.destroy_on_zone_change],
                sorted(card.counters.items()),
                [[other.zone.player, other.id] for other in card.attachments],
            ]
        )
        card = card.stored
    return layers
