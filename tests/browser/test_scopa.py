"""Scopa on a phone: choosing among captures."""

from playwright.sync_api import expect

from tests.browser.player import PHONE


def test_the_captures_are_told_in_full_and_one_tap_selects_a_whole_one(site, visitor):
    player = visitor(PHONE)
    player.open(f"{site}/games/scopa?seed=0&players=2")
    player.click(player.card("hand0", "jack of hearts"))
    expect(player.page.locator(".status")).to_have_text("The J♥ takes 6♦ + 2♠ or A♣ + 5♣ + 2♠.")
    assert player.flaws() == []
    player.click(player.card("table", "5 of clubs"))
    player.click(player.button("Take"))
    expect(player.cards("pile0")).to_have_count(4)
