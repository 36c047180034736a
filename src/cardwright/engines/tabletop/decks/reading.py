"""From bytes or text to a deck, in whichever format the content turns out to be."""

import codecs
import re

from cardwright.engines.tabletop.decks.cod import read_cod
from cardwright.engines.tabletop.decks.deck import Deck, DeckError
from cardwright.engines.tabletop.decks.text import read_text

MAX_DECK_BYTES = 2_097_151

_NOT_TEXT = re.compile("[\0\ud800-\udfff]")


def decode_deck(data: bytes) -> str:
    """Raises `DeckError` for bytes that are too many or not UTF-8."""
    _check_size(len(data))
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise DeckError("the file is UTF-16; save it as UTF-8")
    try:
        return data.decode()
    except UnicodeDecodeError as error:
        cause = f"the byte 0x{data[error.start]:02X} is not UTF-8; save the file as UTF-8"
        raise DeckError(cause, _last_line(data[: error.start].decode())) from None


def parse_deck(text: str) -> Deck:
    """A .cod document or a text list. Raises `DeckError`, which is a `ValueError`."""
    _check_size(len(text))
    if found := _NOT_TEXT.search(text):
        what = "a NUL character" if found[0] == "\0" else "half of a surrogate pair"
        cause = f"found {what}; a deck is UTF-8 text"
        raise DeckError(cause, _last_line(text[: found.start()]))
    _check_size(len(text.encode()))
    text = _with_newlines(text).lstrip("\ufeff")
    if is_cod(text):
        content = text.lstrip()
        return read_cod(content, lines_before=text.count("\n", 0, len(text) - len(content)))
    return read_text(text)


def is_cod(text: str) -> bool:
    return text.lstrip("\ufeff").lstrip().startswith("<")


def _check_size(size: int) -> None:
    if size > MAX_DECK_BYTES:
        raise DeckError(f"the deck is larger than {MAX_DECK_BYTES:,} bytes")


def _with_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _last_line(text: str) -> int:
    return _with_newlines(text).count("\n") + 1
