"""The whole pipeline: text to tokens, tree, checked symbols, and a runnable `Program`."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache, partial

from cardwright.errors import Diagnostic, RulesError, did_you_mean, source_lines
from cardwright.ges.checker import check
from cardwright.ges.codegen import Generator
from cardwright.ges.host import Host
from cardwright.ges.nodes import Literal
from cardwright.ges.parser import parse
from cardwright.ges.runtime import numerals
from cardwright.ges.runtime.program import Program
from cardwright.ges.runtime.values import (
    INT_MAX,
    INT_MIN,
    NAME,
    Percent,
    Seconds,
    Tag,
    Value,
    canonical,
    kind_name,
)
from cardwright.ges.symbols import Symbols

MAX_SOURCE_BYTES = 2**20


def source_too_large() -> Diagnostic:
    message = f"the rules are larger than the limit of {MAX_SOURCE_BYTES // 1024:,} KiB"
    return Diagnostic(1, 1, "parse.sourceTooLarge", message)


def require_readable(source: str) -> None:
    """Raises `RulesError` for a text that is too large, or that no file could hold."""
    if len(source) > MAX_SOURCE_BYTES:
        raise RulesError([source_too_large()])
    try:
        size = len(source.encode())
    except UnicodeEncodeError as error:
        raise RulesError([not_unicode(source[: error.start], "half of a surrogate pair")]) from None
    if size > MAX_SOURCE_BYTES:
        raise RulesError([source_too_large()])


def survey(source: str, host: Host) -> tuple[Symbols, list[Diagnostic]]:
    """The symbols, with every error in them. Raises `RulesError` if the text cannot be parsed."""
    require_readable(source)
    return check(*parse(source), host)


@lru_cache(maxsize=32)
def analyse(source: str, host: Host) -> Symbols:
    """Parse and check. Raises `RulesError` with the errors of the first phase that has any."""
    symbols, errors = survey(source, host)
    for phase, most in (("validate.", None), ("compile.", 1), ("link.", None)):
        if found := [each for each in errors if each.code.startswith(phase)]:
            raise RulesError(found[:most])
    return symbols


def not_unicode(before: str, found: str) -> Diagnostic:
    """The diagnostic for rules that stop being UTF-8 after this text."""
    lines = source_lines(before)
    message = f"the rules are not UTF-8 text (found {found}); save the file as UTF-8"
    return Diagnostic(len(lines), len(lines[-1]) + 1, "parse.syntax", message)


def compile_rules(
    source: str, host: Host, overrides: Mapping[str, object] | None = None
) -> Program:
    """Raises `RulesError`, or `ValueError` for an override that fits no constant."""
    settings = sorted((overrides or {}).items())
    for name, value in settings:
        if type(value) not in (str, int, float, bool, type(None)):
            raise ValueError(f"the option {name} takes text, a number or a Boolean, not {value!r}")
    # The types are part of the key because Python takes True for 1.
    return _compile(source, host, tuple((name, type(value), value) for name, value in settings))


@lru_cache(maxsize=64)
def _compile(source: str, host: Host, overrides: tuple[tuple[str, type, Value], ...]) -> Program:
    usual = analyse(source, host).constants
    constants = dict(usual)
    for name, _, value in overrides:
        if name not in constants:
            known = f"; there are {', '.join(constants)}" if constants else ""
            raise ValueError(f"no option {name}{did_you_mean(name, constants) or known}")
        default = constants[name]
        constants[name] = replace(default, value=_override(name, default.value, value))
    # A form sends every option, and those left alone make no other program.
    changes = tuple(each for each in overrides if _differs(constants[each[0]], usual[each[0]]))
    if len(changes) < len(overrides):
        return _compile(source, host, changes)
    return Generator(partial(analyse, source, host), host, constants).program


def _differs(one: Literal, other: Literal) -> bool:
    return type(one.value) is not type(other.value) or one.value != other.value


def _override(name: str, default: Value, given: Value) -> Value:
    """A plain Python value as a constant of the default's type.

    Tags, Percentages and durations have no plain form, so they are given as text.
    """
    value, kind = given, type(default)
    if type(given) is float and math.isfinite(given):
        value = canonical(given)
    elif type(given) in (int, float) and not INT_MIN <= given <= INT_MAX:
        raise ValueError(f"the option {name} is out of range")
    elif type(given) is str and kind is Tag and NAME.fullmatch(given.removeprefix("#")):
        value = Tag(given.removeprefix("#"))
    elif type(given) is str and kind in (Percent, Seconds):
        value = numerals.read(given)
    if default is not None and kind_name(value) != kind_name(default):
        raise ValueError(f"the option {name} takes {kind_name(default)}, not {given!r}")
    return value
