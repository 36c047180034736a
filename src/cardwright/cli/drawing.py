"""A view, drawn for a terminal."""

from collections.abc import Iterable, Sequence

from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from cardwright.cli.terminal import styled
from cardwright.table import View
from cardwright.table.view import Badge, Face, ZoneView

_SUITS = ("clubs", "diamonds", "spades", "hearts")
_RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")


def draw_table(view: View, names: Sequence[str], title: str) -> Panel:
    grid = Table.grid(padding=(0, 2))
    for _ in range(3):
        grid.add_column(overflow="fold")
    _add_area(grid, view, None, styled("Table", "bold") + _badge(view.badge))
    # The viewer comes last, next to the prompt, as at the bottom of a real table.
    first = 0 if view.seat is None else view.seat + 1
    for offset in range(len(view.seats)):
        seat = (first + offset) % len(view.seats)
        name = styled(names[seat], "bold green" if seat in view.to_act else "bold")
        mark = " <" if seat in view.to_act else ""
        _add_area(grid, view, seat, name + _badge(view.seats[seat].badge) + mark)
    status = [Text(), styled(view.status, "italic")] if view.status else []
    return Panel(Group(grid, *status), title=styled(title), title_align="left", expand=False)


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


def shown_faces(zone: ZoneView) -> list[Face]:
    faces = [card.face for card in zone.cards if card.face is not None]
    if zone.layout == "pile":
        return faces[-1:]
    is_hand = zone.owner is not None and zone.visibility == "owner"
    return sorted(faces, key=hand_order) if is_hand and not zone.ordered else faces


def _add_area(grid: Table, view: View, owner: int | None, heading: Text) -> None:
    zones = [zone for zone in view.zones if zone.owner == owner]
    if not zones:
        grid.add_row(heading)
    for index, zone in enumerate(zones):
        label = styled(zone.label) + _badge(zone.badge)
        grid.add_row(Text() if index else heading, label, _cards(zone))


def _cards(zone: ZoneView) -> Text:
    faces = shown_faces(zone)
    rest = zone.count - len(faces)
    if not faces:
        return Text(f"{rest} face down" if rest else "-", "dim")
    where = "below" if zone.layout == "pile" else "face down"
    return draw_faces(faces) + Text(f" and {rest} {where}" if rest else "", "dim")


def _badge(badge: Badge | None) -> Text:
    if badge is None:
        return Text()
    return styled(f" [{badge.text}]", "dim" if badge.color == "gray" else badge.color)
