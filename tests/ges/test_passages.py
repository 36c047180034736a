"""Parsing passage by passage, and from memory, gives what parsing afresh gives."""

import random
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from cardwright import RulesError, catalog, ges
from cardwright.ges import nodes
from cardwright.ges.parser import declarations, parse
from cardwright.ges.parser.passages import Memory
from tests.ges.language import diagnostics

RULES = catalog.starter()
TYPED = ["\n", "\r\n", "\n\n", " ", "x", "'", "(", "]", "}", "//", "\nfunction f() be 1\n", "_1"]


def outline(declared):
    """All that is in the trees, places included."""
    return [
        (type(node), len(node.children()), [plain(part) for part in vars(node).values()])
        for each in declared
        for node in each.walk()
    ]


def plain(part):
    if isinstance(part, nodes.Node | list):
        return type(part)
    return getattr(part, "signature", part)


def outcome(source, memory):
    try:
        declared, noticed = parse(source, memory)
    except RulesError as error:
        return error.diagnostics
    return outline(declared), noticed


def edits(seed, count):
    """Texts as an author might pass through them, coming back often to one that parses."""
    rng, source = random.Random(seed), RULES
    for _ in range(count):
        if rng.random() < 0.4:
            source = RULES
        starts = [found.end() for found in re.finditer("\n", source)]
        at = rng.choice(starts) if rng.random() < 0.6 else rng.randrange(len(source))
        source = source[:at] + rng.choice(TYPED) + source[at + rng.choice([0, 0, 0, 1, 30]) :]
        yield source


@pytest.mark.parametrize("capacity", [1_000, 100_000])
def test_what_was_parsed_before_never_changes_a_result(capacity):
    memory, parsed = Memory(capacity), 0
    for source in edits(capacity, 40):
        found = outcome(source, memory)
        assert found == outcome(source, Memory(0))
        assert 0 < memory.size <= capacity
        if type(found[0]) is list:
            parsed += 1
            assert found[0] == outline(declarations.read(source, 1)[0])
    assert 5 < parsed < 35


def test_threads_can_share_a_memory():
    sources, memory = list(edits(0, 16)), Memory(3_000)
    with ThreadPoolExecutor(4) as pool:
        shared = list(pool.map(lambda source: outcome(source, memory), sources))
    assert shared == [outcome(source, Memory(0)) for source in sources]


def test_an_edit_leaves_the_other_declarations_as_they_were():
    memory = Memory(1_000)
    before, _ = parse("function a() be 1\nfunction b() be 2", memory)
    after, _ = parse("function a() be 11\nfunction b() be 2", memory)
    assert [old is new for old, new in zip(before, after, strict=True)] == [False, True]


def test_two_handlers_with_the_same_text_both_run():
    assert len(ges.run("on Start { emit Out }\n" * 2)) == 2


def test_a_text_may_hold_lines_that_look_like_declarations():
    text = "Write\non Start {\nfunction f(x) be 1\n"
    source = f"function a() be '{text}'\non Start {{ emit Out(a: a(), b: '{text}') }}"
    assert ges.run(source)[0]["args"] == {"a": text, "b": text}


def test_the_on_of_a_split_may_start_a_line():
    assert ges.run("on Start { emit Out(a: 'a'[:split // by\non By(x)]) }")[0]["name"] == "Out"


@pytest.mark.parametrize("slip", ["(1", "[1", "'a", '"a', "1 +"])
def test_something_left_open_spoils_no_other_declaration(slip):
    source = f"function a() be {slip}\nfunction b() be 'b' + \"b\"\non Start {{\nemit A\nemit B\n}}"
    assert [found.line for found in diagnostics(source)] == [1]
