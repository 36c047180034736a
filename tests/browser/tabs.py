"""Tabs that pass from test to test, wiped in between.

A fresh context has to open a window, start a renderer, and fetch and compile every script again,
which is half of what a short test costs. A tab is passed on only if all that the test did to it can
be undone; otherwise it is closed.
"""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Error, Frame, Page, ViewportSize

# The methods whose effects outlast a navigation, and are not undone here.
_LASTING = (
    "add_locator_handler", "emulate_media", "expose_binding", "expose_function",
    "grant_permissions", "new_cdp_session", "new_page", "once", "route", "route_from_har",
    "route_web_socket", "set_default_navigation_timeout", "set_extra_http_headers",
    "set_geolocation", "set_http_credentials", "set_offline", "set_storage_state",
)  # fmt: skip
_LASTING_IN_CONTEXT = (*_LASTING, "add_init_script", "on")
_LASTING_IN_CLOCK = (
    "fast_forward", "install", "pause_at", "resume", "run_for", "set_fixed_time", "set_system_time",
)  # fmt: skip

# The session's storage can be reached only from a page, which may still write to it as it goes.
_FORGET_SESSION = """() => {
    try {
        sessionStorage.clear();
        addEventListener("pagehide", () => sessionStorage.clear());
    } catch {}
}"""


class _Tab:
    def __init__(self, page: Page) -> None:
        self.page, self.spoilt = page, False
        self.additions = ExitStack()
        """Closing it removes the test's scripts and listeners."""
        self._origins: set[str] = set()
        self._devtools = page.context.new_cdp_session(page)
        page.on("framenavigated", self._note_origin)
        self._track_additions()
        self._spoil_by(page, _LASTING)
        self._spoil_by(page.context, _LASTING_IN_CONTEXT)
        self._spoil_by(page.clock, _LASTING_IN_CLOCK)

    def _note_origin(self, frame: Frame) -> None:
        address = urlsplit(frame.url)
        if address.scheme.startswith("http"):
            self._origins.add(f"{address.scheme}://{address.netloc}")

    def _track_additions(self) -> None:
        page, on, add_init_script = self.page, self.page.on, self.page.add_init_script

        def listen(event, listener):
            on(event, listener)
            self.additions.callback(unlisten, event, listener)

        def unlisten(event, listener):
            # The test may have removed it itself.
            with suppress(KeyError):
                page.remove_listener(event, listener)

        def add_script(*script, **source):
            return self.additions.enter_context(add_init_script(*script, **source))

        page.on, page.add_init_script = listen, add_script

    def _spoil_by(self, owner, methods) -> None:
        def spoiling(method):
            def call(*arguments, **named):
                self.spoilt = True
                return method(*arguments, **named)

            return call

        for name in methods:
            if hasattr(owner, name):
                setattr(owner, name, spoiling(getattr(owner, name)))

    def wipe(self) -> bool:
        """Whether it is now as good as new."""
        page = self.page
        alone = page.context.pages == [page]
        if self.spoilt or not alone or len(self._origins) > 1:
            return False
        if self._origins and not page.url.startswith(*self._origins):
            return False
        try:
            self.additions.close()
            page.evaluate(_FORGET_SESSION)
            page.goto("about:blank")
            page.mouse.move(-1, -1)
            for origin in self._origins:
                everything = {"origin": origin, "storageTypes": "all"}
                self._devtools.send("Storage.clearDataForOrigin", everything)
            self._devtools.send("Page.resetNavigationHistory")
            page.context.clear_cookies()
        except Error:
            return False
        self._origins.clear()
        return True


class Tabs:
    """Each has a context of its own, in which `script` runs before every page."""

    def __init__(self, browser: Browser, script: str) -> None:
        self._browser, self._script = browser, script
        self._idle: list[_Tab] = []

    @contextmanager
    def borrowed(self, viewport: ViewportSize, **settings) -> Iterator[Page]:
        """With `settings` for its context, the tab is a new one and is not passed on."""
        tab = self._idle.pop() if self._idle and not settings else self._new(viewport, settings)
        tab.page.set_viewport_size(viewport)
        try:
            yield tab.page
        finally:
            if not settings and tab.wipe():
                self._idle.append(tab)
            else:
                tab.page.context.close()

    def _new(self, viewport: ViewportSize, settings) -> _Tab:
        context = self._browser.new_context(viewport=viewport, **settings)
        context.add_init_script(self._script)
        return _Tab(context.new_page())
