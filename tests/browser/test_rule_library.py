"""A rule's life: published by one person, adopted by another, and taken down."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

import cardwright
from cardwright.engines.mau.rule import Rule
from cardwright.store import Store, default_url, library
from tests.browser.player import PHONE
from tests.browser.test_access import serious_faults

pytestmark = pytest.mark.usefixtures("quick_hashing", "patience")

PASSWORD = "a long enough one"
NAME = "<b>Seven</b> each"
SEVEN = "//#Start\n// Everyone is dealt seven cards.\nstartcount.fill(7);\n"
# With these, the first card that the player lays wins the round.
HEAD_START = [
    "//#Start\nstartcount[0] = 1; currplayerid = 0;",
    "if (currturn === 0) possible.add(new CKarte(Constants.ALL, Constants.ALL, 0, currplayerid));",
]


def introduce(player, name, action):
    player.page.get_by_label("Name", exact=True).fill(name)
    player.page.get_by_label("Password", exact=True).fill(PASSWORD)
    player.button(action).click()


def test_one_player_publishes_a_rule_and_another_wins_adopts_and_meets_it(
    live_server, visitor, tmp_path
):
    site = live_server({"mau": cardwright.load("mau", rules=HEAD_START)}, scripts=tmp_path)
    ann, bob = visitor(), visitor(PHONE)
    ann.page.goto(f"{site}/rules")
    (tmp_path / "Seven.js").write_text(SEVEN)
    (tmp_path / "Slip.js").write_text("\nif (")
    ann.page.get_by_role("tab", name="Local").click()
    ann.button("Reload").click()
    expect(ann.page.get_by_role("tabpanel")).to_contain_text("Slip.js, line 2: SyntaxError")
    ann.page.get_by_role("link", name="Seven").click()
    expect(ann.page.locator(".rule-source li")).to_have_text(SEVEN.splitlines())
    assert serious_faults(ann, "html") == []

    ann.page.get_by_role("link", name="Open a copy in the editor").click()
    expect(ann.page.locator(".cm-content")).to_contain_text("startcount.fill(7)")
    ann.button("Publish").click()
    ann.page.get_by_label("Name of the rule").fill(NAME)
    expect(ann.dialog.locator(".trial")).to_have_attribute("data-outcome", "reported")
    assert serious_faults(ann, "dialog[open]") == []
    ann.button("Sign in to publish").click()
    ann.button("Create an account").click()
    introduce(ann, "Ann", "Create account")
    ann.button("Publish").click()
    expect(ann.page.get_by_label("The rule's link")).to_have_value(f"{site}/rules?rule=library:1")

    bob.open(f"{site}/games/mau?players=2&seed=1")
    bob.step()
    bob.page.get_by_role("tab", name="Library").click()
    bob.page.get_by_label("Search rules").fill("ann dealt")
    expect(bob.dialog.locator(".rule-name")).to_have_text([NAME])
    bob.button(f"Read {NAME}").click()
    expect(bob.dialog).to_contain_text("startcount.fill(7);")
    assert serious_faults(bob, ".rule-picker") == []
    bob.button(f"Adopt {NAME}").click()
    expect(bob.cards("hand0")).to_have_count(7)

    bob.page.goto(f"{site}/rules?rule=library:1")
    bob.button("Use when I win").click()
    bob.open(f"{site}/games/mau?players=2&seed=2")
    bob.step()
    expect(bob.cards("hand0")).to_have_count(7)


def test_a_moderator_removes_a_rule_and_its_author_withdraws_another(
    live_server, visitor, monkeypatch
):
    monkeypatch.setattr(library, "PAGE", 2)
    site, ann = live_server({}), visitor(PHONE, expect="410")
    page, names = ann.page, ann.page.locator(".rule-name")
    page.goto(f"{site}/rules")
    page.get_by_role("link", name="Sign in").click()
    ann.button("Create an account").click()
    introduce(ann, "Ann", "Create account")
    page.wait_for_url("**/rules")
    with closing(Store(default_url())) as store:
        author = store.accounts.find("Ann").account
        store.accounts.set_moderator(author.id, True)
        for name in ("Rude", "Dull", "Fine"):
            store.library.publish(author, Rule(name, "Does nothing.", f"// {name}"))
    page.reload()
    page.get_by_role("tab", name="Library").click()
    ann.button("Show more").click()
    expect(names).to_have_text(["Fine", "Dull", "Rude"])

    page.get_by_role("link", name="Rude").click()
    ann.button("Remove").click()
    page.get_by_label("Reason").fill("It is <rude>.")
    ann.button("Remove").click()
    expect(page.get_by_role("article")).to_contain_text("Removed by a moderator: It is <rude>.")
    page.go_back()
    page.get_by_role("link", name="Dull").click()
    ann.button("Withdraw").click()
    ann.dialog.get_by_role("button", name="Withdraw").click()
    expect(page.get_by_role("article")).to_contain_text("Withdrawn")
    assert serious_faults(ann, "html") == []
    page.get_by_role("link", name="All rules").click()
    expect(names).to_have_text(["Fine"])
    page.get_by_role("tab", name="My rules").click()
    expect(page.locator(".rule-title")).to_have_text(["Fine", "DullWithdrawn", "RudeRemoved"])

    page.context.clear_cookies()
    page.goto(f"{site}/rules?rule=library:1")
    expect(page.get_by_role("alert")).to_have_text("A moderator has removed that rule.")
