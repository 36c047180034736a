import asyncio
import json
import threading
from functools import partial
from operator import attrgetter

from cardwright.bots import random_bot
from cardwright.room import Room, stops
from cardwright.room.protocol import Hello, Play
from cardwright.server.hosted import Hosted
from cardwright.server.live_room import LiveRoom
from cardwright.server.rooms import IDLE_SECONDS, IDLE_SECONDS_WHEN_FULL, Rooms
from cardwright.server.venues import Threads
from cardwright.table import Move
from tests.room.sandbox import sandbox
from tests.server.client import PATIENCE


class Clock:
    now = 0

    def __call__(self):
        return self.now


async def live_room(clock=Clock(), **settings):  # noqa: B008
    resident = await Threads().house(partial(Hosted, partial(Room, sandbox(), **settings)))
    return LiveRoom(resident, clock=clock)


def test_a_room_left_idle_is_let_go_but_never_an_occupied_one():
    async def scenario():
        clock, rooms = Clock(), Rooms()
        idle, occupied = rooms.add(await live_room(clock)), rooms.add(await live_room(clock))
        rooms.find(occupied).join()
        clock.now = IDLE_SECONDS - 1
        rooms.add(await live_room(clock))
        assert rooms.find(idle)
        clock.now = IDLE_SECONDS
        rooms.add(await live_room(clock))
        assert rooms.find(idle) is None
        assert rooms.find(occupied)

    asyncio.run(scenario())


def test_a_full_server_gives_up_its_longest_idle_room_but_not_one_just_left():
    async def scenario():
        clock, rooms = Clock(), Rooms(limit=2)
        oldest = rooms.add(await live_room(clock))
        clock.now = 1
        newer = rooms.add(await live_room(clock))
        assert rooms.add(await live_room(clock)) is None
        clock.now = 2 * IDLE_SECONDS_WHEN_FULL
        assert rooms.add(await live_room(clock))
        assert rooms.find(oldest) is None
        assert rooms.find(newer)

    asyncio.run(scenario())


async def hand_over_to(bot):
    """Play a card against this bot, and return the outbox that its answer will come to."""
    live = await live_room(bot=bot)
    connection, outbox = live.join()
    await live.receive(connection, Hello(await live.ask(attrgetter("token"))))
    await read(outbox)
    card = (await read(outbox))["view"]["offers"][0]["cards"][0]
    await live.receive(connection, Play("a", 0, 0, Move("play", (card,))))
    await read(outbox)
    await read(outbox)
    return outbox


async def read(outbox):
    return json.loads(await asyncio.wait_for(outbox.get(), PATIENCE))


def test_one_room_plays_while_another_rooms_bot_is_still_thinking():
    release = threading.Event()

    def ponderer(observation, rng):
        assert release.wait(PATIENCE)
        return random_bot(observation, rng)

    async def scenario():
        slow = await hand_over_to(ponderer)
        quick_reply = await read(await hand_over_to(random_bot))
        release.set()
        return quick_reply, await read(slow)

    for update in asyncio.run(scenario()):
        assert (update["view"]["to_act"], update["stop"]) == ([0], None)


def test_a_bug_in_a_bot_stops_its_room_and_is_logged(caplog):
    async def scenario():
        return await read(await hand_over_to(lambda observation, rng: 1 / 0))

    assert asyncio.run(scenario())["stop"]["reason"] == stops.BROKEN.reason
    assert "ZeroDivisionError" in caplog.text
