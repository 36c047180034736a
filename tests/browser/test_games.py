"""The bundled games, played as a visitor would play them."""

import re

import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS

WON = re.compile(r"\bwins?\b")


def test_one_click_in_the_gallery_starts_a_game_against_bots(site, player):
    player.page.goto(site)
    player.page.get_by_role("link", name="Play Mau Mau").click()
    player.wait()
    assert player.cards("hand0").count() == 5
    assert "face-down card" not in player.names("hand0")
    assert set(player.names("hand1")) == {"face-down card"}
    expect(player.plate(0)).to_have_accessible_name("You, to act")
    expect(player.plate(1)).to_have_accessible_name(re.compile(", bot$"))


def test_the_gallery_narrows_to_the_games_for_a_number_of_players(site, player):
    page = player.page
    page.goto(site)
    for choice, shown in {"1": {"Klondike"}, "3": {"Skat"}, "4": {"Hearts"}}.items():
        page.get_by_role("radio", name=choice).check()
        names = set(page.locator(".tile:visible h2").all_inner_texts())
        assert names & {"Klondike", "Skat", "Hearts"} == shown
    page.get_by_role("radio", name="Any").check()
    expect(page.locator(".tile:not(:visible)")).to_have_count(0)


def test_mau_mau_is_played_to_the_end_by_clicking_and_then_again(site, player):
    player.open(f"{site}/games/mau-mau?seed=7&players=4")
    player.play_out()
    expect(player.verdict).to_have_text(WON)
    (winner,) = player.page.locator('.plate[data-won="true"]').all()
    assert player.cards(f"hand{winner.get_attribute('data-seat')}").count() == 0
    assert player.page.locator(".card").count() == 32

    player.button("See the table").click()
    expect(player.dialog).to_have_count(0)
    expect(player.verdict).to_have_text(WON)
    player.button("Play again").click()
    expect(player.verdict).to_have_count(0)
    expect(player.cards("hand3")).to_have_count(5)


@pytest.mark.parametrize(
    ("game", "viewport"),
    [
        ("skat?seed=3", PHONE),
        ("skat?seed=4", SIDEWAYS),
        ("blackjack?seed=2&players=3", PHONE),
        ("highest-card?seed=1&players=4", SIDEWAYS),
    ],
)
def test_a_game_is_played_through_on_a_phone(site, visitor, game, viewport):
    player = visitor(viewport)
    player.open(f"{site}/games/{game}")
    player.play_out()
    expect(player.button("Play again")).to_be_visible()


def test_a_game_is_played_by_keyboard_alone(site, player):
    player.open(f"{site}/games/mau-mau?seed=7&players=2")
    player.page.keyboard.press("ArrowRight")
    for _ in range(200):
        if player.verdict.count():
            break
        expect(player.page.locator(":is([data-control], dialog button):focus")).to_have_count(1)
        player.page.keyboard.press("Enter")
        player.wait()
    expect(player.button("Play again")).to_be_focused()


def test_a_game_is_played_by_touch(site, visitor):
    player = visitor(PHONE, has_touch=True, is_mobile=True)
    player.open(f"{site}/games/mau-mau?seed=7")
    player.page.touchscreen.tap(*player.aim(player.page.get_by_label("Draw: Stock")))
    expect(player.cards("hand0")).to_have_count(6)


def test_the_form_sets_players_options_and_seed(site, player):
    player.page.goto(site)
    player.page.get_by_role("link", name="Options for Mau Mau").click()
    player.page.get_by_role("group", name="Players").get_by_label("2").check()
    player.page.get_by_role("group", name="Cards each").get_by_label("7").check()
    # Beyond what a JavaScript number holds exactly.
    player.page.get_by_label("Seed").fill("9007199254740993")
    player.button("Deal").click()
    expect(player.cards("hand0")).to_have_count(7)

    match = cardwright.load("mau-mau", handSize=7).start(players=2, seed=9007199254740993)
    words = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
    faces = [card.properties for card in match.cards("hand0")]
    dealt = [f"{words.get(face['rank'], face['rank'])} of {face['suit']}" for face in faces]
    assert sorted(player.names("hand0")) == sorted(dealt)
    assert player.page.locator(".plate").count() == 2


def test_a_seed_that_the_server_refuses_is_explained_in_the_form(site, visitor):
    player = visitor(DESKTOP, expect="Failed to load resource")
    player.open(f"{site}/games/mau-mau?seed=lucky")
    expect(player.dialog.get_by_role("alert")).to_contain_text("whole number")
    player.button("Deal").click()
    expect(player.cards("hand0")).to_have_count(5)


def test_hot_seat_hides_the_table_until_the_next_player_has_the_device(site, player):
    curtain = player.page.locator(".curtain")
    player.open(f"{site}/games/mau-mau?seed=7&players=2&opponents=hotseat")
    expect(curtain).to_contain_text("Pass the device to Player 1")
    player.step()
    while not curtain.count():
        assert player.step()
    expect(curtain).to_contain_text("Pass the device to Player 2")
    assert player.page.locator(".card").count() == 0

    player.step()
    assert set(player.names("hand0")) == {"face-down card"}
    assert "face-down card" not in player.names("hand1")
    assert player.plate(1).bounding_box()["y"] > player.plate(0).bounding_box()["y"]


def test_hot_seat_with_open_hands_has_no_curtain_and_nobody_changes_seat(site, player):
    player.open(f"{site}/games/blackjack?seed=2&players=2&opponents=hotseat")
    player.click(player.button("Stand"))
    expect(player.plate(1)).to_have_accessible_name(re.compile("^Player 2, .*to act"))
    expect(player.button("Stand")).to_be_visible()
    assert player.plate(0).bounding_box()["x"] < player.plate(1).bounding_box()["x"]


def test_the_rules_are_read_without_javascript(site, visitor):
    page = visitor(java_script_enabled=False).page
    page.goto(site)
    page.get_by_role("link", name="Play Skat").click()
    expect(page.locator("#rules").get_by_role("heading").first).to_be_in_viewport()
    expect(page.locator("#rules")).to_contain_text("Schneider")
