import base64
import csv
import io
import json
import re

import cardwright
from cardwright.playtest import render_csv, render_html
from tests.playtest.duel import SOURCE, duel, playtest


def test_the_page_stands_alone_and_the_rules_text_stays_text():
    source = SOURCE.replace("'Duel'", "'<script>x</script>'").replace("first card", "<img src=x>")
    report = playtest(duel(source, strict=True), 40, 4, vary="headStart", values=[0, 1])
    page = render_html(report)
    assert "<svg" in page and "&lt;img src=x&gt;" in page
    assert not re.search(r"<script|<img|@import|https?:| style=", page)
    assert all(url.startswith("data:") for url in re.findall(r'(?:href="|url\()([^")]*)', page))
    record = re.search(r'href="data:application/json;base64,([^"]+)"', page)[1]
    assert not cardwright.replay(json.loads(base64.b64decode(record))).over


def test_a_page_is_drawn_for_one_game_and_for_none_finished():
    assert "one game" in render_html(playtest(duel(), games=1))
    stopped = playtest(duel(endless=True), games=1, max_moves=5)
    assert "No game reached its end" in render_html(stopped)


def test_no_cell_of_the_csv_is_a_formula_and_numbers_stay_numbers():
    source = SOURCE.replace("'first card', value: shown(0)", "'=1+1, \"x\"', value: -2")
    rows = list(csv.DictReader(io.StringIO(render_csv(playtest(duel(source), games=4)))))
    metric = next(row for row in rows if row["section"] == "metric")
    assert (metric["measure"], metric["value"]) == ('\'=1+1, "x"', "-2")
