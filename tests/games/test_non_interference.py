"""Two matches that look the same to a seat give the same view, events, imaginings and bot's move.

The second match has another seed, and so other card ids, and the cards that the seat has not seen
change places.
"""

from random import Random
from unittest.mock import patch

import pytest

import cardwright
from cardwright import Choice, Refused, catalog
from cardwright.bots import Observation, quick_bot, search_bot
from cardwright.bots.playout import Playouts
from cardwright.engines.cards.match import CardMatch

COMPARISONS = 24
SEARCHES = 2


def code(properties):
    return properties["rank"] + properties["suit"][0].upper()


def layout(match):
    zones = (zone.id for zone in match.view(None).zones)
    return {zone: [code(card.properties) for card in match.cards(zone)] for zone in zones}


def codes_by_id(match):
    cards = (card for zone in match.view(None).zones for card in match.cards(zone.id))
    return {card.id: code(card.properties) for card in cards}


def seen_by(match, seat):
    events = match.events(seat)
    faces = [card.face for event in events for card in getattr(event, "cards", ())]
    faces += [face for event in events for face in getattr(event, "faces", ())]
    return {code(face) for face in faces if face is not None}


def one_deal(name):
    """A reshuffle would part the two matches, so a game of many deals is cut to one."""
    game = cardwright.load(name)
    return game.with_options(deals=1) if "constant $deals " in game.source else game


def played(game, players, seed, rng):
    """A match stopped at a random point before its end or any reshuffle, and its first layout."""
    match, history = game.start(players, seed), []
    dealt, heard = layout(match), len(match.events(None))
    table = {zone.id for zone in match.view(None).zones if zone.owner is None}
    while not match.over:
        if any(e.kind == "shuffled" and e.zone in table for e in match.events(None, heard)):
            break
        history.append(match.fork())
        seat = rng.choice(match.to_act)
        match.play(seat, rng.choice(match.choices(seat)))
    return rng.choice(history) if history else None, dealt


def lookalike(game, match, dealt, swaps, seed):
    """The same commands on a deal with cards swapped, or None if they no longer fit it."""
    deal = {zone: [swaps.get(card, card) for card in cards] for zone, cards in dealt.items()}
    twin = game.start(match.players, seed, deal=deal)
    codes, ids = codes_by_id(match), {face: card for card, face in codes_by_id(twin).items()}
    for command in match.record()["commands"]:
        cards = [ids[swaps.get(codes[card], codes[card])] for card in command.get("cards", ())]
        try:
            twin.play(command["seat"], Choice(command["action"], cards, command.get("value")))
        except Refused:
            return None
    return twin if twin.to_act == match.to_act else None


def searching(observation, seed):
    """The move, and how each playout ended: so few would seldom change the move."""
    ends, after = [], Playouts.after

    def noting(playouts, move, world):
        ends.append((move, after(playouts, move, world)))
        return ends[-1][1]

    with patch.object(Playouts, "after", noting):
        return search_bot(4)(observation, Random(seed)), ends


@pytest.mark.parametrize("name", catalog.bundled())
def test_what_a_seat_has_not_seen_makes_no_difference_to_it(name):
    game, rng, compared, decided, searched = one_deal(name), Random(name), 0, 0, 0
    for seed in range(20 * COMPARISONS):
        match, dealt = played(game, rng.choice(game.about.players), seed, rng)
        if match is None:
            continue
        seat = rng.choice([*match.to_act, rng.randrange(match.players)])
        unseen = sorted(set(codes_by_id(match).values()) - seen_by(match, seat))
        moved = rng.sample(unseen, min(len(unseen), rng.choice([2, 4, 52])))
        swaps = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        twin = lookalike(game, match, dealt, swaps, seed + 1000) if len(moved) > 1 else None
        if twin is None:
            continue
        assert twin.view(seat) == match.view(seat)
        assert twin.events(seat) == match.events(seat)
        mine, theirs = Observation(match, seat), Observation(twin, seat)
        assert layout(mine.imagine(Random(seed))) == layout(theirs.imagine(Random(seed)))
        if seat in match.to_act:
            assert quick_bot(mine, Random(seed)) == quick_bot(theirs, Random(seed))
            decided += 1
            if searched < SEARCHES and len(mine.moves) > 1:
                assert searching(mine, seed) == searching(theirs, seed)
                with patch.object(CardMatch, "suggest", return_value=None):
                    assert searching(mine, seed) == searching(theirs, seed)
                searched += 1
        compared += 1
        if compared == COMPARISONS:
            break
    assert compared == COMPARISONS
    assert decided > COMPARISONS // 4
    assert searched == (0 if name == "highest-card" else SEARCHES)
