"""What is given out of a game that has ended, from its table's log, and to whom.

Its record shows every deck and sideboard, which would decide the next game of a match, so each
player has a say in it. Its film shows only what the one who asks has seen already.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from cardwright.engines.tabletop import Onlooker, TabletopSession
from cardwright.errors import RecordError
from cardwright.room.log import Joined
from cardwright.room.tabletop import log
from cardwright.room.tabletop.proceedings import Proceedings
from cardwright.room.tabletop.protocol import Film
from cardwright.room.tabletop.screening import in_play
from cardwright.room.tokens import key_of
from cardwright.table import Json

NO_SEAT = -1


class Private(Exception):
    """Not everyone could have watched that game, so it is for those who were at it."""


class Unshared(Exception):
    """A player keeps their cards to themselves. The message names who."""


@dataclass(frozen=True, slots=True)
class _Recalled:
    session: TabletopSession
    """As the game ended."""
    seat: int
    """That of the one who asks."""
    objectors: list[str]
    """Who else has a deck in its record, and has not shared it."""


def game_record(
    entries: Sequence[log.Entry], game: int | None, token: str | None, account: int | None
) -> Json | None:
    """Of that game, counting from 1, or of the latest that has ended; None if it has not.

    Raises `Private`, `Unshared` and `RecordError`.
    """
    if (recalled := _recall(entries, game, token, account)) is None:
        return None
    if names := ", ".join(recalled.objectors):
        raise Unshared(f"The record shows every card, so it waits for {names} to share theirs.")
    return recalled.session.record()


def game_film(
    entries: Sequence[log.Entry], game: int | None, token: str | None, account: int | None
) -> Json | None:
    """That game as the one who asks played it, or else as a spectator who sees no hands.

    Raises `Private` and `RecordError`.
    """
    if (recalled := _recall(entries, game, token, account)) is None:
        return None
    seat = recalled.seat
    seen = recalled.session.events(Onlooker.ORDINARY if seat == NO_SEAT else seat)
    return Film(seat, False, tuple(in_play(seen))).to_json()


def _recall(
    entries: Sequence[log.Entry], game: int | None, token: str | None, account: int | None
) -> _Recalled | None:
    opened = entries[0]
    assert isinstance(opened, log.Opened)
    ends = [(at, entry) for at, entry in enumerate(entries) if isinstance(entry, log.Ended)]
    game = len(ends) if game is None else game
    if not 1 <= game <= len(ends):
        return None
    end, ended = ends[game - 1]
    proceedings = Proceedings.restore(entries[:end])
    session, lineup, asker = proceedings.session, proceedings.lineup, _ids(entries, token, account)
    if not _anyone_may_watch(opened) and asker.isdisjoint({*lineup, *proceedings.known}):
        raise Private
    if session.digest() != ended.digest:
        raise RecordError(f"game {game} no longer replays: it ends in another state")
    willing = asker | {entry.player for entry in entries[end:] if isinstance(entry, log.Shared)}
    objectors = [name for player, name in _deck_holders(proceedings) if player not in willing]
    return _Recalled(session, min(asker & lineup.keys(), default=NO_SEAT), objectors)


def _deck_holders(proceedings: Proceedings) -> Iterable[tuple[int, str]]:
    """The players, and anyone whom a forced start removed after they had chosen a deck."""
    waiting = proceedings.session.record()["lobby"]["members"]
    chose = {each["player_id"]: each["user"]["name"] for each in waiting if "deck" in each}
    return (chose | proceedings.lineup).items()


def _anyone_may_watch(opened: log.Opened) -> bool:
    terms = opened.terms
    locked = opened.password_hash is not None and terms.spectators_need_password
    return terms.spectators_allowed and not (locked or terms.only_buddies or terms.only_registered)


def _ids(entries: Sequence[log.Entry], token: str | None, account: int | None) -> set[int]:
    key = key_of(token or "")
    joined = (entry for entry in entries if isinstance(entry, Joined))
    return {
        each.guest for each in joined if each.key == key or (account and each.account == account)
    }
