"""A match of Mau, behind the `Match` contract."""

import hashlib
import json
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace
from functools import partial
from random import Random
from typing import Self

from cardwright.engines.mau import sight, thinking
from cardwright.engines.mau.adoption import Shelves
from cardwright.engines.mau.cards import STACKS, TAKE
from cardwright.engines.mau.house import Tally
from cardwright.engines.mau.outside import Outside
from cardwright.engines.mau.referee import Referee, RoundResult
from cardwright.engines.mau.telling import EVERY_HAND, key, told
from cardwright.errors import RecordError, Refused, did_you_mean
from cardwright.table import Card, Choice, Event, Json, Match, Metric, Move, View
from cardwright.table.record import Command, Record
from cardwright.table.view import OfferView

# Rooms limit a match by its steps, which in GES take about a third of a microsecond.
_STEPS_A_SECOND = 3_000_000
_STEPS_A_COMMAND = 300
_END = Choice("end")


class MauMatch(Match):
    __slots__ = ("_commands", "_opening", "_restart", "_shelves", "referee")

    def __init__(
        self,
        referee: Referee,
        shelves: Shelves,
        opening: Record | None,
        restart: Callable[[], Self],
    ) -> None:
        """`opening` is the record before any command, and `restart` makes that match again."""
        self.referee = referee
        self._shelves, self._opening, self._restart = shelves, opening, restart
        self._commands: list[Command] = []

    def __repr__(self) -> str:
        state = "over" if self.over else f"round {self.round}"
        what = "Match of mau" if self._opening else "Imagined match"
        return f"<{what}, {self.players} players, {state}>"

    @property
    def players(self) -> int:
        return self.referee.players

    @property
    def over(self) -> bool:
        return self.referee.over

    @property
    def fault(self) -> None:
        """A rule that fails is suspended, and never stops the game."""

    @property
    def to_act(self) -> list[int]:
        return self.referee.deciding()

    @property
    def current(self) -> int:
        return self.referee.current

    @property
    def round(self) -> int:
        return self.referee.round

    @property
    def winners(self) -> list[int]:
        return list(self.referee.winners)

    @property
    def scores(self) -> list[float]:
        return list(self.referee.wins)

    @property
    def history(self) -> tuple[RoundResult, ...]:
        return self.referee.history

    @property
    def tallies(self) -> list[Tally]:
        """One for each rule that has not been repealed. They hold secrets."""
        return self.referee.house.tallies

    @property
    def metrics(self) -> list[Metric]:
        return [Metric("turns in a round", result.turns, None) for result in self.history]

    @property
    def work(self) -> int:
        return _STEPS_A_COMMAND + int(_STEPS_A_SECOND * self.referee.house.seconds)

    @property
    def outside(self) -> Json | None:
        return self.referee.house.outside.to_json()

    @property
    def ending(self) -> Choice | None:
        return None if self.over else _END

    def lapse(self, seat: int) -> Choice | None:
        self._check_seat(seat)
        return Choice("next") if seat != self.current and self.referee.plays(seat) else None

    def offers(self, seat: int) -> tuple[OfferView, ...]:
        self._check_seat(seat)
        return sight.offers(self.referee, seat)

    def moves(self, seat: int) -> Sequence[Move]:
        return [move for offer in self.offers(seat) for move in offer.moves()]

    def choices(self, seat: int) -> Sequence[Choice]:
        return [self.resolve(seat, move) for move in self.moves(seat)]

    def resolve(self, seat: int, move: Move) -> Choice:
        held = {card.holders_key: card.id for card in self.referee.piles.held(seat)}
        if move.action == _END.action:
            raise Refused("Only the host can end the match.", "not_offered")
        if not all(each in held for each in move.cards):
            raise Refused("That card is not in your hand.", "not_offered")
        onto_stack = move.action == "play" and move.value in STACKS
        value = STACKS.index(move.value) if onto_stack else move.value
        return Choice(move.action, tuple(held[each] for each in move.cards), value)

    def describe(self, seat: int, choice: Choice) -> Move:
        keys = {card.id: key(seat, card) for card in self.referee.piles.held(seat)}
        stack = choice.value if choice.action == "play" else None
        value = STACKS[stack] if type(stack) is int else choice.value
        return Move(choice.action, tuple(keys[card] for card in choice.cards), value)

    def suggest(self, seat: int) -> Choice | None:
        self._check_seat(seat)
        return thinking.suggestion(self.referee, seat)

    def imagine(self, seat: int, rng: Random, *, likely: bool = False) -> Self:
        self._check_seat(seat)
        referee = thinking.imagined(self.referee, seat, rng)
        return type(self)(referee, replace(self._shelves, rulebook=None), None, self._restart)

    def play(self, seat: int, choice: Choice) -> None:
        self._perform(seat, choice, None)

    def repeat(self, seat: int, choice: Choice, outside: Json | None) -> None:
        self._perform(seat, choice, Outside.from_json(outside))

    def _perform(self, seat: int, choice: Choice, earlier: Outside | None) -> None:
        command, referee = self._command(seat, choice, earlier), self.referee
        referee.house.begin(earlier)
        if choice != _END:
            declines = choice.action == "next" and seat != referee.current
            referee.narrator.acted(seat, choice.action, declines=declines)
        command()
        self._commands.append(Command(seat, choice, False, self.outside))

    def _command(self, seat: int, choice: Choice, earlier: Outside | None) -> Callable[[], None]:
        """Raises `Refused`, having changed nothing."""
        referee = self.referee
        if referee.over:
            raise Refused("The game is over.", "over")
        if type(seat) is not int or not 0 <= seat < referee.players:
            raise Refused(f"There is no seat {seat!r} at this table.", "malformed")
        if type(choice) is not Choice or type(choice.cards) is not tuple:
            raise Refused("A choice is a Choice with an action's name.", "malformed")
        if choice == _END:
            return referee.end
        if seat not in self.to_act:
            raise Refused("It is not your turn.", "not_your_turn")
        if choice.action == "play" and referee.adopter is None:
            return self._play(seat, choice)
        if choice.action == "adopt" and referee.adopter == seat and not choice.cards:
            adoption = self._shelves.adoption(choice.value, referee.ticket, earlier)
            return partial(referee.adopt, adoption.rule, reset=adoption.reset)
        if choice == Choice("take") and referee.allows(seat, TAKE):
            return referee.take
        if choice == Choice("next") and referee.may_end_turn(seat):
            return partial(referee.decline, seat)
        raise Refused("That cannot be done now.", "not_offered")

    def _play(self, seat: int, choice: Choice) -> Callable[[], None]:
        """With no stack named, the card goes on the first that takes it."""
        if len(choice.cards) != 1 or type(choice.cards[0]) is not int:
            raise Refused("Play one card.", "malformed")
        if choice.value is not None and (
            type(choice.value) is not int or choice.value not in (0, 1)
        ):
            raise Refused("The stacks are 0 and 1.", "malformed")
        for card, stack in self.referee.plays(seat):
            if card.id == choice.cards[0] and choice.value in (stack, None):
                return partial(self.referee.play, seat, card, stack)
        raise Refused(sight.why_not(self.referee), "not_offered")

    def cards(self, zone: str) -> list[Card]:
        zones = self.referee.piles.zones
        if zone not in zones:
            raise ValueError(f"no zone {zone!r}{did_you_mean(str(zone), zones)}")
        return [Card(card.id, {"color": card.color, "number": card.number}) for card in zones[zone]]

    def view(self, seat: int | None) -> View:
        self._check_viewer(seat)
        return sight.view(self.referee, seat)

    def events(self, seat: int | None, start: int = 0) -> Sequence[Event]:
        self._check_viewer(seat)
        return self._events(seat, start)

    def exposed(self, start: int = 0) -> tuple[View, Sequence[Event]]:
        return sight.view(self.referee, EVERY_HAND), self._events(EVERY_HAND, start)

    def _events(self, viewer: int | None, start: int) -> list[Event]:
        narrator, start = self.referee.narrator, max(start, 0)
        if start < narrator.forgotten:
            again = self._restart()
            for command in self._commands:
                again.repeat(command.seat, command.choice, command.outside)
            narrator.happenings, narrator.forgotten = again.referee.narrator.happenings, 0
        return [told(each, viewer) for each in narrator.happenings[start - narrator.forgotten :]]

    def witnessed(self, seat: int | None) -> int:
        self._check_viewer(seat)
        return self.referee.narrator.forgotten + len(self.referee.narrator.happenings)

    def forget(self, keep: int) -> None:
        self.referee.narrator.forget(keep)

    def digest(self) -> str:
        """What goes into it is part of the record format: do not change it."""
        referee = self.referee
        facts = [
            {zone: [card[:5] for card in cards] for zone, cards in referee.piles.zones.items()},
            [[each.rule.text, each.seat, bool(each.suspension)] for each in referee.house.rules],
            [referee.round, referee.current, referee.turn, referee.actions, referee.last],
            [referee.over, referee.adopter, referee.wins, sorted(referee.done)],
            [referee.possible, referee.memory, referee.piles.stream.state],
        ]
        return hashlib.sha256(json.dumps(facts).encode()).hexdigest()

    def plays_like(self, other: Self) -> bool:
        return self.digest() == other.digest()

    def record(self) -> Json:
        if self._opening is None:
            raise RecordError("an imagined match has no record")
        return replace(self._opening, commands=(*self._commands,), digest=self.digest()).to_json()

    def fork(self) -> Self:
        twin = copy(self)
        twin.referee, twin._commands = self.referee.fork(), self._commands[:]
        return twin

    def snapshot(self, seat: int) -> Self:
        return self.fork()

    def _check_viewer(self, seat: int | None) -> None:
        if seat is not None:
            self._check_seat(seat)

    def _check_seat(self, seat: int) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise ValueError(f"no seat {seat!r}; the seats are 0 to {self.players - 1}")
