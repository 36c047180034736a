"""Connections that hold memory and get nowhere. Uvicorn would keep them for ever.

It has no time limit for a request's headers, and when it closes a connection it waits for the
other side to read what is left.
"""

import logging
import time
from collections.abc import Iterable
from typing import Any

log = logging.getLogger(__name__)

HEADERS_SECONDS = 10
UNREAD_SECONDS = 30
MAX_UNREAD_BYTES = 16 * 2**20
"""A room's frames wait in an outbox instead, but answers to pings are written without a pause."""


class Stragglers:
    def __init__(self) -> None:
        self._stuck: dict[Any, tuple[object, float]] = {}
        """What each connection is stuck at, and since when."""

    def drop(self, connections: Iterable[Any]) -> None:
        """Call it every second or so, with Uvicorn's protocols."""
        now, before, self._stuck, dropped = time.monotonic(), self._stuck, {}, 0
        for connection in connections:
            stuck_at: object
            if unread := connection.transport.get_write_buffer_size():
                stuck_at, patience = unread, UNREAD_SECONDS
            elif _awaits_request(connection):
                stuck_at, patience = connection.cycle, HEADERS_SECONDS
            else:
                continue
            was_at, since = before.get(connection, (stuck_at, now))
            since = since if was_at == stuck_at else now
            self._stuck[connection] = stuck_at, since
            if now - since > patience or unread > MAX_UNREAD_BYTES:
                connection.transport.abort()
                dropped += 1
        if dropped:
            log.info("Stuck connections were dropped", extra={"event": "stuck", "count": dropped})


def _awaits_request(connection: Any) -> bool:
    # A WebSocket has no cycle of request and response.
    if not hasattr(connection, "cycle"):
        return False
    return connection.cycle is None or bool(connection.cycle.response_complete)
