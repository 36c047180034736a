"""Who is let into an account: every use of a password, in the order of count, hash, write."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from cardwright.room import speech
from cardwright.server import passwords
from cardwright.server.waits import too_many
from cardwright.service.failures import Failure
from cardwright.store import Account, Credentials, Store, Throttled
from cardwright.store.accounts import fit_name

Result = TypeVar("Result")


class Porter:
    """Its methods raise `Failure`, whose `field` names the part of the request to blame."""

    def __init__(self, store: Store) -> None:
        self._accounts, self._throttle = store.accounts, store.throttle
        self._hashing = passwords.Hashing()

    def close(self) -> None:
        self._hashing.close()

    async def sign_up(self, name: str, password: str, address: str) -> tuple[Account, str]:
        """The account, and a session's token."""
        with _blaming_the_name(400):
            fit_name(name)
        _check(password, "password")
        try:
            await asyncio.to_thread(self._throttle.sign_up, address)
        except Throttled as throttled:
            raise too_many("Too many accounts have been asked for from here", throttled) from None
        password_hash = await self._hash(passwords.hashed, password)
        with _blaming_the_name(409):
            created = await asyncio.to_thread(self._accounts.create, name, password_hash)
        if created is None:
            raise Failure(409, "Someone has that name. Choose another.", {"field": "name"})
        return created.account, await self._admit(created, address)

    async def sign_in(self, name: str, password: str, address: str) -> tuple[Account, str]:
        """The account, and a session's token."""
        if (checked := await self._verify(name, password, address)) is None:
            raise Failure(401, "The name or the password is wrong.", {"field": "password"})
        if passwords.is_outdated(checked.password_hash):
            password_hash = await self._hash(passwords.hashed, password)
            await asyncio.to_thread(self._accounts.rehash, checked, password_hash)
        return checked.account, await self._admit(checked, address)

    async def change_password(self, account: Account, old: str, new: str, address: str) -> str:
        """The token of what is now the account's only session."""
        _check(new, "new_password")
        checked = await self._confirm(account, old, address)
        password_hash = await self._hash(passwords.hashed, new)
        changed = await asyncio.to_thread(self._accounts.change_password, checked, password_hash)
        if changed is None:
            raise _overtaken()
        return await self._admit(changed, address)

    async def delete(self, account: Account, password: str, address: str) -> None:
        checked = await self._confirm(account, password, address)
        if not await asyncio.to_thread(self._accounts.delete, checked):
            raise _overtaken()

    async def _confirm(self, account: Account, password: str, address: str) -> Credentials:
        checked = await self._verify(account.name, password, address)
        if checked is None or checked.account.id != account.id:
            raise Failure(403, "That is not your password.", {"field": "password"})
        return checked

    async def _verify(self, name: str, password: str, address: str) -> Credentials | None:
        try:
            tallies = await asyncio.to_thread(self._throttle.guess, name, address)
        except Throttled as throttled:
            raise too_many("There have been too many wrong passwords", throttled) from None
        found = await asyncio.to_thread(self._accounts.find, name)
        if not await self._hash(passwords.matches, found and found.password_hash, password):
            return None
        await asyncio.to_thread(self._throttle.forgive, tallies)
        return found

    async def _admit(self, checked: Credentials, address: str) -> str:
        token = await asyncio.to_thread(self._accounts.open_session, checked, address)
        if token is None:
            raise _overtaken()
        return token

    async def _hash(self, work: Callable[..., Result], *arguments: object) -> Result:
        try:
            return await self._hashing.run(work, *arguments)
        except passwords.Busy:
            words = "Many people are signing in just now. Try again in a few seconds."
            raise Failure(503, words, headers={"Retry-After": "5"}) from None


@contextmanager
def _blaming_the_name(status: int) -> Iterator[None]:
    try:
        yield
    except speech.Objection as objection:
        raise Failure(status, str(objection), {"field": "name"}) from None


def _check(password: str, field: str) -> None:
    try:
        passwords.check(password)
    except passwords.Unfit as unfit:
        raise Failure(400, str(unfit), {"field": field}) from None


def _overtaken() -> Failure:
    return Failure(409, "The account has just been changed from somewhere else. Sign in again.")
