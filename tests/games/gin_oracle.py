"""Gin Rummy's deadwood by brute force, sharing no idea with the game's own search.

Every subset of a hand is tried as a meld, every packing of those melds, and every order of laying
the other cards off one at a time.
"""

from functools import cache
from itertools import combinations

RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"]
DECK = [rank + suit for suit in "CDHS" for rank in RANKS]


def height(card):
    return RANKS.index(card[:-1]) + 1


def points(cards):
    return sum(min(height(card), 10) for card in cards)


@cache
def is_meld(cards):
    heights, suits = sorted(map(height, cards)), {card[-1] for card in cards}
    in_a_row = heights == list(range(heights[0], heights[0] + len(cards)))
    return len(cards) >= 3 and (heights[0] == heights[-1] or (len(suits) == 1 and in_a_row))


def melds_in(hand):
    # A meld has one suit or one rank.
    kin = {frozenset(c for c in hand if c[-1] == card[-1]) for card in hand}
    kin |= {frozenset(c for c in hand if c[:-1] == card[:-1]) for card in hand}
    subsets = (each for k in kin for n in range(3, len(k) + 1) for each in combinations(k, n))
    return [meld for meld in map(frozenset, subsets) if is_meld(meld)]


def leftovers(hand):
    """What each packing of melds leaves."""
    found = {frozenset(hand)}
    for meld in melds_in(hand):
        found |= {rest - meld for rest in found if meld <= rest}
    return found


def least_deadwood(hand):
    return min(map(points, leftovers(hand)))


def best_defence(hand, melds):
    """The least deadwood that is left after melding, and laying off on the knocker's `melds`."""

    @cache
    def laying(rest, table):
        tries = (
            laying(rest - {card}, table - {meld} | {meld | {card}})
            for card in rest
            for meld in table
            if is_meld(meld | {card})
        )
        return min(tries, default=points(rest))

    return min(laying(rest, frozenset(map(frozenset, melds))) for rest in leftovers(hand))
