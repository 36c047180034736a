"""Four players at one shared table of Hearts."""

import asyncio
import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from http.client import HTTPConnection
from random import Random

from benchmarks.crowd.audit import Testimony
from benchmarks.crowd.nodes import HOST, Node, Stalled
from benchmarks.crowd.player import Attempt, Player
from cardwright.table import Json, Scalar

SEATS = 4
_HTTP_SECONDS = 60


class Table:
    room: str

    def __init__(self, nodes: Sequence[Node], rng: Random) -> None:
        self.players: list[Player] = []
        self.attempts: list[Attempt] = []
        self.rng = rng
        self._nodes = nodes
        self._attending: list[asyncio.Task[None]] = []
        self._stirred = asyncio.Event()

    def testimony(self) -> Testimony:
        return Testimony(self.room, self.attempts, [player.view for player in self.players])

    def cut_off(self, moment: float) -> bool:
        """Whether a move that was sent before that moment is still unanswered."""
        waiting = (player.unanswered for player in self.players)
        return any(each and each.sendings and each.made < moment for each in waiting)

    async def open(self, options: Mapping[str, Scalar]) -> None:
        """On the first node, which then holds its lease."""
        ticket = await asyncio.to_thread(_open_room, self._nodes[0], options)
        self.room = ticket["room"]
        host = await self._arrive(ticket["token"])
        for _ in range(SEATS - 1):
            await self._take_seat(await self._arrive(None))
        await self._insist(host, lambda: host.send(type="start"), lambda: host.update)
        await self.gathered()

    async def move(self, due: float | None = None) -> Attempt:
        """Returns once it has been answered."""
        await self._until(self._mover)
        player = self._mover()
        attempt = player.play(f"move-{len(self.attempts)}", self.rng)
        attempt.due = due
        self.attempts.append(attempt)
        await self._until(lambda: attempt.answered)
        return attempt

    async def gathered(self) -> None:
        await self._until(lambda: all(player.caught_up for player in self.players))

    async def played_on(self) -> None:
        """Until a move that is yet to be made has been acknowledged."""
        made = len(self.attempts)
        await self._until(lambda: any(each.acknowledged for each in self.attempts[made:]))

    def send_home(self) -> None:
        """Those who fell back on another node return to their own."""
        for player in self.players:
            if player.line and player.line.node is not self._preferences(player.seat)[0]:
                player.hang_up()

    async def settle(self) -> None:
        """After the last move: until any rematch has begun, and every player has seen it all."""
        await self.gathered()
        await self._until(self._mover)
        await asyncio.gather(*map(self._flush, self.players))

    async def leave(self) -> None:
        for task in self._attending:
            task.cancel()
        await asyncio.gather(*self._attending, return_exceptions=True)

    def _mover(self) -> Player | None:
        # In Hearts a seat that is to act stays so until it does, so no player's word is too old.
        return next((player for player in self.players if player.to_act), None)

    def _preferences(self, seat: int) -> Sequence[Node]:
        home = seat % len(self._nodes)
        return [*self._nodes[home:], *self._nodes[:home]]

    async def _arrive(self, token: str | None) -> Player:
        player = Player(self.room, len(self.players), token, self._stirred.set)
        self.players.append(player)
        self._attending.append(asyncio.create_task(player.attend(self._preferences(player.seat))))
        await self._until(lambda: player.company)
        return player

    async def _take_seat(self, player: Player) -> None:
        def sit() -> None:
            player.send(type="join", name=f"Guest {player.seat}", sit=True)
            player.send(type="ready", ready=True)

        def is_ready() -> bool:
            guests = player.company["guests"] if player.company else ()
            return any(each["seat"] == player.seat and each["ready"] for each in guests)

        await self._insist(player, sit, is_ready)

    async def _flush(self, player: Player) -> None:
        await self._insist(player, player.flush, lambda: player.flushed)

    async def _insist(
        self, player: Player, ask: Callable[[], None], met: Callable[[], object]
    ) -> None:
        """Asks again on each new line: a server that is starved of time may lose its lease."""
        while not met():
            await self._until(lambda: player.company)
            ask()
            await self._until(lambda line=player.line: met() or player.line is not line)

    async def _until(self, condition: Callable[[], object]) -> None:
        while not condition():
            self._stirred.clear()
            await self._stirred.wait()


def _open_room(node: Node, options: Mapping[str, Scalar]) -> Json:
    wanted = {"game": "hearts", "opponents": "friends", "name": "Host", "options": options}
    with closing(HTTPConnection(HOST, node.port, timeout=_HTTP_SECONDS)) as http:
        http.request("POST", "/api/rooms", json.dumps(wanted), {"Content-Type": "application/json"})
        response = http.getresponse()
        body = response.read().decode()
    if response.status != 201:
        raise Stalled(f"the server would not open a table: {response.status} {body}")
    return json.loads(body)
