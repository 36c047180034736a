"""How much a game's files may hold, and the error for a file that cannot be used."""

MAX_FILES = 200
MAX_FILE_BYTES = 512 * 2**10
MAX_TOTAL_BYTES = 3 * 2**20
MAX_NAME_LENGTH = 120
MAX_SHEETS = 16
MAX_ROWS = 1_000
MAX_COLUMNS = 40
MAX_CELL_LENGTH = 1_000
MAX_DECK_CARDS = 2_000
MAX_PICTURE_SIDE = 4_096

MAX_JSON_BYTES = 5 * 2**20
"""What files within the limits come to as JSON, with their pictures in base 64."""


class SheetError(ValueError):
    """Rows are numbered as a spreadsheet numbers them."""

    def __init__(self, file: str, row: int | None, cause: str) -> None:
        self.file, self.row, self.cause = file, row, cause
        super().__init__(file, row, cause)

    def __str__(self) -> str:
        file = "".join(c if c.isprintable() else "?" for c in self.file[:MAX_NAME_LENGTH])
        return f"{file}, row {self.row}: {self.cause}" if self.row else f"{file}: {self.cause}"


def too_large(file: str) -> SheetError:
    return SheetError(file, None, f"it is larger than the limit of {MAX_FILE_BYTES // 2**10} KiB")


def quoted(cell: str) -> str:
    """A cell as an error shows it."""
    return repr(cell if len(cell) <= 40 else f"{cell[:39]}…")
