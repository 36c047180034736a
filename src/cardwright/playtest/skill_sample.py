"""Skill against luck: extra deals in which one side searches, and the others play at random.

A search can cost a thousand times what a game does, so its effort bounds the sample.
"""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from cardwright.bots import Observation, random_bot, search_bot
from cardwright.playtest.failures import Failure
from cardwright.playtest.measures import Key
from cardwright.playtest.plan import Plan
from cardwright.playtest.playout import Playout
from cardwright.playtest.tally import Tally
from cardwright.table import Game, Move

ITERATIONS = 32
SKILL_BOT = f"search:{ITERATIONS}"
SKILL_MOVES = 40
"""A deal ends at its first change of score after this many moves."""
PILOT_DEALS = 2
"""What these cost decides how many more are played, unless the plan says."""

_MOST_DEALS = 100
_EFFORT_A_DEAL = 60_000
_LEAST_EFFORT = 400_000
_EFFORT_A_GAME = 400


def usual_deals(plan: Plan, pilot_effort: int = 0) -> int:
    budget = max(_LEAST_EFFORT, _EFFORT_A_GAME * plan.games)
    affordable = budget * PILOT_DEALS // max(pilot_effort, 1)
    return max(PILOT_DEALS, min(plan.games // 5, affordable, _MOST_DEALS))


class _MeteredSearch:
    """Effort is in imagined moves, at each of which search looks at its clock.

    Seconds would differ from run to run, so this clock counts and stands still.
    """

    def __init__(self) -> None:
        self.effort = 0
        self._search = search_bot(ITERATIONS, 1, self._clock)

    def _clock(self) -> float:
        self.effort += 1
        return 0

    def __call__(self, observation: Observation, rng: Random) -> Move:
        return (self._search if self.effort < _EFFORT_A_DEAL else random_bot)(observation, rng)


def play_for_skill(
    plan: Plan, game: Game, number: int, tally: Tally, failures: list[Failure]
) -> Iterator[None]:
    """One deal twice: with search on one side, and with a random player there."""
    # Without `suggest`, search is several times faster, and shows what the rules alone reward.
    game, search, results = game.unadvised(), _MeteredSearch(), []
    for bot in (search, random_bot):
        playout = Playout(plan, game, plan.deal("skill", number))
        side = playout.sides[number % len(playout.sides)]
        seated = [bot if seat in side else random_bot for seat in range(plan.seats)]
        yield from playout.play(seated, SKILL_MOVES)
        match, stop = playout.match, playout.stop
        if stop is not None and stop.kind != "unfinished":
            failures.append(Failure.of(stop, "skill", number, 0, playout.record()))
        if match is None or stop is not None:
            break
        credits = playout.credits(match.winners if match.over else playout.ahead(match))
        wins, score = (fmean(each[seat] for seat in side) for each in (credits, match.scores))
        results.append((wins, score, not match.over))
    tally.skill_effort += search.effort
    tally.skill_deals += 1
    if len(results) == 2:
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
        tally.skill.add({key: (value, 1) for key, value in figures.items()})
