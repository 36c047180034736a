import os
from contextlib import ExitStack, contextmanager
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwright
from cardwright.pages import bundle
from tests.browser.chromium import chromium
from tests.browser.player import DESKTOP, Player, paced
from tests.browser.tabs import Tabs
from tests.conftest import serving

RULES = Path(__file__).parent / "rules"
PIXELS = "PIXELS" in os.environ
"""Set it to take a screenshot from a test."""

# A transparent page has no layers to composite. axe-core would skip it, so axe's arrival ends it.
_UNSEEN = """{
    const unseen = new CSSStyleSheet();
    unseen.replaceSync("html { opacity: 0 }");
    document.adoptedStyleSheets.push(unseen);
    Object.defineProperty(window, "axe", { configurable: true, set(value) {
        unseen.disabled = true;
        Object.defineProperty(window, "axe", { value, writable: true });
    } });
}"""


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="package")
def browser():
    assert bundle.assets(), "the table is not built; run `python hatch_build.py`"
    with chromium(pixels=PIXELS) as started:
        yield started


@pytest.fixture(scope="package")
def tabs(browser):
    return Tabs(browser, "" if PIXELS else _UNSEEN)


@pytest.fixture(scope="module")
def site():
    with serving(None) as address:
        yield address


@pytest.fixture(scope="module")
def workshop():
    """A server for the rules files beside these tests."""
    with serving({path.stem: cardwright.load(path) for path in RULES.glob("*.ges")}) as address:
        yield address


@pytest.fixture
def patience():
    """A busy machine is slow to start a worker process, or to run several browsers at once."""
    expect.set_options(timeout=20_000)
    yield
    expect.set_options(timeout=None)


@pytest.fixture(scope="module")
def one_deal():
    """`one_deal(game, seed)` is the address of a match of that game which ends after a deal."""
    with ExitStack() as servers:

        @cache
        def site(game):
            return servers.enter_context(serving({game: cardwright.load(game, deals=1)}))

        yield lambda game, seed: f"{site(game)}/games/{game}?seed={seed}"


@contextmanager
def visiting(tabs):
    """Opens a browser tab. The test fails if that tab logs an error that it does not `expect`."""
    borrowed, errors = ExitStack(), []

    def visit(viewport=DESKTOP, *, animated=False, pace=None, expect=None, **settings):
        def log(message):
            if message.type == "error" and not (expect and expect in message.text):
                errors.append(message.text)

        page = borrowed.enter_context(tabs.borrowed(viewport, **settings))
        page.set_default_timeout(20_000)
        page.on("console", log)
        page.on("pageerror", lambda error: errors.append(error.stack))
        if pace is not None or not animated:
            page.add_init_script(paced(pace or 0))
        return Player(page)

    with borrowed:
        yield visit
    assert errors == []


@pytest.fixture
def visitor(tabs):
    with visiting(tabs) as visit:
        yield visit


@pytest.fixture
def player(visitor):
    return visitor()
