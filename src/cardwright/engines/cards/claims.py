"""What a game's `mustHold` says of the face-down cards, and deals that agree with it.

Each claim is one card of a zone. The zone's room is cut into a compartment for each kind of claim
and one for its other cards, and cards are then shared among compartments as they are among zones.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import TypeAlias

from cardwright.engines.cards.hints import MUST_HOLD
from cardwright.engines.cards.matching import share_out
from cardwright.engines.cards.referee import Referee
from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.runtime.values import SCALARS, Map, Value, fields

Claim: TypeAlias = tuple[tuple[str, tuple[Value, ...]], ...]
"""For some of a card's properties, the values that it may have."""
Sharing: TypeAlias = tuple[list[frozenset[int]], list[int]]
"""For each unknown card, the zones to which it could still be moved, and the one that it is in."""


def makes_claims(referee: Referee) -> bool:
    return MUST_HOLD in referee.machine.program.functions


def claims_on(referee: Referee, zone: int) -> list[Claim]:
    """Raises `RulesError` if the answer is not a list of claims."""
    answer = referee.ask(MUST_HOLD, referee.board.furniture.zones[zone].tag)
    if answer is None:
        return []
    if type(answer) is not tuple:
        raise _not_claims(referee)
    return [_claim(referee, each) for each in answer]


def _claim(referee: Referee, value: Value) -> Claim:
    if (given := fields(value)) is None:
        raise _not_claims(referee)
    claim = tuple((name, each if type(each) is tuple else (each,)) for name, each in given.items())
    if not all(SCALARS.issuperset(map(type, values)) for _, values in claim):
        raise _not_claims(referee)
    return claim


def _not_claims(referee: Referee) -> RulesError:
    message = "mustHold must give a List of Maps, like [[rank: '7'], [rank: ['J', 'Q']]]"
    place = referee.machine.program.functions[MUST_HOLD]
    return RulesError([Diagnostic(*place, "cards.badClaim", message)])


def _fits(claim: Claim, properties: Map) -> bool:
    return all(properties.get(name) in values for name, values in claim)


class Claims:
    def __init__(
        self,
        claims: Mapping[int, Sequence[Claim]],
        room: Mapping[int, int],
        known: Mapping[int, Sequence[Map]],
        unknown: Sequence[tuple[Map, frozenset[int]]],
    ) -> None:
        """By zone: its claims, its room for unknown cards, and the properties of those known to be
        there. Then each unknown card's properties, with the zones that it may be in."""
        kinds: list[tuple[int, Claim]] = []
        self._room: dict[int, int] = {}
        self._possible = True
        cards = list(unknown)
        for zone, places in room.items():
            counts = Counter(claims.get(zone, ()))
            # A known card may be the one that a claim speaks of, so it takes part too.
            here = known[zone] if counts else ()
            cards += [(properties, frozenset([zone])) for properties in here]
            self._possible &= counts.total() <= places + len(here)
            counts[()] += places + len(here) - counts.total()
            for claim, count in (+counts).items():
                self._room[len(kinds)] = count
                kinds.append((zone, claim))
        self._kinds = kinds
        self._zones = [zones for _, zones in unknown]
        self._allowed = [
            frozenset(
                number
                for number, (zone, claim) in enumerate(kinds)
                if zone in zones and _fits(claim, properties)
            )
            for properties, zones in cards
        ]

    def share_out(self, rng: Random) -> Sharing | None:
        """None if no deal meets the claims. A card that meets one is not free to move."""
        shares = share_out(self._allowed, self._room, rng) if self._possible else None
        if shares is None:
            return None
        places = [self._kinds[each] for each in shares[: len(self._zones)]]
        free = [
            frozenset([zone]) if claim else zones
            for (zone, claim), zones in zip(places, self._zones, strict=True)
        ]
        return free, [zone for zone, _ in places]
