"""Whether a space goes between two tokens of one line."""

from cardwright.ges import nodes
from cardwright.ges.formatter.outline import Piece
from cardwright.ges.lexer import MATH_WORDS

_NONE_BEFORE = {",", ";", ":", ".", ")", "]", "²", "³"}
_NONE_AFTER = {"(", "[", "."}
_PREFIX_SIGNS = set("!~¬√∛")
_MATH_CONSTANTS = {"pi", "e", "tau", "infinity"}
_VALUE_ENDS = {"NUMBER", "TEXT", "TAG", "CONST", ")", "]", "true", "false", "nothing"}


def spaced(pieces: list[Piece], at: int) -> bool:
    """Whether the token at this index stands apart from the one before it."""
    left, right = pieces[at - 1], pieces[at]
    if right.kind in _NONE_BEFORE or left.kind in _NONE_AFTER:
        return False
    if right.leads:
        return True
    if left.kind == "-" and left.role is not nodes.Binary:
        return right.kind == "-"
    if left.token.text in _PREFIX_SIGNS:
        return False
    if right.kind == "(":
        return groups(pieces, at)
    if right.kind == "[":
        return not _takes_subscript(left, pieces[at - 2].kind)
    if left.kind == "NUMBER" and (right.kind == "NAME" or right.kind in _MATH_CONSTANTS):
        # `2n` is a product, and `2 n` is not.
        return (right.token.line, right.token.column) != left.token.end
    return (left.kind, right.kind) != ("{", "}")


def groups(pieces: list[Piece], at: int) -> bool:
    """Whether the `(` at this index goes round an expression, rather than arguments."""
    return pieces[at].leads or not _takes_arguments(pieces[at - 1], pieces[at - 2].kind)


def _takes_arguments(piece: Piece, earlier: str) -> bool:
    if piece.kind == "NAME":
        handler = earlier == "on" and piece.token.depth == 0
        return handler or earlier in ("function", "predicate") or piece.role is nodes.Call
    if piece.kind == "TYPE":
        return piece.token.value == "Quantity" or earlier not in ("as", "is")
    return piece.kind in ("MSG", "EXT") or (piece.kind in MATH_WORDS and earlier != ".")


def _takes_subscript(piece: Piece, earlier: str) -> bool:
    if piece.kind == "TYPE":
        return earlier not in ("as", "is")
    return piece.role in (nodes.Variable, nodes.Member, nodes.PredicateTest) or (
        piece.kind in _VALUE_ENDS or piece.kind in _MATH_CONSTANTS
    )
