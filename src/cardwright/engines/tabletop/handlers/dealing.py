"""Setting out a player's cards and counters for a game."""

from collections import deque
from collections.abc import Sequence

from cardwright.engines.tabletop.commands import SideboardMove
from cardwright.engines.tabletop.decks import MAIN, SIDE, Deck, Entry
from cardwright.engines.tabletop.handlers.counters import starting_counters
from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.pieces import Piece
from cardwright.engines.tabletop.state import State


def set_out(game: State, player: Member) -> None:
    assert player.deck is not None
    side = player.side = Side(player.id)
    side.counters = starting_counters(game.options.starting_life_total)
    copies = _after_plan(player.deck.deck, player.plan)
    side.next_id = len(copies[MAIN]) + len(copies[SIDE])
    # In list order, a card's id would betray its name.
    ids = iter(game.chance.stream("ids").shuffled(range(side.next_id)))
    for zone, entries in ((side.deck, copies[MAIN]), (side.sideboard, copies[SIDE])):
        zone.order = [
            Piece(next(ids), entry.name, entry.provider_id, player.id, zone) for entry in entries
        ]
    side.deck.order = game.chance.stream("shuffle").shuffled(side.deck.order)
    game.work += side.next_id


def _after_plan(deck: Deck, plan: Sequence[SideboardMove]) -> dict[str, list[Entry]]:
    """Every copy in main and in side, once each of the plan's moves has taken one across."""
    by_name: dict[str, dict[str, deque[Entry]]] = {MAIN: {}, SIDE: {}}
    for zone, names in by_name.items():
        for entry in deck.copies(zone):
            names.setdefault(entry.name, deque()).append(entry)
    for move in plan:
        if {move.start_zone, move.target_zone} == {MAIN, SIDE}:
            copies = by_name[move.start_zone].get(move.card_name)
            if copies:
                target = by_name[move.target_zone].setdefault(move.card_name, deque())
                target.append(copies.popleft())
    return {
        zone: [entry for copies in names.values() for entry in copies]
        for zone, names in by_name.items()
    }
