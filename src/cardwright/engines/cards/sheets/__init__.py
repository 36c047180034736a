"""A game's own files: sheets of cards, and their pictures.

    bytes -> `files` -> text -> `grid` -> cells -> `columns` -> values -> `sheet` -> cards

`kit` picks out the files that a game's rules name. Everywhere beyond this package a game's files
are a mapping from name to text, in which a picture is a data URL.
"""

from cardwright.engines.cards.sheets.files import read_file
from cardwright.engines.cards.sheets.limits import SheetError

__all__ = ["SheetError", "read_file"]
