"""Coming to a free tabletop, staying at it, and watching a game again."""

from playwright.sync_api import expect

from tests.browser.duellist import Duellist, begin
from tests.browser.player import PHONE
from tests.browser.test_access import serious_faults


def test_friends_a_spectator_and_a_judge_play_through_a_lost_connection_and_watch_it_again(
    live_server, visitor, patience, quick_hashing
):
    site = live_server({})
    ann = Duellist(visitor(expect="423 (Locked)"))
    bo, zoe = Duellist(visitor(PHONE)), Duellist(visitor())
    ann.page.add_init_script(_KEEP_SOCKET)
    link = ann.open_table(site, "Ann", password="sesame")
    bo.enter(link, "<b>Bo</b>", password="barley")
    expect(bo.page.get_by_role("alert")).to_have_text("That is not the table's password.")
    assert serious_faults(bo, "html") == []
    bo.page.get_by_label("The table’s password").fill("sesame")
    bo.press("Take a seat")
    expect(ann.people).to_contain_text("<b>Bo</b>")

    ann.choose_deck("Fox Fire")
    bo.choose_deck("Tide Watch")
    ann.press("Unlock sideboard")
    expect(bo.people).to_contain_text("Sideboard open")
    ann.page.get_by_role("button", name="4 Canopy Lynx: move one").click()
    ann.say("Good luck")
    expect(ann.remarks).to_contain_text("Good luck")
    ann.page.reload()
    expect(ann.page.get_by_role("heading", name="Main deck")).to_contain_text("61")
    expect(ann.remarks).to_contain_text("Good luck")
    assert serious_faults(ann, "html") == []
    begin(ann, bo)

    zoe.enter(link, "Zoe", "Watch", "sesame")
    expect(zoe.page.get_by_text("You are watching")).to_be_visible()
    zoe.leave()
    zoe.enter(link, "Zoe", "Ask to judge", "sesame")
    ann.press("Let in")
    expect(zoe.page.get_by_role("status")).to_have_text("Waiting for <b>Bo</b> to let you in.")
    bo.press("Let in")
    expect(bo.page.get_by_text("Zoe sees every hand")).to_be_visible()
    zoe.press("Judge, as Ann")
    zoe.page.get_by_role("menu").get_by_text("<b>Bo</b>").click()
    zoe.page.keyboard.press("Control+d")
    expect(ann.table).to_contain_text("<b>Bo</b> draws 1 card. (Judge: Zoe)")
    ann.press("Ann loses 1 life")
    expect(bo.page.locator(".tt-news")).to_have_text("Ann sets life to 19 (\N{MINUS SIGN}1).")

    # What is sent as the line drops, or before it is back, is said once.
    ann.message.fill("Still here")
    ann.message.evaluate("field => { field.form.requestSubmit(); window.line.close(); }")
    expect(ann.notices).to_contain_text("Connection lost")
    expect(ann.notices).to_be_empty()
    ann.say("And again")
    zoe.page.reload()
    for each in (ann, zoe):
        expect(each.table).to_contain_text("And again")
        expect(each.table.get_by_text("Still here")).to_have_count(1)

    bo.leave()
    expect(ann.page.get_by_role("heading", name="Ann won game 1")).to_be_visible()
    expect(ann.page.get_by_text("Not shared yet")).to_contain_text("Bo")
    expect(ann.page.get_by_role("button", name="Download record")).to_have_count(0)
    ann.page.goto(site + ann.page.get_by_role("link", name="Watch replay").get_attribute("href"))
    expect(ann.table).to_be_visible()
    expect(ann.table).not_to_contain_text("Still here")
    controls = ann.page.get_by_role("region", name="Replay")
    expect(controls).to_contain_text("Hidden cards stay hidden")
    controls.get_by_role("button", name="End").click()
    expect(ann.table).to_contain_text("Still here")
    controls.get_by_role("button", name="Start").click()
    expect(ann.table).not_to_contain_text("Still here")


_KEEP_SOCKET = """window.WebSocket = class extends WebSocket {
    constructor(address) { super(address); window.line = this; }
}"""
