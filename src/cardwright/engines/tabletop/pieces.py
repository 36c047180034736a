"""Cards and arrows as they really are."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardwright.engines.tabletop.records import Arrow, Card, CardCounter, Color

if TYPE_CHECKING:
    from cardwright.engines.tabletop.zones import Area

ATTACHED = -1
"""The `x` of a card that is attached to another."""


@dataclass(eq=False, slots=True)
class Piece:
    """A card. Its `id` changes as it travels, so it is known by identity."""

    id: int
    name: str
    provider_id: str
    owner: int
    zone: Area = field(repr=False)
    x: int = 0
    y: int = 0
    face_down: bool = False
    tapped: bool = False
    attacking: bool = False
    color: str = ""
    pt: str = ""
    annotation: str = ""
    destroy_on_zone_change: bool = False
    doesnt_untap: bool = False
    counters: dict[int, int] = field(default_factory=dict)
    host: Piece | None = field(default=None, repr=False)
    # Dictionaries serve as ordered sets: the order of events must not hang on addresses.
    attachments: dict[Piece, None] = field(default_factory=dict, repr=False)
    arrows: dict[Pointer, None] = field(default_factory=dict, repr=False)
    maker: int | None = None
    """Who created it, if it is a token."""
    stored: Piece | None = field(default=None, repr=False)
    """The card that was transformed into this one."""
    labelled: bool = False
    """Whether its annotation has been given the owner's name."""

    def wipe(self, keep_annotation: bool = False) -> None:
        """Clear what a card has only while it is on the table."""
        self.x = self.y = 0
        self.counters.clear()
        self.tapped = self.attacking = self.doesnt_untap = False
        self.pt = ""
        if not keep_annotation:
            self.annotation = ""
            self.labelled = False

    def described(self, shown_id: int | None = None) -> Card:
        """With its name, whichever way up it lies."""
        card_id = self.id if shown_id is None else shown_id
        if not self.zone.public:
            # Events name a card that enters a hand, and say no more of it.
            return Card(card_id, self.name, self.provider_id)
        host = self.host
        return Card(
            id=card_id,
            name=self.name,
            provider_id=self.provider_id,
            x=self.x,
            y=self.y,
            face_down=self.face_down,
            tapped=self.tapped,
            attacking=self.attacking,
            color=self.color,
            pt=self.pt,
            annotation=self.annotation,
            destroy_on_zone_change=self.destroy_on_zone_change,
            doesnt_untap=self.doesnt_untap,
            counter_list=tuple(CardCounter(*pair) for pair in sorted(self.counters.items())),
            attach_player_id=host.zone.player if host else None,
            attach_zone=host.zone.name if host else None,
            attach_card_id=host.id if host else None,
        )


@dataclass(eq=False, slots=True)
class Pointer:
    """An arrow. Its target is a card, or a player's id."""

    id: int
    owner: int
    start: Piece
    target: Piece | int
    color: Color
    drawn_in_phase: int
    delete_in_phase: int

    @property
    def ends(self) -> list[Piece]:
        return [end for end in (self.start, self.target) if isinstance(end, Piece)]

    def described(self) -> Arrow:
        start, target = self.start, self.target
        origin = (self.id, start.zone.player, start.zone.name, start.id)
        if isinstance(target, int):
            return Arrow(*origin, target, None, None, self.color)
        return Arrow(*origin, target.zone.player, target.zone.name, target.id, self.color)
