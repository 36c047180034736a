"""What a seat has witnessed and chosen that the table no longer shows."""

from collections.abc import Mapping, Sequence

from cardwright.adapters.pettingzoo.survey import words
from cardwright.engines.cards.knowledge import Knowledge
from cardwright.table import Event
from cardwright.table.events import Acted, Logged, Moved, Notice, Shuffled, TurnBegan
from cardwright.table.view import Face


class Memory:
    """But for its `knowledge`, it starts afresh when a zone of the table is shuffled.

    That is as near as the engine comes to knowing that a new deal has begun.
    """

    def __init__(self, owners: Mapping[str, int | None]) -> None:
        self.knowledge = Knowledge()
        self.played: list[tuple[int, Face]] = []
        """Cards seen to leave a seat's zones, with that seat."""
        self.said: set[tuple[int | None, str]] = set()
        """The words of logs and notices, each with the seat whose move they told of."""
        self.chosen: set[int] = set()
        """The action ids of the seat's own accepted moves."""
        self._owners = owners
        self._speaker: int | None = None

    def catch_up(self, events: Sequence[Event]) -> None:
        self.knowledge.catch_up(events)
        for event in events:
            match event:
                case Acted():
                    self._speaker = event.seat
                case TurnBegan():
                    self._speaker = None
                case Moved():
                    # Or else the 2♣ in a trick's log line would pass for a bid of 2♣.
                    self._speaker = None
                    self._moved(event)
                case Logged() | Notice():
                    self.said.update((self._speaker, word) for word in words(event.text))
                    # A second line tells of what followed, such as the contract after a pass.
                    self._speaker = None
                case Shuffled() if self._owners.get(event.zone) is None:
                    self.played, self.said, self.chosen = [], set(), set()

    def _moved(self, event: Moved) -> None:
        owner = self._owners.get(event.source)
        if owner is not None and owner != self._owners.get(event.destination):
            self.played += [(owner, card.face) for card in event.cards if card.face is not None]
