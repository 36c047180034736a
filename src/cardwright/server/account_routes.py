"""The JSON API for accounts and My games."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass, field

from fastapi import APIRouter, FastAPI, Request, Response

from cardwright.server.bodies import Answer, read_json
from cardwright.server.clients import client_name
from cardwright.server.porter import Porter
from cardwright.server.room_routes import described
from cardwright.server.sessions import Sessions
from cardwright.store import Account, Store

_PRIVATE = {"Cache-Control": "no-store"}


@dataclass(frozen=True, slots=True)
class Confirmation:
    password: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class Introduction(Confirmation):
    name: str


@dataclass(frozen=True, slots=True)
class PasswordChange(Confirmation):
    new_password: str = field(repr=False)


def account_routes(store: Store, sessions: Sessions, on_sign_in: Callable[[], object]) -> APIRouter:
    """`on_sign_in` may block."""
    porter = Porter(store)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with closing(porter):
            async with sessions.running():
                yield

    router = APIRouter(prefix="/api", lifespan=lifespan)

    @router.get("/account")
    async def who_am_i(request: Request) -> Response:
        return _being(await sessions.account(request))

    @router.post("/account/sign-up")
    async def sign_up(request: Request) -> Response:
        given = await read_json(request, Introduction)
        account, token = await porter.sign_up(given.name, given.password, _address(request))
        await asyncio.to_thread(on_sign_in)
        return await sessions.replace(request, _being(account, 201), token)

    @router.post("/account/sign-in")
    async def sign_in(request: Request) -> Response:
        given = await read_json(request, Introduction)
        account, token = await porter.sign_in(given.name, given.password, _address(request))
        await asyncio.to_thread(on_sign_in)
        return await sessions.replace(request, _being(account), token)

    @router.post("/account/sign-out")
    async def sign_out(request: Request) -> Response:
        return await sessions.replace(request, _being(None), None)

    @router.post("/account/sign-out-everywhere")
    async def sign_out_everywhere(request: Request) -> Response:
        account = await sessions.required(request)
        await asyncio.to_thread(store.accounts.end_sessions, account.id)
        return await sessions.replace(request, _being(None), None)

    @router.post("/account/password")
    async def change_password(request: Request) -> Response:
        given = await read_json(request, PasswordChange)
        account, address = await sessions.required(request), _address(request)
        token = await porter.change_password(account, given.password, given.new_password, address)
        return await sessions.replace(request, _being(account), token)

    @router.post("/account/delete")
    async def delete(request: Request) -> Response:
        given = await read_json(request, Confirmation)
        await porter.delete(await sessions.required(request), given.password, _address(request))
        return await sessions.replace(request, _being(None), None)

    @router.get("/my-games")
    async def my_games(request: Request) -> Response:
        account = await sessions.required(request)
        rows = await asyncio.to_thread(store.rooms.of_account, account.id)
        return Answer(list(map(described, rows)), headers=_PRIVATE)

    return router


def _being(account: Account | None, status: int = 200) -> Response:
    told = account and {"name": account.name, "moderator": account.moderator}
    return Answer({"account": told}, status, _PRIVATE)


def _address(request: Request) -> str:
    return client_name(request.client.host if request.client else "")
