"""Klondike, handled as a person handles a solitaire."""

from playwright.sync_api import expect

from tests.browser.player import PHONE, box

# A click puts the 9♦ on the 10♠ of column 1. The next two columns then end in the A♦ and the J♥.
DEAL = "/games/klondike?seed=1"
RUN = {"10 of spades", "9 of diamonds"}


def near(player, zone, across=0):
    """A point at the head of a zone, or so many of its widths to the right of that."""
    place = box(player.zone(zone))
    return place.across + across * place.width, place.y + place.width


def test_a_run_is_dragged_by_finger_and_mouse_and_a_wrong_drop_says_why(site, visitor):
    player = visitor(PHONE, has_touch=True)
    page, devtools = player.page, player.page.context.new_cdp_session(player.page)

    def touch(kind, *points):
        fingers = [{"x": x, "y": y} for x, y in points]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    player.open(site + DEAL)
    assert (page.locator(".plate").count(), player.flaws()) == (0, [])
    player.click(page.locator(".card", has=page.get_by_label("9 of diamonds")))
    ten = player.card("column1", "10 of spades")

    player.drag(ten, near(player, "column6"))
    expect(page.get_by_role("alert")).to_contain_text("alternating colours")
    assert set(player.names("column1")) == RUN

    touch("touchStart", player.aim(ten))
    touch("touchMove", near(player, "column2"))
    expect(page.locator("[data-carried]")).to_have_count(2)
    expect(page.locator('[data-control="goal"]')).to_have_attribute("data-zone", "column3")
    touch("touchMove", near(player, "column3", across=-0.7))
    touch("touchEnd")
    expect(player.cards("column1")).to_have_count(0)
    assert set(player.names("column3")) > RUN

    player.wait()
    player.drag(player.card("column2", "ace of diamonds"), near(player, "spades"))
    assert player.names("diamonds") == ["ace of diamonds"]
    player.double_click(player.button("Draw: Stock"))
    assert player.cards("waste").count() == 2

    player.click(player.button("Resign"))
    page.keyboard.press("Enter")
    expect(player.dialog).to_have_count(0)
    player.click(player.button("Resign"))
    player.button("Resign").click()
    expect(player.dialog).to_contain_text("1 of 52 cards home in 5 moves")
