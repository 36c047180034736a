"""A game in progress, made again from its entries in a room's log."""

from collections.abc import Callable, Iterable

from cardwright.bots import Bot
from cardwright.errors import RecordError, Refused, RulesError
from cardwright.room.answers import Answers
from cardwright.room.contest import Contest
from cardwright.room.log import Commanded, Entry, GameEntry, Started, Stopped, Undone
from cardwright.room.protocol import Accepted, Refusal, Stop
from cardwright.room.timeline import Timeline
from cardwright.table import Choice, Game


def resume(
    game: Game,
    started: Started,
    later: Iterable[Entry],
    bot: Bot,
    note: Callable[[GameEntry], None],
) -> Contest:
    """Raises `RecordError` if the commands do not lead where they did."""
    standing: list[Commanded] = []
    answers, decisions, stop = Answers(), [started.decision] * started.players, None
    for entry in later:
        if isinstance(entry, Stopped):
            stop = Stop(entry.reason, entry.line, entry.source)
        elif isinstance(entry, Undone):
            del standing[entry.position :]
            decisions, stop = list(entry.decisions), None
            answers.remember(entry.seat, Accepted(entry.id))
        elif isinstance(entry, Commanded):
            standing.append(entry)
            decisions = list(entry.decisions)
            if entry.id is not None and entry.rejection is not None:
                answers.remember(entry.seat, Refusal(entry.id, "rejected", entry.rejection))
            elif entry.id is not None:
                answers.remember(entry.seat, Accepted(entry.id))
    contest = Contest(game, _retrace(game, started, standing), started.seed, bot, note=note)
    contest.answers, contest.decisions, contest.stop = answers, decisions, stop or contest.stop
    return contest


def _retrace(game: Game, started: Started, commands: list[Commanded]) -> Timeline:
    try:
        timeline = Timeline(game.restart(started.players, started.seed, started.outside))
    except (RulesError, ValueError) as error:
        raise RecordError(f"its game no longer starts: {error}") from error
    for number, command in enumerate(commands, 1):
        choice, rejected = Choice(command.action, command.cards, command.value), False
        try:
            timeline.repeat(command.seat, choice, command.outside, undoable=command.undoable)
        except Refused:
            rejected = True
        except RulesError:
            pass
        as_before = timeline.position == number and rejected == (command.rejection is not None)
        if not as_before or (command.digest and command.digest != timeline.match.digest()):
            raise RecordError(f"its game no longer replays: it diverges by move {number}")
    return timeline
