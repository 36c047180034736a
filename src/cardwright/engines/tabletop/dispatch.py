"""Which handler takes each command, and who may send it at all."""

from collections.abc import Callable, Iterable
from typing import Any

from cardwright.engines.tabletop.commands import Command, JudgeCommand, Unreadable
from cardwright.engines.tabletop.handlers import (
    arrows,
    attachments,
    cards,
    conceding,
    counters,
    library,
    lobby,
    looking,
    membership,
    moving,
    tokens,
    turns,
)
from cardwright.engines.tabletop.limits import MAX_WORK
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.replies import CONTEXT, DENIED, NOT_FOUND, Declined, Reply
from cardwright.engines.tabletop.state import State

_HANDLERS: dict[str, Callable[[State, Member, Any], Reply | None]] = {
    "KICK_FROM_GAME": membership.kick_from_game,
    "LEAVE_GAME": membership.leave_game,
    "GAME_SAY": membership.game_say,
    "DECK_SELECT": lobby.deck_select,
    "SET_SIDEBOARD_LOCK": lobby.set_sideboard_lock,
    "SET_SIDEBOARD_PLAN": lobby.set_sideboard_plan,
    "READY_START": lobby.ready_start,
    "CONCEDE": conceding.concede,
    "UNCONCEDE": conceding.unconcede,
    "NEXT_TURN": turns.next_turn,
    "SET_ACTIVE_PHASE": turns.set_active_phase,
    "REVERSE_TURN": turns.reverse_turn,
    "ROLL_DIE": counters.roll_die,
    "CREATE_COUNTER": counters.create_counter,
    "SET_COUNTER": counters.set_counter,
    "INC_COUNTER": counters.inc_counter,
    "DEL_COUNTER": counters.del_counter,
    "SHUFFLE": library.shuffle,
    "DRAW_CARDS": library.draw_cards,
    "MULLIGAN": library.mulligan,
    "UNDO_DRAW": library.undo_draw,
    "DUMP_ZONE": looking.dump_zone,
    "REVEAL_CARDS": looking.reveal_cards,
    "CHANGE_ZONE_PROPERTIES": looking.change_zone_properties,
    "FLIP_CARD": cards.flip_card,
    "SET_CARD_ATTR": cards.set_card_attr,
    "SET_CARD_COUNTER": cards.set_card_counter,
    "INC_CARD_COUNTER": cards.inc_card_counter,
    "ATTACH_CARD": attachments.attach_card,
    "CREATE_ARROW": arrows.create_arrow,
    "DELETE_ARROW": arrows.delete_arrow,
    "CREATE_TOKEN": tokens.create_token,
    "MOVE_CARD": moving.move_card,
}
_FOR_SPECTATORS = frozenset({"GAME_SAY", "LEAVE_GAME", "KICK_FROM_GAME"})
_FOR_JUDGES = _FOR_SPECTATORS | {"NEXT_TURN", "SET_ACTIVE_PHASE", "JUDGE", "REVERSE_TURN"}


def run(game: State, sender: int, command: Command | Unreadable, judge: int | None = None) -> Reply:
    try:
        actor = _entitled(game, sender, command)
        if isinstance(command, JudgeCommand):
            return _judge(game, actor, command, actor.id if judge is None else judge)
        with game.batch(judge):
            return _HANDLERS[command.type](game, actor, command) or Reply()
    except Declined as refusal:
        return refusal.reply


def run_several(
    game: State,
    commands: Iterable[Command | Unreadable],
    run_one: Callable[[Command | Unreadable], Reply],
) -> list[Reply]:
    """A few bytes can ask for a whole deck, so one message must not do that hundreds of times."""
    limit = game.work + MAX_WORK
    too_much = Reply(CONTEXT, "that is too much at once; send fewer commands together")
    return [run_one(command) if game.work < limit else too_much for command in commands]


def _entitled(game: State, sender: int, command: Command | Unreadable) -> Member:
    if isinstance(command, Unreadable):
        raise Declined(command.code, command.message)
    if game.closed:
        raise Declined(NOT_FOUND, "this table has closed")
    actor = game.member(sender)
    if actor.spectator and command.type not in (_FOR_JUDGES if actor.judge else _FOR_SPECTATORS):
        raise Declined(DENIED, "spectators cannot do that")
    return actor


def _judge(game: State, actor: Member, command: JudgeCommand, answerable: int) -> Reply:
    """`answerable` is the judge who really sent it, who cannot hide behind another."""
    if not actor.judge:
        raise Declined(DENIED, "only a judge can act for another player")
    target = game.members.get(command.target_id)
    if target is None or target.spectator:
        raise Declined(CONTEXT, f"no player has the id {command.target_id}")
    replies = run_several(
        game, command.game_command, lambda inner: run(game, target.id, inner, answerable)
    )
    return Reply(replies=tuple(replies))
