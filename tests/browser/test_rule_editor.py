"""The editor of Mau's house rules, from a copy of a bundled rule to the library."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from cardwright import catalog
from cardwright.pages import bundle
from tests.browser.author import Author
from tests.browser.test_access import serious_faults
from tests.browser.test_editor import complete

PRESELECTED = "JSON.parse(localStorage['cardwright.mau.preselection'])"


def test_a_rule_is_copied_mended_run_tried_and_put_to_use(site, player, patience):
    author, page = Author(player), player.page
    author.open(f"{site}/lab/mau?rule=pack:deal-five")
    expect(author.cards("hand0")).to_have_count(5)

    author.change("= 5;", "= ;")
    expect(author.problems).to_have_text([re.compile("unexpected token.*Line 4")])
    author.command("Run")
    expect(page.locator(".lab-remark")).to_contain_text("Mend line 4")
    author.expect_cursor_at("startcount[seat] = ;")
    complete(author, "Constants.COUNT_C", "COUNT_COLOR")
    page.keyboard.type(" + topcard.color")
    expect(author.problems).to_have_text([re.compile("A start rule has no topcard")])
    page.keyboard.press("ControlOrMeta+Enter")
    expect(author.report).to_contain_text("suspended at line 4")
    author.change("//#Start", "//#Start\n")
    expect(author.problems.first).to_have_text(re.compile("topcard is not defined.*Line 5"))

    author.change(" + topcard.color", "")
    page.get_by_label("Players").select_option("2")
    expect(author.cards("hand0")).to_have_count(4)
    expect(author.problems).to_have_count(0)
    page.locator(".js-property", has_text="COUNT_COLOR").hover()
    expect(page.locator(".cm-tooltip-hover")).to_contain_text("4 colours")
    author.button("Add a rule").click()
    author.button("Add Four at most").click()
    expect(author.report).to_have_text("The table runs your rule, after 1 other.")

    author.command("Try this rule")
    expect(page.locator(".trial-summary")).to_contain_text("2 bots played 200 rounds")
    expect(page.locator(".trial-points")).to_contain_text("Rounds can still be won")
    assert serious_faults(author, ".lab") == []

    written = author.text
    author.save_as("Deal four")
    author.command("Use when I win")
    expect(page.locator(".lab-remark")).to_contain_text("you add “Deal four”")
    assert page.evaluate(PRESELECTED)["reference"] == written
    with page.expect_download() as download:
        author.command("Export")
    assert download.value.suggested_filename == "deal-four.js"
    assert Path(download.value.path()).read_text("utf-8") == written
    page.reload()
    expect(author.title).to_have_text("Deal fourSaved")
    expect(author.button("Remove Four at most")).to_be_visible()

    # The whole pack at once: none of it may be taken for a slip.
    pack = "".join(f"{{{rule.text}}}" for rule in catalog.house_rules().values() if not rule.starts)
    author.upload("pack.js", f"// All of them.\n{pack}mistake".encode())
    expect(author.problems.filter(has_text="mistake is not defined").first).to_be_visible()
    expect(author.problems.filter(has_not_text="mistake")).to_have_count(0)

    author.choose("Saved", "Deal four")
    author.command("Publish")
    expect(author.dialog.get_by_label("Name")).to_have_value("Deal four")


def test_only_the_labs_pages_load_the_editor():
    manifest = json.loads((bundle.STATIC / "manifest.json").read_text("utf-8"))

    def has_editor(name):
        chunk = manifest[name]
        own = "cm-content" in (bundle.STATIC / chunk["file"]).read_text("utf-8")
        return own or any(map(has_editor, chunk.get("imports", ())))

    pages = [name for name in manifest if name.startswith("src/pages/")]
    assert set(filter(has_editor, pages)) == {"src/pages/lab.tsx", "src/pages/rule-editor.tsx"}
