"""Deck lists as players type them, and as Arena, MTGO, Moxfield and Workstation export them.

No pattern here can backtrack over more than a few characters, so reading takes linear time.
"""

import re
from dataclasses import replace

from cardwright.engines.tabletop.decks.deck import (
    MAIN,
    SIDE,
    UNWRITABLE,
    Deck,
    Entry,
    Tally,
    clipped,
    read_count,
)

_MAIN_HEADERS = ("deck", "decklist", "main", "maindeck", "main deck", "mainboard")
_SKIPPED_SECTIONS = ("companion", "about", "maybeboard")
_HEADERS = "|".join((*_MAIN_HEADERS, "sideboard", "commander", *_SKIPPED_SECTIONS))
_HEADER = re.compile(
    rf"(?:// ?)?({_HEADERS}) ?:? ?(?:\(\d++(?: cards?)?\)|\d++ cards?)?:?", re.I | re.A
)
_GROUP_SIZE = re.compile(r"(?:\(\d++\)|\[\d++\])$", re.A)
_LETTER_OR_DIGIT = re.compile(r"[^\W_]")
_COUNT = re.compile(r"(?:(\d++)x?|x(\d++)) ", re.I | re.A)
_TAGS = re.compile(r"\[[^\[\]]*+\]|\^[^^]*+\^|\*[FE]\*", re.I)
_PRINTING = re.compile(r"\(([A-Za-z0-9]{2,6})\)(?: (?=\S{0,15}[0-9])([\w★†*-]{1,16}))?$")
_SLASHES = re.compile(r" ?/[/ ]*")
_PLAIN_LETTERS = str.maketrans({"’": "'", "Æ": "Ae", "æ": "ae"})
_TITLE = re.compile(r"// ?(?:name ?: ?)?(.*)", re.I)


def read_text(text: str) -> Deck:
    reader = _Reader()
    # Lists that were joined end to end have a byte order mark in the middle.
    for number, line in enumerate(text.replace("\ufeff", "").split("\n"), 1):
        reader.read(" ".join(line.split()), number)
    return reader.deck()


def to_text(deck: Deck) -> str:
    """The name, the main deck and the sideboard. See `altered_by_text` for what it cannot hold."""
    sections = [_title(deck.name)] if deck.name.strip() else []
    for zone, header in ((MAIN, "Deck"), (SIDE, "Sideboard")):
        if lines := [_line(entry) for entry in deck.entries if entry.zone == zone]:
            sections.append("\n".join([header, *lines]))
    return "\n\n".join(sections) + "\n"


def altered_by_text(deck: Deck) -> list[str]:
    """Names that only .cod holds exactly, such as `Either/Or`, since a text reader tidies them."""
    played = (entry for entry in deck.entries if entry.zone in (MAIN, SIDE))
    return list(dict.fromkeys(e.name for e in played if _card(_written(e))[0] != e.name))


class _Reader:
    def __init__(self) -> None:
        self._tally = Tally()
        self._name = ""
        self._zone = MAIN
        # A header whose effect ends at the next blank line.
        self._section = ""
        # Whether the list says where its cards go, so that blank lines mean nothing.
        self._explicit = False
        self._blocks: list[list[Entry]] = []
        self._after_blank = True
        self._started = False
        self._opening_comment = ""

    def read(self, line: str, number: int) -> None:
        if not line:
            self._blank()
            return
        if header := _HEADER.fullmatch(line):
            self._header(header[1].lower())
        elif line.startswith(("//", "#")):
            if not self._started and (title := _TITLE.match(line)):
                self._opening_comment = title[1]
        elif self._section in _SKIPPED_SECTIONS:
            if self._section == "about" and line[:5].lower() == "name ":
                self._name = line[5:]
        elif _LETTER_OR_DIGIT.search(line):
            self._listing(line, number)
        self._started = True

    def deck(self) -> Deck:
        tally = self._tally
        if not self._explicit and len(self._blocks) == 2:
            tally = Tally()
            for zone, block in zip((MAIN, SIDE), self._blocks, strict=True):
                for entry in block:
                    tally.add(replace(entry, zone=zone))
        return Deck(tally.entries(), name=clipped(self._name))

    def _blank(self) -> None:
        # A comment that runs straight into cards, like "// Lands", is no title.
        if not self._blocks:
            self._name = self._name or self._opening_comment
        self._section = ""
        self._after_blank = True

    def _header(self, word: str) -> None:
        self._section = ""
        if word in _MAIN_HEADERS:
            self._zone = MAIN
            return
        self._explicit = True
        if word == "sideboard":
            self._zone = SIDE
        else:
            self._section = word

    def _listing(self, line: str, number: int) -> None:
        zone = SIDE if self._section == "commander" else self._zone
        if marked := line[:3].lower() == "sb:":
            self._explicit = True
            zone, line = SIDE, line[3:].lstrip()
        counted = _COUNT.match(line)
        if not line or (not counted and not marked and _GROUP_SIZE.search(line)):
            self._explicit = True
            return
        if self._after_blank:
            self._blocks.append([])
            self._after_blank = False
        if count := read_count(counted[1] or counted[2], number) if counted else 1:
            name, set_code, collector_number = _card(line[counted.end() :] if counted else line)
            entry = Entry(zone, name, count, set_code, collector_number)
            self._tally.add(entry, number)
            self._blocks[-1].append(entry)


def _card(text: str) -> tuple[str, str, str]:
    """The name, set code and collector number in what follows a count."""
    name = _without_hash_tags(_TAGS.sub(" ", text).split())
    set_code = collector_number = ""
    printing = _PRINTING.search(name)
    if printing and printing.start() and (printing[2] or printing[1] == printing[1].upper()):
        name, set_code, collector_number = name[: printing.start()], printing[1], printing[2] or ""
    name = _SLASHES.sub(" // ", name).translate(_PLAIN_LETTERS).strip()
    return name, set_code.upper(), collector_number


def _without_hash_tags(words: list[str]) -> str:
    while len(words) > 1 and words[-1].startswith("#"):
        words.pop()
    text = " ".join(words)
    # A tag may have spaces, as in "#Card Draw". Only after a printing is it surely no name.
    before, tagged, _ = text.partition(" #")
    printing = _PRINTING.search(before) if tagged else None
    return before if printing and printing[2] else text


def _title(name: str) -> str:
    name = " ".join(UNWRITABLE.sub("", name).split())
    mistakable = _HEADER.fullmatch(f"// {name}") or name.lower().startswith("name")
    return f"// Name: {name}" if mistakable else f"// {name}"


def _line(entry: Entry) -> str:
    return f"{entry.count} {_written(entry)}"


def _written(entry: Entry) -> str:
    """The name, with as much of the printing as will be read back as one."""
    name = " ".join(entry.name.replace("\ufeff", "").split())
    code, number = entry.set_code.upper(), entry.collector_number
    for suffix in (f"({code}) {number}", f"({code})") if code else ():
        if _PRINTING.fullmatch(suffix) and _card(f"{name} {suffix}")[0] == name:
            return f"{name} {suffix}"
    return name
