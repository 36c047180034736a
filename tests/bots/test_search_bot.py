import os
import pickle
import subprocess
import sys
import time
from itertools import count
from random import Random

import pytest

import cardwright
from cardwright import Choice, RulesError
from cardwright.bots import Observation, named, quick_bot, random_bot, search_bot
from cardwright.bots.playout import Playouts
from tests.bots.puzzles import picked, puzzle
from tests.engines.cards.sketch import start

TAKE_IT = "add(0, value); emit EndGame()"
ADVISE_1 = "function suggest(player, choices) be choices[1]"


@pytest.fixture
def playouts(monkeypatch):
    tried, after = [], Playouts.after

    def noting(self, move, world):
        tried.append(move)
        return after(self, move, world)

    monkeypatch.setattr(Playouts, "after", noting)
    return tried


@pytest.mark.parametrize(("about", "best"), [("", 3), ("lowWins: true", 1)])
def test_it_wants_a_high_score_unless_low_wins(about, best):
    assert picked(puzzle(TAKE_IT, about=about)) == {best}


@pytest.mark.parametrize(("teams", "best"), [("[[0, 2], [1, 3]]", 2), ("[[0, 1], [2, 3]]", 1)])
def test_it_gives_points_to_its_partner(teams, best):
    assert picked(puzzle("add(value, 5); emit EndGame()", teams=teams, players=4)) == {best}


def test_it_counts_on_a_partner_to_help_and_on_a_rival_to_hinder():
    # After a 1 the next seat sets the score; anything else is a safe 1.
    picks = """if path()[1] <> 1 { add(0, 1); emit EndGame() }
        else if path()[:count] = 2 { add(0, [-9, -9, 4][value]); emit EndGame() }"""
    assert picked(puzzle(picks, teams="[[0, 1], [2, 3]]", players=4), 300) == {1}
    assert 1 not in picked(puzzle(picks.replace("-9, -9, 4", "9, 9, -4")), 300)


def test_without_scores_it_plays_to_win():
    # Nim: whoever reaches 6 wins, so the first seat must leave four to go.
    nim = puzzle("if path()[:sum] >= 6 { emit EndGame() }", ending="[(path()[:count] - 1) mod 2]")
    assert picked(nim, 400) == {2}


def test_a_win_comes_before_points_that_do_not_win():
    assert picked(puzzle(TAKE_IT, ending="[0] when path() = [1] otherwise [1]")) == {1}


def test_it_sees_past_the_first_points_and_leaves_greedy_advice():
    trap = """if path() = [1] { add(0, 1) }
        if path()[:count] = 4 { add(1, [5, 2, 0][path()[1]]); emit EndGame() }"""
    match = puzzle(trap, more=ADVISE_1)
    assert quick_bot(Observation(match, 0), Random(0)).value == 1
    assert picked(match) == {3}


def test_it_keeps_the_advice_when_nothing_is_better():
    advise_2 = ADVISE_1.replace("[1]", "[2]")
    luck = "add(0, :board.cards(zone: #stock)[1].properties.rank); emit EndGame()"
    assert picked(puzzle(luck, more=advise_2), seeds=10) == {2}


def test_it_plays_for_its_standing_where_the_game_gives_one():
    debt = "function standing(player) be :board.score(player: player) * -1"
    assert picked(puzzle(TAKE_IT, more=debt)) == {1}
    with pytest.raises(RulesError, match="standing must give a Number"):
        picked(puzzle(TAKE_IT, more="function standing(player) be 'high'"))


def test_of_a_scale_it_tries_the_ends_and_the_amounts_near_the_advice(playouts):
    advise_6 = ADVISE_1.replace("[1]", "[6]")
    assert picked(puzzle(TAKE_IT, values="(from 1 to 14)[:select n => n]", more=advise_6)) == {14}
    assert {move.value for move in playouts} == {1, 5, 6, 7, 8, 14}


def test_of_moves_that_fare_alike_it_goes_on_with_one(playouts):
    luck = ":board.cards(zone: #stock)[1].properties.rank"
    match = puzzle(f"add(0, 3 when value = 1 otherwise {luck}); emit EndGame()", more=ADVISE_1)
    picked(match, 200, seeds=1)
    fewer, more = sorted(sum(move.value == value for move in playouts) for value in (2, 3))
    assert fewer == 6 < more


def test_it_obeys_binding_advice(playouts):
    assert picked(puzzle(TAKE_IT, about="binding: [#pick]", more=ADVISE_1)) == {1}
    assert not playouts


def test_a_playout_ends_at_the_shuffle_after_a_score():
    picks = """add(0, value when path()[:count] = 1 otherwise -100 * path()[1])
        :board.setorder(zone: #stock, cards: [1, 2, 3, 4, 5, 6][:shuffle])"""
    assert picked(puzzle(picks)) == {3}


@pytest.mark.parametrize(
    "mishap",
    [
        {"picks": "if value = 3 { add(7, 1) } else { add(0, -value); emit EndGame() }"},
        {"picks": "add(0, -value); emit EndGame()", "more": "function refused(_ v) be v = 3"},
        {
            "picks": "if value < 3 { add(0, -value); emit EndGame() }",
            "more": "function refused(_ value) be path() has value",
        },
    ],
    ids=["fault", "rejection", "stall"],
)
def test_a_mishap_in_a_playout_is_avoided_and_harms_nothing(mishap):
    match = puzzle(**mishap)
    before = match.record()
    assert picked(match, 24) == {1}
    assert (match.record(), match.fault) == (before, None)


def test_an_endless_game_still_gets_a_move():
    assert picked(puzzle(""), 3, seeds=1) <= {1, 2, 3}


def test_faulty_advice_is_an_error_only_for_the_real_decision():
    later = "function suggest(player, choices) be 7 when path() has value otherwise choices[1]"
    match = puzzle("if path()[:count] = 2 { add(0, path()[1]); emit EndGame() }", more=later)
    assert picked(match) == {3}
    match.play(0, Choice("pick", (), 1))
    with pytest.raises(RulesError):
        search_bot(6)(Observation(match, 1), Random(0))


def test_it_does_not_repeat_a_refused_move():
    match = puzzle(TAKE_IT, more=ADVISE_1)
    low, middle, high = match.moves(0)
    assert search_bot(30)(Observation(match, 0, [low, high]), Random(0)) == middle


def test_among_millions_of_picks_it_finds_the_one_button_that_wins(playouts):
    match = start(
        zones="[id: #stock, label: '', cards: (from 1 to 40)[:select n => [rank: n]]]",
        turn="""emit Action(spec: [action: #lay, label: 'Lay', source: #stock, pick: 10,
            handler: Lay(action, player, cards)])
        emit Action(spec: [action: #go, label: 'Go', area: player, handler: Go(action, player)])""",
        go=":board.setscore(player: 0, score: 1); emit EndGame()",
        more="on Lay(action, player, cards) { emit Complete(action: action); emit EndGame() }",
    )
    assert len(match.moves(0)) > 10**8
    assert search_bot(50)(Observation(match, 0), Random(0)).action == "go"
    assert 0 < len(playouts) <= 50


def test_it_learns_nothing_from_what_another_seat_is_offered():
    # The first seat guesses the other's card, which alone is what that seat may name.
    def guesses(card):
        match = cardwright.load_source(GUESSING).start(2, 1, deal={"hand1": [card]})
        bot, observation = search_bot(24), Observation(match, 0)
        assert observation.imagine(Random(0)).moves(1) == match.moves(0)
        return [bot(observation, Random(seed)) for seed in range(6)]

    assert guesses("2C") == guesses("3C")


GUESSING = """
function rank() be :board.cards(zone: #hand1)[1].properties.rank
on PrepareGame(players) {
    :board.create(setup: [
        table: [[id: #stock, label: '', visibility: #hidden,
            cards: ['2', '3'][:select rank => [suit: 'clubs', rank: rank] :shuffle]]],
        players: players[:select p => [id: p, zones: [[id: ('hand' + p) as :Tag, label: '']]]]])
    :board.take(source: #stock, destination: #hand1, count: 1)
}
on BeginTurn(player) {
    for p in [0, 1] {
        emit Action(spec: [action: #name, label: 'Name', player: p, now: true, optional: false,
            values: [rank()] when p = 1 otherwise ['2', '3'], handler: Name(action, player, value)])
    }
}
on Name(action, player, value) {
    emit Complete(action: action)
    :board.setstate(player: player, key: #named, value: value)
    if [0, 1][:all p where :board.state(player: p, key: #named) has value] { emit EndGame() }
}
on EndTurn(player) {}
on EndGame(players) {
    emit Finish(winners: [0] when
        :board.state(player: 0, key: #named) = :board.state(player: 1, key: #named) otherwise [1])
}
"""


def test_a_budget_of_seconds_is_kept_even_within_a_playout():
    ticks = count()
    search_bot(seconds=50, clock=lambda: next(ticks))(Observation(puzzle(""), 0), Random(0))
    assert 50 <= next(ticks) < 60


def test_with_too_little_time_to_judge_it_follows_the_advice_at_once(playouts):
    match = puzzle(TAKE_IT, more=ADVISE_1)
    bot = search_bot(seconds=12, clock=lambda: len(playouts))
    assert (bot(Observation(match, 0), Random(0)).value, len(playouts)) == (1, 2)


def test_in_mau_it_plays_as_the_quick_bot(playouts):
    match = cardwright.load("mau").start(3, 1)
    observation = Observation(match, match.to_act[0])
    assert search_bot()(observation, Random(1)) == quick_bot(observation, Random(1))
    assert not playouts


REPEATED = """
from random import Random
import cardwright
from cardwright.bots import Observation, search_bot
source = cardwright.load("euchre").source.replace("function suggest(", "function unused(")
match, rng = cardwright.load_source(source, deals=1).start(4, 5), Random(5)
while not match.over:
    seat = match.to_act[0]
    match.play(seat, match.resolve(seat, search_bot(9)(Observation(match, seat), rng)))
print(match.digest())
"""


def test_a_budget_of_iterations_gives_the_same_game_whatever_the_hash_seed():
    def digest(hash_seed):
        env = os.environ | {"PYTHONHASHSEED": hash_seed}
        return subprocess.check_output([sys.executable, "-c", REPEATED], env=env)

    assert digest("1") == digest("2")


def test_bots_are_found_by_name_and_survive_pickling():
    assert (named("random"), named(" Quick")) == (random_bot, quick_bot)
    assert named("search") == named("search:200") == search_bot()
    timed = pickle.loads(pickle.dumps(named("search:0.5s", time.monotonic)))
    assert timed == search_bot(seconds=0.5, clock=time.monotonic)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("clever", "no bot 'clever'"),
        ("search:1.5", "no bot"),
        ("search:0", "from 1 to"),
        ("search:0s", "above 0"),
        ("search:1s", "needs a clock"),
    ],
)
def test_a_bad_name_says_what_is_wrong(name, cause):
    with pytest.raises(ValueError, match=cause):
        named(name)
