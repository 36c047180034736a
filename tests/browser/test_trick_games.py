"""Hearts, Spades, Euchre and Bridge, played against bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.onlooker import Onlooker
from tests.browser.player import BRISK, DESKTOP, PHONE, SIDEWAYS, box, name_of

GAMES = ["hearts", "spades", "euchre", "bridge"]
SCREENS = {"desktop": DESKTOP, "phone": PHONE, "sideways": SIDEWAYS}
FACE_DOWN = "face-down card"


def open_the_auction(player, game):
    """Sees to it that the deal is played, and not thrown in."""
    if game == "bridge":
        assert player.flaws() == []
        player.click(player.button("1♣"))


@pytest.mark.parametrize("screen", ["desktop", "phone"])
@pytest.mark.parametrize("game", GAMES)
def test_a_deal_is_played_through_with_every_offer_in_sight_and_reach(
    one_deal, visitor, game, screen
):
    player = visitor(SCREENS[screen], pace=BRISK)
    onlooker = Onlooker(player.page)
    player.open(one_deal(game, seed=2))
    open_the_auction(player, game)
    player.play_out()
    expect(player.button("Play again")).to_be_visible()
    played = [move for move in onlooker.moves() if move.destination == "trick"]
    assert len(played) in ({15, 20} if game == "euchre" else {52})
    assert onlooker.changes_in_flight() == []


def test_a_deal_of_hearts_is_played_by_keyboard_alone(one_deal, visitor):
    player = visitor(pace=BRISK)
    keyboard = player.page.keyboard
    player.open(one_deal("hearts", seed=1))
    for _ in range(3):
        keyboard.press("ArrowRight")
        keyboard.press("Enter")
    expect(player.selected).to_have_count(3)
    expect(player.button("Pass left")).to_be_focused()
    for left in range(13, 0, -1):
        keyboard.press("Enter")
        player.wait()
        expect(player.cards("hand0")).to_have_count(left)
        expect(player.playable.and_(player.page.locator(":focus"))).to_have_count(1)
    keyboard.press("Enter")
    expect(player.button("Continue")).to_be_focused()
    keyboard.press("Enter")
    expect(player.page.get_by_role("button", name="Play again")).to_be_focused()


def test_arrow_keys_go_up_and_down_a_grid_of_bids(site, player):
    player.open(f"{site}/games/bridge?seed=1")
    expect(player.button("XX")).to_be_disabled()
    assert box(player.button("Pass")).right == pytest.approx(box(player.button("1♥")).right, abs=1)
    player.button("1♦").focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowRight", "ArrowUp"):
        player.page.keyboard.press(key)
    expect(player.button("2♥")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.page.get_by_role("table", name="Auction")).to_contain_text("2♥")


def test_cards_to_pass_are_selected_deselected_and_confirmed(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    hand = player.names("hand0")
    confirm = player.button("Pass left")
    for name in (*hand[:3], hand[1]):
        player.click(player.card("hand0", name))
    expect(player.selected).to_have_count(2)
    expect(confirm).to_be_disabled()
    player.click(player.card("hand0", hand[-1]))
    player.click(confirm)
    assert set(hand) - set(player.names("hand0")) == {hand[0], hand[2], hand[-1]}

    received = player.page.locator('.card[data-received="true"]')
    assert set(map(name_of, received.all())) == set(player.names("hand0")) - set(hand)
    player.step()
    expect(received).to_have_count(0)


def test_in_hot_seat_the_cards_are_passed_seat_by_seat_behind_the_curtain(site, player):
    curtain = player.page.locator(".curtain")
    player.open(f"{site}/games/hearts?seed=1&opponents=hotseat")
    for seat in range(4):
        expect(curtain).to_contain_text(f"Pass the device to Player {seat + 1}")
        assert player.page.locator(".card").count() == 0
        player.step()
        assert player.page.locator(".card .face").count() == 13
        assert FACE_DOWN not in player.names(f"hand{seat}")
        assert player.selected.count() == 0
        for _ in range(4):
            player.step()
    player.play_until(player.cards("trick"))
    assert player.names("trick") == ["2 of clubs"]


def test_a_card_that_is_not_offered_gives_the_reason_beside_it(site, player):
    receding = player.page.locator('[data-manner="receding"]')
    player.open(f"{site}/games/hearts?seed=1")
    player.play_until(receding)
    held = player.cards("hand0").count()
    player.click(receding.first)
    reason = player.page.get_by_role("alert")
    expect(reason).to_contain_text(re.compile("club|♣"))
    assert 0 < box(receding.first).y - box(reason).bottom < 40
    assert player.cards("hand0").count() == held


def test_a_card_is_played_by_dragging_it_out_and_kept_by_dragging_it_along(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    player.play_until(player.page.locator('[data-manner="playable"]'))
    x, y = player.aim(player.playable.first)
    player.drag(player.playable.first, (x + 30, y))
    assert player.cards("hand0").count() == 13
    name = name_of(player.playable.first)
    player.drag(player.playable.first, (DESKTOP["width"] / 2, DESKTOP["height"] / 2))
    assert len(player.names("hand0")) == 12
    assert name not in player.names("hand0")


def test_cards_in_a_trick_lie_toward_their_seats_and_the_seats_keep_still(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    hand = box(player.zone("hand0"))
    assert hand.across == pytest.approx(DESKTOP["width"] / 2, abs=2)
    player.play_until(player.cards("trick").nth(2))
    assert box(player.zone("hand0")) == hand
    assert player.page.locator(".slot, .label, .count").count() == 0

    centre = box(player.zone("trick"))
    left, top, right = sorted(map(box, player.cards("trick").all()), key=lambda card: card.x)
    assert left.right < centre.across < right.x
    assert top.across == pytest.approx(centre.across, abs=2)
    assert top.down < left.down == pytest.approx(right.down, abs=2)


def test_the_last_trick_the_log_and_the_scores_can_be_looked_up_even_after_a_reload(site, player):
    onlooker = Onlooker(player.page)
    player.open(f"{site}/games/hearts?seed=1")
    while player.cards("hand0").count() > 1:
        assert player.step()
    # An instant table does not draw the cards that it sweeps away.
    player.set_pace(BRISK)
    player.play_until(player.dialog)
    expect(player.dialog).to_have_accessible_name("Deal 1")
    totals = player.dialog.get_by_role("row").last.get_by_role("cell").all_inner_texts()[1:]
    played = [move.card for move in onlooker.moves() if move.destination == "trick"]
    player.page.reload()
    player.wait()
    assert [player.plate(seat).locator(".plate-score").inner_text() for seat in range(4)] == totals

    def look_up(tool):
        player.page.keyboard.press("Escape")
        expect(player.dialog).to_have_count(0)
        player.button(tool).click()
        expect(player.dialog).to_have_accessible_name(tool)
        return player.dialog

    shown = look_up("Last trick").get_by_role("img").evaluate_all("a => a.map(b => b.ariaLabel)")
    assert (len(shown), played[-1] in shown) == (4, True)
    expect(look_up("Log")).to_contain_text("Deal 2")
    expect(look_up("Scores").locator("strong")).to_have_text(sorted(totals, key=int))


def test_the_result_gives_the_scores_the_replay_and_the_record(one_deal, player):
    player.open(one_deal("spades", seed=1))
    player.play_until(player.verdict)
    expect(player.dialog.get_by_role("listitem")).to_have_count(2)
    expect(player.dialog.get_by_role("link", name="Watch replay")).to_have_attribute(
        "href", re.compile(r"^/replay\?room=.")
    )
    with player.page.expect_download() as record:
        player.dialog.get_by_role("link", name="Download record").click()
    assert "spades" in record.value.path().read_text()
    player.button("Play again").click()
    expect(player.cards("hand0")).to_have_count(13)


def test_a_lone_makers_partner_is_shown_as_sitting_out(site, visitor):
    player = visitor(PHONE, pace=BRISK)
    player.open(f"{site}/games/euchre?seed=1")
    player.click(player.page.locator('[data-control][data-action="alone"]').first)
    expect(player.plate(2)).to_contain_text(re.compile("sitting out", re.IGNORECASE))
    expect(player.plate(2)).to_have_accessible_name(re.compile("partner.*sitting out", re.I))
    dimmed = player.page.locator('.plate[data-active="false"]')
    expect(dimmed).to_have_attribute("data-seat", "2")
    assert player.flaws() == []


@pytest.mark.parametrize("screen", ["phone", "sideways"])
def test_a_human_declarer_plays_dummys_cards(one_deal, visitor, screen):
    player = visitor(SCREENS[screen])
    onlooker = Onlooker(player.page)
    player.open(one_deal("bridge", seed=1))
    player.click(player.button("7NT"))
    player.play_until(player.playable)
    assert FACE_DOWN not in player.names("hand2")
    assert player.playable.first.get_attribute("data-zone") == "hand2"
    expect(player.plate(2)).to_have_accessible_name(re.compile("to act"))
    player.play_out()
    assert onlooker.zones_offered() == {"hand0", "hand2"}
    assert player.cards("hand2").count() == 0


def test_a_human_dummy_watches_a_bot_declarer_play_their_cards(one_deal, visitor):
    player = visitor(PHONE, pace=BRISK)
    onlooker = Onlooker(player.page)
    address = one_deal("bridge", seed="{}")
    # Which seat declares is up to the bots, so deals are passed through until it is the partner.
    for seed in range(1, 30):
        player.open(address.format(seed))
        while not player.dialog.count() and player.button("Pass").count():
            player.click(player.button("Pass"))
        if player.dialog.count() and onlooker.full_tricks(4):
            break
    played = [move for move in onlooker.moves() if move.source == "hand0"]
    assert [move.destination for move in played] == ["trick"] * 13
    assert FACE_DOWN not in [move.card for move in played]
    assert onlooker.zones_offered() == set()


def test_options_chosen_in_the_form_take_effect(site, player):
    player.open(f"{site}/games/hearts?setup")
    player.page.get_by_role("group", name="Jack of diamonds").get_by_role("radio").last.check()
    player.button("Deal").click()
    expect(player.cards("hand0")).to_have_count(13)
    player.wait()
    player.play_until(player.dialog)
    expect(player.dialog.get_by_role("row").filter(has_text="Jack")).to_contain_text("-10")


def test_a_hint_preselects_or_marks_its_move_and_does_not_play_it(site, player):
    player.open(f"{site}/games/hearts?seed=1")
    player.button("Hint").click()
    expect(player.selected).to_have_count(3)
    expect(player.page.get_by_role("status")).to_contain_text("Hint: Pass left")
    assert player.cards("hand0").count() == 13
    player.click(player.button("Pass left"))

    advised = player.page.locator('[data-advised="true"]')
    expect(advised).to_have_count(0)
    player.button("Hint").click()
    expect(advised.and_(player.playable)).to_have_count(1)
    assert player.cards("hand0").count() == 13


def test_a_hint_marks_a_bid_and_undo_takes_it_back(site, player):
    player.open(f"{site}/games/spades?seed=1")
    expect(player.button("Undo")).to_be_disabled()
    before = [player.plate(seat).get_attribute("aria-label") for seat in range(4)]
    player.button("Hint").click()
    advised = player.page.locator('.cell[data-advised="true"]')
    expect(advised).to_have_count(1)
    player.click(advised)
    assert player.playable.count() > 0

    player.click(player.button("Undo"))
    assert player.playable.count() == 0
    assert [player.plate(seat).get_attribute("aria-label") for seat in range(4)] == before
    expect(player.button("Undo")).to_be_disabled()
