"""Whose request or socket this is: the session's cookie, and hanging up when a session ends."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import Request, Response, WebSocket, status
from starlette.requests import HTTPConnection

from cardwright.service.failures import Failure
from cardwright.store import Account, Store, StoreError
from cardwright.store.accounts import SESSION_SECONDS

REVIEW_SECONDS = 30.0


class Sessions:
    def __init__(self, store: Store) -> None:
        self._accounts = store.accounts
        # Browsers share a host's cookies among its ports. Named for the database, the cookie is
        # good at each of its nodes, and another server on the host does not overwrite it.
        self._cookie = f"cardwright-{store.accounts.realm()}"
        self._sockets: dict[asyncio.Timeout, str] = {}
        self._review_now = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        reviewing = asyncio.create_task(self._keep_reviewing())
        try:
            yield
        finally:
            reviewing.cancel()

    async def account(self, connection: HTTPConnection) -> Account | None:
        token = connection.cookies.get(self._cookie)
        return await asyncio.to_thread(self._accounts.identify, token) if token else None

    async def account_id(self, connection: HTTPConnection) -> int | None:
        account = await self.account(connection)
        return account.id if account else None

    async def required(self, request: Request) -> Account:
        if (account := await self.account(request)) is None:
            raise Failure(401, "You are not signed in.")
        return account

    async def replace(self, request: Request, response: Response, token: str | None) -> Response:
        """Ends the session that the request came with, and hands over this one, if any."""
        if old := request.cookies.get(self._cookie):
            # Anyone can make up a cookie, and that should not be enough to take the write lock.
            if await self.account(request):
                await asyncio.to_thread(self._accounts.end_session, old)
            self._review_now.set()
        # Behind a proxy that ends TLS, only the page's origin may show it.
        origin = request.headers.get("origin", "")
        response.set_cookie(
            self._cookie,
            token or "",
            max_age=SESSION_SECONDS if token else 0,
            secure=request.url.scheme == "https" or origin.startswith("https://"),
            httponly=True,
            samesite="lax",
        )
        return response

    @asynccontextmanager
    async def watching(self, websocket: WebSocket) -> AsyncIterator[int | None]:
        """The socket's account. If its session ends, so do the block and the socket."""
        if (account := await self.account_id(websocket)) is None:
            yield None
            return
        deadline = asyncio.timeout(None)
        try:
            async with deadline:
                self._sockets[deadline] = websocket.cookies[self._cookie]
                yield account
        except TimeoutError:
            if not deadline.expired():
                raise
            await websocket.close(status.WS_1008_POLICY_VIOLATION, "You have been signed out.")
        finally:
            self._sockets.pop(deadline, None)

    async def _keep_reviewing(self) -> None:
        """Sessions also end by age, at other nodes and at the operator's word."""
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(REVIEW_SECONDS):
                    await self._review_now.wait()
            self._review_now.clear()
            if self._sockets:
                with suppress(StoreError):
                    await self._review()

    async def _review(self) -> None:
        ended = await asyncio.to_thread(self._accounts.ended, set(self._sockets.values()))
        for deadline, token in list(self._sockets.items()):
            if token in ended:
                del self._sockets[deadline]
                deadline.reschedule(0)
