"""The `:board` functions. They act at once, and check everything before they change anything."""

from operator import itemgetter

from cardwright.engines.cards import arguments, offering, phases, routine, setup
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.board import Pile
from cardwright.engines.cards.help import MOVING, QUERIES, SETUP, STATE
from cardwright.engines.cards.history import Reorder
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import function
from cardwright.engines.cards.routine import CARD_STEPS, MOVE_STEPS, MOVING_PHASES
from cardwright.engines.cards.sheets.kit import deck_key, unknown_deck
from cardwright.ges.host import Shortcut
from cardwright.ges.runtime.values import SCALARS, Map, Tag, Value
from cardwright.ges.types import BOOLEAN, INTEGER, MAP, OFTEN_TEXT, TEXT, Type, list_of

MAX_STATE_KEYS = 64

_PROPERTIES = Type(dict, others=OFTEN_TEXT)
CARD = Type(dict, members={"id": INTEGER, "properties": _PROPERTIES})
CARDS = list_of(CARD, short=True)
SHEET_ROW = Type(dict)


@function(
    "create(setup)", SETUP, "Lays out the zones and their cards. Call it once, in `PrepareGame`."
)
def create(referee: Referee, value: Value) -> None:
    referee.allow(phases.CREATE, ":board.create")
    if referee.created:
        raise invalid("the board has already been created")
    given = arguments.entries(value, setup.SETUP_FIELDS, "the setup")
    board = setup.build(referee.machine, given, referee.board, referee.stacking)
    offering.offer_globals(referee, board, arguments.items(given.get("actions", ()), "actions"))
    referee.board, referee.created = board, True
    if referee.history is not None:
        referee.history.lay_out(board)


@function(
    "deck(name)",
    QUERIES,
    "The cards of a spreadsheet beside the rules, for a zone's `cards`: `'cards'` reads cards.csv. "
    "Each row is a Map of its cells, repeated by its `count`.",
    list_of(SHEET_ROW),
)
def deck(referee: Referee, name: Value) -> Value:
    # The very same Maps in every match, so that a start does not weigh them again.
    cards = referee.decks.get(deck_key(arguments.text(name, "a deck's name")))
    if cards is None:
        raise arguments.invalid(unknown_deck(name, referee.decks))
    return cards


# Moving cards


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
    machine.steps -= MOVE_STEPS + CARD_STEPS * len(cards) + len(left)
    if machine.steps < 0:
        machine.spend(0)
    if referee.history is not None:
        if referee.chosen:
            _show_played(referee, source, destination, cards)
        referee.history.transfer(source, destination, cards)
    return referee.board.transfer(source, destination, cards, left)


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
        arguments.integer(count, "count")
        raise invalid(f"cannot take {count} cards from {source}, which holds {len(pile)}")
    return _transfer(referee, start, end, pile[:~count:-1], pile[: len(pile) - count])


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


# Rule state


def _store(referee: Referee, seat: int | None, key: Value, value: Value) -> None:
    if referee.phase not in phases.SET_STATE.phases:
        raise phases.SET_STATE.refusal(":board.setstate", referee.phase)
    entries, tag = referee.state[seat], key if type(key) is Tag else arguments.tag(key, "key")
    if value is None:
        entries.pop(tag, None)
    elif len(entries) >= MAX_STATE_KEYS and tag not in entries:
        raise invalid(f"the table and each player can keep at most {MAX_STATE_KEYS} state keys")
    else:
        entries[tag] = value if type(value) in SCALARS else referee.machine.admit(value)


@function(
    "setstate(key,value)",
    STATE,
    "Remembers any value under a Tag; `nothing` deletes it. Players never see state, but bots "
    "copy it, so keep secrets in zones.",
)
def set_state(referee: Referee, key: Value, value: Value) -> None:
    _store(referee, None, key, value)


@function(
    "setstate(player,key,value)",
    STATE,
    "Remembers a value under a Tag for one seat; `nothing` deletes it.",
)
def set_player_state(referee: Referee, player: Value, key: Value, value: Value) -> None:
    _store(referee, arguments.seat(player, referee.players), key, value)


@function(
    "state(key)",
    QUERIES,
    "What `:board.setstate` kept under this Tag, or `nothing`.",
    shortcut=Shortcut("rt.world.state[None].get(a)", (Tag,)),
)
def state(referee: Referee, key: Value) -> Value:
    return referee.state[None].get(key if type(key) is Tag else arguments.tag(key, "key"))


@function(
    "state(player,key)",
    QUERIES,
    "What `:board.setstate` kept for this seat under this Tag, or `nothing`.",
    shortcut=Shortcut("rt.world.state[a].get(b) if a in rt.world.seats else None", (int, Tag)),
)
def player_state(referee: Referee, player: Value, key: Value) -> Value:
    return referee.state[arguments.seat(player, referee.players)].get(arguments.tag(key, "key"))


# Queries


@function(
    "cards(zone)",
    QUERIES,
    "A zone's cards, bottom first. The rules see every card, hidden or not.",
    CARDS,
    Shortcut("rt.world.board.held.get(a)", (Tag,)),
)
def cards_of(referee: Referee, zone: Value) -> Value:
    # It costs no steps, since it runs only once for each change to the zone, which was paid for.
    board = referee.board
    index = board.furniture.indexes.get(zone) if type(zone) is Tag else None
    pile = board.piles[board.zone(zone) if index is None else index]
    cards = itemgetter(*pile)(board.furniture.cards) if len(pile) > 1 else board.snapshots(pile)
    board.held[zone] = cards
    return cards


@function(
    "card(id)",
    QUERIES,
    "The card with this id, or `nothing`.",
    CARD.or_nothing(),
    Shortcut("rt.world.board.furniture.cards.get(a)", (int,)),
)
def card_by_id(referee: Referee, card: Value) -> Value:
    return referee.board.furniture.cards.get(card) if type(card) is int else None


@function(
    "top(zone)", QUERIES, "The top card of a zone, or `nothing` if it is empty.", CARD.or_nothing()
)
def top(referee: Referee, zone: Value) -> Value:
    board = referee.board
    pile = board.piles[board.zone(zone)]
    return board.furniture.cards[pile[-1]] if pile else None


@function(
    "playedby(card)",
    QUERIES,
    "For the id of a card in a `#trick` zone, the seat whose zone it came from.",
    INTEGER.or_nothing(),
)
def played_by(referee: Referee, card: Value) -> Value:
    if type(card) is not int:
        raise arguments.wrong("card", "a card's id", card)
    return referee.board.origins.get(card)


def _zone_snapshots(referee: Referee, owner: int | None) -> tuple[Map, ...]:
    board = referee.board
    referee.machine.spend(60 * len(board.piles))
    return tuple(
        {
            "count": len(pile),
            "id": zone.tag,
            "label": zone.label,
            "layout": Tag(zone.layout),
            "position": Tag(zone.position),
            "row": zone.row,
        }
        for zone, pile in zip(board.furniture.zones, board.piles, strict=True)
        if zone.owner == owner
    )


@function("table()", QUERIES, "The table's zones, each as a Map.", list_of(MAP))
def table(referee: Referee) -> Value:
    return _zone_snapshots(referee, None)


@function("zones(player)", QUERIES, "A seat's zones, each as a Map.", list_of(MAP))
def zones(referee: Referee, player: Value) -> Value:
    return _zone_snapshots(referee, arguments.seat(player, referee.players))


@function(
    "actions(player)",
    QUERIES,
    "A seat's offers, each as a Map: its groups, and then its actions.",
    list_of(MAP),
)
def actions(referee: Referee, player: Value) -> Value:
    referee.machine.spend(80 * len(referee.offers.entries))
    return referee.offers.listing(arguments.seat(player, referee.players))


@function(
    "next(player)",
    QUERIES,
    "Who plays after that seat, given the direction, delivered skips and those sitting out.",
    INTEGER,
)
def next_player(referee: Referee, player: Value) -> int:
    seat = arguments.seat(player, referee.players)
    return referee.seat_at(seat, referee.distance_to_active(seat, 1 + referee.skip))


@function("direction()", QUERIES, "The direction of play: 1, or -1 when it is reversed.", INTEGER)
def direction(referee: Referee) -> int:
    return referee.direction


@function("ending()", QUERIES, "Whether `EndGame()` has been delivered.", BOOLEAN)
def ending(referee: Referee) -> bool:
    return referee.ending


@function("roundnumber()", QUERIES, "The round, counted from 1; 0 during preparation.", INTEGER)
def round_number(referee: Referee) -> int:
    return referee.round


@function(
    "current()",
    QUERIES,
    "The seat whose turn it is; `nothing` during preparation.",
    INTEGER.or_nothing(),
)
def current(referee: Referee) -> Value:
    return referee.current


@function(
    "players()",
    QUERIES,
    "The list of seats, counted from 0.",
    list_of(INTEGER, short=True),
    Shortcut("rt.world.seats"),
)
def players(referee: Referee) -> Value:
    return referee.seats


@function("playercount()", QUERIES, "How many seats there are.", INTEGER)
def player_count(referee: Referee) -> int:
    return referee.players


@function("lastaction()", QUERIES, "The name of the last action completed, as Text.", TEXT)
def last_action(referee: Referee) -> str:
    return referee.last_action
