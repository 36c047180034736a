"""One deal of Euchre, played by both Cardwright and OpenSpiel."""

from random import Random

import pyspiel

import cardwright
from cardwright import Choice
from tests.games.tricks import RANKS, SUITS, choice, held, play, playable

PASS, FIRST_SUIT, GO_ALONE, WITH_PARTNER = 24, 25, 29, 30
SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"]


def number(card):
    return (RANKS.index(card[:-1]) - RANKS.index("9")) * 4 + SUITS.index(card[-1])


def at_deal(options, index, seed, rng):
    """A match about to play its last deal, so that every seat is compared as dealer."""
    match = cardwright.load("euchre", deals=index + 1, **options).start(seed=seed, quiet=True)
    while sum(metric.name == "deals passed out" for metric in match.metrics) < index:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.choices(seat)))
    return match


def compare(seed):
    rng, dealer = Random(seed), (seed + 3) % 4
    stick, defend = rng.random() < 0.3, rng.random() < 0.3
    options = {"stickTheDealer": stick, "defendAlone": "always" if defend else "never"}
    match = at_deal(options, seed % 4, seed, rng)
    parameters = {"stick_the_dealer": stick, "allow_lone_defender": defend}
    state = pyspiel.load_game("euchre", parameters).new_initial_state()
    state.apply_action(dealer)
    for cards in zip(*(held(match, f"hand{(dealer + n) % 4}") for n in range(4)), strict=True):
        for card in cards:
            state.apply_action(number(card))
    (upcard,) = held(match, "upcard")
    state.apply_action(number(upcard))
    before = match.scores

    if call := compare_calling(match, state, rng):
        if state.legal_actions()[0] < PASS:
            compare_discard(match, state, rng, upcard, call)
        assert state.legal_actions() == [GO_ALONE, WITH_PARTNER]
        state.apply_action(GO_ALONE if call[1] == "alone" else WITH_PARTNER)
    while not state.is_terminal():
        assert match.to_act == [state.current_player()]
        if state.legal_actions() == [GO_ALONE, WITH_PARTNER]:
            assert match.choices(match.to_act[0]) == [Choice("defend"), Choice("pass")]
            alone = rng.random() < 0.4
            match.play(match.to_act[0], Choice("defend" if alone else "pass"))
            state.apply_action(GO_ALONE if alone else WITH_PARTNER)
            continue
        legal = sorted(playable(match), key=number)
        assert list(map(number, legal)) == state.legal_actions()
        card = rng.choice(legal)
        play(match, card)
        state.apply_action(number(card))
    assert match.over
    points = [now - then for now, then in zip(match.scores, before, strict=True)]
    assert points == [max(each, 0) for each in state.returns()]


def compare_calling(match, state, rng):
    """The maker and their action, or None if the deal is passed out."""
    while not state.is_terminal():
        seat = state.current_player()
        assert match.to_act == [seat]
        choices = match.choices(seat)
        passes = [PASS] if Choice("pass") in choices else []
        for action in ("call", "alone"):
            suits = sorted(SUIT_NAMES.index(c.value) for c in choices if c.action == action)
            assert passes + [FIRST_SUIT + suit for suit in suits] == sorted(state.legal_actions())
        if passes and rng.random() < 0.78:
            match.play(seat, Choice("pass"))
            state.apply_action(PASS)
        else:
            action, suit = "alone" if rng.random() < 0.3 else "call", rng.choice(suits)
            match.play(seat, Choice(action, value=SUIT_NAMES[suit]))
            state.apply_action(FIRST_SUIT + suit)
            return seat, action
    return None


def compare_discard(match, state, rng, upcard, call):
    dealer = state.current_player()
    if call == ((dealer + 2) % 4, "alone"):
        # OpenSpiel asks even a dealer who is about to sit out.
        state.apply_action(state.legal_actions()[0])
        return
    hand = held(match, f"hand{dealer}")
    assert match.to_act == [dealer]
    assert match.choices(dealer) == [choice(match, "discard", card) for card in hand]
    # OpenSpiel does not let the turned card be discarded.
    hand.remove(upcard)
    assert sorted(map(number, hand)) == state.legal_actions()
    card = rng.choice(hand)
    match.play(dealer, choice(match, "discard", card))
    state.apply_action(number(card))
