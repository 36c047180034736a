import pytest

import cardwright
from cardwright import Choice, Refused
from cardwright.engines.mau.house import MAX_RULES
from cardwright.engines.mau.referee import MAX_DECISIONS
from tests.engines.mau.kitchen import Table, win_round

HANDS = ["R1 B5 G3", "Y4 Y6 B1", "G7 G8 R1"]
ONE_CARD = "//#Start\nstartcount[0] = 1; currplayerid = 0"
ANYTHING = "if (currturn == 0) possible.add(new CKarte(Constants.ALL, Constants.ALL))"
BLUE_AT_ANY_TIME = "possible.add(new CKarte(Constants.BLUE, Constants.ALL, 0, 1))"


def test_a_round_starts_with_three_cards_a_hand_and_one_on_the_first_stack():
    match = cardwright.load("mau").start(seed=3)
    zones = {zone.id: match.cards(zone.id) for zone in match.view(None).zones}
    counts = {zone: len(cards) for zone, cards in zones.items()}
    assert counts == {"draw": 67, "stack0": 1, "stack1": 0} | {f"hand{n}": 3 for n in range(4)}
    faces = sorted(tuple(card.properties.values()) for cards in zones.values() for card in cards)
    assert faces == sorted([(color, number) for color in range(4) for number in range(10)] * 2)


def test_a_card_must_match_in_color_or_number_and_taking_is_always_allowed():
    table = Table(hands=HANDS, draw="R9")
    assert table.moves() == {"R1", "B5", "take"}
    with pytest.raises(Refused, match="Match the color or the number"):
        table.play("G3")
    with pytest.raises(Refused, match="not your turn"):
        table.play("take", seat=1)
    table.play("take")
    assert (table.hand(0)[-1], table.match.to_act) == ("R9", [1])


def test_turns_go_in_ascending_seat_order_which_is_drawn_anticlockwise():
    table = Table(hands=HANDS)
    assert [table.play(move).match.current for move in ("R1", "B1", "R1")] == [1, 2, 0]
    assert table.match.view(0).anticlockwise


@pytest.mark.parametrize(
    "choice",
    [
        Choice("play"), Choice("play", (1, 2), 0), Choice("play", (999,), 0), Choice("next"),
        Choice("adopt", (), "None"), Choice("take", (1,)), Choice("shout"), "take",
    ],
)  # fmt: skip
def test_a_refused_choice_changes_nothing(choice):
    match = Table(hands=HANDS).match
    before = match.record(), match.events(0)
    with pytest.raises(Refused):
        match.play(0, choice)
    assert (match.record(), match.events(0)) == before


def test_an_empty_draw_pile_is_refilled_from_the_stacks_less_their_top_cards():
    everything = "//#Start\nstartcount[0] = 39; startcount[1] = 40"
    table = Table(everything, ANYTHING, hands=["R1 R2", "B1"]).play("R1 B1")
    table.play("take")
    assert table.cards("stack0") == ["B1"]
    assert sorted([table.hand(0)[-1], *table.cards("draw")]) == ["R1", "R5"]


def test_a_round_in_which_every_seat_passes_in_a_row_has_no_winner():
    table = Table("//#Start\nstartcount[0] = 39; startcount[1] = 40", rounds=1)
    assert [offer.label for offer in table.match.view(0).offers][-1] == "Pass"
    assert not table.play("take").match.over
    table.play("take")
    assert (table.match.over, table.match.winners) == (True, [])
    assert table.match.history[0].void == "everyone passed"


def test_the_first_seat_with_no_cards_wins_only_once_the_rules_have_run():
    assert Table(ONE_CARD, hands=["R1"], rounds=1).play("R1").match.winners == [0]
    penalty = "if (othercount[currplayerid] == 0) addcards[currplayerid] = 1"
    table = Table(ONE_CARD, penalty, hands=["R1"], rounds=1).play("R1")
    assert (table.match.over, table.counts) == (False, [1, 3])


def test_a_seat_that_a_rule_strips_of_its_cards_wins():
    table = Table("if (currturn) addcards[2] = -9", hands=HANDS, rounds=1).play("R1")
    assert table.match.winners == [2]


def test_the_winner_chooses_a_rule_none_reset_or_random():
    def after(choice):
        table = Table(ONE_CARD, hands=["R1"]).play("R1")
        assert [each.value for each in table.match.choices(0)] == ["None", "Reset", "Random"]
        assert (table.match.choices(1), table.match.scores) == ([], [1, 0])
        assert table.status == "{seat0} won round 1.\nThe winner chooses a house rule."
        return [tally.rule.name for tally in table.adopt(choice).match.tallies[1:]], table

    assert after("None")[0] == []
    assert after("pack:draw-two")[0] == after("draw-two")[0] == ["Draw two"]
    assert after("Random")[0][0] in {
        each.name for each in cardwright.catalog.house_rules().values()
    }
    assert after("println('mine')")[1].status == "mine"
    reset = after("Reset")[1]
    assert (reset.match.tallies, reset.counts, reset.match.round) == ([], [3, 3], 2)


@pytest.mark.parametrize(
    ("choice", "words"),
    [("draw-too", "did you mean draw-two"), ("library:1", "server"), ("x" * 20_000, "12 KiB")],
)
def test_a_rule_that_cannot_be_had_is_refused_and_the_winner_chooses_again(choice, words):
    table = Table(ONE_CARD, hands=["R1"]).play("R1")
    with pytest.raises(Refused, match=words):
        table.adopt(choice)
    assert table.adopt("None").match.round == 2


def test_a_rule_past_the_limit_repeals_the_oldest():
    table = Table("// first", *[""] * (MAX_RULES - 2), ONE_CARD, hands=["R1"]).play("R1")
    rules = table.adopt("// last").match.view(0).house_rules
    assert [rules[0].number, rules[-1].number, len(rules)] == [2, MAX_RULES + 1, MAX_RULES]
    assert "Rule 1 was repealed" in table.told(1, "notice")[-1]


def test_a_match_lasts_its_rounds_and_the_most_wins_take_it():
    match = cardwright.load("mau", rounds=5).start(seed=2)
    while not win_round(match).over:
        match.play(match.to_act[0], Choice("adopt", (), "None"))
    assert sum(match.scores) == len(match.history) == 5
    assert match.winners == [n for n, wins in enumerate(match.scores) if wins == max(match.scores)]


def test_a_match_with_no_limit_goes_on_until_it_is_ended():
    table = Table(ONE_CARD, ANYTHING, hands=["R1"], rounds=0)
    for _ in range(11):
        table.play(table.hand(0)[0]).adopt("None")
    table.match.play(0, table.match.ending)
    assert (table.match.winners, table.match.scores) == ([0], [11, 0])
    assert cardwright.replay(table.match.record()).over


def test_rules_run_in_adoption_order_and_each_sees_what_the_last_left():
    forbid, allow = "possible.removeIf(c => c.color >= -1)", "possible.add(new CKarte(3, 3))"
    assert Table(forbid, allow, hands=HANDS).moves() == {"G3", "take"}
    assert Table(allow, forbid, hands=HANDS).moves() == {"take"}


def test_changing_currplayerid_starts_that_seats_turn_with_a_new_evaluation():
    trace = "println([currplayerid, currturn, currplayerturn])"
    table = Table(trace, "if (currturn) currplayerid = 2", hands=HANDS).play("R1")
    assert table.told(0, "log") == ["0,0,0", "0,1,0", "2,0,1"]


def test_next_beside_other_moves_is_an_end_turn_button_and_alone_is_automatic():
    green = "if (currturn) possible.add(new CKarte(Constants.GREEN, Constants.ALL))"
    table = Table(green, hands=HANDS).play("R1")
    assert (table.moves(), table.match.view(0).offers[-1].label) == ({"G3", "next"}, "End turn")
    assert table.play("next").match.current == 1
    assert table.play("B1").match.current == 2


def test_a_playable_entry_for_another_seat_holds_the_turn_until_it_is_declined():
    table = Table(f"if (currturn) {BLUE_AT_ANY_TIME}", hands=[HANDS[0], "B7 B8 Y2", HANDS[2]])
    table.play("R1")
    assert (table.match.current, table.match.to_act) == (0, [1])
    assert (table.moves(1), table.match.lapse(1)) == ({"B7", "B8", "next"}, Choice("next"))
    assert table.play("next", seat=1).match.to_act == [1]
    assert (table.match.current, table.match.lapse(1)) == (1, None)


def test_a_play_out_of_turn_makes_that_seat_current_with_currturn_1():
    trace = "if (currturn) println([currplayerid, currturn, lastaction.player])"
    table = Table(BLUE_AT_ANY_TIME, trace, hands=HANDS)
    assert table.match.to_act == [0, 1]
    table.play("B1", seat=1)
    assert (table.status, table.match.to_act, table.counts) == ("1,1,1", [2], [3, 2, 3])


@pytest.mark.parametrize("deadlock", ["possible.clear()", "currplayerid = 1 - currplayerid"])
def test_a_hundred_evaluations_with_no_decision_void_the_round_and_suspend_the_newest(deadlock):
    table = Table("// harmless", deadlock)
    assert [tally.runs for tally in table.match.tallies] == [101, 100]
    assert [bool(tally.suspension) for tally in table.match.tallies] == [False, True]
    assert (table.match.round, table.match.history[0].winner) == (2, None)


def test_a_round_that_nobody_can_win_still_ends():
    match = cardwright.load("mau", rounds=1).start(2, 1, quiet=True)
    for _ in range(MAX_DECISIONS):
        seat = match.to_act[0]
        choices = match.choices(seat)
        match.play(seat, choices[0] if len(match.cards(f"hand{seat}")) > 5 else choices[-1])
    assert (match.over, match.history[0].void) == (True, "nobody went out in 600 moves")


def test_the_newest_rule_is_suspended_after_two_such_rounds_running():
    only_take = "possible.removeIf(move => move.color >= -1); addcards[currplayerid] = -currturn"
    match = win_round(cardwright.load("mau", rules=[only_take], rounds=3).start(2, 1, quiet=True))
    assert [result.winner is None for result in match.history] == [True, True, False]
    assert "two long rounds" in match.tallies[0].suspension.message


def test_output_is_shown_until_the_next_decision_and_logged_once_while_it_lasts():
    table = Table("println('Always'); if (currturn) println('Played')", hands=HANDS).play("R1")
    assert table.status == "Always\nPlayed"
    assert table.play("B1").told(None, "log") == ["Always", "Played"]


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"rounds": -1}, "rounds must be"), ({"rounds": True}, "rounds must be"),
        ({"round": 1}, "did you mean rounds"), ({"open": 1}, "true or false"),
        ({"rules": "x"}, "list of scripts"), ({"rules": ["\0"]}, "line 1"),
        ({"rules": [""] * 25}, "24 rules"), ({"rules": ["my.js"]}, "no bundled rule"),
        ({"rules": ["six_skips"]}, "did you mean six-skips"),
    ],
)  # fmt: skip
def test_a_bad_option_is_a_value_error_that_names_it(options, words):
    with pytest.raises(ValueError, match=words):
        cardwright.load("mau", **options)


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        ({"hand0": ["X1"]}, "no card 'X1'"), ({"hand9": []}, "hand9"),
        ({"hand0": ["R1"] * 3}, "more often"), ({"stack0": ["R1", "red 2"]}, "dealt 1 cards"),
    ],
)  # fmt: skip
def test_a_deal_that_cannot_be_made_says_why(deal, words):
    with pytest.raises(ValueError, match=words):
        cardwright.load("mau").start(deal=deal)
