"""Loading games, replaying records, and making learning environments."""

from __future__ import annotations

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, overload

from cardwright import catalog
from cardwright.adapters import scripts
from cardwright.engines import tabletop
from cardwright.engines.cards.game import ENGINE, CardGame
from cardwright.engines.mau import game as mau
from cardwright.engines.mau.adoption import Shelves
from cardwright.engines.mau.rule import Rulebook
from cardwright.engines.tabletop.decks import MAX_DECK_BYTES, Deck, decode_deck, parse_deck
from cardwright.errors import RecordError, Refused, RulesError
from cardwright.table import Game, Json, Match, Scalar
from cardwright.table.record import Command, Record

if TYPE_CHECKING:
    from cardwright.adapters.pettingzoo.environment import CardEnv
    from cardwright.adapters.pettingzoo.rewards import Reward

_RL_PACKAGES = ("gymnasium", "numpy", "pettingzoo")


# A name that is not known until run time may be the tabletop's: use `load_game` for those.
@overload
def load(game: Literal["tabletop"], /, **options: Any) -> tabletop.Tabletop: ...
@overload
def load(game: str | os.PathLike[str], /, **options: Any) -> Game: ...
def load(game: str | os.PathLike[str], /, **options: Any) -> Game | tabletop.Tabletop:
    """A bundled game by name, a rules file or its folder, or "tabletop".

    `options` override constants. The sheets and pictures that rules name are read from beside them.
    Mau also takes `rules`: the scripts, or bundled rules' names, that it starts with.
    Raises `RulesError` for broken rules, `ValueError` for an unknown name or a bad option, and
    `OSError` for a file that cannot be read.
    """
    if _is_tabletop(game):
        return tabletop.Tabletop(**options)
    return load_game(game, **options)


def _is_tabletop(game: str | os.PathLike[str]) -> bool:
    return isinstance(game, str) and game.lower() == tabletop.ENGINE


def load_game(game: str | os.PathLike[str], /, **options: Any) -> Game:
    """`load` for callers that need a game whose rules the engine keeps."""
    if _is_tabletop(game):
        raise ValueError(
            "the tabletop has no rules of its own: run `cardwright` and open /tabletop"
        )
    if isinstance(game, str) and game.lower() == mau.ENGINE:
        return _load_mau(options.pop("rules", ()), options)
    return catalog.read_game(catalog.locate(game), options)


def _load_mau(rules: Sequence[str], options: Mapping[str, Scalar]) -> Game:
    if not isinstance(rules, list | tuple) or any(not isinstance(rule, str) for rule in rules):
        raise ValueError("rules is a list of scripts, each of them text")
    shelves = Shelves(catalog.house_rules(), None)
    try:
        return mau.MauGame(list(map(shelves.rule, rules)), options, scripts.run, shelves)
    except LookupError as error:
        raise ValueError(error.args[0]) from None


def load_source(
    text: str, files: Mapping[str, str | bytes] | None = None, /, **options: Scalar
) -> Game:
    """A game from the text of its rules, and its `files` by name.

    Each file is its bytes, or else a sheet's text or a picture's data URL.
    """
    if not isinstance(text, str):
        raise TypeError(f"the rules are text, not {type(text).__name__}")
    files = {} if files is None else files
    if not isinstance(files, Mapping) or not all(
        isinstance(name, str) and isinstance(files[name], str | bytes) for name in files
    ):
        raise TypeError("the files are a mapping from each name to its text or bytes")
    if "files" in options and isinstance(options["files"], Mapping):
        raise TypeError("keywords are options; give the files second: load_source(text, files)")
    return CardGame(text, "untitled", "<rules>", options, files)


def env(
    game: Game | str | os.PathLike[str],
    /,
    *,
    players: int | None = None,
    render_mode: str | None = None,
    reward: Reward = "margin",
    max_steps: int = 10_000,
    survey: int = 2_000,
    **options: Scalar,
) -> CardEnv:
    """A GES game as a PettingZoo AEC environment. `options` override constants.

    The action ids come from a `survey` of that many random decisions, from fixed seeds.
    Raises as `load` does, and `ImportError` without the `rl` extra.
    """
    try:
        from cardwright.adapters.pettingzoo.environment import CardEnv
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in _RL_PACKAGES:
            raise
        raise ImportError(
            f"cardwright.env needs {error.name}, which comes with the rl extra: "
            "run pip install '.[rl]' in Cardwright's folder, or pip install pettingzoo"
        ) from None
    if isinstance(game, str | os.PathLike) and not _is_tabletop(game):
        game = load_game(game)
    if not isinstance(game, CardGame):
        raise ValueError(f"env takes a game written in GES, its name or its path, not {game!r}")
    game = game.with_options(**options) if options else game
    return CardEnv(game, players, render_mode, reward, max_steps, survey)


def read_deck(path: str | os.PathLike[str], /) -> Deck:
    """A tabletop deck from a .cod file or a text list, whatever the file is called.

    Raises `ValueError` naming the line and the cause, and `OSError`.
    """
    with Path(path).open("rb") as file:
        return parse_deck(decode_deck(file.read(MAX_DECK_BYTES + 1)))


def replay(record: Json) -> Match | tabletop.TabletopSession:
    """Rebuild a session from its `record()`. One that the rules had stopped comes back stopped.

    Raises `RecordError` if the record is damaged, or does not lead where it says that it did.
    """
    if isinstance(record, Mapping) and record.get("engine") == tabletop.ENGINE:
        return tabletop.replay(record)
    saved = Record.from_json(record)
    *_, match = retrace(recorded_game(saved), saved)
    return match


def recorded_game(saved: Record) -> Game:
    """The rules that a record holds, compiled. Raises `RecordError`."""
    return stored_game(saved.engine, saved.name, saved.rules, saved.options, files=saved.files)


def stored_game(
    engine: str,
    name: str,
    rules: str,
    options: Mapping[str, Scalar],
    rulebook: Rulebook | None = None,
    files: Mapping[str, str] | None = None,
) -> Game:
    """Raises `RecordError`."""
    if engine == mau.ENGINE:
        shelves = Shelves(catalog.house_rules(), rulebook)
        with _starting():
            return mau.MauGame(mau.stored_rules(rules), options, scripts.run, shelves)
    if engine != ENGINE:
        raise RecordError(f"the record is for the engine {engine[:40]!r}, which is not here")
    with _starting():
        return CardGame(rules, name, "<rules>", options, files or {})


def retrace(game: Game, saved: Record) -> Iterator[Match]:
    """One match, at its start and again after each command. Raises `RecordError`."""
    with _starting():
        match = game.restart(saved.players, saved.seed, saved.outside, saved.deal)
    yield match
    for number, command in enumerate(saved.commands, 1):
        if cause := _divergence(match, command, last=number == len(saved.commands)):
            what = f"command {number} ({command.choice.action[:80]} by seat {command.seat})"
            raise RecordError(f"the replay diverges at {what}: {cause}")
        yield match
    if match.digest() != saved.digest:
        raise RecordError("the replay diverges: it ends in another state than the record's digest")


@contextmanager
def _starting() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise RecordError(f"the record's game cannot be started: {_cause(error)}") from error
    except ValueError as error:
        raise RecordError(f"the record's game cannot be started: {error}") from error


def _divergence(match: Match, command: Command, last: bool) -> str | None:
    try:
        match.repeat(command.seat, command.choice, command.outside)
    except Refused as refusal:
        return None if command.rejected and refusal.code == "rejected" else refusal.reason
    except RulesError as error:
        return None if last else _cause(error)
    return "the rules accept it, but had rejected it" if command.rejected else None


def _cause(error: RulesError) -> str:
    first = error.diagnostics[0]
    return f"at line {first.line} of its rules, {first.message}"
