"""The messages that make, change and withdraw offers."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from cardwright.engines.cards import arguments, demands, phases, specs
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Board, Pile
from cardwright.engines.cards.help import OFFERS
from cardwright.engines.cards.offers import Action, Group
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import LINKERS, native
from cardwright.ges.host import Link, Linker
from cardwright.ges.runtime.budget import Fault
from cardwright.ges.runtime.values import Map, Tag, Value, fields
from cardwright.ges.types import ANY, Type

_TABLE = Tag("table")
# It covers checking the most cards, against the most other offers, that there can be.
_OFFER_STEPS = 400
_IN_TURN = (phases.BEGIN_TURN, phases.ACCEPTED)
_MAX_LABELS = 8


def _allow(referee: Referee, what: str) -> None:
    referee.allow(phases.OFFER, what)
    if referee.ending:
        raise Fault("cards.wrongPhase", f"{what} comes after EndGame; check :board.ending() first")
    referee.machine.spend(_OFFER_STEPS)


@dataclass(slots=True)
class _Recipient:
    player: int | None
    queued: bool = False
    """It waits for that seat's next turn."""
    now: bool = False


def _recipient(referee: Referee, given: Map) -> _Recipient:
    now = given.get("now") is not None and arguments.boolean(given["now"], "now")
    if (player := given.get("player")) is not None:
        return _Recipient(arguments.seat(player, referee.players), not now, now)
    if now:
        raise invalid("an offer with now: true must name its player")
    if referee.current is None:
        raise invalid("an offer made during preparation must name its player")
    return _Recipient(referee.current)


def _action(referee: Referee, board: Board, spec: specs.Spec, given: Map, to: _Recipient) -> Action:
    if spec.finishes_turn and to.now:
        raise invalid(f"{spec.tag} has now: true, so it cannot finish the turn")
    if spec.finishes_turn and referee.paused and not to.queued:
        raise invalid(f"{spec.tag} is offered between rounds, where there is no turn to finish")
    machine = referee.machine
    action = Action(
        0, spec.tag, to.player, to.queued, to.now, not to.queued, spec.optional, spec.priority,
        False, spec, machine.place, spec.uses, demands.read(machine, spec, given, board),
    )  # fmt: skip
    if (why := given.get("why")) is not None:
        action.why = arguments.text(why, "why")
    if spec.place == "zone":
        action.zone = board.zone(given["zone"])
    elif spec.place == "area" and given["area"] is _TABLE:
        action.area = "table"
    elif spec.place == "area":
        action.area = arguments.seat(given["area"], referee.players, "area, unless it is #table,")
    return action


def offer_globals(referee: Referee, board: Board, values: tuple[Value, ...]) -> None:
    for value in values:
        spec, given = specs.read(value, "a global action")
        referee.offers.add(_action(referee, board, spec, given, _Recipient(None)))


@native(
    "Action(spec)",
    OFFERS,
    "Offers the current player something to do, until the turn ends. Its `handler` runs when they"
    " choose it.",
)
def offer_action(referee: Referee, value: Value) -> None:
    _allow(referee, "Action")
    spec, given = specs.read(value, "an action")
    referee.offers.add(_action(referee, referee.board, spec, given, _recipient(referee, given)))


def _link_offer(literals: Map, computed: Mapping[str, Type]) -> Link | None:
    """The literal part of a spec is checked once for each label. Whatever is out of the ordinary
    goes to `offer_action`, for the same steps.
    """
    listed = {*computed} - {"label", "why"}
    if listed in ({"cards"}, {"values"}) and {"player", "range"}.isdisjoint(literals):
        return _link_turn_offer(literals, computed, *listed)
    if not listed <= {*specs.VARYING, "player"}:
        return None
    by_label: dict[str, specs.Spec] = {}

    def offer(referee: Referee, given: Map) -> None:
        _allow(referee, "Action")
        label: Value = given.get("label")
        usual = type(label) is str and None not in map(given.get, listed)
        if not usual or (spec := by_label.get(label)) is None:
            spec = specs.read(given, "an action")[0]
            if usual and len(by_label) < _MAX_LABELS:
                by_label[spec.label] = spec
        referee.offers.add(_action(referee, referee.board, spec, given, _recipient(referee, given)))

    return Link(offer)


def _link_turn_offer(literals: Map, computed: Mapping[str, Type], asked: str) -> Link:
    """Most offers only list cards or values for the current player."""
    listing = computed[asked]
    are_ids = asked == "cards" and listing.different and listing.item and listing.item.surely(int)
    by_label: dict[str, specs.Spec] = {}

    def offer(referee: Referee, given: Map) -> None:
        listed, label, why = given[asked], given.get("label"), given.get("why")
        if (
            type(label) is not str
            or (spec := by_label.get(label)) is None
            or referee.phase not in _IN_TURN
            or referee.ending
            or referee.paused
            or listed is None
            or (why is not None and type(why) is not str)
        ):
            offer_action(referee, given)
            spec = specs.read(given, "an action")[0]
            plain = spec.demand == asked and not spec.button and not spec.place
            if plain and len(by_label) < _MAX_LABELS:
                by_label[spec.label] = spec
            return
        machine, offers = referee.machine, referee.offers
        machine.steps -= _OFFER_STEPS
        if machine.steps < 0:
            machine.spend(0)
        demand: demands.Demand
        if are_ids:
            demand, possible = demands.Cards(listed, None, spec.pick), listed
        else:
            demand = demands.read(machine, spec, given, referee.board)
            possible = demand.possible(referee.board)
        action = offers.spare.pop(spec, None) or Action(
            0, spec.tag, None, False, False, True, spec.optional, spec.priority, False,
            spec, machine.place, spec.uses, demand,
        )  # fmt: skip
        action.player = referee.current
        action.demand = demand
        action.why = why or ""
        offers.add(action)
        if possible and spec.pick is None:
            offers.ready = action.ref

    def offer_again(referee: Referee, cards: Pile | None, label: str, why: Value) -> bool:
        """The usual turn of a quiet match begins with the offer that ended an earlier one."""
        machine, offers = referee.machine, referee.offers
        action: Any = offers.spare.pop(by_label.get(label), None)
        steps = machine.steps - _OFFER_STEPS
        if action is None or referee.phase is not phases.BEGIN_TURN or referee.ending:
            return False
        if offers.entries or steps < 0 or not cards or action.why or why is not None:
            return False
        machine.steps = steps
        action.player = referee.current
        action.demand.listed = cards
        action.ref = offers.ready = offers.issued = offers.issued + 1
        offers.entries[action.ref] = action
        return True

    has_text = type(literals.get("label")) is str or computed.get("label", ANY).surely(str)
    return Link(offer, offer_again if are_ids and has_text else None, ("cards", "label", "why"))


LINKERS["Action(spec)"] = Linker(_link_offer, shown=("why",))


def _long_form(labels: tuple[str, ...]) -> Callable[..., None]:
    def offer(referee: Referee, *values: Value) -> None:
        given = dict(zip(labels, values, strict=True))
        if None in values:
            raise invalid(f"the Action's {labels[values.index(None)]} is nothing")
        offer_action(referee, given)

    return offer


for _caption in ("label", "button"):
    for _target in ("area", "zone", "cards"):
        _labels = ("action", _caption, "optional", "finishTurn", "consumable", "handler", _target)
        _summary = f"The long form of `Action(spec)`, with `{_caption}` and `{_target}`."
        native(f"Action({','.join(_labels)})", OFFERS, _summary)(_long_form(_labels))


@native(
    "ActionGroup(spec)",
    OFFERS,
    "Offers several actions as alternatives: consuming one consumes all.",
)
def offer_group(referee: Referee, value: Value) -> None:
    _allow(referee, "ActionGroup")
    given = arguments.entries(value, specs.GROUP_FIELDS, "a group")
    to = _recipient(referee, given)
    group = Group(
        ref=0,
        tag=arguments.identifier(given.get("group"), "group"),
        player=to.player,
        queued=to.queued,
        now=to.now,
        active=not to.queued,
        optional=arguments.boolean(given.get("optional", False), "optional"),
        priority=arguments.integer(given.get("priority", 0), "priority"),
        consumed=False,
        exclusive=arguments.boolean(given.get("exclusive", True), "exclusive"),
        data=referee.machine.admit(given.get("data")),
    )
    alternatives = arguments.items(given.get("actions"), "a group's actions")
    if not alternatives:
        raise invalid(f"the group {group.tag} has no alternatives")
    referee.offers.add(group)
    for alternative in alternatives:
        _allow(referee, "ActionGroup")
        spec, entries = specs.read(alternative, "an alternative")
        if spec.endless and not group.optional:
            raise specs.never_consumed(spec.tag)
        action = _action(referee, referee.board, spec, entries, to)
        action.group, action.optional, action.priority = group.ref, group.optional, group.priority
        referee.offers.add(action)


@native(
    "SetActionCards(action,cards)",
    OFFERS,
    "Changes the cards of the current player's or a global offer with that Tag, keeping its "
    "count. A list of cards never updates itself.",
)
def set_action_cards(referee: Referee, tag: Value, cards: Value) -> None:
    _allow(referee, "SetActionCards")
    arguments.tag(tag, "action")
    for offer in referee.offers.entries.values():
        own = offer.tag is tag and offer.player in (None, referee.subject) and not offer.consumed
        if own and isinstance(offer, Action) and isinstance(offer.demand, demands.Cards):
            offer.demand = demands.Cards(referee.board.card_ids(cards), None, offer.spec.pick)
            referee.offers.ready = 0
            return
    raise invalid(f"the current player has no open card action {tag}")


@native(
    "ClearActions()",
    OFFERS,
    "Withdraws the current player's offers. A consumed Tag stays taken until it is cleared.",
)
def clear_actions(referee: Referee) -> None:
    _allow(referee, "ClearActions")
    if referee.subject is not None:
        referee.offers.clear(referee.subject, queued=True)


@native("ClearActions(actions)", OFFERS, "Withdraws these entries of `:board.actions`.")
def clear_listed_actions(referee: Referee, listed: Value) -> None:
    _allow(referee, "ClearActions")
    refs = [(fields(entry) or {}).get("ref") for entry in arguments.items(listed, "actions")]
    referee.machine.spend(len(refs) * (10 + len(referee.offers.entries)))
    if any(type(ref) is not int for ref in refs):
        raise invalid("actions must be entries of :board.actions, each with its ref")
    for ref in refs:
        referee.offers.remove(arguments.integer(ref, "ref"))
