"""Events, told as lines of text."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby, zip_longest

from rich.console import RenderableType
from rich.panel import Panel
from rich.text import Text

from cardwright.cli.drawing import draw_faces, draw_panel, zone_label
from cardwright.cli.terminal import styled
from cardwright.table import Event, View
from cardwright.table.events import (
    Acted,
    BadgeChanged,
    Logged,
    Moved,
    Notice,
    PanelChanged,
    Revealed,
    SeatChanged,
    StatusChanged,
)
from cardwright.table.view import ZoneView
from cardwright.table.wording import series

# More ways than this at once are a deal, or the gathering before one. The table shows the result.
_MOST_ROUTES = 4


def narrate(events: Sequence[Event], view: View, names: Sequence[str]) -> Iterator[RenderableType]:
    """What happened since the deal. The view only lends the zones' labels."""
    zones = {zone.id: zone for zone in view.zones}
    for turn in _turns(_joined(events)):
        # Rules that keep a log say in it what a badge or a swept trick would only repeat.
        logged = any(event.kind == "log" for event in turn)
        told = any(event.kind in ("log", "moved") for event in turn)
        for event, following in zip_longest(turn, turn[1:]):
            match event:
                case Moved() if _is_logged_play(event, following, zones):
                    pass
                case Acted(seat, action) if not told:
                    words = re.sub("(?<=[a-z])(?=[A-Z])", " ", action or "").lower()
                    yield styled(f"{names[seat]}: {words or 'moves'}", "cyan")
                case Moved(source, destination) if not (logged and zones[source].layout == "trick"):
                    yield _journey(event, zones[source], zones[destination], names)
                case Logged(text):
                    yield styled(text, "cyan")
                case Revealed(zone, faces):
                    yield styled(f"  Shown from {zone_name(zones[zone], names)}: ") + draw_faces(
                        faces
                    )
                case StatusChanged(text) if text and not told:
                    yield styled(f"  {text}", "italic")
                case BadgeChanged(seat, _, badge) if seat is not None and badge and not logged:
                    yield styled(f"  {names[seat]} [{badge.text}]", "dim")
                case SeatChanged(seat, active=False) if not logged:
                    yield styled(f"  Sitting out: {names[seat]}", "dim")
                case PanelChanged(panel, True) if panel.rows:
                    yield draw_panel(panel)
                case Notice(text, title):
                    yield Panel(
                        styled(text), title=styled(title), border_style="yellow", expand=False
                    )


def zone_name(zone: ZoneView, names: Sequence[str]) -> str:
    if zone.owner is None:
        return zone_label(zone)
    owner = names[zone.owner]
    return f"your {zone_label(zone)}" if owner == "You" else f"{owner}'s {zone_label(zone)}"


def outcome(view: View, names: Sequence[str]) -> str:
    who = [names[seat] for seat in view.winners] or ["Nobody"]
    verdict = f"Game over. {series(who)} {'win' if len(who) > 1 or who == ['You'] else 'wins'}."
    placed = [names[seat] for seat in view.ranking if seat not in view.winners]
    return f"{verdict} Next, in order: {', '.join(placed)}." if len(placed) > 1 else verdict


def _is_logged_play(moved: Moved, following: Event | None, zones: Mapping[str, ZoneView]) -> bool:
    """Whether a seat laid these cards on the table, and the rules' next words name them all."""
    source, destination = zones[moved.source], zones[moved.destination]
    # The words after a trick's last card name the whole trick, and not who played what.
    played = source.owner is not None and destination.layout != "trick"
    return (
        played
        and isinstance(following, Logged)
        and all(card.lands_up and str(card.face) in following.text for card in moved.cards)
    )


def _turns(events: Iterable[Event]) -> list[list[Event]]:
    """Each decision, with what came of it."""
    turns: list[list[Event]] = [[]]
    for event in events:
        if event.kind == "acted":
            turns.append([])
        turns[-1].append(event)
    return turns


def _joined(events: Iterable[Event]) -> Iterator[Event]:
    """The events, less the deals, with cards that went the same way together as a single move."""
    dealing = False
    telling = (event for event in events if event.kind not in ("shuffled", "arranged"))
    for _, run in groupby(telling, lambda event: event.kind == "moved"):
        routes: dict[tuple[str, str], Moved] = {}
        for event in run:
            dealing = event.kind == "began" or (dealing and event.kind != "turn")
            if not isinstance(event, Moved):
                yield event
            elif event.cards and not dealing:
                route = event.source, event.destination
                earlier = routes[route].cards if route in routes else ()
                routes[route] = replace(event, cards=earlier + event.cards)
        if len(routes) <= _MOST_ROUTES:
            yield from routes.values()


def _journey(moved: Moved, source: ZoneView, destination: ZoneView, names: Sequence[str]) -> Text:
    cards, goal = _cards_moved(moved), zone_name(destination, names)
    if destination.layout == "trick" and source.owner is not None:
        return styled(f"  {names[source.owner]}: ") + cards
    origin = "" if source.layout == "trick" else f" from {zone_name(source, names)}"
    return Text("  ") + cards + styled(f"{origin} to {goal}")


def _cards_moved(moved: Moved) -> Text:
    faces = [flight.face for flight in moved.cards if flight.face is not None]
    unseen = len(moved.cards) - len(faces)
    parts = [draw_faces(faces)] if faces else []
    if unseen:
        parts.append(Text("a card" if unseen == 1 else f"{unseen} cards"))
    return Text(" and ").join(parts)
