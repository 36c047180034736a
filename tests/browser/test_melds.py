"""Gin Rummy's melds and Go Fish's questions, on a phone."""

from playwright.sync_api import expect

import cardwright
from tests.browser.player import PHONE, box


def captions(player, zone):
    return player.page.locator(f'.caption[data-zone="{zone}"]')


def test_a_hand_lies_in_its_melds_and_a_knock_lays_out_both_hands(site, visitor):
    player = visitor(PHONE)
    player.open(f"{site}/games/gin-rummy?seed=18")
    (hand,) = (z for z in cardwright.load("gin-rummy").start(seed=18).view(0).zones if z.owner == 0)
    expect(captions(player, "hand0")).to_have_text([group.label for group in hand.groups])
    expect(captions(player, "hand1")).to_have_count(0)

    knock = player.page.locator('[data-action="knock"]')
    while not knock.count():
        assert player.flaws() == []
        player.button("Hint").click()
        advised = player.page.locator('[data-advised="true"]')
        advised.wait_for()
        player.click(advised)
    expect(knock).to_have_text("Knock with 2")
    expect(player.page.locator('.card[data-received="true"]')).to_have_count(1)
    player.click(knock)
    if not player.dialog.count():
        player.click(player.playable.last)

    expect(player.dialog).to_contain_text("Knock: 27 to you")
    expect(captions(player, "hand1").filter(has_text="Laid off")).to_have_count(1)
    expect(captions(player, "hand0").last).to_have_text("Deadwood 2")
    assert "face-down card" not in player.names("hand1")
    player.step()
    expect(captions(player, "hand1")).to_have_count(0)


def test_at_six_players_an_ask_is_a_tap_on_a_card_and_a_tap_on_a_name(site, visitor):
    player = visitor(PHONE)
    player.open(f"{site}/games/go-fish?seed=3&players=6")
    player.click(player.card("hand0", "7 of diamonds"))
    expect(player.page.locator('[data-control="goal"]')).to_have_count(5)
    assert player.flaws() == []
    plate = box(player.plate(2))
    player.page.mouse.click(plate.across, plate.down)
    expect(player.plate(0)).to_contain_text("Any 7s?")
    expect(player.plate(2)).to_contain_text("Yes, one!")
