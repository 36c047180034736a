"""What the players were told, against what the database holds. No room or server is asked."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import astuple, dataclass
from itertools import pairwise
from typing import Self

from benchmarks.crowd.player import Attempt
from cardwright import api
from cardwright.errors import Refused, RulesError
from cardwright.store import SavedRoom
from cardwright.table import Choice, Json, Match


@dataclass(frozen=True, slots=True)
class Testimony:
    """A table's moves in the order that they were made, and the view that each seat saw last."""

    room: str
    attempts: Sequence[Attempt]
    views: list[Json]


@dataclass(frozen=True, slots=True)
class Faults:
    lost: int = 0
    """Acknowledged moves that the log lacks."""
    doubled: int = 0
    """Commands in the log beyond one for each move that was sent."""
    out_of_order: int = 0
    """Acknowledged moves that the log has before the one that they followed."""
    diverged: int = 0
    """Rooms whose log does not replay, by the moves that were sent, to the views last seen."""

    def __add__(self, other: Self) -> "Faults":
        return Faults(*map(sum, zip(astuple(self), astuple(other), strict=True)))


def audit(saved: SavedRoom | None, testimony: Testimony) -> Faults:
    entries, attempts = saved.entries if saved else [], testimony.attempts
    logged = [entry["id"] for entry in entries if entry["kind"] == "commanded"]
    places = {name: place for place, name in enumerate(logged)}
    acknowledged = [attempt.id for attempt in attempts if attempt.acknowledged]
    found = [places[name] for name in acknowledged if name in places]
    return Faults(
        lost=len(acknowledged) - len(found),
        doubled=(Counter(logged) - Counter(attempt.id for attempt in attempts)).total(),
        out_of_order=sum(later < earlier for earlier, later in pairwise(found)),
        diverged=int(saved is None or _views_after(saved, attempts) != testimony.views),
    )


def _views_after(saved: SavedRoom, attempts: Sequence[Attempt]) -> list[Json] | None:
    try:
        match = _replay(saved, {attempt.id: attempt for attempt in attempts})
    except (Refused, RulesError):
        return None
    if match is None:
        return None
    return [json.loads(json.dumps(match.view(seat).to_json())) for seat in range(match.players)]


def _replay(saved: SavedRoom, sent: dict[str, Attempt]) -> Match | None:
    """The last match, or None if a command is not the move that was sent under its id."""
    opened, match = saved.entries[0], None
    rules = game = api.stored_game(opened["engine"], opened["name"], saved.rules, opened["options"])
    for entry in saved.entries:
        if entry["kind"] == "configured":
            game = rules.with_options(**entry["options"])
        elif entry["kind"] == "started":
            match = game.start(entry["players"], entry["seed"])
        elif entry["kind"] == "commanded":
            seat, attempt = entry["seat"], sent.get(entry["id"])
            choice = Choice(entry["action"], tuple(entry["cards"]), entry["value"])
            if match is None or attempt is None or attempt.seat != seat:
                return None
            if match.resolve(seat, attempt.move) != choice:
                return None
            match.play(seat, choice)
    return match
