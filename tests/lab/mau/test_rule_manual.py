"""docs/mau-rules.md says what rules can do, and each of its examples is played out."""

import re

import cardwright
from cardwright import Choice
from cardwright.lab.mau.reference import script_api
from scripts.generate_manual import MAU_TARGET, TABLE, mau_manual

PAGE = MAU_TARGET.read_text("utf-8")
FIVES, NO_RED, TAKE_TWO, ZERO, NINES, WINNER = re.findall(r"^```js\n(.*?)^```", PAGE, re.S | re.M)


def start(rule, top, *hands):
    deal = {f"hand{seat}": cards.split() for seat, cards in enumerate(hands)} | {"stack0": [top]}
    return cardwright.load("mau", rules=[rule], rounds=2).start(len(hands), seed=1, deal=deal)


def plays(match, seat):
    names = {
        card.id: f"{'RYBG'[card.properties['color']]}{card.properties['number']}"
        for card in match.cards(f"hand{seat}")
    }
    return {names[each.cards[0]]: each for each in match.choices(seat) if each.action == "play"}


def counts(match):
    return [len(match.cards(f"hand{seat}")) for seat in range(match.players)]


def test_the_tables_are_current_and_hold_the_whole_api():
    assert mau_manual() == PAGE, "run: python scripts/generate_manual.py"
    api = script_api()
    assert {found[2] for found in TABLE.finditer(PAGE)} == {term.section for term in api.terms}
    assert [name for name in api.built_ins if f"`{name}`" not in PAGE] == []


def test_a_five_goes_on_anything():
    assert set(plays(start(FIVES, "B1", "R5 B2 G7", ""), 0)) == {"R5", "B2"}


def test_red_may_not_go_on_blue():
    assert set(plays(start(NO_RED, "B1", "R1 G1 B7", ""), 0)) == {"G1", "B7"}
    assert set(plays(start(NO_RED, "Y1", "R1 G1 B7", ""), 0)) == {"R1", "G1"}


def test_taking_costs_two_cards():
    match = start(TAKE_TWO, "B1", "", "")
    match.play(0, Choice("take"))
    assert (counts(match), match.current) == ([5, 3], 1)


def test_a_zero_gives_the_turn_to_the_fullest_hand():
    match = start(ZERO, "B1", "", "B0", "")
    match.play(0, Choice("take"))
    match.play(1, plays(match, 1)["B0"])
    assert match.current == 0
    match.play(0, Choice("take"))
    assert match.current == 1


def test_a_nine_is_played_out_of_turn():
    match = start(NINES, "B1", "R2 R3 R4", "G2 G3 G4", "Y9 Y2 Y3")
    assert match.to_act == [0, 2]
    match.play(2, plays(match, 2)["Y9"])
    assert (counts(match), len(match.cards("stack1"))) == ([3, 3, 2], 1)


def test_the_last_winner_begins_with_four_cards():
    match = start(WINNER, "B1", "B2 B3 B4", "")
    for card in ("B2", "B3"):
        match.play(0, plays(match, 0)[card])
        match.play(1, Choice("take"))
    match.play(0, plays(match, 0)["B4"])
    match.play(0, Choice("adopt", (), "None"))
    assert (match.round, match.current, counts(match)) == (2, 0, [4, 3])
