"""The reference names just what the engine and the parser know, and its snippets are GES."""

import re
import subprocess
import sys
from collections import Counter
from itertools import groupby
from pathlib import Path
from typing import get_args

import pytest

import cardwright
from cardwright.engines.cards import about, demands, grouping, hints, referee, setup, specs
from cardwright.engines.cards.host import HOST
from cardwright.errors import RulesError
from cardwright.ges import lexer, parser
from cardwright.ges.parser import expressions, parse, selectors
from cardwright.ges.runtime import casts
from cardwright.ges.runtime.values import Handler
from cardwright.lab.reference import Holder, Kind, reference

ENTRIES = reference().entries

# Where a snippet stands in a file, by its name or else by its kind.
STATEMENT = "on Start {{ {} }}"
VALUE = "function f() be {}"
PLACES = {
    "event": "on {}",
    "hook": "function {}",
    "message": "on Start {{ emit {} }}",
    "function": STATEMENT,
    "field": "function f() be [{}]",
    "selector": "function f() be xs[{}]",
    "type": "function f() be x is {}",
    "keyword": VALUE,
}
WORD_PLACES = {
    name: place
    for names, place in {
        "constant function predicate on record module": "{}",
        "initialization undeliverable": "on {}",
        "matching without": "on Start {} {{}}",
        "clamped computed": "record :R as {{ a: :Number {} }}",
        "let if for emit publish random": STATEMENT,
        "be": "function f() {}",
        "else": "on Start {{ if x {{}} {} }}",
        "with": "on Start {{ emit Done {} }}",
        "to": "function f() be from 1 {}",
        "step": "function f() be from 1 to 9 {}",
        "then": "function f() be when x {} otherwise y",
        "otherwise": "function f() be x when y {}",
        "where": "function f() be xs[:filter x {}]",
        "of": "function f() be min {}",
        "at more less between empty numeric integer fractional": "function f() be x is {}",
        " ".join([*expressions.LEVELS, "^", "when"]): "function f() be x {}",
    }.items()
    for name in names.split()
}


def of_kind(kind):
    return [entry for entry in ENTRIES if entry.kind == kind]


def names(kind):
    return {entry.name for entry in of_kind(kind)}


def signatures(kind):
    return {entry.signature.replace(" ", "") for entry in of_kind(kind)}


def filled(snippet):
    return re.sub(r"\$\{([^{}]*)\}", r"\1", snippet)


def in_a_file(entry):
    place = PLACES[entry.kind]
    if entry.kind == "keyword":
        place = WORD_PLACES.get(entry.name, place)
    elif entry.within == "result":
        place = "function f() be x.{}"
    elif entry.snippet.startswith(":List["):
        place = VALUE
    return place.format(filled(entry.snippet))


def complaints(source):
    try:
        return parse(source)[1]
    except RulesError as error:
        return error.diagnostics


def test_every_snippet_parses_once_it_is_filled_in():
    assert {
        source: found for source in map(in_a_file, ENTRIES) if (found := complaints(source))
    } == {}


def test_every_entry_is_whole():
    for entry in ENTRIES:
        assert entry.snippet.startswith(entry.name), entry
        assert entry.summary.endswith("."), entry
        assert entry.summary.count("`") % 2 == 0, entry
        assert (entry.within is not None) == (entry.kind == "field"), entry
        # An editor reads a place of digits as its turn in the order of places, and not as text.
        assert not re.search(r"\$\{\d+[:}]", entry.snippet), entry
    assert {entry.kind for entry in ENTRIES} == set(get_args(Kind))
    assert {entry.within for entry in of_kind("field")} == set(get_args(Holder))


def test_each_section_is_in_one_piece_and_repeats_nothing():
    sections = [section for section, _ in groupby(entry.section for entry in ENTRIES)]
    assert len(sections) == len(set(sections))
    assert max(Counter((entry.section, entry.signature) for entry in ENTRIES).values()) == 1


def test_the_functions_and_messages_are_those_of_the_host():
    assert signatures("function") == {f":{signature}" for signature in HOST.extensions}
    assert signatures("message") == {*HOST.natives, *HOST.defaults}


def test_the_events_and_hooks_are_those_that_the_table_sends_and_asks():
    sent = {each.signature for each in vars(referee).values() if type(each) is Handler}
    assert signatures("event") == sent
    assert signatures("hook") == {about.ABOUT, *hints.FOR_BOTS}


def test_every_table_of_fields_that_the_engine_checks_is_listed():
    listed = [
        {entry.name for entry in ENTRIES if entry.within == holder} for holder in get_args(Holder)
    ]
    tables = [
        table
        for module in (about, demands, grouping, setup, specs)
        for name, table in vars(module).items()
        if name.endswith("_FIELDS")
    ]
    assert len(tables) >= 9
    for table in (*tables, *specs.FIELDS.values()):
        assert any(set(table) <= fields for fields in listed), table


def game(zone="", setup="", action="", turn="", cardGroup=""):
    return cardwright.load_source(f"""
        on PrepareGame(players) {{
            :board.create(setup: [{setup} players: [[id: 0, zones: []]],
                table: [[{zone} id: #pile, label: '', cards: [[rank: 7]]],
                    [id: #row, label: '', layout: #spread]]])
            emit ZoneGroups(zone: #row, groups: [[{cardGroup} cards: []]])
        }}
        on BeginTurn(player) {{
            emit Action(spec: [{action} action: #play, label: '', source: #pile,
                handler: Play(action, player, card)])
            {turn}
        }}
    """)


def test_the_engine_takes_every_tag_that_a_field_lists():
    tags = [(entry, tag) for entry in ENTRIES for tag in entry.values if tag.startswith("#")]
    assert len(tags) > 20
    for entry, tag in tags:
        rules = game(**{entry.within: f"{entry.name}: {tag},"})
        assert rules.start(players=1, seed=0).view(0).offers


@pytest.mark.parametrize(
    ("section", "maps"),
    [
        ("Reading a card", ":board.cards(zone: #pile)"),
        ("Reading a zone", ":board.table()"),
        ("Reading an offer", ":board.actions(player: 0)"),
        ("Reading a choice", "choices"),
    ],
)
def test_the_fields_of_a_result_are_those_that_the_rules_get(section, maps):
    group = """emit ActionGroup(spec: [group: #either, actions: [
        [action: #pass, label: '', area: #table, handler: Pass(action, player)]]])"""
    keys = sorted(entry.name for entry in ENTRIES if entry.section == section)
    source = f"""{game(turn=group).source}
        function suggest(player, choices) be choices[1] when
            {maps}[:reduce both, each => both | each][:keys] = {keys} otherwise nothing"""
    assert cardwright.load_source(source).start(players=1, seed=0).suggest(0) is not None


def test_the_selectors_and_types_are_those_of_the_parser():
    assert names("selector") == {f":{name}" for name in selectors.READERS}
    types = {entry.snippet for entry in of_kind("type") if "[" not in entry.snippet}
    assert types == {f":{name}" for name in casts.TYPES}


def test_every_reserved_word_and_operator_has_help_unless_it_is_not_supported():
    assert set(reference().reserved) == lexer.RESERVED
    # ∉ is a sign with no word, and `squared` only ever follows `length` or `distance`.
    for word in {*lexer.RESERVED, *expressions.LEVELS} - names("keyword") - {"∉", "squared"}:
        assert "support" in complaints(VALUE.format(f"{word} x"))[0].message, word


def test_every_keyword_is_one_that_the_parser_reads():
    code = "".join(path.read_text("utf-8") for path in Path(parser.__file__).parent.glob("*.py"))
    for word in names("keyword") - lexer.RESERVED - set(expressions.LEVELS):
        assert f'"{word}"' in code, word


def test_help_survives_the_loss_of_docstrings():
    script = "from cardwright.lab.reference import reference; print(ascii(reference()))"
    printed = subprocess.run(
        [sys.executable, "-OO", "-c", script], capture_output=True, text=True, check=True
    )
    assert printed.stdout.strip() == ascii(reference())


def test_the_manual_shows_every_selector_and_type():
    manual = (Path(__file__).parents[2] / "docs" / "language.md").read_text("utf-8")
    assert [name for name in names("selector") | names("type") if name not in manual] == []
