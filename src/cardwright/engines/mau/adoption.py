"""From what a winner says to the rule that they mean."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from cardwright.engines.mau.outside import Outside
from cardwright.engines.mau.rule import Rule, Rulebook, read_rule
from cardwright.engines.mau.sight import NONE, RANDOM, RESET
from cardwright.errors import RecordError, Refused, did_you_mean
from cardwright.table import Scalar

_REFERENCE = re.compile(r"(pack|local|library):(\S[^\n]*)")
# As a script, such a text could only fail.
_SLUG = re.compile(r"[a-z]+([-_][a-z]+)+|[\w./\\ -]+\.js")


@dataclass(frozen=True, slots=True)
class Adoption:
    rule: Rule | None = None
    reset: bool = False


@dataclass(frozen=True, slots=True)
class Shelves:
    """The bundled pack by slug, and any other place that rules come from."""

    pack: Mapping[str, Rule]
    rulebook: Rulebook | None

    def adoption(self, said: Scalar, ticket: int, earlier: Outside | None) -> Adoption:
        """`ticket` decides Random. Raises `Refused`, or for a repeated command `RecordError`."""
        said = NONE if said is None else said
        if not isinstance(said, str):
            raise Refused("Choose None, Reset, Random, a rule's name or a script.", "malformed")
        if said.capitalize() in (NONE, RESET):
            return Adoption(reset=said.capitalize() == RESET)
        if earlier is not None:
            if earlier.rule is None:
                raise RecordError("the record is damaged: it lacks a rule that was adopted")
            return Adoption(earlier.rule)
        if said.capitalize() == RANDOM:
            bundled = list(self.pack.values())
            published = self.rulebook.pick(ticket) if self.rulebook else None
            return Adoption(published or bundled[ticket % len(bundled)])
        try:
            return Adoption(self.rule(said))
        except (LookupError, ValueError) as error:
            words = str(error.args[0]).rstrip(".")
            raise Refused(f"{words[0].upper()}{words[1:]}.", "not_offered") from None

    def rule(self, said: str) -> Rule:
        """A reference, a bundled rule's slug, or a script. Raises `LookupError` or `ValueError`."""
        if said in self.pack or _SLUG.fullmatch(said):
            said = f"pack:{said}"
        if (reference := _REFERENCE.fullmatch(said)) is None:
            return read_rule(said)
        shelf, name = reference.groups()
        if shelf == "pack" and name in self.pack:
            return self.pack[name]
        if shelf == "pack":
            raise LookupError(f"no bundled rule {name[:60]!r}{did_you_mean(name, self.pack)}")
        if self.rulebook is None:
            raise LookupError(f"{shelf} rules can be had only at a server's table")
        return self.rulebook.find(said)
