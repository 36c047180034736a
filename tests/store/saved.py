"""Rooms for the store's tests to save."""

import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from sqlalchemy import func, select, update

from cardwright.room.listing import Listing
from cardwright.store import tables

WAITING = Listing(
    "ges", "hearts", "Hearts", False, "friends", "waiting", ("Ann", None), (), 30, True
)
PLAYING = replace(WAITING, phase="playing")


def register(store, node, seconds=600):
    store.nodes.register(node, "machine", f"address of {node}", f"secret of {node}", seconds)


def create(store, room, node="a", rules="rules", entries=({"n": 0},), listing=WAITING, accounts=()):
    store.rooms.create(room, node, rules, entries, listing, accounts)


def expire(store, node):
    assert store.nodes.renew(node, -1)


def age(store, room, seconds):
    rooms = tables.rooms
    earlier = {"touched": rooms.c.touched - seconds, "created": rooms.c.created - seconds}
    with store.transaction() as connection:
        connection.execute(update(rooms).where(rooms.c.room == room).values(earlier))


def count(store, table):
    with store.reading() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def at_once(job, arguments):
    gate = threading.Barrier(len(arguments))

    def run(argument):
        gate.wait()
        return job(argument)

    with ThreadPoolExecutor(len(arguments)) as pool:
        return list(pool.map(run, arguments))
