"""A stored free tabletop. It adds passwords, saved decks and long messages to its pure room."""

import asyncio
import math
import time
from collections import defaultdict
from dataclasses import replace
from operator import methodcaller
from typing import Any

from cardwright.room.bucket import Bucket, Rate
from cardwright.room.effects import refusal
from cardwright.room.parsing import MAX_MESSAGE_BYTES, parse_message
from cardwright.room.protocol import Refusal
from cardwright.room.tabletop.parts import MAX_LONG_MESSAGE_BYTES, Parts
from cardwright.room.tabletop.protocol import Commands, Enter, Part, TabletopRequest, UnreadCommand
from cardwright.server import passwords
from cardwright.server.clients import ForEachClient, asking
from cardwright.server.hosted import Outcome
from cardwright.server.stored_room import StoredRoom, Unsaved
from cardwright.server.worker import Visit
from cardwright.store import Store, StoreError
from cardwright.table.plain import Plain
from cardwright.table.wording import counted

GUESSES_FROM_A_CLIENT = Rate(5, 1 / 12)
GUESSES_AT_A_TABLE = Rate(30, 1 / 4)

_TOO_LONG = "Your address has sent a lot of long messages. Try again in a minute."


class StoredTabletop(StoredRoom):
    def __init__(self, *place: Any, store: Store, hashing: passwords.Hashing) -> None:
        """`place` is as for a `StoredRoom`."""
        super().__init__(*place)
        self.messages = TabletopRequest
        self._store, self._hashing = store, hashing
        self._parts: defaultdict[int, Parts] = defaultdict(Parts)
        self._guesses = Bucket(GUESSES_AT_A_TABLE, time.monotonic())
        self._guessers = ForEachClient(GUESSES_FROM_A_CLIENT)

    def leave(self, connection: int) -> None:
        self._parts.pop(connection, None)
        super().leave(connection)

    async def _hand_over(
        self, connection: int, message: Plain, account: int | None
    ) -> Refusal | None:
        if isinstance(message, Part):
            if not isinstance(whole := await self._gather(connection, message), Commands):
                return whole
            message = whole
        matches = False
        if isinstance(message, Commands):
            message = await self._with_saved_deck(message, account)
        elif isinstance(message, Enter):
            if isinstance(verdict := await self._check_password(message), Refusal):
                return verdict
            message, matches = replace(message, password=""), verdict
        call = methodcaller("receive", connection, message, account, password_matches=matches)
        await self.step(call)
        return None

    async def _take(self, visit: Visit, brief: bool) -> Outcome:
        outcome = await super()._take(visit, brief)
        if outcome.failure:
            # Half a command may have run. The log is sound, and its clients will load it again.
            self.close()
        return outcome

    async def _gather(self, connection: int, part: Part) -> Commands | Refusal | None:
        """None while more is to come."""
        if part.index == 0:
            self._parts.pop(connection, None)
            if not await self.ask(methodcaller("is_member", connection)):
                return refusal(part, "not_your_seat", "Join the table first.")
        if client := asking.get():
            # It will be stored, as a visitor's rules are, and so is paid for as they are.
            now = time.monotonic()
            if client.rooms.wait(now):
                return refusal(part, "too_fast", _TOO_LONG)
            client.rooms.spend(now, len(part.text) / MAX_MESSAGE_BYTES)
        text = self._parts[connection].add(part)
        if not isinstance(text, str):
            return text
        whole = await asyncio.to_thread(
            parse_message, text, TabletopRequest, MAX_LONG_MESSAGE_BYTES
        )
        if isinstance(whole, Commands) and whole.id == part.id:
            return whole
        other = "The parts must spell a commands message with their own id."
        return refusal(part, "malformed", whole.reason if isinstance(whole, Refusal) else other)

    async def _with_saved_deck(self, message: Commands, account: int | None) -> Commands:
        """One deck for a message. The engine answers any `deck_id` that is left: not found."""
        commands = list(message.commands)
        for place, command in enumerate(commands):
            deck_id = command.get("deck_id")
            if command.get("type") in ("DECK_SELECT", 1029) and account and type(deck_id) is int:
                try:
                    text = await asyncio.to_thread(self._store.decks.read, account, deck_id)
                except StoreError:
                    self.close()
                    raise Unsaved from None
                if text is not None:
                    commands[place] = UnreadCommand({"type": "DECK_SELECT", "deck": text})
                break
        return replace(message, commands=tuple(commands))

    async def _check_password(self, enter: Enter) -> bool | Refusal:
        if not enter.password or len(enter.password) > passwords.MAX_LENGTH:
            return False
        password_hash = await self.ask(
            methodcaller("password_hash_for", replace(enter, password=""))
        )
        if password_hash is None:
            return False
        now = time.monotonic()
        buckets = self._guesses, self._guessers.of_asker(now)
        if wait := max(bucket.wait(now, 1) for bucket in buckets):
            words = f"Too many wrong passwords. Try again in {counted(math.ceil(wait), 'second')}."
            return refusal(enter, "too_fast", words)
        # Counted first, or many guesses at once would all find the allowance whole.
        for bucket in buckets:
            bucket.spend(now, 1)
        try:
            right = await self._hashing.run(passwords.matches, password_hash, enter.password)
        except passwords.Busy:
            return refusal(enter, "too_fast", "The server is busy. Try again in a moment.")
        for bucket in buckets if right else ():
            bucket.spend(time.monotonic(), -1)
        return right
