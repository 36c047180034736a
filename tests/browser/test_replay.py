"""The replay viewer."""

import json

import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS
from tests.browser.test_access import serious_faults
from tests.conftest import serving
from tests.room.sandbox import sandbox, short_game
from tests.room.shell import Shell
from tests.server.client import open_room

DROP = """text => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "match.json"));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture(scope="module")
def record():
    """Four passes and 52 cards."""
    return json.dumps(Shell(short_game("hearts"), players=4).play_out().room.record())


@pytest.fixture(scope="module")
def bare_site():
    """A record brings its own rules, so this server has no Hearts."""
    with serving({"sandbox": sandbox()}) as address:
        yield address


def pick(player, data):
    with player.page.expect_file_chooser() as chooser:
        if player.button("Menu").is_visible():
            player.button("Menu").click()
        player.button("Open a record").click()
    chooser.value.set_files({"name": "match.json", "mimeType": "application/json", "buffer": data})


def watch(player, site, record):
    player.page.goto(f"{site}/replay")
    pick(player, record.encode("utf-16"))
    reach(player, 0)


def reach(player, position):
    expect(player.page.locator(".replay-count")).to_have_text(f"{position} / 56", timeout=20_000)
    player.wait()


def scrub(player, position):
    player.page.get_by_role("slider", name="Move").fill(str(position))
    reach(player, position)


def faces_in(player, zone):
    return player.cards(zone).locator(".face")


def test_a_finished_game_links_to_its_replay_which_downloads_the_record(bare_site, player):
    player.open(f"{bare_site}/games/sandbox")
    player.play_out()
    player.page.get_by_role("link", name="Watch replay").click()
    expect(faces_in(player, "hand1")).to_have_count(4)
    with player.page.expect_download() as download:
        player.button("Download").click()
    assert download.value.suggested_filename == "sandbox-record.json"
    assert cardwright.replay(json.loads(download.value.path().read_text())).over


def test_a_running_game_has_no_replay(bare_site, visitor):
    page = visitor(expect="409").page
    page.goto(f"{bare_site}/replay?room={open_room(bare_site)['room']}")
    expect(page.get_by_role("alert")).to_contain_text("until the game is over")


def test_stepping_back_shows_the_table_as_it_was_and_a_double_click_is_two_steps(
    bare_site, player, record
):
    watch(player, bare_site, record)
    scrub(player, 9)
    before = [player.names(f"hand{seat}") for seat in range(4)]
    player.button("Forward").dblclick()
    reach(player, 11)
    expect(player.cards("trick")).to_have_count(3)
    for position in (10, 9):
        player.button("Back").press("Enter")
        reach(player, position)
    assert [player.names(f"hand{seat}") for seat in range(4)] == before


def test_a_step_forward_flies_the_card_that_was_in_the_hand(bare_site, visitor, record):
    player = visitor(pace=0.2)
    watch(player, bare_site, record)
    scrub(player, 4)
    two = player.page.locator('.card:has([data-suit="clubs"][data-rank="2"])').element_handle()
    player.button("Forward").click()
    reach(player, 5)
    assert two.evaluate("card => card.isConnected && card.dataset.zone") == "trick"


def test_play_runs_to_the_end_through_the_summary_and_opens_no_dialog(bare_site, player, record):
    watch(player, bare_site, record)
    scrub(player, 50)
    player.button("Play").click()
    reach(player, 56)
    expect(player.verdict).to_contain_text("win")
    expect(player.button("Play")).to_be_visible()
    expect(player.dialog).to_have_count(0)


def test_with_hands_closed_only_the_chosen_seats_cards_show(bare_site, player, record):
    watch(player, bare_site, record)
    expect(player.page.locator(".stage .face")).to_have_count(52)
    player.page.get_by_label("Look from").select_option("Player 3")
    player.page.get_by_label("All hands").uncheck()
    expect(player.page.locator(".stage .face")).to_have_count(13)
    expect(faces_in(player, "hand2")).to_have_count(13)


def test_a_bad_file_says_why_and_leaves_the_open_replay_alone(bare_site, visitor, record):
    player = visitor(expect="Failed to load resource")
    player.page.goto(f"{bare_site}/replay")
    pick(player, b" " * 9 * 2**20)
    expect(player.page.get_by_role("alert")).to_contain_text("at most 8 MiB")
    assert serious_faults(player, "html") == []
    player.page.evaluate(DROP, record)
    reach(player, 0)
    scrub(player, 20)
    player.page.evaluate(DROP, record.replace('"format": 1', '"format": 9'))
    expect(player.dialog).to_contain_text("a newer Cardwright")
    player.button("OK").click()
    reach(player, 20)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, SIDEWAYS], ids=["wide", "phone", "sideways"])
def test_the_table_and_its_controls_fit_and_pass_axe(bare_site, visitor, record, viewport):
    player = visitor(viewport)
    watch(player, bare_site, record)
    scrub(player, 7)
    assert player.out_of_sight() == []
    for control in player.page.locator(".replay-controls :is(button, input, select)").all():
        expect(control).to_be_in_viewport(ratio=0.99)
    assert serious_faults(player, "html") == []
