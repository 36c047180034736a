"""Names and chat as people type them, made fit to show to others."""

import re
import unicodedata

MAX_NAME_LENGTH = 24
MAX_REMARK_LENGTH = 500

# Joiners hold emoji and some scripts together. Other invisible characters can only deceive.
_JOINERS = "\u200c\u200d"
_UNSEEN = re.compile(f"[{_JOINERS}\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
_MOST_MARKS_IN_A_ROW = 4


class Objection(ValueError):
    """The table's customs do not allow that. The message is for whoever asked."""


def name(typed: str) -> str:
    clean = tidy(typed)
    if not 0 < len(clean) <= MAX_NAME_LENGTH:
        raise Objection(f"A name has 1 to {MAX_NAME_LENGTH} characters.")
    if likeness(clean) == "you":
        raise Objection("Everyone is “You” on their own screen. Choose another name.")
    return clean


def likeness(name: str) -> str:
    """The same for names that differ only in case, width or invisible characters."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return _UNSEEN.sub("", plain)


def remark(typed: str) -> str:
    clean = tidy(typed)
    if not 0 < len(clean) <= MAX_REMARK_LENGTH:
        raise Objection(f"A message has 1 to {MAX_REMARK_LENGTH} characters.")
    return clean


def tidy(typed: str) -> str:
    kept, marks = [], 0
    for letter in unicodedata.normalize("NFC", typed):
        kind = unicodedata.category(letter)
        if letter.isspace() or letter in _BLANK_LETTERS:
            kept.append(" ")
        elif kind not in ("Cc", "Cf") or letter in _JOINERS:
            marks = marks + 1 if kind[0] == "M" or kind == "Cf" else 0
            kept.append(letter if marks <= _MOST_MARKS_IN_A_ROW else "")
    return " ".join("".join(kept).split()).strip(_JOINERS + " ")
