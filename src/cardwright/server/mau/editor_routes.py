"""The rule editor's API."""

from fastapi import APIRouter

from cardwright.room import Room
from cardwright.server.rooms import Rooms
from cardwright.server.venues import Venues


def editor_routes(practice: Rooms[Room], venues: Venues) -> APIRouter:
    return APIRouter(prefix="/api")
