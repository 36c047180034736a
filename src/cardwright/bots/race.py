"""Decides among the moves of one turn, from how each did on the same imagined deals."""

from collections.abc import Callable, Sequence
from math import ceil, copysign, inf, log2, sqrt

from cardwright.bots.outcome import Outcome
from cardwright.table import Move

# In standard errors of the difference between two moves on the same deals.
_TO_LEAVE_ADVICE = 0.8
_TO_LEAVE_IT_AT_ONCE = 4.5
"""The advice is likelier right than not, which counts for more while the deals are few."""
_MORE_FOR_EACH_HALVING = 0.25
"""The best of a large field is likelier to have been lucky."""
_HOPELESS = -1.5
_HOPELESS_AT_ONCE = -3.5
_CERTAIN = 3.5

_DEALS_TO_JUDGE = 6
_DEALS_TO_CALL_A_TIE = 12
_DEALS_TO_BE_SURE_OF_A_TIE = 30
_SHARE_FOR_A_TIE = 0.15
"""Of the budget. Where playouts are cheap, a difference that seldom shows is worth waiting for."""
_UNSEEN_MISHAP = 0.1
"""A move that gains a little on most deals may lose much on a few, which a small sample can miss.

So it is judged as if there had been one more deal, on which it lost this share of the whole range.
"""
_NEGLIGIBLE = 1e-9


class Race:
    """The field is halved at even stages of the budget. The advised move stays to the end."""

    def __init__(
        self, field: Sequence[Move], advised: Move | None, worth: Callable[[float, float], float]
    ) -> None:
        self.field = list(field)
        self._advised, self._worth = advised, worth
        self._entrants = len(field)
        self._stages = ceil(log2(len(field)))
        self._results: dict[Move, list[Outcome]] = {move: [] for move in field}
        self._spoilt = dict.fromkeys(field, 0)
        self._deals = 0

    def record(self, outcomes: Sequence[Outcome | None]) -> None:
        """One deal's, in the order of `field`. A spoilt playout counts as the worst of them."""
        finished = (each for each in outcomes if each is not None)
        worst = min(finished, key=lambda each: self._worth(*each), default=Outcome(0, 0))
        for move, outcome in zip(self.field, outcomes, strict=True):
            self._results[move].append(outcome or worst)
            self._spoilt[move] += outcome is None
        self._deals += 1

    def narrow(self, spent: float) -> None:
        """Drop the moves that merit no more playouts, when this share of the budget is spent."""
        ranked = self._ranked()
        size = max(2, ceil(self._entrants / 2 ** int(spent * self._stages)))
        favourite = self._advised or ranked[0]
        others = [move for move in ranked if move != favourite]
        # Without advice the playouts are still learning, so that early results prove little.
        if self._advised is not None:
            others = [move for move in others if self._has_a_chance(move, favourite, spent)]
            others = self._unalike(others, favourite)
        del others[size - 1 :]
        last = len(others) == 1 and self._deals >= _DEALS_TO_CALL_A_TIE
        if last and self._lead(others[0], favourite) > _CERTAIN:
            favourite = self._advised = others.pop()
        self.field = [favourite, *others]

    def winner(self) -> Move:
        ranked, advised = self._ranked(), self._advised
        if advised is None:
            return ranked[0]
        doubt = _TO_LEAVE_IT_AT_ONCE * (1 + _MORE_FOR_EACH_HALVING * (self._stages - 1))
        bar = max(_TO_LEAVE_ADVICE, doubt / sqrt(self._deals or 1))
        proven = (move for move in ranked if self._lead(move, advised) > bar)
        return next(proven, advised)

    def _ranked(self) -> list[Move]:
        def merit(move: Move) -> tuple[float, int]:
            results = self._results[move]
            margins, wins = sum(each.margin for each in results), sum(each.win for each in results)
            return -round(self._worth(margins, wins), 9), self._spoilt[move]

        return sorted(self.field, key=merit)

    def _has_a_chance(self, move: Move, favourite: Move, spent: float) -> bool:
        if self._results[move] == self._results[favourite]:
            patient = spent < _SHARE_FOR_A_TIE
            return self._deals < (_DEALS_TO_BE_SURE_OF_A_TIE if patient else _DEALS_TO_CALL_A_TIE)
        least = _HOPELESS if self._deals >= _DEALS_TO_JUDGE else _HOPELESS_AT_ONCE
        return self._lead(move, favourite) > least

    def _unalike(self, moves: list[Move], favourite: Move) -> list[Move]:
        """One of each set that has fared the same on every deal, and not as the favourite has."""
        if self._deals < _DEALS_TO_JUDGE:
            return moves
        kept: list[Move] = []
        for move in moves:
            results = self._results[move]
            if results == self._results[favourite] or all(
                results != self._results[m] for m in kept
            ):
                kept.append(move)
        return kept

    def _lead(self, move: Move, other: Move) -> float:
        """By how many standard errors it has done better."""
        pairs = zip(self._results[move], self._results[other], strict=True)
        gains = [self._worth(a.margin - b.margin, a.win - b.win) for a, b in pairs]
        if len(gains) < 3 or abs(mean := sum(gains) / len(gains)) < _NEGLIGIBLE:
            return 0
        if mean > 0 and self._advised is not None:
            gains.append(-_UNSEEN_MISHAP)
            mean = max(0, sum(gains) / len(gains))
        variance = sum((gain - mean) ** 2 for gain in gains) / (len(gains) - 1)
        return mean / sqrt(variance / len(gains)) if variance else copysign(inf, mean)
