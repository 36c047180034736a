"""The API for decks."""

from fastapi import APIRouter

from cardwright.server.sessions import Sessions
from cardwright.server.venues import Venues
from cardwright.store import Store


def deck_routes(store: Store, sessions: Sessions, venues: Venues) -> APIRouter:
    return APIRouter(prefix="/api")
