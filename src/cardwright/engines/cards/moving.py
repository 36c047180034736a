"""The `:board` functions that move cards. They check everything before they change anything."""

from itertools import cycle

from cardwright.engines.cards import arguments, phases, routine
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Pile
from cardwright.engines.cards.functions import CARD, CARDS
from cardwright.engines.cards.help import MOVING
from cardwright.engines.cards.history import Reorder
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import function
from cardwright.engines.cards.routine import CARD_STEPS, MOVE_STEPS, MOVING_PHASES
from cardwright.ges.host import Shortcut
from cardwright.ges.runtime.values import Tag, Value
from cardwright.ges.types import (
    INTEGER,
)
from cardwright.table.wording import counted


def _ends(referee: Referee, name: str, source: Value, destination: Value) -> tuple[int, int]:
    if referee.phase in MOVING_PHASES and type(source) is Tag is type(destination):
        indexes = referee.board.furniture.indexes
        if source in indexes and destination in indexes and source is not destination:
            return indexes[source], indexes[destination]
    referee.allow(phases.MOVE, name)
    referee.board.zone(source, "source")
    referee.board.zone(destination, "destination")
    raise invalid(f"source and destination are both {source}")


def _transfer(referee: Referee, source: int, destination: int, cards: Pile, left: Pile) -> Value:
    machine = referee.machine
    machine.steps -= MOVE_STEPS + CARD_STEPS * len(cards)
    if machine.steps < 0:
        machine.spend(0)
    if referee.history is not None:
        _record(referee, source, destination, cards)
    return referee.board.transfer(source, destination, cards, left)


def _record(referee: Referee, source: int, destination: int, cards: Pile) -> None:
    assert referee.history is not None
    if referee.chosen:
        _show_played(referee, source, destination, cards)
    referee.history.transfer(source, destination, cards)


def _show_played(referee: Referee, source: int, destination: int, cards: Pile) -> None:
    """A chosen card laid face up is seen, even if the same cascade goes on to sweep it away."""
    assert referee.history is not None
    chosen = [card for card in referee.chosen if card in cards]
    # Going back where it came from, it was only being tried.
    swept = [
        card
        for card in chosen
        if referee.chosen_from.setdefault(card, source) not in (source, destination)
    ]
    if swept and not set(swept).isdisjoint(referee.board.seen(source, None)):
        referee.history.glimpse(referee.board, referee.chosen)
        referee.chosen = tuple(card for card in referee.chosen if card not in swept)


def _absent(referee: Referee, card: int, source: int) -> Exception:
    return invalid(f"card {card} is not in #{referee.board.name(source)}")


@function(
    "take(source,destination,count)",
    MOVING,
    "Deals that many cards from the top of a zone, one by one, and gives them. Too few is a fault.",
    CARDS,
    Shortcut(routine.take, (Tag, Tag, int)),
)
def take(referee: Referee, source: Value, destination: Value, count: Value) -> Value:
    start, end = _ends(referee, ":board.take", source, destination)
    pile = referee.board.piles[start]
    if type(count) is not int or not 0 <= count <= len(pile):
        wanted = counted(arguments.integer(count, "count"), "card")
        raise invalid(f"cannot take {wanted} from {source}, which holds {len(pile)}")
    return _transfer(referee, start, end, pile[:~count:-1], pile[: len(pile) - count])


@function(
    "deal(source,destinations,count)",
    MOVING,
    "Deals that many cards to each of a list of zones, one card at a time and round and round. "
    "Too few is a fault.",
)
def deal(referee: Referee, source: Value, destinations: Value, count: Value) -> None:
    referee.allow(phases.MOVE, ":board.deal")
    board, listed = referee.board, arguments.items(destinations, "destinations")
    start = board.zone(source, "source")
    ends = [board.zone(each, "each of the destinations") for each in listed]
    if len({start, *ends}) <= len(ends):
        raise invalid("the source and the destinations must all be different zones")
    pile, needed = board.piles[start], arguments.integer(count, "count") * len(ends)
    if count < 0 or needed > len(pile):
        wanted = f"{count} cards to each of {len(ends)} zones"
        raise invalid(f"cannot deal {wanted} from {source}, which holds {len(pile)}")
    referee.machine.spend(MOVE_STEPS * max(needed, len(ends)) + CARD_STEPS * needed)
    if referee.history is None:
        board.deal(start, ends, count)
        return
    for card, end in zip(pile[:~needed:-1], cycle(ends)):
        _record(referee, start, end, (card,))
        board.transfer(start, end, (card,), board.piles[start][:-1])


@function(
    "draw(source,destination)",
    MOVING,
    "Moves the top card of a zone and gives it, or gives `nothing` if the zone is empty.",
    CARD.or_nothing(),
)
def draw(referee: Referee, source: Value, destination: Value) -> Value:
    start, end = _ends(referee, ":board.draw", source, destination)
    pile = referee.board.piles[start]
    return _transfer(referee, start, end, pile[-1:], pile[:-1])[0] if pile else None


@function(
    "move(card,source,destination)",
    MOVING,
    "Moves the card with this id, and gives the card.",
    CARD,
    Shortcut(routine.move, (int, Tag, Tag)),
)
def move(referee: Referee, card: Value, source: Value, destination: Value) -> Value:
    start, end = _ends(referee, ":board.move", source, destination)
    if type(card) is not int:
        raise arguments.wrong("card", "a card's id", card)
    left = list(referee.board.piles[start])
    try:
        left.remove(card)
    except ValueError:
        raise _absent(referee, card, start) from None
    return _transfer(referee, start, end, (card,), tuple(left))[0]


@function(
    "movecards(source,destination,cards)",
    MOVING,
    "Moves a list of card ids, the last ending on top, and gives the cards.",
    CARDS,
)
def move_cards(referee: Referee, source: Value, destination: Value, cards: Value) -> Value:
    start, end = _ends(referee, ":board.movecards", source, destination)
    named, pile = referee.board.card_ids(cards), referee.board.piles[start]
    if named == pile:
        return _transfer(referee, start, end, named, ())
    left = list(pile)
    referee.machine.spend(len(named) * len(left) // 4)
    for card in named:
        if card not in left:
            raise _absent(referee, card, start)
        left.remove(card)
    return _transfer(referee, start, end, named, tuple(left))


@function(
    "moveall(source,destination)",
    MOVING,
    "Moves every card of a zone, keeping their order, and gives the cards.",
    CARDS,
    Shortcut(routine.sweep, (Tag, Tag)),
)
def move_all(referee: Referee, source: Value, destination: Value) -> Value:
    start, end = _ends(referee, ":board.moveall", source, destination)
    return _transfer(referee, start, end, referee.board.piles[start], ())


@function(
    "setorder(zone,cards)",
    MOVING,
    "Reorders a zone to this list of all its card ids. With `[:shuffle]` on the list, it shuffles"
    " the zone.",
)
def set_order(referee: Referee, zone: Value, cards: Value) -> None:
    referee.allow(phases.MOVE, ":board.setorder")
    board = referee.board
    index, order = board.zone(zone), board.card_ids(cards)
    referee.machine.spend(MOVE_STEPS + 5 * len(order))
    if set(order) != set(board.piles[index]):
        raise invalid(f"cards must list exactly the {len(board.piles[index])} cards of {zone}")
    board.reorder(index, order)
    if referee.history is not None:
        referee.history.pending.append(Reorder(index))


@function(
    "reverse()", MOVING, "Turns the order of play round, and gives the new direction.", INTEGER
)
def reverse(referee: Referee) -> int:
    referee.allow(phases.MOVE, ":board.reverse")
    referee.direction = -referee.direction
    return referee.direction
