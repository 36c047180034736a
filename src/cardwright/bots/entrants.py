"""Picks the moves that a search will try, from what may be millions."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from itertools import chain
from random import Random

from cardwright.bots.observation import Observation, essence
from cardwright.table import Move

_DRAWS_A_PLACE = 4
_NEAREST_AMOUNTS = 3


def entrants(
    observation: Observation,
    advised: Move | None,
    barred: Collection[str],
    places: int,
    rng: Random,
) -> list[Move]:
    """The advised move first, then others that are not of the `barred` actions."""
    moves = observation.moves
    drawn = rng.sample(range(len(moves)), min(len(moves), _DRAWS_A_PLACE * places))
    preferred = [advised] if advised else []
    if len(moves) > places:
        # Or a lone Pass would be lost among 286 ways to pick cards.
        offered = (offer.moves() for offer in observation.view.offers if not offer.reusable)
        preferred += [rng.choice(each) for each in offered if each]
        if advised:
            near = list(_neighbours(observation, advised))
            preferred += rng.sample(near, min(len(near), places))
    field: list[Move] = []
    met = set(map(essence, chain(observation.refused, _far_fetched(observation, advised))))
    for move in chain(preferred, (moves[index] for index in drawn)):
        if len(field) < places and move.action not in barred and essence(move) not in met:
            met.add(essence(move))
            field.append(move)
    return field


def _far_fetched(observation: Observation, advised: Move | None) -> list[Move]:
    """Bids and bets that are not near the advised amount. The least and the most are never so."""
    if advised is None or (aim := _amount(advised)) is None:
        return []
    offers = (offer for offer in observation.view.offers if offer.action == advised.action)
    scale = {
        move: n for offer in offers for move in offer.moves() if (n := _amount(move)) is not None
    }
    between = sorted(scale, key=scale.__getitem__)[1:-1]
    # Of two that are equally near the higher is kept, since advice tends to be cautious.
    between.sort(key=lambda move: (abs(scale[move] - aim), -scale[move]))
    return [move for move in between if move != advised][_NEAREST_AMOUNTS:]


def _amount(move: Move) -> float | None:
    value = move.value
    return value if isinstance(value, int | float) and not isinstance(value, bool) else None


def _neighbours(observation: Observation, move: Move) -> Iterator[Move]:
    """The picks that differ from this one by one card."""
    for offer in observation.view.offers:
        if offer.action == move.action and offer.pick and set(move.cards) <= set(offer.cards or ()):
            offered = offer.cards or ()
            for old in move.cards:
                for new in (card for card in offered if card not in move.cards):
                    picked = {*move.cards, new} - {old}
                    yield replace(move, cards=tuple(card for card in offered if card in picked))
