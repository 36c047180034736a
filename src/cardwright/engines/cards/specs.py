"""Reads the maps that describe actions."""

from dataclasses import dataclass
from typing import Literal

from cardwright.engines.cards import arguments
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.help import Field, flag, tagged
from cardwright.ges.runtime.values import Handler, Map, Tag, Value, fields
from cardwright.table import Choice

MAX_USES = 1_000

PLACES = ("area", "zone")
DEMANDS = ("cards", "source", "values", "moves")
VARYING = (*PLACES, *DEMANDS, "range", "why")
_CONSUMABLES = ("auto", "manual", "never")

_SHARED = {
    "action": Field(
        "#${name}", "The offer's name: a Tag that none of that player's other offers has."
    ),
    "label": Field("'${Caption}'", "The offer's caption."),
    "button": Field(
        "'${Caption}'",
        "A caption in place of `label`. A zone or card then gets a button below it, and does not "
        "take the click itself.",
    ),
    "handler": Field(
        "${Chosen}(action, player)",
        "The message that is sent when the offer is chosen. Its labels are `action, player` "
        "(`action` alone for a global action), and then what was chosen.",
    ),
    "area": Field("${#table}", "The player presses a button there: on the `#table`, or at a seat."),
    "zone": Field("#${zone}", "The player clicks that zone."),
    "cards": Field(
        "${ids}",
        "The player chooses one of these card ids, wherever they lie. The handler also gets "
        "`card`, the id.",
    ),
    "source": Field(
        "${zone}",
        "The player chooses one of whatever cards the zone holds at that moment. The handler also"
        " gets `card`, the id.",
    ),
    "pick": Field(
        "${count}",
        "With `cards` or `source`, the player chooses exactly this many. The handler gets `cards`"
        " in place of `card`.",
    ),
    "values": Field(
        "[${values}]",
        "The player chooses a Text, Number or Boolean from a grid; an entry may be a Map with its"
        " `value` and `label`. The handler also gets `value`.",
    ),
    "columns": Field("${count}", "How many columns wide the grid of `values` is."),
    "range": Field(
        "from ${low} to ${high}",
        "The player sets a slider to any term of this Range, with the `values` as presets. The "
        "handler also gets `value`.",
    ),
    "moves": Field(
        "[[cards: ${ids}, destination: ${zone}]]",
        "The player chooses one of these groups of cards. The handler also gets `cards, "
        "destination`.",
    ),
    "why": Field("'${Reason}'", "Shown when the player tries a card that is not offered."),
    "confirm": Field(
        "'${Question}'", "A question to which a person must say yes first, as before resigning."
    ),
    "automatic": flag(
        "True has the table press this button for a person who has no other choice, as with a "
        "lone Pass. It does not while other people play online, since its timing would tell."
    ),
    "finishTurn": flag(
        "True ends the turn once the offer is consumed and no required one is open."
    ),
    "consumable": tagged(
        _CONSUMABLES,
        "How often it can be used: `#auto` (once, the default), a count up to 1,000, `#manual` "
        "(until `ConsumeAction`) or `#never`. One that is never consumed must be optional, and "
        "cannot finish the turn.",
    ),
}
_URGENCY = {
    "optional": flag(
        "False makes the offer required: the turn waits until it is consumed.", example=False
    ),
    "priority": Field(
        "${level}",
        "A required offer holds back that player's offers of a lower priority. The default is 0.",
    ),
}
_RECIPIENT = {
    "player": Field(
        "${player}",
        "Queues the offer for that seat's next turn. It returns each turn until consumed.",
    ),
    "now": flag(
        "With `player`, true opens the offer for that seat at once, so that several can act "
        "together. It cannot finish the turn, and ends with it; in its handler, `SetActionCards` "
        "and `ClearActions()` mean that seat."
    ),
}
FIELDS = {
    "an action": _SHARED | _URGENCY | _RECIPIENT,
    "a global action": _SHARED | _URGENCY,
    "an alternative": _SHARED,
}
GROUP_FIELDS = {
    "group": Field("#${name}", "The group's name, as a Tag."),
    "actions": Field(
        "[${actions}]",
        "The alternatives, as action Maps. They share the group's `player`, `now`, `priority` and"
        " `optional`.",
    ),
    "player": Field("${player}", "Queues the group for that seat's next turn."),
    "now": flag("With `player`, true opens the group for that seat at once."),
    "priority": Field(
        "${level}",
        "A required group holds back that player's offers of a lower priority. The default is 0.",
    ),
    "optional": flag(
        "True lets the turn end without it. Unlike an action, a group is required unless it says "
        "so."
    ),
    "exclusive": flag(
        "Unless this is false, the first use of one alternative locks out the others.",
        example=False,
    ),
    "data": Field("${value}", "Any value of your own, which `:board.actions` gives back."),
}

Role = Literal["an action", "a global action", "an alternative"]

_AUTO = Tag("auto")
_FIXED = (*(name for name in _SHARED if name not in VARYING), "optional", "priority")
_MAX_REMEMBERED = 2_048
_SHORT_LABEL = 200


class CardChoices(dict[int, Choice]):
    """The one `Choice` of each card for an action, made when it is first asked for."""

    __slots__ = ("_action", "cards")

    def __init__(self, action: str) -> None:
        self._action = action
        self.cards: dict[int, int] = {}
        """By the `id` of their choices."""

    def __missing__(self, card: int) -> Choice:
        choice = self.setdefault(card, Choice(self._action, (card,)))
        self.cards[id(choice)] = card
        return choice


@dataclass(frozen=True, slots=True, eq=False)
class Spec:
    """The part of an action that is the same each time that a line of the rules offers it."""

    tag: Tag
    label: str
    button: bool
    confirm: str
    automatic: bool
    handler: Handler
    place: str | None
    demand: str | None
    """Which field says where the offer is, and which what it asks for."""
    pick: int | None
    columns: int | None
    optional: bool
    priority: int
    finishes_turn: bool
    uses: int | None
    """None if it is consumed by hand or never."""
    manual: bool
    whole_turn: str | None
    """The handler's signature, if one use consumes the action and finishes the turn."""
    choices: CardChoices

    @property
    def endless(self) -> bool:
        return self.uses is None and not self.manual


# Literals in the rules are the very same objects each time, so their ids tell a spec that has been
# checked before. Each entry holds on to those objects, which keeps their ids from being reused.
_remembered: dict[tuple[Value, ...], tuple[Spec, tuple[Value, ...]]] = {}


def read(value: Value, role: Role) -> tuple[Spec, Map]:
    """The checked spec, and the map, whose varying fields are still to be checked."""
    given = value if type(value) is dict else fields(value)
    if given is None:
        raise arguments.wrong(role, "a Map", value)
    fixed = tuple(map(given.get, _FIXED))
    key = (role, *given, *map(id, fixed))
    if None in given.values():
        key += tuple(given.get(name) is None for name in VARYING)
    known = _remembered.get(key)
    if known is None:
        known = _check(arguments.entries(given, FIELDS[role], role), role), fixed
        if len(_remembered) >= _MAX_REMEMBERED:
            _remembered.clear()
        if len(known[0].label) + len(known[0].confirm) < _SHORT_LABEL:
            _remembered[key] = known
    return known[0], given


def _check(given: Map, role: Role) -> Spec:
    tag = arguments.identifier(given.get("action"), "action")
    caption = _only(given, ("label", "button"), tag)
    place, demand = _target(given, tag)
    pick = _count(given, "pick", demand in ("cards", "source"), "cards or source")
    uses, manual = _consumable(given.get("consumable", _AUTO))
    label = arguments.text(given[caption], caption)
    handler = _handler(given.get("handler"), role, demand, pick, tag)
    spec = Spec(
        tag=tag,
        label=label,
        button=caption == "button",
        confirm=arguments.text(given.get("confirm", ""), "confirm"),
        automatic=arguments.boolean(given.get("automatic", False), "automatic"),
        handler=handler,
        place=place,
        demand=demand,
        pick=pick,
        columns=_count(given, "columns", demand == "values", "values"),
        optional=arguments.boolean(given.get("optional", True), "optional"),
        priority=arguments.integer(given.get("priority", 0), "priority"),
        finishes_turn=arguments.boolean(given.get("finishTurn", False), "finishTurn"),
        uses=uses,
        manual=manual,
        whole_turn=handler.signature if uses == 1 and given.get("finishTurn") is True else None,
        choices=CardChoices(tag.name),
    )
    if spec.endless and (spec.finishes_turn or not spec.optional):
        raise never_consumed(tag)
    if spec.automatic and (demand or spec.confirm or spec.endless):
        raise invalid(f"{tag} is automatic, so it must be consumable and ask the player nothing")
    return spec


def never_consumed(tag: Tag) -> Exception:
    return invalid(f"{tag} is never consumed, so it must be optional and cannot finish the turn")


def _only(given: Map, names: tuple[str, ...], tag: Tag) -> str:
    present = [name for name in names if name in given]
    if len(present) != 1:
        found = " and ".join(present) or "none"
        raise invalid(f"{tag} needs exactly one of {', '.join(names)}; it has {found}")
    return present[0]


def _target(given: Map, tag: Tag) -> tuple[str | None, str | None]:
    """A grid of values may be given a place; any other offer has a place or a demand."""
    if "values" in given or "range" in given:
        _only({**given, "values": ()}, DEMANDS, tag)
        placed = any(name in given for name in PLACES)
        return _only(given, PLACES, tag) if placed else None, "values"
    target = _only(given, (*PLACES, *DEMANDS), tag)
    return (target, None) if target in PLACES else (None, target)


def _count(given: Map, name: str, fits: bool, needs: str) -> int | None:
    if name not in given:
        return None
    if not fits:
        raise invalid(f"{name} only goes with {needs}")
    if type(given[name]) is not int or given[name] < 1:
        raise arguments.wrong(name, "a whole number from 1", given[name])
    return int(given[name])


def _consumable(value: Value) -> tuple[int | None, bool]:
    if type(value) is int and 1 <= value <= MAX_USES:
        return value, False
    if type(value) is not Tag or value.name not in _CONSUMABLES:
        wanted = f"#auto, #manual, #never or a count from 1 to {MAX_USES}"
        raise arguments.wrong("consumable", wanted, value)
    return 1 if value is _AUTO else None, value.name == "manual"


def handler_labels(role: str, demand: str | None, picks: bool) -> tuple[str, ...]:
    labels: tuple[str, ...] = ("action",) if role == "a global action" else ("action", "player")
    if demand == "moves":
        labels += ("cards", "destination")
    elif demand is not None:
        labels += ("value" if demand == "values" else "cards" if picks else "card",)
    return labels


def _handler(value: Value, role: Role, demand: str | None, pick: int | None, tag: Tag) -> Handler:
    labels = handler_labels(role, demand, pick is not None)
    wanted = f"({', '.join(labels)})"
    if type(value) is not Handler:
        raise arguments.wrong(f"the handler of {tag}", f"a Handler, like Chosen{wanted}", value)
    if value.labels != labels:
        given = f"{value.name}({', '.join(value.labels)})"
        raise invalid(f"the handler of {tag} must be {value.name}{wanted}, not {given}")
    return value
