"""Before a game: choosing a deck, sideboarding, and getting ready."""

from cardwright.engines.tabletop.commands import (
    DeckSelectCommand,
    ReadyStartCommand,
    SetSideboardLockCommand,
    SetSideboardPlanCommand,
)
from cardwright.engines.tabletop.events import (
    DeckSelectContext,
    PlayerPropertiesChanged,
    ReadyStartContext,
    SetSideboardLockContext,
)
from cardwright.engines.tabletop.handlers.dealing import set_out
from cardwright.engines.tabletop.handlers.membership import remove
from cardwright.engines.tabletop.handlers.turns import give_turn
from cardwright.engines.tabletop.members import ChosenDeck, Member
from cardwright.engines.tabletop.records import ChangedProperties
from cardwright.engines.tabletop.replies import (
    BAD_DATA,
    CONTEXT,
    DENIED,
    NOT_FOUND,
    Declined,
    Reply,
)
from cardwright.engines.tabletop.state import State

# Reading this much of a deck's text takes about as long as making one event.
_CHARACTERS_PER_WORK = 20


def deck_select(game: State, actor: Member, command: DeckSelectCommand) -> Reply:
    if game.started:
        raise Declined(CONTEXT, "a deck cannot be changed during a game")
    if command.deck_id is not None:
        raise Declined(NOT_FOUND, f"there is no stored deck {command.deck_id}")
    try:
        chosen = ChosenDeck.read(command.deck)
    except ValueError as error:
        raise Declined(BAD_DATA, str(error)) from None
    actor.deck, actor.locked, actor.plan = chosen, True, ()
    size = sum(chosen.deck.side.values())
    game.work += len(chosen.text) // _CHARACTERS_PER_WORK + sum(chosen.deck.main.values()) + size
    shared = chosen.cod if game.options.share_decklists_on_load else None
    game.context = DeckSelectContext(chosen.hash, size, shared)
    changed = ChangedProperties(deck_hash=chosen.hash, sideboard_locked=True)
    game.tell(PlayerPropertiesChanged(actor.id, changed))
    return Reply(deck=chosen.cod)


def set_sideboard_lock(game: State, actor: Member, command: SetSideboardLockCommand) -> None:
    _require_open_deck(actor)
    if actor.locked == command.locked:
        raise Declined(CONTEXT, f"the sideboard is already {'' if actor.locked else 'un'}locked")
    actor.locked = command.locked
    if actor.locked:
        actor.plan = ()
    game.context = SetSideboardLockContext()
    game.tell(PlayerPropertiesChanged(actor.id, ChangedProperties(sideboard_locked=actor.locked)))


def set_sideboard_plan(game: State, actor: Member, command: SetSideboardPlanCommand) -> None:
    _require_open_deck(actor)
    if actor.locked:
        raise Declined(CONTEXT, "unlock the sideboard first")
    actor.plan = command.move_list
    game.work += len(actor.plan)


def _require_open_deck(actor: Member) -> None:
    if actor.ready:
        raise Declined(CONTEXT, "you have said that you are ready; take that back first")
    if actor.deck is None:
        raise Declined(CONTEXT, "choose a deck first")


def ready_start(game: State, actor: Member, command: ReadyStartCommand) -> None:
    if actor.deck is None:
        raise Declined(CONTEXT, "choose a deck first")
    if game.started:
        raise Declined(CONTEXT, "the game has already started")
    if actor.ready == command.ready and not command.force_start:
        raise Declined(CONTEXT, f"you are {'already' if actor.ready else 'not'} ready")
    if command.force_start and actor.id != game.host:
        raise Declined(DENIED, "only the host can force the start")
    # A host who forced the start without being ready would otherwise be kicked by it.
    actor.ready = command.ready or command.force_start
    game.context = ReadyStartContext()
    game.tell(PlayerPropertiesChanged(actor.id, ChangedProperties(ready_start=actor.ready)))
    if command.force_start:
        for player in game.players:
            if not player.ready:
                remove(game, player, "USER_KICKED")
    if command.force_start or sum(each.ready for each in game.players) == game.options.max_players:
        _start(game)


def _start(game: State) -> None:
    players = game.players
    for player in players:
        player.ready = False
        set_out(game, player)
    game.started, game.winner = True, None
    game.active_player, game.phase = players[0].id, 0
    game.tell_layout()
    give_turn(game, game.active_player)
