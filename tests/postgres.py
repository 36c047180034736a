"""A real PostgreSQL of our own, on loopback, in a temporary folder.

with Postgres() as server:
    url = server.new_database()
"""

import itertools
import os
import pwd
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager, suppress
from pathlib import Path
from secrets import token_hex

MISSING = "The tests need PostgreSQL: install it, and put initdb on PATH."

# Its input ends when this process does, even by SIGKILL.
CLEAN_UP = """
read _
if [ -f "$1/data/postmaster.pid" ]; then
    server=$(head -n 1 "$1/data/postmaster.pid")
    kill -QUIT "$server" && kill -CONT "$server" && sleep 1
fi
rm -rf "$1"
"""


def programs():
    """The folder of initdb and postgres, or None."""
    debian = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    found = max(debian, key=lambda path: float(path.parts[-3]), default=shutil.which("initdb"))
    return Path(found).resolve().parent if found else None


def unprivileged():
    """Arguments for Popen, since PostgreSQL refuses to run as root."""
    if os.geteuid() != 0:
        return {}
    try:
        account = pwd.getpwnam("postgres")
    except KeyError:
        account = pwd.getpwnam("nobody")
    return {"user": account.pw_uid, "group": account.pw_gid, "extra_groups": []}


class Postgres:
    """Commits skip the disk unless it is `durable`, which a benchmark should ask for."""

    def __init__(self, durable=False):
        self._programs = programs()
        if self._programs is None:
            raise RuntimeError(MISSING)
        self._durable = durable
        self._numbers = itertools.count()
        self._process = None
        self.password = token_hex(12)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]

    def __enter__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="cardwright-postgres-"))
        self._cleaner = subprocess.Popen(
            ["sh", "-c", CLEAN_UP, "sh", self._folder],
            stdin=subprocess.PIPE,
            start_new_session=True,
        )
        try:
            self._initialise()
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_):
        self.close()

    def url(self, database="postgres"):
        return f"postgresql://cardwright:{self.password}@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"cardwright_{next(self._numbers)}"
        with self._connect() as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def drop_database(self, url):
        with self._connect() as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        """Returns once it takes connections. It keeps its port and data over a stop."""
        import psycopg

        if self._process:
            return
        settings = {
            "listen_addresses": "127.0.0.1",
            "port": self.port,
            "unix_socket_directories": "",
            "fsync": "on" if self._durable else "off",
        }
        options = [f"--{name}={value}" for name, value in settings.items()]
        self._process = self._spawn("postgres", "-D", "data", *options)
        deadline = time.monotonic() + 60
        while self._process.poll() is None and time.monotonic() < deadline:
            with suppress(psycopg.OperationalError), self._connect():
                return
            time.sleep(0.02)
        raise self._failure("start")

    def stop(self, crash=False):
        """Cuts every connection. After a `crash`, the next start recovers from the log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait()
            self._process = None

    @contextmanager
    def frozen(self):
        """A hung server: its connections stay open, and nothing answers on them."""
        with self._connect() as connection:
            others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
            processes = [self._process.pid, *(pid for (pid,) in connection.execute(others))]
        try:
            _signal(processes, signal.SIGSTOP)
            yield
        finally:
            _signal(processes, signal.SIGCONT)

    def close(self):
        self.stop(crash=True)
        shutil.rmtree(self._folder, ignore_errors=True)
        self._cleaner.kill()
        self._cleaner.communicate()

    def _initialise(self):
        (self._folder / "password").write_text(self.password)
        if owner := unprivileged():
            for path in (self._folder, self._folder / "password"):
                os.chown(path, owner["user"], owner["group"])
        options = ["--username=cardwright", "--pwfile=password", "--auth=password", "--no-sync"]
        if self._spawn("initdb", "-D", "data", "-E", "UTF8", "--no-locale", *options).wait():
            raise self._failure("make its folder")

    def _spawn(self, program, *arguments):
        with (self._folder / "log").open("ab") as log:
            return subprocess.Popen(
                [self._programs / program, *arguments],
                cwd=self._folder,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **unprivileged(),
            )

    def _connect(self):
        import psycopg

        return psycopg.connect(self.url(), autocommit=True, connect_timeout=10)

    def _failure(self, step):
        log = (self._folder / "log").read_text(errors="replace")
        return RuntimeError(f"PostgreSQL did not {step}:\n{log[-2000:]}")


def _signal(processes, number):
    for process in processes:
        with suppress(ProcessLookupError):
            os.kill(process, number)
