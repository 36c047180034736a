"""How much of its log a table has used, and of the work that loading it again may take."""

import json
from collections import defaultdict

from cardwright.room.log import Joined
from cardwright.room.tabletop import log

MAX_ENTRIES = 50_000
MAX_BYTES = 32 * 2**20
# A room is loaded by playing its latest game again, and so is a replay.
MAX_GAME_ENTRIES = 20_000
MAX_GAME_WORK = 200_000
BYTES_READ_FOR_A_STEP = 64
SHARE_FOR_TALK = 0.6
"""Past this, joining, chat and new games stop, so that they cannot leave a game no room to end."""
SHARE_FOR_ALL_COMERS = 0.3
"""Past this the host lets each person in, so that strangers cannot use up what players need."""
SHARE_WORTH_SWEEPING = 0.1
"""Of a game's limits, used in the waiting room by people who have gone."""
SHARE_WHILE_WAITING = 0.2
"""What one member may use of a game's limits before it starts."""
_ENTRIES_OF_A_VISIT = 5
"""Three to come in, and two to go."""


class Allowance:
    def __init__(self) -> None:
        self.entries = self._bytes = self._game_entries = self._game_work = 0
        self.spent: defaultdict[int, float] = defaultdict(float)
        """Each member's share of the game's limits, so that one cannot use up the others'."""

    @property
    def used(self) -> float:
        """The greatest share of any limit."""
        return max(
            self.entries / MAX_ENTRIES,
            self._bytes / MAX_BYTES,
            self._game_entries / MAX_GAME_ENTRIES,
            self._game_work / MAX_GAME_WORK,
        )

    def count(self, entry: log.Entry, work: int) -> None:
        """`work` is what the engine did for it."""
        self.entries += 1
        self._game_entries += 1
        self._game_work += work
        if isinstance(entry, log.Mark):
            self._bytes += len(json.dumps(entry.record))
            self._game_entries = self._game_work = 0
            self.spent.clear()
        elif isinstance(entry, log.Commanded):
            size = len(json.dumps(entry.command))
            self._bytes += size
            self._game_work += size // BYTES_READ_FOR_A_STEP
            work += size // BYTES_READ_FOR_A_STEP
            self.spent[entry.player] += max(1 / MAX_GAME_ENTRIES, work / MAX_GAME_WORK)
        elif isinstance(entry, log.Connected | log.Answered):
            self.spent[entry.player] += 1 / MAX_GAME_ENTRIES
        elif isinstance(entry, Joined):
            self.spent[entry.guest] += _ENTRIES_OF_A_VISIT / MAX_GAME_ENTRIES
