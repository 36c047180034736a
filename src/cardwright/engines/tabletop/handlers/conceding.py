"""Dropping out of a game, coming back into it, and its end."""

from cardwright.engines.tabletop.commands import ConcedeCommand, UnconcedeCommand
from cardwright.engines.tabletop.events import (
    NOBODY,
    ConcedeContext,
    PlayerPropertiesChanged,
    UnconcedeContext,
)
from cardwright.engines.tabletop.handlers.arrows import erase, every_arrow
from cardwright.engines.tabletop.handlers.attachments import detach, release, unlink
from cardwright.engines.tabletop.handlers.dealing import set_out
from cardwright.engines.tabletop.handlers.moving import Passenger, Route, move
from cardwright.engines.tabletop.handlers.tokens import recount_tokens
from cardwright.engines.tabletop.handlers.turns import pass_turn
from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.pieces import Pointer
from cardwright.engines.tabletop.records import ChangedProperties
from cardwright.engines.tabletop.replies import CONTEXT, Declined
from cardwright.engines.tabletop.state import NO_PHASE, State


def concede(game: State, actor: Member, _: ConcedeCommand) -> None:
    game.playing(actor)
    clear_away(game, actor)
    actor.conceded = True
    game.context = ConcedeContext()
    game.tell(PlayerPropertiesChanged(actor.id, ChangedProperties(conceded=True)))
    play_on_without(game, actor)


def unconcede(game: State, actor: Member, _: UnconcedeCommand) -> None:
    game.require_started()
    if not actor.conceded:
        raise Declined(CONTEXT, "you have not conceded")
    actor.conceded = False
    set_out(game, actor)
    game.context = UnconcedeContext()
    game.tell(PlayerPropertiesChanged(actor.id, ChangedProperties(conceded=False)))
    game.tell_layout()


def clear_away(game: State, player: Member) -> None:
    """Cut every tie between a player's cards and the rest, and discard them."""
    side = game.side(player.id)
    erase(game, (arrow for arrow in every_arrow(game) if _touches(arrow, player.id)))
    for host in side.table.cards:
        for card in list(host.attachments):
            if card.zone is not side.table:
                detach(game, card)
    _return_borrowed(game, side)
    player.side = None
    recount_tokens(game)


def _touches(arrow: Pointer, player: int) -> bool:
    return player in (arrow.owner, arrow.target, *(end.zone.player for end in arrow.ends))


def _return_borrowed(game: State, side: Side) -> None:
    lenders = {other.player: other.table for other in game.sides if other is not side}
    cards = side.table.cards
    for card in cards:
        if card.host and card.owner in lenders:
            release(game, card)
        unlink(card)
    for position, card in enumerate(cards):
        if card.owner in lenders:
            home = Route(side.player, side.table, lenders[card.owner], x=0, y=0)
            move(game, home, [Passenger(card, position)])


def play_on_without(game: State, player: Member) -> None:
    sides = game.sides
    if len(sides) <= 1:
        _end(game, sides[0].player if sides else None)
    elif game.active_player == player.id:
        pass_turn(game)


def _end(game: State, winner: int | None) -> None:
    for player in game.players:
        player.side, player.conceded = None, False
    game.started, game.winner, game.reversed = False, winner, False
    game.active_player, game.phase = NOBODY, NO_PHASE
    game.tokens, game.next_arrow = {}, 1
    game.tell_layout()
