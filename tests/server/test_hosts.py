"""The names and origins that a server accepts, and what it lets a browser do."""

import re
import socket

import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.conftest import serving
from tests.room.sandbox import sandbox
from tests.server.client import http, open_room

MACHINE = socket.gethostname()


@pytest.fixture(scope="module")
def base():
    allowed = ["Cards.example", "*.club.example"]
    with serving({"sandbox": sandbox()}, allowed_hosts=allowed) as address:
        yield address


def status_for(base, host, path="/api/games"):
    return http.get(base + path, headers={"Host": host}).status_code


def test_its_own_names_and_any_address_need_no_setting_up(base):
    own = MACHINE, f"{MACHINE.partition('.')[0]}.local:8000", "LOCALHOST.", "a.localhost"
    for host in (*own, "192.168.1.7:8000", "[fe80::1]:80", "cards.example", "a.club.example:443"):
        assert status_for(base, host) == 200, host


def test_another_name_is_refused_with_the_way_to_allow_it(base):
    for path in ("/", "/api/games"):
        answer = http.get(base + path, headers={"Host": "other.example:8000"})
        assert answer.status_code == 400
        assert "--allow-host other.example" in answer.text
    lookalikes = "127.0.0.1.other.example", "localhost.other.example", "myclub.example"
    for host in (*lookalikes, "localhost@other.example", "localhost:x", "[::1", "a; b"):
        assert status_for(base, host) == 400, host


def test_a_load_balancer_may_check_health_under_any_name(base):
    assert status_for(base, "pool_1", "/healthz") == 200


def test_a_socket_is_refused_under_another_name_even_from_its_own_origin(base):
    path = f"/api/rooms/{open_room(base)['room']}/socket"

    def shake_hands(name):
        line = socket.create_connection(("127.0.0.1", int(base.rpartition(":")[2])))
        with line, connect(f"ws://{name}{path}", sock=line, origin=f"http://{name}") as opened:
            return opened.response.status_code

    assert shake_hands("cards.example") == 101
    with pytest.raises(InvalidStatus, match="403"):
        shake_hands("other.example")


@pytest.mark.parametrize(
    ("host", "scheme", "origin", "status"),
    [
        ("cards.example:443", "https", "https://cards.example", 201),
        ("cards.example", "http", "https://cards.example", 201),
        ("cards.example", "https", "http://cards.example", 403),
        ("cards.example", "http", "http://cards.example:81", 403),
        ("cards.example", "http", "null", 403),
    ],
)
def test_an_origin_must_be_the_sites_own_and_no_less_secure(base, host, scheme, origin, status):
    headers = {"Host": host, "X-Forwarded-Proto": scheme, "Origin": origin}
    answer = http.post(f"{base}/api/rooms", json={"game": "sandbox"}, headers=headers)
    assert answer.status_code == status


def test_every_answer_has_a_strict_policy_and_only_built_files_are_kept(base):
    script = re.search(r'src="(/static/[^"]+)"', http.get(base).text)[1]
    private = "/", "/lab", "/games/sandbox", "/nowhere", "/api/lobby", "/static/assets/none.js"
    for path in (*private, script):
        headers = http.get(base + path).headers
        policy = headers["content-security-policy"]
        assert "script-src 'self';" in policy and "frame-ancestors 'none'" in policy
        assert base.replace("http", "ws") in policy
        assert policy.count("unsafe") == policy.count("style-src-attr") == (path == "/lab")
        assert headers["x-content-type-options"] == "nosniff"
        assert headers["referrer-policy"] == "same-origin"
        assert ("no-store" if path in private else "immutable") in headers["cache-control"]


def test_the_lab_is_given_a_new_nonce_each_time(base):
    pages = [http.get(f"{base}/lab") for _ in range(2)]
    nonces = [re.search(r'name="csp-nonce" content="(.+?)"', page.text)[1] for page in pages]
    assert nonces[0] != nonces[1]
    assert f"'nonce-{nonces[0]}'" in pages[0].headers["content-security-policy"]


def test_a_built_file_is_the_same_compressed_or_not(base):
    script = base + re.search(r'src="(/static/[^"]+)"', http.get(base).text)[1]
    packed, plain = (http.get(script, headers={"Accept-Encoding": e}) for e in ("gzip", "identity"))
    assert packed.headers["content-encoding"] == "gzip" and "content-encoding" not in plain.headers
    assert packed.content == plain.content
    assert packed.headers["content-type"] == plain.headers["content-type"]
