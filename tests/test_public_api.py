"""What is public and what the manual documents are the same."""

import re

import pytest

import cardwright
from cardwright import ges
from cardwright.engines.tabletop.decks import parse_deck
from tests.test_manual import PAGES, ROOT


def rows(page, heading):
    """Of the table whose first heading is this."""
    text = (ROOT / "docs" / page).read_text("utf-8")
    (body,) = re.findall(rf"^\| {re.escape(heading)} \|.*\n.*\n((?:\|.*\n)+)", text, re.M)
    return [line.split(" | ") for line in body.splitlines()]


def names(cell):
    return {re.match(r"\w+", quoted)[0] for quoted in re.findall("`(.+?)`", cell)}


def game(name):
    return cardwright.load(name)


def match(name):
    return cardwright.load(name).start(seed=0)


COMMANDS = "tabletop-commands.md"
THINGS = {
    "game": (lambda: game("hearts"), "python.md", "A `Game`'s"),
    "mau": (lambda: game("mau"), "python.md", "A `Game`'s"),
    "about": (lambda: game("hearts").about, "python.md", "`about`"),
    "match": (lambda: match("hearts"), "python.md", "A `Match`'s"),
    "match of mau": (lambda: match("mau"), "python.md", "A `Match`'s"),
    "view": (lambda: match("hearts").view(0), "python.md", "A view's"),
    "deck": (lambda: parse_deck("1 Ember Fox"), "python.md", "A deck's"),
    "observation": (
        lambda: cardwright.Observation(match("hearts"), 0),
        "learning.md",
        "An observation's",
    ),
    "tabletop": (lambda: game("tabletop"), COMMANDS, "A `Tabletop`'s"),
    "session": (lambda: match("tabletop"), COMMANDS, "`TabletopSession`"),
    "reply": (lambda: match("tabletop").apply(0, {}), COMMANDS, "A `Reply`'s"),
}


@pytest.mark.parametrize(("make", "page", "heading"), THINGS.values(), ids=THINGS)
def test_each_member_is_either_in_the_manual_or_declared_to_be_our_own(make, page, heading):
    thing = make()
    kinds = {kind.__name__ for kind in type(thing).__mro__}
    public = [name for row in rows(page, heading) for name in names(row[0])]
    declared = rows("architecture.md", "Of")
    own = [name for of, cell, _ in declared if names(of) & kinds for name in names(cell)]
    members = [name for name in dir(thing) if not name.startswith("_") and name != "to_json"]
    assert sorted(public + own) == members


def test_the_python_page_names_all_that_is_exported():
    page = (ROOT / "docs" / "python.md").read_text("utf-8")
    page += (ROOT / "docs" / "learning.md").read_text("utf-8")
    assert set(cardwright.__all__) <= set(re.findall(r"`(\w+)[`(]", page))
    assert all(hasattr(cardwright, name) for name in cardwright.__all__)
    assert ges.__all__ == ["run"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_manual_calls_and_imports_only_what_is_exported(page):
    text = page.read_text("utf-8")
    used = set(re.findall(r"\bcardwright\.([\w.]+)\(", text))
    used |= set(re.findall(r"\b(?:from|import) cardwright\.([\w.]+)", text))
    for imported in re.findall(r"\bfrom cardwright import (.+)", text):
        used |= set(re.findall(r"\w+", imported))
    assert used <= {*cardwright.__all__, "ges", "ges.run"}
