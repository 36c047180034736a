"""What stays on show until the rules change it, and has no bearing on play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias, get_args

from cardwright.engines.cards.board import Board, Pile
from cardwright.ges.runtime.values import Tag
from cardwright.table.view import Badge, CardGroup, Color, Marker, Panel

COLORS: dict[str, Color] = {name: name for name in get_args(Color)}
USUAL_COLOR = Tag("green")

BadgePlace: TypeAlias = tuple[int | None, str | None]
"""A seat, a zone, or neither for the table."""


class Group(NamedTuple):
    """Cards of one zone that lie together, such as a meld."""

    cards: Pile
    label: str
    color: Color


Groups: TypeAlias = Mapping[int, tuple[Group, ...]]
"""By zone."""


@dataclass(frozen=True, slots=True)
class Display:
    status: str = ""
    saved: tuple[str, ...] = ()
    badges: Mapping[BadgePlace, Badge | None] = field(default_factory=dict)
    panels: Mapping[str, Panel | None] = field(default_factory=dict)
    groups: Groups = field(default_factory=dict)
    fans: Mapping[int, int] = field(default_factory=dict)
    """By zone, how many of a pile's top cards are fanned out."""
    markers: tuple[Marker, ...] = ()
    ranking: tuple[int, ...] = ()


def group_views(
    board: Board, zone: int, groups: Groups, viewer: int | None, keys: Mapping[int, str]
) -> tuple[CardGroup, ...]:
    """Nothing unless the viewer sees every face there, since a label may speak of any of them."""
    pile = board.piles[zone]
    if zone not in groups or len(board.seen(zone, viewer)) < len(pile):
        return ()
    views = (
        CardGroup(tuple(keys[card] for card in cards if card in pile), label, color)
        for cards, label, color in groups[zone]
    )
    return tuple(view for view in views if view.cards)
