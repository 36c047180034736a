"""Events, told as lines of text."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from cardwright.cli.drawing import draw_faces
from cardwright.cli.terminal import styled
from cardwright.table import Event, View
from cardwright.table.events import Acted, BadgeChanged, Moved, Notice, StatusChanged
from cardwright.table.view import ZoneView


def narrate(events: Sequence[Event], view: View, names: Sequence[str]) -> Iterator[RenderableType]:
    """What happened since the deal. The view only lends the zones' labels."""
    places = {zone.id: zone_name(zone, names) for zone in view.zones}
    for event in _joined(events):
        match event:
            case Acted(seat, None):
                yield styled(f"{names[seat]} moves", "cyan")
            case Acted(seat, str(action)):
                words = re.sub("(?<=[a-z])(?=[A-Z])", " ", action).lower()
                yield styled(f"{names[seat]}: {words}", "cyan")
            case Moved(source, destination):
                route = f" from {places[source]} to {places[destination]}"
                yield Text("  ") + _cards_moved(event) + styled(route)
            case StatusChanged(text) if text:
                yield styled(f"  {text}", "italic")
            case BadgeChanged(seat, _, badge) if seat is not None and badge is not None:
                yield styled(f"  {names[seat]} [{badge.text}]", "dim")
            case Notice(text, title):
                yield Panel(styled(text), title=styled(title), border_style="yellow", expand=False)


def zone_name(zone: ZoneView, names: Sequence[str]) -> str:
    if zone.owner is None:
        return zone.label
    owner = names[zone.owner]
    return f"your {zone.label}" if owner == "You" else f"{owner}'s {zone.label}"


def outcome(winners: Sequence[int], names: Sequence[str]) -> str:
    who = [names[seat] for seat in winners] or ["Nobody"]
    if len(who) > 1:
        return f"Game over. {', '.join(who[:-1])} and {who[-1]} win."
    return f"Game over. {who[0]} {'win' if who == ['You'] else 'wins'}."


def _joined(events: Iterable[Event]) -> list[Event]:
    """The events, less the deal, with cards that went the same way one by one as a single move."""
    joined: list[Event] = []
    dealing = False
    for event in events:
        dealing = event.kind == "began" or (dealing and event.kind != "turn")
        last = joined[-1] if joined else None
        if not isinstance(event, Moved):
            joined.append(event)
        elif isinstance(last, Moved) and replace(last, cards=event.cards) == event:
            joined[-1] = replace(last, cards=last.cards + event.cards)
        elif event.cards and not dealing:
            joined.append(event)
    return joined


def _cards_moved(moved: Moved) -> Text:
    faces = [flight.face for flight in moved.cards if flight.face is not None]
    unseen = len(moved.cards) - len(faces)
    parts = [draw_faces(faces)] if faces else []
    if unseen:
        parts.append(Text("a card" if unseen == 1 else f"{unseen} cards"))
    return Text(" and ").join(parts)
