"""The `:board` functions that change who sees which faces, and in what order."""

from dataclasses import replace

from cardwright.engines.cards import arguments, phases
from cardwright.engines.cards.help import STATE
from cardwright.engines.cards.history import Told, Turned
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import function
from cardwright.engines.cards.setup import VISIBILITIES
from cardwright.ges.runtime.values import Value
from cardwright.table.events import Revealed

MAX_FAN = 8


def _turning(referee: Referee, name: str, cards: int = 0) -> None:
    referee.allow(phases.SET_STATE, name)
    referee.machine.spend(100 + 5 * cards)
    if referee.history is not None:
        referee.history.pending.append(Turned())


@function(
    "setvisibility(zone,visibility)",
    STATE,
    "Shows or hides a zone's cards: `#public`, `#owner`, `#top` or `#hidden`.",
)
def set_visibility(referee: Referee, zone: Value, visibility: Value) -> None:
    _turning(referee, ":board.setvisibility")
    board = referee.board
    changed = list(board.visibility)
    changed[board.zone(zone)] = arguments.one_of(visibility, VISIBILITIES, "visibility")
    board.visibility = tuple(changed)


@function(
    "setface(card,up)",
    STATE,
    "Shows or hides the card with this id, whatever its zone's visibility, until it moves. An "
    "owner always sees an `#owner` zone.",
)
def set_face(referee: Referee, card: Value, up: Value) -> None:
    board = referee.board
    _turning(referee, ":board.setface", len(board.facing))
    board.card_ids((card,), "card")
    board.facing = {**board.facing, card: arguments.boolean(up, "up")}


@function(
    "setsort(zone,cards)",
    STATE,
    "Sets the order, as a list of card ids, in which a zone is shown to those who see it all. The"
    " list may hold cards that arrive later.",
    shows=True,
)
def set_sort(referee: Referee, zone: Value, cards: Value) -> None:
    board = referee.board
    index, order = board.zone(zone), board.card_ids(cards)
    _turning(referee, ":board.setsort", len(order))
    board.sorts = {**board.sorts, index: order}


@function(
    "setfan(zone,count)",
    STATE,
    f"Fans out the top cards of a `#pile`, up to {MAX_FAN} of them; 0 squares it again. Which "
    "faces show is still up to its visibility.",
)
def set_fan(referee: Referee, zone: Value, count: Value) -> None:
    referee.allow(phases.SET_STATE, ":board.setfan")
    referee.machine.spend(100)
    index = referee.board.zone(zone)
    if referee.board.furniture.zones[index].layout != "pile":
        raise arguments.invalid(f"{zone} is not a #pile, so it has no top cards to fan out")
    if type(count) is not int or not 0 <= count <= MAX_FAN:
        raise arguments.wrong("count", f"a whole number from 0 to {MAX_FAN}", count)
    referee.display = replace(referee.display, fans={**referee.display.fans, index: count})


def _reveal(referee: Referee, cards: Value, seats: tuple[int, ...] | None) -> None:
    board = referee.board
    shown = board.card_ids(cards)
    _turning(referee, ":board.reveal", 10 * len(shown) + len(board.furniture.cards))
    if referee.history is None:
        return
    for zone, pile in enumerate(board.piles):
        if faces := tuple(board.furniture.face(card) for card in shown if card in pile):
            event = Revealed(board.name(zone), faces)
            referee.history.pending.append(event if seats is None else Told(seats, event, None))


@function(
    "reveal(cards)",
    STATE,
    "Shows a list of card ids to everyone for a moment. Bots remember the zone, so reveal cards "
    "after moving them.",
)
def reveal(referee: Referee, cards: Value) -> None:
    _reveal(referee, cards, None)


@function("reveal(cards,player)", STATE, "Shows a list of card ids to one seat for a moment.")
def reveal_to(referee: Referee, cards: Value, player: Value) -> None:
    seat = arguments.seat(player, referee.players)
    _reveal(referee, cards, (seat, referee.board.controllers[seat]))
