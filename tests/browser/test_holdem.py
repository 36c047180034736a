"""Nine seats, chips and a slider on a phone."""

import re

from playwright.sync_api import expect

import cardwright
from tests.browser.friend import Friend
from tests.browser.player import BRISK, PHONE, SIDEWAYS
from tests.browser.test_access import serious_faults
from tests.conftest import serving

# Notes the table as the pot is awarded. Once the player is out, it slows play down, so that
# the next hand cannot end before Skip is pressed.
WATCH = """() => {
    const all = selector => [...document.querySelectorAll(selector)];
    const watcher = new MutationObserver(() => {
        const status = all(".status")[0]?.textContent ?? "";
        const chips = all(".marker").map(marker => marker.ariaLabel);
        if (status.startsWith("Pot of")) {
            window.showdown ??= { status, chips, faces: all(".card:has(.face)").length };
        }
        if (all('.plate[data-seat="0"]')[0].ariaLabel.includes("Out")) {
            document.documentElement.style.setProperty("--pace", 2);
        }
    });
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
}"""


def test_at_nine_seats_a_player_bets_sees_the_showdown_and_skips_to_the_result(visitor):
    player = visitor(PHONE)
    page = player.page
    with serving({"holdem": cardwright.load("holdem", deals=2)}) as site:
        player.open(f"{site}/games/holdem?players=9&seed=16")
        expect(player.plate(6)).to_have_accessible_name(re.compile("score 1000, disc D"))
        expect(page.locator('.marker[data-seat="8"]')).to_have_text("10")
        expect(page.locator(".caption")).to_have_count(1)
        for viewport in (SIDEWAYS, PHONE):
            page.set_viewport_size(viewport)
            page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
            player.wait()
            assert player.flaws() == []

        player.click(player.button("Call 10"))
        assert serious_faults(player) == []
        player.click(player.button("Undo"))

        player.click(player.button("All in"))
        expect(player.plate(0)).to_contain_text("1000")
        player.set_pace(BRISK)
        page.evaluate(WATCH)
        player.button("Raise to 1000").click()
        expect(player.plate(0)).to_contain_text("Out, 9th")
        showdown = page.evaluate("window.showdown")
        assert re.fullmatch(r"Pot of 20\d\d to \w+\. .+\.", showdown["status"])
        assert (showdown["faces"], len(showdown["chips"])) == (2 + 2 + 5, 1)
        player.button("Skip").click()
        expect(player.verdict).to_have_text(re.compile("wins"), timeout=8000)

        player.click(player.button("See the table"))
        Friend(player).command("New game")
        levels = player.dialog.get_by_role("group", name="Bot level").locator("label")
        expect(levels).to_have_text(["Easy", "Normal"])
