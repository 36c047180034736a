"""The messages that make, change and withdraw offers."""

from collections.abc import Callable

from cardwright.engines.cards import arguments, phases, specs
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Board
from cardwright.engines.cards.natives import native
from cardwright.engines.cards.offers import Action, Group
from cardwright.engines.cards.referee import Referee
from cardwright.ges.runtime.budget import Fault
from cardwright.ges.runtime.values import Map, Tag, Value, fields

_TABLE = Tag("table")
_OFFER_STEPS = 150


def _allow(referee: Referee, what: str) -> None:
    referee.allow(phases.OFFER, what)
    if referee.ending:
        raise Fault("cards.wrongPhase", f"{what} comes after EndGame; check :board.ending() first")
    referee.machine.spend(_OFFER_STEPS + 2 * len(referee.offers.entries))


def _recipient(referee: Referee, given: Map) -> tuple[int, bool]:
    """The seat that an offer is for, and whether it waits for that seat's next turn."""
    if (player := given.get("player")) is not None:
        return arguments.seat(player, referee.players), True
    if referee.current is None:
        raise invalid("an offer made during preparation must name its player")
    return referee.current, False


def _action(
    referee: Referee, board: Board, spec: specs.Spec, given: Map, player: int | None, queued: bool
) -> Action:
    if spec.finishes_turn and referee.paused and not queued:
        raise invalid(f"{spec.tag} is offered between rounds, where there is no turn to finish")
    action = Action(
        0, spec.tag, player, queued, not queued, spec.optional, spec.priority, False,
        spec, referee.machine.place, spec.uses,
    )  # fmt: skip
    target = given[spec.target]
    if spec.target == "cards":
        action.cards = board.card_ids(target)
        referee.machine.steps -= 3 * len(target)
    elif spec.target == "zone":
        action.zone = board.zone(target)
    elif target is _TABLE:
        action.area = "table"
    else:
        action.area = arguments.seat(target, referee.players, "area, unless it is #table,")
    return action


def offer_globals(referee: Referee, board: Board, values: tuple[Value, ...]) -> None:
    for value in values:
        spec, given = specs.read(value, "a global action")
        referee.offers.add(_action(referee, board, spec, given, None, queued=False))


@native("Action(spec)")
def offer_action(referee: Referee, value: Value) -> None:
    _allow(referee, "Action")
    spec, given = specs.read(value, "an action")
    referee.offers.add(_action(referee, referee.board, spec, given, *_recipient(referee, given)))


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
        native(f"Action({','.join(_labels)})")(_long_form(_labels))


@native("ActionGroup(spec)")
def offer_group(referee: Referee, value: Value) -> None:
    _allow(referee, "ActionGroup")
    given = arguments.entries(value, specs.GROUP_FIELDS, "a group")
    player, queued = _recipient(referee, given)
    group = Group(
        ref=0,
        tag=arguments.identifier(given.get("group"), "group"),
        player=player,
        queued=queued,
        active=not queued,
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
        action = _action(referee, referee.board, spec, entries, player, queued)
        action.group, action.optional, action.priority = group.ref, group.optional, group.priority
        referee.offers.add(action)


@native("SetActionCards(action,cards)")
def set_action_cards(referee: Referee, tag: Value, cards: Value) -> None:
    _allow(referee, "SetActionCards")
    arguments.tag(tag, "action")
    for offer in referee.offers.entries.values():
        own = offer.tag is tag and offer.player in (None, referee.current) and not offer.consumed
        if own and isinstance(offer, Action) and offer.spec.target == "cards":
            offer.cards = referee.board.card_ids(cards)
            referee.machine.spend(3 * len(cards))
            return
    raise invalid(f"the current player has no open card action {tag}")


@native("ClearActions()")
def clear_actions(referee: Referee) -> None:
    _allow(referee, "ClearActions")
    entries = referee.offers.entries
    for offer in list(entries.values()):
        if offer.player is not None and offer.player == referee.current:
            del entries[offer.ref]


@native("ClearActions(actions)")
def clear_listed_actions(referee: Referee, listed: Value) -> None:
    _allow(referee, "ClearActions")
    refs = [(fields(entry) or {}).get("ref") for entry in arguments.items(listed, "actions")]
    referee.machine.spend(len(refs) * (10 + len(referee.offers.entries)))
    if any(type(ref) is not int for ref in refs):
        raise invalid("actions must be entries of :board.actions, each with its ref")
    for ref in refs:
        referee.offers.remove(arguments.integer(ref, "ref"))
