"""One deal of Spades, played by both Cardwright and OpenSpiel.

It is the first to fourth deal of our match, so that dealers rotate and bags are carried. OpenSpiel
always starts with its seat 0, which is our dealer's left.
"""

from random import Random

import pyspiel

import cardwright
from cardwright import Choice
from tests.games.tricks import RANKS, SUITS, held, play, playable

FIRST_BID = 52


def number(card):
    return SUITS.index(card[-1]) * 13 + RANKS.index(card[:-1])


def at_deal(index, seed, rng):
    """A match about to play its last deal, after low bids that gathered bags."""
    game = cardwright.load("spades", deals=index + 1, nilTricksHelp=True)
    match = game.start(seed=seed, quiet=True)
    for _ in range(index):
        for _ in range(4):
            match.play(match.to_act[0], Choice("bid", value=rng.randint(1, 3)))
        for _ in range(52):
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
    return match


def compare(seed):
    rng, first = Random(seed), seed % 4
    match = at_deal(first, seed, rng)
    seats = [(first + n) % 4 for n in range(4)]
    before = match.scores
    state = pyspiel.load_game("spades", {"win_or_loss_bonus": 0}).new_initial_state()
    # It reads the bags from a total's last digit, which it gets wrong below zero.
    state.set_current_scores([before[seat] % 100 for seat in seats[:2]])
    for cards in zip(*(held(match, f"hand{seat}") for seat in seats), strict=True):
        for card in cards:
            state.apply_action(number(card))

    nils = set()
    for seat in seats:
        assert match.to_act == [seats[state.current_player()]] == [seat]
        bids = [choice.value for choice in match.choices(seat)]
        assert [FIRST_BID + bid for bid in bids] == state.legal_actions()
        bid = rng.choice(bids if rng.random() < 0.15 else bids[:5])
        nils |= {seat} if bid == 0 else set()
        match.play(seat, Choice("bid", value=bid))
        state.apply_action(FIRST_BID + bid)

    broken = False
    for played in range(52):
        seat = seats[state.current_player()]
        assert match.to_act == [seat]
        expected = set(state.legal_actions())
        if broken and played % 4 == 0:
            # OpenSpiel never notices that spades are broken, but accepts such a lead.
            expected |= {number(card) for card in held(match, f"hand{seat}") if card[-1] == "S"}
        legal = sorted(playable(match), key=number)
        assert set(map(number, legal)) == expected
        card = ducking(legal, played % 4 == 0) if seat in nils else rng.choice(legal)
        broken |= card[-1] == "S"
        play(match, card)
        state.apply_action(number(card))
    assert match.over
    assert state.is_terminal()
    assert [match.scores[seat] - before[seat] for seat in seats] == state.returns()


def ducking(cards, leading):
    """A card that gives a nil a fair chance: the lowest of one suit, or the highest discard."""
    discarding = not leading and len({card[-1] for card in cards}) > 1
    plain = [card for card in cards if card[-1] != "S"] or cards
    return (max if discarding else min)(plain, key=lambda card: RANKS.index(card[:-1]))
