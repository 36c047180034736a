"""An exported site on a plain file server. Each page that plays starts Python, so there are few."""

import io
import json
import re
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

import cardwright
from cardwright.export import build_site, engine, write_site
from tests.browser.author import Author
from tests.browser.file_host import hosting

FOLDER = "/somebody/card games/"
RUNAWAY = """on PrepareGame(players) {
    for i from 1 to 10000 { for j from 1 to 10000 { if [i, j][:sum] < 0 { emit EndGame() } } }"""
SLOW_START_MS = 90_000

pytestmark = pytest.mark.usefixtures("patience")


def without_limits(packages):
    """On a quick machine the limits on work end a runaway before Stop is offered."""
    changed = io.BytesIO()
    with ZipFile(io.BytesIO(packages)) as source, ZipFile(changed, "w") as copy:
        for name in source.namelist():
            text = source.read(name)
            if name == "cardwright/engines/cards/host.py":
                text, found = re.subn(rb"(steps|loop_iterations)=[\d_]+", rb"\1=10**12", text)
                assert found == 2
            copy.writestr(name, text)
    return changed.getvalue()


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    root = tmp_path_factory.mktemp("host")
    (root / "somebody").mkdir()
    with patch.object(engine, "packages", return_value=without_limits(engine.packages())):
        write_site(build_site({"hearts": cardwright.load("hearts")}), root / FOLDER.strip("/"))
    with hosting(root) as host:
        yield host


@pytest.fixture
def visitor_to_the_site(host, visitor):
    """The test fails if anything is asked of another host or folder, or is not there."""
    player, asked = visitor(), []
    player.page.set_default_timeout(SLOW_START_MS)
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.on("websocket", lambda socket: asked.append(socket.url))
    yield player
    folder = FOLDER.replace(" ", "%20")
    assert any(url.endswith(".wasm") for url in asked), "the worker's requests were not seen"
    own = (host.address + folder, f"blob:{host.address}/", "data:")
    assert [url for url in asked if not url.startswith(own)] == []
    assert [each for each in host.answered if each[1] not in (200, 304)] == []


def test_hearts_is_read_played_resumed_and_replayed_with_no_server(host, visitor_to_the_site):
    player, page = visitor_to_the_site, visitor_to_the_site.page
    host.engine_may_load.clear()
    page.goto(host.address + FOLDER)
    page.get_by_role("link", name="Options for Hearts").click()
    expect(
        player.dialog.get_by_role("group", name="Play against").get_by_role("radio")
    ).to_have_count(2)
    page.goto(f"{host.address}{FOLDER}games/hearts.html?deals=1&seed=7")
    expect(page.get_by_role("progressbar", name="Loading the engine")).to_be_visible()
    page.get_by_role("link", name="Read the rules meanwhile").click()
    expect(page.locator("#rules").get_by_role("heading", name="Hearts").first).to_be_in_viewport()
    assert player.cards("hand0").count() == 0
    host.engine_may_load.set()
    page.get_by_role("link", name="Back to the table").click()

    player.cards("hand0").nth(12).wait_for()
    player.wait()
    while player.cards("hand0").count() > 9:
        assert player.step()
    hand, plates = player.names("hand0"), page.locator(".plate").all_inner_texts()
    page.reload()
    player.wait()
    assert (player.names("hand0"), page.locator(".plate").all_inner_texts()) == (hand, plates)

    while player.step():
        pass
    shown = [int(score) for score in page.locator(".standings strong").all_inner_texts()]
    with page.expect_download() as saved:
        page.get_by_role("link", name="Download record").click()
    assert saved.value.suggested_filename == "hearts-record.json"
    record = json.loads(saved.value.path().read_text("utf-8"))
    match = cardwright.replay(record)
    assert match.over and match.digest() == record["digest"]
    assert sorted(match.scores) == shown and sum(shown) in (26, 78)


def test_the_lab_plays_an_edit_and_recovers_from_a_runaway(host, visitor_to_the_site):
    author = Author(visitor_to_the_site)
    page, stop = author.page, author.page.locator(".engine-notice").get_by_text("Stop")
    author.open(f"{host.address}{FOLDER}lab.html?game=hearts")
    expect(author.playable).to_have_count(13)
    author.change("$passing be true", "$passing be false")
    expect(author.report).to_contain_text(re.compile("Kept 0 of|your new rules"))
    author.wait()
    author.click(author.playable.first)
    expect(author.cards("hand0")).to_have_count(12)
    hand = author.names("hand0")

    author.change("on PrepareGame(players) {", RUNAWAY)
    text = author.text
    stop.click()
    author.report.get_by_text("These rules were stopped").wait_for()
    author.wait()
    assert (author.text, author.names("hand0")) == (text, hand)
    author.change("from 1 to 10000 { for j from 1 to 10000", "from 1 to 1 { for j from 1 to 1")
    expect(author.report).to_contain_text("Kept")
    author.wait()
    author.click(author.playable.first)
    expect(author.cards("hand0")).to_have_count(11)
    expect(stop).to_have_count(0)
    expect(page.get_by_text(re.compile("Invite|for Mau"))).to_have_count(0)


def test_opened_as_a_file_it_shows_the_rules_and_says_how_to_serve_it(host, browser):
    with browser.new_page() as page:
        page.goto((host.root / FOLDER.strip("/") / "games" / "hearts.html").as_uri())
        expect(page.get_by_text("python -m http.server")).to_be_visible()
        expect(page.locator("#rules h2")).to_be_in_viewport()
