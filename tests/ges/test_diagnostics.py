# One case a line reads best in these tables.
# ruff: noqa: E501
import pytest

from tests.ges.language import diagnostics


def in_handler(statement):
    return f"on Start {{\n{statement}\n}}"


@pytest.mark.parametrize(
    ("source", "code", "place", "words"),
    [
        (in_handler("let a be 1 == 2"), "parse.syntax", (2, 12), "single `=`"),
        (in_handler("let round be 1"), "parse.syntax", (2, 5), "reserved word"),
        (in_handler("let a be “x”"), "parse.syntax", (2, 10), "curly quote"),
        (in_handler("let a be\xa01"), "parse.syntax", (2, 9), "no-break space"),
        (in_handler("let top_card be 1"), "parse.syntax", (2, 5), "topCard"),
        (in_handler("let a be [x:y]"), "parse.syntax", (2, 12), "space after the colon"),
        (in_handler("let a be [1,]"), "parse.syntax", (2, 13), "remove the comma"),
        (in_handler("let a be 1\n+ 2"), "parse.syntax", (3, 1), "end of the line above"),
        (in_handler("let a be [1][:fitler x]"), "parse.syntax", (2, 14), "did you mean :filter"),
        (in_handler("let a be '🂡' + 'x"), "parse.syntax", (2, 16), "no closing quote"),
        ("on Start {\n  emit A\n\non B {}", "parse.syntax", (1, 10), "never closed"),
        (in_handler("let pot be 1; emit A(a: pott)"), "validate.unresolvedVariable", (2, 25), "pot?"),
        (in_handler("let a be 1; for a in [] {}"), "validate.shadowedVariable", (2, 17), "a is"),
        (in_handler("let a be 1; let a be 2"), "validate.duplicateVariable", (2, 17), "a is"),
        ("on A(x, x) {}", "validate.duplicateHandlerParameter", (1, 9), "x"),
        ("function f(x, x) be 1", "validate.duplicateDefinitionParameter", (1, 15), "x"),
        (in_handler("emit A(x: 1, x: 2)"), "validate.duplicatePublishArgument", (2, 6), "x"),
        ("constant $a be 1\nconstant $a be 2", "validate.duplicateConstant", (2, 10), "$a"),
        ("record :A as {}\nrecord :A as {}", "validate.duplicateType", (2, 8), ":A"),
        ("function f() be 1\nfunction f() be 2", "validate.duplicateFunction", (2, 10), "f()"),
        ("function f() be 1\npredicate f(a) be true", "validate.predicateFunctionConflict", (2, 11), "f"),
        ("function f() be g()", "validate.missingCallable", (1, 17), "g"),
        ("function f(a) be 1\nfunction g() be f(1)", "validate.wrongFunctionArity", (2, 17), "f(a)"),
        ("predicate up(c) be c.faceUp", "validate.invalidPredicate", (1, 11), "as :Boolean"),
        (in_handler("emit A(x_1: 1)"), "validate.invalidIdentifierCase", (2, 8), "x_1"),
        ("on undeliverable {}", "validate.invalidMessageCase", (1, 4), "as message"),
        (in_handler("emit after 2 A"), "validate.invalidTypeConstructor", (2, 12), "seconds"),
        (in_handler("emit A with nothing"), "validate.invalidTag", (2, 13), "tag"),
        ("on A without #a | #b {}", "validate.invalidTagFilter", (1, 4), "commas"),
        ("function z() be b()\nfunction a() be b()\nfunction b() be a()", "compile.cyclicCallGraph", (2, 10), "a calls b calls a"),
        ("function f() be [][:take first 32768]", "compile.numericLimitExceeded", (1, 20), "32,767"),
        ("function f() be $x", "compile.unresolvedSymbol", (1, 17), "$x"),
        ("function f() be :board.top(zone: #a)", "link.missingExtension", (1, 17), ":board.top(zone)"),
    ],
)  # fmt: skip
def test_diagnostic_has_code_place_and_advice(source, code, place, words):
    (found,) = diagnostics(source)
    assert (found.code, (found.line, found.column)) == (code, place)
    assert words in found.message


@pytest.mark.parametrize(
    "statement",
    [
        *(f"let a be {each}" for each in ("3m", "90°", "2kg", "2t", "5N", "4/s", "@Name")),
        *(f"let a be {each}" for each in (":Vector(1, 2)", "1 as :Quantity(m)", "hypot 3")),
        *(f"let a be {each}" for each in ("series fibonacci", "[][:term 1]", ":Text(utf8: 1)")),
        "asm { nop }",
        "emit every 1s Tick",
        "emit after 1s Tick named #t",
        "cancel #t",
    ],
)
def test_features_left_out_are_named_as_not_supported(statement):
    (found,) = diagnostics(in_handler(statement))
    assert (found.code, found.line) == ("compile.unsupportedConstruct", 2)
    assert found.message.startswith("not supported: ")


def test_the_parser_recovers_and_reports_each_error_once():
    source = """on Start {
        let a = 1
        emit Fine(a: [1, 2])
        emit Open(a: (1
        let b be 2
        if b = { emit A }
        for x in [1] { let c be ) }
    }
    function f( be 1
    function fine() be 1
    constant $c be [1]"""
    assert [found.line for found in diagnostics(source)] == [2, 5, 6, 7, 9, 11]


def test_only_the_first_phase_that_fails_is_reported():
    source = "function f() be $missing + unknown + other + :no.such()"
    assert [found.code for found in diagnostics(source)] == ["validate.unresolvedVariable"] * 2


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_lines_are_counted_through_text_whatever_their_ending(ending):
    source = "\ufeffon Start {\n\tlet a be 'x\ny' + b\n}".replace("\n", ending)
    assert [(found.line, found.column) for found in diagnostics(source)] == [(3, 6)]
