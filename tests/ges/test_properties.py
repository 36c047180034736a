"""Seeded property tests of the compiler."""

import random
import re

import pytest

from cardwright import RulesError, ges
from tests.ges.language import CASES, diagnostics
from tests.ges.promises import examine
from tests.ges.splicing import SEEDS, WORDS, spliced

VALUES = [
    "nothing", "true", "false", "0", "1", "2", "-3", "0.5", "1073741824", "9223372036854775807",
    "infinity", "25%", "2s", "''", "'1'", "'a'", "#a", "[]", "[1, 2, 2]", "['a', #a]", "[true]",
    "[nothing]", "[[1], [a: 1]]", "[:]", "[a: 1]", "[a: nothing]", "(from 1 to 3)", ":Dice[2, 2]",
    ":Record('R', [a: 1])", "Go(a: 1)", "Go(a)",
]  # fmt: skip
BINARY = "+ - * / div mod rem ^ = <> < <= > >= and or xor -> default | & zip in".split(" ")  # noqa: SIM905
FORMS = [
    *(f"({{}} {operator} {{}})" for operator in BINARY),
    *(f"({word}({{}}))" for word in ("-", "not", "empty", "abs", "floor", "sqrt", "ln", "chance")),
    *(f"({{}} as :{kind})" for kind in ("Text", "Tag", "List", "Map", "Boolean", "Number", "Dice")),
    "({} is nothing)", "({} is integer)", "({} has value)", "({} starts with {})", "{}.a", "{}[{}]",
    "[{}, {}]", "[a: {}]", "({} when {} otherwise {})", "({} is between {} and {})",
    "(max of {} and {})", "(clamp {} between {} and {})", "(from {} to {})", "(random {} to {})",
    *(f"{{}}[:{step}]" for step in (
        "count", "first", "last", "single", "sum", "average", "reverse", "distinct", "shuffle",
        "sort descending", "keys", "entries", "take highest 2", "drop first 1", "has pair",
        "take straight", "contains any {}", "cartesian {}", "union {}", "split on {}",
        "has [a: {}]", "choose 2 at random", "filter V where V = {}", "select V => V + {}",
        "any V where V or {}", "all V where V and {}", "first V where V", "count V where V > {}",
        "max V => V", "order by V => V ascending", "group by V => V", "map V by V => {}",
        "fold V be {}, Vb => V + Vb", "reduce V, Vb => V | Vb", "select V, Vb => Vb",
        "choose 1 weighted by V => V",
    )),
]  # fmt: skip


def expression(rng, depth):
    if depth == 0:
        return f"«{rng.choice(VALUES)}»"
    form = rng.choice(FORMS).replace("V", f"v{depth}")
    return form.format(*(expression(rng, rng.randrange(depth)) for _ in range(form.count("{}"))))


@pytest.mark.parametrize("seed", range(10))
def test_what_the_compiler_infers_about_types_never_changes_a_result(seed):
    """Each expression runs with its literals in sight, and with them behind a function."""
    rng = random.Random(seed)
    lines = [expression(rng, 3) for _ in range(150)]
    body = "\n".join(f"emit Out(a: {line} as :Text); if {line} {{ emit Passed }}" for line in lines)
    source = f"function opaque(_ x) be x\non Start {{\n{body}\n}}"
    inferred = ges.run(source.replace("«", "(").replace("»", ")"))
    assert len(inferred) >= len(lines)
    assert inferred == ges.run(source.replace("«", "opaque(").replace("»", ")"))


@pytest.mark.parametrize("seed", range(10))
def test_a_damaged_program_runs_or_gets_diagnostics_with_a_place(seed):
    rng = random.Random(seed)
    programs = [re.findall(r"[:#$]?\w+|\s+|.", case["source"]) for case in CASES]
    refused = 0
    for _ in range(300):
        pieces = list(rng.choice(programs))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(pieces))
            pieces[at : at + rng.randint(0, 2)] = rng.sample(
                rng.choice(programs), rng.randint(0, 1)
            )
        try:
            ges.run("".join(pieces))
        except RulesError as error:
            refused += 1
            for found in error.diagnostics:
                assert found.line >= 1
                assert found.column >= 1
                assert not found.code.endswith(("Failed", "Failure")), "".join(pieces)
    assert 0 < refused < 300


@pytest.mark.parametrize("seed", range(4))
def test_spliced_rules_compile_diagnose_and_format_or_say_where_they_cannot(seed):
    rng = random.Random(seed)
    compiled = sum(examine(spliced(rng.choice(SEEDS), rng)) for _ in range(120))
    assert 0 < compiled < 120


def test_a_soup_of_tokens_or_characters_gets_diagnostics_with_a_place():
    rng = random.Random(0)
    letters = [chr(code) for code in (*range(128), 0x85, 0xA0, 0x2028, 0xFEFF, 0x1F0A1)]
    for _ in range(150):
        opening = rng.choice(["", "on A {", "function f() be "])
        examine(opening + " ".join(rng.choices(WORDS, k=rng.randint(1, 12))))
        examine(opening + "".join(rng.choices(letters, k=rng.randint(1, 30))))


@pytest.mark.parametrize(
    ("source", "place"),
    [
        ("function f() be ['a\nlong text'", (2, 11)),
        ("on A { let a be 1 when 'a\r\nbc'\n}", (2, 4)),
    ],
)
def test_what_is_missing_after_a_text_of_several_lines_is_placed_at_its_end(source, place):
    assert (diagnostics(source)[0].line, diagnostics(source)[0].column) == place
