"""What stays on show until the rules change it, and has no bearing on play."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from cardwright.engines.cards.groups import Groups
from cardwright.table.view import Badge, Marker, Panel

BadgePlace: TypeAlias = tuple[int | None, str | None]
"""A seat, a zone, or neither for the table."""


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
