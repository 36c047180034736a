"""The names of a game's files, and their bytes as text."""

import codecs
import json
import re
import unicodedata

from cardwright.engines.cards.sheets import pictures
from cardwright.engines.cards.sheets.limits import (
    MAX_FILE_BYTES,
    MAX_NAME_LENGTH,
    SheetError,
    too_large,
)

SHEETS = (".csv", ".tsv")
WORKBOOKS = (".xlsx", ".xls", ".xlsm", ".ods", ".numbers")
SAVE_AS_CSV = "it is a workbook; in your spreadsheet, save or download it as CSV"

_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UTF8_LETTER = re.compile(rb"[\xc2-\xc5][\x80-\xbf]|\xe2[\x80-\x9f][\x80-\xbf]|\xf0\x9f")


def folded(name: str) -> str:
    """The same for names that Windows or macOS would take for one file's."""
    return unicodedata.normalize("NFC", name).casefold()


def is_sheet(name: str) -> bool:
    return name.lower().endswith(SHEETS)


def is_picture(name: str) -> bool:
    return name.lower().endswith(pictures.SUFFIXES)


def inner_name(written: str) -> str:
    """A path within the game's folder, with forward slashes. Raises `SheetError` for any other."""
    name = written.replace("\\", "/").removeprefix("./")
    if len(name) > MAX_NAME_LENGTH:
        raise SheetError(written, None, f"a file's name has at most {MAX_NAME_LENGTH} characters")
    if name.lower().startswith(("http:", "https:")):
        cause = "nothing is fetched from the web; put the file in the game's folder"
        raise SheetError(written, None, cause)
    hidden = any(not part or part.startswith(".") for part in name.split("/"))
    if hidden or ":" in name or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise SheetError(written, None, "only files inside the game's folder can be used")
    return name


def read_file(name: str, data: bytes) -> str:
    """A sheet's text, or a picture's data URL. Raises `SheetError`.

    One byte over the limit is enough to be given.
    """
    inner_name(name)
    if name.lower().endswith(WORKBOOKS) or (is_sheet(name) and data.startswith(_WORKBOOK_MARKS)):
        raise SheetError(name, None, SAVE_AS_CSV)
    if not is_sheet(name) and not is_picture(name):
        kinds = ", ".join((*SHEETS, *pictures.SUFFIXES))
        raise SheetError(name, None, f"a game's files are sheets and pictures: {kinds}")
    if len(data) > MAX_FILE_BYTES:
        raise too_large(name)
    return _decode(name, data) if is_sheet(name) else pictures.data_url(name, data)


def _decode(name: str, data: bytes) -> str:
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        trouble = error
    # Read as Windows-1252, the sound parts of a damaged UTF-8 file would be garbled in silence.
    if encoding == "utf-8" and not _UTF8_LETTER.search(data, 0, trouble.start):
        try:
            return data.decode("cp1252")
        except UnicodeDecodeError as error:
            trouble = error
    start = trouble.start + len(codecs.BOM_UTF8) * (encoding == "utf-8-sig")
    line = len(f"{data[:start].decode(encoding, 'replace')}.".splitlines())
    cause = f"line {line} is not text in UTF-8, UTF-16 or Windows-1252; save it as CSV UTF-8"
    raise SheetError(name, None, cause)
