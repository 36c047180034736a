"""Tokens: making them, transforming cards into them, and their end."""

from dataclasses import replace

from cardwright.engines.tabletop.commands import CreateTokenCommand
from cardwright.engines.tabletop.events import CreateToken, DestroyCard, SetCardAttr
from cardwright.engines.tabletop.facts import Whisper
from cardwright.engines.tabletop.grid import Grid
from cardwright.engines.tabletop.handlers.arrows import draw, erase
from cardwright.engines.tabletop.handlers.attachments import (
    attach,
    link,
    on_table,
    release,
    settle,
    shed,
)
from cardwright.engines.tabletop.handlers.cards import ON, put_counters, set_attribute
from cardwright.engines.tabletop.handlers.looking import top_card
from cardwright.engines.tabletop.limits import MAX_TOKENS
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece, Pointer
from cardwright.engines.tabletop.replies import CONTEXT, Declined
from cardwright.engines.tabletop.state import State
from cardwright.engines.tabletop.zones import Area, Heap


def create_token(game: State, actor: Member, command: CreateTokenCommand) -> None:
    game.playing(actor)
    zone = actor.zone(command.zone)
    found = _target(game, actor, command)
    transforms = command.target_mode == "TRANSFORM_INTO"
    if found and not transforms:
        on_table(zone)
        on_table(found[1].zone)
    if game.tokens.get(actor.id, 0) >= MAX_TOKENS:
        raise Declined(CONTEXT, f"a player can have at most {MAX_TOKENS:,} tokens in the game")
    tops = {area: area.top for area in (zone, found[1].zone if found else zone)}
    if found and transforms:
        _transform(game, zone, command, *found)
    else:
        token = _mint(game, zone, command, command.face_down)
        _tell_token(game, token, _put_down(token, command.x, command.y), command.face_down)
        if found:
            attach(game, found[1], token)
    settle(game)
    for area, top in tops.items():
        if area.top is not top:
            game.tell(*top_card(area))


def _target(game: State, actor: Member, command: CreateTokenCommand) -> tuple[int, Piece] | None:
    if command.target_card_id is None:
        return None
    try:
        zone = actor.zone(command.target_zone)
        game.search(zone)
        return zone.locate([command.target_card_id])[0]
    except Declined:
        return None


def _mint(game: State, zone: Area, command: CreateTokenCommand, face_down: bool) -> Piece:
    game.tokens[zone.player] = game.tokens.get(zone.player, 0) + 1
    return Piece(
        id=game.side(zone.player).new_id(),
        name=command.card_name,
        provider_id=command.card_provider_id,
        owner=zone.player,
        zone=zone,
        face_down=face_down and zone.public,
        color="" if face_down else command.color,
        pt="" if face_down else command.pt,
        annotation=command.annotation,
        destroy_on_zone_change=command.destroy_on_zone_change,
        maker=zone.player,
    )


def _put_down(token: Piece, x: int, y: int) -> int:
    """The `x` that it gets."""
    zone = token.zone
    if isinstance(zone, Heap):
        index = x if 0 <= x <= zone.count else zone.count
        zone.order.insert(index, token)
        return index
    on_table(zone).place(token, x, y)
    return token.x


def _transform(
    game: State, zone: Area, command: CreateTokenCommand, position: int, old: Piece
) -> None:
    face_down = command.face_down or old.face_down
    token = _mint(game, zone, command, face_down)
    token.owner = old.owner
    host, attachments, arrows, x = old.host, list(old.attachments), list(old.arrows), old.x
    stays_on_table = zone is old.zone and isinstance(zone, Grid)
    erase(game, arrows)
    if host:
        release(game, old)
    old.zone.remove(old)
    note_departure(game, old)
    if stays_on_table:
        for card in attachments:
            release(game, card)
    else:
        shed(game, old)
    _tell_destruction(game, old, position)
    if stays_on_table:
        on_table(zone).put(token, x, old.y)
    else:
        x = _put_down(token, position if zone is old.zone else command.x, command.y)
    # The other face of a card that people cannot see would tell them what it is.
    _tell_token(game, token, x, secret=face_down or not (zone.public or old.zone.public))
    if stays_on_table:
        _inherit_marks(game, old, token)
        if host:
            link(game, token, host)
        for card in attachments:
            link(game, card, token)
    if zone.public:
        _redraw(game, arrows, old, token)
    _store(game, old, token)


def _inherit_marks(game: State, old: Piece, token: Piece) -> None:
    if old.tapped:
        set_attribute(game, token, "AttrTapped", ON)
    if old.attacking:
        set_attribute(game, token, "AttrAttacking", ON)
    if old.doesnt_untap:
        set_attribute(game, token, "AttrDoesntUntap", ON)
    for counter_id, value in sorted(old.counters.items()):
        put_counters(game, token, counter_id, value)


def _redraw(game: State, arrows: list[Pointer], old: Piece, token: Piece) -> None:
    for arrow in arrows:
        start = token if arrow.start is old else arrow.start
        draw(
            game, replace(arrow, start=start, target=token if arrow.target is old else arrow.target)
        )


def _store(game: State, old: Piece, token: Piece) -> None:
    # A token that would vanish as soon as it reappeared need not be kept, but what it holds must.
    if old.destroy_on_zone_change:
        _write_off(game, old)
        token.stored = old.stored
    else:
        old.wipe()
        token.stored = old


def note_departure(game: State, card: Piece) -> None:
    """A card is leaving its zone: it is no longer seen there, and its draw cannot be undone."""
    card.zone.seen.discard(card)
    drawn = game.side(card.zone.player).drawn
    while card in drawn:
        drawn.popitem(last=False)


def destroy(game: State, token: Piece, position: int, x: int) -> Piece | None:
    """End a token that has been picked up. What was stored inside reappears where it lay."""
    _write_off(game, token)
    _tell_destruction(game, token, position)
    card, zone = token.stored, token.zone
    if card:
        card.id, card.zone = game.side(zone.player).new_id(), zone
        card.y, card.face_down = token.y, token.face_down
        if card.face_down or not zone.public:
            card.color = ""
        event = _creation(card, x if isinstance(zone, Grid) else position)
        if zone.hidden or card.face_down:
            game.tell(_nameless(event))
        else:
            game.tell(event if zone.public else Whisper(zone.player, event, _nameless(event)))
        _tell_facing(game, card)
    return card


def recount_tokens(game: State) -> None:
    game.tokens = {}
    for side in game.sides:
        game.search(*side.zones.values())
        for outermost in side.cards():
            card: Piece | None = outermost
            while card:
                if card.maker is not None:
                    game.tokens[card.maker] = game.tokens.get(card.maker, 0) + 1
                card = card.stored


def _write_off(game: State, token: Piece) -> None:
    if token.maker is not None:
        game.tokens[token.maker] -= 1


def _tell_destruction(game: State, card: Piece, position: int) -> None:
    zone = card.zone
    game.tell(DestroyCard(zone.player, zone.name, position if zone.hidden else card.id))


def _tell_token(game: State, token: Piece, x: int, secret: bool) -> None:
    event = _creation(token, x)
    redacted = _nameless(event) if token.zone.public else _blank(event)
    game.tell(Whisper(token.zone.player, event, redacted) if secret else event)
    _tell_facing(game, token)


def _tell_facing(game: State, card: Piece) -> None:
    if card.face_down:
        game.tell(SetCardAttr(card.zone.player, card.zone.name, card.id, "AttrFaceDown", ON))


def _creation(card: Piece, x: int) -> CreateToken:
    return CreateToken(
        player_id=card.zone.player,
        zone_name=card.zone.name,
        card_id=card.id,
        card_name=card.name,
        card_provider_id=card.provider_id,
        color=card.color,
        pt=card.pt,
        annotation=card.annotation,
        destroy_on_zone_change=card.destroy_on_zone_change,
        x=x,
        y=card.y,
        face_down=card.face_down,
    )


def _nameless(event: CreateToken) -> CreateToken:
    return replace(event, card_name=None, card_provider_id=None)


def _blank(event: CreateToken) -> CreateToken:
    return replace(_nameless(event), color="", pt="", annotation="")
