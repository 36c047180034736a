"""A read-only room for a tabletop's record.

A client asks for the whole game from one sight, and winds through its events by itself.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from cardwright.engines.tabletop import Onlooker, TabletopSession, retrace
from cardwright.engines.tabletop.events import Batch, GameStateChanged
from cardwright.errors import RecordError
from cardwright.room import reel
from cardwright.room.effects import Connection, Effects, refuse, reply
from cardwright.room.protocol import ClientMessage, Hello, Refusal, Seek, Stop
from cardwright.room.tabletop.past import without_decks
from cardwright.room.tabletop.protocol import Cast, Film

MAX_WORK = 100_000
"""As the engine counts it. A long game takes about a twentieth of this."""


class Screening:
    def __init__(self, record: object) -> None:
        """Raises `RecordError`."""
        for session in retrace(record):
            if session.work > MAX_WORK:
                raise RecordError(
                    f"the record is too large to show here: it has over {MAX_WORK:,} events and "
                    "cards dealt; try `cardwright replay`"
                )
        self._session = session
        self.work = session.work * reel.MAX_WORK // MAX_WORK
        self._cast = players_of(session)
        if not self._cast:
            raise RecordError("no game was started in this record")
        self._audience: set[Connection] = set()

    def receive(self, connection: Connection, message: ClientMessage) -> Effects:
        if isinstance(message, Hello):
            self._audience.add(connection)
            return reply(connection, Cast(tuple(self._cast.items())))
        if not isinstance(message, Seek):
            return refuse(connection, message, "over", "A replay can only be watched.")
        if message.seat not in self._cast:
            seats = ", ".join(map(str, self._cast))
            return refuse(connection, message, "malformed", f"This replay has seats {seats}.")
        seen = self._session.events(Onlooker.OMNISCIENT if message.all_hands else message.seat)
        return reply(connection, Film(message.seat, message.all_hands, tuple(in_play(seen))))

    def halt(self, stop: Stop) -> Effects:
        return Effects([(to, Refusal(None, "stopped", stop.reason)) for to in self._audience])

    def leave(self, connection: Connection) -> Effects:
        self._audience.discard(connection)
        return Effects()


def players_of(session: TabletopSession) -> dict[int, str]:
    """The names, by id, of all who have been in a game."""
    events = (event for batch in session.events(Onlooker.ORDINARY) for event in batch.event_list)
    snapshots = (e for e in events if isinstance(e, GameStateChanged) and e.game_started)
    people = (player.properties for each in snapshots for player in each.player_list)
    return {each.player_id: each.user_info.name for each in people if not each.spectator}


def in_play(batches: Iterable[Batch]) -> Iterator[Batch]:
    """Without the waiting room, or the snapshot that clears the table."""
    running = False
    for batch in batches:
        kept = []
        for event in batch.event_list:
            running = event.game_started if isinstance(event, GameStateChanged) else running
            kept += [event] if running else []
        if kept:
            yield without_decks(replace(batch, event_list=tuple(kept)))
