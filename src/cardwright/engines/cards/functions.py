"""The `:board` functions. They act at once, and check everything before they change anything."""

from operator import itemgetter

from cardwright.engines.cards import arguments, offering, phases, setup
from cardwright.engines.cards.arguments import invalid
from cardwright.engines.cards.help import QUERIES, SETUP, STATE
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import function
from cardwright.engines.cards.sheets.kit import deck_key, unknown_deck
from cardwright.ges.host import Shortcut
from cardwright.ges.runtime.values import SCALARS, Map, Tag, Value
from cardwright.ges.types import (
    BOOLEAN,
    INTEGER,
    MAP,
    OFTEN_TEXT,
    SMALL_INTEGER,
    TEXT,
    Type,
    list_of,
)

MAX_STATE_KEYS = 64

_PROPERTIES = Type(dict, others=OFTEN_TEXT)
SHEET_ROW = Type(dict)
CARD = Type(dict, members={"id": INTEGER, "properties": _PROPERTIES}, key="id")
CARDS = list_of(CARD, short=True, different=True)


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
    shortcut=Shortcut("rt.world.state[None].get(a)", (Tag,), final=True),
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
    Shortcut("rt.world.board.held[a]", (Tag,), raises=True),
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
    SMALL_INTEGER.or_nothing(),
    Shortcut("rt.world.board.origins.get(a)", (int,), final=True),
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
    list_of(SMALL_INTEGER, short=True),
    Shortcut("rt.world.seats", final=True),
)
def players(referee: Referee) -> Value:
    return referee.seats


@function("playercount()", QUERIES, "How many seats there are.", INTEGER)
def player_count(referee: Referee) -> int:
    return referee.players


@function("lastaction()", QUERIES, "The name of the last action completed, as Text.", TEXT)
def last_action(referee: Referee) -> str:
    return referee.last_action
