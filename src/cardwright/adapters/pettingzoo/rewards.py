"""What a position is worth to each seat. A step's reward is the change in that."""

from statistics import fmean
from typing import Literal, TypeAlias

from cardwright.table import View

Reward: TypeAlias = Literal["margin", "score", "win"]


def standings(view: View, reward: Reward, low_wins: bool) -> list[float]:
    """From what every seat's view has alike. A game that keeps no score is played to win."""
    seats = range(len(view.seats))
    if reward == "win" or all(seat.score is None for seat in view.seats):
        if not view.winners:
            return [0.0 for _ in seats]
        return [1.0 if seat in view.winners else -1.0 for seat in seats]
    scores = [(seat.score or 0) * (-1.0 if low_wins else 1.0) for seat in view.seats]
    if reward == "score":
        return scores
    return [scores[seat] - fmean([scores[r] for r in _rivals(view, seat)] or [0]) for seat in seats]


def _rivals(view: View, seat: int) -> list[int]:
    team = view.seats[seat].team
    return [
        number
        for number, other in enumerate(view.seats)
        if number != seat and (team is None or other.team != team)
    ]
