"""Playing a game's moves again under other rules."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.match import CardMatch
from cardwright.errors import Refused, RulesError
from cardwright.lab.protocol import PastMove, Rerun
from cardwright.room.reel import MAX_COMMANDS, MAX_WORK
from cardwright.room.timeline import Step, Timeline
from cardwright.table import Choice, Scalar

_FORKS = 64


@dataclass(frozen=True, slots=True)
class Setup:
    players: int | None
    seed: int
    options: Mapping[str, Scalar]
    deal: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True, slots=True)
class Fresh:
    """A game as near as its rules allow to the one that was wanted."""

    game: CardGame
    setup: Setup
    timeline: Timeline
    rerun: Rerun


def start_over(
    game: CardGame, wanted: Setup, moves: Sequence[PastMove], people: Sequence[int]
) -> Fresh:
    """Raises `RulesError` if the rules fault as the game starts."""
    game, setup, changes = _fit(game, wanted)
    try:
        match = game.start(setup.players, setup.seed, deal=setup.deal)
    except ValueError as error:
        changes.append(f"The stacked deal was dropped: {error}.")
        setup = replace(setup, deal={})
        match = game.start(setup.players, setup.seed)
    timeline = Timeline(match, _FORKS)
    if match.players != (wanted.players or match.players):
        kept, reason = 0, None
    else:
        kept, reason = _play_again(timeline, moves, people)
    words = " ".join([*changes, *filter(None, [reason])])
    return Fresh(game, setup, timeline, Rerun(kept, len(moves), words or None))


def _fit(game: CardGame, wanted: Setup) -> tuple[CardGame, Setup, list[str]]:
    changes = []
    try:
        game = game.with_options(**wanted.options) if wanted.options else game
    except ValueError as error:
        changes.append(f"The options went back to the rules' own: {error}.")
    players = wanted.players
    if players not in game.about.players:
        if players is not None:
            count = game.about.default_players
            changes.append(f"The rules are not for {players} players, so this game has {count}.")
        players = game.about.default_players
    # An option left at its default must follow its constant when that is edited.
    return game, replace(wanted, players=players, options=dict(game.changes)), changes


def _play_again(
    timeline: Timeline, moves: Sequence[PastMove], people: Sequence[int]
) -> tuple[int, str | None]:
    """How many of the moves were got through, and why no more."""
    for done, move in enumerate(moves):
        if done == MAX_COMMANDS or timeline.work > MAX_WORK:
            return done, f"The game is too long to play again past move {done:,}."
        what = f"{done + 1} (seat {move.seat}: {move.words or move.action[:80]})"
        try:
            refusal = _attempt(timeline, move, undoable=move.seat in people)
        except RulesError as error:
            fault = error.diagnostics[0]
            return done + 1, f"Move {what} stops the game at line {fault.line}: {fault.message}."
        if refusal is not None:
            return done, f"Move {what} is no longer legal. {refusal}"
    return len(moves), None


def _attempt(timeline: Timeline, move: PastMove, undoable: bool) -> str | None:
    """Why the move is not legal, if it is not. A try that was rejected never becomes a move."""
    position, refusal = timeline.position, None
    try:
        timeline.play(move.seat, Choice(move.action, move.cards, move.value), undoable=undoable)
    except Refused as refused:
        refusal = refused.reason
    if timeline.position > position and timeline.steps[-1].rejected != move.rejected:
        timeline.wind(position)
        timeline.cut()
    return None if move.rejected else refusal


def past_move(match: CardMatch, step: Step) -> PastMove:
    choice, face = step.choice, match.referee.board.furniture.face
    words = [choice.action, *(str(face(card)) for card in choice.cards)]
    if choice.value is not None:
        words.append(str(choice.value).lower() if type(choice.value) is bool else str(choice.value))
    caption = " ".join(words)[:80]
    return PastMove(step.seat, choice.action, choice.cards, choice.value, step.rejected, caption)
