"""The shell that runs in a browser's worker, here under CPython."""

import json
from pathlib import Path

import pytest

import cardwright
from cardwright import catalog
from cardwright.browser.shell import CHANGED, DAMAGED
from tests.export.page import Page

ROOT = Path(__file__).parents[2]
RULES = catalog.starter()


def seated(rules=RULES, **setup):
    page = Page(rules)
    status, ticket = page.ask("POST", "/api/rooms", {"game": "mine", "seed": 3, **setup})
    assert status == 201
    page.sit(**ticket)
    return page, ticket


@pytest.fixture(scope="module")
def begun():
    page, ticket = seated()
    page.follow_hint()
    page.follow_hint()
    return page, ticket


def test_a_record_is_given_only_at_the_end_and_replays_here_and_there():
    page, ticket = seated(level="easy")
    address = f"/api/rooms/{ticket['room']}/record"
    assert page.ask("GET", address)[0] == 409
    while not page.last("update")["view"]["over"]:
        page.follow_hint()
    _, record = page.ask("GET", address)
    assert list(cardwright.replay(record).winners) == page.last("update")["view"]["winners"]
    page.sit(page.ask("POST", "/api/replays", record)[1]["room"], None)
    page.say({"type": "seek", "position": 12, "seat": 1, "all_hands": True})
    assert page.last("update")["view"]["over"]


def test_a_save_is_taken_up_by_another_worker_even_under_reworded_rules(begun):
    page, ticket = begun
    later = Page(RULES.replace("Play a card:", "Your go:"))
    assert later.sit(**ticket, save=page.save) is None
    assert later.last("update")["view"]["zones"] == page.last("update")["view"]["zones"]
    later.say({"type": "undo", "id": "back"})
    assert later.save["log"][-1]["kind"] == "undone"


@pytest.mark.parametrize("edit", [("be 6", "be 5"), ("+ gain)", "+ gain + 1)"), ("on Play", "on")])
def test_a_save_is_not_played_on_under_rules_that_lead_elsewhere(begun, edit):
    page, ticket = begun
    later = Page(RULES.replace(*edit))
    assert later.sit(**ticket, save=page.save) == CHANGED
    assert later.last("refusal")["code"] == "no_room"


@pytest.mark.parametrize("log", [[], [7], [{"kind": "new"}], [{"kind": "started", "seed": 1}]])
def test_a_damaged_save_is_said_to_be(log):
    assert Page(RULES).sit("room", "token", {"log": log, "digest": ""}) == DAMAGED


def test_a_save_of_format_1_still_opens():
    save = json.loads((ROOT / "web/src/transport/local/format-1.fixture.json").read_text("utf-8"))
    record = json.loads((ROOT / "tests/records/format-1/mau-mau.json").read_text("utf-8"))
    page = Page(record["rules"])
    assert page.sit("room", None, save) is None
    assert page.last("update")["view"]["to_act"] == [0]


def test_the_labs_table_follows_an_edit_and_outlives_a_bad_one():
    page = Page("")
    _, opened = page.ask("POST", "/api/lab/rooms", {"rules": RULES, "seed": 1})
    address, token = f"/api/lab/rooms/{opened['room']}", opened["token"]
    page.sit(opened["room"], token)
    page.follow_hint()
    status, answer = page.ask("PUT", f"{address}/rules", {"token": token, "rules": "on"})
    assert status == 422 and answer["findings"][0]["line"] == 1
    renamed = {"token": token, "rules": RULES.replace("My game", "Ours")}
    assert page.ask("PUT", f"{address}/rules", renamed)[1]["rerun"]["kept"] == 2
    assert page.last("welcome")["about"]["name"] == "Ours"
    assert page.ask("DELETE", f"{address}?token={token}") == (204, None)
    assert page.heard[-1] is None


def test_the_lab_checks_formats_reads_sheets_and_playtests():
    page = Page("")
    _, checked = page.ask("POST", "/api/lab/check?thorough=true", {"rules": RULES})
    assert checked["about"]["name"] == "My game"
    assert page.ask("POST", "/api/lab/format", b"on  Start{}")[1] == {"rules": "on Start {}\n"}
    _, sheet = page.ask("POST", "/api/lab/file?name=a.csv", "title\nCafé".encode("cp1252"))
    _, proofs = page.ask("POST", "/api/lab/cards", {"files": {"a.csv": sheet["text"]}})
    assert proofs["sheets"][0]["rows"][0]["face"] == {"title": "Café"}
    order = {"rules": RULES, "games": 2, "skill": False}
    address = "/api/lab/playtests/" + page.ask("POST", "/api/lab/playtests", order)[1]["playtest"]
    while not page.ask("POST", f"{address}/slices")[1]["over"]:
        pass
    assert "My game" in page.ask("POST", f"{address}/report")[1]["page"]


@pytest.mark.parametrize(
    ("address", "body"),
    [
        ("/api/replays", {"engine": "mau"}),
        ("/api/replays", {"engine": "tabletop"}),
        ("/api/rooms", {"game": "mine", "opponents": "friends"}),
        ("/api/tabletops", {}),
    ],
)
def test_what_needs_a_server_says_so(address, body):
    status, answer = Page(RULES).ask("POST", address, body)
    assert status >= 400 and "a Cardwright server" in answer["error"]
