"""The API for decks, and which pages may show pictures from other sites."""

import httpx
import pytest

from cardwright.engines.tabletop.decks import MAX_DECK_BYTES, parse_deck
from cardwright.store import decks
from tests.conftest import serving

pytestmark = pytest.mark.usefixtures("quick_hashing")

LIST = "// Foxes\n\n2 Ember Fox\n1 Élan Vale\nSB: 1 Tide Warden"


@pytest.fixture(scope="module")
def base(tmp_path_factory):
    with serving({}, database=str(tmp_path_factory.mktemp("decks") / "site.db")) as address:
        yield address


@pytest.fixture
def http(base):
    # There is no TLS here, and loading the certificates is most of the cost of a client.
    with httpx.Client(base_url=base, timeout=30, trust_env=False, verify=False) as client:
        yield client


def sign_up(http, name):
    http.cookies.clear()
    http.post("/api/account/sign-up", json={"name": name, "password": "a long enough one"})


def test_a_guest_has_a_list_read_and_can_send_it_back_changed(http):
    read = http.post("/api/decks/read", content=LIST).json()
    assert (read["hash"], read["literal"], read["altered"]) == ("ef1r5dvh", False, [])
    assert parse_deck(read["cod"]) == parse_deck(read["text"]) == parse_deck(LIST)

    read["deck"]["entries"].append({"zone": "main", "name": "Ember Fox", "count": 1})
    written = http.post("/api/decks/write", json=read["deck"]).json()
    assert parse_deck(written["cod"]).main == {"Ember Fox": 3, "Élan Vale": 1}


@pytest.mark.parametrize(
    ("body", "status", "line", "words"),
    [
        (b"1 A\n2 \xc9lan", 422, 2, "Line 2: the byte 0xC9 is not UTF-8"),
        (b"", 422, None, "The deck has no cards."),
        (b"\n" * 70_000 + b"<!DOCTYPE a><a/>", 422, 70_001, "DOCTYPE"),
        (b"a" * (MAX_DECK_BYTES + 1), 413, None, "larger than 2,097,151 bytes"),
    ],
    ids=["encoding", "empty", "in a worker", "too large"],
)
def test_an_unreadable_deck_is_answered_with_its_line(http, body, status, line, words):
    answer = http.post("/api/decks/read", content=body)
    assert (answer.status_code, answer.json().get("line")) == (status, line)
    assert words in answer.json()["error"]


@pytest.mark.parametrize(
    ("change", "status", "words"),
    [
        ({"count": -1}, 422, "whole number of 0 or more"),
        ({"count": 10_001}, 422, "Too many cards"),
        ({"name": "A\x07"}, 422, "U+0007"),
        ({"count": "1"}, 400, "must be a whole number"),
    ],
)
def test_a_deck_from_a_page_is_held_to_a_files_rules(http, change, status, words):
    entry = {"zone": "main", "name": "A", "count": 1, **change}
    answer = http.post("/api/decks/write", json={"entries": [entry]})
    assert answer.status_code == status
    assert words in answer.json()["error"]


def test_an_account_keeps_decks_that_nobody_else_can_reach(http, monkeypatch):
    assert http.get("/api/decks").json() == {"decks": None}
    assert http.post("/api/decks", content=LIST).status_code == 401

    sign_up(http, "Ann")
    anns = dict(http.cookies)
    saved = http.post("/api/decks", content=LIST).json()
    address = f"/api/decks/{saved['id']}"
    assert http.get("/api/decks").json() == {"decks": [saved]}
    assert http.put(address, content="1 A\0").status_code == 422
    monkeypatch.setattr(decks, "MAX_DECKS", 1)
    assert http.post("/api/decks", content=LIST).status_code == 409
    assert http.get("/api/decks/seven").status_code == 404

    sign_up(http, "Bo")
    for method in ("GET", "PUT", "DELETE"):
        assert http.request(method, address, content="1 A").status_code == 404

    http.cookies = anns
    assert parse_deck(http.get(address).json()["cod"]) == parse_deck(LIST)
    assert http.put(address, content="// Owls\n\n1 Owl").json()["name"] == "Owls"
    assert http.delete(address).status_code == 204
    assert http.get("/api/decks").json() == {"decks": []}


def test_only_pages_that_draw_tabletop_cards_may_load_pictures(http):
    for path in ("/decks", "/replay", "/", "/lab", "/account", "/tables/none", "/api/decks"):
        headers = http.get(path).headers
        (pictures,) = (p for p in headers["content-security-policy"].split("; ") if "img-src" in p)
        assert ("https:" in pictures) == (path in ("/decks", "/replay"))
        assert "x-card-pictures" not in headers
