import json

import pytest

from cardwright.lab.protocol import Trial
from cardwright.room.parsing import MAX_MESSAGE_BYTES, MAX_VALUES, Malformed, parse, parse_message
from cardwright.room.protocol import Hello, Look, Play, Refusal
from cardwright.table import Move


def play(**changes):
    message = {"type": "play", "id": "a", "seat": 0, "decision": 0, "move": {"action": "draw"}}
    return json.dumps(message | changes)


@pytest.mark.parametrize(
    "message",
    [
        Hello(None),
        Hello("secret"),
        Look(2),
        Play("a", 1, 7, Move("play", ("c1", "hand0/2"))),
        *(Play("a", 0, 0, Move("bid", (), value)) for value in ("♥", 3, 2.5, True)),
    ],
)
def test_a_message_survives_the_trip_through_json(message):
    assert repr(parse_message(json.dumps(message.to_json()))) == repr(message)


def test_a_move_may_leave_out_its_cards_and_value():
    assert parse_message(play()).move == Move("draw")


MALFORMED = {
    "empty": ("", "not valid JSON"),
    "cut short": (play()[:-3], "not valid JSON"),
    "not an object": ("[]", "must be a JSON object"),
    "no type": ("{}", "type must be one of"),
    "a server's type": ('{"type": "update"}', "type must be one of"),
    "a list as type": ('{"type": []}', "type must be one of"),
    "missing field": ('{"type": "hello"}', "token is missing"),
    "unknown field": (play(seet=1), "unknown field seet; did you mean seat?"),
    "unknown inner field": (play(move={"action": "a", "zzz": 1}), "unknown field move.zzz"),
    "repeated field": ('{"type": "look", "seat": 0, "seat": 1}', "given twice"),
    "true as a seat": (play(seat=True), "seat must be a whole number"),
    "fraction as a seat": (play(seat=0.0), "seat must be a whole number"),
    "text as a decision": (play(decision="0"), "decision must be a whole number"),
    "null move": (play(move=None), "move must be an object"),
    "text as cards": (play(move={"action": "a", "cards": "c1"}), "move.cards must be a list"),
    "engine id as a card": (play(move={"action": "a", "cards": [3]}), "must be text"),
    "list as a value": (play(move={"action": "a", "value": []}), "move.value must be"),
    "NaN": (play(move={"action": "a", "value": float("nan")}), "move.value must be"),
    "overflow": (play(move={"action": "a", "value": 7}).replace("7", "1e999"), "move.value must"),
    "endless digits": (play(seat=7).replace("7", "7" * 5000), "not valid JSON"),
    "escaped surrogate": (play(move={"action": "\ud800"}), "move.action must be text"),
    "raw surrogate": ('{"type": "hello", "token": "\ud800"}', "not valid JSON"),
    "surrogate in a name": ('{"type": "look", "\\ud800": 1}', "not valid Unicode"),
    "empty id": (play(id=""), "id must have"),
    "long id": (play(id="x" * 65), "id must have"),
    "deep nesting": ("[" * 15_000, "nested too deeply"),
    "oversize": (play(move={"action": "x" * MAX_MESSAGE_BYTES}), "larger than"),
}


@pytest.mark.parametrize(("text", "reason"), MALFORMED.values(), ids=MALFORMED)
def test_anything_else_is_refused_as_malformed(text, reason):
    refusal = parse_message(text)
    assert isinstance(refusal, Refusal)
    assert refusal.code == "malformed"
    assert reason in refusal.reason


def test_a_malformed_play_is_refused_under_its_own_id():
    assert parse_message(play(id="k7", seat="me")).id == "k7"
    assert parse_message(play(id=7)).id is None


def test_a_long_body_may_hold_long_texts_but_not_countless_values():
    def trial(**fields):
        return parse(Trial, json.dumps({"rules": "", **fields}), limit=2**21)

    assert len(trial(files={"cards.csv": "1," * MAX_VALUES}).files["cards.csv"]) == 2 * MAX_VALUES
    with pytest.raises(Malformed, match="more than 200,000 values"):
        trial(commands=[{"seat": 0, "action": "a", "cards": [1] * 1000}] * 200)
