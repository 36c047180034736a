"""Hostile text, refusals, faults, reloads and lost connections."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.player import box

SOURCE = (Path(__file__).parent / "rules" / "mishaps.ges").read_text(encoding="utf-8")


def markup(place):
    return f"<img src=x><b>{place}</b>"


def test_markup_in_the_rules_stays_text(workshop, player):
    page = player.page

    def expect_as_text(*places):
        for place in places:
            expect(page.locator("main")).to_contain_text(markup(place))
        assert page.locator("img, b").count() == 0

    page.goto(workshop)
    expect_as_text("name", "summary", "suit")
    player.open(f"{workshop}/games/mishaps")
    expect_as_text("name", "label", "suit", "badge", "status", "button")
    player.click(player.button("Refuse"))
    expect_as_text("reason")
    player.click(player.button(markup("button")))
    expect_as_text("notice", "title")


def test_a_refusal_is_shown_by_what_was_clicked_and_play_goes_on(workshop, player):
    player.open(f"{workshop}/games/mishaps")
    player.click(player.button("Refuse"))
    reason = player.page.get_by_role("alert")
    expect(reason).to_have_text(markup("reason"))
    assert 0 < box(player.button("Refuse")).y - box(reason).bottom < 40
    player.click(player.button(markup("button")))
    expect(reason).to_have_count(0)


def test_a_fault_shows_its_line_and_a_new_game_can_be_started(workshop, player):
    player.open(f"{workshop}/games/mishaps")
    player.click(player.button("Overdraw"))
    line = SOURCE[: SOURCE.index("count: 99")].count("\n") + 1
    expect(player.dialog).to_contain_text(f"Line {line} of the rules")
    expect(player.dialog).to_contain_text(SOURCE.splitlines()[line - 1].strip())
    player.button("New game").click()
    player.button("Deal").click()
    expect(player.dialog).to_have_count(0)
    expect(player.button("Overdraw")).to_be_visible()
    expect(player.verdict).to_have_count(0)


def test_a_reload_keeps_the_game(site, player):
    player.open(f"{site}/games/mau-mau")
    player.click(player.button("Draw: Stock"))
    hand = player.names("hand0")
    assert len(hand) == 6
    player.page.reload()
    player.wait()
    assert player.names("hand0") == hand


def test_a_game_that_the_server_has_forgotten_is_dealt_afresh(site, player):
    player.open(f"{site}/games/mau-mau")
    player.click(player.button("Draw: Stock"))
    player.page.evaluate("""() => {
        const visit = JSON.parse(sessionStorage["cardwright:mau-mau"]);
        visit.ticket.room = "forgotten";
        sessionStorage["cardwright:mau-mau"] = JSON.stringify(visit);
    }""")
    player.page.reload()
    player.wait()
    assert player.cards("hand0").count() == 5


def test_a_move_made_while_the_connection_is_lost_is_sent_when_it_returns(site, player):
    player.page.add_init_script("""
        window.WebSocket = class extends WebSocket {
            constructor(address) {
                super(address);
                window.lastSocket = this;
                if (window.unplugged) this.close();
            }
        };""")
    player.open(f"{site}/games/mau-mau")
    player.page.evaluate("window.unplugged = true, lastSocket.close()")
    expect(player.page.get_by_role("alert")).to_have_text(re.compile("Connection lost"))
    player.page.mouse.click(*player.aim(player.button("Draw: Stock")))
    assert player.cards("hand0").count() == 5

    player.page.evaluate("window.unplugged = false")
    player.wait()
    assert player.cards("hand0").count() == 6
    expect(player.page.get_by_role("alert")).to_have_count(0)


def test_a_page_that_is_turned_away_says_why_even_in_a_form_too_long_to_fit(site, visitor):
    page = visitor({"width": 390, "height": 300}, expect="429").page
    page.route("**/api/rooms", lambda route: route.fulfill(status=429, json={"error": "Too many."}))
    page.goto(f"{site}/games/mau-mau")
    expect(page.get_by_text("Too many.")).to_be_in_viewport()
    page.unroute("**/api/rooms")
    page.evaluate("""() => { WebSocket = class extends EventTarget {
        close() {}
        set onclose(told) { told && setTimeout(told, 0, { code: 1013, reason: "It is crowded." }) }
    } }""")
    page.get_by_role("button", name="Deal", exact=True).click()
    expect(page.get_by_role("alert")).to_have_text("It is crowded. This page keeps trying.")
