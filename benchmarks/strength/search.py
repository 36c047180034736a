"""How well the search bot plays: `python -m benchmarks.strength.search TRIAL... --deals 100`.

Each deal is played twice, once with the searcher and once with its opponents' kind of bot in its
seats. The searcher's seat rotates, and in a partnership game both partners search.
"""

import argparse
import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import count
from random import Random
from statistics import fmean, stdev

import cardwright
from cardwright.bots import Bot, Observation, named, quick_bot, random_bot
from cardwright.table import Choice, Game, Match, Move

TRIALS = ("hearts-unadvised", "hearts", "spades", "euchre", "skat")


@dataclass
class Timed:
    """A bot, and the processor time of each decision in which it had a choice."""

    bot: Bot
    seconds: list[float] = field(default_factory=list)

    def __call__(self, observation: Observation, rng: Random) -> Move:
        began = time.process_time()
        move = self.bot(observation, rng)
        if len(observation.moves) > 1:
            self.seconds.append(time.process_time() - began)
        return move


def one_deal(name: str) -> Game:
    return cardwright.load(name) if name == "skat" else cardwright.load(name, deals=1)


def decide(match: Match, bot: Bot, stream: str) -> Choice:
    seat = match.to_act[0]
    return match.resolve(seat, bot(Observation(match, seat), Random(stream)))


def paired(
    game: Game, seed: int, seats: Sequence[int], bot: Bot, others: Bot
) -> tuple[list[float], list[float]]:
    """The scores with the `bot` in these seats, and with `others` in all of them."""
    match, control, moves = game.start(seed=seed), None, 0
    while not match.over:
        seat, stream = match.to_act[0], f"{seed}/{moves}"
        choice = usual = decide(match, others, stream)
        if seat in seats:
            choice = decide(match, bot, stream)
        # Until the bot first differs, the two are one game.
        if control is None and choice != usual:
            control, later = match.fork(), count(moves)
            while not control.over:
                control.play(control.to_act[0], decide(control, others, f"{seed}/{next(later)}"))
        match.play(seat, choice)
        moves += 1
    return match.scores, (control or match).scores


def unadvised(bot: Bot, seeds: range) -> dict[str, list[float]]:
    source = one_deal("hearts").source.replace("function suggest(", "function unused(")
    game = cardwright.load_source(source, deals=1)
    assert not game.advises
    own, control = [], []
    for seed in seeds:
        searched, usual = paired(game, seed, [seed % 4], bot, random_bot)
        own.append(searched[seed % 4])
        control.append(usual[seed % 4])
    return {"points a deal against three random players": own, "a random player's there": control}


def against_quick(name: str, bot: Bot, seeds: range) -> dict[str, list[float]]:
    game, gains = one_deal(name), []
    table = game.start(seed=0).view(None).seats
    for seed in seeds:
        first = seed % len(table)
        team = table[first].team
        seats = [first] if team is None else [n for n, s in enumerate(table) if s.team == team]
        leads = []
        for points in paired(game, seed, seats, bot, quick_bot):
            rivals = fmean(score for seat, score in enumerate(points) if seat not in seats)
            leads.append(rivals - points[first] if game.about.low_wins else points[first] - rivals)
        gains.append(leads[0] - leads[1])
    return {"gain a deal in the lead over the opponents": gains}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", choices=TRIALS)
    parser.add_argument("--deals", type=int, default=100)
    parser.add_argument("--first-seed", type=int, default=100_000)
    parser.add_argument("--bot", default="search:200")
    arguments = parser.parse_args()
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.deals)
    for trial in arguments.trials:
        bot = Timed(named(arguments.bot, time.process_time))
        figures = against_quick(trial, bot, seeds) if "-" not in trial else unadvised(bot, seeds)
        for figure, samples in figures.items():
            margin = 1.96 * stdev(samples) / len(samples) ** 0.5
            print(f"{trial}: {figure}: {fmean(samples):.3f} ± {margin:.3f} (n = {len(samples):,})")
        mean, most = fmean(bot.seconds), max(bot.seconds)
        print(f"{trial}: seconds a move: {mean:.2f}, at most {most:.2f}", flush=True)


if __name__ == "__main__":
    main()
