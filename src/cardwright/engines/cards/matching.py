"""Shares cards out at random among zones, each card only to a zone that it may be in."""

from collections import deque
from collections.abc import Collection, Mapping, Sequence
from random import Random

_SWAPS_PER_CARD = 4


def share_out(
    allowed: Sequence[Collection[int]], room: Mapping[int, int], rng: Random
) -> list[int] | None:
    """A zone for each card, filling each zone's `room`; None if there is no way to."""
    free = dict(room)
    held: dict[int, list[int]] = {zone: [] for zone in room}
    zones = [-1] * len(allowed)
    order = list(range(len(allowed)))
    rng.shuffle(order)
    for card in sorted(order, key=lambda card: len(allowed[card])):
        options = [zone for zone in room if free[zone] and zone in allowed[card]]
        if options:
            (zone,) = rng.choices(options, [free[zone] for zone in options])
            zones[card] = zone
            held[zone].append(card)
        elif (found := _make_room(card, allowed, free, held, zones)) is not None:
            zone = found
        else:
            return None
        free[zone] -= 1
    _mix(allowed, zones, rng)
    return zones


def _make_room(
    card: int,
    allowed: Sequence[Collection[int]],
    free: Mapping[int, int],
    held: dict[int, list[int]],
    zones: list[int],
) -> int | None:
    """Place a card by moving a chain of others along; returns the zone that took one more."""
    entering = {zone: card for zone in free if zone in allowed[card]}
    pending = deque(entering)
    while pending:
        zone = pending.popleft()
        if free[zone]:
            end = zone
            while zone != -1:
                mover = entering[zone]
                held[zone].append(mover)
                zones[mover], zone = zone, zones[mover]
                if zone != -1:
                    held[zone].remove(mover)
            return end
        for other in held[zone]:
            for onward in free:
                if onward not in entering and onward in allowed[other]:
                    entering[onward] = other
                    pending.append(onward)
    return None


def _mix(allowed: Sequence[Collection[int]], zones: list[int], rng: Random) -> None:
    """Placing cards one by one favours some deals; random swaps even that out."""
    movable = [card for card, options in enumerate(allowed) if len(options) > 1]
    if len({frozenset(allowed[card]) for card in movable}) < 2:
        return
    picks = rng.choices(movable, k=2 * _SWAPS_PER_CARD * len(movable))
    for one, other in zip(picks[::2], picks[1::2], strict=True):
        if zones[one] in allowed[other] and zones[other] in allowed[one]:
            zones[one], zones[other] = zones[other], zones[one]
