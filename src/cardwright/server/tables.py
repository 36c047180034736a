"""The stored rooms: opening them, finding which node runs each, and letting idle ones go."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from operator import attrgetter

from cardwright.engines.mau.game import ENGINE as MAU
from cardwright.engines.mau.rule import Rulebook
from cardwright.errors import RecordError
from cardwright.server.clients import asking
from cardwright.server.hosted import Hosted, step
from cardwright.server.hosted_table import (
    HostedTable,
    Table,
    files_of,
    final_record,
    is_tabletop,
    nothing,
    restore,
    tabletop_record,
)
from cardwright.server.logs import about_room
from cardwright.server.node import Node
from cardwright.server.passwords import Hashing
from cardwright.server.scribe import Scribe
from cardwright.server.stored_room import StoredRoom
from cardwright.server.tabletop.stored_tabletop import StoredTabletop
from cardwright.server.venues import Overdue, Resident, Venue, Venues
from cardwright.store import Holder, RoomRow, SavedRoom, Store, StoreError
from cardwright.table import Json

log = logging.getLogger(__name__)

MAX_LIVE_ROOMS = 2000
IDLE_SECONDS = 5 * 60
# Long enough for whoever has just opened or asked for a room to connect to it.
_IDLE_SECONDS_WHEN_FULL = 10
_BROKEN_SECONDS = 10 * 60
_MOVING_SECONDS = 60


class Crowded(Exception):
    """This node has no place for another room."""


def _is_hard(saved: SavedRoom) -> bool:
    levels = (entry["level"] for entry in reversed(saved.entries) if "level" in entry)
    return next(levels, None) == "hard"


class Tables:
    def __init__(
        self,
        store: Store,
        node: Node,
        venues: Venues,
        limit: int = MAX_LIVE_ROOMS,
        idle_seconds: float = IDLE_SECONDS,
        rulebook: Rulebook | None = None,
    ) -> None:
        self.store, self.node = store, node
        self._venues, self._limit, self._idle_seconds = venues, limit, idle_seconds
        self._scribe, self._rulebook = Scribe(store), rulebook
        self.hashing = Hashing()
        """For the passwords of tabletops."""
        self._live: dict[str, StoredRoom] = {}
        self._locating: dict[str, asyncio.Task[StoredRoom | Holder | None]] = {}
        self._releasing = asyncio.Lock()
        """Held while a room is handed back, which must not land after it has been claimed anew."""
        self._broken: dict[str, str] = {}
        """Why rooms failed to load, so that their clients' retries cost nothing."""
        self._moving: set[str] = set()
        node.on_deposed = self._close_all

    def __len__(self) -> int:
        return sum(not live.closed for live in self._live.values())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Leaving hands every room back, so that another node can take it at once."""
        await self.node.register()
        chores = [asyncio.create_task(each) for each in (self.node.keep_lease(), self._sweep())]
        try:
            yield
        finally:
            for chore in chores:
                chore.cancel()
            self._close_all()
            self.hashing.close()
            await self._scribe.close()
            await self.node.retire()

    async def open(
        self,
        build: Callable[[], Table],
        rules: str,
        *,
        custom: bool,
        engine: str = "",
        searching: bool = False,
    ) -> tuple[str, str]:
        """The room's id and its opener's token. Raises `Crowded`, `StoreError`, or as `build`."""
        if client := asking.get():
            client.open_room(rules if custom else "")
        await self._make_place()
        room, node = secrets.token_urlsafe(16), self.node.id
        venue = self._venue(engine, custom, searching)
        resident: Resident[Hosted[Table]] = await venue.house(partial(HostedTable, build))
        try:
            first = await resident.do(step, nothing)
            token = await resident.do(Hosted.ask, attrgetter("token"))
            assert first.listing is not None
            files = await resident.do(Hosted.ask, files_of)
            if client and custom:
                client.store_files(files)
            saved = rules, first.entries, first.listing, first.accounts, files
            await asyncio.to_thread(self.store.rooms.create, room, node, *saved)
        except BaseException:
            resident.release()
            raise
        live = self._go_live(resident, room, node, SavedRoom(rules, first.entries), searching)
        live.listing = first.listing
        log.info("A room was opened", extra=about_room("room_opened", room, custom=custom))
        return room, token

    async def locate(self, room: str) -> StoredRoom | Holder | None:
        """The room, or the other node that runs it, or None if there is no such room.

        Raises `Crowded`, `Lost`, `StoreError`, and `RecordError` if its log does not replay.
        """
        live = self._live.get(room)
        if live is not None and not live.closed:
            return live
        if room in self._broken:
            raise RecordError(self._broken[room])
        if room not in self._locating:
            task = self._locating[room] = asyncio.create_task(self._claim(room))
            task.add_done_callback(lambda _: self._locating.pop(room))
        return await asyncio.shield(self._locating[room])

    async def find(self, room: str) -> RoomRow | None:
        return await asyncio.to_thread(self.store.rooms.find, room)

    async def record(
        self,
        row: RoomRow,
        game: int | None,
        token: str | None = None,
        account: int | None = None,
        *,
        film: bool = False,
    ) -> Json | None:
        """Of that game, counting from 1, or of the latest that has ended; None if it has not.

        A tabletop asks who wants it, and may raise `Private` or `Unshared`. It alone has a `film`.
        """
        if row.room in self._broken:
            raise RecordError(self._broken[row.room])
        saved = await asyncio.to_thread(self.store.rooms.load, row.room)
        if saved is None:
            return None
        if is_tabletop(saved.entries):
            wanted = partial(tabletop_record, saved.entries, game, token, account, film)
            return await self._venue_of(saved).run(wanted)
        starts = [index for index, entry in enumerate(saved.entries) if entry["kind"] == "started"]
        ended = len(starts) - (row.listing.phase == "playing")
        game = ended if game is None else game
        if not 1 <= game <= ended:
            return None
        entries = saved.entries[: starts[game]] if game < len(starts) else saved.entries
        return await self._venue_of(saved).run(
            partial(final_record, saved.rules, entries, saved.files)
        )

    def _venue(self, engine: str, custom: bool, searching: bool) -> Venue:
        if engine == MAU:
            # It reads the rule library, and its scripts have processes of their own.
            return self._venues.threads
        if custom:
            return self._venues.for_visitors()
        return self._venues.for_searchers() if searching else self._venues.for_own_games()

    def _venue_of(self, saved: SavedRoom, searching: bool = False) -> Venue:
        opened = saved.entries[0]
        return self._venue(opened.get("engine", ""), opened.get("custom", True), searching)

    async def _claim(self, room: str) -> StoredRoom | Holder | None:
        async with self._releasing:
            node = self.node.id
        holder = await asyncio.to_thread(self.store.rooms.claim, room, node)
        if holder is None or holder.node != node:
            return holder
        try:
            return await self._load(room, node)
        except BaseException:
            await self._release(room, node)
            raise

    async def _load(self, room: str, node: str) -> StoredRoom | None:
        await self._make_place()
        saved = await asyncio.to_thread(self.store.rooms.load, room)
        if saved is None:
            return None
        searching = room in self._moving or _is_hard(saved)
        venue = self._venue_of(saved, searching)
        rulebook = self._rulebook if venue is self._venues.threads else None
        restored = partial(restore, saved.rules, saved.entries, rulebook, saved.files)
        build = partial(HostedTable, restored)
        try:
            resident: Resident[Hosted[Table]] = await venue.house(build)
        except (RecordError, Overdue) as error:
            cause = self._broken[room] = str(error) or "its rules take too long"
            asyncio.get_running_loop().call_later(_BROKEN_SECONDS, self._broken.pop, room, None)
            log.error("A room cannot be loaded: %s", cause, extra=about_room("error", room))
            raise RecordError(cause) from None
        live = self._go_live(resident, room, node, saved, searching)
        log.info("A room was loaded", extra=about_room("room_loaded", room))
        if node != self.node.id:
            live.close()
        return live

    def _go_live(
        self,
        resident: Resident[Hosted[Table]],
        room: str,
        node: str,
        saved: SavedRoom,
        searching: bool,
    ) -> StoredRoom:
        place = resident, room, len(saved.entries), node, self._scribe, saved.rules
        if is_tabletop(saved.entries):
            self._live[room] = StoredTabletop(*place, store=self.store, hashing=self.hashing)
        else:
            self._live[room] = StoredRoom(*place)
        if not searching and not saved.entries[0].get("custom", True):
            self._live[room].on_search = partial(self._move, room, self._live[room])
        return self._live[room]

    def _move(self, room: str, live: StoredRoom) -> None:
        """Its players reconnect, which loads it among the other tables that search."""
        self._moving.add(room)
        asyncio.get_running_loop().call_later(_MOVING_SECONDS, self._moving.discard, room)
        live.close()

    async def _make_place(self) -> None:
        if len(self._live) >= self._limit:
            await self._let_go(_IDLE_SECONDS_WHEN_FULL)
        if len(self._live) >= self._limit:
            raise Crowded

    async def _sweep(self) -> None:
        while True:
            await asyncio.sleep(self._idle_seconds / 10)
            await self._let_go(self._idle_seconds)

    async def _let_go(self, idle_seconds: float) -> None:
        for room, live in list(self._live.items()):
            # While an earlier one was being released, someone may have come to this one.
            if self._live.get(room) is live and (live.closed or live.idle_seconds >= idle_seconds):
                self._live.pop(room).close()
                log.info("A room was released", extra=about_room("room_released", room))
                await self._release(room, live.node)

    async def _release(self, room: str, node: str) -> None:
        async with self._releasing:
            with suppress(StoreError):
                await asyncio.to_thread(self.store.rooms.release, room, node)

    def _close_all(self) -> None:
        """The sweep then releases them, in case the lease has held after all."""
        for live in self._live.values():
            if not live.closed:
                live.close()
