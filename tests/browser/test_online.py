"""Friends at one table, each in a browser of their own."""

import json
import re
import time
from pathlib import Path

import pytest
from playwright.sync_api import expect

from cardwright.room import turn_clocks
from tests.browser.author import Author
from tests.browser.friend import Friend, Hindsight
from tests.browser.player import INSTANT, PHONE, SIDEWAYS, Player, box
from tests.browser.test_access import serious_faults
from tests.server.client import open_room

MARKUP = "<img src=x><i>hello</i>"

pytestmark = pytest.mark.usefixtures("patience")


@pytest.fixture
def friend(visitor):
    return lambda viewport=PHONE, **settings: Friend(visitor(viewport, **settings))


def host_table(site, host, **terms):
    """Ada's table for Hearts, with her at it. Returns its link."""
    opened = open_room(site, "hearts", opponents="friends", name="Ada", **terms)
    host.page.goto(f"{site}/tables/{opened['room']}#token={opened['token']}")
    return f"{site}/tables/{opened['room']}"


@pytest.fixture
def pair(site, friend):
    """Ada and Bo, with two bots, about to pass."""
    ada, bo = friend(), friend()
    bo.sit_down(host_table(site, ada), "Bo")
    ada.start()
    ada.wait()
    bo.wait()
    return ada, bo


def pass_together(players):
    """Each presses at the same instant, before any has heard of another's move."""
    for player in players:
        player.choose_three()
    for player in players:
        player.page.evaluate("""() => {
            const send = WebSocket.prototype.send;
            WebSocket.prototype.send = function (frame) {
                WebSocket.prototype.send = send;
                window.sendAt = at => setTimeout(() => this.send(frame), at - Date.now());
            };
        }""")
        player.press("Pass left")
    instant = time.time() * 1000 + 200
    for player in players:
        player.page.evaluate("at => sendAt(at)", instant)


def play_a_card(players):
    deadline = time.monotonic() + 20
    while time.monotonic() < deadline:
        if any(player.play_if_asked() for player in players):
            return
        time.sleep(0.01)
    raise AssertionError("nobody is on turn")


def test_four_friends_play_hearts_by_a_link_and_no_browser_is_told_a_secret(site, friend):
    players = ada, bo, *_ = [friend() for _ in range(4)]
    spectator = friend()
    ada.page.goto(site)
    ada.page.get_by_label("Play with friends: Hearts").click()
    ada.give_name("Ada")
    ada.page.get_by_label("Deals").select_option(label="1")
    link = ada.page.get_by_label("The table's link").input_value()
    for player, name in zip(players[1:], ("Bo", "Cy", "Di"), strict=True):
        player.sit_down(link, name)
    spectator.page.goto(link)
    spectator.press("Just watch")
    ada.start()
    expect(spectator.page.get_by_text("You are watching")).to_be_visible()
    expect(ada.page.get_by_text("1 watching")).to_be_visible()

    pass_together(players)
    for _ in range(6):
        play_a_card(players)
    expect(bo.cards("trick")).to_have_count(2)
    before = sorted(bo.names("hand1")), bo.names("trick")
    bo.page.reload()
    expect(bo.cards("trick")).to_have_count(2)
    assert (sorted(bo.names("hand1")), bo.names("trick")) == before
    for _ in range(46):
        play_a_card(players)
    for each in (*players, spectator):
        each.wait()
        each.play_until(each.verdict)

    with ada.page.expect_download() as download:
        ada.page.get_by_role("link", name="Download record").click()
    record = json.loads(Path(download.value.path()).read_text(encoding="utf-8"))
    hindsight = Hindsight(record)
    for seat, each in [*enumerate(players), (None, spectator)]:
        assert hindsight.leaks(seat, each.frames) == set()
        assert each.answers("refusal") == 0

    def with_first(**message):
        return [json.dumps(message), *spectator.frames]

    dealt_to_bo = next(frame for frame in bo.frames if json.loads(frame)["type"] == "update")
    assert hindsight.leaks(None, [dealt_to_bo, *spectator.frames]) == {"face", "state"}
    for secret, kind in [("Q♠", "face"), (str(record["seed"]), "seed")]:
        told = with_first(type="chat", reset=False, remarks=[{"name": None, "text": secret}])
        assert hindsight.leaks(None, told) == {kind}
    assert hindsight.leaks(None, with_first(type="accepted", id="", broken=True)) == {"state"}

    for player in players[1:]:
        player.press("Rematch")
    expect(ada.dialog).to_contain_text("3 of 4 have asked for a rematch.")
    assert serious_faults(ada, ".shared") == []
    ada.press("Seats and terms")
    ada.press("Rematch")
    for seat, player in enumerate(players):
        expect(player.cards(f"hand{seat}").locator(".face")).to_have_count(13)


def test_a_second_tab_has_the_seat_and_a_bot_covers_it_until_its_player_returns(pair):
    ada, bo = pair
    link, hand, context = bo.page.url, bo.names("hand1"), bo.page.context
    context.add_init_script(INSTANT)
    second = Friend(Player(context.new_page()))
    second.open(link)
    assert second.names("hand1") == hand
    expect(second.page).to_have_title(re.compile("Your turn"))
    bo.page.close()
    second.page.goto("about:blank")

    expect(ada.plate(1)).to_contain_text("Offline")
    ada.press("Let a bot play for Bo")
    expect(ada.plate(1)).to_contain_text("Bot playing")
    expect(ada.cards("pass1")).to_have_count(3)
    second.page.goto(link)
    expect(ada.plate(1)).to_have_accessible_name("Bo, score 0")
    expect(second.cards("hand1").locator(".face")).to_have_count(10)
    expect(second.page).to_have_title("Hearts · Cardwright")

    second.command("Step away")
    expect(ada.plate(1)).to_contain_text("Bot playing")
    second.press("I’m back")
    expect(ada.plate(1)).to_have_accessible_name("Bo, score 0")


def test_a_move_is_undone_only_by_agreement_and_the_request_holds_nobody_up(pair):
    ada, bo = pair
    ada.choose_three()
    ada.press("Pass left")
    ada.press("Undo")
    expect(bo.notices).to_contain_text("Ada asks to take back a move.")
    bo.choose_three()
    expect(bo.selected).to_have_count(3)
    assert serious_faults(bo, ".shared") == []
    bo.press("No")
    expect(ada.notices).to_contain_text("Bo would rather play on.")
    assert ada.cards("hand0").count() == 10
    ada.press("Undo")
    bo.press("Agree")
    expect(ada.cards("hand0")).to_have_count(13)


def test_chat_is_text_plays_no_card_keeps_off_the_hand_and_stops_a_flood(pair):
    ada, bo = pair
    ada.press("Chat")
    ada.say(MARKUP)
    expect(bo.notices).to_contain_text(f"Ada {MARKUP}")
    assert box(bo.page.locator(".toast").last).bottom <= box(bo.page.locator(".piece.badge")).y
    bo.press("Chat, 1 unread")
    expect(bo.remarks).to_contain_text(MARKUP)
    assert bo.page.locator(".shared :is(img, i)").count() == 0

    for key in ("ArrowRight", "Enter", "Space"):
        ada.message.press(key)
    expect(ada.message).to_be_focused()
    assert ada.selected.count() == 0
    ada.say("W" * 500)
    ada.page.evaluate("""field => {
        for (let line = 0; line < 20; line++) {
            field.value = `Line ${line}`;
            field.form.requestSubmit();
        }
    }""", ada.message.element_handle())  # fmt: skip
    expect(ada.page.locator(".chat [role=alert]")).to_contain_text("too much at once")
    expect(ada.message).to_have_value(re.compile(r"Line \d+"))
    expect(bo.remarks).to_contain_text("Line 0")
    expect(bo.remarks).not_to_contain_text("Line 19")

    assert serious_faults(bo, ".chat") == []
    for viewport in (PHONE, SIDEWAYS):
        bo.page.set_viewport_size(viewport)
        expect(bo.cards("hand1").last).to_be_in_viewport(ratio=0.9)
        assert bo.remarks.evaluate("log => log.scrollWidth <= log.clientWidth")
        chat = box(bo.page.locator(".chat"))
        for card in map(box, bo.cards("hand1").all()):
            assert card.y > chat.bottom or card.right < chat.x


def test_the_clock_runs_down_on_the_plate_and_then_a_bot_moves(site, friend, monkeypatch):
    monkeypatch.setattr(turn_clocks, "GRACE_SECONDS", 0)
    ada = friend()
    host_table(site, ada, timer=5)
    ada.press("Start")
    expect(ada.plate(0).locator(".countdown")).to_have_text(re.compile("[1-5]"))
    ada.page.get_by_text("Your time is nearly up.").wait_for(state="attached")
    ada.page.locator(
        ".card[data-zone=trick], .card[data-control]:not([aria-pressed])"
    ).first.wait_for()
    assert ada.answers("accepted") == 0


def test_a_public_table_is_joined_from_the_lobby_and_refusals_show_where_they_arose(site, friend):
    ada, bo = friend(permissions=["clipboard-read"]), friend()
    bo.page.goto(f"{site}/lobby")
    expect(bo.page.get_by_text("The first table is yours")).to_be_visible()
    # A page served over plain HTTP has no clipboard to write to.
    ada.page.add_init_script("delete Clipboard.prototype.writeText")
    ada.page.goto(f"{site}/lobby")
    ada.press("Open a public table")
    ada.page.get_by_label("Game").select_option(label="Mau Mau")
    ada.give_name(MARKUP)
    ada.press("Copy")
    assert ada.page.evaluate("navigator.clipboard.readText()") == ada.page.url
    expect(ada.page.get_by_text("This link works only on this machine")).to_be_visible()
    ada.page.get_by_label("Players").select_option("3")

    join = bo.page.get_by_role("link", name=f"Join: Mau Mau with {MARKUP}")
    join.wait_for()
    assert serious_faults(bo, "html") == []
    join.click()
    bo.give_name(MARKUP.upper())
    expect(bo.page.locator(".door").get_by_role("alert")).to_contain_text("already called")
    bo.give_name("Bo")
    expect(bo.page.locator(".chairs")).to_contain_text("2 of 3 seated")
    bo.press("Sit here, in seat 3")
    expect(ada.page.locator(".chair").nth(2)).to_contain_text("Bo")
    assert bo.page.get_by_role("combobox").count() == 0
    ada.press("Start")
    expect(ada.page.locator(".waiting-next [role=alert]")).to_have_text("Bo is not ready yet.")
    assert serious_faults(ada, ".shared") == []
    ada.press("Free the seat of Bo")
    expect(bo.page.get_by_text("You are watching.")).to_be_visible()


def test_rules_from_the_lab_are_played_by_a_link_and_open_in_a_guests_lab(site, visitor, friend):
    author, bo = Author(visitor()), friend()
    author.page.goto(f"{site}/lab?game=mau-mau")
    author.editor.wait_for()
    author.change("$handSize be 5", "$handSize be 7")
    rules, ada = author.text, Friend(author)
    author.command("Invite friends")
    ada.give_name("Ada")
    bo.sit_down(ada.page.get_by_label("The table's link").input_value(), "Bo")
    ada.start()
    expect(ada.cards("hand0").locator(".face")).to_have_count(7)
    with bo.page.expect_popup() as opened:
        bo.command("Edit rules")
    lab = Author(Player(opened.value))
    lab.editor.wait_for()
    assert lab.text == rules


def test_a_seat_outlives_a_reload_with_no_storage_and_a_socket_that_dies_silently(site, friend):
    ada = friend()
    ada.page.add_init_script("""
        Object.defineProperty(window, "localStorage", { get() { throw new Error("forbidden"); } });
        window.WebSocket = class extends WebSocket {
            constructor(address) {
                super(address);
                window.lastSocket = this;
            }
        };""")
    ada.page.goto(f"{site}/games/hearts?setup")
    ada.page.get_by_label("Friends online").check()
    ada.page.get_by_label("50", exact=True).check()
    ada.press("Play with friends")
    ada.give_name("Ada")
    ada.press("Start")
    assert "#" not in ada.page.url
    ada.page.reload()
    ada.choose_three()
    expect(ada.page.locator(".bar-options")).to_have_text("Play to: 50")

    ada.page.clock.install()
    ada.page.evaluate("void (lastSocket.send = () => {})")
    ada.press("Pass left")
    ada.page.evaluate("dispatchEvent(new Event('online'))")
    ada.page.clock.run_for(4000)
    expect(ada.playable.and_(ada.page.locator(":not([aria-pressed])")).first).to_be_visible()
    assert ada.answers("accepted") == 1


def test_a_link_to_a_game_against_bots_shows_it_to_a_stranger_face_down(site, friend):
    stranger, room = friend(), open_room(site, "hearts")["room"]
    stranger.page.goto(f"{site}/tables/{room}")
    expect(stranger.page.get_by_text("You are watching")).to_be_visible()
    expect(stranger.cards("hand0")).to_have_count(13)
    assert stranger.page.locator(".card .face").count() == 0
