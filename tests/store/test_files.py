from cardwright.store import tables
from tests.store.saved import WAITING, age, count, expire


def test_files_are_kept_once_for_each_content_and_for_as_long_as_a_room_has_them(store, other):
    first = {"cards.csv": "title\nŒuf\0", "a.png": "same", "b.png": "same"}
    second = {"cards.csv": "title\nOwl", "c.png": "same"}
    for room, files in (("first", first), ("second", second), ("plain", {})):
        store.rooms.create(room, "a", "rules", [{}], WAITING, (), files)
        assert other.rooms.load(room).files == other.rooms.files(room) == files
    assert count(store, tables.files) == 3
    expire(store, "a")
    age(store, "first", 100)
    assert store.rooms.prune(50) == 1
    assert (count(store, tables.files), store.rooms.files("second")) == (2, second)
