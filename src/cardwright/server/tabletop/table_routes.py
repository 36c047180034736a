"""The API for opening a free tabletop."""

from dataclasses import replace
from functools import partial

from fastapi import APIRouter, Request, Response

from cardwright.engines.tabletop import ENGINE
from cardwright.server import passwords
from cardwright.server.bodies import Answer, read_json
from cardwright.server.room_routes import CROWDED
from cardwright.server.sessions import Sessions
from cardwright.server.tables import Crowded, Tables
from cardwright.server.tabletop.order import TabletopOrder
from cardwright.service.failures import Failure


def table_routes(tables: Tables, sessions: Sessions) -> APIRouter:
    router = APIRouter(prefix="/api")

    @router.post("/tabletops")
    async def open_tabletop(request: Request) -> Response:
        order = await read_json(request, TabletopOrder)
        account = await sessions.account_id(request)
        if order.only_registered and account is None:
            raise Failure(401, "Sign in to open a table that is only for people with accounts.")
        if len(order.password) > passwords.MAX_LENGTH:
            raise Failure(400, f"A password has at most {passwords.MAX_LENGTH} characters.")
        try:
            hashed = None
            if order.password:
                hashed = await tables.hashing.run(passwords.hashed, order.password)
            build = partial(replace(order, password="").open, hashed, account)
            room, token = await tables.open(build, "", custom=False, engine=ENGINE)
        except ValueError as error:
            raise Failure(400, str(error)) from None
        except (Crowded, passwords.Busy):
            raise Failure(503, CROWDED) from None
        return Answer({"room": room, "token": token}, 201)

    return router
