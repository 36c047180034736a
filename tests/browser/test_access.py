"""The table as a screen reader and axe-core find it."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import PHONE, name_of

AXE = Path(__file__).parents[2] / "web" / "node_modules" / "axe-core" / "axe.min.js"

# Colours are judged once whatever is fading in has arrived.
AUDIT = """async within => {
    const ending = animation => animation.effect.getComputedTiming().endTime < Infinity;
    await Promise.allSettled(document.getAnimations().filter(ending).map(each => each.finished));
    const { violations } = await axe.run(within, { resultTypes: ["violations"] });
    return violations
        .filter(({ impact }) => impact === "serious" || impact === "critical")
        .flatMap(({ id, nodes }) => nodes.map(node => `${id}: ${node.html.slice(0, 160)}`));
}"""


def serious_faults(player, within=".table"):
    if not player.page.evaluate("Boolean(window.axe)"):
        player.page.evaluate(AXE.read_text(encoding="utf-8"))
    return player.page.evaluate(AUDIT, within)


def test_axe_finds_nothing_serious_in_a_match_of_hearts(one_deal, visitor):
    player = visitor(PHONE)
    player.open(one_deal("hearts", seed=1))
    player.step()
    assert serious_faults(player, "html") == []
    player.play_until(player.cards("trick").nth(2))
    assert serious_faults(player) == []
    for tool in ("Last trick", "Scores", "Log"):
        player.button(tool).click()
        assert serious_faults(player, "dialog[open]") == []
        player.button("Close").click()
        expect(player.button(tool)).to_be_focused()
    for screen in (player.dialog, player.verdict):
        player.play_until(screen)
        assert serious_faults(player, "dialog[open]") == []


def test_axe_finds_nothing_serious_in_an_auction_or_on_the_curtain(site, player):
    player.open(f"{site}/games/bridge?seed=1&opponents=hotseat")
    assert serious_faults(player) == []
    player.step()
    assert serious_faults(player) == []


def test_axe_finds_nothing_serious_among_the_other_kinds_of_offer(workshop, player):
    for rules in ("showroom", "parlour"):
        player.open(f"{workshop}/games/{rules}")
        assert serious_faults(player) == []


def test_moves_and_turns_are_announced(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    expect(player.page.get_by_role("status")).to_contain_text("Your turn")
    player.play_until(player.page.locator('[data-manner="playable"]'))
    name = name_of(player.playable.first)
    player.step()
    moves = player.page.get_by_role("log")
    expect(moves).to_contain_text(f"You: {name}.")
    expect(moves).to_contain_text(re.compile(r"Trick to \w"))


def test_a_dialog_keeps_the_focus_from_the_table_until_escape(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    player.button("Scores").click()
    for key in ("Tab", "Tab", "Tab", "ArrowRight", "Shift+Tab"):
        player.page.keyboard.press(key)
        assert player.page.locator(".table :focus:not(dialog, dialog *)").count() == 0
    player.page.keyboard.press("Escape")
    expect(player.dialog).to_have_count(0)
    expect(player.button("Scores")).to_be_focused()


def test_axe_sees_faint_text_though_the_tests_draw_no_pixels(player):
    player.page.goto('data:text/html,<p style="color: silver">Faint words</p>')
    assert "color-contrast" in str(serious_faults(player, "html"))
