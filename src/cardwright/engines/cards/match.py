"""A GES game in play, behind the `Match` contract."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Self

from cardwright.engines.cards import sight
from cardwright.engines.cards.board import UNLIMITED
from cardwright.engines.cards.digest import digest
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.sight import Sight
from cardwright.engines.cards.witness import Witness
from cardwright.errors import Diagnostic, Refused, RulesError, did_you_mean
from cardwright.ges.export import natural_data
from cardwright.ges.runtime.budget import Budget
from cardwright.table import Card, Choice, Event, Json, Match, Move, View
from cardwright.table.record import Command, Record


class CardMatch(Match):
    __slots__ = ("_commands", "_filename", "_opening", "_witnesses", "referee")

    def __init__(self, referee: Referee, opening: Record, filename: str) -> None:
        """`opening` is the record before any command."""
        self.referee = referee
        self._opening = opening
        self._filename = filename
        self._commands: list[tuple[int, Choice, bool]] = []
        self._witnesses: dict[int | None, Witness] = {}

    def __repr__(self) -> str:
        state = "over" if self.over else "stopped" if self.fault else f"round {self.round}"
        return f"<Match of {self._opening.name}, {self.players} players, {state}>"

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
        return sight.to_act(self.referee)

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
        return [int(seat in winners) for seat in self.referee.seats]

    def _decisions(self, seat: int) -> list[Action]:
        self._check_seat(seat)
        return [a for a in sight.offered_to(self.referee, seat) if not sight.is_reusable(a)]

    def choices(self, seat: int) -> Sequence[Choice]:
        found: list[Choice] = []
        for action in self._decisions(seat):
            if action.cards is None:
                found.append(Choice(action.tag.name))
            else:
                found += action.spec.card_choices(action.cards)
        return found

    def moves(self, seat: int) -> Sequence[Move]:
        decisions, seen = self._decisions(seat), self._sight(seat)
        found: list[Move] = []
        for action in decisions:
            if action.cards is None:
                found.append(Move(action.tag.name))
            else:
                found += (Move(action.tag.name, (key,)) for key in seen.card_keys(action.cards))
        return found

    def resolve(self, seat: int, move: Move) -> Choice:
        cards = {key: card for card, key in self._sight(seat).names.items()}
        if not all(key in cards for key in move.cards):
            raise Refused("That card is not there any more.", "not_offered")
        return Choice(move.action, tuple(cards[key] for key in move.cards), move.value)

    def play(self, seat: int, choice: Choice) -> None:
        action = self._requested(seat, choice)
        reason = None
        try:
            reason = self.referee.request(seat, action, choice.cards)
        except RulesError as error:
            raise RulesError(error.diagnostics, self._filename) from error.__cause__
        finally:
            self._commands.append((seat, choice, reason is not None))
        if reason is not None:
            raise Refused(reason)

    def _requested(self, seat: int, choice: Choice) -> Action:
        referee = self.referee
        if referee.fault is not None:
            raise RulesError([referee.fault], self._filename)
        if referee.over:
            raise Refused("The game is over.", "over")
        if type(seat) is not int or not 0 <= seat < referee.players:
            raise Refused(f"There is no seat {seat!r} at this table.", "malformed")
        if type(choice) is not Choice or type(choice.action) is not str:
            raise Refused("A choice is a Choice with an action's name.", "malformed")
        if type(choice.cards) is not tuple or any(type(card) is not int for card in choice.cards):
            raise Refused("A choice's cards are a tuple of card ids.", "malformed")
        for action in sight.offered_to(referee, seat):
            if action.tag.name == choice.action:
                _check_fit(action, choice)
                return action
        if seat != referee.current:
            raise Refused("It is not your turn.", "not_your_turn")
        raise Refused("That cannot be done now.", "not_offered")

    def cards(self, zone: str) -> list[Card]:
        board, budget = self.referee.board, Budget(UNLIMITED)
        names = [board.name(index) for index in range(len(board.piles))]
        if zone not in names:
            raise ValueError(f"no zone {zone!r}{did_you_mean(str(zone), names)}")
        return [
            Card(card, natural_data(budget, board.furniture.cards[card]["properties"]))
            for card in board.piles[names.index(zone)]
        ]

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and (type(seat) is not int or not 0 <= seat < self.referee.players):
            raise ValueError(f"no seat {seat!r}; the seats are 0 to {self.players - 1}")

    def _witness(self, seat: int | None) -> Witness | None:
        self._check_seat(seat)
        if self.referee.history is None:
            return None
        if seat not in self._witnesses:
            self._witnesses[seat] = Witness(seat)
        self._witnesses[seat].catch_up(self.referee.history.beats)
        return self._witnesses[seat]

    def _sight(self, seat: int | None) -> Sight:
        witness = self._witness(seat)
        return Sight(self.referee, seat, witness.keys if witness else None)

    def view(self, seat: int | None) -> View:
        return self._sight(seat).view()

    def events(self, seat: int | None, start: int = 0) -> Sequence[Event]:
        witness = self._witness(seat)
        return witness.events[start:] if witness else []

    def record(self) -> Json:
        commands = tuple(Command(*command) for command in self._commands)
        return replace(self._opening, commands=commands, digest=digest(self.referee)).to_json()

    def fork(self) -> Self:
        twin = type(self)(self.referee.fork(), self._opening, self._filename)
        twin._commands = self._commands[:]
        return twin


def _check_fit(action: Action, choice: Choice) -> None:
    if choice.value is not None:
        raise Refused(f"{action.spec.label} takes no value.", "malformed")
    if action.cards is None:
        if choice.cards:
            raise Refused(f"{action.spec.label} takes no card.", "malformed")
    elif len(choice.cards) != 1:
        raise Refused(f"{action.spec.label} takes one card.", "malformed")
    elif choice.cards[0] not in action.cards:
        raise Refused("That card cannot be chosen now.", "not_offered")
