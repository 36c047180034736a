from pathlib import Path

import pytest

import cardwright
from cardwright.server import bundle
from tests.browser.chromium import chromium
from tests.browser.player import DESKTOP, INSTANT, Player

RULES = Path(__file__).parent / "rules"


# Playwright keeps an event loop running in this thread, which other tests must not inherit.
@pytest.fixture(scope="module")
def browser():
    assert bundle.assets(None), "the table is not built; run `python hatch_build.py`"
    with chromium() as started:
        yield started


@pytest.fixture
def site(live_server):
    return live_server()


@pytest.fixture
def workshop(live_server):
    """A server for the rules files beside these tests."""
    return live_server({path.stem: cardwright.load(path) for path in RULES.glob("*.ges")})


@pytest.fixture
def visitor(browser):
    """Opens a browser tab. The test fails if that tab logs an error that it does not `expect`."""
    contexts, errors = [], []

    def visit(viewport=DESKTOP, *, animated=False, expect=None, **settings):
        def log(message):
            if message.type == "error" and not (expect and expect in message.text):
                errors.append(message.text)

        contexts.append(browser.new_context(viewport=viewport, **settings))
        page = contexts[-1].new_page()
        page.set_default_timeout(20_000)
        page.on("console", log)
        page.on("pageerror", lambda error: errors.append(error.stack))
        if not animated:
            page.add_init_script(INSTANT)
        return Player(page)

    yield visit
    for context in contexts:
        context.close()
    assert errors == []


@pytest.fixture
def player(visitor):
    return visitor()
