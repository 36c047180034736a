"""What the author of a game may see of a match: all its state, and the messages of each move."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from cardwright.engines.cards.match import CardMatch
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.errors import Refused, RulesError
from cardwright.ges.runtime.budget import Budget, Fault, Limits
from cardwright.ges.runtime.machine import Queued
from cardwright.ges.runtime.printing import literal
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import UNLABELLED, Value
from cardwright.table import Choice
from cardwright.table.truth import Delivery, StateEntry, TrueCard, TrueOffer, TrueZone, Truth

MAX_TRACED = 400
_LONGEST_ARGUMENTS = 400
_LONGEST_VALUE = 2_000
_PRINTING = Limits(steps=50_000)
# Of millions of ways to pick cards, the number is no news.
_MOST_CHOICES = 2**31


def truth(match: CardMatch) -> Truth:
    referee = match.referee
    board = referee.board
    zones = (
        TrueZone(
            zone.tag.name,
            zone.label,
            zone.owner,
            visibility,
            tuple(TrueCard(card, board.furniture.face(card)) for card in pile),
        )
        for zone, visibility, pile in zip(
            board.furniture.zones, board.visibility, board.piles, strict=True
        )
    )
    state = (
        StateEntry(seat, key.name, _shown(entries[key], _LONGEST_VALUE))
        for seat, entries in referee.state.items()
        for key in sorted(entries, key=lambda key: key.name)
    )
    actions = (each for each in referee.offers.entries.values() if isinstance(each, Action))
    offers = (_true_offer(referee, action) for action in actions)
    return Truth(referee.round, referee.current, tuple(zones), tuple(state), tuple(offers))


def _true_offer(referee: Referee, action: Action) -> TrueOffer:
    spec = action.spec
    receivers = referee.machine.program.route(spec.handler).untagged
    return TrueOffer(
        seat=action.player,
        action=action.tag.name,
        label=spec.label,
        standing=_standing(referee, action),
        required=not action.optional,
        choices=_count(referee, action),
        line=action.place[0],
        handler=spec.handler.signature,
        handler_line=receivers[0].place[0] if receivers else None,
    )


def _count(referee: Referee, action: Action) -> int:
    try:
        return min(len(action.demand.choices(action.spec, referee.board)), _MOST_CHOICES)
    except OverflowError:
        return _MOST_CHOICES


def _standing(referee: Referee, action: Action) -> Literal["open", "blocked", "queued", "consumed"]:
    if action.consumed:
        return "consumed"
    if not action.active:
        return "queued"
    return "open" if action in referee.open else "blocked"


def _shown(value: Value, longest: int) -> str:
    try:
        return _clipped(literal(Budget(_PRINTING), value), longest)
    except Fault:
        return "(too large to show)"


def _clipped(text: str, longest: int) -> str:
    return text if len(text) <= longest else text[: longest - 1] + "…"


@dataclass(slots=True)
class _Sent:
    queued: Queued
    caused: list["_Sent"] = field(default_factory=list)
    order: int = 0
    by_table: bool = False


class Trace(list[Queued]):
    """A machine's queue that notes what goes through it. No other match pays for tracing."""

    def __init__(self) -> None:
        self._roots: list[_Sent] = []
        self._cascade: list[_Sent] = []
        self._running: _Sent | None = None
        self._sent = self._delivered = 0

    def append(self, queued: Queued) -> None:
        super().append(queued)
        self._sent += 1
        sent = _Sent(queued)
        self._cascade.append(sent)
        if self._sent <= MAX_TRACED:
            (self._running.caused if self._running else self._roots).append(sent)

    def __iter__(self) -> Iterator[Queued]:
        """The machine goes through it once for each cascade."""
        # Anything ahead of the table's event is from `initialization`.
        self._cascade[-1].by_table = True
        for sent in self._cascade:
            self._running = sent
            self._delivered += 1
            sent.order = self._delivered
            yield sent.queued

    def clear(self) -> None:
        super().clear()
        self._cascade, self._running = [], None

    @property
    def untraced(self) -> int:
        return max(self._sent - MAX_TRACED, 0)

    def deliveries(self) -> Iterator[Delivery]:
        """Those that a fault left waiting in the queue are not among them."""
        pending = [(0, sent) for sent in reversed(self._roots)]
        while pending:
            depth, sent = pending.pop()
            if sent.order:
                yield _delivery(sent, depth)
                pending += ((depth + 1, caused) for caused in reversed(sent.caused))


def _delivery(sent: _Sent, depth: int) -> Delivery:
    route, arguments, tags, (line, _) = sent.queued
    given = (
        ("" if label == UNLABELLED else f"{label}: ") + _shown(value, _LONGEST_ARGUMENTS)
        for label, value in zip(route.handler.labels, arguments, strict=True)
    )
    return Delivery(
        order=sent.order,
        depth=depth,
        name=route.handler.name,
        arguments=_clipped(", ".join(given), _LONGEST_ARGUMENTS),
        line=None if sent.by_table else line,
        handlers=tuple(each.place[0] for each in route.receivers if each.accepts(tags)),
        # The round hooks are optional, so the table's own messages are never lost.
        native=route.native is not None or (sent.by_table and not route.receivers),
    )


def trace_start(match: CardMatch, seed: int) -> Trace:
    """The messages with which this match began."""
    program, decks = match.referee.machine.program, match.referee.decks
    referee = Referee(program, decks, match.players, seeded(seed), quiet=False)
    referee.stacking = match.referee.stacking
    trace = referee.machine.queue = Trace()
    referee.start()
    return trace


def trace_move(before: CardMatch, seat: int, choice: Choice) -> Trace:
    """The messages that a move sets off. The match is left as it is."""
    match = before.fork()
    trace = match.referee.machine.queue = Trace()
    with suppress(Refused, RulesError):
        match.play(seat, choice)
    return trace
