"""The state between games, to and from the lobby with which a record begins."""

from collections.abc import Iterable, Mapping

from cardwright.engines.tabletop.events import NOBODY
from cardwright.engines.tabletop.limits import MAX_SPECTATORS
from cardwright.engines.tabletop.members import ChosenDeck, Member
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.record import Lobby, Waiting, damaged
from cardwright.engines.tabletop.state import State


def lobby_of(game: State) -> Lobby:
    members = tuple(
        Waiting(
            player_id=member.id,
            user=member.user,
            spectator=member.spectator,
            judge=member.judge,
            connected=member.connected,
            plan=member.plan,
            locked=member.locked,
            ready=member.ready,
            deck=member.deck.text if member.deck else None,
        )
        for member in game.members.values()
    )
    return Lobby(members, game.host, game.next_member, game.reversed, game.seconds)


def opened(options: Options, seed: int, lobby: Lobby, read: Iterable[ChosenDeck] = ()) -> State:
    """Decks in `read` are not read again. Raises `RecordError` for an impossible lobby."""
    _check(options, lobby)
    game = State(options, seed)
    decks = {deck.text: deck for deck in read}
    game.members = {waiting.player_id: _member(waiting, decks) for waiting in lobby.members}
    game.host, game.next_member = lobby.host, lobby.next_id
    game.reversed, game.seconds = lobby.reversed, lobby.seconds
    with game.batch():
        game.tell_layout()
    return game


def _check(options: Options, lobby: Lobby) -> None:
    ids = [waiting.player_id for waiting in lobby.members]
    spectators = [waiting for waiting in lobby.members if waiting.spectator]
    if ids != sorted(set(ids)) or max(ids, default=-1) >= lobby.next_id:
        raise damaged("lobby: the members' ids must rise, and be less than next_id")
    if lobby.host not in (ids or [NOBODY]):
        raise damaged("lobby: the host is not a member")
    if len(ids) - len(spectators) > options.max_players or len(spectators) > MAX_SPECTATORS:
        raise damaged("lobby: there are more members than the table has room for")
    if any(waiting.deck is not None for waiting in spectators):
        raise damaged("lobby: a spectator has a deck")
    if any(waiting.ready and waiting.deck is None for waiting in lobby.members):
        raise damaged("lobby: someone is ready without a deck")


def _member(waiting: Waiting, decks: Mapping[str, ChosenDeck]) -> Member:
    try:
        text = waiting.deck
        deck = None if text is None else decks.get(text) or ChosenDeck.read(text)
    except ValueError as error:
        raise damaged(f"lobby: the deck of player {waiting.player_id}: {error}") from None
    return Member(
        id=waiting.player_id,
        user=waiting.user,
        spectator=waiting.spectator,
        judge=waiting.judge,
        connected=waiting.connected,
        deck=deck,
        plan=waiting.plan,
        locked=waiting.locked,
        ready=waiting.ready,
    )
