"""Matches that a seat should be unable to tell apart."""

from unittest.mock import patch

from cardwright import Choice, Refused
from cardwright.engines.cards.board import Board
from cardwright.engines.cards.deal import code_of
from tests.games.playing import codes, piles


def unseen_by(match, seat, start=0):
    """The ids of the cards whose like the seat has not been shown, or told of, since `start`."""
    events = match.events(seat, start)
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
        original.play(command["seat"], _choice(command, lambda card: card))
        try:
            twin.play(command["seat"], _choice(command, ids.get))
        except Refused:
            return None
        if not _same_course(original, ids, twin):
            return None
    return twin if twin.to_act == match.to_act else None


def reshuffled_twin(before, match, moved):
    """The same moves on from `before`, whose next one shuffles, with `moved` cards passed round.

    None if the moves do not fit that deal, or if it takes another course.
    """
    ids = {card: card for card in codes(match)}
    ids |= zip(moved, moved[1:] + moved[:1], strict=True)
    twin, reorder = before.fork(), Board.reorder
    first, *later = match.record()["commands"][len(before.record()["commands"]) :]

    def passing_round(board, zone, cards):
        reorder(board, zone, tuple(map(ids.get, cards)) if {*moved} <= {*cards} else cards)

    try:
        with patch.object(Board, "reorder", passing_round):
            twin.play(first["seat"], _choice(first, lambda card: card))
        for command in later:
            twin.play(command["seat"], _choice(command, ids.get))
    except Refused:
        return None
    return twin if _same_course(match, ids, twin) and twin.to_act == match.to_act else None


def _choice(command, rename):
    return Choice(command["action"], [*map(rename, command.get("cards", ()))], command.get("value"))


def _same_course(original, ids, twin):
    course = {zone: {ids[card] for card in pile} for zone, pile in piles(original).items()}
    return course == {zone: set(pile) for zone, pile in piles(twin).items()}


def _counterparts(original, named, twin):
    """A hand may have been sorted, and a deck may hold a card several times."""
    ids, theirs, twins_piles = {}, codes(twin), piles(twin)
    for zone, pile in piles(original).items():
        pairs = sorted(pile, key=named.get), sorted(twins_piles[zone], key=theirs.get)
        ids.update(zip(*pairs, strict=True))
    return ids
