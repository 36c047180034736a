"""Rooms: their logs, their leases, and finding them.

Whatever changes a room first locks its row (on SQLite, the whole file). So a claim comes wholly
before an append, which is then refused, or wholly after it, and the new holder loads what it wrote.
"""

import hashlib
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Select, bindparam, insert, select, update

from cardwright.room.listing import Listing
from cardwright.store import files as room_files
from cardwright.store import pruning, tables
from cardwright.store.database import Database
from cardwright.store.encoding import (
    decode_json,
    decode_listing,
    decode_text,
    encode_json,
    encode_text,
)
from cardwright.store.nodes import Holder, is_alive, live_holder
from cardwright.store.tables import room_accounts, rooms
from cardwright.table import Json


@dataclass(frozen=True, slots=True)
class Append:
    """`sequence` is the first entry's. A `listing` of None leaves it as it is."""

    room: str
    sequence: int
    entries: Sequence[Json]
    listing: Listing | None = None
    accounts: Collection[int] = ()


@dataclass(frozen=True, slots=True)
class SavedRoom:
    rules: str
    entries: list[Json]
    files: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class RoomRow:
    room: str
    listing: Listing
    touched: float


_UNSTORABLE = re.compile(r"[\0\ud800-\udfff]")
_ROWS = select(rooms.c.room, rooms.c.listing, rooms.c.touched)


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database
        # Every move runs these, and building a statement costs more than running it.
        self._lock_held = (
            select(rooms.c.room, rooms.c.length)
            .where(
                rooms.c.room.in_(bindparam("rooms", expanding=True)),
                rooms.c.node == bindparam("node"),
                is_alive(database, bindparam("node")),
            )
            .order_by(rooms.c.room)
            .with_for_update()
        )
        self._touch = (
            update(rooms).where(rooms.c.room == bindparam("which")).values(touched=database.now)
        )
        self._add_entries = insert(tables.entries)
        self._link = database.insert_missing(room_accounts)

    def create(
        self,
        room: str,
        node: str,
        rules: str,
        entries: Sequence[Json],
        listing: Listing,
        accounts: Collection[int],
        files: Mapping[str, str] | None = None,
    ) -> None:
        now = self._database.now
        with self._database.writing() as connection:
            row = {"room": room, "node": node, "length": len(entries), **_listing_columns(listing)}
            row["digest"] = self._keep_rules(connection, rules)
            connection.execute(insert(rooms).values(created=now, touched=now), row)
            room_files.keep(self._database, connection, room, files or {})
            self._write(connection, [Append(room, 0, entries, accounts=accounts)])

    def claim(self, room: str, node: str) -> Holder | None:
        """Who holds the room, after `node` has taken it if nobody alive did. None: no such room.

        Raises StoreError if the room is free and `node` is itself not alive.
        """
        if not _could_exist(room):
            return None
        this = rooms.c.room == room
        with self._database.writing() as connection:
            found = connection.execute(select(rooms.c.node).where(this).with_for_update()).first()
            if found is None:
                return None
            if holder := live_holder(self._database, connection, found.node):
                return holder
            if holder := live_holder(self._database, connection, node):
                connection.execute(update(rooms).where(this).values(node=node))
                return holder
        raise self._database.failure("this node's lease has run out, so it can take no room")

    def release(self, room: str, node: str) -> None:
        if _could_exist(room):
            held = update(rooms).where(rooms.c.room == room, rooms.c.node == node)
            with self._database.writing() as connection:
                connection.execute(held.values(node=None))

    def append(self, node: str, batch: Sequence[Append]) -> set[str]:
        """Writes the batch in one transaction, and returns the rooms that it left untouched.

        Those are the ones that `node` does not hold (an expired node holds none), and the ones
        whose entries would not come straight after the last that is stored.
        """
        named = {append.room for append in batch}
        if len(named) < len(batch):
            raise ValueError("a batch takes at most one append for each room")
        if not batch:
            return set()
        possible = list(filter(_could_exist, named))
        with self._database.writing() as connection:
            held = connection.execute(self._lock_held, {"rooms": possible, "node": node})
            lengths = dict(held.all())
            accepted = [append for append in batch if _follows(append, lengths.get(append.room))]
            self._update(connection, accepted, lengths)
            self._write(connection, accepted)
        return named - {append.room for append in accepted}

    def load(self, room: str) -> SavedRoom | None:
        if not _could_exist(room):
            return None
        log = select(tables.entries.c.entry).where(tables.entries.c.room == room)
        with self._database.reading() as connection:
            # In this order, a room that is pruned meanwhile is missing rather than empty.
            entries = connection.scalars(log.order_by(tables.entries.c.sequence)).all()
            files, rules = room_files.of_room(connection, room), _rules_of(connection, room)
        return None if rules is None else SavedRoom(rules, list(map(decode_json, entries)), files)

    def files(self, room: str) -> dict[str, str]:
        if not _could_exist(room):
            return {}
        with self._database.reading() as connection:
            return room_files.of_room(connection, room)

    def rules(self, room: str) -> str | None:
        if not _could_exist(room):
            return None
        with self._database.reading() as connection:
            return _rules_of(connection, room)

    def find(self, room: str) -> RoomRow | None:
        found = self._rows(_ROWS.where(rooms.c.room == room)) if _could_exist(room) else []
        return found[0] if found else None

    def lobby(self, limit: int = 100) -> list[RoomRow]:
        """Waiting rooms first, then the last created: a move does not reshuffle the lobby."""
        listed = _ROWS.where(rooms.c.listed, is_alive(self._database, rooms.c.node))
        order = rooms.c.waiting.desc(), rooms.c.created.desc(), rooms.c.room
        return self._rows(listed.order_by(*order).limit(limit))

    def of_account(self, account: int, limit: int = 200) -> list[RoomRow]:
        """The last touched first."""
        linked = _ROWS.join(room_accounts).where(room_accounts.c.account == account)
        return self._rows(linked.order_by(rooms.c.touched.desc(), rooms.c.room).limit(limit))

    def prune(self, older_than_seconds: float, dry_run: bool = False) -> int:
        """Deletes, or only counts, the rooms untouched for so long that no live node holds."""
        return (pruning.count if dry_run else pruning.prune)(self._database, older_than_seconds)

    def _rows(self, query: Select[str, bytes, float]) -> list[RoomRow]:
        with self._database.reading() as connection:
            found = connection.execute(query).all()
        return [RoomRow(room, decode_listing(listing), touched) for room, listing, touched in found]

    def _keep_rules(self, connection: Connection, rules: str) -> str:
        source = encode_text(rules)
        digest = hashlib.sha256(source).hexdigest()
        # The shared lock keeps a prune from deleting the rules before the room refers to them.
        kept = select(tables.rules.c.digest).where(tables.rules.c.digest == digest)
        while not connection.scalar(kept.with_for_update(read=True, key_share=True)):
            row = {"digest": digest, "source": source}
            connection.execute(self._database.insert_missing(tables.rules), row)
        return digest

    def _update(self, connection: Connection, batch: list[Append], lengths: dict[str, int]) -> None:
        plain, relisted = [], []
        for append in batch:
            row = {"which": append.room, "length": lengths[append.room] + len(append.entries)}
            if append.listing is None:
                plain.append(row)
            else:
                relisted.append(row | _listing_columns(append.listing))
        for rows in filter(None, (plain, relisted)):
            connection.execute(self._touch, rows)

    def _write(self, connection: Connection, batch: list[Append]) -> None:
        entries = [
            {"room": append.room, "sequence": sequence, "entry": encode_json(entry)}
            for append in batch
            for sequence, entry in enumerate(append.entries, append.sequence)
        ]
        links = [
            {"room": append.room, "account": account}
            for append in batch
            for account in append.accounts
        ]
        if entries:
            connection.execute(self._add_entries, entries)
        if links:
            connection.execute(self._link, links)


def _could_exist(room: str) -> bool:
    """An id from a URL may be text that a database would refuse even to look for."""
    return not _UNSTORABLE.search(room)


def _follows(append: Append, length: int | None) -> bool:
    return length is not None and (append.sequence == length or not append.entries)


def _listing_columns(listing: Listing) -> dict[str, Any]:
    return {
        "listing": encode_json(listing.to_json()),
        "listed": listing.listed,
        "waiting": listing.phase == "waiting",
    }


def _rules_of(connection: Connection, room: str) -> str | None:
    query = select(tables.rules.c.source).join(rooms).where(rooms.c.room == room)
    source = connection.scalar(query)
    return None if source is None else decode_text(source)
