"""What the tests of Skat share."""

import cardwright
from tests.games.tricks import panel

RANKS = ["7", "8", "9", "10", "J", "Q", "K", "A"]
DECK = [rank + suit for suit in "CSHD" for rank in RANKS]
JACKS = ["JC", "JS", "JH", "JD"]
BASES = {"diamonds": 9, "hearts": 10, "spades": 11, "clubs": 12, "grand": 24}
POINTS = {"A": 11, "10": 10, "K": 4, "Q": 3, "J": 2}
ANNOUNCEMENTS = ["plain", "schneider", "schwarz", "ouvert"]
# fmt: off
LADDER = [
    18, 20, 22, 23, 24, 27, 30, 33, 35, 36, 40, 44, 45, 46, 48, 50, 54, 55, 59, 60, 63, 66, 70, 72,
    77, 80, 81, 84, 88, 90, 96, 99, 100, 108, 110, 117, 120, 121, 126, 130, 132, 135, 140, 143,
    144, 150, 153, 154, 156, 160, 162, 165, 168, 170, 176, 180, 187, 192, 198, 204, 216, 240, 264,
]
# fmt: on

# Forehand takes every trick in clubs or Grand by leading from the left.
UNBEATABLE = "JC JS JH JD AC 10C KC QC 9C 8C"
SPADES = "AS 10S KS QS 9S 8S 7S 9D 8D 7D"
HEARTS = "AH 10H KH QH 9H 8H 7H AD 10D KD"
SEVENS_AND_EIGHTS = "7C 8C 9C 7S 8S 9S 7H 8H 7D 8D"


def start(*hands, skat="", **options):
    """Cards that are not named are dealt at random."""
    deal = {f"hand{seat}": hand.split() for seat, hand in enumerate(hands)}
    if skat:
        deal["skat"] = skat.split()
    return cardwright.load("skat", **options).start(seed=1, deal=deal)


def name(card):
    return card.properties["rank"] + card.properties["suit"][0].upper()


def names(match, zone):
    return [name(card) for card in match.cards(zone)]


def shown(match, seat):
    """A seat's cards from left to right, as it sees them."""
    zones = (zone for zone in match.view(seat).zones if zone.id in (f"hand{seat}", "open"))
    faces = [card.face for zone in zones for card in zone.cards]
    return [face["rank"] + face["suit"][0].upper() for face in faces]


def options(match):
    """The choices of the seat to act, each under its card's name or else its action's."""
    seat = match.to_act[0]
    held = {card.id: name(card) for card in match.cards(f"hand{seat}") + match.cards("open")}
    return {held[c.cards[0]] if c.cards else c.action: c for c in match.choices(seat)}


def act(match, steps):
    for step in steps.split():
        match.play(match.to_act[0], options(match)[step])


def turn(match):
    return match.to_act[0], set(options(match))


def labels(match):
    return [offer.label for offer in match.view(match.to_act[0]).offers if not offer.reusable]


def win_auction(match, declarer, bid):
    held = "bid hold " * LADDER.index(bid)
    steps = [f"{held} bid hold pass pass", f"{held} bid pass pass", f"pass {held} bid pass"]
    act(match, steps[declarer])


def play_out(match):
    """Everyone plays their leftmost legal card, which is their highest."""
    while not match.over:
        offered = options(match)
        act(match, next((c for c in shown(match, match.to_act[0]) if c in offered), "collect"))


def notices(match):
    return [event for event in match.events(None) if event.kind == "notice"]


def report(match):
    return [": ".join(row) for row in panel(match, "result")]


def badges(match):
    return [seat.badge.text for seat in match.view(None).seats]
