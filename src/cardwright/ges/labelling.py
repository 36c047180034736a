"""Writes out a call as it should have been labelled."""

from collections.abc import Iterable

from cardwright.ges import nodes
from cardwright.ges.runtime.values import UNLABELLED, Tag


def mended(call: nodes.Application, signatures: Iterable[str]) -> str:
    """A clause to end a message with, if the call only lacks labels, or has some too many."""
    for signature in signatures:
        name, _, listed = signature.removesuffix(")").partition("(")
        labels = listed.split(",") if listed else []
        if len(labels) != len(call.arguments):
            continue
        if sorted(labels) == sorted(call.labels):
            by_label = {argument.label: argument for argument in call.arguments}
            repeated = len(by_label) < len(labels)
            given = [None if repeated else by_label[label].value for label in labels]
        elif all(
            UNLABELLED in pair or pair[0] == pair[1]
            for pair in zip(labels, call.labels, strict=True)
        ):
            given = [argument.value for argument in call.arguments]
        else:
            continue
        parts = (
            sketch(value) if label == UNLABELLED else f"{label}: {sketch(value)}"
            for label, value in zip(labels, given, strict=True)
        )
        return f"; write `{name}({', '.join(parts)})`"
    return ""


def sketch(expr: nodes.Expr | None, otherwise: str = "…") -> str:
    """The text of an expression that is one short word, or a stand-in for it."""
    match expr:
        case nodes.Variable():
            return expr.name[:40]
        case nodes.ConstantRef():
            return f"${expr.name[:40]}"
        case nodes.Literal() if type(expr.value) in (int, Tag):
            return repr(expr.value)[:40]
        case nodes.Literal(value=str(text)):
            return f"'{text}'" if text.isalnum() and len(text) < 20 else "'…'"
    return otherwise
