"""The bodies of requests that are under way. Each is in memory until it has been answered."""

from collections.abc import Iterator
from contextlib import contextmanager

from starlette.types import Message, Receive

from cardwright.server.clients import Client
from cardwright.service.failures import Failure

MAX_TOTAL_BYTES = 128 * 2**20
"""Beyond this for all clients together, each may have only `ASSURED_BYTES`."""
ASSURED_BYTES = 512 * 2**10

_TOO_MANY = "Your address has too many requests under way. Try again in a moment."
_TOO_LARGE = "Your address has too many large requests under way. Try again in a moment."
_BUSY = "The server is taking in all the large requests that it can. Try again in a moment."


class Intake:
    def __init__(self) -> None:
        self._total = 0

    @contextmanager
    def receiving(self, client: Client, receive: Receive) -> Iterator[Receive]:
        """Raises `Exceeded`. The `receive` that it gives raises that too, or `Failure`."""
        taken = 0

        async def counted() -> Message:
            nonlocal taken
            message = await receive()
            size = len(message.get("body", b""))
            taken += size
            self._count(client, size)
            self._check(client)
            return message

        if client.open_requests >= client.limits.open_requests:
            raise client.exceeded("open_requests", _TOO_MANY, 1)
        client.open_requests += 1
        try:
            yield counted
        finally:
            client.open_requests -= 1
            self._count(client, -taken)

    def _count(self, client: Client, size: int) -> None:
        client.open_bytes += size
        self._total += size

    def _check(self, client: Client) -> None:
        # However small the scale of limits, a request that is alone can arrive.
        if client.open_bytes > client.limits.open_bytes and client.open_requests > 1:
            raise client.exceeded("open_bytes", _TOO_LARGE, 1)
        if self._total > MAX_TOTAL_BYTES and client.open_bytes > ASSURED_BYTES:
            raise Failure(503, _BUSY, headers={"Retry-After": "5"})
