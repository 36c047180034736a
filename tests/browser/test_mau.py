from playwright.sync_api import expect

import cardwright
from tests.browser.player import PHONE, box
from tests.browser.test_access import serious_faults
from tests.room.test_mau_rooms import SURE_WIN


def house_rules(player):
    player.page.get_by_role("button", name="House rules").click()
    return player.dialog


def test_a_player_wins_a_round_adopts_a_rule_and_meets_it_in_the_next(player, site, patience):
    player.open(f"{site}/games/mau?seed=3")
    assert player.names("hand0") == ["blue 4", "blue 6", "yellow 2"]
    assert box(player.plate(1)).x > box(player.plate(3)).x, "play goes anticlockwise"
    player.click(player.card("hand0", "yellow 2"))
    expect(player.page.get_by_text("Match the color or the number")).to_be_visible()
    player.open(f"{site}/games/mau?seed=4")
    while player.cards("hand0").count():
        assert player.flaws() == []
        assert player.step()
    expect(player.dialog).to_contain_text("You won. Add a house rule")
    expect(player.button("Adopt Deal five")).to_be_visible()
    assert serious_faults(player, "dialog") == []
    player.button("Close").click()
    player.button("Choose a rule").click()
    player.button("Adopt Deal five").click()
    expect(player.page.locator(".bar")).to_contain_text("Round 2 of 10")
    player.wait()
    expect(player.cards("hand0")).to_have_count(5)
    player.page.reload()
    player.wait()
    expect(house_rules(player)).to_contain_text("Rule 1, added by youDeal five")


def test_on_a_phone_a_choice_is_made_ahead_the_second_stack_is_used_and_the_match_is_ended(
    visitor, live_server, patience
):
    second = "if (!currturn) possible.add(new CKarte(-1, -1, 1)); println('<b>{seat0}</b>')"
    site = live_server({"mau": cardwright.load("mau", rules=[*SURE_WIN, second])})
    player = visitor(PHONE)
    player.open(f"{site}/games/mau?seed=1&players=6")
    expect(player.status).to_have_text("<b>You</b>")
    expect(house_rules(player)).to_contain_text("A secret, until the match ends.")
    player.button("Choose now").click()
    player.button("Choose Red herring").click()
    player.button("Close").click()
    assert player.flaws() == []
    player.click(player.playable)
    player.click(player.page.locator('[data-control="goal"][data-zone="stack1"]'))
    expect(player.page.get_by_label("House rules: 4")).to_be_visible()
    player.wait()
    expect(player.cards("stack1")).to_have_count(1)

    expect(house_rules(player)).to_contain_text("You will be asked for a rule.")
    player.button("End the match").click()
    player.button("End match").click()
    expect(player.dialog).to_contain_text("You win!")
    expect(player.dialog).to_contain_text("Red herring")
    assert "secret" not in player.dialog.inner_text()
    player.page.get_by_role("link", name="Watch replay").click()
    expect(player.page.get_by_label("House rules: 3")).to_be_visible()
