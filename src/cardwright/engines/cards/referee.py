"""The lifecycle of one match.

    prepare -> open round -> begin turn -> (wait for requests) -> end turn -+-> begin turn
                   ^                                                        |
                   +-------------- (pause) <- close round <-----------------+

Each stage runs one cascade and names the stage after it, or None to wait for a player. Any stage
leads to `_end_game` once the rules have asked for it. `routine.py` cuts across this where it can.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Any, Self, TypeAlias, cast

from cardwright.engines.cards import phases
from cardwright.engines.cards.board import Pile, empty_board
from cardwright.engines.cards.history import History, Told
from cardwright.engines.cards.hooks import (
    BEGIN_ROUND,
    BEGIN_TURN,
    END_GAME,
    END_ROUND,
    END_TURN,
    OPTIONAL_HOOKS,
    PREPARE_GAME,
    hooks_of,
)
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.sheets.kit import Decks
from cardwright.engines.cards.truth import Truth, every_field
from cardwright.errors import Diagnostic, RulesError
from cardwright.ges.runtime.machine import Machine
from cardwright.ges.runtime.program import TOP, Place, Program
from cardwright.ges.runtime.stream import State
from cardwright.ges.runtime.values import Handler, Value
from cardwright.table.events import Acted, Finished, TurnBegan

MAX_UNATTENDED_TURNS = 2_000

Stage: TypeAlias = Callable[[], Any] | None


# Nearly every move has these events, and looking one up is cheaper than making it.
_turn_began = lru_cache(maxsize=2048)(TurnBegan)


@lru_cache(maxsize=1024)
def _acted(seat: int, action: str) -> Told:
    return Told((seat,), Acted(seat, action), Acted(seat, None))


class Referee(Truth):
    __slots__ = ()

    def __init__(
        self, program: Program, decks: Decks, players: int, random: State, quiet: bool
    ) -> None:
        seats = tuple(range(players))
        super().__init__(
            machine=Machine(program, self, random, quiet),
            hooks=hooks_of(program),
            decks=decks,
            players=players,
            seats=seats,
            active=(True,) * players,
            board=empty_board(players),
            state={seat: {} for seat in (None, *seats)},
            history=None if quiet else History(),
        )

    def fork(self, quiet: bool = False) -> Self:
        twin = object.__new__(type(self))
        Truth.__init__(twin, *every_field(self))
        quiet = quiet or self.history is None
        twin.machine = Machine(self.machine.program, twin, self.machine.stream.state, quiet)
        twin.board = self.board.copy()
        twin.state = {seat: entries.copy() for seat, entries in self.state.items()}
        twin.offers = self.offers.copy()
        twin.open = [cast(Action, twin.offers.entries[action.ref]) for action in self.open]
        twin.history = None if quiet or self.history is None else self.history.copy()
        return twin

    def allow(self, permission: phases.Permission, what: str) -> None:
        if self.phase not in permission.phases:
            raise permission.refusal(what, self.phase)

    @property
    def subject(self) -> int | None:
        """Whose offers a message means: the current player's, or those of a seat acting `now`."""
        return self.running.player if self.running and self.running.now else self.current

    def seat_at(self, seat: int, distance: int) -> int:
        return (seat + self.direction * distance) % self.players

    def distance_to_active(self, seat: int, least: int) -> int:
        """How far on the first seat is that is not sitting out; `least` if they all are."""
        if False not in self.active:
            return least
        for distance in range(least, least + self.players):
            if self.active[self.seat_at(seat, distance)]:
                return distance
        return least

    def ask(self, signature: str, *arguments: Value) -> Value:
        """Evaluate a function of the rules, which may look but not touch."""
        machine = self.machine
        phase, random, self.phase = self.phase, machine.stream.state, phases.ASKED
        machine.renew()
        machine.world = self
        try:
            return machine.call(signature, *arguments)
        finally:
            self.phase, machine.stream.state = phase, random
            machine.discard_messages()

    def beat(self) -> None:
        if self.history is not None:
            self.history.beat(self.board)

    def prepare(self) -> None:
        """Run preparation alone. Raises `RulesError`, as do `start` and `request`."""
        self.machine.initialize()
        self._cascade(phases.PREPARATION, PREPARE_GAME, (self.seats,))

    def start(self) -> None:
        def first() -> Stage:
            self.prepare()
            self.current = 0
            return self._open_round

        self._proceed(first)

    def request(
        self, seat: int, action: Action, cards: Pile, given: tuple[Value, ...]
    ) -> str | None:
        """Run an action, `given` its handler's last arguments. Returns why, if it is rejected."""
        self.machine.renew()
        self.running, self.chosen, self.unattended = action, cards, 0
        self.chosen_from = {}
        self._proceed(partial(self._act, seat, action, given))
        return self.rejection if self.phase == phases.REJECTED else None

    def _proceed(self, stage: Stage) -> None:
        history = self.history
        told = 0 if history is None else len(history.beats)
        try:
            while stage is not None:
                stage = stage()
        except RulesError as error:
            fault = self.halt(error)
            # Nobody should have to watch a runaway's thousands of moves and dialogs.
            if history and fault.code in ("runtime.limitExceeded", "cards.endlessTurns"):
                history.abridge(told, self.board)
            raise
        finally:
            if history is not None:
                history.beat(self.board)

    def halt(self, error: RulesError) -> Diagnostic:
        self.fault = error.diagnostics[0]
        self.offers.entries.clear()
        self.open = []
        return self.fault

    def _cascade(
        self, phase: str, event: Handler, arguments: tuple[Value, ...], origin: Place = TOP
    ) -> None:
        machine = self.machine
        route = machine.program.routes.get(event.signature) or machine.program.route(event)
        self.phase = phase
        if route.untagged:
            self.place = route.untagged[0].place
        elif event not in OPTIONAL_HOOKS and not (route.native or machine.program.undeliverable()):
            self.place = origin
            header = f"on {event.name}({', '.join(event.labels)})"
            raise self._stop("missingHandler", f"the rules need a handler `{header}`")
        if route.idle and machine.quiet and not machine.queue:
            return
        machine.queue.append((route, arguments, (), self.place))
        machine.run()
        if machine.timers:
            self.forbid_timers()

    def forbid_timers(self) -> None:
        if delayed := self.machine.delayed:
            self.place = delayed
            raise self._stop(
                "delayedMessage", "a card game has no clock, so `emit after` never ends"
            )

    def _stop(self, code: str, message: str) -> RulesError:
        """A fault of the lifecycle, placed at the handler that ran last."""
        return RulesError([Diagnostic(*self.place, f"cards.{code}", message)])

    def _open_round(self) -> Stage:
        self.skip = 0
        self.round += 1
        self.round_open = True
        self._cascade(phases.BEGIN_ROUND, BEGIN_ROUND, (self.round, self.seats))
        return self._end_game if self.ending else self._begin_turn

    def _begin_turn(self) -> Stage:
        assert self.current is not None
        self.unattended += 1
        if self.unattended > MAX_UNATTENDED_TURNS:
            message = f"{MAX_UNATTENDED_TURNS:,} turns in a row went by with nobody asked to act"
            raise self._stop("endlessTurns", message)
        if not self.active[self.current]:
            self.offers.clear(self.current, queued=False)
            return self._pass_on(self.distance_to_active(self.current, 1))
        self.finish, self.skip = False, 0
        if self.offers.entries:
            self.offers.activate(self.current)
        if self.history is not None:
            self.history.pending.append(_turn_began(self.current, self.round))
        self._cascade(phases.BEGIN_TURN, BEGIN_TURN, (self.current,))
        return self.turn_begun()

    def turn_begun(self) -> Stage:
        if self.ending:
            return self._end_game
        if not self.finish:
            return self.wait
        required = self.offers.required()
        if not all(offer.now for offer in required):
            raise self._stop("requiredOffer", "this turn is skipped while a required offer is open")
        return self.wait if required else self.end_turn

    def wait(self) -> Stage:
        self.open = self.offers.selectable(self.board)
        if not self.open and not self.paused:
            raise self._stop(
                "nothingToDo",
                f"player {self.current} has nothing to choose; offer an Action, "
                "or move on with finishTurn, NextPlayersTurn or EndGame",
            )
        return None

    def _act(self, seat: int, action: Action, given: tuple[Value, ...]) -> Stage:
        arguments = (
            (action.ref,) if action.player is None else (action.ref, action.player)
        ) + given
        if self.history is not None:
            self.history.pending.append(_acted(seat, action.tag.name))
        self._cascade(phases.UNANSWERED, action.spec.handler, arguments, action.place)
        return self.answered(seat, action)

    def answered(self, seat: int, action: Action) -> Stage:
        self.running, self.chosen = None, ()
        if self.phase == phases.UNANSWERED:
            name = action.spec.handler.name
            raise self._stop("unanswered", f"{name} must emit Complete or Reject for its action")
        if self.phase == phases.REJECTED:
            # A try that was turned down is nobody's business, though its effects are seen.
            history = self.history
            if history is not None and _acted(seat, action.tag.name) in history.pending[:1]:
                del history.pending[0]
            self.open = self.offers.selectable(self.board)
            return None
        self.last_actor = seat
        if self.history is not None:
            self.history.beat(self.board)
        if self.ending:
            return self._end_game
        if self.offers.settle(action) and action.spec.finishes_turn:
            self.finish = True
        if self.paused:
            return self._resume
        return self.end_turn if self.finish and not self.offers.required() else self.wait

    def end_turn(self) -> Stage:
        assert self.current is not None
        self._cascade(phases.END_TURN, END_TURN, (self.current,))
        if self.ending:
            return self._end_game
        self.offers.clean_up(self.current)
        return self._pass_on(self.distance_to_active(self.current, 1 + self.skip))

    def _pass_on(self, distance: int) -> Stage:
        assert self.current is not None
        self.current = (self.current + self.direction * distance) % self.players
        self.progress += distance
        if self.progress < self.players:
            return self._begin_turn
        self.progress %= self.players
        return self._close_round

    def _close_round(self) -> Stage:
        self.round_open, self.paused = False, True
        self.next_round = not self.machine.program.route(END_ROUND).untagged
        self._cascade(phases.END_ROUND, END_ROUND, (self.round, self.seats))
        return self._end_game if self.ending else self._resume

    def _resume(self) -> Stage:
        assert self.current is not None
        if not self.next_round or self.offers.required():
            return self.wait
        self.paused = False
        self.offers.clean_up(self.current)
        return self._open_round

    def _end_game(self) -> Stage:
        self.paused, self.open = False, []
        if self.round_open:
            self.round_open = False
            self._cascade(phases.END_ROUND, END_ROUND, (self.round, self.seats))
        self._cascade(phases.END_GAME, END_GAME, (self.seats,))
        if self.phase != phases.FINISHED:
            raise self._stop("noFinish", "EndGame must emit Finish(winners: […])")
        self.over = True
        # With no cycle left, the match is freed at once, and not by the collector.
        self.machine.world = None
        if self.history is not None:
            self.beat()
            self.history.pending.append(Finished(self.winners))
        return None
