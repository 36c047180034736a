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


@contextmanager
def chromium() -> Iterator[Browser]:
    """Chromium from PATH, or else the one that `playwright install chromium` provides."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_LEAN)
        yield browser
        browser.close()
