"""Each layout feature of the card environment, judged by where things are on the screen."""

import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import visiting
from tests.browser.player import DESKTOP, PHONE, SIDEWAYS, Box, box

ANGLE = """card => {
    const { a, b } = new DOMMatrix(getComputedStyle(card).transform);
    return Math.round(Math.atan2(b, a) * 180 / Math.PI);
}"""


@pytest.fixture
def showroom(workshop, player):
    player.open(f"{workshop}/games/showroom")
    return player


@pytest.fixture(scope="module")
def exhibit(workshop, tabs):
    """One showroom, for the tests that only look."""
    with visiting(tabs) as visit:
        player = visit()
        player.open(f"{workshop}/games/showroom")
        yield player


def piece(player, name):
    return player.page.locator(f'[data-id="{name}"]')


def middle(player):
    """The room that the table's own zones take."""
    first, last = box(player.zone("nw")), box(player.zone("se"))
    return Box(first.x, first.y, last.right - first.x, last.bottom - first.y)


def test_table_zones_lie_at_nine_positions_and_in_rows(exhibit):
    rows = [["nw", "n", "ne"], ["w", "heap", "e"], ["sw", "s", "se"]]
    grid = [[box(exhibit.zone(zone)) for zone in row] for row in rows]
    for left, between, right in grid:
        assert left.right < between.x
        assert between.right < right.x
    for top, between, bottom in zip(*grid, strict=True):
        assert top.bottom < between.y
        assert between.bottom < bottom.y

    deck, heap, vacant, market = (
        box(exhibit.zone(zone)) for zone in ("deck", "heap", "vacant", "market")
    )
    assert deck.right < heap.x < heap.right < vacant.x
    assert deck.y == heap.y == vacant.y
    assert market.y > deck.bottom
    assert deck.x < market.across < vacant.right


def test_seats_go_round_the_table_with_their_rows_aligned_and_turned(exhibit):
    def rows(seat):
        return [box(exhibit.zone(f"{name}{seat}")) for name in ("first", "last", "hand")]

    angles = [exhibit.cards(f"first{seat}").evaluate(ANGLE) for seat in range(4)]
    assert angles == [0, 90, 0, -90]
    table = middle(exhibit)
    assert all(row.y > table.bottom for row in rows(0))
    assert all(row.right < table.x for row in rows(1))
    assert all(row.bottom < table.y for row in rows(2))
    assert all(row.x > table.right for row in rows(3))

    for first, last, hand in (rows(0), rows(2)):
        assert first.down < last.down < hand.down
        assert first.across < hand.across < last.across
    first, last, hand = rows(1)
    assert first.across > last.across > hand.across
    assert first.down < hand.down < last.down
    first, last, hand = rows(3)
    assert first.across < last.across < hand.across
    assert first.down > hand.down > last.down


def test_the_bottom_layout_seats_everyone_upright_in_order(workshop, player):
    player.open(f"{workshop}/games/showroom?setup")
    player.page.get_by_label("bottom").check()
    player.button("Deal").click()
    expect(player.plate(3)).to_be_visible()
    player.wait()
    hands = [box(player.zone(f"hand{seat}")) for seat in range(4)]
    assert all(left.right < right.x for left, right in pairwise(hands))
    assert all(hand.y > middle(player).bottom for hand in hands)
    assert {player.cards(f"first{seat}").evaluate(ANGLE) for seat in range(4)} == {0}
    knock, plate = box(player.button("Knock")), box(player.plate(0))
    assert knock.across == pytest.approx(plate.across, abs=1)
    assert 0 < plate.y - knock.bottom < 20


def test_piles_show_depth_and_a_count_and_spreads_show_every_card(exhibit):
    deck = [box(card) for card in exhibit.cards("deck").all()]
    assert 0 < deck[0].y - deck[-1].y < deck[0].height / 10
    expect(exhibit.page.locator('.count[data-zone="deck"]')).to_have_text("8")
    expect(exhibit.cards("heap").locator(".face")).to_have_count(1)
    expect(exhibit.page.locator('.slot[data-zone="vacant"]')).to_be_visible()
    assert exhibit.names("market") == ["Skip of blue", "Fire Dragon, cost 5", "12 of stars"]
    expect(exhibit.cards("market").nth(1)).to_contain_text("Fire Dragon")
    assert exhibit.names("hand0") == ["king of clubs", "10 of spades", "ace of spades"]


def test_badges_and_status_are_shown_in_their_places_and_colours(exhibit):
    anchors = {
        "table": exhibit.page.get_by_role("heading", level=1),
        "zone:deck": piece(exhibit, "label:deck"),
        "zone:vacant": piece(exhibit, "label:vacant"),
    }
    colours = set()
    for name, anchor in anchors.items():
        badge = piece(exhibit, f"badge:{name}")
        assert 0 <= box(badge).x - box(anchor).right < 20
        assert box(badge).down == pytest.approx(box(anchor).down, abs=3)
        colours.add(badge.evaluate("badge => getComputedStyle(badge).backgroundColor"))
    for seat, text in enumerate(["Ready", "Out"]):
        badge = exhibit.plate(seat).locator(".badge")
        expect(badge).to_have_text(text)
        colours.add(badge.evaluate("badge => getComputedStyle(badge).backgroundColor"))
    assert len(colours) == 5

    expect(exhibit.status).to_have_text("Welcome, You")
    assert box(exhibit.status).across == pytest.approx(DESKTOP["width"] / 2, abs=2)
    assert box(exhibit.zone("s")).bottom < box(exhibit.status).y < box(exhibit.plate(0)).y


def test_buttons_stand_at_headings_and_below_their_zones_and_cards(exhibit):
    assert box(exhibit.button("Knock")).down == pytest.approx(box(exhibit.plate(0)).down, abs=2)
    for name in ("Ring", "Cut"):
        assert middle(exhibit).y < box(exhibit.button(name)).bottom < box(exhibit.status).y

    below = [(exhibit.button("Fill"), exhibit.zone("vacant"))]
    for name in exhibit.names("market"):
        below.append((exhibit.button(f"Buy: {name}"), exhibit.card("market", name)))
    for button, target in below:
        assert box(button).across == pytest.approx(box(target).across, abs=2)
        assert 0 < box(button).y - box(target).bottom < 60

    outline = exhibit.button("Draw: Deck")
    assert box(outline).across == pytest.approx(box(exhibit.zone("deck")).across, abs=3)
    colour = outline.evaluate("zone => getComputedStyle(zone, '::before').borderColor")
    red, green, blue = map(int, re.findall(r"\d+", colour))
    assert green > 1.5 * max(red, blue)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, SIDEWAYS])
def test_every_offer_can_be_taken(workshop, visitor, viewport):
    player = visitor(viewport)
    player.open(f"{workshop}/games/showroom")
    assert player.out_of_sight() == []

    def take(report, name, through=None):
        if through:
            player.click(through)
        player.click(player.button(name))
        expect(player.status).to_have_text(report)

    def card_or_zone(zone, label, name):
        """Cards too close together to tap are chosen through their zone."""
        outline = player.button(f"Choose a card: {label}")
        return outline if outline.count() else player.card(zone, name)

    for name in ("Knock", "Ring", "Cut", "Fill"):
        take(name.lower(), name)
    take("draw", "Draw: Deck")
    take("meld A", "Meld: ace of spades", card_or_zone("hand0", "You: Hand", "ace of spades"))
    take("buy 12", "Buy: 12 of stars")
    take("dig J", "Dig: jack of hearts", player.button("Choose a card: Heap"))
    player.click(player.cards("last0"))
    expect(player.status).to_have_text("peek 8")


def test_buttons_wrap_below_each_card_of_a_hand_and_are_taken_by_keyboard(workshop, visitor):
    player = visitor(PHONE)
    player.open(f"{workshop}/games/bazaar?opponents=hotseat")
    player.step()
    assert player.flaws() == []
    assert player.playable.count() == 0
    card = box(player.card("hand0", "3 of spades"))
    buy, sell = (box(player.button(f"{name}: 3 of spades")) for name in ("Buy", "Sell"))
    assert (buy.x + sell.right) / 2 == pytest.approx(card.across, abs=1)
    assert 0 < buy.y - card.bottom < 10

    for key in ["ArrowRight"] * 4 + ["Enter"]:
        player.page.keyboard.press(key)
    player.wait()
    player.step()
    expect(player.status).to_have_text("sell 3")


def test_a_card_with_one_offer_takes_it_without_asking(showroom):
    showroom.click(showroom.card("hand0", "10 of spades"))
    expect(showroom.status).to_have_text("play 10")


def test_nine_seats_fit_a_phone(workshop, visitor):
    player = visitor(PHONE)
    player.open(f"{workshop}/games/showroom?players=9")
    assert player.page.locator(".plate").count() == 9
    assert player.out_of_sight() == []


def test_arrow_keys_go_through_the_playable_cards_in_the_order_shown(showroom):
    showroom.card("hand0", "10 of spades").focus()
    showroom.page.keyboard.press("ArrowRight")
    expect(showroom.card("hand0", "ace of spades")).to_be_focused()
    showroom.page.keyboard.press("Enter")
    expect(showroom.dialog.get_by_role("button")).to_have_text(["Play", "Meld", "Cancel"])
    showroom.page.keyboard.press("Escape")
    expect(showroom.dialog).to_have_count(0)
    expect(showroom.card("hand0", "ace of spades")).to_be_focused()


def test_notices_come_one_after_another_and_keep_their_lines(showroom):
    showroom.button("About").click()
    expect(showroom.dialog).to_have_accessible_name("First")
    assert showroom.dialog.locator("p").inner_text() == "One line\nand another"
    showroom.button("OK").click()
    expect(showroom.dialog).to_have_accessible_name("Game Notice")
    showroom.page.keyboard.press("Escape")
    expect(showroom.dialog).to_have_count(0)
    expect(showroom.button("Knock")).to_be_visible()
