"""One table: commands, comings and goings, and the time go in; views and events come out."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from functools import partial
from typing import Any, TypeAlias

from cardwright.engines.tabletop.commands import Command, SideboardMove, Unreadable
from cardwright.engines.tabletop.digest import digest
from cardwright.engines.tabletop.dispatch import run, run_several
from cardwright.engines.tabletop.events import Batch, GameStateChanged
from cardwright.engines.tabletop.facts import Happening, Viewer
from cardwright.engines.tabletop.flood import FloodGate
from cardwright.engines.tabletop.handlers import membership
from cardwright.engines.tabletop.handlers.looking import top_card
from cardwright.engines.tabletop.history import History, Witness
from cardwright.engines.tabletop.limits import UNSIGNED
from cardwright.engines.tabletop.members import ChosenDeck
from cardwright.engines.tabletop.opening import lobby_of, opened
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.reading import read, read_command, read_commands
from cardwright.engines.tabletop.record import (
    SEEDS,
    Connection,
    Input,
    Joined,
    Lobby,
    Removed,
    Sent,
    TabletopRecord,
    Time,
)
from cardwright.engines.tabletop.records import LeaveReason, Properties, UserInfo
from cardwright.engines.tabletop.replies import CONTEXT, Declined, Reply
from cardwright.engines.tabletop.sight import batch_for, seen_by
from cardwright.errors import RecordError
from cardwright.table import Json, Session

# Dice are public, so a seed that could be searched for would give the shuffles away.
_SECRET_SEED_BITS = 128
_EMPTY = Lobby()


class Onlooker(Enum):
    """A spectator who never joined."""

    ORDINARY = Viewer(None, sees_all=False)
    OMNISCIENT = Viewer(None, sees_all=True)


Who: TypeAlias = int | Onlooker | None
"""A member's id, an onlooker, or None for a spectator as the table's options have them."""
Sendable: TypeAlias = Command | Unreadable | Mapping[str, Any]


class TabletopSession(Session[GameStateChanged, Batch]):
    def __init__(self, options: Options, seed: int | None = None, lobby: Lobby = _EMPTY) -> None:
        self.options = options
        self._now: float | None = None
        self._gates: dict[int, FloodGate] = {}
        self._begin(seed, lobby)

    def _begin(self, seed: int | None, lobby: Lobby, decks: Sequence[ChosenDeck] = ()) -> None:
        if seed is None:
            seed = secrets.randbits(_SECRET_SEED_BITS)
        if type(seed) is not int or seed not in SEEDS:
            raise ValueError("the seed must be a whole number of at most 256 bits")
        self._lobby = lobby
        self._game = opened(self.options, seed, lobby, decks)
        self._inputs: list[Input] = []
        self._history = History()
        self._collect()
        self._history.skip_news()

    @property
    def players(self) -> int:
        return self.options.max_players

    @property
    def members(self) -> Mapping[int, Properties]:
        """The players and spectators who are here, by id."""
        return {member.id: member.properties for member in self._game.members.values()}

    @property
    def host(self) -> int | None:
        return self._game.host if self._game.host in self._game.members else None

    @property
    def started(self) -> bool:
        return self._game.started

    @property
    def closed(self) -> bool:
        return self._game.closed

    @property
    def winner(self) -> int | None:
        """Who was left playing when the last game ended."""
        return self._game.winner

    @property
    def work(self) -> int:
        """Inputs, events, and cards dealt, shuffled, listed or searched, since the record began."""
        return self._game.work + len(self._inputs)

    def plan(self, player_id: int) -> tuple[SideboardMove, ...]:
        """A player's sideboard plan, which is theirs alone to know."""
        return self._game.member(player_id).plan

    def join(
        self,
        name: str,
        *,
        spectator: bool = False,
        judge: bool = False,
        registered: bool = False,
        moderator: bool = False,
        buddy: bool = False,
        password: str = "",
    ) -> int:
        """The newcomer's id. Raises `Declined`. The first to join is the creator, and host."""
        newcomer = self._game.next_member
        joined = read(Joined, Joined(UserInfo(name, registered, moderator), spectator, judge))
        if newcomer == 0:
            watches = spectator or self.options.join_as_spectator
            joined = Joined(joined.user, watches, judge or self.options.join_as_judge)
        else:
            membership.check_welcome(self._game, joined.user, spectator, judge, buddy, password)
        self._take(joined)
        return newcomer

    def disconnect(self, player_id: int) -> None:
        """A registered player keeps the seat. Anyone else is removed."""
        self._take(Connection(player_id, connected=False))

    def reconnect(self, player_id: int) -> None:
        self._take(Connection(player_id, connected=True))

    def remove(self, player_id: int, reason: LeaveReason = "OTHER") -> None:
        self._take(read(Removed, Removed(player_id, reason)))

    def set_time(self, seconds: float) -> None:
        """Say how long the table has been open. Until this is called, nothing counts as a flood."""
        if not 0 <= seconds <= UNSIGNED[-1]:
            raise ValueError(f"the time must be from 0 to {UNSIGNED[-1]} seconds")
        self._now = max(seconds, self._now or 0)
        if int(seconds) > self._game.seconds:
            if self._inputs and isinstance(self._inputs[-1], Time):
                self._inputs.pop()
            self._take(Time(int(seconds)))

    def apply(self, player_id: int, command: Sendable) -> Reply:
        """Run a command, given as JSON data or as its dataclass. A refusal is a reply too."""
        try:
            return self._send(player_id, read_command(command))
        except Declined as refusal:
            return refusal.reply

    def apply_all(self, player_id: int, commands: Sequence[Sendable]) -> list[Reply]:
        """Run them last to first, as Cockatrice does. The replies are in the order given."""
        try:
            readable = read_commands(commands)
        except Declined as refusal:
            return [refusal.reply] * len(commands)
        return run_several(self._game, readable[::-1], partial(self._send, player_id))[::-1]

    def redo(self, player_id: int, command: Sendable) -> Reply:
        """`apply` for a command that has passed the flood limits once already."""
        try:
            return self._run(player_id, read_command(command))
        except Declined as refusal:
            return refusal.reply

    def _send(self, player_id: int, command: Command | Unreadable) -> Reply:
        if isinstance(command, Unreadable):
            return Reply(command.code, command.message)
        try:
            member = self._game.member(player_id)
            if self._now is not None:
                if member.id not in self._gates:
                    self._gates[member.id] = FloodGate(self.options)
                audible = membership.may_talk(self._game, member)
                self._gates[member.id].count(self._now, command, audible)
        except Declined as refusal:
            return refusal.reply
        return self._run(player_id, command)

    def _run(self, player_id: int, command: Command) -> Reply:
        work = self._game.work
        reply = run(self._game, player_id, command)
        if reply.ok or self._game.happenings:
            self._inputs.append(Sent(player_id, command, refused=None if reply.ok else True))
        else:
            self._game.work = work
        self._collect()
        return reply

    def _take(self, given: Input) -> None:
        """Raises `Declined` if it cannot happen now."""
        game = self._game
        if isinstance(given, Sent):
            before = len(self._inputs)
            reply = self._run(given.player_id, given.command)
            if len(self._inputs) == before or reply.ok == bool(given.refused):
                raise Declined(reply.code, reply.message or "it is accepted, but had been refused")
            return
        if isinstance(given, Time):
            game.seconds = given.seconds
        elif game.closed:
            raise Declined(CONTEXT, "this table has closed")
        elif isinstance(given, Joined):
            membership.join(game, given.user, given.spectator, given.judge)
        elif isinstance(given, Removed):
            with game.batch():
                membership.remove(game, game.member(given.player_id), given.reason)
        elif given.connected:
            membership.reconnect(game, game.member(given.player_id))
        else:
            membership.disconnect(game, game.member(given.player_id))
        self._inputs.append(given)
        self._collect()

    def _collect(self) -> None:
        for happening in self._game.happenings:
            self._history.add(happening)
        self._game.happenings.clear()

    def view(self, seat: Who) -> GameStateChanged:
        """The snapshot. Raises `ValueError` for an id that nobody here has."""
        snapshot = seen_by(self._viewer(seat), self._game.layout())
        assert isinstance(snapshot, GameStateChanged)
        return snapshot

    def greeting(self, seat: Who) -> Batch:
        """For a client that starts afresh: the snapshot, and the top cards that are on show."""
        viewer = self._viewer(seat)
        zones = (zone for side in self._game.sides for zone in side.zones.values())
        facts = (self._game.layout(), *(fact for zone in zones for fact in top_card(zone)))
        return batch_for(viewer, Happening(facts, (viewer,)))

    def events(self, seat: Who, start: int = 0) -> list[Batch]:
        """A batch for each command witnessed, less the first `start`. The first is a snapshot."""
        if start < 0:
            raise ValueError("start cannot be negative")
        return self._witness(seat, start).since(start)

    def witnessed(self, seat: Who) -> int:
        return self._witness(seat, None).count

    def take_news(self) -> list[tuple[int, Batch]]:
        """Each member's batches since this was last called, also for those who have just left."""
        return self._history.take_news()

    def forget(self, keep: int) -> None:
        """Free all but the latest `keep` batches, news included. `events` replays for more."""
        if keep < 0:
            raise ValueError("keep cannot be negative")
        self._history.forget(keep, self._game.audience)
        self._gates = {key: gate for key, gate in self._gates.items() if key in self._game.members}

    def _viewer(self, seat: Who) -> Viewer:
        if seat is None:
            return Viewer(None, self.options.spectators_see_everything)
        if isinstance(seat, Onlooker):
            return seat.value
        return self._game.viewer(self._game.member(seat))

    def _witness(self, seat: Who, start: int | None) -> Witness:
        witness = self._remembered(seat)
        if witness is None and seat not in range(self._game.next_member):
            raise ValueError(f"nobody at this table has had the id {seat!r:.40}")
        if witness is None or (start is not None and start < witness.forgotten):
            again = TabletopSession(self.options, self._game.chance.seed, self._lobby)
            for given in self._inputs:
                again._take(given)
            witness = again._remembered(seat)
        if witness is None:
            raise ValueError(f"{seat} had left before this record began")
        return witness

    def _remembered(self, seat: Who) -> Witness | None:
        if isinstance(seat, int):
            return self._history.of(seat)
        return self._history.witnesses[self._viewer(seat)]

    def digest(self) -> str:
        return digest(self._game)

    def record(self) -> Json:
        """Plain data from which `cardwright.replay` rebuilds this session. It holds secrets."""
        seed, inputs = self._game.chance.seed, tuple(self._inputs)
        return TabletopRecord(self.options, seed, self._lobby, inputs, self.digest()).to_json()

    def restart_record(self, seed: int | None = None) -> None:
        """Between games, drop the past: the record and all events begin again from this lobby.

        Take the news first. With a new seed, one game's record says nothing of the next.
        """
        if self.started or self.closed:
            raise ValueError("a record can begin again only between games")
        decks = [player.deck for player in self._game.players if player.deck]
        self._begin(seed, lobby_of(self._game), decks)


def retrace(record: object) -> Iterator[TabletopSession]:
    """One session, at its start and again after each input. Raises `RecordError`."""
    saved = TabletopRecord.from_json(record)
    session = TabletopSession(saved.options, saved.seed, saved.lobby)
    yield session
    for number, given in enumerate(saved.commands, 1):
        try:
            session._take(given)
        except Declined as error:
            what: str = given.kind
            if isinstance(given, Sent):
                what = f"{given.command.type} by player {given.player_id}"
            raise RecordError(
                f"the replay diverges at command {number} ({what}): {error}"
            ) from None
        yield session
    if session.digest() != saved.digest:
        raise RecordError("the replay diverges: it ends in another state than the record's digest")


def replay(record: object) -> TabletopSession:
    """Raises `RecordError` if the record is damaged, or does not lead where it says that it did."""
    *_, session = retrace(record)
    session._history.skip_news()
    return session
