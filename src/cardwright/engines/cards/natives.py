"""The table of messages that the environment itself takes. Each acts when it is delivered."""

from collections.abc import Callable
from typing import TypeVar

NATIVES: dict[str, Callable[..., None]] = {}

Native = TypeVar("Native", bound=Callable[..., None])


def native(*signatures: str) -> Callable[[Native], Native]:
    def register(implementation: Native) -> Native:
        NATIVES.update(dict.fromkeys(signatures, implementation))
        return implementation

    return register
