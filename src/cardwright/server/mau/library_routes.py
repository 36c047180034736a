"""The API of the rule library."""

from fastapi import APIRouter

from cardwright.server.mau.rulebook import ServerRulebook
from cardwright.server.sessions import Sessions
from cardwright.server.venues import Venues


def library_routes(rulebook: ServerRulebook, sessions: Sessions, venues: Venues) -> APIRouter:
    return APIRouter(prefix="/api")
