"""Reads the map given to `:board.create`."""

from collections.abc import Mapping
from typing import get_args

from cardwright.engines.cards import arguments
from cardwright.engines.cards.board import Board, Furniture, Pile, Zone
from cardwright.engines.cards.help import Field, flag, tagged
from cardwright.ges.runtime.budget import Budget
from cardwright.ges.runtime.values import Map, Tag, Value
from cardwright.table.view import Layout, PlayerLayout, Position, Visibility

MAX_ZONES = 64
MAX_CARDS = 512
MAX_ROWS = 16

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
        "Where the seats are drawn: `#aroundTable` (the default), or `#bottom` for everyone side "
        "by side.",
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
    "cards": Field(
        "${cards}",
        "The cards that start here, bottom first, each a Map of properties. `suit` and `rank` "
        "draw a traditional face, and mean nothing to the engine.",
    ),
}


def build(rt: Budget, setup: Map, before: Board, stacking: Mapping[int, int]) -> Board:
    """`stacking` gives some card ids the face that another id would have had."""
    plan, players = _Plan(), len(before.controllers)
    plan.table(arguments.items(setup.get("table"), "the setup's table"))
    seats = []
    for entry in arguments.items(setup.get("players"), "the setup's players"):
        player = arguments.entries(entry, PLAYER_FIELDS, "a player of the setup")
        seats.append(arguments.seat(player.get("id"), players, "a player's id"))
        plan.seat(seats[-1], arguments.items(player.get("zones"), "a player's zones"))
    if sorted(seats) != list(range(players)):
        raise arguments.invalid(f"the setup must list each of the {players} players exactly once")
    faces = rt.admit(tuple(plan.faces))
    cards = {
        card: {"id": card, "properties": faces[stacking.get(card, card) - 1]}
        for card in range(1, len(faces) + 1)
    }
    layout = arguments.one_of(setup.get("playerLayout", _AROUND), _PLAYER_LAYOUTS, "playerLayout")
    furniture = Furniture(tuple(plan.zones.values()), cards, layout, _teams(setup, players))
    return Board(furniture, plan.piles, tuple(plan.visibility), before.controllers)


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
        self.piles: list[Pile] = []
        self.visibility: list[Visibility] = []
        self.faces: list[Map] = []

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
        cards = arguments.items(zone.get("cards", ()), f"the cards of {tag}")
        if tag in self.zones:
            raise arguments.invalid(f"there are two zones {tag}; ids are unique across the board")
        for size, most, what in (
            (len(self.zones) + 1, MAX_ZONES, "zones"),
            (len(self.faces) + len(cards), MAX_CARDS, "cards"),
            (row + 1, MAX_ROWS, "rows in one place"),
        ):
            if size > most:
                raise arguments.invalid(f"a board has at most {most} {what}")
        layout = arguments.one_of(zone.get("layout", _PILE), _LAYOUTS, "layout")
        visibility = zone.get("visibility", _PUBLIC if owner is None else _OWNER)
        self.visibility.append(arguments.one_of(visibility, VISIBILITIES, "visibility"))
        self.zones[tag] = Zone(tag, label, owner, position, row, layout)
        self.piles.append(tuple(range(len(self.faces) + 1, len(self.faces) + len(cards) + 1)))
        self.faces += [arguments.entries(card, None, "a card") for card in cards]


def _new_row(zone: Map) -> bool:
    return arguments.boolean(zone.get("newRow", False), "newRow")
