"""What is said of a table's people: to those who are there, and in lists of tables."""

from collections.abc import Set

from cardwright.engines.tabletop import ENGINE
from cardwright.room.company import Phase
from cardwright.room.listing import Listing
from cardwright.room.tabletop import log
from cardwright.room.tabletop.proceedings import Proceedings
from cardwright.room.tabletop.protocol import Assembly, Member, OwnDeck
from cardwright.room.tabletop.terms import Terms

TITLE = "Tabletop"


def phase(proceedings: Proceedings) -> Phase:
    if proceedings.session.started:
        return "playing"
    return "ended" if proceedings.games or proceedings.session.closed else "waiting"


def assembly(opened: log.Opened, proceedings: Proceedings, online: Set[int]) -> Assembly:
    """As a visitor sees it."""
    session = proceedings.session
    members = (
        Member(
            player,
            each.user_info.name,
            each.spectator,
            each.judge,
            player in online,
            each.ready_start,
            each.deck_hash,
            each.sideboard_locked,
            proceedings.wins[player],
        )
        for player, each in session.members.items()
    )
    return Assembly(
        terms=opened.terms,
        locked=opened.password_hash is not None,
        phase=phase(proceedings),
        closed=session.closed,
        games=proceedings.games,
        winner=proceedings.winners_name,
        unshared=tuple(proceedings.unshared.items()),
        members=tuple(members),
        host=session.host,
        you=None,
        signed_in=False,
        applicants=(),
    )


def own_deck(proceedings: Proceedings, player: int) -> OwnDeck | None:
    session = proceedings.session
    member = session.members.get(player)
    if member is None or not member.deck_hash:
        return None
    return OwnDeck(proceedings.deck_of(player), session.plan(player), member.sideboard_locked)


def listing(terms: Terms, proceedings: Proceedings, online: Set[int]) -> Listing:
    """A table that has closed lists the players of its last game, if it had one."""
    session = proceedings.session
    members = session.members
    seated = {player: each.user_info.name for player, each in members.items() if not each.spectator}
    shown = proceedings.lineup if session.closed else seated
    free = 0 if session.started or session.closed else terms.max_players - len(seated)
    attended = not session.closed and not online.isdisjoint({*seated, session.host})
    winners = [seat for seat, player in enumerate(shown) if player == proceedings.winner]
    return Listing(
        engine=ENGINE,
        game=ENGINE,
        title=f"{TITLE}: {terms.description}" if terms.description else TITLE,
        custom=False,
        opponents="friends",
        phase=phase(proceedings),
        names=(*shown.values(), *[None] * free),
        winners=() if session.started else tuple(winners),
        timer=None,
        listed=terms.public and attended and (free > 0 or terms.spectators_allowed),
    )
