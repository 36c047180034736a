"""One match, taken one action id at a time by one seat at a time."""

from random import Random
from typing import Literal, NamedTuple

from cardwright.adapters.pettingzoo.actions import ActionTable
from cardwright.adapters.pettingzoo.memory import Memory
from cardwright.adapters.pettingzoo.menu import Label, Step, menu
from cardwright.bots import Bot, Observation
from cardwright.errors import Refused, RulesError
from cardwright.table import Match, Move, View


class Ending(NamedTuple):
    cause: Literal["finished", "fault", "stall", "max_steps"]
    detail: str


class Episode:
    def __init__(self, match: Match, table: ActionTable, max_steps: int) -> None:
        self.match = match
        self.seat = 0
        """Who is asked, or was last."""
        self.legal: list[int] = []
        self.labels: dict[int, Label] = {}
        """What those of the legal ids mean that are steps of the game."""
        self.picked: list[int] = []
        """The ids taken so far towards a move of several cards."""
        self.refusal: str | None = None
        """Why the rules turned down the last step's move, if they did."""
        self.ending: Ending | None = None
        self._table, self._max_steps, self._taken = table, max_steps, 0
        self._views: dict[int, View] = {}
        owners = {zone.id: zone.owner for zone in self.view(0).zones}
        self._memories = [Memory(owners) for _ in range(match.players)]
        self._steps: dict[Label, Step] = {}
        self._begun: Step | None = None
        self._intended: Move | None = None
        self._page = 0
        # Both hold until a move is accepted.
        self._refused: dict[int, list[Move]] = {}
        self._waiting: set[int] = set()
        self._ask_next()

    def view(self, seat: int) -> View:
        if seat not in self._views:
            self._views[seat] = self.match.view(seat)
        return self._views[seat]

    def memory(self, seat: int) -> Memory:
        memory = self._memories[seat]
        memory.catch_up(self.match.events(seat, memory.knowledge.heard))
        return memory

    def take(self, action: int) -> None:
        """It must be one of `legal`."""
        self.refusal = None
        if action == self._table.more:
            self._page += 1
            self._lay_out()
        elif action == self._table.wait:
            self._waiting.add(self.seat)
            self._ask_next()
        else:
            step = self._steps[self.labels[action]]
            self.picked.append(action)
            if step.complete:
                self._play(step.move)
                self._ask_next()
            else:
                self._begun, self._page = step, 0
                self._lay_out()
        self._taken += 1
        if self._taken >= self._max_steps and self.ending is None:
            self._end(Ending("max_steps", f"the game was not over after {self._taken:,} steps"))

    def bot_action(self, bot: Bot, rng: Random) -> int:
        """The bot is asked once for a move, however many steps that takes."""
        move = self._intended
        if move is None or not (self.picked or self._page):
            move = bot(Observation(self.match, self.seat, self._refused.get(self.seat, ())), rng)
            if not isinstance(move, Move):
                raise TypeError(f"a bot returns a Move, not {move!r}")
        towards = {label for label, step in self._steps.items() if step.leads_to(move)}
        if not towards:
            raise ValueError(f"no action leads to the bot's move, {move!r}")
        self._intended = move
        ids = (action for action, label in self.labels.items() if label in towards)
        return min(ids, default=self._table.more)

    def _play(self, move: Move) -> None:
        memory = self.memory(self.seat)
        self._views.clear()
        try:
            self.match.play(self.seat, self.match.resolve(self.seat, move))
        except Refused as refusal:
            self.refusal = refusal.reason
            self._refused.setdefault(self.seat, []).append(move)
        except RulesError:
            pass  # The match keeps its fault.
        else:
            memory.chosen.update(self.picked)
            self._refused.clear()
            self._waiting.clear()

    def _ask_next(self) -> None:
        self.picked, self._begun, self._intended, self._page = [], None, None, 0
        match = self.match
        if match.over:
            return self._end(Ending("finished", ""))
        if match.fault is not None:
            return self._end(Ending("fault", f"line {match.fault.line}: {match.fault.message}"))
        able = self._able()
        if not able:
            tried = "the rules refused every move" if self._refused else "nobody has a move"
            return self._end(Ending("stall", tried))
        # A passing chance comes first, since the move of the seat on turn may end it.
        self.seat = min(
            able,
            key=lambda seat: (
                seat in self._waiting,
                not self._unhurried(seat),
                (seat - (match.current or 0)) % match.players,
            ),
        )
        self._lay_out()

    def _able(self) -> list[int]:
        return [
            seat
            for seat in self.match.to_act
            if seat not in self._refused or menu(self.view(seat), None, self._refused[seat])
        ]

    def _unhurried(self, seat: int) -> bool:
        """Whether all that it has is optional and out of turn."""
        view = self.view(seat)
        on_turn = view.seats[view.current or 0].controller == seat
        return not on_turn and not any(each.required for each in view.offers if not each.reusable)

    def _lay_out(self) -> None:
        self._steps = menu(self.view(self.seat), self._begun, self._refused.get(self.seat, ()))
        self.labels, more = self._table.place(self._steps, self._page)
        self.legal = list(self.labels)
        if more:
            self.legal.append(self._table.more)
        others = set(self._able()) - self._waiting - {self.seat}
        if others and not self._begun and self._unhurried(self.seat):
            self.legal.append(self._table.wait)

    def _end(self, ending: Ending) -> None:
        self.ending, self.legal, self.labels, self.picked = ending, [], {}, []
