"""Warnings about rules that will not do what their author meant.

`slips` needs only the checked symbols, so it is quick, and it works beside the checker's errors.
Each check speaks only where it is sure: a value that it cannot trace is left alone.
"""

from collections.abc import Sequence
from itertools import chain, islice

from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint import kinds, maps, messages, names, properties
from cardwright.engines.cards.sheets.sheet import Sheet
from cardwright.errors import Diagnostic
from cardwright.ges.advice import advise
from cardwright.ges.inference import Inference
from cardwright.ges.runtime.program import TOP
from cardwright.ges.symbols import Symbols

MAX_WARNINGS = 100


def slips(symbols: Symbols, sheets: Sequence[Sheet] = ()) -> list[Diagnostic]:
    traffic = messages.Traffic(symbols)
    inference = Inference(symbols, HOST, kinds.given_parameters(symbols, traffic))
    found = chain(
        maps.check(symbols, inference),
        messages.check(symbols, traffic),
        kinds.check(symbols, inference, traffic),
        names.check(symbols),
        properties.check(symbols, inference, sheets),
        advise(symbols, inference),
    )
    distinct: dict[object, Diagnostic] = {}
    for each in islice(found, MAX_WARNINGS):
        # Two checks may see one slip; the earlier knows more. Missing handlers share the top.
        place = each.line, each.column
        distinct.setdefault(each if place == TOP else (place, each.code), each)
    return sorted(distinct.values(), key=lambda each: (each.line, each.column))
