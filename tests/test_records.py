"""What was stored goes on opening. The files in records/format-*/ are never to be edited."""

import json
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright import catalog
from cardwright.table.record import FORMAT

RECORDS = Path(__file__).with_name("records")
STORED = sorted(RECORDS.glob("format-*/*.json"))
MOST_MOVES = 1_500


def test_the_current_format_has_stored_records():
    assert FORMAT in {json.loads(path.read_text("utf-8"))["format"] for path in STORED}


@pytest.mark.parametrize("path", STORED, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_stored_record_replays_to_its_end(path):
    assert cardwright.replay(json.loads(path.read_text("utf-8"))).over


@pytest.mark.parametrize("name", catalog.bundled())
def test_a_seed_plays_as_it_did(name):
    """If the change to a game is meant, put its new digest into digests.json."""
    digests = json.loads((RECORDS / "digests.json").read_text("utf-8"))
    match, rng = cardwright.load(name).start(seed=1, quiet=True), Random(1)
    for _ in range(MOST_MOVES):
        if not match.over:
            match.play(match.to_act[0], rng.choice(match.choices(match.to_act[0])))
    assert match.record()["digest"] == digests.get(name)
