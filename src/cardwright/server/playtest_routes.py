"""The lab's playtests. The page asks for each slice, so closing it stops the work."""

import asyncio
import secrets
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request, Response

from cardwright.server.bodies import Answer, read_json
from cardwright.server.clients import Client, asking
from cardwright.server.venues import Resident, Venues
from cardwright.service.failures import Failure, needing_sound_rules, objecting
from cardwright.service.playtesting import Playtest, PlaytestOrder
from cardwright.service.reading import MAX_RULES_BODY_BYTES, check_size

MAX_PLAYTESTS = 64
MAX_FOR_A_CLIENT = 32
IDLE_SECONDS = 120


@dataclass(slots=True)
class _Held:
    resident: Resident[Playtest]
    client: Client | None
    expiry: asyncio.TimerHandle | None = None


class _Playtests:
    def __init__(self) -> None:
        self._held: dict[str, _Held] = {}

    def check_room(self) -> None:
        """Raises `Exceeded` or `Failure`."""
        client = asking.get()
        if (
            client
            and sum(each.client is client for each in self._held.values()) >= MAX_FOR_A_CLIENT
        ):
            words = "Your address has too many playtests running. Stop one, or wait for it."
            raise client.exceeded("playtests", words, 10)
        if len(self._held) >= MAX_PLAYTESTS:
            raise Failure(
                503, "The server is running all the playtests that it can. Try again soon."
            )

    def add(self, resident: Resident[Playtest]) -> str:
        """Its id, which is all the secret that it needs."""
        try:
            self.check_room()
        except BaseException:
            resident.release()
            raise
        key = secrets.token_urlsafe(16)
        self._held[key] = _Held(resident, asking.get())
        resident.on_lost = partial(self.drop, key)
        self.use(key)
        return key

    def use(self, key: str) -> Resident[Playtest]:
        if (held := self._held.get(key)) is None:
            raise Failure(404, "The server no longer has that playtest. Run it again.")
        if held.expiry:
            held.expiry.cancel()
        held.expiry = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.drop, key)
        return held.resident

    def drop(self, key: str) -> None:
        if held := self._held.pop(key, None):
            held.resident.release()
            if held.expiry:
                held.expiry.cancel()


def playtest_routes(venues: Venues) -> APIRouter:
    router, playtests = APIRouter(prefix="/api/lab/playtests"), _Playtests()

    @router.post("")
    async def begin(request: Request) -> Response:
        order = await read_json(request, PlaytestOrder, MAX_RULES_BODY_BYTES)
        check_size(order.rules)
        playtests.check_room()
        with needing_sound_rules(), objecting(400):
            resident = await venues.for_visitors().house(partial(Playtest, order))
        return Answer({"playtest": playtests.add(resident)}, 201)

    @router.post("/{key}/slices")
    async def advance(key: str) -> Response:
        return Answer((await playtests.use(key).do(Playtest.advance)).to_json())

    @router.post("/{key}/report")
    async def conclude(key: str) -> Response:
        try:
            with objecting(422):
                report = await playtests.use(key).do(Playtest.conclude)
        finally:
            playtests.drop(key)
        return Response(report, media_type="application/json")

    @router.delete("/{key}")
    async def abandon(key: str) -> Response:
        playtests.drop(key)
        return Response(status_code=204)

    return router
