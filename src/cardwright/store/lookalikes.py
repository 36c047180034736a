"""Keeping one account's name from passing for another's.

There are two defences. A name's shapes are the same as those of any name that looks like it, and
only one account may have a shape. And no word may hide letters of one script among another's.
"""

import unicodedata
from collections import Counter, defaultdict
from functools import cache
from itertools import groupby
from pathlib import Path

from cardwright.room import speech

_TABLE = Path(__file__).with_name("lookalikes.txt")
# Unicode also takes "m" for "rn", which would make one name of Amie and Arnie.
_STROKES = str.maketrans("I1|0", "lllO")
# These are written together, and with Latin letters, as a matter of course.
_EAST_ASIAN = {"CJK", "HIRAGANA", "KATAKANA", "HENTAIGANA", "HANGUL", "BOPOMOFO"}
# Ossetian is Cyrillic, but is mostly typed with the Latin one.
_BORROWED = "æÆ"


def shapes(name: str) -> list[str]:
    """As it reads in any case, and as it looks in this one, where I, l and 1 are one stroke."""
    models = _models()
    letters = (each for each in unicodedata.normalize("NFKD", name) if speech.likeness(each))
    drawn = "".join(models.get(letter, letter) for letter in letters)
    # A capital L is no stroke, or Ian and Lan would be one name.
    looks = "L".join(part.casefold() for part in drawn.translate(_STROKES).split("L"))
    return [f"looks {looks}", f"reads {drawn.casefold()}"]


def check_scripts(name: str) -> None:
    """Raises `Objection` for a word that would pass as being in one script, and is not."""
    letters = unicodedata.normalize("NFKD", name)
    for _, word in groupby(letters, _is_in_a_word):
        scripts = {letter: script for letter in word if (script := _script(letter))}
        for host, _ in Counter(scripts.values()).most_common():
            guests = [letter for letter, script in scripts.items() if script != host]
            if guests and all(host in _passes_for(letter) for letter in guests):
                raise speech.Objection(
                    f"The “{guests[0]}” in that name is {scripts[guests[0]].title()}, among "
                    f"{host.title()} letters that look the same. Write each word in one alphabet."
                )


def _is_in_a_word(letter: str) -> bool:
    return letter.isalnum() or unicodedata.category(letter) in ("Mn", "Mc", "Me", "Cf")


def _script(letter: str) -> str | None:
    """None for what may stand in a word of any script. Python knows scripts only by name."""
    if unicodedata.category(letter) not in ("Lu", "Ll", "Lo") or letter in _BORROWED:
        return None
    script = unicodedata.name(letter, "CJK").partition(" ")[0]
    return None if script in _EAST_ASIAN else script


def _passes_for(letter: str) -> set[str | None]:
    return _scripts_by_model().get(_models().get(letter, letter).translate(_STROKES), set())


@cache
def _scripts_by_model() -> dict[str, set[str | None]]:
    scripts: dict[str, set[str | None]] = defaultdict(set)
    for letter, model in _models().items():
        scripts[model.translate(_STROKES)] |= {_script(letter), _script(model[0])}
    return scripts


@cache
def _models() -> dict[str, str]:
    """For each character beyond ASCII that can be mistaken, what it is mistaken for."""
    models = {}
    for row in _TABLE.read_text("utf-8").splitlines():
        if not row.startswith("#"):
            model, letters = ("".join(map(_character, side.split())) for side in row.split(";"))
            model = model.replace("rn", "m")
            for letter in letters:
                models[letter] = model.replace("l", "I") if letter.isupper() else model
    return models


def _character(code: str) -> str:
    return chr(int(code, 16))
