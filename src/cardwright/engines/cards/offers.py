"""The actions and groups that the rules have offered, and which of them can be chosen now."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from operator import attrgetter
from typing import Literal, Self

from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Board
from cardwright.engines.cards.demands import Cards, Demand
from cardwright.engines.cards.specs import Spec
from cardwright.ges.runtime.program import Place
from cardwright.ges.runtime.values import Map, Tag, Value

MAX_OFFERS = 256

_ACTION, _GROUP = Tag("action"), Tag("group")


@dataclass(eq=False, slots=True)
class Offer:
    ref: int
    tag: Tag
    player: int | None
    """None for a global action."""
    queued: bool
    now: bool
    """Open at once for its player, whoever is current."""
    active: bool
    optional: bool
    priority: int
    consumed: bool

    def copy(self) -> Self:
        return type(self)(*_FIELDS[type(self)](self))


@dataclass(eq=False, slots=True)
class Group(Offer):
    exclusive: bool
    data: Value
    locked_to: int | None = None


@dataclass(eq=False, slots=True)
class Action(Offer):
    spec: Spec
    place: Place
    remaining: int | None
    demand: Demand
    why: str = ""
    group: int | None = None
    area: int | Literal["table"] | None = None
    zone: int | None = None

    def copy(self) -> Self:
        twin = type(self)(*_FIELDS[Action](self))
        if type(demand := self.demand) is Cards:
            twin.demand = Cards(demand.listed, demand.source, demand.pick)
        return twin


_FIELDS: dict[type[Offer], Callable[[Offer], tuple[Value, ...]]] = {
    kind: attrgetter(*(each.name for each in fields(kind))) for kind in (Group, Action)
}


class Offers:
    __slots__ = ("entries", "issued", "ready", "spare")

    def __init__(self) -> None:
        self.entries: dict[int, Offer] = {}
        self.issued = 0
        self.ready = 0
        """The ref of an action that was open, with something to choose, when it was offered."""
        self.spare: dict[Spec | None, Action] = {}
        """Actions that ended a turn unchanged. Offering one again is cheaper than making it."""

    def copy(self) -> Self:
        twin = type(self)()
        twin.entries = {ref: offer.copy() for ref, offer in self.entries.items()}
        twin.issued = self.issued
        return twin

    def add(self, offer: Offer) -> None:
        """Give the offer its `ref`, and register it."""
        if self.entries:
            self._check_room(offer)
        offer.ref = self.issued = self.issued + 1
        self.entries[offer.ref] = offer

    def _check_room(self, offer: Offer) -> None:
        if len(self.entries) >= MAX_OFFERS:
            raise invalid(f"more than {MAX_OFFERS} actions and groups are on offer at once")
        for other in self.entries.values():
            if other.tag is offer.tag and (
                other.player == offer.player or None in (other.player, offer.player)
            ):
                raise invalid(f"{offer.tag} is already offered; to offer it anew, clear it first")

    def activate(self, player: int) -> None:
        for offer in self.entries.values():
            if offer.player == player:
                offer.active = True

    def clean_up(self, player: int) -> None:
        """At the end of a turn or pause only unfinished queued offers stay, and those lie idle."""
        for offer in [*self.entries.values()]:
            if offer.player == player or offer.now:
                offer.active = False
                if not offer.queued or offer.consumed:
                    del self.entries[offer.ref]

    def clear(self, player: int, *, queued: bool) -> None:
        """Withdraw a player's offers, with or without the queued ones."""
        for offer in list(self.entries.values()):
            if offer.player == player and (queued or not offer.queued):
                del self.entries[offer.ref]

    def remove(self, ref: int) -> None:
        offer = self.entries.pop(ref, None)
        if isinstance(offer, Group):
            for alternative in self._alternatives(ref):
                del self.entries[alternative.ref]
        elif isinstance(offer, Action) and (group := self._group(offer)):
            if group.locked_to == ref:
                group.locked_to = None
            if not self._alternatives(group.ref):
                del self.entries[group.ref]

    def _alternatives(self, group: int) -> list[Action]:
        return [o for o in self.entries.values() if isinstance(o, Action) and o.group == group]

    def _group(self, action: Action) -> Group | None:
        group = None if action.group is None else self.entries[action.group]
        return group if isinstance(group, Group) else None

    def required(self) -> list[Offer]:
        """The open offers that the turn waits for."""
        found = []
        for offer in self.entries.values():
            if not offer.optional and offer.active and not offer.consumed:
                found.append(offer)
        return found

    def selectable(self, board: Board) -> list[Action]:
        """By falling priority, then age, with the globals last."""
        if len(self.entries) == 1:
            (only,) = self.entries.values()
            if type(only) is Action and only.active and not only.consumed:
                return [only] if only.demand.possible(board) else []
        found, ranked = [], False
        for offer in self.entries.values():
            if offer.priority or offer.player is None:
                ranked = True
            if type(offer) is not Action or not offer.active or offer.consumed:
                continue
            group = None if offer.group is None else self._group(offer)
            free = group is None or (not group.consumed and group.locked_to in (None, offer.ref))
            if free and offer.demand.possible(board):
                found.append(offer)
        if ranked:
            required = self.required()
            found = [offer for offer in found if not _outranked(offer, required)]
            found.sort(key=lambda offer: (offer.player is None, -offer.priority))
        return found

    def settle(self, action: Action) -> bool:
        """Count an accepted use; True if it consumed an action that is still on offer."""
        if action.ref not in self.entries:
            return False
        if action.remaining is not None:
            action.remaining -= 1
            action.consumed = action.remaining == 0
        if action.group is not None and (group := self._group(action)):
            if group.exclusive:
                group.locked_to = action.ref
            if action.consumed:
                for offer in (group, *self._alternatives(group.ref)):
                    offer.consumed = True
        return action.consumed

    def listing(self, player: int) -> tuple[Map, ...]:
        """`:board.actions`: the groups, then the actions."""
        own = [offer for offer in self.entries.values() if offer.player == player]
        return tuple(map(self._entry, sorted(own, key=lambda offer: type(offer) is Action)))

    def _entry(self, offer: Offer) -> Map:
        entry: Map = {
            "ref": offer.ref,
            "id": offer.tag,
            "player": offer.player,
            "priority": offer.priority,
            "optional": offer.optional,
            "queued": offer.queued,
            "active": offer.active,
            "consumed": offer.consumed,
        }
        if isinstance(offer, Group):
            entry |= {"kind": _GROUP, "exclusive": offer.exclusive, "data": offer.data}
        elif isinstance(offer, Action):
            group = self._group(offer)
            entry |= {"kind": _ACTION, "group": group and group.tag, "remaining": offer.remaining}
        return dict(sorted(entry.items()))


def _outranked(action: Action, required: list[Offer]) -> bool:
    for offer in required:
        if offer.priority > action.priority and offer.player in (None, action.player):
            return action.player is not None
    return False
