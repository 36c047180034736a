"""How well the search bot plays: `python -m benchmarks.strength.search TRIAL[:DEALS]...`.

Each deal is played twice, once with the searcher and once with its opponents' kind of bot in its
seats. The searcher's seat rotates, and in a partnership game both partners search. Trials take
turns, and a line is printed for each deal. Ctrl-C gives the figures so far.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from statistics import fmean, stdev

import cardwright
from benchmarks.strength._lookalikes import Departure, Step, advantage
from cardwright.bots import Bot, Observation, bot_at, named, quick_bot, random_bot
from cardwright.table import Game, Match, Move

WITH_LOOKALIKES = ("hearts", "spades", "euchre", "skat")
TRIALS = (
    "hearts-unadvised", *WITH_LOOKALIKES, "bridge", "oh-hell", "gin-rummy", "scopa", "president"
)  # fmt: skip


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


def one_deal(trial: str) -> Game:
    if trial == "hearts-unadvised":
        source = one_deal("hearts").source.replace("function suggest(", "function unused(")
        game = cardwright.load_source(source, deals=1)
        assert not game.advises
        return game
    return cardwright.load(trial) if trial == "skat" else cardwright.load(trial, deals=1)


def played(
    game: Game, seed: int, seats: Sequence[int], bot: Bot, others: Bot
) -> tuple[Match, list[Departure]]:
    """The deal with the `bot` in these seats, and where it did what the `others` would not have."""
    match, steps, departures = game.start(seed=seed), [], []
    while not match.over:
        seat, stream = match.to_act[0], f"{seed}/{len(steps)}"
        observation = Observation(match, seat)
        move = usual = others(observation, Random(stream))
        if seat in seats:
            move = bot(observation, Random(stream))
            if match.resolve(seat, move) != match.resolve(seat, usual):
                departures.append(Departure(tuple(steps), seat, move, usual))
        heard = {each: match.witnessed(each) for each in seats}
        match.play(seat, match.resolve(seat, move))
        steps.append(Step(seat, move, {s: list(match.events(s, n)) for s, n in heard.items()}))
    return match, departures


def unadvised(game: Game, seed: int, bot: Bot) -> dict[str, float]:
    seat = seed % 4
    searched, usual = (played(game, seed, [seat], b, random_bot)[0] for b in (bot, random_bot))
    return {"points taken": searched.scores[seat], "a random player's": usual.scores[seat]}


def against_quick(game: Game, seed: int, bot: Bot, tries: int) -> dict[str, float]:
    table = game.start(seed=seed).view(None).seats
    first = seed % len(table)
    team = table[first].team
    seats = [first] if team is None else [n for n, each in enumerate(table) if each.team == team]

    def lead(match: Match) -> float:
        rivals = fmean(score for seat, score in enumerate(match.scores) if seat not in seats)
        return (match.scores[first] - rivals) * (-1 if game.about.low_wins else 1)

    searched, departures = played(game, seed, seats, bot, quick_bot)
    usual = played(game, seed, [], quick_bot, quick_bot)[0] if departures else searched
    plain = {"gain on the deal itself": lead(searched) - lead(usual), "departures": len(departures)}
    if game.name not in WITH_LOOKALIKES:
        return plain
    gain = sum(advantage(game, seed, seats, each, lead, tries) for each in departures)
    return {"gain": gain, **plain}


def trial_and_size(text: str) -> tuple[str, int]:
    trial, _, deals = text.partition(":")
    if trial not in TRIALS or not (deals or "0").isdecimal():
        raise argparse.ArgumentTypeError(f"write one of {', '.join(TRIALS)}, or as in hearts:200")
    return trial, int(deals or 100)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", type=trial_and_size, metavar="TRIAL[:DEALS]")
    parser.add_argument("--first-seed", type=int, default=500_000)
    parser.add_argument("--bot", default="hard", help="hard, or a name such as search:200")
    parser.add_argument("--lookalikes", type=int, default=50, help="tries for each departure")
    arguments = parser.parse_args()
    sizes, clock = dict(arguments.trials), time.process_time
    games = {trial: one_deal(trial) for trial in sizes}
    bots = {
        trial: Timed(
            bot_at("hard", game, clock) if arguments.bot == "hard" else named(arguments.bot, clock)
        )
        for trial, game in games.items()
    }
    samples = {trial: defaultdict[str, list[float]](list) for trial in sizes}
    turns = sorted((n / size, trial, n) for trial, size in sizes.items() for n in range(size))
    with suppress(KeyboardInterrupt):
        for _, trial, n in turns:
            game, seed, bot = games[trial], arguments.first_seed + n, bots[trial]
            if game.advises:
                figures = against_quick(game, seed, bot, arguments.lookalikes)
            else:
                figures = unadvised(game, seed, bot)
            for figure, value in figures.items():
                samples[trial][figure].append(value)
            print(trial, seed, *(f"{value:.3f}" for value in figures.values()), flush=True)
    for trial, bot in bots.items():
        for figure, values in samples[trial].items():
            margin = 1.96 * stdev(values) / len(values) ** 0.5 if len(values) > 1 else float("inf")
            print(f"{trial}: {figure}: {fmean(values):.3f} ± {margin:.3f} (n = {len(values):,})")
        if bot.seconds:
            mean, most = fmean(bot.seconds), max(bot.seconds)
            print(f"{trial}: seconds a move: {mean:.2f}, at most {most:.2f}")


if __name__ == "__main__":
    main()
