"""Coming to the table, talking at it, and going."""

import hmac

from cardwright.engines.tabletop.commands import (
    GameSayCommand,
    KickFromGameCommand,
    LeaveGameCommand,
)
from cardwright.engines.tabletop.events import (
    NOBODY,
    ConnectionStateChangedContext,
    GameClosed,
    GameHostChanged,
    GameSay,
    Join,
    Kicked,
    Leave,
    PlayerPropertiesChanged,
)
from cardwright.engines.tabletop.facts import Addressed
from cardwright.engines.tabletop.handlers.conceding import clear_away, play_on_without
from cardwright.engines.tabletop.limits import MAX_SPECTATORS, cut
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.records import ChangedProperties, LeaveReason, UserInfo
from cardwright.engines.tabletop.replies import CONTEXT, DENIED, Declined
from cardwright.engines.tabletop.state import State


def check_welcome(
    game: State, user: UserInfo, spectator: bool, judge: bool, buddy: bool, password: str
) -> None:
    """Raises `Declined` for someone whom the table's options keep out."""
    options = game.options
    given = cut(password.encode(errors="replace").decode())
    asked = options.password and (options.spectators_need_password or not spectator)
    if asked and not hmac.compare_digest(given.encode(), options.password.encode()):
        raise Declined(DENIED, "that is not this table's password")
    if options.only_registered and not user.registered:
        raise Declined(DENIED, "this table is only for people with an account")
    if options.only_buddies and not buddy:
        raise Declined(DENIED, "this table is only for its creator's buddies")
    if spectator and not (options.spectators_allowed or judge):
        raise Declined(DENIED, "this table allows no spectators")


def join(game: State, user: UserInfo, spectator: bool, judge: bool) -> None:
    seated = len(game.players)
    if spectator and len(game.members) - seated >= MAX_SPECTATORS:
        raise Declined(CONTEXT, f"a table has room for at most {MAX_SPECTATORS} spectators")
    if not spectator and game.started:
        raise Declined(CONTEXT, "the game has started, so nobody can take a seat")
    if not spectator and seated >= game.options.max_players:
        raise Declined(CONTEXT, "every seat is taken")
    member = Member(game.next_member, user, spectator, judge)
    with game.batch():
        game.tell(Join(member.id, member.properties))
    game.members[member.id] = member
    game.next_member += 1
    if game.host == NOBODY:
        game.host = member.id
    with game.batch(only=member):
        game.tell_layout()


def disconnect(game: State, member: Member) -> None:
    with game.batch():
        if member.spectator or not member.user.registered:
            remove(game, member, "USER_DISCONNECTED")
        else:
            _set_connected(game, member, False)


def reconnect(game: State, member: Member) -> None:
    with game.batch():
        _set_connected(game, member, True)
    with game.batch(only=member):
        game.tell_layout()


def _set_connected(game: State, member: Member, connected: bool) -> None:
    if member.connected != connected:
        member.connected = connected
        game.context = ConnectionStateChangedContext()
        changed = ChangedProperties(ping_seconds=member.properties.ping_seconds)
        game.tell(PlayerPropertiesChanged(member.id, changed))


def may_talk(game: State, member: Member) -> bool:
    ranked = member.judge or member.user.moderator
    return not member.spectator or game.options.spectators_can_talk or ranked


def game_say(game: State, actor: Member, command: GameSayCommand) -> None:
    if not may_talk(game, actor):
        raise Declined(DENIED, "spectators cannot talk at this table")
    game.tell(GameSay(actor.id, command.message))


def leave_game(game: State, actor: Member, _: LeaveGameCommand) -> None:
    remove(game, actor, "USER_LEFT")


def kick_from_game(game: State, actor: Member, command: KickFromGameCommand) -> None:
    if actor.id != game.host and not actor.user.moderator:
        raise Declined(DENIED, "only the host or a moderator can kick someone")
    remove(game, game.member(command.player_id), "USER_KICKED")


def remove(game: State, member: Member, reason: LeaveReason) -> None:
    if reason == "USER_KICKED":
        game.tell(Addressed(member.id, Kicked(member.id)))
    was_playing = member.side is not None
    if was_playing:
        clear_away(game, member)
    del game.members[member.id]
    game.tell(Leave(member.id, reason))
    if member.id == game.host and game.players:
        game.host = game.players[0].id
        game.tell(GameHostChanged(game.host))
    if was_playing:
        play_on_without(game, member)
    if member.id == game.host:
        game.closed, game.host = True, NOBODY
        game.tell(GameClosed(NOBODY))
