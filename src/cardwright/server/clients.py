"""What one client may use of the server, and how much of that each has used."""

import asyncio
import ipaddress
import logging
import math
import time
from collections import OrderedDict
from collections.abc import Mapping
from contextvars import ContextVar
from functools import lru_cache
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

from cardwright.room.bucket import Bucket, Rate

log = logging.getLogger(__name__)

MAX_CLIENTS = 10_000
_RULES_PER_ROOM = 16 * 1024
_FILES_PER_ROOM = 64 * 1024
_SECONDS_BETWEEN_REPORTS = 10


class Limits(NamedTuple):
    """One address may be a whole classroom, so these are meant for thirty busy people."""

    requests: Rate = Rate(3000, 300)
    open_requests: int = 128
    """Those with a body, which is kept in memory until it is answered."""
    open_bytes: int = 64 * 2**20
    """Of those bodies together."""
    readings: int = 12
    """Of the API, by `GET`, at once. The answer to one may be megabytes."""
    sockets: int = 256
    messages: Rate = Rate(3000, 600)
    socket_messages: Rate = Rate(400, 100)
    rooms: Rate = Rate(300, 1)
    lab_rooms: int = 64
    replays: int = 32
    replay_work: int = 90_000_000
    replay_uploads: int = 2
    work: Rate = Rate(180, 1.5)
    """In processor seconds, as is a table's."""
    table_work: Rate = Rate(60, 0.6)
    jobs: int = 12
    searches: Rate = Rate(300, 10)
    """Of Mau's library, and readings of the Scripts folder."""

    def scaled(self, factor: float) -> "Limits":
        def scale(limit: Any) -> Any:
            if isinstance(limit, Rate):
                burst = max(limit.burst * factor, min(limit.burst, 1))
                return Rate(burst, limit.per_second * factor)
            return math.ceil(limit * factor)

        return Limits(*map(scale, self))


class Exceeded(Exception):
    """A client has asked for more than it may have. The message is fit to show to it."""

    def __init__(self, words: str, seconds: float) -> None:
        super().__init__(words)
        self.retry_after = max(1, math.ceil(seconds))


class Client:
    def __init__(self, name: str, limits: Limits) -> None:
        now = time.monotonic()
        self.name, self.limits = name, limits
        self.requests, self.messages = Bucket(limits.requests, now), Bucket(limits.messages, now)
        self.rooms, self.work = Bucket(limits.rooms, now), Bucket(limits.work, now)
        self.searches = Bucket(limits.searches, now)
        self.open_requests = self.open_bytes = self.sockets = 0
        self.readings = asyncio.Semaphore(limits.readings)
        self.jobs = asyncio.Semaphore(limits.jobs)
        self.replay_uploads = asyncio.Semaphore(limits.replay_uploads)
        self._reported: dict[str, float] = {}

    def open_room(self, own_rules: str) -> None:
        """Raises `Exceeded`. A visitor's rules are stored too, so long ones count as several."""
        now = time.monotonic()
        if not self.rooms.take(now):
            words = "Your address has opened too many tables. Try again in a moment."
            raise self.exceeded("rooms", words, self.rooms.wait(now, 1))
        self.rooms.spend(now, len(own_rules) // _RULES_PER_ROOM)

    def store_files(self, files: Mapping[str, str]) -> None:
        """Those of a room that it has opened."""
        self.rooms.spend(time.monotonic(), sum(map(len, files.values())) // _FILES_PER_ROOM)

    def search(self) -> None:
        """Raises `Exceeded`. A search is the database's work, which no meter here can see."""
        now = time.monotonic()
        if not self.searches.take(now):
            words = "Your address has looked for rules too often. Try again in a moment."
            raise self.exceeded("searches", words, self.searches.wait(now, 1))

    def exceeded(self, limit: str, words: str, seconds: float) -> Exceeded:
        self.report(limit)
        return Exceeded(words, seconds)

    def report(self, limit: str) -> None:
        """Now and then only, or a flood of requests would become a flood of logs."""
        now = time.monotonic()
        if now - self._reported.get(limit, -math.inf) >= _SECONDS_BETWEEN_REPORTS:
            self._reported[limit] = now
            facts = {"event": "limit", "limit": limit, "client": self.name}
            log.warning("A client has reached a limit", extra=facts)


asking: ContextVar[Client | None] = ContextVar("asking", default=None)
"""Whose request or socket is being served. It is ambient so that no route can forget to charge."""


class ForEachClient:
    """An allowance that every client has at one table. Those that are whole again are forgotten."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._buckets: dict[str, Bucket] = {}

    def of_asker(self, now: float) -> Bucket:
        client, whole = asking.get(), self._rate.burst
        self._buckets = {name: b for name, b in self._buckets.items() if b.wait(now, whole)}
        return self._buckets.setdefault(client.name if client else "", Bucket(self._rate, now))


class Clients:
    """The latest so many, and any other that still has a socket or a room here."""

    def __init__(self, limits: Limits, capacity: int = MAX_CLIENTS) -> None:
        self.limits, self._capacity = limits, capacity
        self._known = WeakValueDictionary[str, Client]()
        self._latest = OrderedDict[str, Client]()

    def __len__(self) -> int:
        return len(self._known)

    def at(self, address: str) -> Client:
        name = client_name(address[:64])
        client = self._known.get(name)
        if client is None:
            client = self._known[name] = Client(name, self.limits)
        self._latest[name] = client
        self._latest.move_to_end(name)
        if len(self._latest) > self._capacity:
            self._latest.popitem(last=False)
        return client


@lru_cache(maxsize=1024)
def client_name(address: str) -> str:
    """One household has a whole IPv6 /64 to pick addresses from."""
    try:
        parsed = ipaddress.ip_address(address)
    except ValueError:
        return "unknown"
    if isinstance(parsed, ipaddress.IPv4Address):
        return str(parsed)
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))
