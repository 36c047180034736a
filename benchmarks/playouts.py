"""Random deals a second, against OpenSpiel's C++ games and RLCard's Bridge, and a fork's time.

Run it from the checkout: `python -m benchmarks.playouts [GAME...]`. The engines take short turns,
and are timed by CPU time, so the ratios hold on a machine whose speed varies. Each plays one deal
from the shuffle to the score, with every decision drawn uniformly from the legal ones in Python.
"""

import argparse
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from statistics import median

import pyspiel
import rlcard

import cardwright

TURN_SECONDS = 0.05
FORKS = 500

# Our options and OpenSpiel's parameters for one deal under the same rules. Left to itself,
# OpenSpiel's Bridge plays no cards: it asks a double-dummy solver for the result.
GAMES = {
    "hearts": ({}, {}),
    "spades": ({}, {}),
    "euchre": ({"stickTheDealer": True}, {"stick_the_dealer": True}),
    "bridge": ({"passOutCounts": True}, {"use_double_dummy_result": False}),
}


def our_deal(game: cardwright.Game, rng: Random) -> int:
    """Like the other deals, it returns how many decisions it took."""
    match, decisions = game.start(seed=rng.getrandbits(32), quiet=True), 0
    while not match.over:
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.choices(seat)))
        decisions += 1
    return decisions


def openspiel_deal(game: pyspiel.Game, rng: Random) -> int:
    """Chance's outcomes are equally likely, so they are drawn as the players' moves are."""
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(rng.choice(state.legal_actions()))
    return state.move_number()


def rlcard_deal(environment: rlcard.envs.Env, rng: Random) -> int:
    """The environment builds the player's observation at each step, which the others do not."""
    (state, _), decisions = environment.reset(), 0
    while not environment.is_over():
        state, _ = environment.step(rng.choice(list(state["legal_actions"])))
        decisions += 1
    environment.get_payoffs()
    return decisions


def bare_rlcard_deal(environment: rlcard.envs.Env, rng: Random) -> int:
    """The game inside that environment, with no observations."""
    game, decisions = environment.game, 0
    game.init_game()
    while not game.is_over():
        game.step(rng.choice(game.judger.get_legal_actions()))
        decisions += 1
    environment.get_payoffs()
    return decisions


@dataclass
class Runner:
    name: str
    deal: Callable[[Random], int]
    rng: Random = field(default_factory=lambda: Random(0))
    rates: list[float] = field(default_factory=list)
    """Deals a second in each turn."""
    steps: list[int] = field(default_factory=list)

    def take_turn(self) -> None:
        start, before = time.process_time(), len(self.steps)
        while (spent := time.process_time() - start) < TURN_SECONDS:
            self.steps.append(self.deal(self.rng))
        self.rates.append((len(self.steps) - before) / spent)


def runners(name: str, ours: cardwright.Game) -> list[Runner]:
    found = [
        Runner("Cardwright", partial(our_deal, ours)),
        Runner("OpenSpiel", partial(openspiel_deal, pyspiel.load_game(name, GAMES[name][1]))),
    ]
    if name == "bridge":
        environment = rlcard.make("bridge", {"seed": 0})
        found.append(Runner("RLCard", partial(rlcard_deal, environment)))
        found.append(Runner("RLCard, bare game", partial(bare_rlcard_deal, environment)))
    return found


def fork_seconds(game: cardwright.Game, seed: int) -> float:
    """Twenty decisions into a deal."""
    rng, match = Random(seed), game.start(seed=seed, quiet=True)
    for _ in range(20):
        if not match.over:
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
    start = time.process_time()
    for _ in range(FORKS):
        match.fork()
    return (time.process_time() - start) / FORKS


def report(name: str, rounds: int) -> None:
    game = cardwright.load(name, deals=1, **GAMES[name][0])
    ours, *_ = everyone = runners(name, game)
    for runner in everyone:
        runner.deal(Random(0))
    for _ in range(rounds):
        for runner in everyone:
            runner.take_turn()
    fork = median(fork_seconds(game, seed) for seed in range(rounds))
    print(f"{name}: a fork takes {fork * 1e6:.1f} µs")
    for runner in everyone:
        steps = sum(runner.steps) / len(runner.steps)
        line = (
            f"  {runner.name:18}{median(runner.rates):8,.0f} deals a second of {steps:3.0f} steps"
        )
        if runner is not ours:
            ratios = sorted(a / b for a, b in zip(ours.rates, runner.rates, strict=True))
            low, high = ratios[rounds // 4], ratios[-1 - rounds // 4]
            line += f"; we run at {median(ratios):.3f} times that ({low:.3f} to {high:.3f})"
        print(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=", ".join(GAMES))
    parser.add_argument("--rounds", type=int, default=40, help="turns for each engine")
    arguments = parser.parse_args()
    if not set(arguments.games) <= set(GAMES) or arguments.rounds < 1:
        parser.error(f"the games are {', '.join(GAMES)}, and there is at least one round")
    for name in arguments.games or GAMES:
        report(name, arguments.rounds)


if __name__ == "__main__":
    main()
