"""Attaching cards to one another, and keeping the piles of the table in order."""

from cardwright.engines.tabletop.commands import AttachCardCommand
from cardwright.engines.tabletop.events import WITHHELD, AttachCard, MoveCard
from cardwright.engines.tabletop.facts import Movement
from cardwright.engines.tabletop.grid import BY_ITSELF, WITH_ITS_LIKE, Grid
from cardwright.engines.tabletop.handlers.arrows import erase
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.replies import CONTEXT, Declined
from cardwright.engines.tabletop.state import State
from cardwright.engines.tabletop.zones import Area


def attach_card(game: State, actor: Member, command: AttachCardCommand) -> None:
    game.playing(actor)
    card = on_table(actor.zone(command.start_zone)).card(command.card_id)
    if command.target_player_id is None:
        if card.host is None:
            raise Declined(CONTEXT, "that card is not attached to anything")
        erase(game, card.arrows)
        detach(game, card)
        return
    zone = game.player(command.target_player_id).zone(command.target_zone)
    host = on_table(zone).card(command.target_card_id)
    if host is card:
        raise Declined(CONTEXT, "a card cannot be attached to itself")
    if host.host:
        raise Declined(CONTEXT, "that card is itself attached to another")
    attach(game, card, host)
    settle(game)


def on_table(zone: Area) -> Grid:
    """Raises `Declined` for any other zone."""
    if not isinstance(zone, Grid):
        raise Declined(CONTEXT, f"that is only for cards on the table, not in {zone.name}")
    return zone


def attach(game: State, card: Piece, host: Piece) -> None:
    erase(game, card.arrows)
    unlink(card)
    on_table(card.zone).lift(card)
    shed(game, card)
    table = on_table(host.zone)
    if table.pile_size(host.x, host.y) > 1:
        table.lift(host)
        table.place(host, BY_ITSELF, host.y)
        _tell_shift(game, host)
    link(game, card, host)


def link(game: State, card: Piece, host: Piece) -> None:
    card.host = host
    host.attachments[card] = None
    on_table(host.zone).reindex(host)
    game.tell(AttachCard(card.zone.player, "table", card.id, host.zone.player, "table", host.id))


def unlink(card: Piece) -> None:
    """Break the link to its host, if it has one, without a word and without placing it."""
    host, card.host = card.host, None
    if host:
        del host.attachments[card]
        on_table(host.zone).reindex(host)


def release(game: State, card: Piece) -> None:
    """Break the link to its host, and say so. The card is yet to be given a place."""
    unlink(card)
    game.tell(AttachCard(card.zone.player, "table", card.id))


def detach(game: State, card: Piece) -> None:
    release(game, card)
    on_table(card.zone).place(card, WITH_ITS_LIKE, card.y)
    _tell_shift(game, card)


def shed(game: State, host: Piece) -> None:
    for card in list(host.attachments):
        detach(game, card)


def settle(game: State) -> None:
    """Let cards slide down into the gaps that a command has left in piles."""
    for side in game.sides:
        for card in side.table.slide():
            _tell_shift(game, card)


def _tell_shift(game: State, card: Piece) -> None:
    player = card.zone.player
    whole = MoveCard(
        player_id=player,
        start_player_id=player,
        start_zone="table",
        target_player_id=player,
        target_zone=None,
        card_id=card.id,
        new_card_id=card.id,
        card_name=card.name,
        new_card_provider_id=card.provider_id,
        position=WITHHELD,
        x=card.x,
        y=card.y,
        face_down=card.face_down,
    )
    game.tell(Movement(whole, was_face_down=card.face_down, was_seen=False))
