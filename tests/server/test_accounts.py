import asyncio
import json
import threading
from contextlib import ExitStack, closing, contextmanager
from dataclasses import replace

import httpx
import pytest
from argon2 import PasswordHasher
from sqlalchemy import delete
from websockets.exceptions import ConnectionClosed

import cardwright
from cardwright.server import passwords, sessions
from cardwright.server.passwords import HASHER as REAL_HASHER
from cardwright.store import Store, default_url, tables, throttle
from cardwright.store.accounts import Accounts
from tests.conftest import serving
from tests.server.client import PATIENCE, Client, dial, open_room, seated
from tests.store.saved import at_once

pytestmark = pytest.mark.usefixtures("quick_hashing")

GAMES = {"mau-mau": cardwright.load("mau-mau")}
PASSWORD = "a long enough one"


class Browser(httpx.Client):
    def __init__(self, base):
        # There is no TLS here, and loading the certificates is most of the cost of a client.
        super().__init__(base_url=base, timeout=PATIENCE, trust_env=False, verify=False)
        self.base = base

    def do(self, action, **fields):
        return self.post(f"/api/account/{action}", json=fields)

    def name(self):
        account = self.get("/api/account").json()["account"]
        return account and account["name"]

    def open_room(self, **fields):
        return self.post("/api/rooms", json={"game": "mau-mau", **fields}).json()["room"]

    @contextmanager
    def at(self, room, base=None):
        cookie = "; ".join(f"{name}={value}" for name, value in self.cookies.items())
        with dial(base or self.base, room, additional_headers={"cookie": cookie}) as socket:
            client = Client(socket)
            client.send({"type": "hello", "token": None})
            yield client


@pytest.fixture(scope="module")
def hosted(tmp_path_factory):
    database = str(tmp_path_factory.mktemp("accounts") / "cardwright.db")
    with serving(GAMES, database=database) as base, closing(Store(database)) as store:
        yield base, store


@pytest.fixture
def store(hosted):
    with hosted[1].transaction() as connection:
        for table in (tables.accounts, tables.attempts):
            connection.execute(delete(table))
    return hosted[1]


@pytest.fixture
def browse(hosted, store):
    with ExitStack() as browsers:
        yield lambda base=hosted[0]: browsers.enter_context(Browser(base))


@pytest.fixture
def ann(browse):
    """Two browsers, signed in to one account."""
    first, second = browse(), browse()
    assert first.do("sign-up", name="Ann", password=PASSWORD).status_code == 201
    assert second.do("sign-in", name=" ANN", password=PASSWORD).status_code == 200
    return first, second


def hung_up(client):
    with pytest.raises(ConnectionClosed):
        client.until()
    return True


def test_the_cookie_is_hidden_from_scripts_and_secure_on_https(browse):
    given = {"name": "Ann", "password": PASSWORD}
    browser = browse()
    answer = browser.do("sign-up", **given)
    assert answer.json() == {"account": {"name": "Ann", "moderator": False}}
    assert answer.headers["cache-control"] == "no-store"
    _, *flags = answer.headers["set-cookie"].split("; ")
    assert set(flags) == {"HttpOnly", f"Max-Age={90 * 86_400}", "Path=/", "SameSite=lax"}
    origin = {"origin": browser.base.replace("http", "https")}
    answer = browser.post("/api/account/sign-in", json=given, headers=origin)
    assert "Secure" in answer.headers["set-cookie"].split("; ")


@pytest.mark.parametrize(
    ("name", "password", "status", "field"),
    [
        ("\uff41NN", PASSWORD, 409, "name"),
        ("\u200b", PASSWORD, 400, "name"),
        ("you", PASSWORD, 400, "name"),
        ("Bob", "e\u0301" * 7, 400, "password"),
        ("Bob", "x" * 257, 400, "password"),
        ("Bob", 12345678, 400, None),
    ],
)
def test_a_refused_sign_up_names_the_field(ann, store, name, password, status, field):
    answer = ann[0].do("sign-up", name=name, password=password)
    assert (answer.status_code, answer.json().get("field")) == (status, field)
    assert ann[0].name() == "Ann" and len(store.accounts.all()) == 1


def test_a_password_is_the_same_however_a_keyboard_spells_it(browse):
    browse().do("sign-up", name="Ann", password="caf\u00e9 \0 123")
    assert browse().do("sign-in", name="Ann", password="cafe\u0301 \0 \uff1123").is_success
    assert browse().do("sign-in", name="Ann", password="caf\u00e9 \0 124").status_code == 401


def test_an_unknown_name_costs_and_says_the_same_as_a_wrong_password(ann, browse, monkeypatch):
    class Counting(PasswordHasher):
        def hash(self, *arguments):
            threads.append(threading.current_thread().name)
            return super().hash(*arguments)

        def verify(self, *arguments):
            threads.append(threading.current_thread().name)
            return super().verify(*arguments)

    threads = []
    monkeypatch.setattr(passwords, "HASHER", Counting(1, 8, 1))
    answers = [browse().do("sign-in", name=name, password="no") for name in ("Ann", "Bob", "\0")]
    assert {(each.status_code, each.text) for each in answers} == {(401, answers[0].text)}
    assert [name.partition("_")[0] for name in threads] == ["argon2"] * 3


def test_a_hash_of_other_parameters_is_replaced_at_sign_in(ann, store, browse, monkeypatch):
    monkeypatch.setattr(passwords, "HASHER", REAL_HASHER)
    assert browse().do("sign-in", name="Ann", password=PASSWORD).is_success
    kept = store.accounts.find("Ann").password_hash
    assert kept.startswith("$argon2id$v=19$m=65536,t=3,p=1$") and passwords.matches(kept, PASSWORD)
    assert ann[0].name() == "Ann"


def test_only_so_many_passwords_wait_to_be_hashed():
    async def crowd(hashing, gate):
        jobs = [asyncio.create_task(hashing.run(gate.wait)) for _ in range(passwords.MAX_WAITING)]
        await asyncio.sleep(0)
        try:
            with pytest.raises(passwords.Busy):
                await hashing.run(int)
        finally:
            gate.set()
        await asyncio.gather(*jobs)
        return await hashing.run(int, "7")

    with closing(passwords.Hashing()) as hashing:
        assert asyncio.run(crowd(hashing, threading.Event())) == 7


def test_wrong_passwords_at_once_are_throttled_wherever_they_are_typed(ann, browse):
    answers = at_once(lambda _: ann[0].do("sign-in", name="Ann", password="no"), range(8))
    assert sorted(each.status_code for each in answers) == [401] * 5 + [429] * 3
    refused = ann[0].do("delete", password=PASSWORD)
    assert refused.status_code == 429 and 0 < int(refused.headers["retry-after"]) <= 60
    assert ann[0].name() == "Ann"


def test_sign_ups_are_throttled(browse, monkeypatch):
    monkeypatch.setattr(throttle, "SIGN_UPS", replace(throttle.SIGN_UPS, burst=2))
    browser = browse()
    for name in ("Bob", "Cy"):
        assert browser.do("sign-up", name=name, password=PASSWORD).is_success
    refused = browser.do("sign-up", name="Ann", password=PASSWORD)
    assert refused.status_code == 429 and "Try again in 5 minutes." in refused.text


def test_signing_out_ends_that_session_and_its_sockets_alone(ann, browse):
    copy, room = browse(), ann[0].open_room()
    copy.cookies.update(ann[0].cookies)
    with ann[0].at(room) as leaving, ann[1].at(room) as staying:
        assert leaving.until("welcome")["yours"] == staying.until("welcome")["yours"] == [0]
        ann[0].do("sign-out")
        assert hung_up(leaving)
        staying.send({"type": "undo", "id": "1"})
        assert staying.until("refusal")["code"] == "no_undo"
    assert not ann[0].cookies
    assert (copy.name(), ann[1].name()) == (None, "Ann")
    with copy.at(room) as watcher:
        assert watcher.until("welcome")["yours"] == []


def test_signing_out_everywhere_ends_every_session(ann):
    assert ann[0].do("sign-out-everywhere").is_success
    assert ann[0].name() is ann[1].name() is None
    assert ann[1].get("/api/my-games").status_code == 401


def test_a_new_password_ends_the_other_sessions_and_copies_of_this_one(ann, browse):
    copy = browse()
    copy.cookies.update(ann[0].cookies)
    assert ann[0].do("password", password="no", new_password="the new one").status_code == 403
    short = ann[0].do("password", password=PASSWORD, new_password="short")
    assert short.json()["field"] == "new_password" and ann[1].name() == "Ann"
    assert ann[0].do("password", password=PASSWORD, new_password="the new one").is_success
    assert (ann[0].name(), ann[1].name(), copy.name()) == ("Ann", None, None)
    assert copy.do("sign-in", name="Ann", password=PASSWORD).status_code == 401
    assert copy.do("sign-in", name="Ann", password="the new one").is_success


def test_deleting_takes_the_password_and_leaves_nothing_to_the_next_of_that_name(ann):
    room = ann[0].open_room()
    assert ann[0].do("delete", password="no").status_code == 403
    assert ann[0].do("delete", password=PASSWORD).is_success
    assert ann[1].name() is None
    assert ann[1].do("sign-up", name="Ann", password=PASSWORD).is_success
    assert ann[1].get("/api/my-games").json() == []
    with ann[1].at(room) as stranger:
        assert stranger.until("welcome")["yours"] == []


def test_my_games_are_those_opened_or_joined_while_signed_in(ann, browse):
    base = ann[0].base
    open_room(base, "mau-mau")
    alone = ann[0].open_room()
    invited = open_room(base, "mau-mau", opponents="friends", name="Bob")["room"]
    with ann[0].at(invited) as guest:
        guest.send({"type": "join", "name": "Ann", "sit": True})
        while guest.until("company")["you"] is None:
            pass
    games = ann[1].get("/api/my-games").json()
    assert [each["room"] for each in games] == [invited, alone]
    assert games[0]["listing"]["names"][:2] == ["Bob", "Ann"]
    with ann[1].at(invited) as again:
        company = again.until("company")
    assert company["guests"][company["you"]]["name"] == "Ann"


def test_no_cookie_means_no_query(hosted, monkeypatch):
    asked = []
    monkeypatch.setattr(Accounts, "identify", lambda _, token: asked.append(token))
    with seated(hosted[0], **open_room(hosted[0], "mau-mau")), Browser(hosted[0]) as browser:
        assert browser.name() is None
    assert asked == []


def test_two_servers_on_one_host_keep_their_own_sessions(ann, live_server):
    other = live_server(GAMES, database=default_url())
    given = json.dumps({"name": "Bob", "password": PASSWORD})
    assert ann[0].post(f"{other}/api/account/sign-up", content=given).is_success
    assert ann[0].get(f"{other}/api/account").json()["account"]["name"] == "Bob"
    assert ann[0].name() == "Ann"


def test_a_session_is_good_at_every_node_until_it_is_revoked_behind_their_backs(
    database_url, live_server, monkeypatch
):
    monkeypatch.setattr(sessions, "REVIEW_SECONDS", 0.05)
    holder, other = (live_server(GAMES, database=database_url) for _ in range(2))
    with Browser(holder) as browser, closing(Store(database_url)) as store:
        browser.do("sign-up", name="Ann", password=PASSWORD)
        with browser.at(browser.open_room(), other) as relayed:
            assert relayed.until("welcome")["yours"] == [0]
            store.accounts.change_password(store.accounts.find("Ann"), "another")
            assert hung_up(relayed)
