"""Mau against the contract that the table, the bots and the records rely on."""

import json
import pickle
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright import Choice, RecordError, Refused
from cardwright.bots import Observation, quick_bot
from cardwright.engines.mau.rule import Rule
from cardwright.table import Move
from tests.engines.mau.bots import stacked_round
from tests.engines.mau.kitchen import Table, win_round

ONE_CARD = "//#Start\nstartcount[0] = 1"
SECRET = "// Hush now.\nif (!currturn) possible.add(new CKarte(3, -1))"
BUSY = ["red-herring", "lucky-seven", "draw-two", "four-at-most", "jump-in", "wish-a-color"]


@pytest.mark.parametrize("seed", range(12))
def test_bots_end_a_round_under_any_stack_of_rules_and_it_replays_exactly(seed):
    match = stacked_round(seed)
    (result,) = match.history
    assert (result.winner is None) != (result.void is None)
    assert [tally.suspension for tally in match.tallies if tally.suspension] == []


def picture(events):
    """The zones that a viewer's events lead to, as the table works them out."""
    zones = {}
    for event in events:
        if event.kind == "began":
            zones = {zone: [None] * count for zone, count in event.counts}
        elif event.kind == "arranged":
            zones[event.zone] = [card.face and (card.key, card.face) for card in event.cards]
        elif event.kind == "moved":
            for flight in event.cards:
                card, source = (flight.key, flight.face), zones[event.source]
                source.remove(card if card in source else None)
                zones[event.destination].append(card if flight.lands_up else None)
    return zones


def test_each_viewers_events_lead_to_their_view_and_show_no_other_hand():
    match, rng = cardwright.load("mau", rules=BUSY, rounds=3).start(3, 5), Random(5)
    while not match.over:
        sights = [(match.view(seat), match.events(seat)) for seat in (0, 1, None)]
        for view, events in (*sights, match.exposed()):
            shown = {z.id: [c.face and (c.key, c.face) for c in z.cards] for z in view.zones}
            assert picture(events) == shown
        for view, _ in sights:
            seen = {zone.id for zone in view.zones if any(card.face for card in zone.cards)}
            assert seen <= {"stack0", "stack1", f"hand{view.seat}"}
        seat = rng.choice(match.to_act)
        match.play(seat, match.suggest(seat))


def test_matches_that_look_alike_to_a_seat_give_it_the_same_sight_imaginings_and_move():
    def sight(others, draw, rule):
        table = Table(rule, hands=["R1 B1 G3", others], draw=draw).play("R1 take B1 B5")
        match = table.match
        imagined = match.imagine(0, Random(4))
        while not imagined.over and imagined.round == 1:
            imagined.play(imagined.to_act[0], imagined.suggest(imagined.to_act[0]))
        hands = [[card.properties for card in imagined.cards(f"hand{n}")] for n in (0, 1)]
        return match.view(0), match.events(0), hands, quick_bot(Observation(match, 0), Random(4))

    # In one, the card that is played was dealt. In the other it has just been drawn.
    assert sight("B5 Y6 Y7", "G9", "// a") == sight("Y2 R8 R9", "B5", "if (currplayerturn > 4) x")


def test_who_can_play_out_of_turn_is_not_told_to_the_others():
    def sight(second, third):
        rule = "if (currturn) possible.add(new CKarte(2, 0, 0, Constants.ALL))"
        table = Table(rule, hands=["R1 R2 G3", second, third]).play("R1")
        held = table.match.view(0)
        table.play("next", seat=table.match.to_act[0])
        return held, table.match.events(0)

    assert sight("B0 Y6 Y7", "G1 G2 G4") == sight("Y5 Y6 Y7", "B0 G2 G4")


def test_a_rule_is_secret_from_all_but_its_adder_until_the_match_ends():
    match = Table(ONE_CARD, hands=["R1"]).play("R1").adopt(SECRET).match
    assert match.view(0).house_rules[1].text == SECRET
    for viewer in (1, None):
        rule = match.view(viewer).house_rules[1]
        assert (rule.number, rule.added_by, rule.standing) == (2, 0, "in force")
        assert "Hush" not in repr((match.view(viewer), match.events(viewer)))
    assert "Hush" not in repr(match.imagine(1, Random(1)).referee.house.rules)
    win_round(match).play(match.to_act[0], Choice("adopt", (), "Reset"))
    assert match.view(1).house_rules == ()
    match.play(0, match.ending)
    assert [(rule.standing, rule.text) for rule in match.view(1).house_rules] == [
        ("repealed", ONE_CARD),
        ("repealed", SECRET),
    ]


def test_open_rules_are_read_by_everyone():
    table = Table(ONE_CARD, hands=["R1"], open=True).play("R1").adopt(SECRET)
    assert table.match.view(None).house_rules[1].text == SECRET
    assert "Hush now." in table.told(1, "notice")[0]


class Library:
    rule = Rule("Loud", "It speaks.", "println('from the library')", "Ada")

    def find(self, reference):
        return self.rule

    def pick(self, ticket):
        return self.rule


@pytest.mark.parametrize("choice", ["Random", "library:7"])
def test_an_adopted_rule_is_in_the_record_so_that_a_replay_needs_no_library(choice):
    game = cardwright.load("mau", rules=[ONE_CARD]).with_rulebook(Library())
    match = win_round(game.start(2, 1))
    match.play(match.to_act[0], Choice("adopt", (), choice))
    assert cardwright.replay(match.record()).view(0).status == "from the library"


def test_a_fork_is_independent_and_a_quiet_match_is_the_same_game():
    game = pickle.loads(pickle.dumps(cardwright.load("mau", rules=BUSY, rounds=1)))
    match = game.start(seed=8)
    before = match.record(), match.exposed(), match.tallies
    ended = win_round(match.fork())
    assert (match.record(), match.exposed(), match.tallies) == before
    quiet = win_round(game.start(seed=8, quiet=True))
    assert (quiet.record(), quiet.events(0)) == (ended.record(), [])


def test_forgetting_changes_no_answer():
    match = win_round(cardwright.load("mau", rules=BUSY).start(seed=8))
    events = match.events(1)
    match.forget(5)
    assert len(match.referee.narrator.happenings) == 5
    assert (match.witnessed(1), match.events(1, len(events) - 2)) == (len(events), events[-2:])
    assert match.events(1) == events


def test_no_move_from_a_seat_can_end_the_match():
    with pytest.raises(Refused, match="Only the host"):
        Table().match.resolve(0, Move("end"))


STORED = Path(__file__).parents[2] / "records" / "mau-1" / "three-rounds.json"


def test_a_stored_record_still_replays():
    match = cardwright.replay(json.loads(STORED.read_text("utf-8")))
    assert (match.over, match.round) == (True, 3)
    assert [bool(tally.suspension) for tally in match.tallies].count(True) == 1


@pytest.mark.parametrize(
    "damage",
    [
        {"rules": "7"}, {"rules": "[{}]"}, {"rules": "["}, {"outside": []}, {"options": {"x": 1}},
        {"outside": {"suspensions": 3}}, {"outside": {"suspensions": [{"run": "1"}]}},
        {"outside": {"rule": None}}, {"players": 9}, {"seed": 2**70},
    ],
)  # fmt: skip
def test_a_damaged_record_is_a_record_error(damage):
    with pytest.raises(RecordError):
        cardwright.replay(json.loads(STORED.read_text("utf-8")) | damage)
