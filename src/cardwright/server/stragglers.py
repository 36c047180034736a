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
MAX_TOTAL_UNREAD_BYTES = 128 * 2**20
"""An answer or a frame is written whole, and one with a game's pictures is megabytes."""


class Stragglers:
    def __init__(self) -> None:
        self._stuck: dict[Any, tuple[object, float]] = {}
        """What each connection is stuck at, and since when."""

    def shed(self, connections: Iterable[Any]) -> None:
        """Call it often. While too much is unread, those who have been stuck longest go."""
        unread = {each: size for each in connections if (size := _unread(each))}
        excess, now, dropped = sum(unread.values()) - MAX_TOTAL_UNREAD_BYTES, time.monotonic(), 0
        for connection in sorted(unread, key=lambda each: self._since(each, unread[each], now)):
            if excess <= 0:
                break
            connection.transport.abort()
            excess, dropped = excess - unread[connection], dropped + 1
        _report(dropped)

    def drop(self, connections: Iterable[Any]) -> None:
        """Call it every second or so, with Uvicorn's protocols."""
        now, dropped = time.monotonic(), 0
        stuck: dict[Any, tuple[object, float]] = {}
        for connection in connections:
            stuck_at: object
            if unread := _unread(connection):
                stuck_at, patience = unread, UNREAD_SECONDS
            elif _awaits_request(connection):
                stuck_at, patience = connection.cycle, HEADERS_SECONDS
            else:
                continue
            since = self._since(connection, stuck_at, now)
            stuck[connection] = stuck_at, since
            if now - since > patience or unread > MAX_UNREAD_BYTES:
                connection.transport.abort()
                dropped += 1
        self._stuck = stuck
        _report(dropped)

    def _since(self, connection: Any, stuck_at: object, now: float) -> float:
        was_at, since = self._stuck.get(connection, (stuck_at, now))
        # Our own pings add to what is unread, which is no sign of life.
        piling_up = isinstance(was_at, int) and isinstance(stuck_at, int) and stuck_at > was_at
        return since if piling_up or was_at == stuck_at else now


def _report(dropped: int) -> None:
    if dropped:
        log.info("Stuck connections were dropped", extra={"event": "stuck", "count": dropped})


def _unread(connection: Any) -> int:
    size: int = connection.transport.get_write_buffer_size()
    return size


def _awaits_request(connection: Any) -> bool:
    # A WebSocket has no cycle of request and response.
    if not hasattr(connection, "cycle"):
        return False
    return connection.cycle is None or bool(connection.cycle.response_complete)
