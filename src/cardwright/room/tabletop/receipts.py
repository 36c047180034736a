"""The replies that a member's recent messages got, so that one which is resent applies once."""

from cardwright.engines.tabletop.replies import Reply

REMEMBERED = 256
_REMEMBERED_IN_FULL = 4
"""A reply may hold a whole deck, so older ones keep only their codes."""


class Receipts:
    def __init__(self) -> None:
        self._given: dict[str, dict[int, Reply]] = {}

    def earlier(self, message_id: str) -> tuple[Reply, ...] | None:
        given = self._given.get(message_id)
        return None if given is None else tuple(given[place] for place in sorted(given))

    def remember(self, message_id: str, place: int, reply: Reply) -> None:
        """The first reply for a place stands."""
        if message_id not in self._given:
            self._make_room()
        self._given.setdefault(message_id, {}).setdefault(place, reply)

    def _make_room(self) -> None:
        if len(self._given) >= REMEMBERED:
            del self._given[next(iter(self._given))]
        if len(self._given) >= _REMEMBERED_IN_FULL:
            fading = list(self._given.values())[-_REMEMBERED_IN_FULL]
            fading.update({place: Reply(each.code, each.message) for place, each in fading.items()})
