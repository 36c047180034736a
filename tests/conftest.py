import gc
import socket
import threading
from contextlib import ExitStack, contextmanager
from uuid import uuid4

import pytest

from tests.postgres import Postgres


def pytest_collection_finish():
    """Looking for cycles among the tests and the libraries is wasted time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(50_000, 10, 10)


@pytest.fixture(scope="session", autouse=True)
def _no_real_database(tmp_path_factory):
    """Covers the servers that fixtures wider than one test start."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CARDWRIGHT_DATABASE", str(tmp_path_factory.mktemp("data") / "cardwright.db"))
        yield tmp_path_factory.mktemp("databases")


@pytest.fixture(autouse=True)
def _own_default_database(_no_real_database, monkeypatch):
    """Each test, with its subprocesses, has a default database that is not the user's."""
    monkeypatch.setenv("CARDWRIGHT_DATABASE", str(_no_real_database / f"{uuid4().hex}.db"))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture
def postgres_url(postgres):
    """An empty database. The server is started again if the test leaves it stopped."""
    url = postgres.new_database()
    yield url
    postgres.start()
    postgres.drop_database(url)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path / 'cardwright.db'}"
    return request.getfixturevalue("postgres_url")


@contextmanager
def serving(games, **settings):
    # Imported here so that tests of the core do not wait for FastAPI to load.
    from cardwright.server.app import create_app
    from cardwright.server.hosting import Server

    ready = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as listener:
        address = f"http://127.0.0.1:{listener.getsockname()[1]}"
        server = Server(create_app(games, address=address, **settings), ready.set)
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            while not ready.wait(0.1):
                assert thread.is_alive(), "the server did not start"
            yield address
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def live_server():
    """`live_server(games=None)` starts a real server on loopback and returns its base URL."""
    with ExitStack() as servers:
        yield lambda games=None, **settings: servers.enter_context(serving(games, **settings))


@pytest.fixture
def quick_hashing(monkeypatch):
    """Argon2 at its least cost."""
    from argon2 import PasswordHasher

    monkeypatch.setattr("cardwright.server.passwords.HASHER", PasswordHasher(1, 8, 1))
