"""A trial's figures, in plain words."""

from cardwright.lab.mau.protocol import Tone, TrialFigures, TrialPoint
from cardwright.table.wording import counted

_ALIKE = 0.15
"""Two sets of 200 rounds can differ in length by a tenth through chance alone."""
_MUCH = 3
_FEW_ROUNDS = 30
_MOSTLY_WON = 0.95
_UNFAIR_LEAD = 0.25
"""Of all wins, beyond one seat's even share."""


def summary(tried: TrialFigures, planned: int, players: int) -> str:
    if tried.rounds == planned:
        return f"{players} bots played {planned} rounds with the rule, and {planned} without it."
    played = f"{tried.rounds} of {planned} rounds" if tried.rounds else "no whole round"
    return (
        f"{players} bots played {played} with the rule before the time ran out. "
        "The rule is slow, its rounds are very long, or the server is busy."
    )


def points(tried: TrialFigures, standard: TrialFigures) -> tuple[TrialPoint, ...]:
    if not tried.rounds:
        words = "Look for a long loop, or for something that keeps every hand from emptying."
        return (TrialPoint("Winning", "error", "No round came to an end", words),)
    found = (_errors(tried), _effect(tried), _length(tried, standard), _winning(tried))
    return tuple(filter(None, found))


def _rounds(count: int) -> str:
    return counted(count, "round")


def _share(part: int, whole: int) -> str:
    percent = round(100 * part / whole)
    if percent == 0 < part:
        return "under 1%"
    return "over 99%" if percent == 100 and part < whole else f"{percent}%"


def _errors(tried: TrialFigures) -> TrialPoint:
    if not (failed := sum(error.rounds for error in tried.errors)):
        words = f"It ran {tried.runs:,} times, and never failed."
        return TrialPoint("Errors", "good", "No errors", words)
    headline = f"Failed in {failed} of {_rounds(tried.rounds)}"
    words = "At a table, it would be suspended at its first failure."
    return TrialPoint("Errors", "error", headline, words)


def _effect(tried: TrialFigures) -> TrialPoint | None:
    if tried.changes:
        headline = f"Had an effect in {tried.rounds_changed} of {_rounds(tried.rounds)}"
        words = (
            f"In {_share(tried.changes, tried.runs)} of its runs it changed the moves, the cards, "
            "the turn or the table's text."
        )
        return TrialPoint("Effect", "good", headline, words)
    if not _finished(tried):
        return None
    words = "Its condition may never be met, or it may only allow what is allowed already."
    return TrialPoint("Effect", "warning", "Never changed anything", words)


def _length(tried: TrialFigures, standard: TrialFigures) -> TrialPoint | None:
    if tried.turns is None or standard.turns is None:
        return None
    ratio = tried.turns / standard.turns
    if abs(ratio - 1) < _ALIKE:
        headline = "Rounds are about as long"
    elif ratio >= 2:
        headline = f"Rounds are {ratio:.1f} times as long"
    else:
        headline = f"Rounds are {abs(ratio - 1):.0%} {'longer' if ratio > 1 else 'shorter'}"
    words = (
        f"A win took {tried.turns:.1f} turns on average, "
        f"against {standard.turns:.1f} in the standard game."
    )
    if (won := sum(tried.wins)) < _FEW_ROUNDS:
        words += f" That rests on only {_rounds(won)}."
    tone: Tone = "good" if 1 / _MUCH < ratio < _MUCH else "warning"
    return TrialPoint("Length", tone, headline, words)


def _winning(tried: TrialFigures) -> TrialPoint:
    if not (finished := _finished(tried)):
        words = "The rule failed in every round before anybody had gone out."
        return TrialPoint("Winning", "warning", "No round was played to its end", words)
    won, most = sum(tried.wins), max(tried.wins)
    voids = "".join(f" In {_rounds(count)}, {why}." for why, count in tried.voids.items())
    if not won:
        return TrialPoint("Winning", "error", "No round was won", voids.strip())
    words = f"Of {_rounds(finished)} played to the end, {won} had a winner.{voids}"
    if won >= _FEW_ROUNDS and most / won > 1 / len(tried.wins) + _UNFAIR_LEAD:
        headline = f"Seat {tried.wins.index(most)} takes {_share(most, won)} of the wins"
        return TrialPoint("Winning", "warning", headline, words)
    if won < _MOSTLY_WON * finished:
        headline = f"No winner in {_share(finished - won, finished)} of rounds"
        return TrialPoint("Winning", "warning", headline, words)
    return TrialPoint("Winning", "good", "Rounds can still be won", words)


def _finished(tried: TrialFigures) -> int:
    return sum(tried.wins) + sum(tried.voids.values())
