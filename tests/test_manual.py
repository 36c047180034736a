"""The README and docs/ say what the product does."""

import doctest
import re
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright.lab.diagnosis import diagnose_game
from cardwright.lab.reference import reference
from scripts.generate_manual import TABLE, TARGET, manual
from tests.games.tricks import play_out

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


@pytest.mark.parametrize("code", [code for page in PAGES for code in blocks(page, "python")])
def test_a_python_example_runs(code):
    if code.startswith(">>>"):
        session = doctest.DocTestParser().get_doctest(code, {}, "example", None, 0)
        assert doctest.DocTestRunner().run(session).failed == 0
    else:
        exec(code, {})


@pytest.mark.parametrize("name", ["environment.md", "bots.md"])
def test_the_ges_examples_compile(name):
    examples = blocks(ROOT / "docs" / name, "ges")
    assert [cardwright.load_source(example) for example in examples]


def test_the_example_sheet_is_dealt_by_the_example_rules():
    page = ROOT / "docs" / "cards.md"
    (sheet,), (functions, *_) = blocks(page, "csv"), blocks(page, "ges")
    rules = (
        functions
        + """on PrepareGame(players) {
        :board.create(setup: [table: [stock()], players: [[id: 0, zones: []]]])
        :board.setscore(player: 0, score: :board.cards(zone: #stock)[:sum card => worth(card)])
    }
    on BeginTurn(player) { emit EndGame() }
    on EndGame(players) { emit Finish(winners: []) }"""
    )
    files = {"cards.csv": sheet, "fox.png": (ROOT / "docs" / "images" / "phone.png").read_bytes()}
    assert cardwright.load_source(rules, files).start(players=1).scores == [4 * 3 + 10 * 1]


def test_the_readmes_game_plays_to_its_end():
    game = cardwright.load_source(*blocks(ROOT / "README.md", "ges"))
    assert diagnose_game(game).findings == ()
    winners = {tuple(play_out(game.start(seed=seed), Random(0)).winners) for seed in range(20)}
    assert {(0,), (1,)} <= winners


def test_the_environments_tables_are_current():
    assert TARGET.read_text("utf-8") == manual(), "run: python scripts/generate_manual.py"


def test_all_of_the_environment_has_a_table():
    of_the_language = ("keyword", "selector", "type")
    sections = {entry.section for entry in reference().entries if entry.kind not in of_the_language}
    assert sorted(found[2] for found in TABLE.finditer(manual())) == sorted(sections)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    prose = re.sub(r"^```.*?^```|`[^`\n]*`", "", page.read_text("utf-8"), flags=re.S | re.M)
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / name if name else page
        assert target.exists(), name
        assert not anchor or anchor in anchors(target), f"{name}#{anchor}"


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    contents = PAGES[0].read_text("utf-8").partition("## Manual")[2]
    listed = re.findall(r"\]\((docs/[^)]+)\)", contents)
    assert sorted(ROOT / name for name in listed) == PAGES[1:]
