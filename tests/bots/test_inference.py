"""A guess is an imagined deal that leans toward what the game's `likelihood` favours."""

from random import Random
from statistics import fmean

import pytest

import cardwright
from cardwright import Choice, RulesError
from cardwright.bots import Observation
from tests.engines.cards.sketch import go, start

HEARTS = """function hearts(_ cards) be cards[:count card where card.properties.suit = 'hearts']
function held(_ player) be :board.cards(zone: hand(player))
"""


def sketch(likelihood, more="", **parts):
    more = f"{HEARTS}{more}\nfunction likelihood(player, played) be {likelihood}"
    return start(prepare="deal(#hand1, 3)", more=more, **parts)


def guesses(match, seat=0, times=20):
    observation = Observation(match, seat)
    return [observation.guess(Random(seed)) for seed in range(times)]


def faces(match, zone):
    return [c.properties["rank"] + c.properties["suit"][0] for c in match.cards(zone)]


def hearts(match):
    return sum(face.endswith("h") for face in faces(match, "hand1"))


def test_guesses_come_about_as_often_as_their_likelihood_says():
    # Of the 220 hands, 20, 90, 90 and 20 have 0 to 3 hearts. Weighted, they average 2.46.
    match = sketch("0.2 ^ (3 - hearts(held(player)))")
    assert fmean(map(hearts, guesses(match, times=100))) == pytest.approx(2.46, abs=0.2)
    plain = (Observation(match, 0).imagine(Random(seed)) for seed in range(100))
    assert fmean(map(hearts, plain)) == pytest.approx(1.5, abs=0.2)


def test_a_guess_keeps_every_card_and_obeys_may_hold():
    no_tens = "predicate mayHold(player, card) be card.properties.rank <> '10'"
    for world in guesses(sketch("0.01 ^ (3 - hearts(held(player)))", no_tens)):
        assert len({*faces(world, "hand1"), *faces(world, "stock")}) == 12
        assert not {"10h", "10c"} & {*faces(world, "hand1")}


def test_played_is_what_the_seat_has_shown_since_the_last_shuffle():
    steps = """if player = 1 { :board.draw(source: #hand1, destination: #open) }
        else if ids(#open) has value { mix(#stock) }"""
    match = sketch("0.001 ^ abs(hearts(held(player)) - 2 * played[:count])", go=steps)
    assert {*map(hearts, guesses(go(match)))} == {0}
    assert {*map(hearts, guesses(go(match)))} == {2}
    assert {*map(hearts, guesses(go(match)))} == {0}


@pytest.mark.parametrize("answer", ["0", "nothing"])
def test_a_likelihood_that_tells_nothing_leaves_every_deal_possible(answer):
    assert {*map(hearts, guesses(sketch(answer), times=40))} == {0, 1, 2, 3}


@pytest.mark.parametrize("answer", ["2", "-0.1", "true", "'likely'"])
def test_a_likelihood_that_is_no_chance_is_a_fault_at_its_line(answer):
    match = sketch(answer)
    with pytest.raises(RulesError, match="from 0 to 1") as caught:
        guesses(match)
    assert caught.value.diagnostics[0].code == "cards.badLikelihood"


def test_a_dealer_at_euchre_is_taken_to_keep_the_turned_card():
    match = cardwright.load("euchre").start(seed=1)
    (turned,) = faces(match, "upcard")
    match.play(0, next(choice for choice in match.choices(0) if choice.action == "call"))
    match.play(3, match.suggest(3))
    assert sum(turned in faces(world, "hand3") for world in guesses(match)) >= 17


def test_a_high_bid_at_spades_is_taken_for_more_spades_than_a_nil():
    def spades_after(bid):
        match = cardwright.load("spades").start(seed=1)
        match.play(0, Choice("bid", (), bid))
        hands = (faces(world, "hand0") for world in guesses(match, 1, 10))
        return fmean(sum(face.endswith("s") for face in hand) for hand in hands)

    assert spades_after(6) > spades_after(0) + 2


def test_a_declarer_at_skat_is_taken_to_be_long_in_the_suit():
    def clubs_after(game):
        match = cardwright.load("skat").start(seed=1)
        for action in ("bid", "pass", "pass", "playHand", game, "plain"):
            match.play(match.to_act[0], Choice(action))
        hands = (faces(world, "hand1") for world in guesses(match, 0, 10))
        return fmean(sum(face.endswith("c") for face in hand) for hand in hands)

    assert clubs_after("clubs") > clubs_after("hearts") + 0.8
