"""Which names each viewer may be told, worked out from the commands and from where cards lie."""

import json
import re

TRACEABLE = re.compile(r"(?:card|print|token)-\d+-\d+")
PUBLIC = ("table", "stack", "grave", "rfg")


def names_in(data):
    """Deck lists apart. A printing counts as its card's name."""
    text = re.sub(r'"deck(_list)?": "<.*?</cockatrice_deck>', "", json.dumps(data))
    return {name.replace("print-", "card-") for name in TRACEABLE.findall(text)}


def layers(card):
    while card:
        yield card
        card = card.stored


def in_sight(game, viewer, inside_tokens=False):
    names = set()
    for side in game.sides:
        privy = viewer.sees_hands or viewer.own_id == side.player
        for zone in (*PUBLIC, "hand") if privy else PUBLIC:
            for card in side.zones[zone].cards:
                if not card.face_down:
                    names |= {each.name for each in layers(card)} if inside_tokens else {card.name}
    return names


def tops_on_show(game, viewer):
    return {
        zone.cards[0].name
        for side in game.sides
        for zone in side.zones.values()
        if zone.cards
        if zone.reveals_top
        or (zone.looks_at_top and (viewer.sees_hands or viewer.own_id == side.player))
    }


def _cards(game, player, zone_name):
    member = game.members.get(player)
    zones = member.side.zones if member and member.side else {}
    return zones[zone_name].cards if zone_name in zones else []


def _meant(game, player, zone_name, ids):
    cards = _cards(game, player, zone_name)
    if zone_name in ("deck", "sb"):
        return [card for position, card in enumerate(cards) if position in ids]
    return [card for card in cards if card.id in ids]


class Confidences:
    """Keeps its own account of the hidden cards that each player is looking at."""

    def __init__(self):
        self.looking = {}

    def granted(self, game, actor, command, viewer):
        """The names that a command entitles a viewer to. Ask before it is run."""
        privy = viewer.sees_hands or viewer.own_id == actor
        if command.type == "REVEAL_CARDS":
            if not viewer.sees_hands and command.player_id not in (None, viewer.own_id):
                return set()
            cards = _cards(game, actor, command.zone_name)
            if command.top_cards != -1:
                cards = cards[: max(command.top_cards, 0)]
            elif command.card_id not in ((), (-2,)):
                cards = _meant(game, actor, command.zone_name, command.card_id)
            return {card.name for card in cards}
        if command.type == "CREATE_TOKEN":
            return {command.card_name} if privy or not _secret(game, actor, command) else set()
        if command.type == "MOVE_CARD" and privy:
            return {card.name for card in self.looking.get((actor, command.start_zone), ())}
        return set()

    def looked_at(self, game, actor, command):
        """The cards of a hidden zone that a command shows to its sender."""
        if command.type != "DUMP_ZONE" or command.zone_name not in ("deck", "sb"):
            return []
        cards = list(_cards(game, actor, command.zone_name)) if command.player_id == actor else []
        number = len(cards) if command.number_cards == -1 else max(command.number_cards, 0)
        return (cards[::-1] if command.is_reversed else cards)[:number]

    def follow(self, game, actor, command):
        """Call after a command has been accepted."""
        if command.type == "DUMP_ZONE" and command.player_id == actor:
            self.looking[actor, command.zone_name] = self.looked_at(game, actor, command)
        if command.type in ("SHUFFLE", "MULLIGAN"):
            self.looking[actor, "deck"] = []
        for place, cards in self.looking.items():
            self.looking[place] = [card for card in cards if card in _cards(game, *place)]


def _secret(game, actor, command):
    targets = _meant(game, actor, command.target_zone, [command.target_card_id])
    if targets and command.target_mode == "TRANSFORM_INTO":
        unseen = command.zone not in PUBLIC and command.target_zone not in PUBLIC
        return command.face_down or targets[0].face_down or unseen
    return command.face_down
