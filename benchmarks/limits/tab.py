"""A tab of Chromium, with a capped heap, whose memory is watched."""

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Error, Page

from benchmarks.crowd.nodes import descendants, processes, usage
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, Wrong, expect, require
from tests.browser.chromium import chromium

HEAP_MEGABYTES = 256
MOST_GROWTH_MEGABYTES = 400


class Tab:
    def __init__(self, page: Page, stage: Stage) -> None:
        self.page, self._stage = page, stage

    def open(self, path: str) -> None:
        self.page.goto(self._stage.node.address + path)

    def choose(self, name: str, content: bytes) -> Callable[[], None]:
        """What imports this file into the lab."""
        path: Path = self._stage.folder / name
        path.write_bytes(content)
        with self.page.expect_file_chooser() as chooser:
            self.page.locator('[data-command="Import"]').click()
        return lambda: chooser.value.set_files(path)

    def expect(self, what: str, act: Callable[[], object], words: str) -> None:
        """The page must show the words, and the browser must not swell on the way."""
        samples, done = [self._megabytes()], threading.Event()

        def watch() -> None:
            while not done.wait(0.05):
                samples.append(self._megabytes())

        watcher, began = threading.Thread(target=watch), time.monotonic()
        watcher.start()
        try:
            act()
            shown = self.page.get_by_text(words).filter(visible=True).first
            shown.wait_for(timeout=15_000)
            answer = Answer("shown", shown.inner_text(), time.monotonic() - began)
            # Work that was abandoned may still be going on.
            self.page.wait_for_timeout(1000)
        except Error as error:
            answer = Answer("not shown", str(error), time.monotonic() - began)
        finally:
            done.set()
            watcher.join()
        growth = max(samples) - samples[0]
        expect(f"{what} (the browser grew by {growth:.0f} MB)", answer, "shown", words)
        require(growth < MOST_GROWTH_MEGABYTES, "that is too much memory")

    def _megabytes(self) -> float:
        return usage({*descendants(os.getpid())} - {*processes([self._stage.node])}).megabytes


@contextmanager
def tab(stage: Stage, address: str) -> Iterator[Tab]:
    """It blocks. The server takes the tab to be at this address, as if told by a proxy."""
    with chromium(heap_megabytes=HEAP_MEGABYTES) as browser:
        try:
            yield Tab(browser.new_page(extra_http_headers={"X-Forwarded-For": address}), stage)
        except Error as error:
            raise Wrong(str(error)) from None
