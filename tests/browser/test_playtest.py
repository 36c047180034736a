"""The lab's Playtest button."""

import pytest
from playwright.sync_api import expect

from tests.browser.author import Author
from tests.browser.player import PHONE
from tests.browser.test_access import serious_faults
from tests.room.sandbox import SOURCE

LAY = ":board.move(card: card, source: hand(player: player), destination: #played)"

OVERDRAW = "if card = 39 { :board.take(source: #stock, destination: #played, count: 99) }"
RULES = SOURCE.replace(LAY, f"{LAY}\n        {OVERDRAW}")

pytestmark = pytest.mark.usefixtures("patience")


def test_a_playtest_is_stopped_read_and_saved_and_its_fault_opens_at_the_table(site, player):
    author = Author(player)
    page, dialog = author.page, author.dialog
    author.open(f"{site}/lab")
    author.upload("sandbox.ges", RULES.encode())
    expect(author.title).to_contain_text("Sandbox")
    author.command("Playtest")
    dialog.get_by_label("5,000").check()
    dialog.get_by_label("One bot").select_option("random")
    dialog.get_by_label("Option to vary").select_option("rounds")
    assert serious_faults(author) == []
    author.button("Run").click()
    page.wait_for_function("() => document.querySelector('progress')?.value >= 10")
    author.button("Stop").click()
    expect(dialog).to_contain_text("Stopped early")
    expect(dialog).to_contain_text("of each of 2 variants")
    expect(dialog).to_contain_text("cannot take 99 cards")
    with page.expect_download() as saved:
        author.button("Download").click()
    assert saved.value.suggested_filename == "sandbox-playtest.html"
    assert "cannot take 99 cards" in saved.value.path().read_text("utf-8")

    dialog.locator("[data-record]").first.click()
    expect(author.report).to_contain_text("cannot take 99 cards")
    author.expect_cursor_at("if card = ")

    author.command("Playtest")
    page.set_viewport_size(PHONE)
    report = page.get_by_role("region", name="Report")
    assert report.evaluate("report => report.scrollWidth <= report.clientWidth")
    assert serious_faults(author) == []
    author.button("New test").click()
    expect(dialog.get_by_label("Option to vary")).to_have_value("rounds")
