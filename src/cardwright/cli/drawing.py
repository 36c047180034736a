"""A view, drawn for a terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal import styled
from cardwright.table import View
from cardwright.table.view import Badge, CardView, Face, ZoneView
from cardwright.table.view import Panel as Sheet

_SUITS = ("clubs", "diamonds", "spades", "hearts")
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
# An open row longer than this is a hand, such as dummy's; a shorter one keeps its order.
_SHORT_ROW = 5


def draw_table(view: View, names: Sequence[str], title: str) -> Panel:
    grid = Table.grid(padding=(0, 2))
    for _ in range(3):
        grid.add_column(overflow="fold")
    # The viewer comes last, next to the prompt, with the middle of the table just above.
    first = 0 if view.seat is None else view.seat + 1
    seats = [(first + offset) % len(view.seats) for offset in range(len(view.seats))]
    others = len(seats) if view.seat is None else len(seats) - 1
    for owner in (*seats[:others], None, *seats[others:]):
        _add_area(grid, view, owner, names)
    pinned = [draw_panel(panel) for panel in view.panels if panel.pinned]
    lines = [line for line in (_sides(view, names), styled(view.status, "italic")) if line]
    status = [Text(), *lines] if lines else []
    heading = styled(title) + _badge(view.badge)
    return Panel(Group(*pinned, grid, *status), title=heading, title_align="left", expand=False)


def draw_panel(panel: Sheet) -> Panel:
    heading, *rows = panel.rows
    width = max(map(len, panel.rows))
    table = Table(box=None, pad_edge=False, header_style="bold", show_header=any(heading))
    for cell in (*heading, *[""] * (width - len(heading))):
        table.add_column(styled(cell), overflow="fold")
    for row in rows:
        table.add_row(*map(styled, row))
    return Panel(table, title=styled(panel.title), border_style="dim", expand=False)


def draw_faces(faces: Iterable[Face]) -> Text:
    return Text(" ").join(
        styled(str(face), "bold red" if face.get("suit") in ("hearts", "diamonds") else "bold")
        for face in faces
    )


def hand_order(face: Face) -> tuple[int, int]:
    """A sort key by suit and rank. Cards of other kinds stay as they lie, after the usual ones."""
    suit, rank = face.get("suit", ""), face.get("rank", "")
    if suit in _SUITS and rank in _RANKS:
        return _SUITS.index(suit), _RANKS.index(rank)
    return len(_SUITS), 0


def zone_label(zone: ZoneView) -> str:
    """Felt can do without a label where text cannot, so the id stands in: hand0 is "hand"."""
    return zone.label or zone.id.rstrip("0123456789")


def shown_faces(zone: ZoneView) -> list[Face]:
    faces = [card.face for card in zone.cards if card.face is not None]
    if zone.layout == "pile":
        return faces[-1:]
    is_hand = zone.owner is not None and (zone.visibility == "owner" or len(faces) > _SHORT_ROW)
    sortable = is_hand and zone.layout == "spread" and not zone.ordered
    return sorted(faces, key=hand_order) if sortable else faces


def _add_area(grid: Table, view: View, owner: int | None, names: Sequence[str]) -> None:
    zones = [zone for zone in view.zones if zone.owner == owner]
    heading = styled("Table", "bold") if owner is None else _plate(view, owner, names)
    # An empty zone is worth a line only where something is said about it, or played to it.
    shown = [zone for zone in zones if zone.count or zone.badge or zone.layout == "trick"]
    if not shown and owner is not None:
        grid.add_row(heading)
    for index, zone in enumerate(shown):
        label = styled(zone_label(zone)) + _badge(zone.badge)
        grid.add_row(Text() if index else heading, label, _cards(zone, names))


def _plate(view: View, seat: int, names: Sequence[str]) -> Text:
    state = view.seats[seat]
    style = "bold green" if seat in view.to_act else "bold" if state.active else "dim"
    notes = [] if state.active else ["sitting out"]
    notes += [] if state.controller == seat else [f"played by {names[state.controller]}"]
    mark = " <" if seat in view.to_act else ""
    details = styled(f" ({', '.join(notes)})" if notes else "", "dim")
    return Text.assemble(styled(names[seat], style), _badge(state.badge), details, mark)


def _sides(view: View, names: Sequence[str]) -> Text:
    """The partnerships and the scores, where the game has either."""
    sides: dict[tuple[str, int], list[int]] = {}
    for seat, state in enumerate(view.seats):
        side = ("seat", seat) if state.team is None else ("team", state.team)
        sides.setdefault(side, []).append(seat)
    if len(sides) == len(view.seats) and view.seats[0].score is None:
        return Text()
    parts = []
    for seats in sides.values():
        score = view.seats[seats[0]].score
        points = Text("" if score is None else f": {score:,.15g}", "bold")
        parts.append(Text.assemble(styled(" & ".join(names[seat] for seat in seats)), points))
    return Text("   ").join(parts)


def _cards(zone: ZoneView, names: Sequence[str]) -> Text:
    faces = shown_faces(zone)
    rest = zone.count - len(faces)
    if not faces:
        return Text(f"{rest} face down" if rest else "-", "dim")
    if zone.layout == "trick":
        return Text("  ").join(_played(card, names) for card in zone.cards)
    where = "below" if zone.layout == "pile" else "face down"
    return draw_faces(faces) + Text(f" and {rest} {where}" if rest else "", "dim")


def _played(card: CardView, names: Sequence[str]) -> Text:
    who = styled("" if card.played_by is None else f" {names[card.played_by]}", "dim")
    return Text.assemble(Text("??") if card.face is None else draw_faces([card.face]), who)


def _badge(badge: Badge | None) -> Text:
    if badge is None:
        return Text()
    return styled(f" [{badge.text}]", "dim" if badge.color == "gray" else badge.color)
