"""Bots that search do it away from the server's own process."""

import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.server.venues import Venues
from tests.server.client import Client, dial, http, open_room, seated


@pytest.fixture
def workers(monkeypatch):
    given, for_searchers = [], Venues.for_searchers

    def noting(venues):
        given.append(for_searchers(venues))
        return given[-1]

    monkeypatch.setattr(Venues, "for_searchers", noting)
    return given


def wait_for_the_bots(client):
    while client.update["view"]["to_act"] != [0]:
        client.until("update")


def test_only_tables_that_search_live_in_the_searchers_workers(live_server, workers):
    base = live_server()
    refused = http.post(f"{base}/api/rooms", json={"game": "hearts", "level": "expert"})
    assert (refused.status_code, '"hard"' in refused.json()["error"]) == (400, True)
    open_room(base, "hearts")
    open_room(base, "mau", level="hard")
    friends = open_room(base, "hearts", opponents="friends", name="Ada")
    assert not workers

    with seated(base, **open_room(base, "hearts", level="hard")) as client:
        wait_for_the_bots(client)
    assert len(workers[0].residents) == 1

    # A table that is made harder later moves as soon as a bot is to search.
    with dial(base, friends["room"]) as socket, pytest.raises(ConnectionClosed):
        host = Client(socket)
        host.send({"type": "hello", "token": friends["token"]})
        terms = {"players": 4, "options": {}, "timer": None, "public": False, "level": "hard"}
        host.send({"type": "configure", **terms})
        host.send({"type": "start"})
        host.until("nothing of the kind")
    with seated(base, **friends) as client:
        wait_for_the_bots(client)
    assert sum(len(worker.residents) for worker in set(workers)) == 2
