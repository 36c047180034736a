"""`serve` as a service: its log, its options, and how it starts and stops."""

import json
import logging
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import httpx
import ifaddr
import pytest
from sqlalchemy import text
from websockets.exceptions import ConnectionClosed

from cardwright.cli import listening
from cardwright.room.tokens import new_token
from cardwright.server import logs
from cardwright.server.app import create_app
from cardwright.server.hosting import Server
from cardwright.store import Store, StoreError, default_url
from tests.room.sandbox import SOURCE
from tests.server.client import PATIENCE, open_room, seated

# Compiling the bundled games would take most of the time.
WITHOUT_GAMES = "from cardwright import catalog, cli; catalog.showcase = list; cli.main()"
PROXIED = {"Host": "cards.example", "X-Forwarded-For": "192.0.2.1"}


def test_a_service_logs_json_without_secrets_and_stops_cleanly_on_sigterm():
    command = [sys.executable, "-c", WITHOUT_GAMES, "--port", "0", "--no-browser"]
    command += ["--trust-proxy", "127.0.0.2/31", "--allow-host", "cards.example"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([*command, "--log-level", "debug"], **pipes) as process:
        try:
            base = process.stdout.readline().split()[3].removesuffix("/")
            room = open_room(base, None, rules=SOURCE)
            transport = httpx.HTTPTransport(local_address="127.0.0.2")
            with httpx.Client(transport=transport, headers=PROXIED, timeout=PATIENCE) as proxy:
                proxy.delete(f"{base}/api/lab/rooms/{room['room']}?token={room['token']}")
            with seated(base, **room) as client, pytest.raises(ConnectionClosed, match="1012"):
                process.send_signal(signal.SIGTERM)
                client.until("nothing")
            # A worker that lived on would keep this pipe open.
            _, log = process.communicate(timeout=PATIENCE)
        finally:
            process.kill()
    assert process.returncode == 0
    assert room["room"] not in log and room["token"] not in log
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["event"] for line in lines] == [
        *("lease_taken", "start", "room_opened", "request", "request"),
        *("socket", "lease_ended", "stop"),
    ]
    request = {"route": "/api/lab/rooms/{room}", "status": 404, "client": "192.0.2.1"}
    assert request.items() <= lines[4].items()
    store = Store(default_url())
    store.nodes.register("next", "elsewhere", "http://127.0.0.1:1", "", PATIENCE)
    assert store.rooms.claim(room["room"], "next").node == "next"
    store.close()


@pytest.mark.parametrize("formatter", [logs.JsonLines(), logs.TextLines()])
def test_a_secret_that_an_exception_quotes_is_kept_out_of_the_log(formatter):
    token = new_token()
    error = KeyError(f"{token} postgresql://me:s3@cret@db/cards?password=s3cret")
    record = logging.LogRecord("any", logging.ERROR, "", 0, error, (), (KeyError, error, None))
    line = formatter.format(record)
    assert "@db/cards" in line and token not in line and "cret" not in line


def test_a_database_that_fails_once_opened_is_reported_to_the_caller_alone(caplog):
    application, store = create_app({}), Store(default_url())
    with store.transaction() as connection:
        connection.execute(text("ALTER TABLE nodes RENAME TO mislaid"))
    store.close()
    with (
        socket.create_server(("127.0.0.1", 0)) as listener,
        pytest.raises(StoreError, match="nodes"),
    ):
        Server(application, pytest.fail).run([listener])
    assert caplog.text == ""


@pytest.mark.parametrize(
    "arguments",
    [("--allow-host", "https://a.example"), ("--trust-proxy", "nginx"), ("--limit-scale", "nan")],
)
def test_a_bad_setting_is_named(cli, arguments):
    result = cli("serve", *arguments)
    assert result.code != 0 and arguments[0] in result.err


def test_friends_are_given_the_home_networks_address_first(monkeypatch):
    own = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "tun0": "10.8.0.2", "wlan0": "192.168.1.7"}
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(own[name], 24, name)]) for name in own]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)

    def told(host):
        return listening.addresses_for_friends(SimpleNamespace(getsockname=lambda: (host, 80)))

    assert told("0.0.0.0") == ["http://192.168.1.7:80", "http://10.8.0.2:80"]
    assert told("127.0.0.1") == []
