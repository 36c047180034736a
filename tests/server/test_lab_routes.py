import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.room.reel import MAX_RULES_BYTES
from tests.conftest import serving
from tests.room.sandbox import SOURCE, line_with, sandbox
from tests.server.client import PATIENCE, http, seated

FAULTY = SOURCE.replace("$faultWith be 0", "$faultWith be 2")


@pytest.fixture(scope="module")
def base():
    with serving({"sandbox": sandbox()}) as address:
        yield address


def open_table(base, rules=SOURCE, **trial):
    return http.post(f"{base}/api/lab/rooms", json={"rules": rules, **trial})


def test_the_examples_the_starter_and_the_reference_are_served(base):
    assert http.get(f"{base}/api/games/sandbox/source").json() == {
        "rules": SOURCE,
        "file": None,
        "files": {},
    }
    assert http.get(f"{base}/api/games/nothing/source").status_code == 404
    assert open_table(base, http.get(f"{base}/api/lab/starter").json()["rules"]).status_code == 201
    entries = http.get(f"{base}/api/lab/reference").json()["entries"]
    assert ":board.take" in {entry["name"] for entry in entries}


def test_rules_are_checked_and_formatted(base):
    finding, *_ = http.post(f"{base}/api/lab/check", content="\ufeff\r\non on").json()["findings"]
    assert (finding["line"], finding["column"], finding["severity"]) == (2, 4, "error")
    thorough = http.post(f"{base}/api/lab/check?thorough=true", content=SOURCE).json()
    assert thorough["about"]["name"] == "Sandbox"
    tidy = http.post(f"{base}/api/lab/format", content="constant  $a  be 1")
    assert tidy.json() == {"rules": "constant $a be 1\n"}
    assert "line 1" in http.post(f"{base}/api/lab/format", content="on on").json()["error"]


def test_an_edit_reaches_the_table_and_only_its_author_can_make_one(base):
    opened = open_table(base, seed="5").json()
    address, token = f"{base}/api/lab/rooms/{opened['room']}", opened["token"]
    renamed = SOURCE.replace("'Sandbox'", "'Renamed'")
    with seated(base, opened["room"], token) as client:
        client.play("play", client.update["view"]["offers"][0]["cards"][:1])
        while client.until("inspection")["position"] < 2:
            pass
        assert http.put(f"{address}/rules", json={"token": "é", "rules": ""}).status_code == 403
        refused = http.put(f"{address}/rules", json={"token": token, "rules": FAULTY})
        assert refused.json()["findings"][0]["line"] == line_with("count: 98")
        answer = http.put(f"{address}/rules", json={"token": token, "rules": renamed}).json()
        assert answer["rerun"] == {"kept": 2, "of": 2, "reason": None}
        assert client.until("welcome")["about"]["name"] == "Renamed"
        client.until("inspection")

        assert http.delete(address).status_code == 403
        assert http.delete(address, params={"token": token}).status_code == 204
        with pytest.raises(ConnectionClosed):
            client.socket.recv(PATIENCE)
    assert http.put(f"{address}/rules", json={"token": token, "rules": ""}).status_code == 404


def test_a_bad_trial_is_answered_in_plain_words(base):
    for fields, status, words in [
        ({"rules": "on on"}, 422, "Line 1"),
        ({"rules": FAULTY}, 422, f"Line {line_with('count: 98')}"),
        ({"rules": " " * (MAX_RULES_BYTES + 1)}, 413, "256 KiB"),
        ({"rules": None}, 400, "rules must be text"),
        ({"seed": "lucky"}, 400, "seed must be a whole number"),
        ({"commands": [{"seat": 0}]}, 400, "action is missing"),
    ]:
        response = open_table(base, **fields)
        assert (response.status_code, words in response.json()["error"]) == (status, True), fields
    rerun = open_table(base, commands=[{"seat": 9, "action": "x", "cards": [-1]}]).json()["rerun"]
    assert (rerun["kept"], "no seat 9" in rerun["reason"]) == (0, True)
    assert "UTF-8" in http.post(f"{base}/api/lab/check", content=b"ab\xff").json()["error"]
    too_long = b" " * (MAX_RULES_BYTES + 1)
    assert http.post(f"{base}/api/lab/check", content=too_long).status_code == 413
