import gc
import weakref

from cardwright.server import garbage
from tests.room.friends import Friends


class Knot:
    def __init__(self):
        self.itself = self


def test_an_old_cycle_is_freed_only_once_memory_has_doubled(monkeypatch):
    blocks = [1000]
    monkeypatch.setattr(garbage.sys, "getallocatedblocks", lambda: blocks[0])
    threshold = gc.get_threshold()
    collector, old = garbage.Collector(interval=0), Knot()
    try:
        collector.tend()
        knots = weakref.ref(old), weakref.ref(Knot())
        del old
        collector.tend()
        assert [knot() is None for knot in knots] == [False, True]
        blocks[0] = 2001
        collector.tend()
        assert knots[0]() is None
    finally:
        gc.unfreeze()
        gc.set_threshold(*threshold)


def test_a_room_is_freed_without_a_collection():
    table = Friends("Ada").start().finish()
    contest = weakref.ref(table.room._party.contest)
    gc.disable()
    try:
        table.room = None
        assert contest() is None
    finally:
        gc.enable()
