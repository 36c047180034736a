"""A position in the tokens, with the reading habits that every part of the parser shares."""

from collections.abc import Callable
from typing import NoReturn, TypeVar

from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.lexer import LABEL_WORDS, RESERVED, Token
from cardwright.ges.nodes import Expr, Name, Node
from cardwright.ges.parser import slips
from cardwright.ges.runtime.program import Place

MAX_NESTING = 32
MAX_DIAGNOSTICS = 100

Item = TypeVar("Item")
Built = TypeVar("Built", bound=Expr)

_UNSUPPORTED = {
    "UNIT": "units other than seconds",
    "HANDLE": "handles",
    "cancel": "named timers",
    **dict.fromkeys(("series", "fibonacci", "factorial"), "series"),
    **dict.fromkeys(
        ("rad", "deg", "wrap", "atan2", "hypot", "distance", "length", "normalize"),
        "vectors and geometry",
    ),
    **dict.fromkeys(("dot", "cross", "angle"), "vectors and geometry"),
}


class Misparse(Exception):
    """An error was recorded; whoever can pick up the thread catches this."""


class _Nesting:
    """Counts the levels that the parser is inside."""

    __slots__ = ("open",)

    def __init__(self) -> None:
        self.open = 0

    def __enter__(self) -> None:
        self.open += 1

    def __exit__(self, *_: object) -> None:
        self.open -= 1


class Cursor:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._index = 0
        self._open = {"expressions": _Nesting(), "statements": _Nesting()}
        self.token = tokens[0]
        self.diagnostics: list[Diagnostic] = []
        self.header_depth: int | None = None
        """The bracket depth of the `for` header being read, where `and` may open a clause."""

    @property
    def place(self) -> Place:
        return self.token.line, self.token.column

    def peek(self, distance: int = 1) -> Token:
        return self._tokens[min(self._index + distance, len(self._tokens) - 1)]

    def advance(self) -> Token:
        token = self.token
        if token.kind != "EOF":
            self._index += 1
            self.token = self._tokens[self._index]
        return token

    def at(self, *spellings: str, across: bool = False) -> bool:
        """Whether one of these kinds or words is next: on this line, unless `across` lines."""
        token = self.token
        return (token.kind in spellings or token.word in spellings) and (across or not token.broken)

    def accept(self, *spellings: str, across: bool = False) -> Token | None:
        token = self.token
        if (token.kind in spellings or token.word in spellings) and (across or not token.broken):
            return self.advance()
        return None

    def expect(self, *spellings: str, across: bool = False, why: str = "") -> Token:
        if self.at(*spellings, across=across):
            return self.advance()
        wanted = " or ".join(f"`{spelling}`" for spelling in spellings)
        self.expected(f"{wanted} {why}".strip(), across=across)

    def name(self, what: str, *, label: bool = False, across: bool = False) -> Name:
        """A variable's name, or with `label` also a label word."""
        token, place = self.token, self.place
        if across or not token.broken:
            if token.kind == "NAME" or (label and token.kind in LABEL_WORDS):
                return Name(place, self.advance().value or token.kind)
            if token.text in RESERVED:
                self.fail(slips.reserved(token.text))
        self.expected(what, across=across)

    def plain_name(self, what: str, *, label: bool = False, across: bool = False) -> Name:
        """A name that is not a variable's, and so cannot have a suffix."""
        name = self.name(what, label=label, across=across)
        if "_" in name.text:
            message = f"only a variable may end in a number suffix; {name.text} is {what}"
            self.report("validate.invalidIdentifierCase", message, name.place)
        return name

    def whole_number(self, what: str) -> int:
        value = self.token.value
        if not self.at("NUMBER") or type(value) is not int or not 1 <= value < 2**31:
            self.expected(f"{what}, written as a whole number from 1")
        self.advance()
        return value

    def several(self, read: Callable[["Cursor"], Item], separator: str = ",") -> list[Item]:
        found = [read(self)]
        while not self.opens_clause() and self.accept(separator):
            found.append(read(self))
        return found

    def bracketed(self, read: Callable[["Cursor"], Item], closer: str) -> list[Item]:
        """Items up to and including the closing bracket; the opening one has been read."""
        opened = self.peek(-1).line
        found = [] if self.at(closer) else self.several(read)
        self.expect(",", closer, why=f"(the bracket was opened on line {opened})")
        return found

    def opens_clause(self) -> bool:
        """Whether an `and` here begins the next clause of a `for`."""
        if self.token.kind != "and" or self.token.depth != self.header_depth:
            return False
        distance = 1
        while self.peek(distance).kind == "NAME":
            after = self.peek(distance + 1)
            if after.kind != ",":
                return after.kind == "in" or after.word == "from"
            distance += 2
        return False

    def nested(self, what: str) -> _Nesting:
        """Guards the parser's own recursion, before there is a tree to measure."""
        nesting = self._open[what]
        if nesting.open >= MAX_NESTING + (what == "expressions"):
            self._too_deep(what, self.place)
        return nesting

    def built(self, node: Built) -> Built:
        """Measure a new expression from its parts."""
        return self.deepened(node, max(map(depth_of, node.children()), default=0) + 1)

    def deepened(self, node: Built, depth: int) -> Built:
        node.depth = depth
        if depth > MAX_NESTING:
            self._too_deep("expressions", node.place)
        return node

    def _too_deep(self, what: str, place: Place) -> NoReturn:
        advice = "name a part with `let` or a function" if what == "expressions" else "split it up"
        message = f"{what} are nested more than {MAX_NESTING} deep here; {advice}"
        self.report("parse.sourceNestingExceeded", message, place)
        raise RulesError(self.diagnostics)

    def report(self, code: str, message: str, place: Place | None = None) -> None:
        self.diagnostics.append(Diagnostic(*(place or self.place), code, message))
        if len(self.diagnostics) >= MAX_DIAGNOSTICS:
            raise RulesError(self.diagnostics)

    def fail(self, message: str, place: Place | None = None) -> NoReturn:
        self.report("parse.syntax", message, place)
        raise Misparse

    def unsupported(self, feature: str, place: Place | None = None) -> NoReturn:
        self.report("compile.unsupportedConstruct", f"not supported: {feature}", place)
        raise Misparse

    def refuse_unsupported(self) -> None:
        if feature := _UNSUPPORTED.get(self.token.kind):
            advice = slips.instead_of_unsupported(self.token, self.peek())
            self.unsupported(f"{feature} (`{self.token.text[:40]}`){advice}")

    def expected(self, what: str, *, across: bool = False) -> NoReturn:
        token = self.token
        # Only where nothing else fits: `if asm { … }` tests a variable.
        for word, brace in ((self.peek(-1), token), (token, self.peek())):
            if word.word == "asm" and brace.kind == "{":
                self.unsupported("inline assembly (`asm`)", (word.line, word.column))
        if slip := slips.stray_quote(self._tokens, self._index):
            # From here on texts and code have changed places, so there is nothing more to learn.
            self.report("parse.syntax", *slip)
            raise RulesError(self.diagnostics)
        if slip := slips.explain(self._tokens, self._index, what, across):
            self.fail(*slip)
        if token.kind == "EOF":
            self.fail(f"expected {what}, but the declaration ends here")
        if token.broken and not across and self._index:
            self.fail(f"expected {what}, but the line ends here", self.peek(-1).end)
        if token.kind == "ERROR":
            self.fail(token.value)
        if token.kind in ("UNIT", "HANDLE"):
            self.refuse_unsupported()
        found = "a text" if token.kind == "TEXT" else f"`{token.text[:40]}`"
        self.fail(f"expected {what}, found {found}")


def depth_of(node: Node) -> int:
    """Arguments, arms and steps are not expressions, and add no depth of their own."""
    if isinstance(node, Expr):
        return node.depth
    return max(map(depth_of, node.children()), default=0)
