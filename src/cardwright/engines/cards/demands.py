"""What an action asks of the player beyond a click: cards, a value, or one of several moves."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from math import isfinite
from typing import Self, TypeAlias

from cardwright.engines.cards import arguments
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Board, Pile
from cardwright.engines.cards.help import Field, flag
from cardwright.engines.cards.specs import Spec
from cardwright.errors import Refused
from cardwright.ges.runtime import printing
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.operators import contains
from cardwright.ges.runtime.values import Map, Range, Tag, Value, canonical, fields
from cardwright.table import Choice
from cardwright.table.lazy import Picks
from cardwright.table.view import ValueView

MAX_LISTED = 512
"""Values or moves in one offer."""

_PLAIN = frozenset({str, int, bool})
_MAX_ENTRIES = 2_048
_SHORT_ENTRY = 100
_MAX_GRIDS = 256
_SMALL_GRID = 5_000
_grids: dict[int, tuple["Values", int, tuple[Value, ...]]] = {}
"""By the `id` of a List of values, which it keeps from being reused: its demand and its cost."""
_entries: dict[tuple[Value, ...], ValueView] = {}

VALUE_FIELDS = {
    "value": Field(
        "${value}",
        "The value itself: for an offer, the Text, Number or Boolean that its handler gets.",
    ),
    "label": Field("'${Caption}'", "What the player reads in place of the value."),
    "enabled": flag(
        "In an offer, false shows the value but does not let it be chosen.", example=False
    ),
    "span": Field(
        "${columns}", "In an offer, how many columns of the grid the value's button takes."
    ),
}
MOVE_FIELDS = {
    "cards": Field("${ids}", "The ids of the cards that move together."),
    "destination": Field("#${zone}", "The zone that they go to. It may be left out."),
    "obvious": flag(
        "True makes this what a click on its first card means. With no `destination`, a click on "
        "any of its cards selects them all."
    ),
}


def _malformed(spec: Spec, takes: str) -> Refused:
    return Refused(f"{spec.label} takes {takes}.", "malformed")


# Forks share demands, so only `Cards`, which each fork copies, may be changed. None is frozen,
# since that triples the cost of making one.
@dataclass(slots=True)
class Click:
    def possible(self, board: Board) -> bool:
        return True

    def named_cards(self) -> Pile | None:
        """The cards that the rules listed by id, or None if it is not that kind of offer."""
        return None

    def renamed(self, ids: Mapping[int, int]) -> Self:
        return self

    def choices(self, spec: Spec, board: Board) -> Sequence[Choice]:
        return [Choice(spec.tag.name)]

    def accept(self, spec: Spec, board: Board, choice: Choice) -> tuple[Value, ...]:
        """The handler's last arguments. Raises `Refused`."""
        if choice.cards or choice.value is not None:
            raise _malformed(spec, "no card or value")
        return ()


@dataclass(slots=True)
class Cards(Click):
    """One card, or `pick` of them, from those `listed` or from whatever `source` holds."""

    listed: Pile
    source: int | None
    pick: int | None

    def cards(self, board: Board) -> Pile:
        return self.listed if self.source is None else board.piles[self.source]

    def possible(self, board: Board) -> bool:
        cards = self.listed if self.source is None else board.piles[self.source]
        return len(cards) >= (self.pick or 1)

    def named_cards(self) -> Pile | None:
        return self.listed if self.source is None else None

    def renamed(self, ids: Mapping[int, int]) -> Self:
        # The rules' order of hidden cards may follow their faces, so it is not kept.
        hidden = tuple(ids[card] for card in ids if card in self.listed)
        return replace(self, listed=tuple(c for c in self.listed if c not in ids) + hidden)

    def choices(self, spec: Spec, board: Board) -> Sequence[Choice]:
        cards = self.listed if self.source is None else board.piles[self.source]
        if self.pick is None:
            return [*map(spec.choices.__getitem__, cards)]
        return Picks(cards, self.pick, partial(Choice, spec.tag.name))

    def accept(self, spec: Spec, board: Board, choice: Choice) -> tuple[Value, ...]:
        wanted, offered = self.pick or 1, self.cards(board)
        if not len(choice.cards) == len(set(choice.cards)) == wanted or choice.value is not None:
            raise _malformed(spec, "one card" if wanted == 1 else f"{wanted} different cards")
        for card in choice.cards:
            if card not in offered:
                raise Refused("That card cannot be chosen now.", "not_offered")
        return choice.cards if self.pick is None else (choice.cards,)


@dataclass(slots=True)
class Values(Click):
    entries: tuple[ValueView, ...]
    span: Range | None
    _enabled: dict[tuple[type, Value], Value] = field(init=False, compare=False)
    """The values that can be chosen, by their kinds too, since Python takes True for 1."""
    _choices: dict[str, list[Choice]] = field(init=False, compare=False)
    """For the action that last asked, by its name."""

    def __post_init__(self) -> None:
        values = [entry.value for entry in self.entries if entry.enabled]
        self._enabled = {(type(value), value): value for value in values}
        self._choices = {}

    def possible(self, board: Board) -> bool:
        return bool(self._enabled)

    def choices(self, spec: Spec, board: Board) -> Sequence[Choice]:
        name = spec.tag.name
        choices = self._choices.get(name)
        if choices is None:
            choices = [Choice(name, (), value) for value in self._enabled.values()]
            self._choices = {name: choices}
        return choices[:]

    def accept(self, spec: Spec, board: Board, choice: Choice) -> tuple[Value, ...]:
        value = choice.value
        if choice.cards or not _is_value(value):
            raise _malformed(spec, "a value")
        if type(value) is float:
            value = canonical(value)
        if (type(value), value) in self._enabled:
            return (value,)
        if self.span is None or not _in_range(value, self.span):
            raise Refused("That cannot be chosen now.", "not_offered")
        return (value,)


@dataclass(slots=True)
class Moves(Click):
    groups: tuple[tuple[Pile, str | None], ...]
    """Cards that move together, and the name of the zone that they go to."""
    obvious: tuple[bool, ...]
    """For each group, whether a click means it."""

    def possible(self, board: Board) -> bool:
        return bool(self.groups)

    def named_cards(self) -> Pile | None:
        return tuple(card for cards, _ in self.groups for card in cards)

    def renamed(self, ids: Mapping[int, int]) -> Self:
        groups = ((tuple(ids.get(c, c) for c in cards), zone) for cards, zone in self.groups)
        return replace(self, groups=tuple(groups))

    def choices(self, spec: Spec, board: Board) -> Sequence[Choice]:
        return [Choice(spec.tag.name, cards, zone) for cards, zone in self.groups]

    def accept(self, spec: Spec, board: Board, choice: Choice) -> tuple[Value, ...]:
        chosen = sorted(choice.cards)
        for cards, zone in self.groups:
            if zone == choice.value and sorted(cards) == chosen:
                return cards, None if zone is None else Tag(zone)
        raise Refused("Those cards cannot go there.", "not_offered")


Demand: TypeAlias = Click
CLICK = Click()


def read(rt: Budget, spec: Spec, given: Map, board: Board) -> Demand:
    match spec.demand:
        case "cards":
            return Cards(board.card_ids(given["cards"]), None, spec.pick)
        case "source":
            return Cards((), board.zone(given["source"], "source"), spec.pick)
        case "values":
            listed, span = given.get("values"), given.get("range")
            return _grid(rt, listed) if span is None else _values(rt, listed, span)
        case "moves":
            listed = _listed(rt, given["moves"], "moves")
            moves = [arguments.entries(move, MOVE_FIELDS, "a move") for move in listed]
            return Moves(
                tuple(_move(rt, board, move) for move in moves),
                tuple(arguments.boolean(move.get("obvious", False), "obvious") for move in moves),
            )
    return CLICK


def _listed(rt: Budget, value: Value, what: str) -> tuple[Value, ...]:
    items = rt.terms(value) if type(value) is Range else arguments.items(value, what)
    if len(items) > MAX_LISTED:
        raise invalid(f"an offer has at most {MAX_LISTED} {what}")
    rt.spend(40 * len(items))
    return items


def _move(rt: Budget, board: Board, move: Map) -> tuple[Pile, str | None]:
    cards = board.card_ids(move.get("cards"))
    rt.spend(3 * len(cards))
    if not cards:
        raise invalid("a move needs at least one card")
    if "destination" not in move:
        return cards, None
    return cards, board.name(board.zone(move["destination"], "destination"))


def _is_value(value: object) -> bool:
    return type(value) in (str, int, bool) or (type(value) is float and isfinite(value))


def _in_range(value: Value, span: Range) -> bool:
    if type(value) not in (int, float):
        return False
    if span.whole:
        return bool(contains(Budget(arguments.ROOMY), value, span))
    # Three steps of 0.1 are not quite 0.3.
    steps = (min(max(value, span.start), span.stop) - span.start) / span.step
    nearest = span.term(round(min(steps, span.length - 1)))
    return bool(span.start <= value <= span.stop and abs(nearest - value) <= span.step * 1e-9)


def _grid(rt: Budget, listed: Value) -> Values:
    """A constant, or a function that remembers its results, offers the very same List again."""
    known = _grids.get(id(listed))
    if known is not None and known[1] <= rt.steps:
        rt.steps -= known[1]
        return known[0]
    before = rt.steps
    grid = _values(rt, listed, None)
    steps = before - rt.steps
    if steps + sum(len(str(entry.value)) for entry in grid.entries) < _SMALL_GRID:
        if len(_grids) >= _MAX_GRIDS:
            _grids.clear()
        _grids[id(listed)] = grid, steps, listed
    return grid


def _values(rt: Budget, listed: Value, span: Value) -> Values:
    if span is not None and (type(span) is not Range or span.step <= 0 or not span.length):
        raise arguments.wrong("range", "a rising Range, like from 10 to 100", span)
    if span is not None and (listed is None or listed == ()):
        listed = tuple(dict.fromkeys((span.start, span.term(span.length - 1))))
    entries = tuple([_entry(rt, each) for each in _listed(rt, listed, "values")])
    if len({(type(entry.value), entry.value) for entry in entries}) != len(entries):
        raise invalid("values lists a value twice")
    if span is not None and not all(_in_range(entry.value, span) for entry in entries):
        raise invalid("with a range, each of the values must be in that range")
    return Values(entries, span)


def caption(rt: Budget, value: Value) -> str:
    return ("No", "Yes")[value] if type(value) is bool else printing.key_text(rt, value)


def _entry(rt: Budget, entry: Value) -> ValueView:
    """A grid is mostly the same from one offer to the next, so its small entries are kept."""
    parts = (*entry, *entry.values()) if type(entry) is dict else (entry,)
    kinds = (*map(type, parts),)
    plain = _PLAIN.issuperset(kinds)
    view = _entries.get((parts, kinds)) if plain else None
    if view is None:
        # Plain values cost the same whether they were kept or not.
        view = _read_entry(Budget(arguments.ROOMY) if plain else rt, entry)
        if len(_entries) >= _MAX_ENTRIES:
            _entries.clear()
        if plain and len(view.label) + len(str(view.value)) < _SHORT_ENTRY:
            _entries[parts, kinds] = view
    rt.spend(len(view.label))
    return view


def _read_entry(rt: Budget, entry: Value) -> ValueView:
    given = {"value": entry}
    if fields(entry) is not None:
        given = arguments.entries(entry, VALUE_FIELDS, "a value")
    value, span = given.get("value"), arguments.integer(given.get("span", 1), "span")
    if not _is_value(value):
        raise arguments.wrong("each of the values", "Text, a Number or a Boolean", value)
    label = arguments.text(given.get("label") or caption(rt, value), "a value's label")
    return ValueView(
        value, label, arguments.boolean(given.get("enabled", True), "enabled"), max(span, 1)
    )
