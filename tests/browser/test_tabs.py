"""Nothing of one test reaches the next through the tab that they share."""

from tests.browser.player import DESKTOP, PHONE
from tests.browser.tabs import Tabs

LITTER = """async () => {
    localStorage.left = sessionStorage.left = "over";
    document.cookie = "left=over";
    addEventListener("pagehide", () => { localStorage.late = sessionStorage.late = "too"; });
    await new Promise(resolve => { indexedDB.open("left").onsuccess = resolve; });
}"""
TRACES = """async () => [
    localStorage.length, sessionStorage.length, document.cookie, await indexedDB.databases(),
    "planted" in window, innerWidth,
]"""


def test_a_tab_is_passed_on_without_its_storage_scripts_or_listeners(browser, site):
    tabs, heard = Tabs(browser, ""), []
    with tabs.borrowed(PHONE) as first:
        first.add_init_script("window.planted = true")
        first.on("request", lambda request: heard.append(request.url))
        first.goto(f"{site}/healthz")
        first.evaluate(LITTER)
        assert first.evaluate(TRACES)[:3] == [1, 1, "left=over"]
    heard.clear()
    with tabs.borrowed(DESKTOP) as second:
        assert second is first
        second.goto(f"{site}/healthz")
        assert (second.evaluate(TRACES), heard) == ([0, 0, "", [], False, DESKTOP["width"]], [])
        second.clock.install()
    assert second.is_closed()
