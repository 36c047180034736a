"""The course of a match of Mau.

    deal ──► evaluate ──► a decision ──► evaluate ──► … ──► a winner ──► adopt ──► deal
                 ▲   └──► the turn passes ──┐                └──► void ──────────► deal
                 └──────────────────────────┘

An evaluation sets `possible` by the standard rule, and then lets each house rule change it.
"""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass
from typing import Self

from cardwright.engines.mau.cards import ALL, NEXT, STACKS, TAKE, Card, Entry
from cardwright.engines.mau.house import House
from cardwright.engines.mau.narration import Narrator
from cardwright.engines.mau.piles import Piles
from cardwright.engines.mau.rule import Rule
from cardwright.engines.mau.scripting import Failure
from cardwright.ges.runtime.stream import Stream
from cardwright.table import Json

HAND_SIZE = 3
MAX_EVALUATIONS = 100
MAX_DECISIONS = 600
"""In one round. Rules can make a round that nobody wins, and it must still end."""

_DEADLOCK = Failure(f"the rules ran {MAX_EVALUATIONS} times and gave nobody a move", None)
_UNWINNABLE = Failure("nobody went out in two long rounds running", None)
_TOO_LONG = f"nobody went out in {MAX_DECISIONS} moves"
EMPTY_MEMORY = "[]"


@dataclass(frozen=True, slots=True)
class RoundResult:
    """`void` says why a round has no `winner`."""

    winner: int | None
    turns: int
    void: str | None


class Referee:
    def __init__(
        self, players: int, rounds: int, stream: Stream, house: House, narrator: Narrator
    ) -> None:
        """With no `rounds`, the match lasts until it is ended."""
        self.players, self.rounds, self.house, self.narrator = players, rounds, house, narrator
        self.piles = Piles(players, stream, narrator.tell)
        self.history: tuple[RoundResult, ...] = ()
        self.wins = (0,) * players
        self.over = False
        self.adopter: int | None = None
        """The winner of the round, until they have chosen."""
        self.round = 0
        self.current = players - 1
        self.turn = self.actions = self.decisions = 0
        self.possible: tuple[Entry, ...] = ()
        self.last: tuple[int, ...] | None = None
        self.memory = EMPTY_MEMORY
        self.passed: frozenset[int] = frozenset()
        self.done: frozenset[int] = frozenset()
        """The seats that have answered this evaluation with `next`."""

    def fork(self) -> Self:
        twin = copy(self)
        twin.house, twin.narrator = self.house.fork(), self.narrator.fork()
        twin.piles = self.piles.fork(twin.narrator.tell)
        return twin

    # ---- What may be done ----

    def plays(self, seat: int) -> list[tuple[Card, int]]:
        """Each card that the seat may play, with a stack that it may go on."""
        if seat in self.done:
            return []
        entries = [entry for entry in self.possible if entry.is_for(seat)]
        return [
            (card, stack)
            for card in (self.piles.held(seat) if entries else ())
            for stack in range(len(STACKS))
            if any(entry.stack in (stack, ALL) and entry.admits(card) for entry in entries)
        ]

    def allows(self, seat: int, move: int) -> bool:
        """TAKE and NEXT are only for the seat whose turn it is."""
        offered = any(entry.color == move and entry.is_for(seat) for entry in self.possible)
        return offered and seat == self.current and seat not in self.done

    def may_end_turn(self, seat: int) -> bool:
        """Or, for another seat than the current one, let its chance go by."""
        return self.allows(seat, NEXT) if seat == self.current else bool(self.plays(seat))

    @property
    def ticket(self) -> int:
        """The random number for this round's Random."""
        return int.from_bytes(self.house.chance(f"round {self.round}")[:7])

    def deciding(self) -> list[int]:
        """The current seat first, and then any that can play out of turn."""
        if self.adopter is not None:
            return [self.adopter]
        return [
            seat for seat in self._from_current() if self.allows(seat, TAKE) or self.plays(seat)
        ]

    def standard(self) -> list[Entry]:
        seat, stack = self.current, self.piles.zones[STACKS[0]]
        if self.actions:
            return [Entry(NEXT, NEXT, 0, seat)]
        take = Entry(TAKE, TAKE, 0, seat)
        if not stack:
            return [Entry(ALL, ALL, 0, seat), take]
        return [Entry(stack[-1].color, ALL, 0, seat), Entry(ALL, stack[-1].number, 0, seat), take]

    # ---- Commands, which the match has already checked ----

    def start(self, stacked: Mapping[str, list[Card]]) -> None:
        self._deal(stacked)
        self._proceed()

    def play(self, seat: int, card: Card, stack: int) -> None:
        if seat != self.current:
            self.narrator.log(f"{{seat{seat}}} played out of turn")
            self._pass_turn(seat)
        self.piles.play(seat, card, stack, self.turn)
        self.passed = frozenset()
        self._acted(card.color, card.number, stack)

    def take(self) -> None:
        if self.piles.draw(self.current, 1):
            self.passed = frozenset()
        else:
            self.narrator.log(f"{{seat{self.current}}} passed")
            self.passed |= {self.current}
        self._acted(TAKE, TAKE, 0)

    def decline(self, seat: int) -> None:
        """End the turn, or let a chance to play out of turn go by."""
        self.done |= {seat}
        self.decisions += 1
        if seat == self.current:
            self.last = (NEXT, NEXT, 0, seat, self.turn)
        if self.deciding():
            return self.narrator.prompt(self.round, self.rounds, self.turn, self.current)
        self._pass_turn()
        return self._proceed()

    def adopt(self, rule: Rule | None, *, reset: bool = False) -> None:
        seat, self.adopter = self.adopter, None
        assert seat is not None
        self.house.outside.rule = rule
        if reset:
            self.house.reset()
        repealed = self.house.adopt(rule, seat) if rule else ()
        adopted = self.house.rules[-1] if rule else None
        self.narrator.chosen(seat, self.round, adopted, repealed, reset=reset)
        self.start({})

    def end(self) -> None:
        self.over, self.adopter, self.possible = True, None, ()
        self.narrator.finish(self.winners)

    @property
    def winners(self) -> tuple[int, ...]:
        most = max(self.wins) if self.over else 0
        return tuple(seat for seat, wins in enumerate(self.wins) if wins == most > 0)

    # ---- A round ----

    def _deal(self, stacked: Mapping[str, list[Card]]) -> None:
        won = self.history[-1].winner if self.history else None
        self.current = (self.current + 1) % self.players
        state: Json = self._state() | {"startcount": [HAND_SIZE] * self.players}
        state["won"] = ALL if won is None else won
        for changes in self.house.run(state, starts=True):
            state |= changes
        self.round += 1
        self.current, self.last, self.memory = state["current"], None, EMPTY_MEMORY
        self.turn = self.actions = self.decisions = 0
        self.passed = frozenset()
        self.piles.deal(state["startcount"], stacked)
        self.narrator.rules_ran(state["output"], self.house)

    def _acted(self, color: int, number: int, stack: int) -> None:
        self.last = (color, number, stack, self.current, self.turn)
        self.actions += 1
        self.decisions += 1
        self._proceed()

    def _pass_turn(self, seat: int | None = None) -> None:
        self.current = (self.current + 1) % self.players if seat is None else seat
        self.turn += 1
        self.actions = 0

    def _proceed(self) -> None:
        """Up to the next decision, through as many void rounds as there are."""
        while (result := self._play_on()) is not None:
            self.history += (result,)
            self.possible, winner = (), result.winner
            self.wins = tuple(wins + (seat == winner) for seat, wins in enumerate(self.wins))
            self.narrator.round_ended(self.round, winner, result.void, self.wins)
            if self.round == self.rounds:
                return self.end()
            if winner is not None:
                self.adopter = winner
                return self.narrator.choosing()
            self._deal({})
        return self.narrator.prompt(self.round, self.rounds, self.turn, self.current)

    def _play_on(self) -> RoundResult | None:
        """None at a decision."""
        for _ in range(MAX_EVALUATIONS):
            chosen = self._evaluate()
            for seat in self._from_current():
                if not self.piles.held(seat):
                    return self._result(seat, None)
            if len(self.passed) == self.players:
                return self._result(None, "everyone passed")
            if self.decisions >= MAX_DECISIONS:
                # Only a winner can reset the rules, so ones that let nobody win would stay.
                if self.history and self.history[-1].void == _TOO_LONG:
                    self._suspend_newest(_UNWINNABLE)
                return self._result(None, _TOO_LONG)
            if chosen == self.current and self.deciding():
                return None
            self._pass_turn(None if chosen == self.current else chosen)
        self._suspend_newest(_DEADLOCK)
        return self._result(None, "the rules gave nobody a move")

    def _suspend_newest(self, failure: Failure) -> None:
        if in_force := [*self.house.in_force(starts=True), *self.house.in_force(starts=False)]:
            self.house.suspend(max(in_force), failure)
            self.narrator.rules_ran("", self.house)

    def _result(self, winner: int | None, void: str | None) -> RoundResult:
        # Start rules are told how many turns the round had, and the last one counts.
        self.turn += 1
        return RoundResult(winner, self.turn, void)

    def _evaluate(self) -> int:
        """Returns the seat that the rules have left in `currplayerid`."""
        self.done, self.possible = frozenset(), tuple(self.standard())
        if not list(self.house.in_force(starts=False)):
            return self.current
        state: Json = self._state() | self._stacks() | {
            "possible": self.possible,
            "addcards": [0] * self.players,
            "hand": [(c.color, c.number, 0, self.current) for c in self.piles.held(self.current)],
            "actions": self.actions,
            "last": self.last,
            "memory": self.memory,
        }  # fmt: skip
        for changes in self.house.run(state, starts=False):
            state |= changes
            if "stacks" in changes:
                self.piles.restack(changes["stacks"], changes["top"])
                state |= self._stacks()
        self.possible = tuple(dict.fromkeys(Entry(*entry) for entry in state["possible"]))
        self.memory = state["memory"]
        self.narrator.rules_ran(state["output"], self.house)
        self._add_cards(state["addcards"])
        return int(state["current"])

    def _state(self) -> Json:
        return {
            "players": self.players,
            "current": self.current,
            "turn": self.turn,
            "wins": self.wins,
            "counts": self.piles.counts,
            "output": "",
        }

    def _stacks(self) -> Json:
        piles = self.piles
        return {"stacks": [piles.rows(0), piles.rows(1)], "top": piles.top, "spare": piles.spare}

    def _add_cards(self, counts: list[int]) -> None:
        for seat in self._from_current():
            if counts[seat] > 0:
                self.narrator.cards_added(seat, self.piles.draw(seat, counts[seat]))
            elif counts[seat] < 0:
                self.narrator.cards_added(seat, -self.piles.discard(seat, -counts[seat]))

    def _from_current(self) -> Iterable[int]:
        return ((self.current + step) % self.players for step in range(self.players))
