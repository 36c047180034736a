"""Line breaks, and the grammar's words used as names."""

import pytest

from cardwright import ges
from tests.ges.language import diagnostics


@pytest.mark.parametrize(
    "source",
    [
        "module cards.\n  rummy\non Start { emit Done }",
        "on Start { let asm be true; if asm { emit Done } }",
        "on Start { emit after\n 1s Done }",
        "on Start { emit after 1s Done when true otherwise false }",
        "on Start { let after be :Message(Done)\n emit after\n let more be 1 }",
    ],
)
def test_it_is_read_as_meant(source):
    assert ges.run(source) == [{"name": "Done", "args": {}}]


@pytest.mark.parametrize(
    "source", ["on Start { asm { } }", "on Start { let a be asm { } }", "function f() asm { }"]
)
def test_assembly_is_refused_by_name(source):
    assert [found.code for found in diagnostics(source)] == ["compile.unsupportedConstruct"]


def test_of_the_reserved_words_only_a_math_word_can_name_an_extension():
    assert diagnostics("on Start { :board.round() }")[0].code == "link.missingExtension"
    assert diagnostics("on Start { :board.to() }")[0].code == "parse.syntax"
