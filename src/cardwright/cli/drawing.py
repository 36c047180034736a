"""A view, drawn for a terminal."""

from collections.abc import Iterable, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal import styled
from cardwright.table import View
from cardwright.table.naming import distinct_names, small_print
from cardwright.table.view import Badge, CardView, Face, ZoneView
from cardwright.table.view import Panel as Sheet

_SUITS = ("clubs", "diamonds", "spades", "hearts")
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
# An open row longer than this is a hand, such as dummy's; a shorter one keeps its order.
_SHORT_ROW = 5


def draw_table(view: View, names: Sequence[str], title: str) -> Panel:
    grid = Table.grid(padding=(0, 2))
    for _ in range(2):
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
    body = Group(*pinned, grid, *_legend(view), *status)
    return Panel(body, title=heading, title_align="left", expand=False)


def titled_faces(view: View) -> dict[Face, str]:
    """Those that the table shows, with names that tell them apart."""
    return distinct_names(face for zone in view.zones for face in shown_faces(zone) if face.title)


def _legend(view: View) -> list[Text | Table]:
    """What the cards say, since a title alone is not enough to play by."""
    grid = Table.grid(padding=(0, 2))
    for face, name in sorted(titled_faces(view).items(), key=lambda item: item[1]):
        if words := small_print(face):
            grid.add_row(styled(name, "bold"), styled(words, "dim"))
    return [Text(), grid] if grid.row_count else []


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
    faces = list(faces)
    return Text(", " if any(face.title for face in faces) else " ").join(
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
        return faces[-max(1, zone.fan) :]
    if zone.groups:
        return [face for group, _ in _grouped(zone) for face in group]
    is_hand = zone.owner is not None and (zone.visibility == "owner" or len(faces) > _SHORT_ROW)
    sortable = is_hand and zone.layout == "spread" and not zone.ordered
    return sorted(faces, key=hand_order) if sortable else faces


def _grouped(zone: ZoneView) -> list[tuple[list[Face], Badge | None]]:
    """Each group's faces and caption, and last the cards that are in none."""
    faces = {card.key: card.face for card in zone.cards if card.face is not None}
    groups = [
        ([*map(faces.pop, group.cards)], Badge(group.label, group.color) if group.label else None)
        for group in zone.groups
    ]
    return [*groups, (sorted(faces.values(), key=hand_order), None)] if faces else groups


def _add_area(grid: Table, view: View, owner: int | None, names: Sequence[str]) -> None:
    # An empty zone is worth a line only where something is said about it, or played to it.
    zones = [zone for zone in view.zones if zone.count or zone.badge or zone.layout == "trick"]
    width = max((cell_len(zone_label(zone)) for zone in zones), default=0)
    lines = [
        Text.assemble(
            styled(set_cell_size(zone_label(zone), width + 2), "dim"),
            _cards(zone, names),
            _badge(zone.badge),
        )
        for zone in zones
        if zone.owner == owner
    ]
    if markers := view.markers_at(owner):
        lines.append(styled(", ".join(map(str, markers)), "yellow"))
    name = styled("Table", "bold")
    if owner is not None:
        state, due = view.seats[owner], owner in view.to_act
        style = "bold green" if due else "bold" if state.active else "dim"
        name = styled(names[owner] + " <" * due, style)
        # On a line of its own, so that thirteen cards still fit in eighty columns.
        standing = _standing(view, owner, names)
        lines = [standing, *lines] if standing or not lines else lines
    if lines:
        grid.add_row(name, Text("\n").join(lines))


def _standing(view: View, seat: int, names: Sequence[str]) -> Text:
    state = view.seats[seat]
    notes = [] if state.active else ["sitting out"]
    notes += [] if state.controller == seat else [f"played by {names[state.controller]}"]
    details = styled(f" ({', '.join(notes)})" if notes else "", "dim")
    return Text.assemble(_badge(state.badge), details)[1:]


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
    if zone.groups:
        return Text("   ").join(draw_faces(each) + _badge(label) for each, label in _grouped(zone))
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
