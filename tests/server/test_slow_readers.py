"""A client that stops reading holds neither memory nor a connection for long."""

import json
import socket
import time
from unittest.mock import Mock

import pytest

import cardwright
from cardwright.server import outbox, routes, stragglers
from cardwright.server.hosting import Server
from cardwright.server.outbox import ASSURED_BYTES, Outbox
from tests.room.sandbox import SOURCE
from tests.server.client import PATIENCE, dial, open_room, seated

ALOUD = SOURCE.replace("Notice($greeting, title: 'Rules')", "Log($greeting)")


@pytest.mark.parametrize("relayed", [False, True])
def test_a_stuck_reader_loses_its_backlog_and_its_connection(live_server, monkeypatch, relayed):
    monkeypatch.setattr(outbox, "MAX_BACKLOG_BYTES", 2**20)
    servers, start = [], Server.startup
    monkeypatch.setattr(Server, "startup", lambda it, **on: servers.append(it) or start(it, **on))
    holder = live_server({"sandbox": cardwright.load_source(ALOUD, greeting="x" * 250_000)})
    base = live_server({}) if relayed else holder
    room, before, line = open_room(holder), Outbox.total, socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    line.connect(("127.0.0.1", int(base.rpartition(":")[2])))

    def still_held():
        connections = list(servers[-1].server_state.connections)
        return any(each.client == line.getsockname() for each in connections)

    with dial(base, room["room"], sock=line, max_queue=1, close_timeout=0) as stuck:
        stuck.send(json.dumps({"type": "hello", "token": None}))
        stuck.recv(PATIENCE)
        with seated(holder, **room) as client:
            for _ in range(100 if relayed else 40):
                assert client.play("rules")["type"] == "accepted"
            assert still_held()
            monkeypatch.setattr(stragglers, "UNREAD_SECONDS", 0)
            deadline = time.monotonic() + PATIENCE
            while still_held() or Outbox.total > before:
                assert time.monotonic() < deadline
                time.sleep(0.05)
            assert client.play("rules")["type"] == "accepted"


@pytest.mark.parametrize(("unread", "dropped"), [((90, 96, 99), True), ((99, 96, 90), False)])
def test_only_reading_restarts_a_readers_time(monkeypatch, unread, dropped):
    connection, watch = Mock(), stragglers.Stragglers()
    for seconds, size in zip((0, 20, 40), unread, strict=True):
        monkeypatch.setattr(stragglers, "time", Mock(monotonic=Mock(return_value=seconds)))
        connection.transport.get_write_buffer_size.return_value = size
        watch.drop([connection])
    assert connection.transport.abort.called == dropped


def test_answers_that_are_not_read_share_one_bound(live_server, monkeypatch):
    monkeypatch.setattr(stragglers, "MAX_TOTAL_UNREAD_BYTES", 2**20)
    monkeypatch.setattr(routes, "games_listing", lambda games: "x" * 2**23)
    base = live_server({})
    with socket.socket() as line:
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.connect(("127.0.0.1", int(base.rpartition(":")[2])))
        line.sendall(b"GET /api/games HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n")
        line.recv(1)
        time.sleep(0.5)
        assert len(line.makefile("rb").read()) < 2**23


def test_many_slow_readers_share_one_bound_and_a_reader_who_keeps_up_is_spared(monkeypatch):
    before, frame = Outbox.total, "x" * 10_000
    monkeypatch.setattr(outbox, "MAX_TOTAL_BYTES", before + 2**20)
    crowd, prompt = [Outbox() for _ in range(20)], Outbox()
    for _ in range(200):
        for each in crowd:
            each.put(frame)
        assert Outbox.total - before <= 2**20 + len(crowd) * (ASSURED_BYTES + len(frame))
    prompt.put(frame)
    prompt.put(frame)
    assert all(each.overflowed.is_set() for each in crowd) and not prompt.overflowed.is_set()
    prompt.discard()
    assert Outbox.total == before
