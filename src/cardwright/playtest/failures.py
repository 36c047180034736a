"""Games that did not reach their end, gathered by cause."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple, TypeAlias

from cardwright.errors import Diagnostic
from cardwright.table import Json
from cardwright.table.plain import json_text

Kind: TypeAlias = Literal["fault", "advice", "stall", "refusal", "unfinished"]
Sample: TypeAlias = Literal["game", "skill", "button"]
"""The games that were asked for, the skill sample, or a traced game with a button pressed."""

MAX_CAUSES = 12
MAX_EXAMPLES = 3
_HEAVY_FILES = 2**19
_KINDS = ("fault", "advice", "stall", "refusal", "unfinished")


class Stop(NamedTuple):
    kind: Kind
    fault: Diagnostic | None = None
    after: str = ""
    """The last action, for a stop that has no line."""

    @property
    def cause(self) -> tuple[int, int, str]:
        """A message may quote a value, so it is no part of the cause."""
        line, detail = (self.fault.line, self.fault.code) if self.fault else (0, self.after)
        return _KINDS.index(self.kind), line, detail


@dataclass(frozen=True, slots=True)
class Failure:
    stop: Stop
    sample: Sample
    number: int
    variant: int
    moves: int
    name: str
    bare_text: str
    """The record as JSON, without its `files`, which a thousand failures can then share."""
    files: Mapping[str, str]

    @classmethod
    def of(cls, stop: Stop, sample: Sample, number: int, variant: int, record: Json) -> "Failure":
        bare = {key: value for key, value in record.items() if key != "files"}
        moves, files = len(record["commands"]), record.get("files", {})
        return cls(stop, sample, number, variant, moves, record["name"], json_text(bare), files)

    @property
    def text(self) -> str:
        """The record, as JSON."""
        if not self.files:
            return self.bare_text
        return json_text(json.loads(self.bare_text) | {"files": self.files})

    @property
    def least_size(self) -> int:
        """Of `text`, without making it."""
        return len(self.bare_text) + sum(map(len, self.files.values()))

    @property
    def file(self) -> str:
        name = re.sub(r"[^\w-]+", "-", self.name, flags=re.ASCII)[:40].strip("-") or "rules"
        variant = f"-variant-{self.variant + 1}" if self.variant else ""
        return f"{name}-{self.stop.kind}-{self.sample}-{self.number + 1}{variant}.json"


@dataclass(slots=True)
class Cause:
    games: int = 0
    extra: int = 0
    """In the extra samples."""
    examples: list[Failure] = field(default_factory=list)
    """The shortest."""


@dataclass(slots=True)
class Causes:
    """Which causes and examples are kept depends on what they are, never on when they came."""

    kept: dict[tuple[int, int, str], Cause] = field(default_factory=dict)

    def add(self, failure: Failure) -> None:
        asked = int(failure.sample == "game")
        self.merge(Causes({failure.stop.cause: Cause(asked, 1 - asked, [failure])}))

    def merge(self, other: "Causes") -> None:
        for key, theirs in other.kept.items():
            cause = self.kept.setdefault(key, Cause())
            cause.games += theirs.games
            cause.extra += theirs.extra
            # A report holds its examples whole, each with all of the game's pictures.
            heavy = sum(map(len, theirs.examples[0].files.values())) > _HEAVY_FILES
            cause.examples = sorted(
                cause.examples + theirs.examples,
                key=lambda each: (each.moves, each.sample, each.number, each.variant),
            )[: 1 if heavy else MAX_EXAMPLES]
        # Capping each kind apart keeps a dozen faults from hiding a stall.
        for kind in range(len(_KINDS)):
            for key in sorted(key for key in self.kept if key[0] == kind)[MAX_CAUSES:]:
                del self.kept[key]
