"""A run of games: the unit of work that is sent to a process or a cluster."""

import time
from collections.abc import Generator, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from statistics import fmean
from typing import Literal

from cardwright import bots
from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.hints import SUGGEST
from cardwright.playtest.entrants import BotError
from cardwright.playtest.failures import Failure, Stop
from cardwright.playtest.measures import Key, Measures, measure
from cardwright.playtest.plan import Plan
from cardwright.playtest.playout import Playout
from cardwright.playtest.probes import trace
from cardwright.playtest.tally import Tally
from cardwright.table import Game

SKILL_BOT = "search:32"
SKILL_MOVES = 40
"""A game of the skill sample ends at its first change of score after this many moves."""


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
            yield from _play_for_skill(plan, _unadvised(variants[0]), number, played)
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


def _unadvised(game: Game) -> Game:
    """Without `suggest`, search is several times faster, and shows what the rules alone reward."""
    if not isinstance(game, CardGame):
        return game
    twin, functions = copy(game), game.program.functions
    others = {signature: place for signature, place in functions.items() if signature != SUGGEST}
    twin.program, twin.advises = replace(game.program, functions=others), False
    return twin


def _play_for_skill(plan: Plan, game: Game, number: int, played: Played) -> Iterator[None]:
    """One deal twice: a side is played by search, then at random. The others play at random."""
    results = []
    for bot in (bots.named(SKILL_BOT), bots.random_bot):
        playout = Playout(plan, game, plan.deal("skill", number))
        side = playout.sides[number % len(playout.sides)]
        seated = [bot if seat in side else bots.random_bot for seat in range(plan.seats)]
        yield from playout.play(seated, SKILL_MOVES)
        match, stop = playout.match, playout.stop
        if stop is not None and stop.kind != "unfinished":
            played.failures.append(Failure.of(stop, "skill", number, 0, playout.record()))
        if match is None or stop is not None:
            return
        credits = playout.credits(match.winners if match.over else playout.ahead(match))
        wins, score = (fmean(each[seat] for seat in side) for each in (credits, match.scores))
        results.append((wins, score, not match.over))
    (wins, score, cut), (random_wins, random_score, random_cut) = results
    figures = {
        Key("wins", bot="search"): wins,
        Key("wins", bot="random"): random_wins,
        Key("score", bot="search"): score,
        Key("score", bot="random"): random_score,
        Key("wins"): wins - random_wins,
        Key("score"): score - random_score,
        Key("cut"): cut or random_cut,
    }
    played.tally.skill.add({key: (value, 1) for key, value in figures.items()})
