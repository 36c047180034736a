"""A seat's offers as single steps, each under a label that means the same in every match."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb
from typing import Literal, NamedTuple, TypeAlias

from cardwright.table import Move, View
from cardwright.table.view import Face, OfferView, Slider

STOPS = 101
"""On a slider: enough for every amount from 0 to 100."""


class Label(NamedTuple):
    action: str
    kind: Literal["press", "card", "place", "to", "value", "preset", "stop"]
    what: Face | str | None = None
    """A card's face, the zone of a place or a destination, or a value's `repr`."""
    number: int = 0
    """Which of several equal cards, how far below the top, or which preset or stop."""

    def __str__(self) -> str:
        match self.kind:
            case "press":
                return self.action
            case "card":
                copy = f" #{self.number + 1}" if self.number else ""
                return f"{self.action} {self.what}{copy}"
            case "place":
                return f"{self.action} {self.what}[{-1 - self.number}]"
            case "to":
                return f"{self.action} to {self.what}" if self.what else f"{self.action} these"
            case "value":
                return f"{self.action} {self.what}"
        return f"{self.action} {self.kind} {self.number}"


class Step(NamedTuple):
    """A move, or the cards picked so far for one, from the view's offer of that number."""

    offer: int
    move: Move
    complete: bool = True

    def leads_to(self, move: Move) -> bool:
        if self.complete:
            return _gist(self.move) == _gist(move)
        return self.move.action == move.action and set(self.move.cards) <= set(move.cards)


_Gist: TypeAlias = tuple[str, frozenset[str], str]
_Steps: TypeAlias = Iterator[tuple[Label, Step]]


def _gist(move: Move) -> _Gist:
    return move.action, frozenset(move.cards), repr(move.value)


def menu(view: View, begun: Step | None, refused: Sequence[Move]) -> dict[Label, Step]:
    """Every step from which a move can be reached that the rules have not just refused."""
    steps: dict[Label, Step] = {}
    dropped = set(map(_gist, refused))
    picked = begun.move.cards if begun else ()
    for number, offer in enumerate(view.offers):
        if offer.reusable or (begun and begun.offer != number):
            continue
        if offer.groups is not None:
            found = _groups(number, offer, _card_labels(view, offer.action), picked, dropped)
        elif offer.cards is not None:
            found = _picks(number, offer, _card_labels(view, offer.action), picked, dropped)
        else:
            moves = _plain_moves(offer)
            found = ((label, Step(number, m)) for label, m in moves if _gist(m) not in dropped)
        for label, step in found:
            steps.setdefault(label, step)
    return steps


def _card_labels(view: View, action: str) -> dict[str, Label]:
    """By key. A seat that controls another can have two offers of one name."""
    offered: set[str] = set()
    for offer in view.offers:
        if offer.action == action:
            offered.update(offer.cards or (), *(group.cards for group in offer.groups or ()))
    labels, copies = {}, Counter[Face]()
    for zone in view.zones:
        for height, card in enumerate(zone.cards, 1):
            if card.key not in offered:
                continue
            if card.face is None:
                labels[card.key] = Label(action, "place", zone.id, zone.count - height)
            else:
                labels[card.key] = Label(action, "card", card.face, copies[card.face])
                copies[card.face] += 1
    return labels


def _picks(
    number: int,
    offer: OfferView,
    labels: dict[str, Label],
    picked: tuple[str, ...],
    dropped: set[_Gist],
) -> _Steps:
    keys, size = frozenset(offer.cards or ()), offer.pick or 1
    refused = [
        cards
        for action, cards, _ in dropped
        if action == offer.action and len(cards) == size and keys >= cards >= set(picked)
    ]
    ways_on = comb(len(keys) - len(picked) - 1, size - len(picked) - 1)
    for key in offer.cards or ():
        if key not in picked and sum(key in cards for cards in refused) < ways_on:
            move = Move(offer.action, (*picked, key))
            yield labels[key], Step(number, move, complete=len(move.cards) == size)


def _groups(
    number: int,
    offer: OfferView,
    labels: dict[str, Label],
    picked: tuple[str, ...],
    dropped: set[_Gist],
) -> _Steps:
    """Cards narrow the groups down until one is left, or only their destinations differ."""
    holding: dict[str, list[Move]] = {}
    for gist, move in {_gist(move): move for move in offer.moves()}.items():
        if gist in dropped or not set(picked) <= set(move.cards):
            continue
        others = [key for key in move.cards if key not in picked]
        if not others:
            zone = None if move.value is None else str(move.value)
            yield Label(offer.action, "to", zone), Step(number, move)
        for key in others:
            holding.setdefault(key, []).append(move)
    for key, moves in holding.items():
        settled = len(moves) == 1
        move = moves[0] if settled else Move(offer.action, (*picked, key))
        yield labels[key], Step(number, move, settled)


def _plain_moves(offer: OfferView) -> Iterator[tuple[Label, Move]]:
    action = offer.action
    if offer.values is None:
        yield Label(action, "press"), Move(action)
    for place, entry in enumerate(offer.values or ()):
        if entry.enabled and offer.slider:
            yield Label(action, "preset", None, place), Move(action, (), entry.value)
        elif entry.enabled:
            yield Label(action, "value", repr(entry.value)), Move(action, (), entry.value)
    for stop, amount in enumerate(_amounts(offer.slider) if offer.slider else ()):
        yield Label(action, "stop", None, stop), Move(action, (), amount)


def _amounts(slider: Slider) -> list[float]:
    last = round((slider.high - slider.low) / slider.step)
    terms = range(last) if last < STOPS else [n * last // (STOPS - 1) for n in range(STOPS - 1)]
    return [*(slider.low + term * slider.step for term in terms), slider.high]
