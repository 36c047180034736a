"""Users' own bots, written in Python."""

import hashlib
import importlib
import reprlib
import sys
import traceback
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from random import Random
from types import ModuleType

from cardwright.bots import Bot, Observation
from cardwright.errors import RulesError, did_you_mean
from cardwright.table import Move

MAX_BOT_BYTES = 2**20

_brief = reprlib.Repr()
_brief.maxother = _brief.maxstring = 100


class BotError(Exception):
    """A user's bot cannot be loaded, or broke its contract. The message is complete."""


@dataclass(frozen=True, slots=True)
class PythonBot:
    """A file's text travels with the plan, so a cluster's workers need no copy of it."""

    name: str
    folder: str
    """Where its imports are looked for, after the usual places."""
    source: bytes | None

    def __call__(self, observation: Observation, rng: Random) -> Move:
        function = _load(self)
        try:
            move: object = function(observation, rng)
        except RulesError:
            raise
        except (Exception, SystemExit) as error:
            raise BotError(f"the bot {self.name} raised {_account(error)}") from None
        if not isinstance(move, Move) or not _well_formed(move):
            raise BotError(
                f"the bot {self.name} returned {_brief.repr(move)}; "
                "it must return one of observation.moves"
            )
        return move


def is_python_bot(name: str) -> bool:
    """`search:200` is not, and `bots.search:play` is."""
    place, colon, function = name.rpartition(":")
    return name.lower().endswith(".py") or bool(colon and place and function.isidentifier())


def python_bot(name: str) -> PythonBot:
    """`my_bot.py:play` or `package.module:play`. This runs the module. Raises `BotError`."""
    if name.lower().endswith(".py"):
        raise BotError(f"name the bot's function too, as in {name}:play")
    place = name.rpartition(":")[0]
    if place.lower().endswith(".py"):
        path = Path(place).expanduser()
        bot = PythonBot(name, str(path.resolve().parent), _read(path))
    else:
        bot = PythonBot(name, str(Path.cwd()), None)
    _load(bot)
    return bot


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            source = file.read(MAX_BOT_BYTES + 1)
    except OSError as error:
        raise BotError(f"{path}: {error.strerror or error}") from None
    if len(source) > MAX_BOT_BYTES:
        raise BotError(f"{path}: a bot's file is at most 1 MiB; import the rest from it")
    return source


@lru_cache(maxsize=32)
def _load(bot: PythonBot) -> Bot:
    place, _, name = bot.name.rpartition(":")
    if bot.folder not in sys.path:
        sys.path.append(bot.folder)
    try:
        module = importlib.import_module(place) if bot.source is None else _run(place, bot.source)
    except (Exception, SystemExit) as error:
        raise BotError(f"the bot {bot.name} cannot be loaded: {_account(error)}") from None
    function: Bot | None = getattr(module, name, None)
    if not callable(function):
        raise BotError(f"{place} has no function {name}{did_you_mean(name, vars(module))}")
    return function


def _run(filename: str, source: bytes) -> ModuleType:
    module = ModuleType(f"cardwright_bot_{hashlib.sha256(source).hexdigest()[:16]}")
    module.__file__ = filename
    # Dataclasses and pickle look a class's module up by its name.
    sys.modules[module.__name__] = module
    exec(compile(source, filename, "exec", dont_inherit=True), vars(module))
    return module


def _account(error: BaseException) -> str:
    """The error, and the part of its traceback that is in the user's code."""
    ours = (str(Path(__file__).parents[1]), str(Path(importlib.__file__).parent), "<frozen")
    frames = traceback.extract_tb(error.__traceback__)
    theirs = [frame for frame in frames if not frame.filename.startswith(ours)]
    places = (f"\n  {frame.filename}:{frame.lineno}: in {frame.name}" for frame in theirs[-8:])
    return f"{type(error).__name__}: {str(error)[:500]}{''.join(places)}"


def _well_formed(move: Move) -> bool:
    keys = type(move.cards) is tuple and all(isinstance(key, str) for key in move.cards)
    plain = move.value is None or isinstance(move.value, str | int | float)
    return isinstance(move.action, str) and keys and plain
