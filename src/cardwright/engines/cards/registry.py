"""The tables of all that the rules can call or send, filled by the modules that implement it."""

from collections.abc import Callable
from typing import TypeVar

from cardwright.engines.cards.help import QUERIES, Help
from cardwright.ges.host import Extension, Linker, Shortcut
from cardwright.ges.runtime.values import Map, Value
from cardwright.ges.types import ANY, Type

FUNCTIONS: dict[str, Extension] = {}
"""`:board` functions, which act at once."""
NATIVES: dict[str, Callable[..., None]] = {}
"""Messages that the environment takes. They act when they are delivered."""
DEFAULTS: dict[str, Callable[..., None]] = {}
"""Messages that the Card Lab lacks. A game from there may have a handler of its own for one."""
DISPLAYS: dict[str, Callable[[Map], bool]] = {}
"""The messages that a quiet match may do without."""
LINKERS: dict[str, Linker] = {}
HELP: dict[str, Help] = {}
"""What an author is told about each signature in the tables above."""

Implementation = TypeVar("Implementation", bound=Callable[..., Value])


def function(
    signature: str,
    section: str,
    summary: str,
    result: Type = ANY,
    shortcut: Shortcut | None = None,
    *,
    shows: bool = False,
) -> Callable[[Implementation], Implementation]:
    """A function in the section `QUERIES` must change nothing."""

    def register(implementation: Implementation) -> Implementation:
        FUNCTIONS[f"board.{signature}"] = Extension(
            implementation, result, section != QUERIES, shortcut, shows
        )
        HELP[f"board.{signature}"] = Help(section, summary)
        return implementation

    return register


def native(
    signature: str, section: str, summary: str, default: bool = False
) -> Callable[[Implementation], Implementation]:
    """In a stack of these, the lowest is registered first, and so is listed first."""

    def register(implementation: Implementation) -> Implementation:
        (DEFAULTS if default else NATIVES)[signature] = implementation
        HELP[signature] = Help(section, summary)
        return implementation

    return register
