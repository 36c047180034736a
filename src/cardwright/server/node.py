"""This server among any others that share its database. It holds rooms while its lease lasts."""

import asyncio
import logging
import secrets
import socket
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from cardwright.store import Store, StoreError

log = logging.getLogger(__name__)

LEASE_SECONDS = 6.0
_RENEWALS_PER_LEASE = 4


class Node:
    def __init__(self, store: Store, address: str, lease_seconds: float = LEASE_SECONDS) -> None:
        """`address` is the base URL at which other nodes reach this one."""
        self.id = ""
        self.secret = secrets.token_urlsafe(24)
        """Known, through the database, only to other nodes."""
        self.lease_seconds = lease_seconds
        self.on_deposed: Callable[[], None] = lambda: None
        """Called when its rooms may have gone to another node."""
        self._store, self._address = store, address
        self._held_until = 0.0
        # A thread of its own: the lease must not wait its turn behind other work.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="lease")

    @property
    def healthy(self) -> bool:
        return time.monotonic() < self._held_until

    async def register(self) -> None:
        """Under a new id each time, so that nothing written under an old lease is accepted."""
        new, asked = secrets.token_hex(8), time.monotonic()
        terms = socket.gethostname(), self._address or new, self.secret, self.lease_seconds
        await asyncio.wrap_future(self._thread.submit(self._store.nodes.register, new, *terms))
        self.id, self._held_until = new, asked + self.lease_seconds
        log.info("The node has taken a lease", extra={"event": "lease_taken", "node": new})

    async def keep_lease(self) -> None:
        """Runs until it is cancelled."""
        while True:
            await asyncio.sleep(self.lease_seconds / _RENEWALS_PER_LEASE)
            try:
                await self._renew()
            except StoreError as error:
                log.error("The lease could not be renewed: %s", error)
                if not self.healthy:
                    self.on_deposed()

    async def retire(self) -> None:
        # If the database is away, the lease runs out by itself.
        with suppress(StoreError):
            await asyncio.wrap_future(self._thread.submit(self._store.nodes.retire, self.id))
            log.info("The lease is handed back", extra={"event": "lease_ended", "node": self.id})
        self._thread.shutdown(wait=False)

    async def _renew(self) -> None:
        asked = time.monotonic()
        renewal = self._thread.submit(self._store.nodes.renew, self.id, self.lease_seconds)
        if await asyncio.wrap_future(renewal):
            self._held_until = asked + self.lease_seconds
        else:
            facts = {"event": "lease_lost", "node": self.id}
            log.info("The lease ran out, so this node's rooms will be loaded again", extra=facts)
            self.on_deposed()
            await self.register()
