"""The whole truth about one table. Handlers check a command, change this, and tell it why."""

from collections.abc import Iterator
from contextlib import contextmanager

from cardwright.engines.tabletop.chance import Chance
from cardwright.engines.tabletop.events import NOBODY, Context, GameStateChanged
from cardwright.engines.tabletop.facts import Fact, Happening, Layout, Viewer
from cardwright.engines.tabletop.members import Member, Side
from cardwright.engines.tabletop.options import Options
from cardwright.engines.tabletop.replies import CONTEXT, NOT_FOUND, NOT_STARTED, Declined
from cardwright.engines.tabletop.zones import Area

NO_PHASE = -1
# Looking through this many cards takes about as long as making one event.
_CARDS_PER_WORK = 100
ONLOOKERS = (Viewer(None, sees_all=False), Viewer(None, sees_all=True))
"""Spectators who never joined."""


class State:
    def __init__(self, options: Options, seed: int) -> None:
        self.options = options
        self.chance = Chance(seed)
        self.members: dict[int, Member] = {}
        self.next_member = 0
        self.host = NOBODY
        self.closed = False
        self.seconds = 0
        self.started = False
        self.winner: int | None = None
        self.active_player = NOBODY
        self.phase = NO_PHASE
        self.reversed = False
        self.next_arrow = 1
        self.tokens: dict[int, int] = {}
        """How many of the tokens that each player made are still in the game."""
        self.work = 0
        self.context: Context | None = None
        self.happenings: list[Happening] = []
        self._facts: list[Fact] = []

    @property
    def players(self) -> list[Member]:
        return [member for member in self.members.values() if not member.spectator]

    @property
    def sides(self) -> list[Side]:
        """Those of the players who are still playing, by rising id."""
        return [member.side for member in self.members.values() if member.side]

    def side(self, player_id: int) -> Side:
        side = self.members[player_id].side
        assert side is not None
        return side

    def member(self, player_id: int) -> Member:
        """Raises `Declined`."""
        if type(player_id) is not int or player_id not in self.members:
            raise Declined(NOT_FOUND, f"nobody at this table has the id {player_id!r:.40}")
        return self.members[player_id]

    def player(self, player_id: int) -> Member:
        """Raises `Declined`."""
        member = self.member(player_id)
        if member.spectator:
            raise Declined(NOT_FOUND, f"{member.user.name} is a spectator, not a player")
        return member

    def require_started(self) -> None:
        if not self.started:
            raise Declined(NOT_STARTED, "the game has not started")

    def playing(self, actor: Member) -> Side:
        """Raises `Declined` unless the game has started and the actor is still in it."""
        self.require_started()
        if actor.side is None:
            raise Declined(CONTEXT, "you have conceded")
        return actor.side

    def viewer(self, member: Member) -> Viewer:
        omniscient = member.spectator and self.options.spectators_see_everything
        return Viewer(member.id, member.judge or omniscient)

    @property
    def audience(self) -> tuple[Viewer, ...]:
        return (*map(self.viewer, self.members.values()), *ONLOOKERS)

    def layout(self) -> Layout:
        players = tuple(member.described() for member in self.members.values())
        turn = self.started, self.active_player, self.phase
        whole = GameStateChanged(NOBODY, players, *turn, self.seconds, self.reversed)
        return Layout(whole, self.options.share_decklists_on_load)

    def search(self, *zones: Area) -> None:
        """Count the work of going through these zones, however few cards come of it."""
        self.work += sum(zone.count // _CARDS_PER_WORK for zone in zones)

    def tell(self, *facts: Fact) -> None:
        self._facts += facts
        self.work += len(facts)

    def tell_layout(self) -> None:
        layout = self.layout()
        zones = (zone for player in layout.whole.player_list for zone in player.zone_list)
        self.work += len(self.members) + sum(len(zone.card_list) for zone in zones)
        self.tell(layout)

    @contextmanager
    def batch(self, judge: int | None = None, only: Member | None = None) -> Iterator[None]:
        """What is told inside travels together, to those who were here when it began."""
        audience = (self.viewer(only),) if only else self.audience
        try:
            yield
        finally:
            if self._facts:
                self.happenings.append(Happening(tuple(self._facts), audience, self.context, judge))
            self._facts, self.context = [], None
