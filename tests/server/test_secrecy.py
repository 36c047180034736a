"""Every frame that a seat and a spectator are sent, over whole games."""

import json
import re
from random import Random

import pytest

import cardwright
from cardwright import catalog
from tests.room.sandbox import sandbox, short_game
from tests.server.client import http, open_room, seated

SEED = 7_314_159_265_358_979


def overhear(base, name, seed):
    """The finished match, and the frames sent to seat 0 and to a spectator."""
    room = open_room(base, name, seed=seed)
    with seated(base, **room) as player, seated(base, room["room"], None) as spectator:
        assert player.play_out(Random(seed))["view"]["over"]
        spectator.play_out(None)
    assert room["token"] not in "".join(spectator.frames)
    match = cardwright.replay(http.get(f"{base}/api/rooms/{room['room']}/record").json())
    return match, {0: player.frames, None: spectator.frames}


def test_no_frame_shows_a_card_that_was_never_shown(live_server):
    base = live_server({"sandbox": sandbox(others="picky")})
    for seed in range(SEED, SEED + 5):
        match, frames = overhear(base, "sandbox", seed)
        for seat, zones in [(0, ("played", "hand0")), (None, ("played",))]:
            allowed = {card.properties["rank"] for zone in zones for card in match.cards(zone)}
            assert set(re.findall(r"R1\d\d", "".join(frames[seat]))) == allowed


@pytest.mark.parametrize("name", catalog.showcase())
def test_frames_hold_that_viewers_own_sight_and_never_the_seed(live_server, name):
    match, frames = overhear(live_server({name: short_game(name)}), name, SEED)
    # Where single cards are turned up, the tests of every game's views judge which.
    turns_cards = ":board.setface(" in match.record()["rules"]
    for seat, sent in frames.items():
        assert str(SEED) not in "".join(sent)
        updates = [frame for frame in map(json.loads, sent) if frame["type"] == "update"]
        events = [event for update in updates for event in update["events"]]
        assert events == [event.to_json() for event in match.events(seat)]
        assert updates[-1]["view"] == match.view(seat).to_json()
        views = [update["view"] for update in updates]
        for view, zone in ((each, zone) for each in views for zone in each["zones"]):
            owner = zone["owner"]
            mine = owner is not None and seat in (owner, view["seats"][owner]["controller"])
            if zone["visibility"] == "hidden" or (zone["visibility"] == "owner" and not mine):
                assert turns_cards or all(card["face"] is None for card in zone["cards"])
