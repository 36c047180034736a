"""From a command's arguments to a game."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import typer

from cardwright import api, catalog
from cardwright.cli.problems import Problem, describe, file_problem
from cardwright.errors import RulesError
from cardwright.table import Game, Scalar

Settings = Annotated[
    list[str] | None,
    typer.Option(
        "--set", metavar="KEY=VALUE", help="Override a constant of the rules. Repeatable."
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Report as JSON.")]


def load(name: str, settings: list[str] | None = None) -> Game:
    """A bundled game or a rules file. Raises `Problem`, or `RulesError` for bad rules."""
    if not name:
        raise Problem("the game's name is empty; give a bundled game or a rules file")
    try:
        game = api.load_game(name)
        for setting in settings or ():
            game = _with_setting(game, setting)
    except OSError as error:
        raise file_problem(name, error) from None
    except ValueError as error:
        raise Problem(str(error)) from None
    return game


def rules_file(name: str) -> str:
    """What to call the rules in a diagnostic: as the user did, unless that was their folder."""
    with suppress(OSError, ValueError):
        if (path := catalog.locate(name)).parent == Path(name):
            return str(path)
    return name


def source_of(name: str) -> str:
    """The text to quote in a diagnostic, or "" if being unreadable was the file's fault."""
    try:
        path = catalog.locate(name)
        # A pipe has been drained by loading it, and opening it again could wait for ever.
        return catalog.read_rules(path) if path.is_file() else ""
    except (OSError, ValueError, RulesError):
        return ""


@contextmanager
def explaining_faults(name: str) -> Iterator[None]:
    """Turn a `RulesError` into a `Problem` that quotes the lines of that game's rules."""
    try:
        yield
    except RulesError as error:
        raise Problem(describe(rules_file(name), source_of(name), error.diagnostics)) from None


def _with_setting(game: Game, setting: str) -> Game:
    key, equals, text = setting.partition("=")
    key = key.strip().removeprefix("$")
    if not equals or not key:
        raise Problem(f"--set takes KEY=VALUE, such as target=50, not {setting!r}")
    try:
        return game.with_options(**{key: _read_value(text)})
    except ValueError:
        # A shell has no types: 50 may be meant for a constant that holds text.
        with suppress(ValueError):
            return game.with_options(**{key: text})
        raise


def _read_value(text: str) -> Scalar:
    if text.strip().lower() in ("true", "false"):
        return text.strip().lower() == "true"
    with suppress(ValueError):
        return int(text)
    with suppress(ValueError):
        if math.isfinite(number := float(text)):
            return number
    return text
