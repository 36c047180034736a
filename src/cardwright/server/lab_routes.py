"""The lab's API. All its work is on visitors' rules, so all of it is done in workers."""

import secrets
from functools import partial
from operator import attrgetter, methodcaller

from fastapi import APIRouter, Request, Response

from cardwright import catalog
from cardwright.engines.cards.sheets import read_file
from cardwright.engines.cards.sheets.limits import MAX_FILE_BYTES
from cardwright.ges.formatter import format_rules
from cardwright.lab.diagnosis import diagnose
from cardwright.lab.proofs import proofs
from cardwright.lab.protocol import LabCommand, Manuscript, Revision, Trial
from cardwright.lab.reference import reference
from cardwright.lab.room import LabRoom, Unplayable
from cardwright.server.bodies import Answer, read_body, read_json, read_rules
from cardwright.server.hosted import Hosted
from cardwright.server.live_room import LiveRoom
from cardwright.server.rooms import Rooms
from cardwright.server.venues import Venues
from cardwright.service.failures import (
    NO_ROOM,
    Failure,
    needing_sound_rules,
    reading_file,
    trying_rules,
)
from cardwright.service.reading import MAX_RULES_BODY_BYTES, check_size


def lab_routes(rooms: Rooms[LabRoom], venues: Venues) -> APIRouter:
    router = APIRouter(prefix="/api/lab")

    @router.get("/reference")
    def get_reference() -> Response:
        return Answer(reference().to_json())

    @router.get("/starter")
    def get_starter() -> Response:
        return Answer({"rules": catalog.starter()})

    @router.post("/check")
    async def check(request: Request) -> Response:
        thorough = request.query_params.get("thorough") == "true"
        if request.headers.get("content-type", "").startswith("application/json"):
            draft = await read_json(request, Manuscript, MAX_RULES_BODY_BYTES)
        else:
            draft = Manuscript(await read_rules(request))
        work = partial(diagnose, check_size(draft.rules), draft.files, thorough=thorough)
        venue = venues.for_visitors() if thorough else venues.for_checks()
        return Answer((await venue.run(work)).to_json())

    @router.post("/file")
    async def upload(request: Request, name: str = "") -> Response:
        work = partial(read_file, name, await read_body(request, MAX_FILE_BYTES))
        with reading_file():
            return Answer({"name": name, "text": await venues.for_checks().run(work)})

    @router.post("/cards")
    async def proof(request: Request) -> Response:
        draft = await read_json(request, Manuscript, MAX_RULES_BODY_BYTES)
        return Answer((await venues.for_checks().run(partial(proofs, draft.files))).to_json())

    @router.post("/format")
    async def tidy(request: Request) -> Response:
        work = partial(format_rules, await read_rules(request))
        with needing_sound_rules():
            return Answer({"rules": await venues.for_checks().run(work)})

    @router.post("/rooms")
    async def open_table(request: Request) -> Response:
        trial = await read_json(request, Trial, MAX_RULES_BODY_BYTES)
        check_size(trial.rules)
        with trying_rules():
            resident = await venues.for_visitors().house(partial(Hosted, partial(LabRoom, trial)))
        live = LiveRoom[LabRoom](resident, LabCommand)
        token, fitted = await live.ask(attrgetter("token", "fitted"))
        if (room := rooms.add(live)) is None:
            raise Failure(503, "Every table in the lab is in use. Try again in a few minutes.")
        return Answer({"room": room, "token": token, **fitted.to_json()}, 201)

    @router.put("/rooms/{room}/rules")
    async def revise(room: str, request: Request) -> Response:
        revision = await read_json(request, Revision, MAX_RULES_BODY_BYTES)
        check_size(revision.rules)
        live = await _owned(rooms, room, revision.token)
        with trying_rules():
            await live.step(methodcaller("revise", revision.rules, revision.files), Unplayable)
        return Answer((await live.ask(attrgetter("fitted"))).to_json())

    @router.delete("/rooms/{room}")
    async def close_table(room: str, token: str = "") -> Response:
        (await _owned(rooms, room, token)).close()
        return Response(status_code=204)

    return router


async def _owned(rooms: Rooms[LabRoom], room: str, token: str) -> LiveRoom[LabRoom]:
    live = rooms.find(room)
    if live is None:
        raise Failure(404, NO_ROOM.reason)
    if not secrets.compare_digest(token.encode(), (await live.ask(attrgetter("token"))).encode()):
        raise Failure(403, "That token is not this table's.")
    return live
