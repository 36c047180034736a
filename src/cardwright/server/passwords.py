"""What makes a password, and hashing it with Argon2id."""

import asyncio
import os
import unicodedata
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError

MIN_LENGTH = 8
MAX_LENGTH = 256
MAX_WAITING = 32
THREADS = max(1, min(4, (os.cpu_count() or 1) // 2))

# One lane, because each would be a thread that competes with the tables.
HASHER = PasswordHasher(time_cost=3, memory_cost=64 * 1024, parallelism=1)

Result = TypeVar("Result")


class Unfit(ValueError):
    """That cannot be a password. The message is for whoever chose it."""


class Busy(Exception):
    """Too many passwords are waiting to be hashed."""


def check(password: str) -> None:
    if len(_normal(password)) < MIN_LENGTH:
        raise Unfit(f"A password has at least {MIN_LENGTH} characters.")
    if len(_normal(password)) > MAX_LENGTH:
        raise Unfit(f"A password has at most {MAX_LENGTH} characters.")


def hashed(password: str) -> str:
    return HASHER.hash(_normal(password))


def matches(password_hash: str | None, password: str) -> bool:
    """With no hash it takes just as long, so the time does not tell which names have accounts."""
    if password_hash is None:
        hashed(password)
        return False
    try:
        return HASHER.verify(password_hash, _normal(password))
    except (VerificationError, InvalidHashError):
        return False


def is_outdated(password_hash: str) -> bool:
    return HASHER.check_needs_rehash(password_hash)


def _normal(password: str) -> str:
    """Keyboards differ in how they spell é, and in the width of their letters."""
    return unicodedata.normalize("NFKC", password)


class Hashing:
    """Threads for Argon2 alone: it never takes all the cores, or a thread that a table needs."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "argon2")
        self._waiting = 0

    async def run(self, work: Callable[..., Result], *arguments: object) -> Result:
        """Raises `Busy`."""
        if self._waiting >= MAX_WAITING:
            raise Busy
        self._waiting += 1
        try:
            return await asyncio.wrap_future(self._threads.submit(work, *arguments))
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
