"""The figures in docs/limits.md are those in the code."""

import re
from importlib import import_module
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[1] / "docs"
PAGE = (DOCS / "limits.md").read_text("utf-8")

# By section and module: how a row begins, and the constants that it gives, without their MAX_.
ROWS = {
    ("The language", "ges.runtime.budget"): {
        "`MaxKeyLength`": "KEY_LENGTH",
        "`MaxValueDepth`": "VALUE_DEPTH STORED_PARTS",
        "`MaxCallDepth`": "CALL_DEPTH RANDOM_SCOPE_DEPTH",
        "`MaxRangeItems`": "RANGE_ITEMS",
        "`MaxDiceCount`": "DICE_COUNT DICE_SIDES",
    },
    ("The language", "ges.compiler"): {"Source": "SOURCE_BYTES"},
    ("Card games", "engines.cards.setup"): {"Zones": "ZONES CARDS ROWS"},
    ("Card games", "engines.cards.announcing"): {"Saved": "SAVED_TEXTS PANELS METRICS"},
    ("Sheets and pictures", "engines.cards.sheets.limits"): {
        "Files that": "FILES SHEETS TOTAL_BYTES",
        "One file": "FILE_BYTES NAME_LENGTH",
        "A sheet": "ROWS COLUMNS DECK_CARDS",
        "A cell": "CELL_LENGTH",
        "A picture": "PICTURE_SIDE",
    },
    ("Playtests in the lab", "service.playtesting"): {
        "Games": "GAMES",
        "Processor": "SECONDS",
        "The report": "REPORT_BYTES",
    },
    ("Replays", "room.reel"): {
        "The file": "RECORD_BYTES",
        "Its rules": "RULES_BYTES",
        "Its commands": "COMMANDS",
        "Its work": "WORK",
    },
    ("Mau", "engines.mau.house"): {"Rules in force": "RULES TEXT_LENGTH"},
    ("Mau", "engines.mau.referee"): {"Turns": "EVALUATIONS", "Moves": "DECISIONS"},
    ("The rule library", "store.library"): {"One account": "RULES", "Versions": "VERSIONS"},
    ("Decks", "engines.tabletop.decks"): {"A deck": "DECK_BYTES CARDS"},
    ("Decks", "store.decks"): {"An account": "DECKS ACCOUNT_BYTES"},
    ("Tabletop commands", "engines.tabletop.limits"): {
        "Chat message": "CHAT_BYTES",
        "People": "PLAYERS SPECTATORS",
        "Each player": "TOKENS COUNTERS ARROWS HELD",
        "Commands sent": "COMMANDS JUDGE_DEPTH WORK",
        "Any other": "LIST",
    },
    ("Tabletop rooms", "room.tabletop.allowance"): {
        "A game": "GAME_ENTRIES GAME_WORK",
        "A table": "ENTRIES BYTES",
    },
    ("Tables for friends", "room.speech"): {"A name": "NAME_LENGTH", "A message": "REMARK_LENGTH"},
    ("For everyone", "room.parsing"): {"A request body": "MESSAGE_BYTES", "Values": "VALUES"},
    ("For everyone", "room.stops"): {"Bot moves": "BOT_RUN", "A game": "COMMANDS WORK"},
}
_UNITS = {"": 1, " KiB": 2**10, " MiB": 2**20, " million": 10**6}


@pytest.mark.parametrize(("section", "module"), ROWS)
def test_a_row_gives_the_figures_of_the_code(section, module):
    text = PAGE.partition(f"# {section}\n")[2].partition("\n#")[0]
    code = import_module(f"cardwright.{module}")
    for start, names in ROWS[section, module].items():
        row = text.partition(f"\n| {start}")[2].partition("\n")[0]
        found = re.findall(rf"(\d[\d,]*)({'|'.join(_UNITS)[1:]})?", row)
        figures = {int(digits.replace(",", "")) * _UNITS[unit] for digits, unit in found}
        assert {getattr(code, f"MAX_{name}") for name in names.split()} <= figures, start


def test_every_link_to_a_section_of_the_page_finds_it():
    headings = re.findall(r"^#+ (.*)", PAGE, re.M)
    anchors = {heading.lower().replace("'", "").replace(" ", "-") for heading in headings}
    pages = "".join(page.read_text("utf-8") for page in DOCS.glob("*.md"))
    assert {*re.findall(r"limits\.md#([\w-]+)", pages), *re.findall(r"\(#(.*?)\)", PAGE)} <= anchors
