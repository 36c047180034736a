"""Matches that a seat should be unable to tell apart."""

from cardwright import Choice, Refused
from cardwright.engines.cards.deal import code_of
from tests.games.playing import codes, piles


def unseen_by(match, seat):
    """The ids of the cards whose like the seat has never been shown, or told of."""
    events = match.events(seat)
    faces = [card.face for event in events for card in getattr(event, "cards", ())]
    faces += [face for event in events for face in getattr(event, "faces", ())]
    seen = {code_of(face) for face in faces if face is not None}
    named = _asked_with(match)
    return [card for card, code in codes(match).items() if code not in seen and card not in named]


def _asked_with(match):
    """Cards that were pointed at a zone and did not go there: in Go Fish, their rank is spoken."""
    zones = piles(match)
    return {
        card
        for command in match.record()["commands"]
        for card in command.get("cards", ())
        if card not in zones.get(command.get("value"), [card])
    }


def twin_of(game, match, moved, seed):
    """The same moves with another seed, and so other ids, and the `moved` cards passed round.

    None if the moves do not fit that deal, or if it takes another course: a swapped card may be one
    that a player is asked for.
    """
    record = match.record()
    original, named = game.start(match.players, record["seed"]), codes(match)
    named |= {card: named[other] for card, other in zip(moved, moved[1:] + moved[:1], strict=True)}
    deal = {zone: [named[card] for card in pile] for zone, pile in piles(original).items()}
    try:
        twin = game.start(match.players, seed, deal=deal)
    except ValueError:
        return None
    ids = _counterparts(original, named, twin)
    for command in record["commands"]:
        cards, value = command.get("cards", ()), command.get("value")
        original.play(command["seat"], Choice(command["action"], cards, value))
        try:
            twin.play(command["seat"], Choice(command["action"], [ids[c] for c in cards], value))
        except Refused:
            return None
        course = {zone: {ids[card] for card in pile} for zone, pile in piles(original).items()}
        if course != {zone: set(pile) for zone, pile in piles(twin).items()}:
            return None
    return twin if twin.to_act == match.to_act else None


def _counterparts(original, named, twin):
    """A hand may have been sorted, and a deck may hold a card several times."""
    ids, theirs, twins_piles = {}, codes(twin), piles(twin)
    for zone, pile in piles(original).items():
        pairs = sorted(pile, key=named.get), sorted(twins_piles[zone], key=theirs.get)
        ids.update(zip(*pairs, strict=True))
    return ids
