import random
import re

import pytest

from cardwright import RulesError, catalog
from cardwright.ges.compiler import MAX_SOURCE_BYTES
from cardwright.ges.formatter import format_rules, layout
from cardwright.ges.lexer import tokenize
from tests.ges.language import CASES
from tests.ges.promises import formats_faithfully

GAMES = {name: catalog.read_rules(catalog.locate(name)) for name in catalog.bundled()}

HANDSOME = """\
module cards.demo

// Declarations
constant $low be -1
constant $wait be 2s

record :Bid as {
    _ level: :Number
        clamped between 1 and 7,
    suit: :Tag
}

function rows(_ a, b as :Number) be [
    [key: #a, wild:, values: [
        [:]
        // The last one.
    ]],
    a[1].b[:count] when a has value
        otherwise -b
][:filter row where (row has value)]

function merit(_ card) be
    200 when card is queen and
        card is not led,
    // Smoke her out.
    30 when card is spade
    otherwise 0

function leading(_ n) be
    when n > 1 then [1],
    when n > 0 then (2)
    otherwise -3

predicate safe(_ card) be
    card is low and
    height(card) >
        lowest(card) and
    card is not led

function top(_ cards) be cards[
    :filter card where card.a and
        card.b
    :take first 2
]

on Play(card) matching #a | #b, #c
    without #d
{
    if card is low and
        card is led {
        emit Out(a: 1,
            b: :board.top(zone: #pile))
    } else if let n be card.n; n > 1 {
        (card.a).b
        :Message(Done)
        is not open
    } else {}
    for a in [1] and
        b from -1 to 2 step -1
        if a
            if b
                emit One
            else
                emit Two
        else
            emit Three
    if card { emit Done; emit Done }
    else { -card }
}
"""


def test_the_style_is_worked_out_from_the_structure_alone():
    assert format_rules(re.sub(r"(?m)^ +", "", HANDSOME)) == HANDSOME
    assert format_rules(HANDSOME) == HANDSOME


@pytest.mark.parametrize(
    ("typed", "formatted"),
    [
        ("1+2*3-4/5^6", "1 + 2 * 3 - 4 / 5 ^ 6"),
        ("a- -b -( - c)- - - 1", "a - -b - (-c) - - -1"),
        ("f ( a : 1 ,b :[ 1,2 ] )", "f(a: 1, b: [1, 2])"),
        ("xs [ 1 ] . b [ :select x=>x :count ]", "xs[1].b[:select x => x :count]"),
        ("xs[:contains any[1]]", "xs[:contains any [1]]"),
        ("any [1] + step (2) + where -1", "any[1] + step(2) + where - 1"),
        ("xs[:filter x where(x)]", "xs[:filter x where (x)]"),
        ("x is at least-1", "x is at least -1"),
        ("not(a)and floor (b)", "not (a) and floor(b)"),
        ("! a ∧√ b ²", "!a ∧ √b²"),
        ("2n+2pi+roll dice 2d6", "2n + 2pi + roll dice 2d6"),
        (
            ":Dice [ 1 ]|:Text (1)|:board.top (zone: #a)",
            ":Dice[1] | :Text(1) | :board.top(zone: #a)",
        ),
        ("random with n as :Number(1)", "random with n as :Number (1)"),
        ("n as :Quantity (s)", "n as :Quantity(s)"),
        ("[ : ]|[ a : , b : ]", "[:] | [a:, b:]"),
        ("`if`\t+\t'a  // b'", "`if` + 'a  // b'"),
    ],
)
def test_spacing_follows_what_each_token_does(typed, formatted):
    assert format_rules(f"function f ( )be {typed}") == f"function f() be {formatted}\n"


def test_blank_lines_shrink_to_one_and_go_from_the_edges_of_a_block():
    typed = "\n\n// a \t\n\n\n\non A {  \n\n\temit B\n \n\n\t// b\n\n}\n\n\n// c\n\n"
    assert format_rules(typed) == "// a\n\non A {\n    emit B\n\n    // b\n}\n\n// c\n"


def test_comments_that_end_neighbouring_lines_are_aligned():
    typed = "constant $a be 1// one\nconstant $bc be 22     // two\n\non A {} // three"
    assert format_rules(typed) == (
        "constant $a be 1    // one\nconstant $bc be 22  // two\n\non A {}  // three\n"
    )


def test_a_text_is_left_alone_whatever_it_holds():
    text = "'one  \n\n\n\t two\r\n // three'"
    assert (
        format_rules(f"on A {{\nemit B({text}+1)\n}}") == f"on A {{\n    emit B({text} + 1)\n}}\n"
    )


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_the_byte_order_mark_and_the_first_line_ending_are_kept(mark, ending):
    formatted = format_rules(f"{mark}on A {{{ending}emit B\r\n}}\n")
    assert formatted == f"{mark}on A {{{ending}    emit B{ending}}}{ending}"


@pytest.mark.parametrize(("typed", "formatted"), [("", ""), (" \n\n", ""), ("  // a", "// a\n")])
def test_rules_with_no_code_format(typed, formatted):
    assert format_rules(typed) == formatted


def test_only_a_syntax_error_is_an_obstacle():
    assert format_rules("on A { unknown(a_1: $b) }") == "on A { unknown(a_1: $b) }\n"
    with pytest.raises(RulesError, match=r"2:9: .*single `=`"):
        format_rules("on A {\n  if a  == b {}\n}")


def test_rules_are_not_formatted_into_a_size_that_no_longer_compiles():
    typed = "on A {" + "if a {\n" * 30 + "//\n" * 10_000 + "}" * 31
    assert len(typed) < MAX_SOURCE_BYTES
    with pytest.raises(RulesError, match="would pass the limit of 1,024 KiB"):
        format_rules(typed)
    with pytest.raises(RulesError, match="larger than the limit"):
        format_rules(" " * (MAX_SOURCE_BYTES + 1))


def test_a_fault_in_the_spacing_is_refused_rather_than_written(monkeypatch):
    monkeypatch.setattr(layout, "spaced", lambda pieces, at: False)
    with pytest.raises(RulesError, match="1:1: formatting would change the meaning"):
        format_rules("on A {}")


@pytest.mark.parametrize("name", GAMES)
def test_the_bundled_games_are_formatted(name):
    assert format_rules(GAMES[name]) == GAMES[name], f"run: cardwright fmt {catalog.locate(name)}"


def respaced(source, blanks):
    """The source with `blanks(gap)` before every token that already has a gap, or safely could."""
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", source))]
    tokens = {starts[token.line - 1] + token.column - 1: token for token in tokenize(source)[:-1]}
    parts, end = [], 0
    for start, token in tokens.items():
        gap = source[end:start]
        parts += [blanks(gap) if gap or token.kind in "()[]{},.:" else "", token.text]
        end = start + len(token.text)
    return "".join(parts) + source[end:]


def parsing_cases():
    for case in CASES:
        try:
            yield case["source"], format_rules(case["source"])
        except RulesError as error:
            assert error.diagnostics[0].code != "format.internalFailure"


def test_how_the_blanks_were_typed_makes_no_difference():
    rng = random.Random(0)

    def blanks(gap):
        return "\n".join(
            "".join(rng.choices(" \t", k=rng.randint(1, 4))) + part.strip(" \t")
            for part in gap.split("\n")
        )

    pairs = [*parsing_cases(), (GAMES["hearts"], GAMES["hearts"])]
    assert len(pairs) > 200
    for source, formatted in pairs:
        assert format_rules(respaced(source, blanks)) == formatted


def test_breaks_and_comments_anywhere_keep_their_meaning():
    rng = random.Random(0)

    def blanks(gap):
        return rng.choice(["\n", " // a\n", "\n\n\n// b\n"]) if rng.random() < 0.05 else gap

    sources = [case["source"] for case in CASES] + [HANDSOME] * 10
    assert sum(formats_faithfully(respaced(source, blanks)) for source in sources) > 100
