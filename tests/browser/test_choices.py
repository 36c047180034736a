"""Sliders, groups of cards, cascades, controlled seats, reveals and a stall."""

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, box


@pytest.fixture
def parlour(workshop, player):
    player.open(f"{workshop}/games/parlour")
    return player


def test_a_slider_takes_an_amount_between_its_presets(parlour):
    expect(parlour.button("50")).to_be_visible()
    parlour.page.get_by_role("slider", name="Bet").focus()
    for _ in range(3):
        parlour.page.keyboard.press("ArrowRight")
    parlour.click(parlour.button("Bet 25"))
    expect(parlour.status).to_have_text("bet 25")


def test_a_cascade_is_a_column_in_which_every_card_shows(parlour):
    king, queen, jack = map(box, parlour.cards("run").all())
    assert king.x == queen.x == jack.x
    assert king.height / 5 < queen.y - king.y < king.height / 2
    assert jack.y - queen.y == pytest.approx(queen.y - king.y, abs=1)


def test_a_group_with_one_destination_goes_there_on_a_click(parlour):
    parlour.click(parlour.card("run", "king of hearts"))
    assert parlour.cards("near").count() == 3


def test_a_group_with_two_destinations_asks_which(parlour):
    parlour.click(parlour.card("run", "queen of hearts"))
    expect(parlour.page.locator('[data-control="goal"]')).to_have_count(2)
    parlour.click(parlour.button("Move: far"))
    assert sorted(parlour.names("far")) == ["jack of hearts", "queen of hearts"]


def test_a_group_is_dragged_to_a_destination_and_nowhere_else(parlour):
    queen = parlour.card("run", "queen of hearts")
    parlour.drag(queen, (5, DESKTOP["height"] / 2))
    assert (parlour.cards("run").count(), parlour.selected.count()) == (3, 0)
    far = box(parlour.zone("far"))
    parlour.drag(queen, (far.across, far.down))
    assert sorted(parlour.names("far")) == ["jack of hearts", "queen of hearts"]


def test_a_group_with_no_destination_is_selected_and_confirmed(parlour):
    for rank in (2, 4):
        parlour.click(parlour.card("hand0", f"{rank} of clubs"))
    expect(parlour.button("Meld")).to_be_disabled()
    parlour.click(parlour.card("hand0", "3 of clubs"))
    parlour.click(parlour.button("Meld"))
    expect(parlour.status).to_have_text("meld 3")


@pytest.mark.parametrize("viewport", [PHONE, SIDEWAYS])
def test_a_controlled_hand_at_the_side_is_upright_and_can_be_hit(workshop, visitor, viewport):
    player = visitor(viewport)
    player.open(f"{workshop}/games/parlour")
    assert player.cards("hand1").and_(player.playable).count() == 13
    assert all(card.height > card.width for card in map(box, player.cards("hand1").all()))
    player.click(player.card("hand1", "6 of diamonds"))
    expect(player.status).to_have_text("lead 6 for seat 1")
    assert player.out_of_sight() == []


def test_revealed_cards_are_shown_for_a_moment_and_stay_in_the_log(parlour):
    glimpse = parlour.page.get_by_role("figure")
    parlour.button("Peek").click()
    expect(glimpse.get_by_role("img")).to_have_count(2)
    assert set(parlour.names("hand2")) == {"face-down card"}
    parlour.button("Log").click()
    expect(parlour.dialog).to_contain_text("5 of spades, 6 of spades")
    expect(parlour.page.locator(".glimpse")).to_have_count(0)


def test_a_stalled_game_says_so_and_offers_another(parlour):
    parlour.click(parlour.button("Quit"))
    expect(parlour.dialog).to_contain_text("stalled")
    parlour.button("Close").click()
    expect(parlour.verdict).to_have_text("The game has stopped")
    expect(parlour.page.locator('[data-control="again"]')).to_have_text("New game")
