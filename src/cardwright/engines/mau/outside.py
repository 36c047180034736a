"""What a command of Mau takes from beyond the seed, in the form that a record keeps it."""

from dataclasses import dataclass, field
from typing import Any, Self

from cardwright.engines.mau.rule import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, Rule, read_rule
from cardwright.engines.mau.scripting import Failure
from cardwright.errors import RecordError
from cardwright.table import Json

_LONGEST_MESSAGE = 400


@dataclass(slots=True)
class Outside:
    rule: Rule | None = None
    """The one that was adopted."""
    failures: dict[int, Failure] = field(default_factory=dict)
    """By the number of the run within the command."""

    def to_json(self) -> Json | None:
        data: Json = {} if self.rule is None else {"rule": self.rule.to_json()}
        if self.failures:
            data["suspensions"] = [
                {"run": run, "line": failure.line, "message": failure.message}
                for run, failure in self.failures.items()
            ]
        return data or None

    @classmethod
    def from_json(cls, data: Json | None) -> Self:
        """Raises `RecordError`."""
        data = data or {}
        try:
            rule = rule_from_json(data["rule"]) if "rule" in data else None
            return cls(rule, dict(map(_suspension, data.get("suspensions", ()))))
        except (TypeError, ValueError) as error:
            raise RecordError(f"the record is damaged: {error}") from None


def rule_from_json(data: Any) -> Rule:
    """Raises `ValueError`."""
    match data:
        case {"name": str(name), "description": str(about), "text": str(text), "author": str(by)}:
            about, by = about[:MAX_DESCRIPTION_LENGTH], by[:MAX_NAME_LENGTH]
            return Rule(name[:MAX_NAME_LENGTH], about, read_rule(text).text, by)
    raise ValueError("a rule must have a name, a description, a text and an author")


def _suspension(data: Any) -> tuple[int, Failure]:
    match data:
        case {"run": int(run), "line": int() | None as line, "message": str(message)}:
            return run, Failure(message[:_LONGEST_MESSAGE], line)
    raise ValueError("a suspension must have a run, a line and a message")
