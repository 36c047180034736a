"""Groups of cards within a zone, such as melds, and who is shown them."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from cardwright.engines.cards.board import Board, Pile
from cardwright.table.view import CardGroup, Color


class Group(NamedTuple):
    cards: Pile
    label: str
    color: Color


Groups: TypeAlias = Mapping[int, tuple[Group, ...]]
"""By zone."""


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
