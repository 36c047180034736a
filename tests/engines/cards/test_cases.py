"""Model-written games, each with moves and what the table must be like after them."""

import json
from pathlib import Path

import pytest

import cardwright

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").split("\n")
CASES = [json.loads(line) for line in LINES if line]


def notices(match):
    return [event.text for event in match.events(0) if event.kind == "notice"]


def faces_seen(match, seat, zones):
    view = match.view(seat)
    return {z.id: sum(c.face is not None for c in z.cards) for z in view.zones if z.id in zones}


def badge(match, seat):
    found = match.view(0).seats[seat].badge
    return found.text if found else ""


OBSERVERS = {
    "current": lambda match, _: match.current,
    "round": lambda match, _: match.round,
    "winners": lambda match, _: match.winners,
    "status": lambda match, _: match.view(0).status,
    "offers": lambda match, seats: {
        seat: sorted({offer.action for offer in match.view(int(seat)).offers}) for seat in seats
    },
    "zones": lambda match, zones: {z: [card.id for card in match.cards(z)] for z in zones},
    "counts": lambda match, zones: {zone: len(match.cards(zone)) for zone in zones},
    "visible": lambda match, seats: {s: faces_seen(match, int(s), z) for s, z in seats.items()},
    "badges": lambda match, seats: {seat: badge(match, int(seat)) for seat in seats},
}


def was_refused(match, step):
    cards = (step["card"],) if "card" in step else ()
    try:
        match.play(step["seat"], cardwright.Choice(step["action"], cards))
    except cardwright.Refused:
        return True
    return False


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_game(case):
    game = cardwright.load_source(case["source"])
    match = None
    for step in case["steps"]:
        expected = dict(step.get("expect", {}))
        if expected.pop("fault", False):
            with pytest.raises(cardwright.RulesError) as caught:
                match = match or game.start(players=case["players"], seed=0)
                assert "action" in step and not was_refused(match, step)
            assert not caught.value.diagnostics[0].code.endswith(("Failed", "Failure"))
            return
        match = match or game.start(players=case["players"], seed=0)
        told = 0
        if "action" in step:
            told = len(notices(match))
            assert was_refused(match, step) == step.get("refused", False)
        assert match.over == ("winners" in expected)
        if "notices" in expected:
            assert notices(match)[told:] == expected.pop("notices")
        assert {key: OBSERVERS[key](match, want) for key, want in expected.items()} == expected
