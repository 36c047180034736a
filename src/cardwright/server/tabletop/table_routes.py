"""The API for opening a free tabletop."""

from fastapi import APIRouter

from cardwright.server.sessions import Sessions
from cardwright.server.tables import Tables


def table_routes(tables: Tables, sessions: Sessions) -> APIRouter:
    return APIRouter(prefix="/api")
