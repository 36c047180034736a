# One case a line reads best in these tables.
# ruff: noqa: E501
"""The corners of the language, where Python would answer otherwise."""

import pytest

from tests.ges.language import printed, value

MAX = "9223372036854775807"


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        (f"{MAX} + 1", "9.223372036854776e+18"),
        (f"{MAX} - 1 + 1", MAX),
        (f"-{MAX} - 1", "-9223372036854775808"),
        (f"(-{MAX} - 1) div -1", "9.223372036854776e+18"),
        ("floor infinity", MAX),
        ("round half up 0.49999999999999994", "0"),
        ("[round half down -2.5, round half up -2.5, round half even -2.5]", "[-2, -3, -2]"),
        ("[1 div 0, 0 div 0, 1 mod 0, -7.5 div 2, -7.5 rem 2]", "[Infinity, nothing, nothing, -4, -1.5]"),
        ("[(-8) ^ 0.5, 0 ^ -1, 10 ^ 400, infinity - infinity]", "[nothing, Infinity, Infinity, nothing]"),
        ("[2s * 2s, 2s + 1, 1 / 2s, 6s / 2s, 250ms, 2s = 2]", "[nothing, nothing, nothing, 3, 0.25s, false]"),
        ("[200 + 10%, 10% + 200, 10% + 5%, 50% * 50%, 10% / 2, 7.25%]", "[220, nothing, 15.000000000000002%, 25%, 5%, 7.25%]"),
        ("[true = 1, [true] = [1], 1 in [true], true in [1], [1, true][:distinct]]", "[true, false, false, false, [1, true]]"),
        ("[[1, true] - true, [true, 1] & [1], [nothing, 1] - nothing]", "[[1], [1], [1]]"),
        ("[nothing = nothing, nothing <> #a, 'a' <> nothing, [nothing] = [nothing]]", "[nothing, nothing, nothing, true]"),
        ("['a' < 'b', 1s < 2, nothing < 1]", "[false, false, nothing]"),
        ("[[2], 'b', #a, true, 0.5, [1], 'B'][:sort ascending]", '[0.5, "B", "b", #a, true, [2], [1]]'),
        ("[1, nothing][:sort ascending]", "nothing"),
        ("[nothing[:count], nothing[:filter x where x :count], 5[:count]]", "[0, nothing, nothing]"),
        ("(from 1 to 1000000000000)[:take last 2] as :List", "[999999999999, 1000000000000]"),
        ("[(from 1 to 10001)[:count], (from 1 to 10001)[:sum], roll dice 1001d6]", "[10001, 0, :Dice[]]"),
        ("(from 1 to 9 step 2)[:take highest 2] as :List", "[9, 7]"),
        ("[[b: 1, a: 2], [7, 10][:map n by n], [z: 1] | ['a']]", '[[a: 2, b: 1], ["10": 10, "7": 7], [a: true, z: 1]]'),
        ("'1e99999999999999999999' as :Number", "Infinity"),
        ("['٣' as :Number, 'nan' as :Number, '1500ms' as :Number]", "[nothing, nothing, 1.5s]"),
        ("[[1, 2, 3], 4, [b: 5, a: 6]][:select x, y => [x, y]]", "[[1, 2], [4, nothing], [6, 5]]"),
    ],
)  # fmt: skip
def test_corner(expression, expected):
    assert printed(expression) == expected


@pytest.mark.parametrize(
    "expression",
    [
        "[1, 'a\"b', #c, nothing, [d: [:]], [], -2.5, 12.5%, 3s, -infinity, 10 ^ -9]",
        "[7, 10][:group by n => n]",
        "[from 9 to 1 step -2, :Dice[1, 6], :Record('Bid', [n: 1])]",
        "[:Message(Won(1, by: [2]) with #a, #b), :Message(Done), Lay(action, _ c)]",
    ],
)
def test_parse_reads_back_what_text_prints(expression):
    assert value(f"parse strict (({expression}) as :Text) = ({expression})") is True


def test_python_keywords_and_builtins_are_ordinary_names():
    declared = "function class(pass, raise) be [pass, raise][:select type => type + 1]"
    assert value("class(pass: 1, raise: 2)", declared) == [2, 3]


def test_a_remembered_result_is_not_reused_for_another_kind_of_argument():
    declared = "function show(_ a, _ b) be (a as :Text) + '/' + (b as :Text)"
    calls = "[show(1, 'x'), show(true, 'x'), show(1, #x), show(1, 'x')]"
    assert value(calls, declared) == ["1/x", "true/x", "1/#x", "1/x"]


@pytest.mark.parametrize("count", range(1, 12))
def test_cutting_a_fractional_range_loses_no_term(count):
    rest = f"(from 0 to 1 step 0.1)[:drop first {count}]"
    assert value(f"[{rest}[:count], {rest}[:reverse :count]]") == [11 - count] * 2
