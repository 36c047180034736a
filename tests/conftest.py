import socket
import threading
from contextlib import ExitStack, contextmanager

import pytest


@contextmanager
def serving(games):
    # Imported here so that tests of the core do not wait for FastAPI to load.
    from cardwright.server.app import create_app
    from cardwright.server.hosting import Server

    ready = threading.Event()
    server = Server(create_app(games), ready.set)
    with socket.create_server(("127.0.0.1", 0)) as listener:
        thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
        thread.start()
        try:
            while not ready.wait(0.1):
                assert thread.is_alive(), "the server did not start"
            yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.should_exit = True
            thread.join()


@pytest.fixture
def live_server():
    """`live_server(games=None)` starts a real server on loopback and returns its base URL."""
    with ExitStack() as servers:
        yield lambda games=None: servers.enter_context(serving(games))
