"""Reusable global buttons, such as Rules. Most only show a notice, and need leave no trace."""

from cardwright.errors import Refused, RulesError
from cardwright.table import Choice, Event, Match
from cardwright.table.view import OfferView


def is_button(offers: tuple[OfferView, ...], choice: Choice) -> bool:
    return any(offer.reusable and offer.action == choice.action for offer in offers)


def mere_notices(match: Match, seat: int, choice: Choice) -> tuple[Event, ...] | None:
    """The notices that a press would show, or None if it would do anything else."""
    trial = match.fork()
    try:
        trial.play(seat, choice)
    except (Refused, RulesError):
        return None
    news = [trial.events(each, match.witnessed(each)) for each in range(match.players)]
    eventful = any(event.kind not in ("acted", "notice") for events in news for event in events)
    if eventful or trial.view(seat) != match.view(seat) or not trial.plays_like(match):
        return None
    return tuple(event for event in news[seat] if event.kind == "notice")
