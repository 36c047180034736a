"""`cardwright new`: write a small working game to start from."""

import os
import re
from pathlib import Path
from typing import Annotated

import typer

from cardwright import catalog
from cardwright.cli.problems import Problem, file_problem
from cardwright.cli.terminal import as_typed, report


def new(
    file: Annotated[str, typer.Argument(metavar="FILE", help="Where to write, such as mine.ges.")],
) -> None:
    """Write a small working game to start from. Never replaces a file."""
    if os.path.basename(file).removesuffix(".ges").strip(". ") == "":  # noqa: PTH119
        raise Problem(f"{file!r} names no file; give one, as in: cardwright new mine.ges")
    path = Path(file if file.endswith(".ges") else f"{file}.ges")
    _create(path, catalog.starter(_title(path.stem)))
    typed = as_typed(path)
    report(f"Wrote {path}. Open it in your editor, and play it as you change it:")
    report(f"    cardwright {typed}")


def _title(stem: str) -> str:
    """`crazy-sevens` is called Crazy Sevens."""
    words = re.sub(r"[-_]", " ", stem).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or stem


def _create(path: Path, rules: str) -> None:
    try:
        file = path.open("x", encoding="utf-8")
    except FileExistsError:
        raise Problem(f"{path} already exists, and is left as it is; choose another name") from None
    except (FileNotFoundError, NotADirectoryError):
        raise Problem(f"{path}: there is no folder {path.parent}; make it first") from None
    except PermissionError:
        raise Problem(f"{path}: no permission to write in {path.absolute().parent}") from None
    except OSError as error:
        raise file_problem(path, error) from None
    try:
        with file:
            file.write(rules)
    except OSError as error:
        # Half a game would stand in the way of the next try.
        path.unlink()
        raise file_problem(path, error) from None
