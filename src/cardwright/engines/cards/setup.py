"""Reads the map given to `:board.create`."""

from collections.abc import Collection, Hashable, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import TypeAlias, get_args

from cardwright.engines.cards import arguments
from cardwright.engines.cards.board import Board, Furniture, Pile, Zone
from cardwright.engines.cards.help import Field, flag, tagged
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.values import Map, Tag, Value
from cardwright.table.view import Layout, PlayerLayout, Position, Visibility

MAX_ZONES = 64
MAX_CARDS = 512
MAX_ROWS = 16
MAX_EMBLEM = 3

VISIBILITIES: dict[str, Visibility] = {name: name for name in get_args(Visibility)}
_LAYOUTS: dict[str, Layout] = {name: name for name in get_args(Layout)}
_PLAYER_LAYOUTS: dict[str, PlayerLayout] = {name: name for name in get_args(PlayerLayout)}
ALIGNMENTS: dict[str, Position] = {"left": "left", "center": "center", "right": "right"}
_POSITIONS: dict[str, Position] = {
    **{name: name for name in get_args(Position)},
    **{"left": "w", "right": "e", "top": "n", "bottom": "s"},
}
_CENTER, _PILE, _AROUND = Tag("center"), Tag("pile"), Tag("aroundTable")
_PUBLIC, _OWNER = Tag("public"), Tag("owner")

_Group: TypeAlias = tuple[int | None, tuple[Value, ...]]
"""A seat, or None for the table, and the Maps of its zones."""
_PLAIN = frozenset({type(None), bool, str, Tag})
_NO_CARDS: Map = {"cards": None}
_MAX_PLANS = 32
_SHORT_LABEL = 200
_SMALL_DECK_STEPS = 10_000
_plans: dict[Hashable, "_Plan"] = {}
_usual: dict[tuple[int, int], "_Usual"] = {}
"""By the number of players, and of the table's zones."""

SETUP_FIELDS = {
    "table": Field("[${zones}]", "The list of zones that belong to nobody, such as the stock."),
    "players": Field(
        "players[:select player => [id: player, zones: [${zones}]]]",
        "Each seat, once, with its own zones.",
    ),
    "actions": Field(
        "[${actions}]",
        "Global actions, such as a Rules button, which are open to every seat at all times.",
    ),
    "playerLayout": tagged(
        _PLAYER_LAYOUTS,
        "Where the seats are drawn: `#aroundTable` (the default); `#bottom` for everyone side by "
        "side; or `#ring`, for many seats with a few cards each and their chips in front.",
    ),
    "teams": Field("[[0, 2], [1, 3]]", "Partnerships, as lists of seats. Partners share a score."),
}
PLAYER_FIELDS = {
    "id": Field("${player}", "The seat, counted from 0."),
    "zones": Field("[${zones}]", "The list of that seat's zones, such as its hand."),
}
ZONE_FIELDS = {
    "id": Field("#${name}", "The zone's name in the rules: a Tag that no other zone has."),
    "label": Field(
        "'${Caption}'",
        "The zone's caption. With `''`, the zone is drawn only while it holds cards.",
    ),
    "position": tagged(
        _POSITIONS,
        "On the table, `#center` (the default) or a compass point from `#nw` to `#se`; `#left`, "
        "`#right`, `#top` and `#bottom` also do. For a seat, its row's alignment: `#left` at "
        "first, `#center` or `#right`.",
    ),
    "newRow": flag(
        "True starts another row in that position or seat. A seat's alignment changes only with it."
    ),
    "layout": tagged(
        _LAYOUTS,
        "How the cards lie: `#pile` (the default), `#spread`, `#cascade` (a column) or `#trick` "
        "(each card toward the seat that played it).",
    ),
    "visibility": tagged(
        VISIBILITIES,
        "Who sees the faces: everyone with `#public` (the table's default), its seat with "
        "`#owner` (a seat's default), or nobody with `#hidden`. `#top` shows only the top card.",
    ),
    "emblem": Field(
        "'${Sign}'",
        "Up to three characters that mark the zone's place while it is empty, such as `'K'`.",
    ),
    "why": Field(
        "'${Reason}'", "Shown when the player drops cards on the zone that cannot go there."
    ),
    "cards": Field(
        "${cards}",
        "The cards that start here, bottom first, each a Map of properties. `suit` and `rank` "
        "draw a traditional face, and mean nothing to the engine.",
    ),
}


def build(rt: Budget, setup: Map, before: Board, stacking: Mapping[int, int]) -> Board:
    """`stacking` gives some card ids the face that another id would have had."""
    players = len(before.controllers)
    table, seats = arguments.items(setup.get("table"), "the setup's table"), setup.get("players")
    usual = _usual.get((players, len(table)))
    if usual is not None and usual.fits(table, seats):
        plan, zones = usual.plan, table
    else:
        plan, zones = _read_zones(table, seats, players)
    piles, faces = _dealt(plan, zones)
    plan.admit(rt, faces)
    if stacking:
        faces = tuple(faces[stacking.get(card, card) - 1] for card in range(1, len(faces) + 1))
    cards = {card: {"id": card, "properties": face} for card, face in enumerate(faces, 1)}
    layout = arguments.one_of(setup.get("playerLayout", _AROUND), _PLAYER_LAYOUTS, "playerLayout")
    furniture = Furniture(tuple(plan.zones.values()), cards, layout, _teams(setup, players))
    return Board(furniture, piles, tuple(plan.visibility), before.controllers)


def _read_zones(
    table: tuple[Value, ...], seats: Value, players: int
) -> tuple["_Plan", tuple[Value, ...]]:
    """The plan, and the Maps of all the zones."""
    groups: list[_Group] = [(None, table)]
    for entry in arguments.items(seats, "the setup's players"):
        player = arguments.entries(entry, PLAYER_FIELDS, "a player of the setup")
        seat = arguments.seat(player.get("id"), players, "a player's id")
        groups.append((seat, arguments.items(player.get("zones"), "a player's zones")))
    outline = _outline(groups)
    plan = _planned(groups, outline)
    if len(groups) != players + 1 or len(dict(groups)) != len(groups):
        raise arguments.invalid(f"the setup must list each of the {players} players exactly once")
    zones = (*chain.from_iterable(own for _, own in groups),)
    if outline in _plans and _Usual.suits(zones, len(table), seats):
        _usual[players, len(table)] = _Usual(plan, [zone | _NO_CARDS for zone in table], seats)
    return plan, zones


@dataclass(frozen=True, slots=True)
class _Usual:
    """The last setup of one shape. Comparing the next with it is quicker than outlining that."""

    plan: "_Plan"
    table: list[Map]
    seats: tuple[Map, ...]

    @staticmethod
    def suits(zones: tuple[Map, ...], on_table: int, seats: tuple[Value, ...]) -> bool:
        """Not if a seat starts with cards, or with a Boolean, which Python takes for a number."""
        has_flags = any(bool in map(type, zone.values()) for zone in zones)
        has_cards = any("cards" in zone for zone in zones[on_table:])
        return not has_flags and not has_cards and {*map(type, seats)} == {dict}

    def fits(self, table: tuple[Value, ...], seats: Value) -> bool:
        if seats != self.seats:
            return False
        for seat in seats:
            if type(seat["id"]) is not int:
                return False
        return [type(zone) is dict and zone | _NO_CARDS for zone in table] == self.table


def _planned(groups: list[_Group], outline: Hashable) -> "_Plan":
    """Nearly every match of a game has the same zones, so they are read once."""
    plan = _plans.get(outline)
    if plan is None:
        plan = _Plan()
        for owner, zones in groups:
            if owner is None:
                plan.table(zones)
            else:
                plan.seat(owner, zones)
        if len(_plans) >= _MAX_PLANS:
            _plans.clear()
            _usual.clear()
        if outline and all(
            len(each.label + each.why) < _SHORT_LABEL for each in plan.zones.values()
        ):
            _plans[outline] = plan
    return plan


def _outline(groups: list[_Group]) -> Hashable:
    """A key to all but the cards, or None if Python's `==` would not tell it from another."""
    zones = [*chain.from_iterable(dict(groups).values())]
    if len(zones) > MAX_ZONES or len(dict(groups)) < len(groups) or {*map(type, zones)} != {dict}:
        return None
    bare = [zone | _NO_CARDS for zone in zones]
    parts = (*chain.from_iterable(map(dict.values, bare)),)
    if not _PLAIN.issuperset(map(type, parts)):
        return None
    return *((owner, len(own)) for owner, own in groups), *map(tuple, bare), parts


def _dealt(plan: "_Plan", zones: tuple[Value, ...]) -> tuple[list[Pile], tuple[Map, ...]]:
    """Each zone's card ids, and the faces in the order of their ids. Later zones are empty."""
    piles: list[Pile] = []
    faces: tuple[Map, ...] = ()
    for tag, zone in zip(plan.zones, zones, strict=False):
        cards = (zone if type(zone) is dict else zone.fields).get("cards")
        if cards is None:
            piles.append(())
            continue
        if len(faces) + len(arguments.items(cards, f"the cards of {tag}")) > MAX_CARDS:
            raise arguments.invalid(f"a board has at most {MAX_CARDS} cards")
        if {*map(type, cards)} != {dict}:
            cards = tuple(arguments.entries(card, None, "a card") for card in cards)
        piles.append(tuple(range(len(faces) + 1, len(faces) + len(cards) + 1)))
        faces += cards
    return piles + [()] * (len(plan.zones) - len(zones)), faces


def _teams(setup: Map, players: int) -> tuple[tuple[int, ...], ...]:
    teams = tuple(
        tuple(
            arguments.seat(seat, players, "a team's member")
            for seat in arguments.items(team, "a team")
        )
        for team in arguments.items(setup.get("teams", ()), "teams")[: players + 1]
    )
    members = [seat for team in teams for seat in team]
    if len(set(members)) != len(members) or () in teams:
        raise arguments.invalid("each team needs a player, and no player can be in two")
    return teams


class _Plan:
    def __init__(self) -> None:
        self.zones: dict[Tag, Zone] = {}
        self.visibility: list[Visibility] = []
        self._admitted: tuple[Collection[int], tuple[Map, ...], int] = set(), (), 2
        """The last deck's ids, its faces, which keep those ids from being reused, and its cost."""

    def admit(self, rt: Budget, faces: tuple[Map, ...]) -> None:
        """A deck from a constant function has the very same faces in every match."""
        ids: Collection[int] = {*map(id, faces)}
        if len(ids) < len(faces):
            ids = sorted(map(id, faces))
        known, _, steps = self._admitted
        if ids == known:
            rt.spend(steps)
            return
        before = rt.steps
        rt.admit(faces)
        if (steps := before - rt.steps) < _SMALL_DECK_STEPS:
            self._admitted = ids, faces, steps

    def table(self, zones: tuple[Value, ...]) -> None:
        rows: dict[Position, int] = {}
        for value in zones:
            zone = arguments.entries(value, ZONE_FIELDS, "a zone")
            position = arguments.one_of(zone.get("position", _CENTER), _POSITIONS, "position")
            new_row = _new_row(zone)
            rows[position] = rows[position] + new_row if position in rows else 0
            self._add(zone, None, position, rows[position])

    def seat(self, owner: int, zones: tuple[Value, ...]) -> None:
        alignment: Position = "left"
        row = 0
        for number, value in enumerate(zones):
            zone = arguments.entries(value, ZONE_FIELDS, "a zone")
            new_row, before = _new_row(zone), alignment
            if "position" in zone:
                alignment = arguments.one_of(zone["position"], ALIGNMENTS, "a player's position")
            if number and alignment != before and not new_row:
                raise arguments.invalid("a zone that changes its row's position needs newRow: true")
            row += bool(number and new_row)
            self._add(zone, owner, alignment, row)

    def _add(self, zone: Map, owner: int | None, position: Position, row: int) -> None:
        tag = arguments.identifier(zone.get("id"), "a zone's id")
        label = arguments.text(zone.get("label"), f"the label of {tag}")
        if tag in self.zones:
            raise arguments.invalid(f"there are two zones {tag}; ids are unique across the board")
        for size, most, what in (
            (len(self.zones) + 1, MAX_ZONES, "zones"),
            (row + 1, MAX_ROWS, "rows in one place"),
        ):
            if size > most:
                raise arguments.invalid(f"a board has at most {most} {what}")
        layout = arguments.one_of(zone.get("layout", _PILE), _LAYOUTS, "layout")
        visibility = zone.get("visibility", _PUBLIC if owner is None else _OWNER)
        self.visibility.append(arguments.one_of(visibility, VISIBILITIES, "visibility"))
        emblem = arguments.text(zone.get("emblem", ""), f"the emblem of {tag}")
        if len(emblem) > MAX_EMBLEM:
            raise arguments.invalid(f"the emblem of {tag} has more than {MAX_EMBLEM} characters")
        why = arguments.text(zone.get("why", ""), f"the why of {tag}")
        self.zones[tag] = Zone(tag, label, owner, position, row, layout, emblem, why)


def _new_row(zone: Map) -> bool:
    return arguments.boolean(zone.get("newRow", False), "newRow")
