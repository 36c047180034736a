import pytest
from websockets.exceptions import ConnectionClosed

from cardwright.engines.mau.rule import MAX_RULE_BYTES, read_rule
from cardwright.server.mau.editor_routes import timed_trial
from tests.conftest import serving
from tests.server.client import PATIENCE, http, seated

SEAT_1_WINS = {"name": "Gift", "text": "//#Start\nif (won < 0) startcount[1] = 0"}


@pytest.fixture(scope="module")
def base():
    with serving({}) as address:
        yield address


def post(base, path, **body):
    return http.post(f"{base}/api/mau/{path}", json=body)


def test_a_script_is_checked_without_being_run(base):
    def found(text):
        findings = post(base, "check", text=text).json()["findings"]
        return [
            (each["line"], each["column"], each["length"], each["message"]) for each in findings
        ]

    assert found("while (true) {}") == []
    assert found("\ufeff// A rule\r\nlet seat = else;") == [
        (2, 12, 4, "unexpected token in expression: 'else'")
    ]
    assert found("if (won) {\n  println(1)\n\n") == [
        (2, 12, 1, "the rule ends too soon; is a bracket still open?")
    ]
    assert found(" " * (MAX_RULE_BYTES + 1)) == [(1, 1, 1, "a rule may be 12 KiB at most")]


def test_the_practice_table_has_only_the_authors_rules_and_shows_their_failures(base):
    broken = {"name": "Mine", "text": "// Mine\nif (currturn > 0) mistake();"}
    opened = post(base, "practice", rules=[SEAT_1_WINS, broken], players=2, seed=7).json()
    with seated(base, opened["room"], opened["token"]) as client:
        while client.update["view"]["round"] < 2 or 0 not in client.update["view"]["to_act"]:
            client.until("update")
        client.play("take")
        while client.update["view"]["house_rules"][1]["standing"] == "in force":
            client.until("update")
        rules = client.update["view"]["house_rules"]
        assert [(each["name"], each["line"]) for each in rules] == [("Gift", None), ("Mine", 2)]
        assert http.delete(f"{base}/api/mau/practice/{opened['room']}").status_code == 204
        with pytest.raises(ConnectionClosed):
            while True:
                client.socket.recv(PATIENCE)


def test_a_bad_order_is_answered_in_plain_words(base):
    long = " " * (MAX_RULE_BYTES + 1)
    for path, body, status, words in [
        ("trials", {"text": long}, 400, "A rule may be 12 KiB at most."),
        ("trials", {"text": 5}, 400, "text must be text"),
        ("trials", {"text": "", "players": 7}, 400, "players"),
        ("trials", {"text": long * 50}, 413, "larger than"),
        ("practice", {"rules": [], "players": 1}, 400, "players"),
        ("practice", {"rules": [], "seed": "lucky"}, 400, "seed must be a whole number"),
        ("practice", {"rules": [SEAT_1_WINS] * 25}, 400, "24 rules"),
        ("practice", {"rules": [{"name": "", "text": "a\n\0"}]}, 400, "Line 2"),
    ]:
        response = post(base, path, **body)
        assert (response.status_code, words in response.json()["error"]) == (status, True), words


def test_a_trial_of_an_endless_loop_stops_when_its_processor_time_is_spent():
    report = timed_trial(read_rule("while (true) {}"), 2, seconds=0.2)
    assert report.standard.rounds == report.planned == 200
    assert [error.rounds for error in report.rule.errors] == [report.rule.rounds]
    assert f"played {report.rule.rounds} of 200 rounds" in report.summary
