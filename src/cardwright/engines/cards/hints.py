"""Asks the functions that a game has for its bots. They may read the board, and change nothing."""

from itertools import combinations, islice
from math import isfinite

from cardwright.engines.cards.demands import Cards
from cardwright.engines.cards.offers import Action
from cardwright.engines.cards.referee import Referee
from cardwright.errors import Diagnostic, Refused, RulesError
from cardwright.ges.runtime import printing
from cardwright.ges.runtime.comparison import truth
from cardwright.ges.runtime.values import Map, Tag, Value, fields, word
from cardwright.table import Choice

SUGGEST = "suggest(player,choices)"
MAY_HOLD = "mayHold(player,card)"
MUST_HOLD = "mustHold(zone)"
LIKELIHOOD = "likelihood(player,played)"
STANDING = "standing(player)"
FOR_BOTS = (SUGGEST, MAY_HOLD, MUST_HOLD, LIKELIHOOD, STANDING)
MAX_SHOWN_CHOICES = 1_000
"""For each offer. `suggest` can still name any other."""


def can_rule_out(referee: Referee) -> bool:
    return MAY_HOLD in referee.machine.program.functions


def may_hold(referee: Referee, seat: int, properties: Map) -> bool:
    return truth(referee.ask(MAY_HOLD, seat, {"id": 0, "properties": properties})) is not False


def can_infer(referee: Referee) -> bool:
    return LIKELIHOOD in referee.machine.program.functions


def likelihood(referee: Referee, seat: int, played: tuple[Map, ...]) -> float:
    answer = referee.ask(LIKELIHOOD, seat, played)
    if answer is None:
        return 1
    if type(answer) not in (int, float) or not 0 <= answer <= 1:
        message = "likelihood must give a Number from 0 to 1, or nothing"
        raise _fault(referee, LIKELIHOOD, "cards.badLikelihood", message)
    return float(answer)


def standings(referee: Referee) -> list[float] | None:
    """By seat, or None if the game leaves it to the scores."""
    if STANDING not in referee.machine.program.functions:
        return None
    answers = [referee.ask(STANDING, seat) for seat in referee.seats]
    if not all(type(answer) in (int, float) and isfinite(answer) for answer in answers):
        raise _fault(referee, STANDING, "cards.badStanding", "standing must give a Number")
    return answers


def suggestion(referee: Referee, seat: int, offers: list[Action]) -> Choice | None:
    """The game's pick among these offers. Raises `RulesError` if it names something else."""
    if not offers or SUGGEST not in referee.machine.program.functions:
        return None
    # A seat that controls another may have to act for both; they are asked about one at a time.
    player = seat if offers[0].player is None else offers[0].player
    offers = [offer for offer in offers if offer.player in (None, player)]
    shown = [choice for offer in offers for choice in _as_maps(referee, offer)]
    answer = referee.ask(SUGGEST, player, tuple(shown))
    if answer is None:
        return None
    # Most advice is one of the very Maps that it was given, for one card, and needs no checking.
    demand = offers[0].demand
    if len(offers) == 1 and type(demand) is Cards and demand.pick is None:
        for each in shown:
            if each is answer:
                return offers[0].spec.choices[each["cards"][0]]
    choice = _as_choice(fields(answer) or {})
    for offer in offers:
        if choice is not None and offer.tag.name == choice.action:
            try:
                offer.demand.accept(offer.spec, referee.board, choice)
            except Refused:
                break
            return _as_listed(referee, offer, choice)
    raise _not_a_choice(referee, answer)


def _as_listed(referee: Referee, offer: Action, choice: Choice) -> Choice:
    """Picked cards in the order in which `choices` has them."""
    if not isinstance(offer.demand, Cards):
        return choice
    if offer.demand.pick is None:
        return offer.spec.choices[choice.cards[0]]
    offered = offer.demand.cards(referee.board)
    return Choice(choice.action, tuple(card for card in offered if card in choice.cards))


def _as_maps(referee: Referee, offer: Action) -> list[Map]:
    board, demand, tag = referee.board, offer.demand, offer.tag
    known = board.furniture.cards
    if isinstance(demand, Cards):
        picks = islice(combinations(demand.cards(board), demand.pick or 1), MAX_SHOWN_CHOICES)
        return [
            {"action": tag, "card": known[ids[0]], "cards": ids, "value": None} for ids in picks
        ]
    return [
        {
            "action": tag,
            "card": known[choice.cards[0]] if choice.cards else None,
            "cards": choice.cards,
            "value": choice.value,
        }
        for choice in islice(demand.choices(offer.spec, board), MAX_SHOWN_CHOICES)
    ]


def _as_choice(answer: Map) -> Choice | None:
    action, cards, value = word(answer.get("action")), answer.get("cards"), answer.get("value")
    if cards is None:
        cards = () if answer.get("card") is None else (answer["card"],)
    if action is None or type(cards) is not tuple:
        return None
    ids: Value = tuple(card.get("id") if type(card) is dict else card for card in cards)
    if any(type(card) is not int for card in ids):
        return None
    return Choice(action, ids, value.name if type(value) is Tag else value)


def _not_a_choice(referee: Referee, answer: Value) -> RulesError:
    machine = referee.machine
    named = (fields(answer) or {}).get("action")
    what = printing.text(machine, named)[:80] if type(named) is Tag else "something"
    message = (
        f"suggest must give one of its choices or nothing, but gave {what} that is not offered"
    )
    return _fault(referee, SUGGEST, "cards.badSuggestion", message)


def _fault(referee: Referee, signature: str, code: str, message: str) -> RulesError:
    return RulesError([Diagnostic(*referee.machine.program.functions[signature], code, message)])
