"""Two matches that look the same to a seat give the same view, events, imaginings and bot's move.

In the second match, the cards that the seat has not seen change places. In a first deal it also has
another seed, and so other card ids.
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
from tests.games.twins import reshuffled_twin, twin_of, unseen_by

COMPARISONS = 24
SEARCHES = 2
DEEPEST = 100
LATER_MOVES = (0, 3, 12)
REDEALING = [
    name for name in catalog.bundled() if "constant $deals " in cardwright.load(name).source
]


def played(game, players, seed, rng):
    """A match stopped at a random point before its end. A reshuffle would part its twin."""
    match, history = game.start(players, seed), []
    while not match.over and len(history) < DEEPEST:
        history.append(match.fork())
        if move_shuffles(match, rng, advised_share(seed)):
            break
    return rng.choice(history) if history else None


def is_shuffle(match, event):
    table = (zone.tag.name for zone in match.referee.board.furniture.zones if zone.owner is None)
    return event.kind == "shuffled" and event.zone in table


def move_shuffles(match, rng, advised):
    seat, heard = rng.choice(match.to_act), match.witnessed(None)
    match.play(seat, some_choice(match, seat, rng, advised))
    return any(is_shuffle(match, event) for event in match.events(None, heard))


def assert_alike(match, twin, seat, seed):
    for viewer in (seat, None):
        assert twin.view(viewer) == match.view(viewer)
        assert twin.events(viewer) == match.events(viewer)
    mine, theirs = (Observation(each, seat).imagine(Random(seed)) for each in (match, twin))
    assert layout(mine) == layout(theirs)
    # Every bot is handed the state, whether or not this game's advice reads it.
    assert mine.referee.state == theirs.referee.state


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
        assert_alike(match, twin, seat, seed)
        mine, theirs = Observation(match, seat), Observation(twin, seat)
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


def redealt(game, rng):
    """A match before and after the move that begins its second deal."""
    for seed in range(20):
        match = game.start(seed=seed)
        while not match.over:
            before = match.fork()
            if move_shuffles(match, rng, advised=0) and not match.over:
                return before, match
    pytest.fail("there is never a second deal")


@pytest.mark.parametrize("name", REDEALING)
def test_nor_does_it_in_a_later_deal(name):
    rng = Random(name)
    before, match = redealt(shortened(cardwright.load(name), deals=4), rng)
    compared = set()
    for made in range(max(LATER_MOVES) + 1):
        seat = match.to_act[0]
        shuffle = max(n for n, event in enumerate(match.events(seat)) if is_shuffle(match, event))
        unseen = unseen_by(match, seat, shuffle)
        for size in (52, 8, 4, 2, 2, 2) if made in LATER_MOVES else ():
            moved = rng.sample(unseen, min(len(unseen), size))
            if len(moved) > 1 and (twin := reshuffled_twin(before, match, moved)):
                assert_alike(match, twin, seat, made)
                compared.add(made)
                break
        if move_shuffles(match, rng, advised=0) or match.over:
            break
    assert len(compared) >= 2
