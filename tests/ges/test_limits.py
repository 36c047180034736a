import tracemalloc

import pytest

from cardwright import ges
from tests.ges.language import diagnostics, value

SIXTY = "(from 1 to 60)"
DOUBLING_CALLS = "function f0(_ x) be random from 1 to 2\n" + "\n".join(
    f"function f{n}(_ x) be f{n - 1}(x) + f{n - 1}(x)" for n in range(1, 60)
)
SHARED = "let a0 be [1]\n" + "\n".join(f"let a{n} be [a{n - 1}, a{n - 1}]" for n in range(1, 60))

RUNAWAYS = {
    "message loop": ("on Start { emit Start }", "MaxProcessedMessagesPerRun"),
    "message storm": ("on Start { emit Start; emit Start }", "MaxProcessedMessagesPerRun"),
    "delayed loop": ("on Start { emit after 1s Start }", "MaxProcessedMessagesPerRun"),
    "doubling text": (f"on Start {{ {SIXTY}[:fold t be 'x', n => t + t] }}", "MaxTextLength"),
    "doubling list": (f"on Start {{ {SIXTY}[:fold l be [1], n => l | l] }}", "MaxGenerated"),
    "shared parts": (f"on Start {{ {SIXTY}[:fold l be [1], n => [l, l]] }}", "MaxValueParts"),
    "printing shared parts": (f"on Start {{ {SHARED}\na59 as :Text }}", "MaxExecutionSteps"),
    "hashing shared parts": (f"on Start {{ {SHARED}\n[a59][:distinct] }}", "MaxExecutionSteps"),
    "deep list": ("on Start { (from 1 to 65)[:fold l be 1, n => [l]] }", "MaxValueDepth"),
    "loops": ("on Start { for a from 1 to 9999 and b from 1 to 9999 {} }", "MaxLoopIterations"),
    "product": ("on Start { [:cartesian from 1 to 9999, from 1 to 9999] }", "MaxGenerated"),
    "doubling calls": (DOUBLING_CALLS + "\non Start { f59(1) }", "MaxExecutionSteps"),
    "searching a long text": (
        "on Start { (from 1 to 20)[:fold t be 'x', n => t + t :any c where "
        + " + ".join(["round half up 0.5"] * 20)
        + " = 0] }",
        "MaxExecutionSteps",
    ),
    "comparing many dice": (
        "on Start { let d be (from 1 to 9999) as :List as :Dice\n"
        "for a from 1 to 9999 and b from 1 to 9999 { d < b } }",
        "MaxLoopIterations",
    ),
    "random scopes": ("on Start { " + "random with 1 " * 17 + "{} }", "MaxRandomScopeDepth"),
    "parse": (
        "record :R as { t: :Text, u: :List computed by parse (':R(t: \"' + t + '\")') }\n"
        "on Start { :R(t: 'x') }",
        "MaxCallDepth",
    ),
}


@pytest.mark.parametrize("name", RUNAWAYS)
def test_a_runaway_is_stopped_by_a_named_limit(name):
    source, limit = RUNAWAYS[name]
    (found,) = diagnostics(source)
    assert found.code == "runtime.limitExceeded"
    assert limit in found.message


@pytest.mark.parametrize("name", ["doubling text", "doubling list", "shared parts", "product"])
def test_growth_is_stopped_in_bounded_memory(name):
    tracemalloc.start()
    diagnostics(RUNAWAYS[name][0])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 10_000_000


def test_a_fault_is_placed_at_the_operator_inside_the_function_that_made_it():
    source = (
        f"function twice(_ t) be\n  t + t\non Start {{ {SIXTY}[:fold t be 'x', n => twice(t)] }}"
    )
    assert [(found.line, found.column) for found in diagnostics(source)] == [(2, 5)]


TWINS = (
    "let t be (from 1 to 16)[:fold t be 'x', n => t + t]\n"
    "let a be t + 'y'\nlet b be t + 'y'\nlet both be [a, b, 1]\n"
)


@pytest.mark.parametrize(
    ("comparison", "limit"),
    [
        ("both[1 + n mod 2] = both[2 - n mod 2]", "MaxExecutionSteps"),
        ("a <> both[2 + n div 999]", "MaxExecutionSteps"),
        ("[[p: [q: a]], n][:count c where c.p.q = b]", "MaxExecutionSteps"),
        (f"both[1 + n mod 2] = '{'x' * 2**16}y'", "MaxExecutionSteps"),
        (f"both[1 + n mod 2] in ['{'x' * 2**16}y']", "MaxExecutionSteps"),
        ("[a, n] - [b]", "MaxExecutionSteps"),
        ("[a, n] & [b]", "MaxExecutionSteps"),
        ("[a, b, n][:distinct]", "MaxExecutionSteps"),
        ("[a, both[1 + n mod 2]][:sort ascending]", "MaxExecutionSteps"),
        ("max of a and both[1 + n mod 2]", "MaxExecutionSteps"),
        ("both[:group by x => x]", "MaxKeyLength"),
        ("both[:map x by x]", "MaxKeyLength"),
        ("[k: n] | [a]", "MaxKeyLength"),
        (f"[{'x' * 16_385}: n][a]", "MaxKeyLength"),
        ("parse ('[' + a + ': 1]')", "MaxKeyLength"),
    ],
    ids=lambda each: each[:30],
)
def test_long_texts_cannot_be_compared_for_nothing(comparison, limit):
    loop = f"for n from 1 to 400 and m from 1 to 100 {{ if ({comparison}) = m + 9 {{ emit Out }} }}"
    (found,) = diagnostics(f"on Start {{ {TWINS}{loop} }}")
    assert limit in found.message


@pytest.mark.parametrize(
    "work",
    [
        "(long | [z: n])[:count]",
        "(names | [n as :Text])[:map name by name][:count]",
        "(names | [n as :Text])[:group by name => name][:count]",
        "[wide, n][1 + n div 99999].arguments",
    ],
)
def test_keys_cannot_be_sorted_for_nothing(work):
    labels = ", ".join(f"a{number}: 1" for number in range(300))
    source = f"""on Start {{
        let stem be (from 1 to 13)[:fold t be 'x', n => t + t]
        let names be (from 1 to 9)[:select n => stem + (n as :Text)]
        let long be names[:map name by name]
        let wide be Wide({labels})
        for n from 1 to 9000 {{ if ({work}) = n + 0.5 {{ emit Out }} }}
    }}"""
    (found,) = diagnostics(source)
    assert "MaxExecutionSteps" in found.message


def test_remembered_results_do_not_move_the_limits():
    source = """function sum(_ n) be (from 1 to n)[:sum x => x]
    on Start { for n from 1 to 50 { sum(3000) } }"""
    assert diagnostics(source) == diagnostics(source)


@pytest.mark.parametrize(
    "source",
    [
        "function f() be " + "(" * 10_000,
        "function f() be " + "[" * 10_000 + "]" * 10_000,
        "function f() be " + "- " * 10_000 + "1",
        "function f() be " + "true -> " * 10_000 + "true",
        "function f(x) be x" + ".a" * 10_000,
        "function f(x) be x[" + ":reverse " * 10_000 + "]",
        "function f(x) be x[:has " + "[a: " * 10_000,
        "function f() be " + "emit " * 10_000,
        "on Start { " + "if true " * 10_000 + "{} }",
        "on Start { for a in [] " + "and a in [] " * 10_000 + "{} }",
    ],
    ids=lambda source: source[:36],
)
def test_deep_nesting_is_refused(source):
    assert diagnostics(source)[-1].code == "parse.sourceNestingExceeded"


def test_nesting_up_to_the_limit_compiles_and_runs():
    assert value(" + ".join(["1"] * 32)) == 32
    assert diagnostics("function f() be " + " + ".join(["1"] * 33))
    selectors = "0"
    for n in range(29):
        selectors = f"one[:sum s{n} => {selectors}]"
    loops = "".join(f"for v{n} in one " for n in range(32))
    source = f"on Start {{ let one be [1]; {loops} emit Out(a: v0 + v31 + {selectors}) }}"
    assert ges.run(source) == [{"name": "Out", "args": {"a": 2}}]


def test_long_choices_and_check_lists_are_not_nesting():
    arms = ", ".join(f"{n * 2} when x = {n}" for n in range(1500))
    assert value("[f(1499), f(0), f(-1)]", f"function f(_ x) be {arms} otherwise 7") == [2998, 0, 7]
    assert ges.run("on Start { if " + "true; " * 1500 + "{ emit Out } }")


def test_a_long_chain_of_calls_is_refused_when_loading():
    chain = "\n".join(f"function f{n}() be f{n + 1}()" for n in range(3000))
    (found,) = diagnostics(chain + "\nfunction f3000() be 1")
    assert "MaxCallDepth" in found.message


def test_a_huge_source_is_refused_unread():
    assert [found.code for found in diagnostics("x" * 10_000_000)] == ["parse.sourceTooLarge"]
