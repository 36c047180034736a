"""Workers on a Dask cluster. This needs the `cluster` extra."""

import time
from concurrent.futures import CancelledError
from importlib.metadata import version
from queue import Empty, SimpleQueue
from typing import Any, Self

from cardwright.playtest.batch import Batch, Played, play_batch
from cardwright.playtest.entrants import BotError
from cardwright.playtest.job import ATTEMPTS, CrewError, deadly

_CONNECT_SECONDS = 10
_SECONDS_WITHOUT_WORKERS = 60
_BATCHES_A_THREAD = 2
_SECONDS_BETWEEN_COUNTS = 1


def _play(batch: Batch, release: str) -> Played:
    if (here := version("cardwright")) != release:
        raise CrewError(f"a worker has Cardwright {here}, and this is {release}; they must match")
    return play_batch(batch)


class Cluster:
    """A `Crew`. It follows the cluster's size, and disconnects at the end of the `with`."""

    def __init__(self, address: str) -> None:
        """Raises `CrewError`."""
        try:
            import distributed
        except ImportError:
            raise CrewError(
                "a cluster needs Dask: run pip install '.[cluster]' in Cardwright's folder, "
                "or pip install distributed"
            ) from None
        self._dask: Any = distributed
        self._address, self._release = address, version("cardwright")
        # Without an address, Dask would start a cluster, with a dashboard on every interface.
        if not address.strip():
            raise CrewError("the cluster's address is empty; give one like tcp://HOST:8786")
        try:
            self._client = self._dask.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, TypeError, RuntimeError) as error:
            raise CrewError(f"no Dask scheduler answers at {address}: {error}") from None
        self._sent: dict[Any, tuple[Batch, int]] = {}
        self._finished: SimpleQueue[Any] = SimpleQueue()
        self._threads, self._counted, self._staffed = 0, -float("inf"), time.monotonic()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        """The scheduler drops the batches of a client that has left."""
        self._client.close()

    def _count_threads(self) -> int:
        now = time.monotonic()
        if now - self._counted > _SECONDS_BETWEEN_COUNTS:
            if self._client.status != "running":
                raise self._gone()
            try:
                self._threads, self._counted = sum(self._client.nthreads().values()), now
            except (OSError, RuntimeError, AttributeError, CancelledError):
                raise self._gone() from None
        if self._threads:
            self._staffed = now
        elif now - self._staffed > _SECONDS_WITHOUT_WORKERS:
            raise CrewError(f"the cluster at {self._address} has had no workers for a minute")
        return self._threads

    def _gone(self) -> CrewError:
        return CrewError(f"the Dask scheduler at {self._address} has gone")

    def has_room(self) -> bool:
        return len(self._sent) < _BATCHES_A_THREAD * max(self._count_threads(), 1)

    def send(self, batch: Batch, attempt: int = 1) -> None:
        if self._client.status != "running":
            raise self._gone()
        future = self._client.submit(_play, batch, self._release, pure=False)
        self._sent[future] = batch, attempt
        future.add_done_callback(self._finished.put)

    def receive(self) -> Played:
        while True:
            self._count_threads()
            try:
                future = self._finished.get(timeout=_SECONDS_BETWEEN_COUNTS)
            except Empty:
                continue
            batch, attempt = self._sent.pop(future)
            try:
                played: Played = future.result()
            except (self._dask.KilledWorker, CancelledError):
                # Dask plays a lost worker's batches again, but gives up on one that was unlucky.
                if attempt == ATTEMPTS:
                    raise deadly(batch) from None
                self.send(batch, attempt + 1)
            except (BotError, CrewError):
                raise
            except Exception as error:
                raise CrewError(
                    f"the cluster failed with {type(error).__name__}: {error}; "
                    f"its scheduler and workers all need Cardwright {self._release}"
                ) from None
            else:
                return played
            finally:
                future.release()
