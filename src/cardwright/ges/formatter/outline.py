"""The tokens as they were typed, each with the part that it plays in the tree."""

from collections.abc import Callable
from dataclasses import dataclass

from cardwright.ges import nodes
from cardwright.ges.lexer import Token, tokenize
from cardwright.ges.parser import parse
from cardwright.ges.parser.expressions import LEVELS
from cardwright.ges.runtime.program import Place


@dataclass(slots=True, eq=False)
class Piece:
    token: Token
    role: type[nodes.Node] | None = None
    """Tells `f(` from `where (`, `xs[` from `then [`, and a subtraction from a negation."""
    subordinate: bool = False
    """It is an operator that binds more tightly than another within the same brackets."""
    leads: bool = False
    """It is the first token of a declaration, a field or a statement."""
    parent: "Piece | None" = None
    """For one that leads, the first token of what holds it."""

    @property
    def kind(self) -> str:
        return self.token.kind


_ROLES = (nodes.Variable, nodes.Member, nodes.PredicateTest, nodes.Call, nodes.Binary)
_HEADED = (nodes.Let, nodes.If, nodes.For, nodes.RandomScope, nodes.Field)


def outline(source: str) -> list[Piece]:
    """Raises `RulesError` if the syntax is wrong."""
    declarations, _ = parse(source)
    # The `*` that the lexer supplies in `2n` has the place of `n`, which then replaces it.
    by_place = {(token.line, token.column): token for token in tokenize(source)[:-1]}
    pieces = [Piece(token) for token in by_place.values()]
    index = {place: at for at, place in enumerate(by_place)}

    def mark(node: nodes.Node, at: int, parent: Piece | None) -> None:
        first = pieces[at]
        if isinstance(node, nodes.For) and first.kind != "for" and parent:
            first = parent  # A further clause of the same header.
        else:
            first.leads, first.parent = True, parent
        for item in _items(node):
            mark(item, _first_token(pieces, index[_first_place(item)]), first)

    for declaration in declarations:
        mark(declaration, index[declaration.place] - 1, None)
        for node in declaration.walk():
            if isinstance(node, _ROLES):
                pieces[index[node.place]].role = type(node)
            if isinstance(node, nodes.Binary | nodes.Conditional):
                _rank(node, lambda node: pieces[index[node.place]])
    if first := next((piece for piece in pieces if piece.kind != ";"), None):
        first.leads = True
    return pieces


def _rank(node: nodes.Binary | nodes.Conditional, piece_of: Callable[[nodes.Node], Piece]) -> None:
    """Called for a node before its operands, which inherit its rank."""
    own = piece_of(node)
    if isinstance(node, nodes.Binary):
        level, operands = LEVELS.get(own.kind), [node.left, node.right]
    else:
        level, operands = None, [arm.result for arm in node.arms]
    for operand in operands:
        if isinstance(operand, nodes.Binary):
            piece = piece_of(operand)
            if piece.token.depth == own.token.depth:
                piece.subordinate = own.subordinate or LEVELS.get(piece.kind) != level


def _items(node: nodes.Node) -> list[nodes.Node]:
    match node:
        case nodes.On() | nodes.For() | nodes.RandomScope():
            return [*node.body]
        case nodes.If():
            return [*node.then, *node.otherwise]
        case nodes.RecordDeclaration():
            return [*node.fields]
    return []


def _first_place(item: nodes.Node) -> Place:
    return item.place if isinstance(item, _HEADED) else min(node.place for node in item.walk())


def _first_token(pieces: list[Piece], at: int) -> int:
    """Steps back over the opening tokens that leave no node of their own."""
    while True:
        token, before = pieces[at].token, pieces[at - 1].token
        wrapped = token.kind == "(" and before.text in (":Message", ":Handler") and not token.broken
        if not wrapped and before.kind not in ("(", "is", "not", "_", "for"):
            return at
        at -= 1
