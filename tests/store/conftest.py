from contextlib import ExitStack, closing

import pytest

from cardwright.store import Store, tables
from tests.store.saved import register


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def migrated(request, tmp_path_factory):
    """One database of each kind for the tests to share, since making one is most of a test."""
    if request.param == "sqlite":
        url = str(tmp_path_factory.mktemp("store") / "cardwright.db")
    else:
        url = request.getfixturevalue("postgres").new_database()
    with closing(Store(url)) as store:
        yield url, store


@pytest.fixture
def store(migrated):
    """A store with the live nodes a and b, and nothing else."""
    _, store = migrated
    with store.transaction() as connection:
        for table in reversed(tables.metadata.sorted_tables):
            connection.execute(table.delete())
    register(store, "a")
    register(store, "b")
    return store


@pytest.fixture
def open_store():
    with ExitStack() as stores:
        yield lambda url: stores.enter_context(closing(Store(str(url))))


@pytest.fixture
def other(migrated, open_store):
    """The same database as `store`, as another node has it."""
    return open_store(migrated[0])
