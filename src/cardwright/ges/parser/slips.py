"""Advice for syntax errors that come of habits from other languages.

It is sought only once the parser has failed, so it can never turn valid rules away.
"""

import re
from typing import TypeAlias

from cardwright.errors import LINE_BREAK
from cardwright.ges.lexer import CURLY_ADVICE, CURLY_QUOTES, RESERVED, Token
from cardwright.ges.runtime.program import Place

Slip: TypeAlias = tuple[str, Place]

# How many tokens are looked at on either side: a line may be endless, and patterns backtrack.
_REACH = 60

REASSIGNMENT = "a value never changes; name the new one with `let`, or keep it in the game's state"
_FUNCTION = "write `function name(parameter) be` and then one expression"
_CHOICE = "write `a when condition otherwise b`"

FOREIGN_VALUES = {
    "True": "write `true`, in lowercase",
    "False": "write `false`, in lowercase",
    **{
        word: f"GES calls it `nothing`, not `{word}`; test for it with `is nothing`"
        for word in ("None", "Nothing", "NULL", "Null", "null", "nil", "none", "undefined")
    },
    "Math": "there is no `Math`; write `floor x`, `max of a and b` or `random from 1 to 6`",
}
FOREIGN_STATEMENTS = {
    "return": "there is no `return`; a function is one expression, and a handler runs to its end",
    "while": "there is no `while`; loop with `for`, or send a message again",
    "break": "there is no `break`; pick the items first with :filter or :first",
    "continue": "there is no `continue`; pick the items first with :filter, or use `if`",
    "pass": "there is no `pass`; a block may be empty: `{}`",
    "import": "there is no `import`; the rules are one file",
    "class": "there is no `class`; use a Map, or declare `record :Name as { field: :Text }`",
    "try": "there is no `try`; a meaningless operation gives `nothing`, so test `is nothing`",
    **{word: f"GES writes `{word}` as `else if`" for word in ("elif", "elsif", "elseif")},
    **{word: f"there is no `{word}`; {_FUNCTION}" for word in ("def", "func", "fn")},
    **{word: f"there is no `{word}`; use `if` and `else if`" for word in ("switch", "match")},
    **{
        word: f"there is no `{word}`; write `let name be 1`, or at the top `constant $name be 1`"
        for word in ("var", "const")
    },
}
FOREIGN_CALLS = {
    name: advice
    for names, advice in {
        "len length size count": "count with `xs[:count]`",
        "append push add": "a List never changes; make a longer one with `xs | [x]`",
        "extend concat": "join Lists with `xs | ys`",
        "remove": "a List never changes; make a shorter one with `xs - [x]`",
        "pop": "a List never changes; read `xs[:last]`, and the rest with `xs[:drop last 1]`",
        "includes contains has": "write `x in xs`",
        "filter": "write `xs[:filter x where condition]`",
        "map": "write `xs[:select x => value]`",
        "find": "write `xs[:first x where condition]`",
        "some any": "write `xs[:any x where condition]`",
        "every all": "write `xs[:all x where condition]`",
        "forEach": "write `for x in xs { … }`",
        "sum": "write `xs[:sum]`",
        "sort sorted": "write `xs[:sort ascending]`, or `xs[:order by x => key ascending]`",
        "join": "write `xs[:reduce text, x => text + ', ' + x]`",
        "flatten flat flatMap": "write `xs[:fold all be [], x => all | x]`",
        "index indexOf": "write `(from 1 to xs[:count])[:first i where xs[i] = x]`",
        "unique": "write `xs[:distinct]`",
        "slice": "write `xs[:take first 3]` or `xs[:drop first 3]`",
        "subsets": "write `xs[:fold sets be [[]], x => sets | sets[:select s => s | [x]]]`",
        "shuffle": "write `xs[:shuffle]`",
        "reverse reversed": "write `xs[:reverse]`",
        "keys": "write `m[:keys]`",
        "values": "write `m[:values]`",
        "items entries": "write `m[:entries]`",
        "range": "write `from 1 to n`, which includes both ends",
        "str toString": "write `x as :Text`",
        "int float parseInt": "write `x as :Number`",
        "print log alert": "show a text by sending it in a message, with `emit`",
    }.items()
    for name in names.split()
}

# Patterns for the kinds of the tokens on a line, with ▸ before the one that the parser refused.
# The advice is placed at the token after «, or else at that one.
_PATTERNS = [
    (re.compile(pattern.replace("«", "(?P<at>)")), advice)
    for pattern, advice in (
        (r"▸not in ", "there is no `not in`; write `not (x in y)`"),
        (r"«(?:[-+*/|] ▸= |\+ ▸\+ )", REASSIGNMENT),
        (r"^(?:NAME|CONST) ▸be ", REASSIGNMENT),
        (r"«(?:= ▸< |▸=> NUMBER )", "write `<=` for at most, and `>=` for at least"),
        (r"^(?:function|predicate) .*\) ▸(?:\{|:|=|=>|SELECTOR) ", _FUNCTION),
        (r"^(?:function|predicate) NAME ▸be ", "a function needs `()`, even with no parameters"),
        (r"^(?:let|function|predicate|for) ▸MSG ", "a name starts with a lowercase letter"),
        (r"^let ▸CONST ", "a constant is declared outside any handler: `constant $name be 1`"),
        (r"^constant CONST ▸= ", "GES writes this `=` as `be`: `constant $name be 1`"),
        (r"for ▸\( ", "write `for x in xs { … }` or `for n from 1 to 5 { … }`, with no `( )`"),
        (r"for NAME ▸of ", "write `for x in xs`"),
        (
            r"^(?:\} )?(?:(?:on|if|else|for) (?:.* )?▸|▸else ): $",
            "a block goes in `{ }`, with no colon",
        ),
        (
            r"^(?:\} )?(?:else )?if .*«then (?:▸|\{ )",
            "`if` has no `then`; write `if condition { … }`",
        ),
        (r"(?<!else )▸if .* else ", f"`if` gives no value; {_CHOICE}"),
        (
            r"(?:^|be )▸let ",
            "`let` is a statement, and a function is one expression; add a function",
        ),
        (
            r"be NAME ▸=> |\) ▸=> ",
            f"a function is no value, and is declared at the top; {_FUNCTION}",
        ),
        (
            r"\[ (?:NUMBER )?▸: ",
            "there are no slices; write `xs[:take first 2]` or `xs[:drop last 1]`",
        ),
        (r"«NAME ▸TEXT ", "values and texts are joined with `+`, as in `'Seat ' + player`"),
        (r"be ▸if ", f"`if` gives no value; {_CHOICE}"),
        (r"(?:be|:|,|\(|\[|=>) ▸\{ ", "a Map goes in square brackets: `[rank: 7]`, or `[:]`"),
        (r"[\[,] «TEXT ▸: ", "a Map's key has no quotes: `[rank: 7]`"),
        (r"(?:min|max) ▸\( NAME \) ", "for a List's extreme, write `xs[:max x => x]` or :min"),
        (r"random ▸?\( ▸?\) |random ▸\. ", "write `random from 1 to 6`, or `xs[:shuffle]`"),
    )
]
_AFTER_VALUE = {
    ")", "]", "}", "{", ",", ";", ".", "+", "*", "/", "=", "<>", "<", "<=", ">", ">=", "|",
    "and", "or", "mod", "div", "is", "in", "as", "when", "otherwise", "EOF",
}  # fmt: skip
# Reserved words that open an expression, or mean nothing alone, and that make tempting names.
_NOUNS = {"round", "min", "max", "roll", "empty", "chance", "floor", "random", "clamp", "exp"}
_STRAY_NOUNS = {"to", "default", "record", "starts", "ends", "module", "matching", "rem"}


def reserved(word: str) -> str:
    return (
        f"`{word}` is a reserved word; choose another name, such as my{word.capitalize()}, "
        "or put it in backticks"
    )


def instead_of_unsupported(token: Token, following: Token) -> str:
    """A clause for a word of a feature left out, when it was likely meant as something else."""
    if token.kind == "length" and following.kind == "(":
        return f"; {FOREIGN_CALLS['length']}"
    named = following.kind in _AFTER_VALUE or following.broken
    return f"; {reserved(token.text)}" if named and token.text in RESERVED else ""


def stray_quote(tokens: list[Token], index: int) -> Slip | None:
    """A text that ended too late or too soon, just before the refused token."""
    for at in range(index - 1, max(index - 3, -1), -1):
        text, following = tokens[at], tokens[at + 1]
        if text.kind != "TEXT" or following.starts_line:
            continue
        if (
            following.kind not in ("NAME", "MSG", "NUMBER", "ERROR")
            and following.text not in RESERVED
        ):
            continue
        first, *others = LINE_BREAK.split(text.text)
        end = len(others[-1]) + 1 if others else text.column + len(first)
        if following.column != end:
            continue
        if not others:
            advice = "this text ends at its second quote; to keep one inside, double it: 'it''s'"
            return advice, _place(text)
        return _unclosed(text, first)
    return None


def _unclosed(text: Token, first_line: str) -> Slip:
    if curly := re.search(f"[{CURLY_QUOTES}]", first_line):
        return CURLY_ADVICE, (text.line, text.column + curly.start())
    return "this text has no closing quote on its line", _place(text)


def explain(tokens: list[Token], index: int, wanted: str, across: bool) -> Slip | None:
    """Why the parser found no `wanted` at this token, if that is a well-known slip."""
    # When the line simply ended too soon, it is the line before that is at fault.
    ended = tokens[index].kind == "EOF" or (tokens[index].broken and not across)
    first, earliest = max(index - ended, 0), max(index - _REACH, 0)
    while first > earliest and not (
        tokens[first].starts_line or tokens[first - 1].kind in ("{", ";")
    ):
        first -= 1
    last = index + (not ended)
    while not ended and not tokens[last].starts_line and last < index + _REACH:
        last += 1
    line, at = tokens[first:last], index - first
    if not line:
        return None
    return (
        _foreign_statement(line, wanted)
        or _noun(line, at)
        or _method(line, at)
        or _selector(line, at, wanted)
        or _by_pattern(line, at)
    )


def _place(token: Token) -> Place:
    return token.line, token.column


def _foreign_statement(line: list[Token], wanted: str) -> Slip | None:
    head = line[1] if line[0].kind == "}" and len(line) > 1 else line[0]
    if wanted.startswith("the end of the declaration"):
        head = next((token for token in line if token.word == "return"), head)
    if head.word in FOREIGN_STATEMENTS and wanted.startswith(("the end of", "a declaration")):
        return FOREIGN_STATEMENTS[head.word], _place(head)
    if head.kind == "TAG" and wanted.startswith(("the end of", "a declaration")):
        return "a comment starts with `//`; `#` starts a tag, like #hearts", _place(head)
    if not wanted.startswith("a declaration"):
        return None
    if head.kind == "let" or (head.kind in ("NAME", "CONST") and line[1:] and line[1].kind == "="):
        advice = "outside a handler, write `constant $name be 1` or `function name() be …`"
        return advice, _place(head)
    if head.kind in ("if", "for", "emit", "EXT"):
        return "statements belong inside a handler: `on Message { … }`", _place(head)
    return None


def _noun(line: list[Token], at: int) -> Slip | None:
    """A reserved word that is used as a variable."""
    kinds = [*(token.kind for token in line[at : at + 2]), "EOF", "EOF"]
    if at and kinds[0] in _AFTER_VALUE:
        before = line[at - 1]
        if (before.text in _NOUNS or before.word == "from") and kinds[0] != ".":
            advice = "`from` opens a range; name the variable something else, such as source"
            return advice if before.word else reserved(before.text), _place(before)
    if at < len(line) and line[at].text in RESERVED:
        declared = kinds[1] in ("where", "=>") or (line[at + 1 :] and line[at + 1].word == "where")
        if declared or (kinds[0] in _STRAY_NOUNS and kinds[1] in _AFTER_VALUE):
            return reserved(line[at].text), _place(line[at])
    return None


def _method(line: list[Token], at: int) -> Slip | None:
    if not 3 <= at < len(line) or (line[at].kind, line[at - 2].kind) != ("(", "."):
        return None
    owner, name = line[at - 3], line[at - 1]
    if owner.word == "board":
        return f"the game's functions start with a colon: `:board.{name.text[:40]}(…)`", _place(
            owner
        )
    advice = FOREIGN_CALLS.get(name.text, "call a function, or use a selector: `xs[:count]`")
    return f"values have no methods; {advice}", _place(name)


def _selector(line: list[Token], at: int, wanted: str) -> Slip | None:
    if at >= len(line):
        return None
    token = line[at]
    if wanted.startswith("a count") and token.kind in ("NAME", "CONST"):
        advice = "a selector's count is written in digits; for a computed one, index the List: "
        return advice + "`(from 1 to n)[:select i => xs[i]]`", _place(token)
    if "after the variable of" in wanted and token.kind != "ERROR":
        selector = wanted.rpartition(" ")[2]
        form = "x where condition" if wanted.startswith("`where`") else "x => value"
        if selector in (":filter", ":any", ":all", ":select", ":sum", ":min", ":max"):
            return f"{selector} names each item first: `xs[{selector} {form}]`", _place(token)
    return None


def _by_pattern(line: list[Token], at: int) -> Slip | None:
    kinds = [f"{'then' if token.word == 'then' else token.kind} " for token in line]
    spelled = "".join([*kinds[:at], "▸", *kinds[at:]])
    for pattern, advice in _PATTERNS:
        if found := pattern.search(spelled):
            marked = spelled.count(" ", 0, found.start("at")) if found.lastgroup else at
            return advice, _place(line[min(marked, len(line) - 1)])
    return None
