"""Values of the wrong kind for the table, which converts nothing."""

from collections.abc import Iterator

from cardwright.engines.cards.functions import CARD
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint.messages import HOOKS, Traffic
from cardwright.errors import Diagnostic
from cardwright.ges import nodes
from cardwright.ges.advice import warning
from cardwright.ges.inference import Inference
from cardwright.ges.labelling import sketch
from cardwright.ges.runtime.values import KIND_NAMES, NAME, UNLABELLED, Tag
from cardwright.ges.symbols import Symbols
from cardwright.ges.types import INTEGER, NOTHING, Type, list_of

_CARD_ID = Type(int)
_FROM_HOOKS = {"players": list_of(INTEGER), "player": INTEGER, "number": INTEGER}
_FROM_OFFERS = {"player": INTEGER, "card": _CARD_ID, "cards": list_of(_CARD_ID)}
# Labels and fields that take one kind of value wherever they occur.
_WANTED: dict[str, type] = {
    **dict.fromkeys(("zone", "source", "destination", "key", "group"), Tag),
    **dict.fromkeys(("visibility", "layout", "position", "playerLayout", "color"), Tag),
    **dict.fromkeys((UNLABELLED, "label", "button", "why", "title", "reason", "summary"), str),
    **dict.fromkeys(("player", "nextPlayer", "controller", "count", "card", "pick"), int),
    **dict.fromkeys(("cards", "winners", "zones", "table", "actions", "rows", "teams"), tuple),
    **dict.fromkeys(("destinations", "ranking"), tuple),
    **dict.fromkeys(("finishTurn", "optional", "now", "newRow", "lowWins", "up"), bool),
    **dict.fromkeys(("setup", "spec"), dict),
}
_ANSWERS = ("Complete", "Reject", "ConsumeAction")


def given_parameters(symbols: Symbols, traffic: Traffic) -> dict[nodes.Name, Type]:
    """What handlers get, where only the table can be the sender."""
    given: dict[nodes.Name, Type] = {}
    for on in symbols.handlers:
        offered = on.signature in traffic.named and on.parameters[:1]
        if on.signature in traffic.emitted:
            continue
        if on.signature in HOOKS:
            types = _FROM_HOOKS
        elif offered and on.parameters[0].label == "action":
            types = _FROM_OFFERS
        else:
            continue
        given |= {p.name: types[p.label] for p in on.parameters if p.label in types and not p.type}
    return given


def check(symbols: Symbols, inference: Inference, traffic: Traffic) -> Iterator[Diagnostic]:
    for call in symbols.every(nodes.ExtensionCall):
        if call.signature in HOST.extensions:
            for argument in call.arguments:
                yield from mismatch(argument, inference)
    for message in symbols.every(nodes.MessageOf):
        if traffic.goes_to_table(message.signature):
            for argument in message.arguments:
                yield from mismatch(argument, inference)
        if message.name in _ANSWERS and message.signature in HOST.natives:
            action = message.arguments[0].value
            if inference.of(action).kind in (Tag, str):
                text = f"{message.name} takes the handler's own parameter; write `action: action`"
                yield warning(action, "wrongKind", text)
    for member in symbols.every(nodes.Member):
        yield from _card_member(member, inference.of(member.value))


def mismatch(
    argument: nodes.Argument, inference: Inference, wanted: type | None = None, ids: bool = True
) -> Iterator[Diagnostic]:
    """With `ids`, `cards` means the ids of cards, as it does everywhere but in a zone."""
    label, value = argument.label, argument.value
    wanted = wanted or _WANTED.get(label)
    if wanted is None or (found := inference.of(value)).kind is None or found is NOTHING:
        return
    if found.kind is not wanted:
        what = "the text to show" if label == UNLABELLED else label
        kind = "a whole number" if wanted is int else KIND_NAMES[wanted]
        message = f"{what} must be {kind}, not {KIND_NAMES[found.kind]}"
        if label == "card" and found.kind is dict:
            message = "card must be a card's id, not the card"
        yield warning(value, "wrongKind", message + _conversion(value, found, wanted))
    elif label == "cards" and ids and found.item and found.item.kind is dict:
        instead = f"{sketch(value)}[:select each => each.id]"
        yield warning(value, "wrongKind", f"cards must hold card ids, not cards; write `{instead}`")


def _conversion(value: nodes.Expr, found: Type, wanted: type) -> str:
    shown = sketch(value)
    text = value.value if isinstance(value, nodes.Literal) and found.kind is str else ""
    if wanted is Tag and found.kind is str:
        return f"; write #{text[:80]}" if NAME.fullmatch(text) else "; write `(…) as :Tag`"
    if wanted is str:
        return f"; write `{shown} as :Text`"
    if wanted is tuple and found.kind in (int, dict):
        return f"; write `[{shown}]`"
    if wanted is int and found.members is CARD.members:
        return f"; write `{shown}.id`"
    return "; write `true` or `false`" if wanted is bool else ""


def _card_member(member: nodes.Member, owner: Type) -> Iterator[Diagnostic]:
    card, name = sketch(member.value), member.name[:40]
    path = name if name in ("id", "properties") else f"properties.{name}"
    if owner is _CARD_ID:
        instead = card if name == "id" else f":board.card(id: {card}).{path}"
        message = f"a handler is given a card's id, which has no .{name}; write `{instead}`"
        yield warning(member, "noSuchMember", message)
    elif owner.members is CARD.members and path != name:
        message = f"a card has only .id and .properties; write `{card}.{path}`"
        yield warning(member, "noSuchMember", message)
