"""Stacked deals of Euchre, and the calls that begin them."""

import cardwright
from cardwright import Choice
from tests.games.tricks import choice, hands


def dealt(*texts, up):
    return hands(*texts) | {"upcard": [up]}


# With hearts as trumps, seat 0 has the left bower and seat 2 the right.
MIXED = dealt("JD AC 9C KS 10S", "AD 10D 10H KC QS", "JH QD 10C AS 9S", "AH KH 9D QC JS", up="9H")
# With hearts as trumps, seat 0 takes every trick.
SWEEP = dealt("JH JD AH KH QH", "9C 10C JC QC KC", "9S 10S JS QS KS", "9D 10D QD KD AD", up="9H")


def start(deal=None, passes=0, seed=1, **options):
    match = cardwright.load("euchre", **options).start(seed=seed, deal=deal)
    for _ in range(passes):
        say(match, "pass")
    return match


def say(match, action, suit=None):
    match.play(match.to_act[0], Choice(action, value=suit))


def discard(match, card):
    match.play(match.to_act[0], choice(match, "discard", card))


def in_hearts(deal, maker=0, action="call", **options):
    """Hearts ordered up by the maker, and the turned card thrown away again."""
    match = start(deal, passes=maker, **options)
    say(match, action, "hearts")
    if offered(match) == {("discard", None)}:
        discard(match, deal["upcard"][0])
    return match


def offered(match):
    return {(each.action, each.value) for each in match.choices(match.to_act[0])}
