"""Arrows, from a public card to a public card or a player."""

from collections.abc import Iterable

from cardwright.engines.tabletop.commands import CreateArrowCommand, DeleteArrowCommand
from cardwright.engines.tabletop.events import CreateArrow, DeleteArrow
from cardwright.engines.tabletop.limits import MAX_ARROWS
from cardwright.engines.tabletop.members import Member
from cardwright.engines.tabletop.pieces import Piece, Pointer
from cardwright.engines.tabletop.replies import CONTEXT, NOT_FOUND, Declined
from cardwright.engines.tabletop.state import State


def create_arrow(game: State, actor: Member, command: CreateArrowCommand) -> None:
    side = game.playing(actor)
    start_zone = game.player(command.start_player_id).zone(command.start_zone)
    aimed_at = game.player(command.target_player_id)
    target_zone = None if command.target_zone is None else aimed_at.zone(command.target_zone)
    if not start_zone.public or (target_zone and not target_zone.public):
        raise Declined(CONTEXT, "an arrow can only touch cards that everyone sees")
    start = start_zone.card(command.start_card_id)
    target: Piece | int = target_zone.card(command.target_card_id) if target_zone else aimed_at.id
    if aimed_at.conceded:
        raise Declined(CONTEXT, f"{aimed_at.user.name} has conceded")
    if any(arrow.start is start and arrow.target == target for arrow in side.arrows.values()):
        raise Declined(CONTEXT, "you have already drawn that arrow")
    if len(side.arrows) >= MAX_ARROWS:
        raise Declined(CONTEXT, f"a player can have at most {MAX_ARROWS} arrows")
    until = game.phase if command.delete_in_phase is None else command.delete_in_phase
    draw(game, Pointer(0, actor.id, start, target, command.arrow_color, game.phase, until))


def delete_arrow(game: State, actor: Member, command: DeleteArrowCommand) -> None:
    side = game.playing(actor)
    if command.arrow_id not in side.arrows:
        raise Declined(NOT_FOUND, f"you have no arrow {command.arrow_id}")
    erase(game, [side.arrows[command.arrow_id]])


def draw(game: State, arrow: Pointer) -> None:
    """Give an arrow the next id, and put it on the table."""
    arrow.id = game.next_arrow
    game.next_arrow += 1
    game.side(arrow.owner).arrows[arrow.id] = arrow
    for end in arrow.ends:
        end.arrows[arrow] = None
    game.tell(CreateArrow(arrow.owner, arrow.described()))


def erase(game: State, arrows: Iterable[Pointer]) -> None:
    for arrow in list(arrows):
        del game.side(arrow.owner).arrows[arrow.id]
        for end in arrow.ends:
            end.arrows.pop(arrow, None)
        game.tell(DeleteArrow(arrow.owner, arrow.id))


def every_arrow(game: State) -> list[Pointer]:
    return [arrow for side in game.sides for arrow in side.arrows.values()]
