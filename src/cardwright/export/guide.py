"""A game's page for players: its rules.md, or else what its `about()` says."""

import re
from pathlib import Path

from cardwright.adapters.folder import GameFolder
from cardwright.catalog import decode_leniently
from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.sheets import SheetError
from cardwright.engines.cards.sheets.files import inner_name
from cardwright.export.folder import ExportError
from cardwright.pages.rules_page import RulesPage, render_rules
from cardwright.pages.tiles import player_counts
from cardwright.table import About

MAX_GUIDE_BYTES = 256 * 1024
MAX_PICTURE_BYTES = 4 * 2**20
"""As the page has them: in base 64, and once for each time that they are shown."""


def guide(game: CardGame) -> RulesPage:
    """Raises `ExportError`."""
    root = Path(game.filename).parent
    folder = GameFolder(root)
    # Where a folder holds several games, its rules.md cannot be told to be this one's.
    alone = sum(name.lower().endswith(".ges") for name in folder.names()) == 1
    own = alone or root.resolve().name.lower() == game.name.lower()
    if not (name := folder.find(f"{game.name}.md") or (own and folder.find("rules.md"))):
        return render_rules(_outline(game.about))

    room = MAX_PICTURE_BYTES

    def picture(address: str) -> str:
        nonlocal room
        try:
            if (found := folder.find(inner_name(address))) is None:
                raise SheetError(address, None, "there is no such picture beside it")
            if not (text := folder.read(found)).startswith("data:image/"):
                raise SheetError(address, None, "it is not a picture")
            if (room := room - len(text)) < 0:
                cause = f"with it, the pictures pass the limit of {MAX_PICTURE_BYTES // 2**20} MiB"
                raise SheetError(address, None, cause)
        except SheetError as error:
            raise ExportError(f"{root / name}: {error}") from None
        return text

    return render_rules(_read(root / name), picture)


def _read(path: Path) -> str:
    try:
        if not path.is_file():
            raise ExportError(f"{path} is not an ordinary file")
        if path.resolve().parent != path.parent.resolve():
            raise ExportError(f"{path} is a link to another folder; put a copy in its place")
        with path.open("rb") as file:
            data = file.read(MAX_GUIDE_BYTES + 1)
    except OSError as error:
        raise ExportError(f"{path}: {error.strerror or error}") from None
    if len(data) > MAX_GUIDE_BYTES:
        raise ExportError(f"{path} is larger than the limit of {MAX_GUIDE_BYTES // 1024} KiB")
    return decode_leniently(data)


def _outline(about: About) -> str:
    aim = " The lowest score wins." if about.low_wins else ""
    parts = [
        f"# {_plain(about.name)}",
        _plain(about.summary),
        f"For {player_counts(about.players)}.{aim}",
        "## Playing",
        "The table says whose turn it is and what to do. Click or tap a card that stands up from "
        "your hand, or one of the buttons. **Undo** takes a move back, and **Edit rules** shows "
        "the rules exactly as they are played.",
    ]
    if about.options:
        rows = ["| Option | Choices | Usually |", "| --- | --- | --- |"]
        for option in about.options:
            captions = dict(zip(option.values, option.labels, strict=True))
            cells = option.label, ", ".join(option.labels), captions.get(option.default, "")
            rows.append(f"| {' | '.join(map(_plain, cells))} |")
        parts += ["## Options", "Choose them under **New game**.", "\n".join(rows)]
    return "\n\n".join(parts)


def _plain(text: str) -> str:
    """As Markdown that reads as this very text."""
    return re.sub(r"[!-/:-@\[-`{-~]", r"\\\g<0>", " ".join(text.split()))
