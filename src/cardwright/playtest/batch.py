"""A run of games: the unit of work that is sent to a process or a cluster."""

import time
from collections.abc import Generator
from dataclasses import dataclass, field
from typing import Literal

from cardwright.engines.cards.game import CardGame
from cardwright.playtest.entrants import BotError
from cardwright.playtest.failures import Failure, Stop
from cardwright.playtest.measures import Measures, measure
from cardwright.playtest.plan import Plan
from cardwright.playtest.playout import Playout
from cardwright.playtest.probes import trace
from cardwright.playtest.skill_sample import play_for_skill
from cardwright.playtest.tally import Tally
from cardwright.table import Game


@dataclass(frozen=True, slots=True)
class Batch:
    plan: Plan
    sample: Literal["game", "skill"]
    numbers: range


@dataclass(slots=True)
class Played:
    sample: Literal["game", "skill"]
    games: int
    tally: Tally = field(default_factory=Tally)
    failures: list[Failure] = field(default_factory=list)
    """All of them; the tally keeps a few."""
    seconds: float = 0
    """For sizing the next batch. It never reaches a report."""


def play_batch(batch: Batch) -> Played:
    """Raises `BotError`."""
    moves = playing(batch)
    try:
        while True:
            next(moves)
    except StopIteration as end:
        played: Played = end.value
        return played


def playing(batch: Batch) -> Generator[None, None, Played]:
    """`play_batch` with a pause after each move, for a caller that works in slices of time."""
    began, plan = time.monotonic(), batch.plan
    played, variants = Played(batch.sample, len(batch.numbers)), plan.variants()
    for number in batch.numbers:
        if batch.sample == "skill":
            yield from play_for_skill(plan, variants[0], number, played.tally, played.failures)
        else:
            deal = []
            for variant, game in enumerate(variants):
                deal.append((yield from _play(plan, game, variant, number, played)))
            played.tally.add_deal(deal)
        # A game may have no moves at all.
        yield
    for failure in played.failures:
        played.tally.causes.add(failure)
    played.seconds = time.monotonic() - began
    return played


def _play(
    plan: Plan, game: Game, variant: int, number: int, played: Played
) -> Generator[None, None, Measures]:
    tally, seating = played.tally, plan.seating(number)
    playout = Playout(plan, game, plan.deal("game", number))
    seated = [plan.bot(name) for name in seating]
    try:
        yield from playout.play(seated)
    except BotError as error:
        where = f"game {number + 1:,} (seed {playout.seed}), after {len(playout.commands):,} moves"
        raise BotError(f"in {where}, {error}") from None
    measures = measure(playout, seating)
    tally.variants[variant].add(playout, measures)
    tally.usage.add(playout)
    if stop := playout.stop:
        played.failures.append(Failure.of(stop, "game", number, variant, playout.record()))
    # A line that has faulted must not be listed as never run.
    wanted = number < plan.traced_games or (stop is not None and stop.kind != "unfinished")
    if wanted and plan.traceable and isinstance(game, CardGame):
        tally.traced += 1
        if found := trace(game, plan.seats, playout.seed, playout.commands, tally.visited):
            fault, record = found
            pressed = Failure.of(Stop("fault", fault), "button", number, variant, record)
            played.failures.append(pressed)
    return measures
