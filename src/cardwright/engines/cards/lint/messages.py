"""Whether each message has a handler, and each handler a message."""

from collections.abc import Iterable, Iterator
from itertools import islice

from cardwright.engines.cards.about import ABOUT
from cardwright.engines.cards.hints import MAY_HOLD, MUST_HOLD, SUGGEST
from cardwright.engines.cards.hooks import BEGIN_ROUND, END_ROUND, REQUIRED_HOOKS
from cardwright.engines.cards.host import HOST
from cardwright.errors import Diagnostic, closest
from cardwright.ges import labelling, nodes
from cardwright.ges.advice import warning
from cardwright.ges.runtime.program import TOP
from cardwright.ges.runtime.values import Handler
from cardwright.ges.symbols import Symbols

HOOKS = {hook.signature: hook for hook in (*REQUIRED_HOOKS, BEGIN_ROUND, END_ROUND)}
MAX_COMPARED = 100
"""Looking for a likeness is slow, and no real game has more messages, zones or constants."""


class Traffic:
    """Who sends what, and who takes it."""

    def __init__(self, symbols: Symbols) -> None:
        self.emitted = {message.signature for message in symbols.every(nodes.MessageOf)}
        written = {each for each in symbols.every(nodes.Literal) if type(each.value) is Handler}
        self.named = {literal.value.signature for literal in written}
        """Signatures written as Handlers, which an offer or a call may send."""
        self.offered = [
            argument.value
            for argument in symbols.every(nodes.Argument)
            if argument.label == "handler"
            and isinstance(argument.value, nodes.Literal)
            and argument.value in written
        ]
        self.sent = {*HOOKS, *self.emitted, *self.named}
        self.handled = dict.fromkeys(on.signature for on in symbols.handlers if on.signature)
        self.known = _by_name((*HOST.natives, *HOST.defaults, *self.handled))
        self._wholes = {on.name for on in symbols.handlers if on.whole}
        self.catches_all = any(
            on.name == "undeliverable" and not on.matching for on in symbols.handlers
        )

    def heard(self, signature: str) -> bool:
        return (
            signature in self.handled
            or signature in HOST.natives
            or signature in HOST.defaults
            or _name(signature) in self._wholes
        )

    def goes_to_table(self, signature: str) -> bool:
        stands_in = signature in HOST.defaults and signature not in self.handled
        return stands_in or signature in HOST.natives


def check(symbols: Symbols, traffic: Traffic) -> Iterator[Diagnostic]:
    # A misspelling leaves both a message and a handler alone, but is one slip.
    explained: set[str] = set()
    yield from _unheard(symbols, traffic, explained)
    yield from _unserved(traffic, explained)
    yield from _unsent(symbols, traffic, explained)
    for hook in REQUIRED_HOOKS:
        if not (
            traffic.heard(hook.signature) or traffic.catches_all or hook.signature in explained
        ):
            message = f"the rules need a handler {_header(hook.signature)}"
            yield Diagnostic(*TOP, "lint.missingHandler", message)
    yield from _unasked(symbols)
    yield from _unanswered(symbols, traffic)


def _name(signature: str) -> str:
    return signature.partition("(")[0]


def _header(signature: str) -> str:
    return f"`on {signature.replace(',', ', ')}`"


def _by_name(signatures: Iterable[str]) -> dict[str, list[str]]:
    found: dict[str, list[str]] = {}
    for signature in signatures:
        found.setdefault(_name(signature), []).append(signature)
    return found


def _meant(signature: str, known: dict[str, list[str]]) -> str | None:
    """The likeliest of these signatures. Names are compared first: labels are often shared."""
    name = _name(signature)
    likely = name if name in known else closest(name, islice(known, MAX_COMPARED))
    if likely is None:
        return None
    relatives = known[likely][:MAX_COMPARED]
    return closest(likely + signature[len(name) :], relatives) or relatives[0]


def _unheard(symbols: Symbols, traffic: Traffic, explained: set[str]) -> Iterator[Diagnostic]:
    for message in symbols.every(nodes.MessageOf):
        signature, named = message.signature, traffic.known.get(message.name)
        if traffic.heard(signature) or (traffic.catches_all and not named):
            continue
        meant = _meant(signature, traffic.known)
        explained.add(meant or "")
        hint = f"; did you mean {meant}?" if meant else f"; add a handler {_header(signature)}"
        hint = labelling.mended(message, (named or [])[:MAX_COMPARED]) or hint
        code = "wrongLabels" if named else "unhandledMessage"
        yield warning(message, code, f"no message {signature}{hint}")


def _unserved(traffic: Traffic, explained: set[str]) -> Iterator[Diagnostic]:
    """Offers whose handler does not exist."""
    own = _by_name(each for each in traffic.handled if each not in HOOKS)
    idle = [each for each in traffic.handled if each not in traffic.sent][:MAX_COMPARED]
    for literal in traffic.offered:
        handler = literal.value
        if traffic.heard(handler.signature) or (traffic.catches_all and handler.name not in own):
            continue
        meant = _meant(handler.signature, own) or closest(handler.signature, idle)
        explained.add(meant or "")
        header = _header(handler.signature)
        hint = f"did you mean {meant}?" if meant else f"add a handler {header}"
        if handler.name in own:
            hint = f"there is a handler for {meant}, but this offer needs {header}"
        code = "wrongLabels" if handler.name in own else "missingOfferHandler"
        yield warning(literal, code, f"no message {handler.signature}; {hint}")


def _unsent(symbols: Symbols, traffic: Traffic, explained: set[str]) -> Iterator[Diagnostic]:
    sent_names = set(map(_name, traffic.sent))
    unheard = _by_name(each for each in HOOKS if not traffic.heard(each))
    # `parse` can make a message out of any text.
    invented = any(each.operator.startswith("parse") for each in symbols.every(nodes.Unary))
    for on in symbols.handlers:
        signature = on.signature or on.name
        if signature in (sent_names if on.whole else traffic.sent) or on.name[0].islower():
            continue
        if (invented or signature in explained) and on.name not in unheard:
            continue
        if hook := _meant(signature, unheard):
            explained.add(hook)
            code = "wrongLabels" if on.name in unheard else "unsentMessage"
            message = f"the table never sends {signature}; did you mean {_header(hook)}?"
            yield warning(on, code, message)
        else:
            message = f"nothing sends {signature}; emit it, or name it as an offer's handler"
            yield warning(on, "unsentMessage", message)


def _unasked(symbols: Symbols) -> Iterator[Diagnostic]:
    """Functions that look meant for the table, but that it will not find."""
    for wanted in (SUGGEST, MAY_HOLD, MUST_HOLD, ABOUT):
        overloads = symbols.overloads.get(_name(wanted), {})
        if wanted in overloads:
            continue
        # A game may have an `about` of its own, with parameters.
        relabelled = None if wanted == ABOUT else next(iter(overloads.values()), None)
        if near := relabelled or _misspelt(wanted, symbols):
            asker = "the table never asks" if wanted == ABOUT else "bots never ask"
            yield warning(near, "wrongLabels", f"{asker} {near.signature}; did you mean {wanted}?")


def _misspelt(wanted: str, symbols: Symbols) -> nodes.Function | None:
    """A function that nothing calls, with the very labels and nearly the name."""
    name = _name(wanted)
    called = {each.name for each in symbols.every(nodes.Call)}
    called |= {each.name for each in symbols.every(nodes.PredicateTest)}
    alike = {
        other: function
        for other, overloads in symbols.overloads.items()
        if other not in called
        and (function := overloads.get(other + wanted.removeprefix(name)))
        and (wanted != ABOUT or isinstance(function.body, nodes.MapOf))
    }
    return alike.get(closest(name, islice(alike, MAX_COMPARED)) or "")


def _unanswered(symbols: Symbols, traffic: Traffic) -> Iterator[Diagnostic]:
    """An offer's only handler cannot answer if it never even reads its `action`."""
    offered = {literal.value.signature for literal in traffic.offered}
    takers: dict[str, list[nodes.On]] = {}
    for on in symbols.handlers:
        takers.setdefault(on.name, []).append(on)
    read = {binding.name for binding in symbols.bindings.values()}
    for on, *others in takers.values():
        if others or on.signature not in offered or not on.parameters:
            continue
        first = on.parameters[0]
        if first.label == "action" and first.name not in read and not _delegates(on, traffic):
            message = f"{on.name} never answers; add `emit Complete(action: action)`, or Reject"
            yield warning(on, "unanswered", message)


def _delegates(on: nodes.On, traffic: Traffic) -> bool:
    """Whether it may answer after all, with a number that it has from elsewhere."""
    return any(
        isinstance(node, nodes.MessageOf)
        and (node.name in ("Complete", "Reject") or node.signature in traffic.handled)
        for node in on.walk()
    )
