"""Source text to tokens.

Line breaks are not tokens. A token instead knows whether a break that could end a statement came
before it, and the parser decides from the context whether it does.
"""

import re
from dataclasses import dataclass

from cardwright.errors import LINE_BREAK
from cardwright.ges.runtime import numerals
from cardwright.ges.runtime.budget import MAX_KEY_LENGTH
from cardwright.ges.runtime.reading import MESSAGE_NAME, QUOTED, unquote
from cardwright.ges.runtime.values import INT_MAX, NAME, Value


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


MATH_WORDS = _words(
    "abs ln exp sqrt cbrt chance floor ceil truncate round rad deg wrap sin cos tan asin acos atan"
    " atan2 hypot distance squared length normalize dot cross angle"
)
LABEL_WORDS = MATH_WORDS | _words("to nothing pi e tau infinity")
RESERVED = LABEL_WORDS | _words(
    "and as be cancel clamp constant default div else emit empty ends factorial false fibonacci"
    " for function has if in is let matching max min mod module not numeric of on or otherwise"
    " parse predicate publish random record rem roll series starts true when with without xor zip"
)

_ALIASES = {
    alias: meaning
    for aliases, meaning in {
        "×·⋅": "*", "÷": "/", "−": "-", "≤": "<=", "≥": ">=", "≠": "<>", "∧": "and", "∨": "or",
        "⊕": "xor", "!~¬": "not", "∈": "in", "→⇒": "->", "↦": "=>", "√": "sqrt", "∛": "cbrt",
        "∞": "infinity", "π∏": "pi", "ℇ": "e", "τ": "tau",
    }.items()
    for alias in aliases
}  # fmt: skip

_ADVICE = {
    **dict.fromkeys(("==", "==="), "GES compares with a single `=`"),
    "!=": "GES writes `!=` as `<>`",
    "!==": "GES writes `!==` as `<>`",
    "**": "GES writes a power as `a ^ b`",
    "?": "there is no `?`; write `a when condition otherwise b`, or `a default b`",
    "&&": "GES writes `&&` as `and`",
    "||": "GES writes `||` as `or`",
    "%": "a `%` belongs right after a number; for a remainder write `mod`",
    "#": "a tag is `#` and a name that starts with a lowercase letter, like #hearts",
    "$": "a constant is `$` and a name that starts with a lowercase letter, like $handSize",
    "`": "backticks go round one name; text goes between quotes, and is joined with `+`",
    "\xa0": "this is a no-break space; type an ordinary one",
    **dict.fromkeys("'\"", "this text has no closing quote"),
}
CURLY_QUOTES = "‘’“”„"
CURLY_ADVICE = "this is a curly quote; text goes between straight ones, like 'Ace'"

_END = r"(?![A-Za-z0-9_])"
_DECIMAL = rf"{numerals.DIGITS}(?:\.{numerals.DIGITS})?"
_TOKEN = re.compile(
    r"[ \t]*+(?:"
    + "|".join(
        f"(?P<{kind}>{pattern})"
        for kind, pattern in {
            "word": r"[a-z][A-Za-z0-9_]*",
            "punctuation": r"[()\[\]{},.]",
            "newline": r"\r\n?|\n",
            "blank": r"//[^\r\n]*|\Z",
            "quoted": r"`[a-z][A-Za-z0-9_]*`",
            "MSG": r"[A-Z][A-Za-z0-9_]*",
            "EXT": rf":{NAME.pattern}\.{NAME.pattern}",
            "SELECTOR": rf":{NAME.pattern}",
            "TYPE": rf":{MESSAGE_NAME.pattern}",
            "TAG": rf"#{NAME.pattern}",
            "CONST": rf"\${NAME.pattern}",
            "hex": r"0x[A-Za-z0-9_]*",
            "UNIT": rf"(?>{_DECIMAL})(?:°|(?:(?:m|kg|t|N)(?:/s)?|/s){_END})",
            "NUMBER": rf"{_DECIMAL}(?:%|m?s{_END})?",
            "TEXT": QUOTED.pattern,
            "HANDLE": r"@[A-Za-z0-9]+",
            "slip": r"[=!]==?|&&|\|\||\*\*|[_$][A-Za-z0-9_]+|#[A-Z0-9][A-Za-z0-9]*",
            # Taken whole, so that what is inside cannot start further errors.
            "remark": r"/\*(?:(?!/\*).)*?\*/|(?:/\*|#(?=[ \t#!]))[^\r\n]*",
            "curly": rf"[{CURLY_QUOTES}](?:[^{CURLY_QUOTES}\r\n]{{0,200}}[{CURLY_QUOTES}])?",
            "symbol": rf"<=|>=|<>|->|=>|[-+*/^<>=|&;:_²³∉{''.join(_ALIASES)}]",
            "other": r".",
        }.items()
    )
    + ")",
    re.DOTALL,
)
_VARIABLE = re.compile(rf"{NAME.pattern}(?:_(?:0|[1-9][0-9]*))?")
_HEX = re.compile(r"0x[0-9a-fA-F]+(?:_[0-9a-fA-F]+)*")
_OPENERS = {")": "(", "]": "[", "}": "{"}
# Far beyond the parser's own nesting limit, so nothing after this point would ever be read.
_MAX_OPEN_BRACKETS = 200


@dataclass(slots=True, eq=False)
class Token:
    """`kind` is a reserved word or symbol itself, or an upper-case class such as NAME or ERROR."""

    kind: str
    text: str
    value: Value
    line: int
    column: int
    starts_line: bool
    broken: bool
    """A line break came before it, outside any ( or [."""
    depth: int
    """How many brackets are open before it."""
    word: str = ""
    """A name that could be a contextual word: one in backticks never is."""

    @property
    def end(self) -> tuple[int, int]:
        """The place just after it, which for a text may be on a later line."""
        *earlier, last = LINE_BREAK.split(self.text)
        return self.line + len(earlier), len(last) + (1 if earlier else self.column)


def tokenize(source: str, first_line: int = 1) -> list[Token]:
    """Every token, ending in EOF. What cannot be read is an ERROR token holding the reason."""
    source = source.removeprefix("\ufeff")
    tokens: list[Token] = []
    brackets: list[str] = []
    line, line_start, fresh, number_end = first_line, 0, True, -1
    for match in _TOKEN.finditer(source):
        group = match.lastgroup or ""
        if group == "blank":
            continue
        if group == "newline":
            line, line_start, fresh = line + 1, match.end(), True
            continue
        text, start = match[group], match.start(group)
        kind, value = (text, None) if group == "punctuation" else _classify(group, text)
        column, word = start - line_start + 1, text if kind == "NAME" and group == "word" else ""
        broken = fresh and (not brackets or brackets[-1] == "{")
        if start == number_end and _multiplies(kind, tokens):
            tokens.append(Token("*", "*", None, line, column, False, False, len(brackets)))
        tokens.append(Token(kind, text, value, line, column, fresh, broken, len(brackets), word))
        fresh = False
        if kind == "NUMBER" and text[-1].isdigit():
            number_end = match.end()
        elif group in ("TEXT", "remark"):
            for inner in LINE_BREAK.finditer(text):
                line, line_start = line + 1, start + inner.end()
        elif kind in ("(", "[", "{"):
            brackets.append(kind)
            if len(brackets) > _MAX_OPEN_BRACKETS:
                break
        elif kind in _OPENERS:
            _close(brackets, _OPENERS[kind])
    last = tokens[-1] if tokens else None
    line, column = last.end if last else (first_line, 1)
    tokens.append(Token("EOF", "", None, line, column, True, True, 0))
    return tokens


def token_length(line: str, column: int) -> int:
    """How much of a line the token at this column covers. An open text covers the rest."""
    match = _TOKEN.match(line, column - 1)
    text = (
        match[match.lastgroup or 0] if match and match.start(match.lastgroup or 0) < column else ""
    )
    return len(line.rstrip()) - column + 1 if text in ("'", '"') else max(len(text), 1)


def _close(brackets: list[str], opener: str) -> None:
    # A } also closes whatever was left open inside its block, so one slip stays one error.
    if opener == "{":
        while brackets and brackets.pop() != "{":
            pass
    elif brackets and brackets[-1] != "{":
        brackets.pop()


def _multiplies(kind: str, before: list[Token]) -> bool:
    """`2n` is `2 * n`, but `roll dice 2d6` is not."""
    dice = len(before) >= 3 and before[-3].kind == "roll"
    return kind in ("NAME", "pi", "e", "tau", "infinity") and not dice


def _classify(group: str, text: str) -> tuple[str, Value]:
    match group:
        # Any name may become a Map's key, and those are looked up at no charge.
        case "word" | "quoted" if len(text.strip("`")) > MAX_KEY_LENGTH:
            return "ERROR", f"a name has at most {MAX_KEY_LENGTH:,} characters (limit MaxKeyLength)"
        case "word" if text in RESERVED:
            return text, text
        case "word" if "_" not in text:
            return "NAME", text
        case "symbol":
            return _ALIASES.get(text, text), None
        case "word" | "quoted":
            name = text.strip("`")
            if _VARIABLE.fullmatch(name):
                return "NAME", name
            camel = re.sub(r"_+(.?)", lambda part: part[1].upper(), name)
            return "ERROR", f"a name has no underscores; write {camel[:80]}"
        case "MSG" if not MESSAGE_NAME.fullmatch(text):
            return "ERROR", "a message name joins its parts with single underscores"
        case "MSG":
            return group, text
        case "NUMBER":
            return group, numerals.read(text)
        case "hex" if _HEX.fullmatch(text) and int(text, 16) <= INT_MAX:
            return "NUMBER", int(text, 16)
        case "hex":
            return "ERROR", "a hexadecimal number is 0x and its digits, up to 0x7fffffffffffffff"
        case "TEXT":
            return group, unquote(text)
        case "curly":
            return "ERROR", CURLY_ADVICE
        case "remark" if text[0] == "#":
            return "ERROR", "a comment starts with `//`; `#` starts a tag, like #hearts"
        case "remark":
            return "ERROR", "a comment starts with `//`; there are no block comments"
        case "slip" if text[0] == "_":
            return "ERROR", "a name starts with a lowercase letter, and `_` stands by itself"
        case "slip" | "other":
            shown = f"`{text}`" if text.isprintable() else f"U+{ord(text[0]):04X}"
            advice = _ADVICE.get(text) or _ADVICE.get(text[0])
            return "ERROR", advice or f"the character {shown} has no meaning here"
    return group, text[1:]
