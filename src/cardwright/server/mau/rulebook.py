"""The rules that a server's tables can adopt: those in its Scripts folder, and its library."""

import logging
import re
from pathlib import Path

from cardwright.engines.mau.rule import Rule
from cardwright.server.mau.folder import Script, ScriptsFolder
from cardwright.store import Store, StoreError
from cardwright.store.library import Edition, Publication, Standing

log = logging.getLogger(__name__)

NO_RULE = "There is no such rule."


class ServerRulebook:
    """Its methods block. A database that fails costs a player a choice, and never the table."""

    def __init__(self, store: Store, scripts: Path | None) -> None:
        self.store, self.folder = store, ScriptsFolder(scripts)

    def find(self, reference: str) -> Rule:
        if reference.startswith("local:"):
            script = self.script(reference)
            if script.flaw:
                raise LookupError(f"{script.file} cannot be used: {script.flaw}.")
            return script.rule
        try:
            edition = self.edition(reference)
        except StoreError as error:
            log.error("A rule could not be fetched from the library: %s", error)
            words = "The library cannot be reached just now. Try again, or choose another rule."
            raise LookupError(words) from error
        if edition.about.standing is not Standing.PUBLISHED:
            raise LookupError(why_gone(edition.about))
        return edition.rule

    def pick(self, ticket: int) -> Rule | None:
        try:
            edition = self.store.library.pick(ticket)
        except StoreError as error:
            log.error("A rule could not be drawn from the library: %s", error)
            return None
        return None if edition is None else edition.rule

    def script(self, reference: str) -> Script:
        """Sound or not. Raises `LookupError`."""
        script = self.folder.contents.scripts.get(reference.removeprefix("local:"))
        if script is None:
            raise LookupError("The Scripts folder has no such rule.")
        return script

    def edition(self, reference: str) -> Edition:
        """Whatever its standing. Raises `LookupError` or `StoreError`."""
        if not (named := re.fullmatch(r"library:([0-9]{1,10})", reference)):
            raise LookupError(NO_RULE)
        if (edition := self.store.library.read(int(named[1]))) is None:
            raise LookupError("The library has no such rule.")
        return edition


def why_gone(rule: Publication) -> str:
    if rule.standing is Standing.WITHDRAWN:
        return "Its author has withdrawn that rule."
    return "A moderator has removed that rule."
