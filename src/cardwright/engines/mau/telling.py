"""What has happened, and what each viewer is told of it. Each happening is one event for all."""

from dataclasses import dataclass
from typing import TypeAlias

from cardwright.engines.mau.cards import STACKS, Card, hand
from cardwright.table import Event
from cardwright.table.events import Arranged, Flight, Moved
from cardwright.table.view import CardView

EVERY_HAND = -1
"""The viewer of a finished match, who is shown every hand."""

_UNSEEN = Flight(None, None, lands_up=False)


@dataclass(frozen=True, slots=True)
class Transfer:
    """Each card as it was in the zone that it left, and as it is in the one that it entered."""

    source: str
    destination: str
    cards: tuple[tuple[Card, Card], ...]


@dataclass(frozen=True, slots=True)
class Relaid:
    zone: str
    cards: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Aside:
    """One seat is told `event`, and the rest are told `otherwise`."""

    seat: int
    event: Event
    otherwise: Event


Happening: TypeAlias = Transfer | Relaid | Aside | Event


def sees(viewer: int | None, zone: str) -> bool:
    """The one rule of who sees a card's face."""
    if zone in STACKS:
        return True
    return zone.startswith("hand") and viewer is not None and (
        viewer == EVERY_HAND or zone == hand(viewer)
    )  # fmt: skip


def key(viewer: int | None, card: Card) -> str:
    """Others have a key of their own for a card that is played, or they could tell its age."""
    held = card.holder is not None and viewer in (card.holder, EVERY_HAND)
    return card.holders_key if held else card.key


def card_views(viewer: int | None, zone: str, cards: tuple[Card, ...]) -> tuple[CardView, ...]:
    if sees(viewer, zone):
        return tuple(CardView(key(viewer, card), card.face) for card in cards)
    return tuple(CardView(f"{zone}/{place}", None) for place in range(len(cards)))


def told(happening: Happening, viewer: int | None) -> Event:
    match happening:
        case Transfer(source, destination, cards):
            lands_up, leaves_up = sees(viewer, destination), sees(viewer, source)
            shown = (after if lands_up else before for before, after in cards)
            flights = (
                Flight(key(viewer, card), card.face, lands_up) if lands_up or leaves_up else _UNSEEN
                for card in shown
            )
            return Moved(source, destination, tuple(flights))
        case Relaid(zone, cards):
            return Arranged(zone, card_views(viewer, zone, cards))
        case Aside(seat, event, otherwise):
            return event if viewer == seat else otherwise
    return happening
