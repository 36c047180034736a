"""Stacked positions for tests of Bridge's advice. A hand is written ♠.♥.♦.♣."""

import pytest

import cardwright
from tests.games.oracle.bridge import call
from tests.games.tricks import advised, hands

GAME = cardwright.load("bridge", deals=1, passOutCounts=True)


def cards(hand):
    suits = zip("SHDC", hand.split("."), strict=True) if hand else ()
    found = [rank.replace("T", "10") + suit for suit, ranks in suits for rank in ranks]
    assert len(found) in (0, 13)
    return " ".join(found)


def after(auction, *holdings):
    """North deals, and a dash is a pass."""
    match = GAME.start(seed=1, deal=hands(*map(cards, holdings)))
    call(match, auction.replace("-", "Pass"))
    return match


def bid(auction, hand):
    seat = len(auction.split()) % 4
    return advised(after(auction, *[""] * seat, hand)).value


def cases(text):
    rows = [[cell.strip() for cell in line.split("|")] for line in text.strip().splitlines()]
    return pytest.mark.parametrize(("auction", "hand", "expected"), rows)
