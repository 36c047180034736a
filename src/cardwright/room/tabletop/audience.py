"""Who is connected to a free tabletop, and what each has yet to be told.

Events and chat go to members alone. A visitor learns only the terms and who is there.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace

from cardwright.engines.tabletop.events import Batch
from cardwright.room.attendance import REMEMBERED_REMARKS
from cardwright.room.company import Chat, Remark
from cardwright.room.effects import Connection, Letter
from cardwright.room.log import Said
from cardwright.room.tabletop import log, roll
from cardwright.room.tabletop.door import Door
from cardwright.room.tabletop.proceedings import Proceedings
from cardwright.room.tabletop.protocol import Assembly, Batches, OwnDeck
from cardwright.table.plain import Plain


@dataclass(slots=True)
class Caller:
    """A connection that has said hello. `key` is what it will be known by if it joins."""

    key: str
    account: int | None
    player: int | None
    assembly: Assembly | None = None
    deck: OwnDeck | None = None
    caught_up: bool = False


class Audience:
    def __init__(self, opened: log.Opened, proceedings: Proceedings, door: Door) -> None:
        self.callers: dict[Connection, Caller] = {}
        self._opened, self._proceedings, self._door = opened, proceedings, door
        self._remarks: deque[Remark] = deque(maxlen=REMEMBERED_REMARKS)
        self._unheard: list[Remark] = []

    @property
    def online(self) -> set[int]:
        return {caller.player for caller in self.callers.values() if caller.player is not None}

    def hear(self, said: Said) -> None:
        self._remarks.append(Remark(said.name, said.text))
        self._unheard.append(self._remarks[-1])

    def skip_to_present(self) -> None:
        self._unheard.clear()
        self._proceedings.news.clear()

    def letters(self) -> list[Letter]:
        proceedings, letters = self._proceedings, list[Letter]()
        assembly = roll.assembly(self._opened, proceedings, self.online)
        for connection, caller in self.callers.items():
            if caller.player is not None:
                news = proceedings.news.get(caller.player, [])
                letters += [(connection, each) for each in self._for_member(caller, news)]
            if caller.player not in proceedings.known:
                caller.player, caller.deck, caller.caught_up = None, None, False
            theirs = replace(
                assembly,
                you=caller.player,
                signed_in=caller.account is not None,
                applicants=self._door.applicants(connection if caller.player is None else None),
            )
            if theirs != caller.assembly:
                caller.assembly = theirs
                letters.append((connection, theirs))
        self.skip_to_present()
        return letters

    def _for_member(self, caller: Caller, news: list[Batch]) -> Iterator[Plain]:
        assert caller.player is not None
        if caller.caught_up and news:
            yield Batches(False, tuple(news))
        if caller.player not in self._proceedings.known:
            return
        if caller.caught_up and self._unheard:
            yield Chat(False, tuple(self._unheard))
        if not caller.caught_up:
            caller.caught_up = True
            yield Batches(True, self._proceedings.pasts[caller.player].retold())
            yield Chat(True, tuple(self._remarks))
        if caller.deck is not None and self._proceedings.session.started:
            return
        deck, before = roll.own_deck(self._proceedings, caller.player), caller.deck
        if deck is not None and deck != before:
            caller.deck = deck
            yield replace(deck, deck=None) if before and before.deck == deck.deck else deck
