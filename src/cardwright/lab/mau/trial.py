"""Try this rule: bots play seeded rounds with it, and the same of the standard game."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from statistics import fmean

from cardwright.engines.mau.game import MauGame
from cardwright.engines.mau.match import MauMatch
from cardwright.engines.mau.referee import RoundResult
from cardwright.engines.mau.scripting import Failure
from cardwright.engines.mau.sight import NONE
from cardwright.lab.mau import verdicts
from cardwright.lab.mau.protocol import TrialError, TrialFigures, TrialReport
from cardwright.table import Choice

ROUNDS = 200
MOST_ERRORS = 5
"""Of different ones, since a message may quote a value. The rest are counted together."""

# More than one, or a rule about the last winner would never meet one.
_ROUNDS_A_MATCH = 10
_NO_NEW_RULE = Choice("adopt", (), NONE)


@dataclass(frozen=True, slots=True)
class _Round:
    """One in which the rule failed is played no further, and has a `failure` as its outcome."""

    outcome: RoundResult | Failure
    runs: int
    changes: int


def play_rounds(
    game: MauGame,
    players: int,
    out_of_time: Callable[[], bool] = lambda: False,
    rounds: int = ROUNDS,
) -> TrialFigures:
    """The game has one rule, or none. `out_of_time` is asked between moves.

    Raises `ValueError` for a number of players that Mau does not take.
    """
    return _figures(list(islice(_rounds(game, players, out_of_time), rounds)), players)


def compare(tried: TrialFigures, standard: TrialFigures) -> TrialReport:
    planned, players = standard.rounds, len(standard.wins)
    summary = verdicts.summary(tried, planned, players)
    return TrialReport(planned, players, tried, standard, summary, verdicts.points(tried, standard))


def _rounds(game: MauGame, players: int, out_of_time: Callable[[], bool]) -> Iterator[_Round]:
    game = game.with_options(rounds=_ROUNDS_A_MATCH)
    for seed in count():
        if out_of_time():
            return
        yield from _rounds_of(game.start(players, seed, quiet=True), out_of_time)


def _rounds_of(match: MauMatch, out_of_time: Callable[[], bool]) -> Iterator[_Round]:
    """Until the match is over or its rule is suspended, as it would then stay."""
    runs = changes = 0
    for played in range(_ROUNDS_A_MATCH):
        while len(match.history) <= played and not _suspension(match):
            if out_of_time():
                return
            _move(match)
        ran = sum(tally.runs for tally in match.tallies) - runs
        changed = sum(tally.changed for tally in match.tallies) - changes
        runs, changes, failure = runs + ran, changes + changed, _suspension(match)
        yield _Round(failure or match.history[played], ran, changed)
        if failure:
            return


def _suspension(match: MauMatch) -> Failure | None:
    return next((tally.suspension for tally in match.tallies), None)


def _move(match: MauMatch) -> None:
    # The last, so that a chance to play out of turn is taken before it goes by.
    seat = match.to_act[-1]
    choice = match.suggest(seat) or match.choices(seat)[0]
    match.play(seat, _NO_NEW_RULE if choice.action == _NO_NEW_RULE.action else choice)


def _figures(rounds: list[_Round], players: int) -> TrialFigures:
    results = [each.outcome for each in rounds if isinstance(each.outcome, RoundResult)]
    winners = Counter(result.winner for result in results)
    turns = [result.turns for result in results if result.winner is not None]
    return TrialFigures(
        rounds=len(rounds),
        wins=tuple(winners[seat] for seat in range(players)),
        voids=dict(Counter(result.void for result in results if result.void).most_common()),
        runs=sum(each.runs for each in rounds),
        changes=sum(each.changes for each in rounds),
        rounds_changed=sum(each.changes > 0 for each in rounds),
        turns=fmean(turns) if turns else None,
        errors=_errors([each.outcome for each in rounds if isinstance(each.outcome, Failure)]),
    )


def _errors(failures: list[Failure]) -> tuple[TrialError, ...]:
    common = Counter(failures).most_common(MOST_ERRORS)
    errors = [TrialError(failure.line, failure.message, rounds) for failure, rounds in common]
    if others := len(failures) - sum(error.rounds for error in errors):
        errors.append(TrialError(None, "other errors", others))
    return tuple(errors)
