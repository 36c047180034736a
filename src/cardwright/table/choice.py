"""A decision, as the referee names it (`Choice`) and as a seat names it (`Move`)."""

from dataclasses import dataclass
from typing import TypeAlias

from cardwright.table.plain import Plain

Scalar: TypeAlias = str | int | float | bool | None


@dataclass(frozen=True, slots=True, init=False)
class Choice:
    """An action's name, with the engine ids of its cards and its value if it takes them."""

    action: str
    cards: tuple[int, ...]
    value: Scalar

    def __init__(
        self, action: str, cards: tuple[int, ...] | list[int] = (), value: Scalar = None
    ) -> None:
        object.__setattr__(self, "action", action)
        object.__setattr__(self, "cards", tuple(cards) if isinstance(cards, list) else cards)
        object.__setattr__(self, "value", value)


@dataclass(frozen=True, slots=True)
class Move(Plain):
    """A choice that names its cards by one seat's view keys, so it is safe to show that seat."""

    action: str
    cards: tuple[str, ...] = ()
    value: Scalar = None
