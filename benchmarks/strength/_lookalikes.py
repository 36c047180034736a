"""What a searcher gained by leaving the advice once, with much of the luck averaged out.

A deal's gain over the quick bots is exactly the sum, over the searcher's departures from advice, of
the result after its move less the result after the advised one, with quick bots playing on from
both. Each term is here averaged over lookalike deals: those on which the searchers would have seen
the very same events so far, with the quick bots in the other seats deciding afresh.

A bot knows only its events, so the real deal is a fair draw from its lookalikes. They are reached
by a walk from it, which rotates some unseen cards and stays put if the result does not look alike.
A step and its reverse are equally likely, so every deal on the walk is a fair draw too, and the
average has no bias, however short the walk is.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from statistics import fmean
from typing import NamedTuple

from cardwright import Choice, Refused
from cardwright.table import Event, Game, Match, Move


class Step(NamedTuple):
    seat: int
    move: Move
    events: Mapping[int, list[Event]]
    """What each searcher saw of it."""


class Departure(NamedTuple):
    steps: tuple[Step, ...]
    """The deal so far."""
    seat: int
    move: Move
    advised: Move


def advantage(
    game: Game,
    seed: int,
    seats: Sequence[int],
    departure: Departure,
    lead: Callable[[Match], float],
    tries: int,
) -> float:
    """With no `tries`, it is that on the real deal."""

    def gain(match: Match) -> float:
        moves = departure.move, departure.advised
        own, usual = (lead(_played_out(match, departure.seat, move)) for move in moves)
        return own - usual

    match = game.start(seed=seed)
    zones = (zone.id for zone in match.view(None).zones)
    deal = {zone: [_code(card.properties) for card in match.cards(zone)] for zone in zones}
    if not _looks_alike(match, departure.steps):
        raise ValueError("this game's quick bot decides otherwise on a deal that it has imagined")
    events = (event for seat in seats for event in match.events(seat))
    seen = {_code(c.face) for event in events for c in getattr(event, "cards", ()) if c.face}
    unseen = sorted({card for cards in deal.values() for card in cards} - seen)
    gains, rng = [gain(match)], Random(f"{seed}/{len(departure.steps)}/lookalikes")
    for _ in range(tries if len(unseen) > 1 else 0):
        # From two cards to all: early in a deal a long step is taken, and late only a short one.
        moved = rng.sample(unseen, round(2 * (len(unseen) / 2) ** rng.random() ** 2))
        swaps = dict(zip(moved, moved[1:] + moved[:1], strict=True))
        other = {zone: [swaps.get(card, card) for card in cards] for zone, cards in deal.items()}
        match = game.start(seed=seed, deal=other)
        if _looks_alike(match, departure.steps):
            deal = other
            gains.append(gain(match))
        else:
            gains.append(gains[-1])
    return fmean(gains)


def _code(face: Mapping[str, str]) -> str:
    return face["rank"] + face["suit"][0].upper()


def _advice(match: Match, seat: int) -> Choice:
    choices = match.choices(seat)
    choice = choices[0] if len(choices) == 1 else match.suggest(seat)
    assert choice is not None
    return choice


def _looks_alike(match: Match, steps: Sequence[Step]) -> bool:
    """Play the steps, as far as the searchers see what they saw before."""
    for seat, move, events in steps:
        heard = {each: match.witnessed(each) for each in events}
        try:
            match.play(seat, match.resolve(seat, move) if seat in events else _advice(match, seat))
        except Refused:
            return False
        if any(list(match.events(each, start)) != events[each] for each, start in heard.items()):
            return False
    return True


def _played_out(match: Match, seat: int, move: Move) -> Match:
    match = match.fork()
    match.play(seat, match.resolve(seat, move))
    while not match.over:
        match.play(match.to_act[0], _advice(match, match.to_act[0]))
    return match
