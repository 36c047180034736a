"""One seat's events. Every move copies them, so all but the latest are sealed in shared pages."""

from typing import Self

from cardwright.table import Event

_PAGE = 24


class Chronicle:
    __slots__ = ("_pages", "_sealed", "forgotten", "latest")

    def __init__(self) -> None:
        self.latest: list[Event] = []
        """The end that can be added to."""
        self.forgotten = 0
        """How many of the first events are gone."""
        self._pages: tuple[tuple[Event, ...], ...] = ()
        self._sealed = 0

    def __len__(self) -> int:
        return self._sealed + len(self.latest)

    def copy(self) -> Self:
        twin = type(self)()
        twin._pages, twin._sealed, twin.forgotten = self._pages, self._sealed, self.forgotten
        if len(self.latest) < _PAGE:
            twin.latest = self.latest[:]
        else:
            twin._pages += (tuple(self.latest),)
            twin._sealed += len(self.latest)
        return twin

    def since(self, start: int) -> list[Event]:
        """`start` must not be among the forgotten."""
        events, first = self.latest, self._sealed
        if start < first:
            events = [event for page in self._pages for event in page] + events
            first = self.forgotten
        return events[start - first :]

    def ending(self, keep: int) -> Self:
        """A copy with at least so many of the last events, and few more."""
        twin = self.copy()
        while twin._pages and len(twin) - twin.forgotten - len(twin._pages[0]) >= keep:
            twin.forgotten += len(twin._pages[0])
            twin._pages = twin._pages[1:]
        return twin
