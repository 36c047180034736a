"""Limits on what rules may do. All count work, never time, so a game faults alike everywhere."""

from dataclasses import dataclass
from itertools import chain, compress, repeat
from operator import is_

from cardwright.ges.runtime.values import SCALARS, Dice, Message, Range, Record, Value

MAX_VALUE_DEPTH = 64
MAX_CALL_DEPTH = 64
MAX_RANDOM_SCOPE_DEPTH = 16
MAX_RANGE_ITEMS = 10_000
MAX_DICE_COUNT = 1_000
MAX_DICE_SIDES = 1_000_000
MAX_STORED_PARTS = 200_000
MAX_KEY_LENGTH = 16_384
CHARACTERS_PER_STEP = 4

_NESTING = frozenset({tuple, dict, Record, Message})
_SMALL = 16
_FIXED_SIZE = SCALARS - {str}


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits that a host chooses. Steps and messages are counted over a whole run."""

    steps: int = 10_000_000
    messages: int = 50_000
    loop_iterations: int = 100_000
    collection_items: int = 10_000
    text_length: int = 2**20


class Fault(Exception):
    """Stops the running rules. The machine adds the place."""

    def __init__(self, code: str, message: str) -> None:
        self.code = code
        self.message = message
        super().__init__(message)


def exceeded(name: str, bound: int, what: str) -> Fault:
    return Fault("runtime.limitExceeded", f"{what} (limit {name}: {bound:,})")


def too_deep() -> Fault:
    return exceeded("MaxValueDepth", MAX_VALUE_DEPTH, "a value is nested too deeply")


def as_key(text: str) -> str:
    """For a Map that is being built. Its keys are then looked up at no charge."""
    if len(text) > MAX_KEY_LENGTH:
        raise exceeded("MaxKeyLength", MAX_KEY_LENGTH, "a Map's key is too long")
    return text


class Budget:
    """What is left of the limits. A step is about one operator, or one item of a collection."""

    __slots__ = ("limits", "loops", "reported", "steps")

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.steps = limits.steps
        self.loops = limits.loop_iterations
        self.reported: dict[str, str] = {}
        """Limits that were passed without stopping the rules, with what happened instead."""

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise exceeded("MaxExecutionSteps", self.limits.steps, "the rules do too much at once")

    def loop(self, iterations: int, steps_each: int) -> None:
        self.loops -= iterations
        self.steps -= iterations * steps_each
        if self.loops < 0:
            bound = self.limits.loop_iterations
            raise exceeded("MaxLoopIterations", bound, "one handler loops too many times")
        if self.steps < 0:
            self.spend(0)

    def collection(self, size: int) -> None:
        """Pay for a collection before building it."""
        if size > self.limits.collection_items:
            bound = self.limits.collection_items
            raise exceeded("MaxGeneratedCollectionItems", bound, "a collection grows too large")
        self.steps -= size
        if self.steps < 0:
            self.spend(0)

    def text(self, length: int) -> None:
        """Pay for a text before building it."""
        if length > self.limits.text_length:
            raise exceeded("MaxTextLength", self.limits.text_length, "a text grows too long")
        self.steps -= length // CHARACTERS_PER_STEP
        if self.steps < 0:
            self.spend(0)

    def terms(self, span: Range) -> tuple[Value, ...]:
        if span.length > MAX_RANGE_ITEMS:
            self.report("MaxRangeItems", MAX_RANGE_ITEMS, "a range was too long and was left empty")
            return ()
        self.spend(span.length if span.whole else span.length * 10)
        return span.terms()

    def report(self, name: str, bound: int, what: str) -> None:
        self.reported[name] = exceeded(name, bound, what).message

    def admit(self, value: Value) -> Value:
        """Check the depth and size of a value that outlives the expression that made it.

        Values share their parts, so sixty cheap steps can describe one too large to print.
        """
        if type(value) is tuple and len(value) < _SMALL:
            for item in value:
                if type(item) not in _FIXED_SIZE and (type(item) is not str or len(item) >= _SMALL):
                    break
            else:
                self.spend(2 * len(value) + 2)
                return value
        level, parts = [value], 0
        for _ in range(MAX_VALUE_DEPTH + 1):
            below: list[Value] = []
            kinds = set(map(type, level))
            # Each kind is taken in bulk, and the order of a level does not matter.
            for kind in kinds - _FIXED_SIZE:
                items: list[Value] = level
                if len(kinds) > 1:
                    items = [*compress(level, map(is_, map(type, level), repeat(kind)))]
                if kind is str:
                    parts += sum(map(len, items)) // 16
                    continue
                if kind is not tuple and kind is not dict:
                    items = _parts_of_each(items, MAX_STORED_PARTS - parts)
                parts += len(items) + sum(map(len, items)) * (2 if kind is dict else 1)
                if parts > MAX_STORED_PARTS:
                    break
                if kind is dict:
                    parts += sum(map(len, chain.from_iterable(items))) // 16
                below += chain.from_iterable(map(dict.values, items) if kind is dict else items)
            if parts > MAX_STORED_PARTS:
                raise exceeded("MaxValueParts", MAX_STORED_PARTS, "a value grows too large")
            if kinds.isdisjoint(_NESTING):
                self.spend(parts * 2)
                return value
            level = below
        raise too_deep()


def _parts_of_each(values: list[Value], most: int) -> list[Value]:
    """It stops once there are more than `most` in all."""
    found = []
    for value in values:
        found.append(_parts(value))
        most -= len(found[-1])
        if most < 0:
            break
    return found


def _parts(value: Value) -> Value:
    """Of anything but a List."""
    kind = type(value)
    if kind is dict:
        return (*value, *value.values())
    if kind is Record:
        return _parts(value.fields)
    if kind is Message:
        return value.arguments + value.tags
    return value.rolls if kind is Dice else ()
