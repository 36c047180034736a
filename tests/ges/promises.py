"""What holds for any text at all. The property tests and scripts/fuzz.py both ask this."""

import re

from cardwright import RulesError
from cardwright.engines.cards.host import HOST
from cardwright.ges import nodes
from cardwright.ges.compiler import compile_rules
from cardwright.ges.formatter import format_rules
from cardwright.ges.parser import parse
from cardwright.ges.parser.cursor import MAX_DIAGNOSTICS
from cardwright.ges.parser.declarations import read
from cardwright.ges.runtime.values import Dice, Handler, Percent, Seconds
from cardwright.lab.diagnosis import diagnose

_TEXT_OR_COMMENT = re.compile(r"""'[^']*'|"[^"]*"|(//[^\r\n]*)""")


def examine(source):
    """Whether the text compiles. Any exception from here is a bug."""
    _findings_point_into(source, diagnose(source))
    parses = formats_faithfully(source)
    _parses_as_a_whole(source, parses)
    if not parses:
        return False
    try:
        compile_rules(source, HOST).code.everything()
    except RulesError as error:
        _is_explained(source, error)
        return False
    _findings_point_into(source, diagnose(source, thorough=True))
    return True


def formats_faithfully(source):
    """Whether the text parses. If so, formatting keeps its tree and comments, and is final."""
    try:
        formatted = format_rules(source)
    except RulesError as error:
        _is_explained(source, error)
        return False
    assert _shape(parse(formatted)[0]) == _shape(parse(source)[0])
    assert _comments(formatted) == _comments(source)
    assert format_rules(formatted) == formatted
    return True


def _parses_as_a_whole(source, parses):
    """Cutting a file into passages, and remembering them, changes nothing about valid syntax."""
    whole, noticed = read(source, 1)
    harmless = all(found.code.startswith("validate.") for found in noticed)
    assert parses == (harmless and len(noticed) < MAX_DIAGNOSTICS)
    if parses:
        declarations, _ = parse(source)
        assert _shape(declarations) == _shape(whole)
        assert _places(declarations) == _places(whole)


def _places(declarations):
    return [node.place for declaration in declarations for node in declaration.walk()]


def _shape(part):
    if isinstance(part, nodes.Node):
        return type(part), [_shape(value) for key, value in vars(part).items() if key != "place"]
    if type(part) is list:
        return [_shape(item) for item in part]
    if isinstance(part, Dice | Handler | Percent | Seconds):
        return type(part), [getattr(part, name) for name in part.__slots__]
    return type(part), part


def _comments(source):
    return [comment.rstrip(" \t") for comment in _TEXT_OR_COMMENT.findall(source) if comment]


def _lines(source):
    return re.split(r"\r\n|\r|\n", source.removeprefix("\ufeff"))


def _is_explained(source, error):
    assert error.diagnostics
    lines = _lines(source)
    for found in error.diagnostics:
        _points_into(lines, found)


def _findings_point_into(source, diagnosis):
    lines = _lines(source)
    for found in diagnosis.findings:
        _points_into(lines, found)
        assert found.length >= 1


def _points_into(lines, found):
    assert found.message
    assert not found.code.endswith(("Failed", "Failure")), found
    assert 1 <= found.line <= len(lines), found
    assert 1 <= found.column <= len(lines[found.line - 1]) + 1, found
