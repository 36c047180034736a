"""Moving cards, within a zone or to another."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.engines.tabletop.commands import CardToMove, MoveCardCommand
from cardwright.engines.tabletop.events import MoveCard, MoveCardContext
from cardwright.engines.tabletop.facts import Movement
from cardwright.engines.tabletop.grid import Grid
from cardwright.engines.tabletop.handlers.arrows import erase
from cardwright.engines.tabletop.handlers.attachments import settle, shed, unlink
from cardwright.engines.tabletop.handlers.cards import ON, set_attribute
from cardwright.engines.tabletop.handlers.looking import top_card
from cardwright.engines.tabletop.handlers.tokens import destroy, note_departure
from cardwright.engines.tabletop.limits import MAX_HELD, cut
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.replies import CONTEXT, Declined
from cardwright.engines.tabletop.state import State
from cardwright.engines.tabletop.zones import Area, Splice

APPEND = -1

_AS_IT_IS = CardToMove()


@dataclass(frozen=True, slots=True)
class Passenger:
    card: Piece
    position: int
    """Its index before anything has moved."""
    wish: CardToMove = _AS_IT_IS


@dataclass(frozen=True, slots=True)
class Route:
    mover: int
    source: Area
    target: Area
    x: int
    y: int = 0
    from_bottom: bool = False


def move_card(game: State, actor: Member, command: MoveCardCommand) -> None:
    game.playing(actor)
    start = actor if command.start_player_id is None else game.player(command.start_player_id)
    source = start.zone(command.start_zone)
    target = game.player(command.target_player_id).zone(command.target_zone)
    if not actor.judge:
        _check_rights(actor.id, source, target)
    game.search(source)
    route = Route(actor.id, source, target, command.x, command.y, command.is_reversed)
    passengers = _able_to_go(route, _in_source_order(source, command.cards_to_move.card))
    if not passengers:
        raise Declined(CONTEXT, "none of those cards can be moved there")
    if source.player != target.player:
        held = sum(zone.count for zone in game.side(target.player).zones.values())
        if held + len(passengers) > MAX_HELD:
            raise Declined(CONTEXT, f"a player can hold at most {MAX_HELD:,} cards")
    game.context = MoveCardContext()
    touched = move(game, route, passengers)
    settle(game)
    for zone in touched:
        game.tell(*top_card(zone))


def _check_rights(actor: int, source: Area, target: Area) -> None:
    if source.player != actor and not source.writers & {actor, None}:
        raise Declined(CONTEXT, "those are another player's cards")
    if actor not in (source.player, target.player):
        raise Declined(CONTEXT, "another player's card can only be moved to your own table")
    if source.player != target.player and target.name != "table":
        raise Declined(CONTEXT, "a card can pass to another player only onto their table")


def _in_source_order(source: Area, asked: Sequence[CardToMove]) -> list[Passenger]:
    wishes: dict[int, CardToMove] = {}
    for wish in asked:
        wishes.setdefault(wish.card_id, wish)
    passengers = [
        Passenger(card, position, wish)
        for (position, card), wish in zip(source.locate(wishes), wishes.values(), strict=True)
    ]
    passengers.sort(key=lambda each: (each.card.y, each.card.x, each.position))
    block_start = source.count - len(passengers)
    # The whole deck is as much a block from the top as from the bottom, and keeps its order.
    if source.name == "deck" and passengers and passengers[0].position == block_start > 0:
        passengers.reverse()
    return passengers


def _able_to_go(route: Route, passengers: list[Passenger]) -> list[Passenger]:
    table = route.target
    if not isinstance(table, Grid):
        return passengers
    able: list[Passenger] = []
    for passenger in passengers:
        card = passenger.card
        crowded = route.x >= 0 and table.pile_size(route.x + len(able), route.y) > 0
        if not card.host and not (card.attachments and crowded):
            able.append(passenger)
    return able


def move(game: State, route: Route, passengers: list[Passenger]) -> list[Area]:
    """Move the cards, unchecked. Returns the zones whose top card it has touched."""
    source, target = route.source, route.target
    leaving = {passenger.card for passenger in passengers}
    touched = [source] if source.top in leaving else []
    game.search(target)
    splice = Splice(source, target, leaving, route.x, route.from_bottom)
    for passenger in passengers:
        position = splice.take(passenger.position)
        seen = passenger.card in source.seen and route.mover == source.player
        if card := _pick_up(game, route, passenger.card, position):
            # To have seen a token is not to have seen what was stored in it.
            seen = seen and card is passenger.card
            _land(game, route, splice, Passenger(card, position, passenger.wish), seen)
    splice.finish()
    if target.top in splice.landed and target not in touched:
        touched.append(target)
    return touched


def _pick_up(game: State, route: Route, card: Piece, position: int) -> Piece | None:
    """The card that goes on: this one, or the one stored in it, or none."""
    source, target, x = route.source, route.target, card.x
    if isinstance(source, Grid):
        source.remove(card)
    if source is not target:
        erase(game, card.arrows)
        note_departure(game, card)
    if not isinstance(target, Grid):
        shed(game, card)
        unlink(card)
    names = {source.name, target.name}
    if card.destroy_on_zone_change and len(names) == 2 and names != {"table", "stack"}:
        return destroy(game, card, position, x)
    return card


def _land(game: State, route: Route, splice: Splice, passenger: Passenger, seen: bool) -> None:
    source, target, card, wish = route.source, route.target, passenger.card, passenger.wish
    old_id, was_face_down = card.id, card.face_down
    kept_facing = was_face_down and source.name == target.name
    card.face_down = target.public and (kept_facing if wish.face_down is None else wish.face_down)
    if source.player != target.player or (card.face_down and source is not target):
        card.id = game.side(target.player).new_id()
    card.zone = target
    if isinstance(target, Grid):
        target.place(card, route.x + len(splice.landed) if route.x >= 0 else route.x, route.y)
    else:
        card.wipe(keep_annotation=target.name == "stack")
    index = splice.put(card)
    whole = MoveCard(
        player_id=route.mover,
        start_player_id=source.player,
        start_zone=source.name,
        target_player_id=target.player,
        target_zone=None if source is target else target.name,
        card_id=old_id,
        new_card_id=card.id,
        card_name=card.name,
        new_card_provider_id=card.provider_id,
        position=passenger.position,
        x=card.x if isinstance(target, Grid) else index,
        y=card.y,
        face_down=card.face_down,
    )
    game.tell(Movement(whole, was_face_down, seen))
    if target.public and not source.public:
        _restate(game, card)
    if source.player != target.player:
        _label(game, card)
    if isinstance(target, Grid) and wish.tapped:
        set_attribute(game, card, "AttrTapped", ON)
    if isinstance(target, Grid) and wish.pt:
        set_attribute(game, card, "AttrPT", wish.pt)


def _restate(game: State, card: Piece) -> None:
    """Nobody could follow a card that was out of sight, so say again what it has kept."""
    if card.face_down:
        # A mark on its back would give it away.
        card.color = card.pt = card.annotation = ""
    if card.color:
        set_attribute(game, card, "AttrColor", card.color)
    if card.pt:
        set_attribute(game, card, "AttrPT", card.pt)
    if card.annotation:
        set_attribute(game, card, "AttrAnnotation", card.annotation)


def _label(game: State, card: Piece) -> None:
    owner = game.members.get(card.owner)
    if owner is None or owner.id == card.zone.player or card.labelled:
        return
    if card.zone.name in ("table", "stack"):
        card.labelled = True
        lines = filter(None, (f"Owner: {owner.user.name}", card.annotation))
        set_attribute(game, card, "AttrAnnotation", cut("\n".join(lines)))
