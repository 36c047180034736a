"""Reusable global buttons, such as Rules. Most only show a notice, and need leave no trace."""

from cardwright.errors import Refused, RulesError
from cardwright.table import Event, Match, Move, View


def is_button(view: View, move: Move) -> bool:
    return any(offer.reusable and offer.action == move.action for offer in view.offers)


def mere_notices(match: Match, seat: int, move: Move) -> tuple[Event, ...] | None:
    """The notices that a press would show, or None if it would do anything else."""
    trial = match.fork()
    try:
        trial.play(seat, trial.resolve(seat, move))
    except (Refused, RulesError):
        return None
    news = [trial.events(each, len(match.events(each))) for each in range(match.players)]
    eventful = any(event.kind not in ("acted", "notice") for events in news for event in events)
    if eventful or trial.view(seat) != match.view(seat) or not trial.plays_like(match):
        return None
    return tuple(event for event in news[seat] if event.kind == "notice")
