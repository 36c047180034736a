"""The compiler's short cuts change no result."""

import pytest

from tests.ges.language import diagnostics, printed, value

RUNAWAY = "function spin(_ n) be (from 1 to n)[:sum a => (from 1 to n)[:sum b => a * b]]"


def test_a_call_that_no_turn_of_a_loop_reaches_is_not_made():
    assert value("[1, 2][:select x => spin(9999) when x > 2 otherwise x]", RUNAWAY) == [1, 2]


def test_a_call_on_a_folds_total_is_made_on_every_turn():
    assert value("[1, 2, 3][:fold t be 1, x => twice(t)]", "function twice(_ n) be n * 2") == 8


def test_a_call_on_an_outer_loops_item_is_made_again_for_each():
    table = "[1, 2][:select a => [10, 20][:select b => twice(a) + b]]"
    assert value(table, "function twice(_ n) be n * 2") == [[12, 22], [14, 24]]


def test_a_random_call_in_a_loop_draws_on_every_turn():
    die = "function die() be random from 1 to 1000000"
    assert value("[1, 2, 3][:select x => die()]", die) == value("[die(), die(), die()]", die)


def test_the_right_side_of_default_draws_even_when_it_is_not_needed():
    die = "function die() be random from 1 to 1000000"
    assert value("[5 default die(), die()]", die) == [5, value("[die(), die()]", die)[1]]


def test_an_inlined_function_evaluates_each_argument_once():
    declared = "function die() be random from 1 to 1000000\nfunction pair(_ a, _ b) be [a, a]"
    first, _, third = value("[die(), die(), die()]", declared)
    assert value("[pair(die(), die()), die()]", declared) == [[first, first], third]


def test_remembered_results_tell_true_from_one_inside_lists():
    calls = "[1, true, [1], [true], [1, 2], '1'][:select x => shown(x)]"
    shown = "function shown(_ x) be '<' + (x as :Text) + '>'"
    expected = [f"<{printed(each)}>" for each in ("1", "true", "[1]", "[true]", "[1, 2]", "'1'")]
    assert value(f"[{calls}, {calls}]", shown) == [expected, expected]


def test_cheap_pure_calls_cannot_nest_their_way_past_the_limit():
    chain = "function f0(_ x) be x + 'a'\n" + "\n".join(
        f"function f{n}(_ x) be [1, 2][:max k => f{n - 1}(x * 2 + k)]" for n in range(1, 40)
    )
    (found,) = diagnostics(chain + "\non Start { f39(1) }")
    assert found.code == "runtime.limitExceeded"


def test_a_constant_function_that_runs_away_faults_only_when_it_is_called():
    declared = RUNAWAY + "\nfunction huge() be spin(9999)"
    assert value("1", declared) == 1
    assert diagnostics(declared + "\non Start { huge() }")[0].code == "runtime.limitExceeded"


def test_the_longest_chain_of_small_functions_compiles():
    chain = "\n".join(f"function f{n}(_ a) be [a][:sum x => f{n + 1}(x)]" for n in range(62))
    assert value("f0(3)", chain + "\nfunction f62(_ a) be a") == 3


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("[1, true, 1, 2] - 1", "[true, 1, 2]"),
        ("[1, 2, 1] - [true, 1]", "[2, 1]"),
        ("[[a: 1], [a: true], [a: 1]] - [[a: true]]", "[[a: 1], [a: 1]]"),
        ("[1, true, 1][:distinct]", "[1, true]"),
        ("[b: 1] | [a: 2]", "[a: 2, b: 1]"),
        ("1 in ([true] | ['1'])", "false"),
    ],
)
def test_quick_paths_keep_kinds_apart_and_keys_in_order(expression, expected):
    assert printed(expression) == printed(expected)


@pytest.mark.parametrize(
    ("wanted", "found"), [("1", [1]), ("true", [1]), ("100%", [1]), ("'1'", []), ("nothing", [])]
)
def test_a_whole_number_in_a_loop_equals_what_it_does_outside_one(wanted, found):
    declared = "function equalTo(_ x) be [0, 1, 2][:filter n where n = x]"
    assert value(f"equalTo({wanted})", declared) == found


def test_sums_and_products_of_known_numbers_still_overflow():
    big = "[9223372036854775807, 1]"
    assert printed(f"{big}[:sum n => n]") == printed("9223372036854775807 + 1") != str(2**63)
    assert value("[1000000000][:select n => n * n * n]") == [1e27]


@pytest.mark.parametrize(("item", "found"), [("1", False), ("true", True), ("2", True)])
def test_a_search_of_a_short_list_tells_true_from_one(item, found):
    assert value(f"among({item}, [true, 2])", "function among(_ x, _ xs) be x in xs") is found


TALLY = """
function spell(_ x) be '<' + (x as :Text) + '>'
function onward(_ total, _ x) be [text: total.text + spell(x)]
function tally(_ items) be (items[:fold total be [text: ''], x => onward(total, x)]).text
"""


def test_a_fold_that_remembers_its_way_tells_lists_apart():
    lists = ["[1, 2]", "[1, 2, 3]", "[1]", "[2, 1]", "[true, 2]", "[1, [2], 3]", "[1, '2']", "[]"]
    alone = [value(f"{each}[:fold t be '', x => t + spell(x)]", TALLY) for each in lists]
    assert value(f"[{', '.join(lists * 2)}][:select each => tally(each)]", TALLY) == alone * 2


def test_a_remembered_fold_is_paid_for_again():
    declared = f"""{RUNAWAY}
        function onward(_ total, _ x) be [sum: total.sum + spin(x)]
        function tally(_ at) be at.items[:fold total be [sum: 0], x => onward(total, x)]"""
    assert value("tally([items: [100, 101]]).sum", declared) == 5050**2 + 5151**2
    often = "on Start { for n from 1 to 100 { tally([items: [100, 101]]) } }"
    assert diagnostics(f"{declared}\n{often}")[0].code == "runtime.limitExceeded"


def test_a_search_for_the_last_item_draws_for_every_item():
    die = "function die() be random from 1 to 1000000"
    found = value("[[1, 2, 3][:last x where die() > 0 and x < 3], die()]", die)
    assert found == [2, value("[die(), die(), die(), die()]", die)[3]]


def test_a_reduce_that_builds_its_total_is_still_bounded():
    deep = "(from 1 to 99)[:reduce total, n => total when n = 2 otherwise [total]]"
    assert diagnostics(f"on Start {{ {deep} }}")[0].code == "runtime.limitExceeded"
