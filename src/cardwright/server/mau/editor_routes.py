"""The rule editor's API: the reference, checks, trials and practice tables."""

import time
from collections.abc import Sequence
from functools import cache, partial
from operator import attrgetter

from fastapi import APIRouter, Request, Response

from cardwright import catalog
from cardwright.adapters import scripts
from cardwright.engines.mau.adoption import Shelves
from cardwright.engines.mau.game import ABOUT, MauGame
from cardwright.engines.mau.rule import Rule, Rulebook, read_rule
from cardwright.lab.mau.practice import diagnose_script, sparring_bot
from cardwright.lab.mau.protocol import (
    CheckOrder,
    PracticeOrder,
    TrialFigures,
    TrialOrder,
    TrialReport,
)
from cardwright.lab.mau.reference import script_api
from cardwright.lab.mau.trial import compare, play_rounds
from cardwright.room import Room
from cardwright.room.seeds import read_seed
from cardwright.server.bodies import Answer, read_json
from cardwright.server.hosted import Hosted
from cardwright.server.live_room import LiveRoom
from cardwright.server.rooms import Rooms
from cardwright.server.venues import Venues
from cardwright.service.failures import Failure

MAX_ORDER_BYTES = 512 * 2**10
TRIAL_SECONDS = 10
"""Of processor time, the scripts' included."""
TRIAL_WALL_SECONDS = 20
"""Well short of the time after which a worker is killed."""


def editor_routes(practice: Rooms[Room], venues: Venues, rulebook: Rulebook) -> APIRouter:
    router = APIRouter(prefix="/api/mau")

    @router.get("/reference")
    def get_reference() -> Response:
        return Answer(script_api().to_json())

    @router.post("/check")
    async def check(request: Request) -> Response:
        order = await read_json(request, CheckOrder, MAX_ORDER_BYTES)
        diagnosis = await venues.threads.run(partial(diagnose_script, order.text, scripts.check))
        return Answer(diagnosis.to_json())

    @router.post("/trials")
    async def trial(request: Request) -> Response:
        order = await read_json(request, TrialOrder, MAX_ORDER_BYTES)
        players = ABOUT.default_players if order.players is None else order.players
        try:
            ABOUT.check_players(players)
            work = partial(timed_trial, read_rule(order.text), players)
            # In a worker, so that it holds up no table's thread and none of their scripts.
            return Answer((await venues.for_visitors().run(work)).to_json())
        except ValueError as error:
            raise _refusal(error) from None

    @router.post("/practice")
    async def open_table(request: Request) -> Response:
        order = await read_json(request, PracticeOrder, MAX_ORDER_BYTES)
        try:
            build = partial(Hosted, partial(_practice_room, order, rulebook))
            live = LiveRoom[Room](await venues.threads.house(build))
        except ValueError as error:
            raise _refusal(error) from None
        token = await live.ask(attrgetter("token"))
        if (room := practice.add(live)) is None:
            raise Failure(503, "Every practice table is in use. Try again in a few minutes.")
        return Answer({"room": room, "token": token}, 201)

    @router.delete("/practice/{room}")
    async def close_table(room: str) -> Response:
        # Its id is secret enough: nobody is invited to a practice table.
        if live := practice.find(room):
            live.close()
        return Response(status_code=204)

    return router


def timed_trial(rule: Rule, players: int, seconds: float = TRIAL_SECONDS) -> TrialReport:
    """Raises `ValueError`."""

    def spent() -> float:
        return time.thread_time() + scripts.seconds_spent()

    def out_of_time() -> bool:
        return spent() > budget or time.monotonic() > deadline

    deadline, standard = time.monotonic() + TRIAL_WALL_SECONDS, _standard(players)
    budget = spent() + seconds
    return compare(play_rounds(_game([rule]), players, out_of_time), standard)


@cache
def _standard(players: int) -> TrialFigures:
    return play_rounds(_game([]), players)


def _practice_room(order: PracticeOrder, rulebook: Rulebook) -> Room:
    game = _game([read_rule(script.text, script.name) for script in order.rules], rulebook)
    seed = read_seed(order.seed)
    return Room(game, players=order.players, seed=seed, bot=sparring_bot, clock=time.monotonic)


def _game(rules: Sequence[Rule], rulebook: Rulebook | None = None) -> MauGame:
    return MauGame(rules, {"open": True}, scripts.run, Shelves(catalog.house_rules(), rulebook))


def _refusal(error: ValueError) -> Failure:
    words = str(error).rstrip(".")
    return Failure(400, f"{words[0].upper()}{words[1:]}.")
