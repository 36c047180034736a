"""The bot that tries its moves on imagined deals: information-set Monte Carlo search."""

from dataclasses import dataclass
from random import Random

from cardwright.bots.budget import Budget, Clock, Spending
from cardwright.bots.entrants import entrants
from cardwright.bots.observation import Bot, Observation
from cardwright.bots.playout import Playouts, World
from cardwright.bots.quick_bot import advice_on
from cardwright.bots.race import Race
from cardwright.bots.random_bot import random_bot
from cardwright.engines.cards.match import CardMatch
from cardwright.engines.cards.stakes import stakes_of
from cardwright.table import Move

DEFAULT_ITERATIONS = 200
_USUAL_FIELD = 16
_PLAYOUTS_AN_ENTRANT = 12
_PLAYOUTS_TO_TELL_PACE = 2
_PLAYOUTS_TO_DOUBT_ADVICE = 16
"""With time for fewer, a better move could not be told from a lucky one."""


def search_bot(
    iterations: int | None = None, seconds: float | None = None, clock: Clock | None = None
) -> Bot:
    """A bot that spends at most this many playouts, or seconds by the `clock`, on a move.

    Without `seconds`, its moves follow from its random stream alone. It can be pickled if its clock
    can. Raises `ValueError` for a budget that makes no sense.
    """
    if iterations is None and seconds is None:
        iterations = DEFAULT_ITERATIONS
    return Searcher(Budget(iterations, seconds, clock))


@dataclass(frozen=True, slots=True)
class Searcher:
    budget: Budget

    def __call__(self, observation: Observation, rng: Random) -> Move:
        """Raises `RulesError` as the quick bot does, but for no fault in a playout."""
        spending, imagined = Spending(self.budget), observation.imagine(rng)
        advised = advice_on(imagined, observation.seat)
        if advised in observation.refused:
            advised = None
        # Only a game in GES is `searchable`.
        if not isinstance(imagined, CardMatch) or len(observation.moves) == 1:
            return advised or random_bot(observation, rng)
        stakes = stakes_of(imagined)
        if advised and advised.action in stakes.binding:
            return advised
        field = entrants(observation, advised, stakes.binding if advised else (), self._places, rng)
        playouts = Playouts(imagined, observation.seat, stakes, spending)
        race = Race(field, advised, playouts.appraiser.worth)
        while len(race.field) > 1 and spending.affords(len(race.field)):
            imagined = observation.guess(rng)
            assert isinstance(imagined, CardMatch)
            world = World(imagined, rng)
            outcomes = []
            for move in race.field:
                outcomes.append(playouts.after(move, world))
                futile = advised and not spending.has_time_for(_PLAYOUTS_TO_DOUBT_ADVICE)
                if spending.late or (futile and spending.playouts >= _PLAYOUTS_TO_TELL_PACE):
                    return race.winner()
            race.record(outcomes)
            race.narrow(spending.share)
        return race.winner()

    @property
    def _places(self) -> int:
        """As many moves as the budget can tell apart."""
        iterations = self.budget.iterations
        if iterations is None:
            return _USUAL_FIELD
        most = iterations // _PLAYOUTS_AN_ENTRANT if self.budget.seconds is None else 0
        return max(min(_USUAL_FIELD, iterations // 3), most, 2)
