"""Bends an imagined deal toward what the others' bids and play suggest, by the game's `likelihood`.

It is a Metropolis walk: two unknown cards change places, and change back with a chance that grows
with how much less likely they have made the deal. Everything that it reads is imagined already.
"""

from collections.abc import Collection, Mapping, Sequence
from math import prod
from random import Random

from cardwright.engines.cards import hints
from cardwright.engines.cards.referee import Referee
from cardwright.ges.runtime.values import Map

_SWAPS = 40
_MAX_WORK = 500_000
"""Steps of the rules, over one deal."""


class Inference:
    def __init__(self, scratch: Referee, played: Mapping[int, tuple[Map, ...]]) -> None:
        """It spoils `scratch`. `played` has the seats to judge, and the cards seen from each."""
        self._scratch, self._played = scratch, played
        self._work = 0

    def rearranged(
        self, ids: Sequence[int], zones: list[int], allowed: Sequence[Collection[int]], rng: Random
    ) -> list[int]:
        """For each unknown face, its zone. So far it is on one of `ids`, in one of `zones`."""
        odds = {seat: self._likelihood(seat) for seat in self._played}
        if len(set(zones)) < 2 or rng.random() < prod(odds.values()):
            return zones
        ids, zones, places = list(ids), zones[:], self._scratch.board.furniture.zones
        for _ in range(_SWAPS):
            one = rng.randrange(len(ids))
            other = rng.choice([n for n, zone in enumerate(zones) if zone != zones[one]])
            if zones[one] not in allowed[other] or zones[other] not in allowed[one]:
                continue
            if self._work > _MAX_WORK:
                break
            owners = places[zones[one]].owner, places[zones[other]].owner
            self._swap_faces(ids[one], ids[other])
            changed = {seat: self._likelihood(seat) for seat in odds if seat in owners}
            if rng.random() * prod(odds[seat] for seat in changed) <= prod(changed.values()):
                odds |= changed
                ids[one], ids[other] = ids[other], ids[one]
                zones[one], zones[other] = zones[other], zones[one]
            else:
                self._swap_faces(ids[one], ids[other])
        return zones

    def _likelihood(self, seat: int) -> float:
        odds = hints.likelihood(self._scratch, seat, self._played[seat])
        machine = self._scratch.machine
        self._work += machine.limits.steps - machine.steps
        return odds

    def _swap_faces(self, one: int, other: int) -> None:
        board = self._scratch.board
        cards = board.furniture.cards
        cards[one], cards[other] = cards[other] | {"id": one}, cards[one] | {"id": other}
        board.held.clear()
