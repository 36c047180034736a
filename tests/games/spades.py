"""What the tests of Spades and of its bots share."""

import cardwright
from cardwright import Choice
from tests.games.tricks import hands, whole_suit

# Seat 0 takes every trick.
SUITED = hands(*map(whole_suit, "SHDC"))
# Seat 2 has no clubs, and seat 3 no diamonds.
MIXED = hands(
    "AC QC 9C 3C AD 8D 4D KH 9H 2H AS 7S 2S",
    "KC 10C 6C 2C KD 10D 6D 3D 8H 4H 3H 8S 3S",
    "QD JD 9D 7D 5D 2D AH QH 10H 5H KS 9S 4S",
    "JC 8C 7C 5C 4C JH 7H 6H QS JS 10S 6S 5S",
)


def start(deal=None, bids=(), seed=1, **options):
    match = cardwright.load("spades", **options).start(seed=seed, deal=deal)
    bid(match, *bids)
    return match


def bid(match, *bids):
    for each in bids:
        match.play(match.to_act[0], Choice("bid", value=each))
