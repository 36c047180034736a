"""Poker worked out the slow and plain way, to check Hold'em against, and players to try its bot."""

from collections import Counter
from itertools import combinations
from random import Random

from cardwright import Choice
from cardwright.bots import Observation, quick_bot
from tests.games.tricks import RANKS, SUITS

DECK = [rank + suit for suit in SUITS for rank in RANKS]
KINDS = [
    "High card", "Pair", "Two pair", "Three of a kind", "Straight", "Flush", "Full house",
    "Four of a kind", "Straight flush",
]  # fmt: skip
_SHAPES = {(1, 1, 1, 1, 1): 1, (2, 1, 1, 1): 2, (2, 2, 1): 3, (3, 1, 1): 4, (3, 2): 7, (4, 1): 8}


def rank_five(cards):
    """The kind, from 1 to 9, and then the five heights in the order in which they count."""
    tally = Counter(RANKS.index(card[:-1]) + 2 for card in cards)
    heights = sorted(tally.elements(), key=lambda height: (tally[height], height), reverse=True)
    if heights == [14, 5, 4, 3, 2]:
        heights = [5, 4, 3, 2, 1]
    straight = len(tally) == 5 and heights[0] - heights[4] == 4
    flush = len({card[-1] for card in cards}) == 1
    shape = _SHAPES[tuple(sorted(tally.values(), reverse=True))]
    return (9 if straight and flush else 6 if flush else 5 if straight else shape, *heights)


def best_of(cards):
    return max(map(rank_five, combinations(cards, 5)))


def payouts(stakes, hands, button):
    """What each seat takes, a chip at a time. `hands` has a rank for each unfolded seat."""
    players = len(stakes)
    clockwise = [(button + step) % players for step in range(1, players + 1)]
    taken, pots = [0] * players, Counter()
    for chip in range(1, max(stakes) + 1):
        payers = [seat for seat in clockwise if stakes[seat] >= chip]
        if len(payers) == 1:
            taken[payers[0]] += 1
        else:
            pots[tuple(seat for seat in payers if seat in hands)] += len(payers)
    for open_to, chips in pots.items():
        winners = [seat for seat in open_to if hands[seat] == max(map(hands.get, open_to))]
        for chip in range(chips):
            taken[winners[chip % len(winners)]] += 1
    return taken


def caller(match, seat, rng):
    return next(each for each in match.choices(seat) if each.action in ("check", "call"))


def _raiser(pick):
    def player(match, seat, rng):
        amounts = [each.value for each in match.choices(seat) if each.action == "raise"]
        return Choice("raise", (), pick(amounts)) if amounts else caller(match, seat, rng)

    return player


def bot(match, seat, rng):
    return match.resolve(seat, quick_bot(Observation(match, seat), rng))


RIVALS = {
    "always calls": caller,
    "always raises the least": _raiser(min),
    "always goes all in": _raiser(max),
}


def duel(game, rival, seed):
    """A match for two, the seed choosing the bot's seat. Gives the chips that it ends with."""
    match, rng, own = game.start(2, seed), Random(seed), seed % 2
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, (bot if seat == own else rival)(match, seat, rng))
    return match.scores[own]
