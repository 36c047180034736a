"""Calls of the rules' functions and of the host's, each in the cheapest form that it allows."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen import operators
from cardwright.ges.codegen.builder import Block, Builder, Operand
from cardwright.ges.host import Extension
from cardwright.ges.runtime.comparison import KEYS
from cardwright.ges.symbols import Callee
from cardwright.ges.types import ANY, Type

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions

_EXTENSION_STEPS = 25
_INLINE_STEPS = 8
# Sizes are counted in nodes. A tiny body costs less than a call; a small one is worth copying if
# the caller knows what its Lists and Maps hold, since that removes tests from its loops.
_TINY = 14
_SMALL = 60
# Copies must not nest more deeply than written expressions can, for Python's stack's sake.
_MAX_DEPTH = 32
_IF_FITS = "a if fits else b"
_LOOK_UP = "try: result = value\nexcept KeyError: result = general"


@dataclass(frozen=True, slots=True)
class Compiled:
    """A function or a record's constructor, as its callers need to know it."""

    function: Operand
    result: Type
    cost: int
    effects: bool
    acts: bool
    shows: bool
    calls: bool = False
    size: int = 0
    opened: tuple[int, ...] = ()
    """The parameters that it looks inside, which are therefore Maps, or Lists of them."""
    remembered: bool = False
    remembers_lists: bool = False
    free: Operand | None = None
    """The table of its results that cost nothing to reuse, which callers read for themselves."""
    constant: Operand | None = None
    """Its result, if that was worked out while compiling."""


def call(
    ges: "Expressions", callee: Callee, arguments: list[Operand], *, as_test: bool = False
) -> Operand:
    """With `as_test`, Python that is truthy just when the result is true."""
    py, compiled = ges.py, ges.compiled[callee]
    if compiled.constant:
        result = compiled.constant
    elif isinstance(callee, nodes.Function) and _worth_inlining(ges, callee, arguments):
        result = _inlined(ges, callee, arguments, ges.test if as_test else ges.value)
        if as_test or not callee.predicate:
            return result
        return operators.truth(py, result)
    else:
        result = _called(py, compiled, arguments)
    return operators.truth(py, result) if as_test else result


def _may_be_key(type_: Type) -> bool:
    return type_.kind is None or type_.kind in KEYS


def _may_be_remembered(type_: Type) -> bool:
    """A short List of such values is a key too, though only the function itself tries it."""
    return _may_be_key((type_.item or ANY) if type_.kind is tuple else type_)


def _worth_inlining(ges: "Expressions", callee: nodes.Function, arguments: list[Operand]) -> bool:
    compiled = ges.compiled[callee]
    if compiled.size > ges.room or ges.depth + callee.body.depth > _MAX_DEPTH:
        return False
    may_be_key = _may_be_remembered if compiled.remembers_lists else _may_be_key
    if compiled.remembered and all(may_be_key(each.type) for each in arguments):
        return False
    known = any(each.type.item or each.type.members for each in arguments)
    return compiled.size <= (_SMALL if known else _TINY)


def _inlined(
    ges: "Expressions",
    callee: nodes.Function,
    arguments: list[Operand],
    read: Callable[[nodes.Expr], Operand],
) -> Operand:
    py = ges.py
    ges.room -= ges.compiled[callee].size
    py.spend(3)
    given = [py.kept(each) for each in arguments]
    outer = py.line, ges.handler
    py.line, ges.handler = py.line_of(callee.place), None
    with ges.inner_scope():
        ges.receive(callee.parameters, given)
        result = read(callee.body)
    py.line, ges.handler = outer
    return result


def _called(py: Builder, compiled: Compiled, arguments: list[Operand]) -> Operand:
    py.spend(compiled.cost + 3)
    py.block.calls = True
    py.block.shows |= compiled.shows
    for position in compiled.opened:
        py.look_inside(arguments[position])
    if compiled.free and all(_may_be_key(each.type) for each in arguments):
        arguments = [py.kept(each) for each in arguments]
        lookup = lookup_of(py, arguments, "type(a) in KEYS")
        found = py.code("table[key]", table=compiled.free, key=lookup["key"])
        general = py.code("function(rt, *given)", function=compiled.function, given=arguments)
        return _looked_up(py, found, lookup["keyed"], general).typed(compiled.result)
    emit = py.effect if compiled.acts else py.reading if compiled.effects else py.code
    template = "function(rt, *arguments)"
    return emit(template, compiled.result, function=compiled.function, arguments=arguments)


def _looked_up(py: Builder, found: Operand, fits: Operand, general: Operand) -> Operand:
    """Python takes a subscript much faster than it calls `get`, and a `try` is free."""
    result = py.variable()
    value = found if fits.constant is True else py.code(_IF_FITS, a=found, fits=fits, b=general)
    py.do(_LOOK_UP, result=result, value=value, general=general)
    return result


def lookup_of(py: Builder, arguments: list[Operand], check: str) -> dict[str, Operand]:
    """The holes `keyed`, which says whether these can be looked up, and `key`."""
    checks = [py.code(check, a=each) for each in arguments if each.type.kind is None]
    key = arguments[0] if len(arguments) == 1 else py.code("(*parts,)", parts=arguments)
    return {"keyed": _every(py, checks), "key": key}


def _every(py: Builder, checks: list[Operand]) -> Operand:
    if len(checks) < 2:
        return checks[0] if checks else py.constant(True)
    codes = [each.code for each in checks]
    return Operand(ast.BoolOp(ast.And(), codes, lineno=py.line, col_offset=0))


def extension(py: Builder, host: Extension, arguments: list[Operand]) -> Operand:
    inline = host.shortcut and isinstance(host.shortcut.code, str)
    py.spend(_INLINE_STEPS if inline else _EXTENSION_STEPS)
    emit = py.effect if host.acts and not host.shows else py.reading
    py.block.shows |= host.shows
    general = "function(rt.world, *arguments)"
    if host.shortcut is None:
        return emit(general, host.result, function=host.function, arguments=arguments)
    arguments = [py.kept(each) for each in arguments]
    checks = [
        py.code("type(a) is kind", a=each, kind=kind)
        for each, kind in zip(arguments, host.shortcut.takes, strict=True)
        if each.type.kind is not kind
    ]
    if isinstance(code := host.shortcut.code, str):
        quick = py.code(code, ANY, **dict(zip("ab", arguments, strict=False)))
    else:
        quick = py.code(general, function=code, arguments=arguments)
    if host.shortcut.raises:
        py.block.effects = True
        called = py.code(general, function=host.function, arguments=arguments)
        return _looked_up(py, quick, _every(py, checks), called).typed(host.result)
    template = "quick if fits else None" if checks else "quick"
    result = emit(template, host.result, quick=quick, fits=_every(py, checks))
    if host.shortcut.final and not checks and not any(each.type.optional for each in arguments):
        return result
    missed = Block([])
    with py.inside(missed):
        py.do(f"result = {general}", result=result, function=host.function, arguments=arguments)
    py.choose(py.code("result is None", result=result), missed)
    return result
