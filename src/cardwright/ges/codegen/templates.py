"""Python syntax trees from templates.

A template is a fixed piece of Python, written in this package, whose free names are holes. Holes
are filled with trees, never with text, so nothing that a rules author wrote is ever read as Python.
"""

import ast
from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, TypeAlias

Holes: TypeAlias = Mapping[str, Any]
_Maker: TypeAlias = Callable[[Holes, int], Any]


def expression(template: str, holes: Holes, line: int) -> ast.expr:
    tree: ast.expr = _expression_maker(template)(holes, line)
    return tree


def statements(template: str, holes: Holes, line: int) -> list[ast.stmt]:
    trees: list[ast.stmt] = _statements_maker(template)(holes, line)
    return trees


@cache
def _expression_maker(template: str) -> _Maker:
    return _maker(ast.parse(template, mode="eval").body)


@cache
def _statements_maker(template: str) -> _Maker:
    return _maker(ast.parse(template).body)


def _maker(part: Any) -> _Maker:
    """A function that builds a fresh copy of this part of a template."""
    if isinstance(part, list):
        return _list_maker(part)
    if isinstance(part, ast.Name):
        return _name_maker(part)
    if not isinstance(part, ast.AST) or not (part._fields or part._attributes):
        return lambda _holes, _line: part
    kind: Any = type(part)
    makers = [_maker(getattr(part, name)) for name in part._fields]
    if not part._attributes:
        return lambda holes, line: kind(*[make(holes, line) for make in makers])
    return lambda holes, line: kind(
        *[make(holes, line) for make in makers], lineno=line, col_offset=0
    )


def _name_maker(name: ast.Name) -> _Maker:
    stored = isinstance(name.ctx, ast.Store)

    def make(holes: Holes, line: int) -> Any:
        filling = holes.get(name.id)
        if filling is not None and not stored:
            return filling
        return ast.Name((filling or name).id, name.ctx, lineno=line, col_offset=0)

    return make


def _list_maker(parts: list[Any]) -> _Maker:
    """`*name` splices in the hole's list of trees."""
    makers = [
        (True, _maker(part.value)) if isinstance(part, ast.Starred) else (False, _maker(part))
        for part in parts
    ]

    def make(holes: Holes, line: int) -> Any:
        made = []
        for spliced, maker in makers:
            if spliced:
                made += maker(holes, line)
            else:
                made.append(maker(holes, line))
        return made

    return make
