"""The rules that a server's tables can adopt: those in its Scripts folder, and its library."""

from pathlib import Path

from cardwright.engines.mau.rule import Rule
from cardwright.store import Store


class ServerRulebook:
    def __init__(self, store: Store, scripts: Path | None) -> None:
        self._store, self._scripts = store, scripts

    def find(self, reference: str) -> Rule:
        raise LookupError("There is no such rule.")

    def pick(self, ticket: int) -> Rule | None:
        return None
