from functools import cache
from itertools import count

import cardwright
from cardwright.lab.mau.protocol import TrialError
from cardwright.lab.mau.trial import MOST_ERRORS, compare, play_rounds

ROUNDS = 12


@cache
def standard(rounds):
    return play_rounds(cardwright.load("mau"), 3, rounds=rounds)


def tried(rule, rounds=ROUNDS, moves=None):
    """With `moves`, the time runs out after about that many."""
    asked = count()
    game = cardwright.load("mau", rules=[rule])
    figures = play_rounds(game, 3, lambda: moves is not None and next(asked) > moves, rounds)
    report = compare(figures, standard(rounds))
    return report, {point.topic: (point.tone, point.headline) for point in report.points}


def test_a_rule_that_does_nothing_plays_the_standard_game_and_is_told_so():
    report, points = tried("memory.put('seen', true)")
    assert (report.rule.turns, report.rule.wins) == (report.standard.turns, report.standard.wins)
    assert report.summary == "3 bots played 12 rounds with the rule, and 12 without it."
    assert points == {
        "Errors": ("good", "No errors"),
        "Effect": ("warning", "Never changed anything"),
        "Length": ("good", "Rounds are about as long"),
        "Winning": ("good", "Rounds can still be won"),
    }


def test_a_start_rule_meets_winners_in_all_but_each_matchs_first_round():
    report, points = tried("handicap-the-winner")
    assert (report.rule.runs, report.rule.changes) == (12, 10)
    assert points["Effect"] == ("good", "Had an effect in 10 of 12 rounds")


def test_errors_are_counted_by_line_and_message_and_the_trial_goes_on():
    report, points = tried("//#Start\nif (won >= 0)\n  nobody();")
    assert report.rule.errors == (TrialError(3, "ReferenceError: nobody is not defined", 6),)
    assert sum(report.rule.wins) == 6
    assert points["Errors"] == ("error", "Failed in 6 of 12 rounds")


def test_messages_that_all_differ_are_not_all_listed():
    report, points = tried("throw new Error(rand.nextInt(1e9))")
    assert [error.rounds for error in report.rule.errors] == [1] * MOST_ERRORS + [7]
    assert list(points) == ["Errors", "Winning"]


def test_a_rule_that_hands_one_seat_the_round_is_short_and_unfair():
    _, points = tried("//#Start\nstartcount[1] = 0", rounds=30)
    assert points["Winning"] == ("warning", "Seat 1 takes 100% of the wins")
    assert points["Length"][0] == "warning"
    assert points["Length"][1].endswith("% shorter")


def test_endless_rounds_are_reported_with_how_many_there_was_time_for():
    report, points = tried("addcards[currplayerid] = 3 - othercount[currplayerid]", moves=620)
    assert report.rule.voids == {"nobody went out in 600 moves": 1}
    assert "played 1 of 12 rounds" in report.summary
    assert points["Winning"] == ("error", "No round was won")


def test_time_can_run_out_within_the_first_round():
    report, points = tried("", moves=2)
    assert "played no whole round" in report.summary
    assert points == {"Winning": ("error", "No round came to an end")}
