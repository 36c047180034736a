"""The literal maps that describe offers, the board and the game, held against their fields."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from cardwright.engines.cards import about, arguments, demands, grouping, setup, specs
from cardwright.engines.cards.help import Field
from cardwright.engines.cards.lint.kinds import mismatch
from cardwright.engines.cards.lint.messages import MAX_COMPARED
from cardwright.errors import Diagnostic, did_you_mean
from cardwright.ges import nodes
from cardwright.ges.advice import warning
from cardwright.ges.inference import Inference
from cardwright.ges.nodes import Expr
from cardwright.ges.runtime.values import Handler, Tag
from cardwright.ges.symbols import Symbols

Entries = Mapping[str, nodes.Argument]


@dataclass(frozen=True, slots=True, eq=False)
class _Form:
    """A kind of map. It `needs` one field of each group, and its `lists` hold other forms."""

    what: str
    fields: Mapping[str, Field]
    needs: tuple[tuple[str, ...], ...] = ()
    lists: Mapping[str, "_Form"] = field(default_factory=dict)
    kinds: Mapping[str, type] = field(default_factory=dict)


def _offer(role: specs.Role) -> _Form:
    targets = (*specs.PLACES, *specs.DEMANDS, "range")
    lists = {
        "values": _Form("a value", demands.VALUE_FIELDS, (("value",),)),
        "moves": _Form("a move", demands.MOVE_FIELDS, (("cards",),)),
    }
    needs = (("action",), ("label", "button"), ("handler",), targets)
    return _Form(role, specs.FIELDS[role], needs, lists, {"action": Tag, "handler": Handler})


_ACTION = _offer("an action")
_GROUP = _Form(
    "a group", specs.GROUP_FIELDS, (("group",), ("actions",)), {"actions": _offer("an alternative")}
)
_ZONE = _Form("a zone", setup.ZONE_FIELDS, (("id",), ("label",)), kinds={"id": Tag})
_ALIGNMENT = setup.ZONE_FIELDS["position"]._replace(
    values=tuple(f"#{name}" for name in setup.ALIGNMENTS)
)
_SEAT_ZONE = replace(_ZONE, fields={**setup.ZONE_FIELDS, "position": _ALIGNMENT})
_PLAYER = _Form(
    "a player of the setup", setup.PLAYER_FIELDS, (("id",), ("zones",)), {"zones": _SEAT_ZONE}
)
_SETUP = _Form(
    "the setup",
    setup.SETUP_FIELDS,
    (("table",), ("players",)),
    {"table": _ZONE, "players": _PLAYER, "actions": _offer("a global action")},
)
_CAPTIONED = _Form("a labelled value", about.OPTION_VALUE_FIELDS, (("label",),))
_OPTION = _Form("an option", about.OPTION_FIELDS, (("key",),), {"values": _CAPTIONED})
_ABOUT = _Form(about.ABOUT, about.ABOUT_FIELDS, (), {"options": _OPTION}, {"name": str})
_CARD_GROUP = _Form("a group of cards", grouping.CARD_GROUP_FIELDS, (("cards",),))
_TAKERS = {"Action(spec)": _ACTION, "ActionGroup(spec)": _GROUP, "board.create(setup)": _SETUP}


@dataclass(frozen=True, slots=True)
class _Lead:
    """An expression that gives such a map, or has them `listed`, or gives a `part` of one."""

    expr: Expr
    form: _Form
    listed: bool = False
    part: bool = False


def check(symbols: Symbols, inference: Inference) -> Iterator[Diagnostic]:
    leads = []
    for call in (*symbols.every(nodes.MessageOf), *symbols.every(nodes.ExtensionCall)):
        if form := _TAKERS.get(call.signature):
            leads.append(_Lead(call.arguments[0].value, form))
        elif call.signature == grouping.ZONE_GROUPS:
            leads.append(_Lead(call.arguments[1].value, _CARD_GROUP, listed=True))
        elif call.name == "Action" and call.labels[:1] == ("action",) and len(call.labels) == 7:
            yield from _handler({each.label: each for each in call.arguments}, _ACTION)
    if function := symbols.overloads.get("about", {}).get(about.ABOUT):
        leads.append(_Lead(function.body, _ABOUT))
    followed = set()
    while leads:
        lead = leads.pop()
        if lead in followed:
            continue
        followed.add(lead)
        if lead.listed or not isinstance(lead.expr, nodes.MapOf):
            leads += _sources(lead, symbols)
            continue
        entries = {entry.label: entry for entry in lead.expr.entries}
        yield from _literal(lead, entries, symbols, inference)
        for name, form in lead.form.lists.items():
            if name in entries:
                leads.append(_Lead(entries[name].value, form, listed=True))


def _sources(lead: _Lead, symbols: Symbols) -> list[_Lead]:
    """One step back toward the literals that a value is made of."""
    match expr := lead.expr:
        case nodes.Variable():
            return [replace(lead, expr=symbols.origin(expr))]
        case nodes.Call() if function := symbols.function(expr):
            return [replace(lead, expr=function.body)]
        case nodes.Conditional():
            results = (*(arm.result for arm in expr.arms), expr.otherwise)
            return [replace(lead, expr=result) for result in results]
        case nodes.Binary(operator="|"):
            part = not lead.listed
            return [replace(lead, expr=side, part=part) for side in (expr.left, expr.right)]
        case nodes.Binary(operator="+") if lead.listed:
            return [replace(lead, expr=expr.left), _Lead(expr.right, lead.form)]
        case nodes.ListOf() if lead.listed:
            return [_Lead(item, lead.form) for item in expr.items]
        case nodes.Pipeline() if lead.listed and expr.steps[-1].name == "select":
            return [_Lead(expr.steps[-1].bodies[0], lead.form)]
    return []


def _literal(
    lead: _Lead, entries: Entries, symbols: Symbols, inference: Inference
) -> Iterator[Diagnostic]:
    form = lead.form
    for name, entry in entries.items():
        if name not in form.fields:
            hint = did_you_mean(name, form.fields) or f"; it takes {', '.join(form.fields)}"
            yield warning(entry, "unknownField", f"{form.what} has no field {name[:80]}{hint}")
            continue
        yield from mismatch(entry, inference, form.kinds.get(name), form.what != _ZONE.what)
        yield from wrong_tag(entry, form.fields[name].values, symbols)
    if form is _OPTION and "key" in entries:
        yield from _option_key(entries["key"].value, symbols)
    # A misspelt field is also a missing one, and is one slip.
    if lead.part or not entries.keys() <= form.fields.keys():
        return
    for group in form.needs:
        if entries.keys().isdisjoint(group):
            wanted = f"one of the fields {', '.join(group)}" if group[1:] else f"a field {group[0]}"
            yield warning(lead.expr, "missingField", f"{form.what} needs {wanted}")
            return
    if "handler" in entries:
        yield from _handler(entries, form)


def wrong_tag(
    argument: nodes.Argument, allowed: tuple[str, ...], symbols: Symbols
) -> Iterator[Diagnostic]:
    if not allowed or not allowed[0].startswith("#"):
        return
    value = argument.value
    results = [value]
    if isinstance(value, nodes.Conditional):
        results = [*(arm.result for arm in value.arms), value.otherwise]
    for result in results:
        literal = symbols.literal(symbols.origin(result))
        if literal and type(literal.value) is Tag and repr(literal.value) not in allowed:
            fault = arguments.wrong(argument.label, f"one of {', '.join(allowed)}", literal.value)
            hint = did_you_mean(repr(literal.value), allowed)
            yield warning(result, "wrongTag", fault.message + hint)


def _option_key(key: Expr, symbols: Symbols) -> Iterator[Diagnostic]:
    if isinstance(key, nodes.Literal) and type(key.value) is Tag:
        name = key.value.name
        if name not in symbols.constants:
            hint = did_you_mean(
                f"${name}", (f"${each}" for each in islice(symbols.constants, MAX_COMPARED))
            )
            yield warning(key, "wrongTag", f"the option #{name} needs a constant ${name}{hint}")


def _handler(entries: Entries, form: _Form) -> Iterator[Diagnostic]:
    """Any field that is not a literal may be nothing, and so absent: each reading is allowed."""
    given = entries["handler"].value if "handler" in entries else None
    if not isinstance(given, nodes.Literal) or type(given.value) is not Handler:
        return
    asked: list[str | None] = [name for name in specs.DEMANDS if name in entries]
    if "range" in entries:
        asked.append("values")
    elif "values" not in entries and not entries.keys().isdisjoint(specs.PLACES):
        asked.append(None)
    picks = ["pick" in entries]
    if picks[0] and not isinstance(entries["pick"].value, nodes.Literal):
        picks.append(False)
    fitting = [specs.handler_labels(form.what, demand, pick) for demand in asked for pick in picks]
    if fitting and given.value.labels not in fitting:
        tag = getattr(entries["action"].value, "value", None)
        offer = tag if type(tag) is Tag else "this offer"
        wanted = f"{given.value.name}({', '.join(fitting[0])})"
        found = f"{given.value.name}({', '.join(given.value.labels)})"
        message = f"the handler of {offer} must be {wanted}, not {found}"
        yield warning(given, "wrongLabels", message)
