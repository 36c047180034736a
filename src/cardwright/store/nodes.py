"""The running servers. A node holds its rooms for as long as it keeps renewing one row."""

from dataclasses import dataclass, field

from sqlalchemy import ColumnElement, Connection, Exists, delete, exists, insert, select, update

from cardwright.store.database import Database
from cardwright.store.tables import nodes, rooms

_FORGOTTEN_AFTER_SECONDS = 3600


@dataclass(frozen=True, slots=True)
class Holder:
    """The node that runs a room, and how another reaches it."""

    node: str
    address: str
    secret: str = field(repr=False)


def is_alive(database: Database, node: ColumnElement[str]) -> Exists:
    return exists().where(nodes.c.node == node, nodes.c.expires > database.now)


def live_holder(database: Database, connection: Connection, node: str | None) -> Holder | None:
    found = connection.execute(
        select(nodes.c.node, nodes.c.address, nodes.c.secret).where(
            nodes.c.node == node, nodes.c.expires > database.now
        )
    ).first()
    return Holder(*found) if found else None


class Nodes:
    def __init__(self, database: Database) -> None:
        self._database = database

    def register(self, node: str, machine: str, address: str, secret: str, seconds: float) -> None:
        """The node starts with no rooms. Whoever listened at its address before must be dead."""
        now = self._database.now
        with self._database.writing() as connection:
            _retire(
                connection,
                (nodes.c.node == node)
                | ((nodes.c.machine == machine) & (nodes.c.address == address))
                | (nodes.c.expires < now - _FORGOTTEN_AFTER_SECONDS),
            )
            connection.execute(
                insert(nodes).values(
                    node=node,
                    machine=machine,
                    address=address,
                    secret=secret,
                    expires=now + seconds,
                )
            )

    def renew(self, node: str, seconds: float) -> bool:
        """False if the node had expired or was retired: it holds nothing, and must register."""
        now = self._database.now
        renewal = update(nodes).where(nodes.c.node == node, nodes.c.expires > now)
        with self._database.writing() as connection:
            return connection.execute(renewal.values(expires=now + seconds)).rowcount == 1

    def retire(self, node: str) -> None:
        with self._database.writing() as connection:
            _retire(connection, nodes.c.node == node)


def _retire(connection: Connection, which: ColumnElement[bool]) -> None:
    gone = connection.scalars(delete(nodes).where(which).returning(nodes.c.node)).all()
    if gone:
        # Rooms are always locked in one order, so that no two transactions wait for each other.
        held = select(rooms.c.room).where(rooms.c.node.in_(gone)).order_by(rooms.c.room)
        connection.execute(
            update(rooms).where(rooms.c.room.in_(held.with_for_update())).values(node=None)
        )
