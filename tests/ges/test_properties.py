"""Seeded property tests of the compiler."""

import random
import re

import pytest

from cardwright import RulesError, ges
from tests.ges.language import CASES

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
