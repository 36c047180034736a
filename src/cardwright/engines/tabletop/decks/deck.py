"""A deck, what any deck must satisfy whatever its format, and its hash."""

import hashlib
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

MAIN = "main"
SIDE = "side"
MAX_CARDS = 10_000
MAX_NAME_BYTES = 255

# What XML 1.0 cannot hold. Every deck must be writable as .cod.
UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

_BASE_32 = "0123456789abcdefghijklmnopqrstuv"


class DeckError(ValueError):
    """An unreadable deck. `line` counts from 1, and is None where no one line is at fault."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause if line is None else f"line {line}: {cause}")
        self.cause = cause
        self.line = line


@dataclass(frozen=True, slots=True)
class Entry:
    """The copies of one printing in one zone. Only `main` and `side` are played."""

    zone: str
    name: str
    count: int
    set_code: str = ""
    collector_number: str = ""
    provider_id: str = ""


@dataclass(frozen=True, slots=True)
class PlanMove:
    card_name: str
    start_zone: str
    target_zone: str


@dataclass(frozen=True, slots=True)
class Plan:
    name: str
    moves: tuple[PlanMove, ...]


@dataclass(frozen=True, slots=True)
class Deck:
    entries: tuple[Entry, ...]
    name: str = ""
    comments: str = ""
    format: str = ""
    banner_card: str = ""
    banner_provider_id: str = ""
    tags: tuple[str, ...] = ()
    plans: tuple[Plan, ...] = ()

    @property
    def main(self) -> Mapping[str, int]:
        return self._counts(MAIN)

    @property
    def side(self) -> Mapping[str, int]:
        return self._counts(SIDE)

    @property
    def plan(self) -> tuple[PlanMove, ...]:
        """The sideboard plan in use, which in a .cod file is the one without a name."""
        return next((plan.moves for plan in self.plans if not plan.name), ())

    def copies(self, zone: str) -> list[Entry]:
        """An entry for each single card of the zone, in list order."""
        return [entry for entry in self.entries if entry.zone == zone for _ in range(entry.count)]

    def _counts(self, zone: str) -> dict[str, int]:
        counts: dict[str, int] = {}
        for entry in self.entries:
            if entry.zone == zone:
                counts[entry.name] = counts.get(entry.name, 0) + entry.count
        return counts


class Tally:
    """Adds up entries as a reader meets them, and stops it at the first line past a limit."""

    def __init__(self) -> None:
        self._counts: dict[Entry, int] = {}
        self._played = 0
        self._unplayed = 0

    def add(self, entry: Entry, line: int | None = None) -> None:
        if entry.count == 0:
            return
        check_name(entry.name, line)
        if entry.zone in (MAIN, SIDE):
            self._played += entry.count
        else:
            self._unplayed += entry.count
        if max(self._played, self._unplayed) > MAX_CARDS:
            raise _too_many(line)
        printing = replace(entry, count=0)
        self._counts[printing] = self._counts.get(printing, 0) + entry.count

    def entries(self) -> tuple[Entry, ...]:
        """Main, then side, then the other zones, each in the order in which it was listed."""
        if not self._played:
            raise DeckError("the deck has no cards")
        ranks = {MAIN: 0, SIDE: 1}
        for printing in self._counts:
            ranks.setdefault(printing.zone, len(ranks))
        ordered = sorted(self._counts, key=lambda printing: ranks[printing.zone])
        return tuple(replace(printing, count=self._counts[printing]) for printing in ordered)


def read_count(digits: str, line: int) -> int:
    # Python refuses to convert thousands of digits, in words that would mean nothing to a player.
    digits = digits.lstrip("0") or "0"
    if len(digits) > len(str(MAX_CARDS)):
        raise _too_many(line)
    return int(digits)


def clipped(text: str) -> str:
    """A label, such as the deck's name, cut to the length of a name."""
    return UNWRITABLE.sub("", text).encode()[:MAX_NAME_BYTES].decode(errors="ignore")


def deck_hash(deck: Deck) -> str:
    """Cockatrice's eight characters, by which players see that a deck has not changed."""
    names = [entry.name.lower() for entry in deck.copies(MAIN)]
    names += [f"SB:{entry.name.lower()}" for entry in deck.copies(SIDE)]
    names.sort(key=lambda name: name.encode("utf-16-be"))
    digest = hashlib.sha1(";".join(names).encode(), usedforsecurity=False).digest()
    number = int.from_bytes(digest[:5], "big")
    return "".join(_BASE_32[number >> shift & 31] for shift in range(35, -1, -5))


def check_name(name: str, line: int | None = None) -> None:
    if not name.strip():
        raise DeckError("a card has no name", line)
    if found := UNWRITABLE.search(name):
        raise DeckError(f"a card's name holds the control character U+{ord(found[0]):04X}", line)
    if len(name.encode()) > MAX_NAME_BYTES:
        raise DeckError(f"the name “{name[:30]}…” is longer than {MAX_NAME_BYTES} bytes", line)


def _too_many(line: int | None) -> DeckError:
    return DeckError(f"too many cards: a deck holds at most {MAX_CARDS:,} with its sideboard", line)
