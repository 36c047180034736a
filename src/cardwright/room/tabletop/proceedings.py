"""The engine's session and the log of what was done to it, which are kept in step."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Self

from cardwright.engines.tabletop import Tabletop, TabletopSession, replay
from cardwright.engines.tabletop.commands import (
    Command,
    JudgeCommand,
    ReadyStartCommand,
    Unreadable,
)
from cardwright.engines.tabletop.events import Batch
from cardwright.engines.tabletop.replies import Reply
from cardwright.errors import RecordError
from cardwright.room.log import Joined
from cardwright.room.tabletop import log
from cardwright.room.tabletop.allowance import (
    BYTES_READ_FOR_A_STEP,
    SHARE_WHILE_WAITING,
    SHARE_WORTH_SWEEPING,
    Allowance,
)
from cardwright.room.tabletop.past import Past
from cardwright.room.tabletop.receipts import Receipts
from cardwright.room.tabletop.terms import engine_options

_ENTRIES_BETWEEN_DIGESTS = 64
_RETOLD_ENTRIES = 600
_RETOLD_WORK = 5000


class Proceedings:
    def __init__(self, opened: log.Opened) -> None:
        self.session: TabletopSession = Tabletop(**engine_options(opened.terms)).open(opened.seed)
        self.unsaved: list[log.Entry] = []
        self.allowance = Allowance()
        self.known: dict[int, Joined] = {}
        """How each member is recognised."""
        self.receipts: defaultdict[int, Receipts] = defaultdict(Receipts)
        self.pasts: dict[int, Past] = {}
        self.news: defaultdict[int, list[Batch]] = defaultdict(list)
        """For each member, until the room takes it."""
        self.games = 0
        self.wins = Counter[int]()
        self.winner: int | None = None
        self.winners_name: str | None = None
        self.lineup: dict[int, str] = {}
        """The players of the latest game."""
        self.unshared: dict[int, str] = {}
        """The players of the last game that ended, until they share its record."""
        self._overheard: list[Batch] = []
        self._seconds = self._work = 0
        self._just_reseeded = False

    @classmethod
    def restore(cls, entries: Sequence[log.Entry]) -> Self:
        """Raises `RecordError`. Nothing before the latest `Mark` is run again."""
        assert isinstance(entries[0], log.Opened)
        proceedings = cls(entries[0])
        marks = (at for at, each in enumerate(entries) if isinstance(each, log.Mark))
        latest = max(marks, default=0)
        for entry in entries[:latest]:
            proceedings._recall(entry)
        if isinstance(mark := entries[latest], log.Mark):
            proceedings.session = replay(mark.record)
        proceedings._retrace(entries[latest:])
        proceedings.news.clear()
        proceedings.take_overheard()
        proceedings.forget_departed()
        return proceedings

    def set_time(self, seconds: float) -> None:
        """Since the table opened. It never runs back, though the clock of another node may."""
        self._seconds = max(self._seconds, int(seconds))
        self.session.set_time(max(seconds, self._seconds))

    def deck_of(self, player: int) -> str | None:
        players = self.session.view(player).player_list
        return next(each.deck_list for each in players if each.properties.player_id == player)

    def take_overheard(self) -> list[Batch]:
        """The batches since the last call, as one of the members got them."""
        overheard, self._overheard = self._overheard, []
        return overheard

    def note(self, entry: log.Entry) -> None:
        entry = replace(entry, at=self._seconds) if isinstance(entry, log.Step) else entry
        self.unsaved.append(entry)
        self._count(entry)

    def admit(self, entry: log.Admitted, key: str, account: int | None) -> int:
        """The new member's id. Raises `Declined`."""
        self.enact(entry)
        player = max(self.session.members)
        self.note(Joined(player, key, entry.name, account))
        return player

    def enact(self, entry: log.Change) -> None:
        self._perform(entry)
        self._spread()
        self.note(entry)

    def run(self, player: int, message_id: str, place: int, command: Command) -> Reply:
        session, began = self.session, self.session.started
        if self._would_start(player, command) and not self._just_reseeded:
            # So that a game's record has none of the decks that were tried and put away before it.
            self.enact(log.Reseeded(log.new_seed()))
        reply = session.apply(player, command)
        if self._spread() or reply.ok:
            due = self.allowance.entries % _ENTRIES_BETWEEN_DIGESTS == 0
            done = command.to_json(), reply.code, session.digest() if due else None
            self.note(log.Commanded(player, message_id, place, *done))
        if session.started != began:
            self._mark()
        return reply

    def answered(self, player: int, message_id: str, replies: Sequence[Reply]) -> None:
        """A message that did nothing at all is not saved, and may be tried anew after a restart."""
        for place, reply in enumerate(replies):
            self.receipts[player].remember(message_id, place, reply)
        saved = (each.id for each in self.unsaved if isinstance(each, log.Commanded))
        if message_id in saved and not all(reply.ok for reply in replies):
            self.note(log.Answered(player, message_id, tuple(reply.code for reply in replies)))

    def has_spent_share(self, player: int) -> bool:
        share = 1 / len(self.lineup) if self.session.started else SHARE_WHILE_WAITING
        return self.allowance.spent[player] >= share

    def sweep(self) -> None:
        """Between games, gives back what those who have gone used of the next game's limits."""
        session, spent = self.session, self.allowance.spent
        if session.started or session.closed:
            return
        left_behind = sum(spent[each] for each in spent if each not in session.members)
        if left_behind >= SHARE_WORTH_SWEEPING:
            session.restart_record(log.new_seed())
            self.note(log.Swept(session.record()))

    def forget_departed(self) -> None:
        members = self.session.members
        for table in (self.known, self.receipts, self.pasts):
            for player in table.keys() - members.keys():
                del table[player]

    def _would_start(self, player: int, ready: Command | Unreadable) -> bool:
        session = self.session
        judging = player in session.members and session.members[player].judge
        if isinstance(ready, JudgeCommand) and judging:
            return any(self._would_start(ready.target_id, each) for each in ready.game_command)
        if not isinstance(ready, ReadyStartCommand):
            return False
        seated = {number: each for number, each in session.members.items() if not each.spectator}
        if session.started or player not in seated or not seated[player].deck_hash:
            return False
        if ready.force_start:
            return player == session.host
        others = [each.ready_start for number, each in seated.items() if number != player]
        return ready.ready and len(seated) == session.players and all(others)

    def _mark(self) -> None:
        session = self.session
        if session.started:
            players = (each for each in session.members.values() if not each.spectator)
            lineup = tuple((each.player_id, each.user_info.name) for each in players)
            self.note(log.Started(session.record(), lineup))
        else:
            digest, winner = session.digest(), session.winner
            if not session.closed:
                # The record that may now be given out holds the seed so far.
                session.restart_record(log.new_seed())
            self.note(log.Ended(digest, winner, session.record()))

    def _count(self, entry: log.Entry) -> None:
        before, self._work = self._work, self.session.work
        work = max(0, self._work - before)
        self._just_reseeded = isinstance(entry, log.Reseeded)
        if self._just_reseeded:
            decks = filter(None, map(self.deck_of, self.session.members))
            work = sum(map(len, decks)) // BYTES_READ_FOR_A_STEP
        self.allowance.count(entry, work)
        match entry:
            case Joined():
                self.known[entry.guest] = entry
            case log.Started():
                self.lineup = dict(entry.lineup)
            case log.Shared():
                self.unshared.pop(entry.player, None)
            case log.Ended():
                self.unshared = dict(self.lineup)
                self.games, self.winner = self.games + 1, entry.winner
                self.winners_name = None
                if entry.winner is not None:
                    self.wins[entry.winner] += 1
                    self.winners_name = self.lineup[entry.winner]

    def _perform(self, entry: log.Change) -> None:
        session = self.session
        match entry:
            case log.Admitted():
                # A guest's token keeps their seat, as an account does for Cockatrice.
                kept = entry.judge or not entry.spectator
                session.join(
                    entry.name, spectator=entry.spectator, judge=entry.judge, registered=kept
                )
            case log.Connected():
                (session.reconnect if entry.online else session.disconnect)(entry.player)
            case log.Dropped():
                session.remove(entry.player, "USER_DISCONNECTED")
            case log.Reseeded():
                session.restart_record(entry.seed)

    def _recall(self, entry: log.Entry) -> None:
        """All that an entry says beyond the engine's state."""
        if isinstance(entry, log.Commanded):
            self.receipts[entry.player].remember(entry.id, entry.place, Reply(entry.code))
        elif isinstance(entry, log.Answered):
            for place, code in enumerate(entry.codes):
                self.receipts[entry.player].remember(entry.id, place, Reply(code))
        self._count(entry)

    def _retrace(self, entries: Sequence[log.Entry]) -> None:
        """Events and digests cost more than the commands, so only the last of them are made."""
        digested = (each for each in reversed(entries) if getattr(each, "digest", None))
        checked, retold = next(digested, None), 0
        for number, entry in enumerate(entries):
            work = self.session.work
            if isinstance(entry, log.Step):
                self.set_time(entry.at)
            if isinstance(entry, log.Change):
                self._perform(entry)
            elif isinstance(entry, log.Commanded):
                self._redo(entry, check=entry is checked)
            self._recall(entry)
            recent = number >= len(entries) - _RETOLD_ENTRIES
            retold += max(0, self.session.work - work) if recent else 0
            if recent and retold <= _RETOLD_WORK:
                self._spread()
            else:
                self.pasts.clear()
                self.session.forget(0)
        self._spread()

    def _redo(self, entry: log.Commanded, *, check: bool) -> None:
        reply = self.session.redo(entry.player, entry.command)
        if reply.code != entry.code or (check and entry.digest != self.session.digest()):
            where = self.allowance.entries
            raise RecordError(f"its game no longer replays: it diverges by entry {where}")
        self.receipts[entry.player].remember(entry.id, entry.place, reply)

    def _spread(self) -> bool:
        """Whether the session had anything to tell."""
        fresh: defaultdict[int, list[Batch]] = defaultdict(list)
        for player, batch in self.session.take_news():
            fresh[player].append(batch)
            self.news[player].append(batch)
        self.session.forget(0)
        members = self.session.members
        witness = next((player for player in self.pasts if player in members), -1)
        self._overheard += fresh.get(witness, [])
        for player in members:
            if player not in self.pasts:
                self.pasts[player] = Past(partial(self.session.greeting, player))
            elif player in fresh:
                self.pasts[player].add(fresh[player])
        return bool(fresh)
