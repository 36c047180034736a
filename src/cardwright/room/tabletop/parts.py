"""A message too long for one frame, such as a large deck, put together from its parts."""

from cardwright.room.effects import refusal
from cardwright.room.protocol import Refusal
from cardwright.room.tabletop.protocol import Part

MAX_LONG_MESSAGE_BYTES = 4 * 2**20 + 2**14
"""The longest deck, even if every character of it must be escaped."""
MAX_PARTS = 1024


class Parts:
    def __init__(self) -> None:
        self._latest: Part | None = None
        self._texts: list[str] = []
        self._size = 0

    def add(self, part: Part) -> str | Refusal | None:
        """The whole text, or None if more is to come."""
        latest, self._latest = self._latest, None
        texts, size = ([], 0) if part.index == 0 else (self._texts, self._size)
        self._texts, size = [], size + len(part.text.encode())
        awaited = latest and (latest.id, latest.index + 1, latest.count)
        if not 0 <= part.index < part.count <= MAX_PARTS or size > MAX_LONG_MESSAGE_BYTES:
            words = f"A long message is at most 4 MiB, in at most {MAX_PARTS:,} parts."
            return refusal(part, "malformed", words)
        if part.index and awaited != (part.id, part.index, part.count):
            return refusal(part, "malformed", "A part of that message is missing. Send it again.")
        texts.append(part.text)
        if len(texts) == part.count:
            return "".join(texts)
        self._latest, self._texts, self._size = part, texts, size
        return None
