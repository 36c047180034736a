"""Tags that name no zone, state, colour or visibility."""

from collections import Counter
from collections.abc import Iterator
from itertools import islice
from typing import get_args

from cardwright.engines.cards import setup
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint.maps import wrong_tag
from cardwright.engines.cards.lint.messages import MAX_COMPARED
from cardwright.errors import Diagnostic, did_you_mean
from cardwright.ges import nodes
from cardwright.ges.advice import warning
from cardwright.ges.runtime.values import Tag
from cardwright.ges.symbols import Symbols
from cardwright.table.view import Color

_ZONE_LABELS = ("zone", "source", "destination")
_CHOICES = {
    "color": tuple(f"#{name}" for name in get_args(Color)),
    "visibility": setup.ZONE_FIELDS["visibility"].values,
}


def check(symbols: Symbols) -> Iterator[Diagnostic]:
    calls = [
        call
        for call in (*symbols.every(nodes.ExtensionCall), *symbols.every(nodes.MessageOf))
        if call.signature in HOST.extensions or call.signature in HOST.natives
    ]
    arguments = [argument for call in calls for argument in call.arguments]
    for argument in arguments:
        yield from wrong_tag(argument, _CHOICES.get(argument.label, ()), symbols)
    for literal in symbols.every(nodes.MapOf):
        if any(entry.label == "handler" for entry in literal.entries):
            arguments += literal.entries

    zones = _tags([each for each in arguments if each.label in _ZONE_LABELS])
    ids = _tags([each for each in symbols.every(nodes.Argument) if each.label == "id"])
    for tag, hint in _strays(zones, ids, symbols):
        yield warning(tag, "unknownZone", f"there is no zone {tag.value}{hint}")

    read, kept = (
        _tags(
            [a for call in calls if call.name == name for a in call.arguments if a.label == "key"]
        )
        for name in ("board.state", "board.setstate")
    )
    for tag, hint in _strays(read, kept, symbols):
        yield warning(tag, "unknownKey", f"nothing is ever kept under {tag.value}{hint}")


def _tags(arguments: list[nodes.Argument]) -> list[nodes.Literal]:
    values = (argument.value for argument in arguments)
    return [each for each in values if isinstance(each, nodes.Literal) and type(each.value) is Tag]


def _strays(
    uses: list[nodes.Literal], declared: list[nodes.Literal], symbols: Symbols
) -> Iterator[tuple[nodes.Literal, str]]:
    """Tags that are only ever used, that no Text could be the start of, and that look misspelt."""
    values = [each.value for each in (*symbols.every(nodes.Literal), *symbols.constants.values())]
    written = Counter(value for value in values if type(value) is Tag)
    written.subtract(each.value for each in uses)
    texts = {value for value in values if type(value) is str}
    known = list(islice(dict.fromkeys(repr(each.value) for each in declared), MAX_COMPARED))
    for use in islice((each for each in uses if written[each.value] <= 0), MAX_COMPARED):
        name = use.value.name[:80]
        computed = any(name[:end] in texts for end in range(1, len(name) + 1))
        if not computed and (hint := did_you_mean(f"#{name}", known)):
            yield use, hint
