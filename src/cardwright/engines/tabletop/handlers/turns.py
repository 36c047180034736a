"""Whose turn it is, and which phase. Neither triggers anything but the removal of arrows."""

from cardwright.engines.tabletop.commands import (
    NextTurnCommand,
    ReverseTurnCommand,
    SetActivePhaseCommand,
)
from cardwright.engines.tabletop.events import NOBODY, ReverseTurn, SetActivePhase, SetActivePlayer
from cardwright.engines.tabletop.handlers.arrows import erase, every_arrow
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.replies import CONTEXT, Declined
from cardwright.engines.tabletop.state import State


def next_turn(game: State, actor: Member, _: NextTurnCommand) -> None:
    game.require_started()
    if not actor.judge:
        game.playing(actor)
    pass_turn(game)


def set_active_phase(game: State, actor: Member, command: SetActivePhaseCommand) -> None:
    game.require_started()
    if not actor.judge:
        game.playing(actor)
        if game.active_player != actor.id:
            raise Declined(CONTEXT, "only the player whose turn it is can change the phase")
    phase = game.phase = command.phase
    arrows = every_arrow(game)
    erase(
        game, (each for each in arrows if not each.drawn_in_phase <= phase < each.delete_in_phase)
    )
    game.tell(SetActivePhase(NOBODY, phase))


def reverse_turn(game: State, actor: Member, _: ReverseTurnCommand) -> None:
    if not actor.judge:
        game.playing(actor)
    game.reversed = not game.reversed
    game.tell(ReverseTurn(actor.id, game.reversed))


def pass_turn(game: State) -> None:
    direction = -1 if game.reversed else 1
    order = [side.player for side in game.sides][::direction]
    later = (player for player in order if (player - game.active_player) * direction > 0)
    give_turn(game, next(later, order[0]))


def give_turn(game: State, player: int) -> None:
    erase(game, every_arrow(game))
    game.active_player, game.phase = player, 0
    game.tell(SetActivePlayer(NOBODY, player), SetActivePhase(NOBODY, 0))
