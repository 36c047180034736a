"""What a playout was worth to each seat."""

from math import inf
from typing import NamedTuple

from cardwright.engines.cards.match import CardMatch
from cardwright.engines.cards.stakes import Stakes, standings_of

# What a win counts for, as a share of the range of the margins that a search has met.
_WIN_BY_SCORE = 0.1
_WIN_IN_SPITE_OF_SCORE = 3.0


class Outcome(NamedTuple):
    """For one seat: the lead over its rivals that it gained, and 1 for a win or -1 for a loss."""

    margin: float
    win: float


class Appraiser:
    """Puts margins and wins on one scale, which it learns, since a game's points have no unit."""

    def __init__(self, stakes: Stakes, first: CardMatch) -> None:
        self._rivals, self._before = stakes.rivals, standings_of(first) or first.scores
        self._sign = -1 if stakes.low_wins else 1
        self._least, self._most = inf, -inf
        self._win = _WIN_BY_SCORE

    def outcomes(self, match: CardMatch) -> list[Outcome]:
        """By seat."""
        scores, winners = standings_of(match) or self._before, match.winners
        gains = [self._sign * (now - then) for now, then in zip(scores, self._before, strict=True)]
        outcomes = []
        for seat, rivals in enumerate(self._rivals):
            margin = gains[seat] - sum(gains[rival] for rival in rivals) / (len(rivals) or 1)
            self._least, self._most = min(self._least, margin), max(self._most, margin)
            lost = bool(winners) or (match.over and not rivals)
            outcomes.append(Outcome(margin, 1 if seat in winners else -lost))
        totals = [self._sign * score for score in match.scores]
        if any(totals[seat] < max(totals) for seat in winners):
            self._win = _WIN_IN_SPITE_OF_SCORE
        return outcomes

    def worth(self, margin: float, win: float) -> float:
        """The best and the worst that have been met are at most about 1 apart."""
        spread = self._most - self._least
        if spread <= 0:
            return win / 2
        return (margin / spread + self._win * win / 2) / (1 + self._win)
