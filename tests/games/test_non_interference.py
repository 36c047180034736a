"""Two matches that look the same to a seat give the same view, events, imaginings and bot's move.

The second match has another seed, and so other card ids, and the cards that the seat has not seen
change places.
"""

from random import Random
from unittest.mock import patch

import pytest

import cardwright
from cardwright import catalog
from cardwright.bots import Observation, quick_bot, search_bot
from cardwright.bots.playout import Playouts
from cardwright.engines.cards.match import CardMatch
from tests.games.playing import advised_share, layout, shortened, some_choice
from tests.games.twins import twin_of, unseen_by

COMPARISONS = 24
SEARCHES = 2
DEEPEST = 100


def played(game, players, seed, rng):
    """A match stopped at a random point before its end. A reshuffle would part its twin."""
    match, history = game.start(players, seed), []
    table = {zone.id for zone in match.view(None).zones if zone.owner is None}
    while not match.over and len(history) < DEEPEST:
        history.append(match.fork())
        seat, heard = rng.choice(match.to_act), match.witnessed(None)
        match.play(seat, some_choice(match, seat, rng, advised_share(seed)))
        if any(e.kind == "shuffled" and e.zone in table for e in match.events(None, heard)):
            break
    return rng.choice(history) if history else None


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
    game, rng = shortened(cardwright.load(name)), Random(name)
    compared = decided = searched = 0
    for seed in range(20 * COMPARISONS):
        match = played(game, rng.choice(game.about.players), seed, rng)
        if match is None:
            continue
        seat = rng.choice([*match.to_act, rng.randrange(match.players)])
        unseen = unseen_by(match, seat)
        moved = rng.sample(unseen, min(len(unseen), rng.choice([2, 4, 52])))
        twin = twin_of(game, match, moved, seed + 1000) if len(moved) > 1 else None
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
