"""The sheets and pictures of rooms' games, kept once for each content."""

import hashlib
from collections.abc import Mapping

from sqlalchemy import Connection, insert, select

from cardwright.store.database import Database
from cardwright.store.encoding import decode_text, encode_text
from cardwright.store.tables import files, room_files


def keep(database: Database, connection: Connection, room: str, given: Mapping[str, str]) -> None:
    if not given:
        return
    contents = {name: encode_text(text) for name, text in given.items()}
    digests = {name: hashlib.sha256(content).hexdigest() for name, content in contents.items()}
    by_digest = {digests[name]: content for name, content in contents.items()}
    # The shared locks keep a prune from deleting the files before the room refers to them.
    kept = select(files.c.digest).where(files.c.digest.in_(by_digest))
    kept = kept.with_for_update(read=True, key_share=True)
    # In order, so that two rooms that bring the same files cannot wait for each other.
    while missing := sorted(by_digest.keys() - connection.scalars(kept).all()):
        rows = [{"digest": digest, "content": by_digest[digest]} for digest in missing]
        connection.execute(database.insert_missing(files), rows)
    links = [{"room": room, "name": encode_text(name), "digest": digests[name]} for name in given]
    connection.execute(insert(room_files), links)


def of_room(connection: Connection, room: str) -> dict[str, str]:
    query = select(room_files.c.name, files.c.content).join(files).where(room_files.c.room == room)
    found = connection.execute(query.order_by(room_files.c.name))
    return {decode_text(name): decode_text(content) for name, content in found}
