"""What a searching bot must know of a GES match, beyond the `Match` contract."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.engines.cards.about import read_about
from cardwright.engines.cards.match import CardMatch


@dataclass(frozen=True, slots=True)
class Stakes:
    """What the players are playing for. All of it is public."""

    low_wins: bool
    binding: tuple[str, ...]
    rivals: tuple[tuple[int, ...], ...]
    """For each seat, those that are not on its team."""


def stakes_of(match: CardMatch) -> Stakes:
    referee = match.referee
    about = read_about(referee.machine.program, referee.decks, "")
    seats, sides = referee.seats, {seat: side for side in match.sides for seat in side}
    rivals = tuple(tuple(other for other in seats if other not in sides[seat]) for seat in seats)
    return Stakes(about.low_wins, about.binding, rivals)


def luck_of(match: CardMatch) -> object:
    """It changes whenever the rules shuffle or draw lots."""
    return match.referee.machine.stream.state


def standings_of(match: CardMatch) -> Sequence[float] | None:
    """By the game's `standing`, or else its scores. None if it has only winners."""
    return match.standings() or match.referee.scores or None
