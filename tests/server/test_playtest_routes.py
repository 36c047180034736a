"""The lab's playtests."""

import json
import tracemalloc

import pytest

import cardwright
from cardwright import playtest
from cardwright.server import playtest_routes
from cardwright.service import playtesting
from cardwright.service.playtesting import Playtest, PlaytestOrder
from tests.conftest import serving
from tests.room.sandbox import SOURCE, sandbox
from tests.server.client import http
from tests.sheets import woods


@pytest.fixture(scope="module")
def playtests():
    with serving({"sandbox": sandbox()}) as address:
        yield f"{address}/api/lab/playtests"


def begin(playtests, **order):
    answer = http.post(playtests, json={"rules": SOURCE, **order})
    assert answer.status_code == 201, answer.text
    return f"{playtests}/{answer.json()['playtest']}"


def test_the_report_is_the_command_lines_and_the_rules_text_stays_text(playtests):
    rules = SOURCE.replace("'Sandbox'", "'<img src=x>'")
    terms = {"games": 4, "bots": ["quick", "random"], "seed": 3, "vary": "rounds", "values": [1, 2]}
    address = begin(playtests, rules=rules, skill=False, **terms)
    while not (progress := http.post(f"{address}/slices").json())["over"]:
        pass
    assert progress == {"done": 4, "total": 4, "games": 4, "over": True}
    answer = http.post(f"{address}/report").json()
    report = playtest.run(playtest.Plan(cardwright.load_source(rules), skill_games=0, **terms))
    assert (answer["cut_short"], answer["report"]) == (None, report.to_json())
    assert answer["page"] == playtest.render_html(report)
    assert "&lt;img" in answer["body"]
    assert "<img" not in answer["body"]
    assert http.post(f"{address}/slices").status_code == 404


@pytest.mark.parametrize(
    ("order", "status", "words"),
    [
        ({"bots": ["my_bot.py:play"]}, 400, "The lab's bots are random, quick"),
        ({"bots": ["search:999999"]}, 400, "The lab's bots are"),
        ({"games": 5001}, 400, "from 1 to 5,000 games"),
        ({"games": "many"}, 400, "games"),
        ({"players": 7}, 400, "for 2 or 3 players"),
        ({"vary": "runds", "values": [1, 2]}, 400, "did you mean"),
        ({"seed": "lucky"}, 400, "whole number"),
        ({"rules": "\non on"}, 422, "Mend line 2 first"),
        ({"rules": " " * 300_000}, 413, "larger than 256 KiB"),
    ],
)
def test_a_bad_order_is_refused_with_the_cause(playtests, order, status, words):
    answer = http.post(playtests, json={"rules": SOURCE, **order})
    assert answer.status_code == status
    assert words in answer.json()["error"]


def test_an_address_has_only_so_many_and_an_idle_one_is_let_go(playtests, monkeypatch):
    monkeypatch.setattr(playtest_routes, "MAX_FOR_A_CLIENT", 1)
    address = begin(playtests)
    assert http.post(playtests, json={"rules": SOURCE}).status_code == 429
    assert http.delete(address).status_code == 204
    monkeypatch.setattr(playtest_routes, "IDLE_SECONDS", 0)
    assert http.post(f"{begin(playtests)}/slices").status_code == 404


def test_a_slice_can_end_within_a_game_and_time_runs_out_with_a_report(monkeypatch):
    monkeypatch.setattr(playtesting, "SLICE_SECONDS", 0.001)
    order = PlaytestOrder(SOURCE, games=5000, bots=("search:32", "random"))
    test, seen = Playtest(order, seconds=0.3), []
    while not (progress := test.advance()).over:
        seen.append(progress.done)
    assert seen[:2] == [0, 0]
    assert test.advance() == progress
    monkeypatch.setattr(playtesting, "_WINDING_UP_SECONDS", 60)
    answer = json.loads(test.conclude())
    assert answer["cut_short"] == "time"
    assert answer["report"]["games"] in range(2, 5000, 2)


def test_a_report_over_the_limit_is_refused_and_if_far_over_is_never_written(monkeypatch):
    start = "on BeginTurn(player) {"
    rules = woods.RULES.replace(start, f"{start} :board.draw(source: #none, destination: #pile)")
    files = woods.FILES | {"fox.png": woods.url("png", woods.png(padding=100_000))}
    test = Playtest(PlaytestOrder(rules, games=3, skill=False, files=files))
    while not test.advance().over:
        pass
    size = len(test.conclude())
    monkeypatch.setattr(playtesting, "MAX_REPORT_BYTES", size)
    assert len(test.conclude()) == size
    monkeypatch.setattr(playtesting, "MAX_REPORT_BYTES", size - 1)
    with pytest.raises(ValueError, match="the report is over"):
        test.conclude()
    monkeypatch.setattr(playtesting, "MAX_REPORT_BYTES", size // 2)
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match="the report is over"):
            test.conclude()
        assert tracemalloc.get_traced_memory()[1] < size // 2
    finally:
        tracemalloc.stop()
