"""How far each line is indented, in levels.

What a statement holds is one level inside it. What a bracket holds is one level inside the line
that opened it, however many others that line opened. A statement, an item of a list or an arm of a
choice that runs over carries on one level inside the line where it began. So does an operand that
is itself broken, such as one side of an `and`.
"""

from dataclasses import dataclass, field

from cardwright.ges.formatter.outline import Piece
from cardwright.ges.formatter.spacing import groups

CLOSERS = (")", "]", "}")
OPENERS = ("(", "[", "{")
_COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")


@dataclass(slots=True)
class _Frame:
    """The inside of a bracket, or of the file."""

    outer: int
    """The level of its closing bracket."""
    in_braces: bool = False
    statement: int = 0
    """The level of the statement being read, which its braces share."""
    open_ifs: list[int] = field(default_factory=list)
    in_choice: bool = False
    """Between a `when` and its `otherwise`, where a comma parts arms and not items."""
    begun: int = 0
    """The level of the line where the present item or arm began."""
    term: int = 0
    """The level of the line where the present operand of its loosest operator began."""
    arms: int = 0
    overflow: int = 0

    def begin(self, level: int, *, flat: bool = False) -> None:
        """A `flat` expression has lines to itself, so there is nothing to set it apart from."""
        self.begun = self.term = level
        self.overflow = level + (not flat)
        if not self.in_choice:
            self.arms = self.overflow


class Indenter:
    """Is shown every token in turn."""

    def __init__(self, pieces: list[Piece]) -> None:
        self._pieces = pieces
        self._frames = [_Frame(-1, in_braces=True)]
        self._statements: dict[Piece | None, int] = {None: -1}
        self._line = 0

    def level(self, at: int) -> int:
        """The level of the line that holds the token at this index."""
        piece = self._pieces[at]
        if piece.token.starts_line:
            self._line = self._level_of_line(at)
        self._note_beginning(at)
        self._note_structure(piece)
        return self._line

    def _level_of_line(self, at: int) -> int:
        piece, frame = self._pieces[at], self._frames[-1]
        if piece.leads:
            return self._statements[piece.parent] + 1
        if piece.kind in CLOSERS:
            return frame.outer
        if piece.kind == "{":
            return frame.statement
        if piece.kind == "else" and frame.open_ifs:
            return frame.open_ifs[-1]
        if piece.kind == ";" or self._begins_item(at):
            return frame.outer + 1
        if self._begins_arm(at):
            return frame.arms
        before = self._pieces[at - 1]
        if before.subordinate or before.kind in _COMPARISONS:
            return frame.term + 1
        frame.term = frame.overflow
        return frame.overflow

    def _begins_item(self, at: int) -> bool:
        piece, before, frame = self._pieces[at], self._pieces[at - 1], self._frames[-1]
        if frame.in_braces or frame.in_choice:
            return False
        return before.kind in ("(", "[", ",") or (
            piece.kind == "SELECTOR" and piece.token.starts_line
        )

    def _begins_arm(self, at: int) -> bool:
        piece, before = self._pieces[at], self._pieces[at - 1]
        return self._frames[-1].in_choice and (piece.kind == "otherwise" or before.kind == ",")

    def _note_beginning(self, at: int) -> None:
        piece, before, frame = self._pieces[at], self._pieces[at - 1], self._frames[-1]
        if piece.leads:
            level = min(self._line, self._statements[piece.parent] + 1)
            self._statements[piece] = frame.statement = level
            frame.begin(level)
        elif self._begins_arm(at):
            frame.begin(self._line)
        elif self._begins_item(at):
            alone = before.kind == "(" and groups(self._pieces, at - 1)
            frame.begin(self._line, flat=alone and piece.token.starts_line)
        elif piece.token.starts_line and _introduces_expression(before):
            frame.begin(self._line, flat=before.kind != "=>")
            frame.arms = self._line

    def _note_structure(self, piece: Piece) -> None:
        frame = self._frames[-1]
        match piece.kind:
            case "(" | "[":
                self._frames.append(_Frame(self._line))
            case "{":
                self._frames.append(_Frame(frame.statement, in_braces=True))
            case ")" | "]" | "}":
                self._frames.pop()
            case "if" if piece.leads:
                frame.open_ifs.append(frame.statement)
            case "else" if frame.open_ifs:
                frame.statement = frame.open_ifs.pop()
            case "when" if not frame.in_choice:
                frame.in_choice, frame.overflow = True, frame.begun + 1
            case "otherwise":
                frame.in_choice = False


def _introduces_expression(piece: Piece) -> bool:
    return piece.kind in ("be", "=>", ":") or (piece.token.word == "where" and piece.role is None)
