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
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8")):
        assert (page.parent / target).exists(), target
