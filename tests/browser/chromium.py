"""Starts the browser for the tests and for the screenshots."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, sync_playwright

# Plain drawing beats an emulated graphics card, and a headless window needs no toolbar.
_LEAN = [
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--disable-features=InitialWebUI,PreloadTopChromeWebUI,WebUIOmniboxAimPopup,WebUIOmniboxPopup,"
    "WebUIReloadButton,SpareRendererForSitePerProcess",
]
# With no memory for tiles, a page is still styled, laid out, animated and hit-tested, but it is not
# turned into pixels, which in software is half of what a game costs.
_NO_PIXELS = ["--force-gpu-mem-available-mb=1"]


@contextmanager
def chromium(*, pixels: bool = True, heap_megabytes: int | None = None) -> Iterator[Browser]:
    """Chromium from PATH, or else the one that `playwright install chromium` provides.

    Screenshots and honest frame times need `pixels`.
    """
    heap = f" --max-old-space-size={heap_megabytes}" if heap_megabytes else ""
    # No page lives long enough to repay the dearest of JavaScript's optimisers.
    flags = [f"--js-flags=--no-turbofan{heap}", *_LEAN, *([] if pixels else _NO_PIXELS)]
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        yield browser
        browser.close()
