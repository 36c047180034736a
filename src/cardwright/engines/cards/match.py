"""A GES game in play, behind the `Match` contract."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from copy import copy
from dataclasses import replace
from random import Random
from typing import Any, Self

from cardwright.engines.cards import hints, routine, sight
from cardwright.engines.cards.board import EVERY_CARD, EVERY_SEAT
from cardwright.engines.cards.digest import digest, same_state
from cardwright.engines.cards.history import History
from cardwright.engines.cards.imagination import Imagination
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.sight import Sight
from cardwright.engines.cards.truth import NOBODY
from cardwright.engines.cards.witness import Witness
from cardwright.errors import Diagnostic, RecordError, Refused, RulesError, did_you_mean
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import Value
from cardwright.table import Card, Choice, Event, Json, Match, Metric, Move, View
from cardwright.table.lazy import joined
from cardwright.table.record import Command, Record
from cardwright.table.view import OfferView

_IDS = frozenset({int})


class CardMatch(Match):
    __slots__ = (
        "_commands",
        "_face_up",
        "_filename",
        "_imaginations",
        "_opening",
        "_witnesses",
        "referee",
    )

    def __init__(self, referee: Referee, opening: Record | None, filename: str) -> None:
        """`opening` is the record before any command; an imagined match has none."""
        self.referee = referee
        self._opening = opening
        self._filename = filename
        self._commands: list[tuple[int, Choice, bool]] = []
        self._witnesses: dict[tuple[int | None, int | None], Witness] = {}
        """By seat and eyes."""
        self._face_up = False
        self._imaginations: dict[int, Imagination] = {}

    def __repr__(self) -> str:
        state = "over" if self.over else "stopped" if self.fault else f"round {self.round}"
        what = f"Match of {self._opening.name}" if self._opening else "Imagined match"
        return f"<{what}, {self.players} players, {state}>"

    @property
    def players(self) -> int:
        return self.referee.players

    @property
    def over(self) -> bool:
        return self.referee.over

    @property
    def fault(self) -> Diagnostic | None:
        return self.referee.fault

    @property
    def to_act(self) -> list[int]:
        referee = self.referee
        if referee.chooser is not NOBODY:
            return [referee.chooser]
        if len(referee.open) == 1 and (player := referee.open[0].player) is not None:
            return [referee.board.controllers[player]]
        return sight.to_act(referee)

    @property
    def current(self) -> int | None:
        return self.referee.current

    @property
    def round(self) -> int:
        return self.referee.round

    @property
    def winners(self) -> list[int]:
        return list(self.referee.winners) if self.over else []

    @property
    def scores(self) -> list[float]:
        winners = self.winners
        return list(self.referee.scores) or [int(seat in winners) for seat in self.referee.seats]

    @property
    def metrics(self) -> list[Metric]:
        return list(self.referee.metrics)

    @property
    def work(self) -> int:
        machine = self.referee.machine
        return machine.limits.steps - machine.steps

    @property
    def sides(self) -> list[tuple[int, ...]]:
        furniture = self.referee.board.furniture
        alone = [(seat,) for seat in self.referee.seats if seat not in furniture.team_numbers]
        return sorted([*(tuple(sorted(team)) for team in furniture.teams), *alone])

    def _decisions(self, seat: int) -> list[Action]:
        if type(seat) is not int or not 0 <= seat < self.referee.players:
            self._check_seat(seat)
            return []
        controllers, found = self.referee.board.controllers, []
        for action in self.referee.open:
            player = action.player
            if not sight.is_reusable(action) if player is None else controllers[player] == seat:
                found.append(action)
        return found

    def choices(self, seat: int) -> Sequence[Choice]:
        referee = self.referee
        if referee.chooser is seat:
            action: Any = referee.open[0]
            # For a few cards, a loop is quicker than a comprehension or a `map`.
            choices, made = [], action.spec.choices
            for card in action.demand.listed:
                choices.append(made[card])
            return choices
        board = referee.board
        decisions = self._decisions(seat)
        if len(decisions) == 1:
            return decisions[0].demand.choices(decisions[0].spec, board)
        return joined([each.demand.choices(each.spec, board) for each in decisions])

    def offers(self, seat: int) -> tuple[OfferView, ...]:
        return self._sight(seat).offers()

    def moves(self, seat: int) -> Sequence[Move]:
        return joined([offer.moves() for offer in self.offers(seat) if not offer.reusable])

    def describe(self, seat: int, choice: Choice) -> Move:
        names = self._sight(seat).names
        return Move(choice.action, tuple(names[card] for card in choice.cards), choice.value)

    def suggest(self, seat: int) -> Choice | None:
        with naming(self._filename):
            return hints.suggestion(self.referee, seat, self._decisions(seat))

    def standings(self) -> list[float] | None:
        with naming(self._filename):
            return hints.standings(self.referee)

    def imagine(self, seat: int, rng: Random, *, likely: bool = False) -> Self:
        witness = self._witness(seat, thinking=True)
        if self.referee.history is None or seat is None:
            raise ValueError("only a seat of a match that is not quiet has events to imagine from")
        with naming(self._filename):
            if seat not in self._imaginations:
                self._imaginations[seat] = Imagination(self.referee, seat, witness.knowledge)
            referee = self._imaginations[seat].referee(rng, likely=likely)
        imagined = type(self)(referee, None, self._filename)
        imagined._witnesses[seat, seat] = Witness(seat, seat)
        imagined._witnesses[seat, seat].keys = witness.keys
        return imagined

    def resolve(self, seat: int, move: Move) -> Choice:
        cards = self._sight(seat).cards_named(move.cards)
        if not all(key in cards for key in move.cards):
            raise Refused("That card is not there any more.", "not_offered")
        return Choice(move.action, tuple(cards[key] for key in move.cards), move.value)

    def play(self, seat: int, choice: Choice) -> None:
        referee = self.referee
        action: Any
        # A choice that the only offer gave out itself needs little checking.
        if (
            referee.chooser is seat
            and (action := referee.open[0]).spec.choices.cards.get(id(choice))
            in action.demand.listed
        ):
            given = choice.cards
        else:
            action, given = self._requested(seat, choice)
            self._imaginations.clear()
        self._commands.append((seat, choice, False))
        try:
            reason = routine.play(referee, seat, action, choice.cards, given)
        except RulesError as error:
            raise RulesError(error.diagnostics, self._filename) from error.__cause__
        if reason is not None:
            self._commands[-1] = seat, choice, True
            raise Refused(reason)

    def _requested(self, seat: int, choice: Choice) -> tuple[Action, tuple[Value, ...]]:
        referee = self.referee
        if referee.fault is not None:
            raise RulesError([referee.fault], self._filename)
        if referee.over:
            raise Refused("The game is over.", "over")
        if type(seat) is not int or not 0 <= seat < referee.players:
            raise Refused(f"There is no seat {seat!r} at this table.", "malformed")
        if type(choice) is not Choice or type(choice.action) is not str:
            raise Refused("A choice is a Choice with an action's name.", "malformed")
        if type(choice.cards) is not tuple or not _IDS.issuperset(map(type, choice.cards)):
            raise Refused("A choice's cards are a tuple of card ids.", "malformed")
        refusal = None
        # A seat that controls another can have two offers of one name.
        for action in referee.open:
            if action.tag.name == choice.action and (
                action.player is None or referee.board.controllers[action.player] == seat
            ):
                try:
                    return action, action.demand.accept(action.spec, referee.board, choice)
                except Refused as refused:
                    explained = action.why and refused.code == "not_offered"
                    refusal = Refused(action.why, refused.code) if explained else refused
        if refusal is not None:
            raise refusal
        if seat not in self.to_act:
            raise Refused("It is not your turn.", "not_your_turn")
        raise Refused("That cannot be done now.", "not_offered")

    def cards(self, zone: str) -> list[Card]:
        board = self.referee.board
        names = [each.tag.name for each in board.furniture.zones]
        if zone not in names:
            raise ValueError(f"no zone {zone!r}{did_you_mean(str(zone), names)}")
        properties = board.furniture.properties
        return [Card(card, properties(card)) for card in board.piles[names.index(zone)]]

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.referee.players):
            raise ValueError(f"no seat {seat!r}; the seats are 0 to {self.players - 1}")

    def _witness(
        self, seat: int | None, since: int | None = None, *, thinking: bool = False
    ) -> Witness:
        self._check_seat(seat)
        return self._caught_up(seat, since, thinking=thinking)

    def _caught_up(self, seat: int | None, since: int | None, *, thinking: bool = False) -> Witness:
        """With `since`, one that has every event from that one on."""
        who = seat, EVERY_CARD if self._face_up else seat
        witness, history = self._witnesses.get(who) or Witness(*who), self.referee.history
        if history is None:
            return witness
        if thinking:
            since = witness.knowledge.heard
        if (
            since is not None and max(since, 0) < witness.events.forgotten
        ) or not witness.can_follow(history):
            witness = Witness(*who)
            self._recall(history)
        witness = self._witnesses[who] = witness.caught_up(history, thinking=thinking)
        return witness

    def _recall(self, history: History) -> None:
        """Get back what was forgotten, by playing the match again."""
        if not history.forgotten or self._opening is None:
            return
        program, decks = self.referee.machine.program, self.referee.decks
        referee = Referee(program, decks, self.players, seeded(self._opening.seed), False)
        referee.stacking = self.referee.stacking
        referee.start()
        again = type(self)(referee, self._opening, self._filename)
        for seat, choice, _ in self._commands:
            with suppress(Refused, RulesError):
                again.play(seat, choice)
        assert referee.history is not None
        history.beats, history.forgotten = referee.history.beats, 0

    def forget(self, keep: int) -> None:
        history = self.referee.history
        if history is None or not history.beats:
            return
        self._witnesses = {
            who: witness.caught_up(history, thinking=witness.knowledge.heard > 0).remembering(keep)
            for who, witness in self._witnesses.items()
        }
        history.forget()

    def face_up(self) -> Self:
        """This very match, for its author to look at: views and events show every card."""
        twin = copy(self)
        twin._face_up = True
        return twin

    def _sight(self, seat: int | None) -> Sight:
        return Sight(self.referee, self._witness(seat))

    def view(self, seat: int | None) -> View:
        return self._sight(seat).view()

    def events(self, seat: int | None, start: int = 0) -> Sequence[Event]:
        witness = self._witness(seat, start)
        return witness.events.since(start)

    def witnessed(self, seat: int | None) -> int:
        return len(self._witness(seat).events)

    def exposed(self, start: int = 0) -> tuple[View, Sequence[Event]]:
        witness = self._caught_up(EVERY_SEAT, start)
        view = Sight(self.referee, witness).view()
        return replace(view, seat=None, offers=()), witness.events.since(start)

    def digest(self) -> str:
        return digest(self.referee)

    def plays_like(self, other: Self) -> bool:
        return same_state(self.referee, other.referee)

    def record(self) -> Json:
        if self._opening is None:
            raise RecordError("an imagined match has no record")
        commands = tuple(Command(*command) for command in self._commands)
        return replace(self._opening, commands=commands, digest=self.digest()).to_json()

    def fork(self) -> Self:
        twin = type(self)(self.referee.fork(), self._opening, self._filename)
        twin._commands = self._commands[:]
        twin._witnesses = self._witnesses.copy()
        return twin

    def snapshot(self, seat: int) -> Self:
        self._witness(seat, thinking=True)
        return self.fork()


@contextmanager
def naming(filename: str) -> Iterator[None]:
    """Say which file an error in the rules is in."""
    try:
        yield
    except RulesError as error:
        raise RulesError(error.diagnostics, filename) from error.__cause__
