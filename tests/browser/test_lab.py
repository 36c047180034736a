"""The lab's page: editing, keeping, and playing through an edit."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import cardwright
from cardwright import catalog
from cardwright.server.shelf import Shelf
from tests.browser.author import Author
from tests.browser.player import PHONE, Player, box
from tests.browser.test_access import serious_faults

MAU_MAU = cardwright.load("mau-mau").source
MATCHING = "suitOf(card) = suitToFollow() or rankOf(card) = rankOf(topCard())"
DRAW = ":board.draw(source: #stock, destination: hand(player))"
OVERDRAW = ":board.take(source: #stock, destination: hand(player), count: 99)"

pytestmark = pytest.mark.usefixtures("patience")


@pytest.fixture
def author(player):
    return Author(player)


def test_edits_to_mau_mau_take_effect_and_draft_and_saved_outlive_a_reload(site, author):
    author.open(f"{site}/lab?game=mau-mau")
    author.deal(seed=7)
    assert author.cards("hand0").count() == 5
    author.change("$handSize be 5", "$handSize be 7")
    expect(author.cards("hand0")).to_have_count(7)
    author.wait()
    assert author.playable.count() < 7
    author.save_as("Seven each")
    saved = author.text
    author.change(MATCHING, "true")
    expect(author.playable).to_have_count(7)
    draft, hand = author.text, author.names("hand0")

    author.page.reload()
    author.wait()
    assert (author.text, author.names("hand0")) == (draft, hand)
    author.choose("Examples", "Mau Mau")
    assert author.text == MAU_MAU
    author.change("// Mau Mau", "// Another")
    author.choose("Saved", "Seven each")
    assert author.text == saved
    author.choose("Earlier drafts", "Seven each")
    assert author.text == draft


def test_a_typo_and_a_fault_each_take_the_author_to_the_line(site, author):
    author.open(f"{site}/lab?game=mau-mau")
    author.change("emit Restock()\n    emit Offer", "emit Restock(\n    emit Offer")
    expect(author.report).to_contain_text("The table still runs the last rules that worked")
    author.page.keyboard.press("Control+z")
    author.change("suitOf(topCard())", "suitOff(topCard())")
    expect(author.problems).to_contain_text([f"Line {author.line_of('suitOff')}"])
    expect(author.page.locator(".cm-lintRange-error")).to_have_count(1)
    expect(author.tab("Problems")).to_contain_text("1")
    author.page.keyboard.press("Control+End")
    author.problems.click()
    author.expect_cursor_at("suitOff")
    author.page.keyboard.press("Control+End")
    author.command("New game")
    expect(author.dialog).to_contain_text("The game cannot start")
    author.button("Go to line").click()
    author.expect_cursor_at("suitOff")

    author.change("suitOff", "suitOf")
    author.change(DRAW, OVERDRAW)
    author.page.keyboard.press("Control+Home")
    expect(author.report).to_contain_text("The table has your new rules")
    author.wait()
    author.click(author.button("Draw: Stock"))
    expect(author.dialog).to_contain_text(f"Line {author.line_of(OVERDRAW)} of the rules")
    author.expect_cursor_at(OVERDRAW)
    expect(author.page.locator(".cm-lintRange-error").first).to_be_visible()
    expect(author.problems).to_contain_text([f"Line {author.line_of(OVERDRAW)}"])
    assert box(author.dialog).x > box(author.page.locator(".lab-code")).right
    author.button("Go to line").click()
    expect(author.editor).to_be_focused()


def test_play_goes_on_through_an_edit_and_the_table_leaves_the_keys_alone(site, author):
    author.open(f"{site}/lab")
    author.deal(seed=3, players=2)
    author.step()
    author.step()
    hand = author.names("hand0")
    author.change("(2 when", "(3 when")
    expect(author.report).to_have_text("Kept all 4 moves.")
    author.change("action: #play", "action: #lay")
    expect(author.report).to_contain_text("Kept 0 of 4 moves. Move 1")
    author.page.keyboard.press("Control+z")
    expect(author.report).to_have_text("Kept all 4 moves.")
    author.page.reload()
    author.wait()
    assert author.names("hand0") == hand

    author.change("move(card: card", "move(card: 999")
    expect(author.dialog).to_contain_text("The game has stopped")
    author.page.keyboard.press("ArrowLeft")
    author.page.keyboard.type("0")
    assert "move(card: 9909" in author.text

    author.change("9909", "card")
    expect(author.report).to_contain_text("Kept all")
    author.page.get_by_role("button", name="Let bots finish").click()
    expect(author.report).to_have_text("The table runs these rules, and follows your edits.")


def test_a_position_comes_back_when_the_server_has_lost_its_room(site, author):
    with author.page.expect_response("**/api/lab/rooms") as opened:
        author.open(f"{site}/lab")
    author.step()
    hand, (room, token) = author.names("hand0"), map(opened.value.json().get, ("room", "token"))
    with author.page.expect_response("**/api/lab/rooms"):
        author.page.request.delete(f"{site}/api/lab/rooms/{room}?token={token}")
    expect(author.report).to_contain_text("Kept all")
    author.wait()
    assert author.names("hand0") == hand


def test_a_second_tab_on_the_draft_does_not_displace_the_first_tabs_text(site, author):
    author.open(f"{site}/lab")
    author.change("My game", "First")
    other = Author(Player(author.page.context.new_page()))
    other.page.goto(f"{site}/lab")
    expect(other.editor).to_contain_text("First")
    other.change("First", "Second")
    other.command("Open")
    expect(other.shelf("Draft")).to_contain_text(["Second"])
    other.shelf("Earlier drafts").click()
    expect(other.editor).to_contain_text("First")


def test_full_storage_is_a_lasting_warning_and_nothing_is_dropped_unasked(site, author):
    page = author.page
    author.open(f"{site}/lab")
    page.evaluate("""() => {
        for (let size = 2 ** 22; size > 1; size /= 2) {
            try { localStorage.setItem(`filler${size}`, "x".repeat(size)); } catch {}
        }
    }""")
    author.change("My game", "Precious")
    warning = page.get_by_role("alert")
    expect(warning).to_contain_text("storage is full")
    with page.expect_download() as download:
        warning.get_by_role("button", name="Export").click()
    assert Path(download.value.path()).read_text(encoding="utf-8") == author.text
    author.command("Open")
    author.shelf("Examples").first.click()
    expect(author.dialog).to_contain_text("Lose your edits?")
    author.button("Cancel").click()
    with page.expect_event("dialog") as prompt:
        page.evaluate("setTimeout(() => location.assign('/'))")
    assert prompt.value.type == "beforeunload"
    prompt.value.dismiss()
    page.evaluate("localStorage.clear()")
    author.change("Precious", "Kept")
    expect(warning).to_have_count(0)


def test_files_and_records_are_imported_and_rules_exported(site, author):
    author.open(f"{site}/lab")
    author.upload("latin.ges", "// Bézique".encode("latin-1"))
    expect(author.dialog).to_contain_text("latin.ges is not UTF-8")
    author.button("OK").click()
    untidy = MAU_MAU.replace("$handSize be 5", "$handSize   be 5").replace("\n", "\r\n")
    author.upload("mine.ges", untidy.encode("utf-8-sig"))
    expect(author.title).to_contain_text("Mau Mau")
    author.command("Format")
    expect(author.title).to_contain_text("Draft")
    with author.page.expect_download() as download:
        author.command("Export")
    assert download.value.suggested_filename == "mau-mau.ges"
    assert Path(download.value.path()).read_bytes() == MAU_MAU.encode()

    match = cardwright.load_source(catalog.starter()).start(players=2, seed=2**62 + 1)
    for seat in (0, 1):
        match.play(seat, match.choices(seat)[0])
    author.upload("match.json", json.dumps(match.record()).encode())
    expect(author.report).to_have_text("Kept all 2 moves.")


def test_the_page_follows_a_file_until_the_author_types(live_server, visitor, tmp_path):
    path = tmp_path / "mine.ges"

    def write(hand_size):
        path.write_text(MAU_MAU.replace("$handSize be 5", f"$handSize be {hand_size}"), "utf-8")

    write(5)
    site = live_server(Shelf({"mine": cardwright.load(path)}, {"mine": path}))
    author = Author(visitor())
    author.open(f"{site}/lab?game=mine")
    expect(author.page.get_by_text("Following mine.ges.", exact=True)).to_be_visible()
    write(6)
    expect(author.cards("hand0")).to_have_count(6)
    assert author.page.evaluate("localStorage.length") == 0
    author.change("// Mau Mau", "// Typed")
    write(7)
    author.button("Follow mine.ges").click()
    expect(author.cards("hand0")).to_have_count(7)
    author.choose("Draft", "Mau Mau")
    assert author.text.startswith("// Typed")


def test_edit_rules_leads_from_a_stopped_game_to_its_line_and_moves(workshop, author):
    author.open(f"{workshop}/games/mishaps")
    author.click(author.button("Overdraw"))
    author.dialog.get_by_role("link", name="Edit rules").click()
    expect(author.report).to_contain_text("The game has stopped at line")
    author.expect_cursor_at("count: 99")
    expect(author.title).to_contain_text("<img src=x><b>name</b>")
    assert author.page.locator("img").count() == 0


def test_edit_rules_leads_from_a_replay_to_its_rules_and_moves(site, author, tmp_path):
    match = cardwright.load_source(catalog.starter()).start(players=2, seed=1)
    for seat in (0, 1):
        match.play(seat, match.choices(seat)[0])
    record = tmp_path / "match.json"
    record.write_text(json.dumps(match.record()), "utf-16")
    author.page.goto(f"{site}/replay")
    author.page.locator("input[type=file]").set_input_files(record)
    author.button("Edit rules").click()
    expect(author.report).to_have_text("Kept all 2 moves.")


def test_on_a_phone_edit_rules_opens_tabs_that_fit_and_pass_axe(site, visitor):
    author = Author(visitor(PHONE, color_scheme="dark"))
    author.open(f"{site}/games/highest-card")
    author.button("Menu").click()
    author.page.get_by_role("link", name="Edit rules").click()
    expect(author.editor).to_be_visible()
    assert author.text == cardwright.load("highest-card").source
    author.wait()
    assert serious_faults(author, "html") == []
    author.tab("Table").click()
    expect(author.editor).to_be_hidden()
    assert author.flaws() == []


def test_saves_are_renamed_and_deleted_and_axe_finds_nothing_serious(site, author):
    author.open(f"{site}/lab")
    author.save_as("First")
    author.change("$handSize be 6", "$handSize == 6")
    expect(author.problems).not_to_have_count(0)
    assert serious_faults(author, "html") == []
    author.command("Open")
    assert serious_faults(author, "dialog[open]") == []
    saved = author.page.get_by_role("region", name="Saved")
    saved.get_by_role("button", name="Rename First").click()
    author.page.keyboard.type("Second")
    author.page.keyboard.press("Enter")
    expect(author.shelf("Saved")).to_have_text([re.compile("^Second")])
    for answer, left in (("Cancel", 1), ("Delete", 0)):
        saved.get_by_role("button", name="Delete Second").click()
        author.button(answer).click()
        expect(author.shelf("Saved")).to_have_count(left)
    expect(author.shelf("Draft")).to_have_count(1)
