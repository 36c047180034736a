"""One deal of Hearts, played at random by both Cardwright and OpenSpiel."""

from random import Random

import pyspiel

import cardwright
from tests.games.tricks import RANKS, SUITS, choice, held, play, playable

# Our options, and OpenSpiel's parameter for each.
OPTIONS = {
    "jackOfDiamonds": "jd_bonus",
    "queenBreaksHearts": "qs_breaks_hearts",
    "heartsAnyTime": "must_break_hearts",
    "pointsOnFirstTrick": "no_pts_on_first_trick",
}
INVERTED = ("heartsAnyTime", "pointsOnFirstTrick")
DIRECTIONS = [1, 3, 2, 0]


def number(card):
    return RANKS.index(card[:-1]) * 4 + SUITS.index(card[-1])


def at_deal(options, index, seed, rng):
    """A match about to play its last deal, so that every direction of passing is compared."""
    match = cardwright.load("hearts", deals=index + 1, **options).start(seed=seed, quiet=True)
    while len(match.metrics) < 4 * index:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.choices(seat)))
    return match


def compare(seed):
    rng = Random(seed)
    options = {key: seed % 3 == 2 and rng.random() < 0.5 for key in OPTIONS}
    match = at_deal(options, seed % 4, seed, rng)
    parameters = {OPTIONS[key]: on != (key in INVERTED) for key, on in options.items()}
    state = pyspiel.load_game("hearts", parameters).new_initial_state()
    state.apply_action(DIRECTIONS[seed % 4])
    for cards in zip(*(held(match, f"hand{seat}") for seat in range(4)), strict=True):
        for card in cards:
            state.apply_action(number(card))
    before = match.scores

    for seat in range(4 if DIRECTIONS[seed % 4] else 0):
        assert (state.current_player(), match.to_act) == (seat, list(range(seat, 4)))
        hand = held(match, f"hand{seat}")
        assert (sorted(map(number, hand)), len(match.choices(seat))) == (state.legal_actions(), 286)
        passed = rng.sample(hand, 3)
        match.play(seat, choice(match, "pass", *passed))
        for card in passed:
            state.apply_action(number(card))

    while not state.is_terminal():
        assert match.to_act == [state.current_player()]
        legal = sorted(playable(match), key=number)
        assert list(map(number, legal)) == state.legal_actions()
        card = rng.choice(legal)
        play(match, card)
        state.apply_action(number(card))
    assert match.over
    points = [now - then for now, then in zip(match.scores, before, strict=True)]
    assert [26 - each for each in points] == state.returns()
