"""What the tests of games with French cards share: cards by their codes, advice, and tricks."""

from functools import lru_cache
from random import Random

from cardwright import Choice
from cardwright.bots import Observation, quick_bot
from cardwright.engines.cards.deal import code_of

SUITS = "CDHS"
RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"]


def code(card):
    return card.properties["rank"] + card.properties["suit"][0].upper()


def held(match, zone):
    return [code(card) for card in match.cards(zone)]


def hands(*texts):
    """A `deal=` from one text for each seat, such as "2C QS 10H"."""
    return {f"hand{seat}": text.split() for seat, text in enumerate(texts) if text}


def whole_suit(suit):
    return " ".join(rank + suit for rank in RANKS)


def card_ids(match):
    return _card_ids(match.referee.board.furniture)


@lru_cache(maxsize=1)
def _card_ids(furniture):
    return {code_of(furniture.face(card)): card for card in furniture.cards}


def choice(match, action, *cards, value=None):
    ids = card_ids(match) if cards else {}
    return Choice(action, tuple(ids[card] for card in cards), value)


def play(match, cards):
    """Play these cards in order, each for whoever is to act."""
    for card in cards.split():
        match.play(match.to_act[0], choice(match, "play", card))


def playable(match):
    codes = {card: text for text, card in card_ids(match).items()}
    choices = match.choices(match.to_act[0])
    return {codes[each.cards[0]] for each in choices if each.action == "play"}


def advised(match, seat=None, seed=0):
    """The quick bot's choice."""
    seat = match.to_act[0] if seat is None else seat
    return match.resolve(seat, quick_bot(Observation(match, seat), Random(seed)))


def advised_cards(match, seat=None):
    codes = {card: text for text, card in card_ids(match).items()}
    return {codes[card] for card in advised(match, seat).cards}


def play_out(match, rng, quick=()):
    """Finish the match with the `quick` seats played by the quick bot, and the others at random."""
    while not match.over:
        seat = match.to_act[0]
        if seat in quick:
            match.play(seat, match.resolve(seat, quick_bot(Observation(match, seat), rng)))
        else:
            match.play(seat, rng.choice(match.choices(seat)))
    return match


def panel(match, name):
    (found,) = (each for each in match.view(None).panels if each.id == name)
    return found.rows


def tricks_seen(match):
    """Each trick as a spectator saw it: its (seat, card) plays, and the seat that collected it.

    Checks that every card is shown as it is played, and that a finished trick is held once and then
    swept away whole.
    """
    tricks, plays, holds = [], [], 0
    for event in match.events(None):
        if event.kind == "moved" and event.destination == "trick":
            (flight,) = event.cards
            assert flight.lands_up
            face = flight.face["rank"] + flight.face["suit"][0].upper()
            plays.append((int(event.source.removeprefix("hand")), face))
            holds = 0
        elif event.kind == "pause":
            holds += 1
        elif event.kind == "moved" and event.source == "trick":
            assert (len(event.cards), holds) == (len(plays), 1)
            tricks.append((plays, int(event.destination.removeprefix("won"))))
            plays = []
    assert plays == []
    return tricks


def check_following(tricks, suit_of=lambda card: card[-1]):
    """For one deal's tricks: nobody revokes, cards are unique, and each winner leads the next."""
    cards = [card for plays, _ in tricks for _, card in plays]
    assert len(set(cards)) == len(cards)
    voids, seats, leader = set(), sorted(seat for seat, _ in tricks[0][0]), None
    for plays, winner in tricks:
        assert sorted(seat for seat, _ in plays) == seats
        assert leader in (None, plays[0][0])
        led, leader = suit_of(plays[0][1]), winner
        for seat, card in plays:
            assert (seat, suit_of(card)) not in voids
            if suit_of(card) != led:
                voids.add((seat, led))
