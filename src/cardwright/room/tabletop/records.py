"""The record of a game that has ended, from its table's log, and who may have it."""

from collections.abc import Sequence

from cardwright.errors import RecordError
from cardwright.room.log import Joined
from cardwright.room.tabletop import log
from cardwright.room.tabletop.proceedings import Proceedings
from cardwright.room.tokens import key_of
from cardwright.table import Json


class Private(Exception):
    """Not everyone could have watched that game, so its record is for those who were at it."""


def game_record(
    entries: Sequence[log.Entry], game: int | None, token: str | None, account: int | None
) -> Json | None:
    """Of that game, counting from 1, or of the latest that has ended; None if it has not.

    Raises `Private` and `RecordError`.
    """
    opened = entries[0]
    assert isinstance(opened, log.Opened)
    ends = [(at, entry) for at, entry in enumerate(entries) if isinstance(entry, log.Ended)]
    game = len(ends) if game is None else game
    if not 1 <= game <= len(ends):
        return None
    end, ended = ends[game - 1]
    proceedings = Proceedings.restore(entries[:end])
    session, witnesses = proceedings.session, {*proceedings.lineup, *proceedings.known}
    if not _anyone_may_watch(opened) and witnesses.isdisjoint(_ids(entries, token, account)):
        raise Private
    if session.digest() != ended.digest:
        raise RecordError(f"game {game} no longer replays: it ends in another state")
    return session.record()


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
