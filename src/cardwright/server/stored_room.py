"""A live room whose entries are durable before anyone is told of them."""

import math
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import cache
from operator import methodcaller

from cardwright import catalog
from cardwright.room import stops
from cardwright.room.bucket import Rate
from cardwright.room.company import CompanyRequest, Cover, Join, Vote
from cardwright.room.effects import refusal
from cardwright.room.listing import Listing
from cardwright.room.log import Stopped
from cardwright.room.protocol import ClientMessage, Hello, Look, Play, Refusal
from cardwright.room.tabletop.protocol import Enter
from cardwright.server.clients import ForEachClient
from cardwright.server.hosted import Hosted, Outcome, encode
from cardwright.server.hosted_table import Table
from cardwright.server.live_room import LiveRoom
from cardwright.server.scribe import Scribe
from cardwright.server.venues import Lost, Overdue, Resident
from cardwright.server.worker import Visit
from cardwright.store import Append, StoreError
from cardwright.table.plain import Plain
from cardwright.table.wording import counted

MAX_ENTRIES = 50_000
# Sooner, so that talk cannot leave a game with no room to end in.
MAX_ENTRIES_FOR_TALK = 30_000
JOINS_FROM_A_CLIENT = Rate(30, 1 / 4)
"""Less than a table takes from all, so that one stranger cannot keep the rest from asking."""
UNSAVED = "The server cannot reach its database just now, so that was not done. Try again soon."

_FULL = "This table has had all the play that one table takes. Open a new one."


@cache
def _bundled_rules() -> frozenset[str]:
    return frozenset(catalog.read_rules(catalog.locate(name)) for name in catalog.bundled())


class Unsaved(Lost):
    """The database failed, so the room's memory, which had run ahead of it, is gone."""


class StoredRoom(LiveRoom[Table]):
    def __init__(
        self,
        resident: Resident[Hosted[Table]],
        room: str,
        length: int,
        node: str,
        scribe: Scribe,
        rules: str,
    ) -> None:
        """`length` entries are stored, and `node` holds the room."""
        super().__init__(resident, ClientMessage | CompanyRequest)
        self.node = node
        # A move of theirs takes a millisecond or so. Threads would triple that, fighting for turns.
        self._brisk = rules in _bundled_rules()
        self._id, self._length, self._scribe = room, length, scribe
        self._joins = ForEachClient(JOINS_FROM_A_CLIENT)
        self.listing: Listing | None = None
        self.on_search: Callable[[], None] = lambda: None
        """Called when a bot is about to search, once all that came before has been saved."""

    async def receive(self, connection: int, message: Plain, account: int | None = None) -> None:
        outbox = self.outboxes[connection]
        try:
            turned_down = self._too_eager(message)
            if turned_down := turned_down or await self._hand_over(connection, message, account):
                outbox.put(encode(turned_down))
        except Unsaved:
            outbox.put(encode(refusal(message, "unsaved", UNSAVED)))
        except Lost:
            pass

    def _too_eager(self, message: Plain) -> Refusal | None:
        now = time.monotonic()
        if not isinstance(message, Join | Enter) or (joins := self._joins.of_asker(now)).take(now):
            return None
        wait = counted(math.ceil(joins.wait(now, 1)), "second")
        words = f"Your address has asked to join too often. Try again in {wait}."
        return refusal(message, "too_fast", words)

    async def _hand_over(
        self, connection: int, message: Plain, account: int | None
    ) -> Refusal | None:
        """A refusal, if the message is not to reach the room."""
        talk = isinstance(message, CompanyRequest) and not isinstance(message, Cover | Vote)
        limit = MAX_ENTRIES_FOR_TALK if talk else MAX_ENTRIES
        if self._length >= limit and not isinstance(message, Hello | Look):
            return refusal(message, "not_allowed", _FULL)
        await self.step(
            methodcaller("receive", connection, message, account),
            brief=self._brisk and isinstance(message, Play),
        )
        return None

    async def _take(self, visit: Visit, brief: bool) -> Outcome:
        try:
            outcome = await super()._take(visit, brief)
        except Overdue:
            await self._stop_for_good()
            raise
        self.listing = outcome.listing or self.listing
        if outcome.entries or outcome.listing:
            await self._save(outcome)
        if outcome.searches:
            self.on_search()
        if self._length >= MAX_ENTRIES:
            outcome.wake_after = None
        return outcome

    async def _think(self, task: int) -> None:
        try:
            await super()._think(task)
        except Overdue:
            async with self._lock:
                await self._stop_for_good()

    async def _stop_for_good(self) -> None:
        """Otherwise its players would come back and do the same to the next worker."""
        if self.listing is not None and self.listing.phase == "playing":
            self.listing = replace(self.listing, phase="ended")
            stopped = Stopped(stops.TOO_SLOW.reason, None, None).to_json()
            with suppress(Lost):
                await self._save(Outcome(entries=[stopped], listing=self.listing))

    async def _save(self, outcome: Outcome) -> None:
        append = Append(self._id, self._length, outcome.entries, outcome.listing, outcome.accounts)
        try:
            held = await self._scribe.write(self.node, append)
        except StoreError:
            self.close()
            raise Unsaved from None
        if not held:
            self.close()
            raise Lost
        self._length += len(outcome.entries)
