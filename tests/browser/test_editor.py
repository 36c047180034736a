"""The lab's editor and the reference beside it, with the engine's real entries."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.author import Author
from tests.browser.test_access import serious_faults

END_TURN = "on EndTurn(player) {}"


@pytest.fixture
def author(site, player):
    author = Author(player)
    author.open(f"{site}/lab?game=mau-mau")
    # Reserved words are coloured once the reference has arrived.
    expect(author.page.locator(".ges-keyword").first).to_have_text("constant")
    return author


def complete(author, typed, first):
    """Types, and takes the first suggestion, which must be this one."""
    author.page.keyboard.type(typed)
    expect(author.page.locator(".cm-tooltip-autocomplete [aria-selected]")).to_have_text(first)
    # CodeMirror ignores keys for a moment after its list appears.
    author.page.wait_for_timeout(100)
    author.page.keyboard.press("Tab")


def test_sections_fold_search_replaces_and_a_keyboard_can_leave(author):
    page, original = author.page, author.text
    expect(page.locator(".ges-tag").first).to_have_text("#handSize")
    author.change("// ---- Cards and zones ----", "// ---- Cards ----")
    page.keyboard.press("Control+Shift+BracketLeft")
    expect(page.locator(".cm-foldPlaceholder")).to_have_count(1)
    expect(author.editor).not_to_contain_text("function suits()")

    page.locator(".ges-call", has_text="deck").first.click(modifiers=["ControlOrMeta"])
    author.expect_cursor_at("function deck()")
    expect(page.locator(".cm-foldPlaceholder")).to_have_count(0)

    page.keyboard.press("ControlOrMeta+f")
    page.keyboard.type("#stock")
    page.get_by_role("textbox", name="Replace").press_sequentially("#talon")
    author.button("Replace all").click()
    assert author.text.count("#talon") == original.count("#stock")
    assert serious_faults(author, ".editor") == []

    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    assert "\n    function deck()" in author.text
    author.command("Format")
    expect(page.locator(".cm-activeLine")).to_have_text(re.compile(r"^function deck\(\)"))
    author.editor.focus()
    page.keyboard.press("Escape")
    page.keyboard.press("Tab")
    expect(author.editor).not_to_be_focused()


def test_completion_writes_a_handler_an_offer_and_a_zone(author):
    keys = author.page.keyboard
    author.change(END_TURN, END_TURN + "\n")
    complete(author, "on BeginR", "BeginRound(number, players)")
    complete(author, "emit Actio", "Action(spec)")
    complete(author, "consu", "consumable: #auto")
    complete(author, "#ne", "#never")
    complete(author, ", source: #disc", "#discard")
    keys.press("End")
    keys.press("Enter")
    complete(author, "let n be :board.players()[:shu", ":shuffle")
    written = """on BeginRound(number, players) {
    emit Action(spec: [consumable: #never, source: #discard])
    let n be :board.players()[:shuffle]
}"""
    assert written in author.text

    for neighbour in ("visibility: #top", "layout: #spread"):
        author.change(neighbour, neighbour + ",")
        complete(author, " newR", "newRow: true")
        complete(author, "", "true")
        assert f"{neighbour}, newRow: true]" in author.text


def test_hover_explains_names_and_findings_and_leads_to_the_reference(author):
    page, tooltip = author.page, author.page.locator(".cm-tooltip-hover")
    author.change("value: raisedDebt() when", "value: raisedDebt() + ['🂡', mistake][:count] when")
    underlined = page.locator(".cm-lintRange-error")
    expect(underlined).to_have_text(re.compile("^m"))
    underlined.hover()
    expect(tooltip).to_contain_text("mistake")
    page.locator(".cm-activeLine .ges-call").hover()
    expect(tooltip).to_contain_text("Nobody can owe more cards")
    page.locator(".cm-activeLine .ges-board").hover()
    tooltip.get_by_role("button", name="Show in the reference").click()
    marked = page.locator(".reference [aria-current] .reference-signature")
    expect(marked).to_have_text(":board.setstate(key, value)")
    expect(marked).to_be_in_viewport()

    author.change(END_TURN, "on EndTurn(player) {\n    ")
    page.get_by_label("Search the reference").fill("next round")
    first = page.locator(".reference-entry").first
    expect(first).to_contain_text("NextRound()")
    assert serious_faults(author, ".reference") == []
    first.get_by_role("button").click()
    expect(author.editor).to_be_focused()
    assert "on EndTurn(player) {\n    emit NextRound()\n" in author.text
