"""A position in the tokens, with the reading habits that every part of the parser shares."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn, TypeVar

from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.lexer import LABEL_WORDS, RESERVED, Token
from cardwright.ges.nodes import Expr, Name, Node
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


class Cursor:
    def __init__(self, tokens: list[Token]) -> None:
        self._tokens = tokens
        self._index = 0
        self._open = {"expressions": 0, "statements": 0}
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
        self.token = self.peek()
        self._index += token.kind != "EOF"
        return token

    def at(self, *spellings: str, across: bool = False) -> bool:
        """Whether one of these kinds or words is next: on this line, unless `across` lines."""
        token = self.token
        return (token.kind in spellings or token.word in spellings) and (across or not token.broken)

    def accept(self, *spellings: str, across: bool = False) -> Token | None:
        return self.advance() if self.at(*spellings, across=across) else None

    def expect(self, *spellings: str, across: bool = False, why: str = "") -> Token:
        if self.at(*spellings, across=across):
            return self.advance()
        wanted = " or ".join(f"`{spelling}`" for spelling in spellings)
        self.expected(f"{wanted} {why}".strip(), across=across)

    def name(self, what: str, *, label: bool = False, across: bool = False) -> Name:
        """A variable's name, or with `label` also a label word."""
        token, place = self.token, self.place
        if self.at("NAME", *(LABEL_WORDS if label else ()), across=across):
            return Name(place, self.advance().value or token.kind)
        if token.text in RESERVED and (across or not token.broken):
            self.fail(f"`{token.text}` is a reserved word; choose another name, or use backticks")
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

    @contextmanager
    def nested(self, what: str) -> Iterator[None]:
        """Guards the parser's own recursion, before there is a tree to measure."""
        self._open[what] += 1
        try:
            if self._open[what] > MAX_NESTING + (what == "expressions"):
                self._too_deep(what, self.place)
            yield
        finally:
            self._open[what] -= 1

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
            self.unsupported(f"{feature} (`{self.token.text}`)")

    def expected(self, what: str, *, across: bool = False) -> NoReturn:
        token = self.token
        # Only where nothing else fits: `if asm { … }` tests a variable.
        for word, brace in ((self.peek(-1), token), (token, self.peek())):
            if word.word == "asm" and brace.kind == "{":
                self.unsupported("inline assembly (`asm`)", (word.line, word.column))
        if token.kind == "EOF":
            self.fail(f"expected {what}, but the file ends here")
        if token.broken and not across and self._index:
            last = self.peek(-1)
            end = last.line, last.column + len(last.text)
            self.fail(f"expected {what}, but the line ends here", end)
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
