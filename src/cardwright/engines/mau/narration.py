"""The words of a match: its status line, its log and its notices."""

from collections.abc import Sequence
from copy import copy
from typing import Self

from cardwright.engines.mau.house import Adopted, House
from cardwright.engines.mau.telling import Aside, Happening
from cardwright.table.events import (
    Acted,
    BadgeChanged,
    Finished,
    Logged,
    Notice,
    Paused,
    SeatChanged,
    StatusChanged,
    TurnBegan,
)
from cardwright.table.view import Badge

MAX_LINES_SHOWN = 4
_MAX_LINES_LOGGED = 20


def title(adopted: Adopted) -> str:
    adder = "" if adopted.seat is None else f", added by {{seat{adopted.seat}}}"
    return f"Rule {adopted.number}{adder}"


class Narrator:
    def __init__(self, *, quiet: bool, open_rules: bool) -> None:
        self.quiet, self.open_rules = quiet, open_rules
        self.happenings: list[Happening] = []
        self.forgotten = 0
        """How many of the first happenings are gone."""
        self.status = ""
        self.badge: Badge | None = None
        self._turn = 0, 0
        self._showing: tuple[str, ...] = ()
        self._output: tuple[str, ...] = ()
        """What the rules have said since the last decision."""

    def fork(self) -> Self:
        twin = copy(self)
        twin.happenings = self.happenings[:]
        return twin

    def forget(self, keep: int) -> None:
        gone = max(len(self.happenings) - keep, 0)
        self.happenings, self.forgotten = self.happenings[gone:], self.forgotten + gone

    def tell(self, happening: Happening) -> None:
        if not self.quiet:
            self.happenings.append(happening)

    def log(self, text: str) -> None:
        self.tell(Logged(text))

    def acted(self, seat: int, action: str, *, declines: bool) -> None:
        """Others do not learn who `declines` to play out of turn, and so holds such a card."""
        otherwise = StatusChanged(self.status) if declines else Acted(seat, None)
        self.tell(Aside(seat, Acted(seat, action), otherwise))
        if not declines:
            self._showing, self._output = self._output, ()

    def rules_ran(self, output: str, house: House) -> None:
        """A line is logged when it first appears, and not again while the rules go on saying it."""
        for line in filter(None, map(str.strip, output.splitlines())):
            if line not in self._output and len(self._output) < _MAX_LINES_LOGGED:
                self._output += (line,)
                if line not in self._showing:
                    self.log(line)
        while house.newly_suspended:
            self._suspended(house.newly_suspended.pop(0))

    def cards_added(self, seat: int, count: int) -> None:
        if count:
            cards = "a card" if abs(count) == 1 else f"{abs(count)} cards"
            self.log(f"By a house rule, {{seat{seat}}} {'drew' if count > 0 else 'lost'} {cards}")

    def prompt(self, round: int, rounds: int, turn: int, current: int) -> None:
        """A turn is announced only if it has a decision: rules pass it through seats unseen."""
        if (round, turn) != self._turn:
            self._turn = round, turn
            self.tell(TurnBegan(current, round))
        badge = Badge(f"Round {round} of {rounds}" if rounds else f"Round {round}", "gray")
        if badge != self.badge:
            self.badge = badge
            self.tell(BadgeChanged(None, None, badge))
        said = self._output[-MAX_LINES_SHOWN:]
        self._set_status("\n".join(said) or f"{{seat{current}}}'s turn")

    def round_ended(
        self, round: int, winner: int | None, void: str | None, wins: Sequence[int]
    ) -> None:
        self._showing = self._output = ()
        words = f"{{seat{winner}}} won round {round}."
        if winner is None:
            words = f"Round {round} has no winner: {void}."
            self.tell(Notice(words, "No winner"))
        else:
            self.tell(SeatChanged(winner, wins[winner], True, winner))
        self.log(words)
        self._set_status(words)
        self.tell(Paused())

    def choosing(self) -> None:
        self._set_status(f"{self.status}\nThe winner chooses a house rule.")

    def chosen(
        self,
        seat: int,
        round: int,
        adopted: Adopted | None,
        repealed: Sequence[Adopted],
        *,
        reset: bool,
    ) -> None:
        secret = plain = "cleared all the house rules." if reset else "added no rule."
        if adopted is not None:
            rule = adopted.rule
            plain = f"added Rule {adopted.number}, {rule.name}. {rule.description}".strip()
            secret = plain if self.open_rules else f"added Rule {adopted.number}. It is a secret."
        room = "".join(f" Rule {each.number} was repealed to make room." for each in repealed)
        plain, secret = (f"{{seat{seat}}} {words}{room}" for words in (plain, secret))
        self.tell(Aside(seat, Logged(plain), Logged(secret)))
        heading = f"{{seat{seat}}} won round {round}"
        self.tell(Aside(seat, Paused(), Notice(secret, heading)))

    def finish(self, winners: tuple[int, ...]) -> None:
        self._set_status("")
        self.tell(Finished(winners))

    def _suspended(self, adopted: Adopted) -> None:
        failure = adopted.suspension
        assert failure is not None
        place = "" if failure.line is None else f" at line {failure.line}"
        words = f"{title(adopted)}{'' if adopted.seat is None else ','} is suspended"
        detailed = Notice(f"{words}. It failed{place}: {failure.message}", "A rule has failed")
        brief = Notice(f"{words}, because it failed. Play goes on.", detailed.title)
        self.log(f"{words}.")
        if adopted.seat is None or self.open_rules:
            self.tell(detailed)
        else:
            self.tell(Aside(adopted.seat, detailed, brief))

    def _set_status(self, text: str) -> None:
        if text != self.status and not self.quiet:
            self.status = text
            self.tell(StatusChanged(text))
