"""Properties that no card has, and comparisons that no row of a sheet can pass."""

from collections.abc import Collection, Iterator, Sequence
from itertools import islice

from cardwright.engines.cards.functions import SHEET_ROW
from cardwright.engines.cards.lint.messages import MAX_COMPARED
from cardwright.engines.cards.sheets.columns import DRAWN, is_number
from cardwright.engines.cards.sheets.kit import DECK
from cardwright.engines.cards.sheets.limits import SheetError, quoted
from cardwright.engines.cards.sheets.sheet import Sheet
from cardwright.errors import Diagnostic, did_you_mean
from cardwright.ges import nodes
from cardwright.ges.advice import warning
from cardwright.ges.inference import Inference
from cardwright.ges.runtime.values import Tag, Value, kind_name, word
from cardwright.ges.symbols import Symbols

_MOST_SLIPS = 3


def check(symbols: Symbols, inference: Inference, sheets: Sequence[Sheet]) -> Iterator[Diagnostic]:
    def is_property(expr: nodes.Expr) -> bool:
        if not isinstance(expr, nodes.Member):
            return False
        owner = symbols.origin(expr.value)
        of_card = isinstance(owner, nodes.Member) and owner.name == "properties"
        return of_card or (bool(sheets) and inference.of(expr.value) is SHEET_ROW)

    yield from _headings(symbols, sheets)
    columns = dict.fromkeys(column.name for sheet in sheets for column in sheet.columns)
    made = dict.fromkeys(_keys_made(symbols))
    # Any word might become a key, as in `[:map]`.
    words = {word(each.value) for each in symbols.every(nodes.Literal)}
    known = [f".{name}" for name in islice({**columns, **made}, MAX_COMPARED)]
    unknown = (
        member
        for member in symbols.every(nodes.Member)
        if not (member.name in columns or member.name in made or member.name in words)
        and is_property(member)
    )
    for member in islice(unknown, MAX_COMPARED):
        hint = did_you_mean(f".{member.name}", known)
        if hint or sheets:
            listed = f"; the columns are {', '.join(list(columns)[:20])}"
            message = f"no card has .{member.name[:40]}{hint or listed}"
            yield warning(member, "unknownProperty", message)

    cast = {each.value for each in symbols.every(nodes.Cast)}
    uses = [each for each in symbols.every(nodes.Member) if each.name in columns]
    first_uses = {
        each.name: each for each in reversed(uses) if each not in cast and is_property(each)
    }
    for member in first_uses.values():
        yield from _nearly_numeric(member, sheets, words)

    comparisons = (each for each in symbols.every(nodes.Binary) if each.operator in ("=", "<>"))
    for comparison in islice(comparisons if sheets else (), 10 * MAX_COMPARED):
        left, literal = symbols.origin(comparison.left), comparison.right
        if not (isinstance(left, nodes.Member) and isinstance(literal, nodes.Literal)):
            continue
        # What the rules make for themselves may be anything.
        if left.name in columns and left.name not in made and is_property(left):
            yield from _compared(left.name, literal, sheets)


def _headings(symbols: Symbols, sheets: Sequence[Sheet]) -> Iterator[Diagnostic]:
    calls = (call for call in symbols.every(nodes.ExtensionCall) if call.signature == DECK)
    doubts = [f"{sheet.file}: {sheet.doubt}" for sheet in sheets if sheet.doubt]
    if doubts and (call := next(calls, None)):
        yield warning(call, "foreignHeading", ". ".join(doubts))


def _keys_made(symbols: Symbols) -> Iterator[str]:
    yield from (entry.label for each in symbols.every(nodes.MapOf) for entry in each.entries)
    yield from (field.name.text for record in symbols.records.values() for field in record.fields)


def _nearly_numeric(
    member: nodes.Member, sheets: Sequence[Sheet], words: Collection[str | None]
) -> Iterator[Diagnostic]:
    """One slip in a column of numbers makes all of it Text, which `+` joins and does not add."""
    name = member.name
    for sheet in sheets if name not in (*DRAWN, "rank") else ():
        cells = {each.row: each.properties.get(name) for each in sheet.designs}
        texts = {row: cell for row, cell in cells.items() if type(cell) is str}
        odd = [row for row, cell in texts.items() if not (cell.isdecimal() or is_number(cell))]
        # Rules that spell the odd value out know of it.
        if odd and len(odd) <= min(_MOST_SLIPS, len(texts) // 3) and texts[odd[0]] not in words:
            cause = f"{quoted(texts[odd[0]])} is no number, so every card's {name} is Text"
            yield warning(member, "mixedColumn", str(SheetError(sheet.file, odd[0], cause)))


def _compared(name: str, literal: nodes.Literal, sheets: Sequence[Sheet]) -> Iterator[Diagnostic]:
    rows = (design.properties for sheet in sheets for design in sheet.designs)
    values: list[Value] = [row[name] for row in rows if name in row]
    texts = dict.fromkeys(value for value in values if type(value) is str)
    wanted = literal.value
    if not values or wanted is None:
        return
    if not texts and word(wanted) is not None:
        message = f"the column {name} holds {kind_name(values[0])}, which never equals "
        yield warning(literal, "differentKinds", message + kind_name(wanted))
    elif all(type(value) is str for value in values) and type(wanted) is not str:
        spelt = str(wanted.name if type(wanted) is Tag else wanted)
        close = next((text for text in texts if text.lower() == spelt.lower()), None)
        message = f"the column {name} holds Text, such as {next(iter(texts))[:40]!r}, "
        message += f"which never equals {kind_name(wanted)}" + f"; write {close!r}" * bool(close)
        yield warning(literal, "differentKinds", message)
    elif type(wanted) is str and wanted not in texts:
        short = (repr(text) for text in islice(texts, MAX_COMPARED) if len(text) < 80)
        if hint := did_you_mean(repr(wanted), short):
            yield warning(literal, "unknownValue", f"no card's {name} is {wanted[:80]!r}{hint}")
