"""The messages that answer a request and steer turns, rounds and the end of the game."""

from dataclasses import replace

from cardwright.engines.cards import arguments, phases
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.help import OFFERS, TURNS
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import native
from cardwright.ges.runtime.budget import Fault
from cardwright.ges.runtime.values import Value


def _running(referee: Referee, permission: phases.Permission, what: str, ref: Value) -> Action:
    referee.allow(permission, what)
    assert referee.running is not None
    if type(ref) is not int or ref != referee.running.ref:
        raise arguments.wrong("action", "the `action` that the handler was given", ref)
    return referee.running


@native(
    "Complete(action)",
    OFFERS,
    "Accepts the player's choice; a handler must send this or `Reject`. The use is counted after "
    "all messages have been delivered.",
)
def complete(referee: Referee, ref: Value) -> None:
    action = referee.running
    if action is None or ref is not action.ref or referee.phase is not phases.UNANSWERED:
        action = _running(referee, phases.ANSWER, "Complete", ref)
    referee.last_action = action.tag.name
    referee.phase = phases.ACCEPTED


@native(
    "Reject(action,reason)",
    OFFERS,
    "Refuses the player's choice, and tells them why. Offers stay as they were, but changes to "
    "the board are not undone.",
)
def reject(referee: Referee, ref: Value, reason: Value) -> None:
    _running(referee, phases.ANSWER, "Reject", ref)
    referee.rejection = arguments.text(reason, "reason")
    referee.phase = phases.REJECTED


@native("ConsumeAction(action)", OFFERS, "After `Complete`, uses up a `#manual` offer.")
def consume(referee: Referee, ref: Value) -> None:
    action = _running(referee, phases.CONSUME, "ConsumeAction", ref)
    if not action.spec.manual:
        raise invalid(f"{action.tag} is not consumable: #manual")
    if action.consumed or action.ref not in referee.offers.entries:
        raise invalid(f"{action.tag} has already been consumed or cleared")
    action.consumed = True


def _allow_next_turn(referee: Referee) -> None:
    if referee.phase is not phases.ACCEPTED:
        referee.allow(phases.NEXT_TURN, "NextPlayersTurn")
    if referee.paused or referee.ending:
        when = "after EndGame" if referee.ending else "between rounds"
        raise Fault("cards.wrongPhase", f"NextPlayersTurn is not allowed {when}")
    referee.finish = True


@native(
    "NextPlayersTurn()",
    TURNS,
    "Ends the turn, once no required offer is open. Allowed in `BeginTurn`, after `Complete`, and"
    " in `EndTurn`; the last one sent wins.",
)
def next_turn(referee: Referee) -> None:
    _allow_next_turn(referee)
    referee.skip = 0


@native(
    "NextPlayersTurn(repeatTurnForPlayer)",
    TURNS,
    "Ends the turn, and with `true` gives this player another.",
)
def repeat_turn(referee: Referee, repeat: Value) -> None:
    _allow_next_turn(referee)
    referee.skip = referee.players - 1 if arguments.boolean(repeat, "repeatTurnForPlayer") else 0


@native("NextPlayersTurn(nextPlayer)", TURNS, "Ends the turn, and goes on to that seat.")
def turn_to(referee: Referee, player: Value) -> None:
    _allow_next_turn(referee)
    assert referee.current is not None
    seat = arguments.seat(player, referee.players, "nextPlayer")
    if not referee.active[seat]:
        raise invalid(f"player {seat} is sitting out, and cannot be the next player")
    referee.skip = ((seat - referee.current) * referee.direction - 1) % referee.players


@native("NextRound()", TURNS, "Ends the pause after `EndRound`, and begins the next round.")
def next_round(referee: Referee) -> None:
    if referee.ending:
        return
    referee.allow(phases.NEXT_ROUND, "NextRound")
    if not referee.paused:
        raise Fault("cards.wrongPhase", "NextRound is only allowed between rounds")
    referee.next_round = True


@native(
    "EndGame()",
    TURNS,
    "Withdraws all offers and ends the game, which runs your `on EndGame(players)`. Allowed in "
    "the round and turn events, and after `Complete`.",
)
def end_game(referee: Referee) -> None:
    if referee.ending:
        raise Fault("cards.wrongPhase", "the game is already ending; check :board.ending() first")
    referee.allow(phases.END, "EndGame()")
    referee.ending = True
    referee.offers.entries.clear()


def _seats(referee: Referee, value: Value, field: str, each: str) -> tuple[int, ...]:
    listed = arguments.items(value, field)
    seats = tuple(arguments.seat(item, referee.players, each) for item in listed)
    if len(set(seats)) != len(seats):
        raise invalid(f"{field} names a player twice")
    return seats


@native(
    "Finish(winners,ranking)",
    TURNS,
    "The same, where scores do not tell the order of the result. It shows the winners, then the "
    "seats in `ranking`, best first, then any others by score.",
)
@native(
    "Finish(winners)",
    TURNS,
    "Names the winners, in `on EndGame(players)`: a list of seats, or `[]` for nobody.",
)
def finish(referee: Referee, winners: Value, ranking: Value = ()) -> None:
    referee.allow(phases.FINISH, "Finish")
    seats = _seats(referee, winners, "winners", "a winner")
    if ranked := _seats(referee, ranking, "ranking", "each seat in ranking"):
        referee.display = replace(referee.display, ranking=ranked)
    referee.winners, referee.phase = seats, phases.FINISHED
