"""The lines of chat that events come to: what people say, and what the table says of them."""

from collections.abc import Iterable, Iterator, Mapping

from cardwright.engines.tabletop.events import Batch, GameSay, Leave, RollDie
from cardwright.room import speech
from cardwright.room.log import Said
from cardwright.room.tabletop import log
from cardwright.room.tabletop.terms import Terms

_PARTINGS = {"USER_KICKED": "was removed by the host", "USER_DISCONNECTED": "has gone"}


def arrival(entry: log.Admitted, terms: Terms) -> Said:
    """Nobody comes to see hidden cards unannounced."""
    if entry.judge:
        how = "has joined as a judge, and sees every hand"
    elif not entry.spectator:
        how = "has joined"
    elif terms.spectators_see_everything:
        how = "is watching, and sees every hand"
    else:
        how = "is watching"
    return Said(None, f"{entry.name} {how}.")


def outcome(game: int, winner: str | None) -> Said:
    return Said(None, f"{winner} won game {game}." if winner else f"Game {game} is over.")


def sharing(name: str) -> Said:
    return Said(None, f"{name} shares their cards from the games so far.")


def remarks(batches: Iterable[Batch], names: Mapping[int, str], *, playing: bool) -> Iterator[Said]:
    for batch in batches:
        for event in batch.event_list:
            name = names.get(event.player_id)
            if isinstance(event, GameSay) and (text := speech.tidy(event.message)):
                # A judge may act for a player, but not put words in their mouth.
                forced = batch.forced_by_judge
                yield Said(name if forced is None else names[forced], text)
            elif isinstance(event, Leave):
                yield Said(None, f"{name} {_PARTINGS.get(event.reason, 'has left')}.")
            elif isinstance(event, RollDie) and not playing:
                rolled = ", ".join(map(str, event.values))
                yield Said(None, f"{name} rolled {rolled} on a d{event.sides}.")
