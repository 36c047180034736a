"""A plain file server on loopback, which knows nothing of Cardwright."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path


class FileHost(ThreadingHTTPServer):
    def __init__(self, root: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(root)))
        self.root = root
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.answered: list[tuple[str, int]] = []
        self.engine_may_load = threading.Event()
        self.engine_may_load.set()

    def handle_error(self, request, client_address) -> None:
        """A page that is left hangs up on its downloads."""


class _Handler(SimpleHTTPRequestHandler):
    server: FileHost

    def do_GET(self) -> None:
        if self.path.endswith(".wasm"):
            self.server.engine_may_load.wait(60)
        super().do_GET()

    def log_request(self, code="-", size="-") -> None:
        self.server.answered.append((self.path, int(code)))

    def log_message(self, format, *arguments) -> None:
        pass


@contextmanager
def hosting(root: Path) -> Iterator[FileHost]:
    with FileHost(root) as host:
        threading.Thread(target=host.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield host
        finally:
            host.engine_may_load.set()
            host.shutdown()
