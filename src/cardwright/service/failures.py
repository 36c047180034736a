"""Turning a request down. Every failure is a status and `{"error": "<plain words>"}`."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import asdict

from cardwright.engines.cards.sheets import SheetError
from cardwright.errors import RecordError, RulesError
from cardwright.lab.room import Unplayable
from cardwright.room import stops
from cardwright.room.protocol import Refusal
from cardwright.room.reel import MAX_RECORD_BYTES
from cardwright.table import Json

NO_ROOM = Refusal(None, "no_room", "There is no such table. It may have been cleared away.")
RECORD_WITHHELD = "The record shows every hand, so it waits until the game is over."


class Failure(Exception):
    """Raised by a route, and answered with this status. `more` goes in the body with the words."""

    def __init__(
        self,
        status: int,
        words: str,
        more: Json | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        self.status, self.headers = status, headers
        # The words may quote a record, and JSON can spell half a surrogate pair.
        self.body = {"error": words.encode(errors="replace").decode(), **(more or {})}
        super().__init__(words)


@contextmanager
def opening_room(rules: str) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        stop = stops.faulted(error.diagnostics[0], rules)
        words = f"The rules stopped the game at line {stop.line}: {stop.reason}"
        raise Failure(422, words, {"stop": asdict(stop)}) from None
    except ValueError as error:
        raise Failure(400, str(error)) from None


@contextmanager
def trying_rules() -> Iterator[None]:
    """At the lab's table."""
    try:
        yield
    except Unplayable as error:
        first = error.diagnosis.findings[0]
        words = f"The game cannot start. Line {first.line}: {first.message}."
        raise Failure(422, words, error.diagnosis.to_json()) from None
    except ValueError as error:
        raise Failure(400, str(error)) from None


@contextmanager
def needing_sound_rules() -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        first = error.diagnostics[0]
        raise Failure(422, f"Mend line {first.line} first: {first.message}.") from None


@contextmanager
def reading_file() -> Iterator[None]:
    try:
        yield
    except SheetError as error:
        raise Failure(422, f"{error}.") from None


@contextmanager
def reading_record(data: bytes) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise Failure(413 if len(data) > MAX_RECORD_BYTES else 422, _sentence(error)) from None


@contextmanager
def objecting(status: int) -> Iterator[None]:
    """For work whose `ValueError` is fit to show."""
    try:
        yield
    except ValueError as error:
        raise Failure(status, _sentence(error)) from None


def _sentence(error: Exception) -> str:
    words = str(error).rstrip(".")
    return f"{words[:1].upper()}{words[1:]}."
