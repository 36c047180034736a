from random import Random

from cardwright.bots import Observation, random_bot
from tests.room.sandbox import sandbox


def test_an_observation_is_the_seats_own_view_events_and_moves():
    match = sandbox().start(seed=1)
    observation = Observation(match, 0)
    assert observation.view == match.view(0)
    assert list(observation.events) == list(match.events(0))
    assert list(observation.moves) == list(match.moves(0))


def test_an_observation_keeps_its_moment_when_the_match_moves_on():
    match = sandbox().start(seed=1)
    before = match.view(0), list(match.events(0)), list(match.moves(0))
    observation = Observation(match, 0)
    match.play(0, match.choices(0)[0])
    assert (observation.view, list(observation.events), list(observation.moves)) == before


def test_refused_moves_are_left_out():
    match = sandbox().start(seed=1)
    first, *rest = match.moves(0)
    assert list(Observation(match, 0, refused=[first]).moves) == rest


def test_the_random_bot_picks_every_move_and_never_the_rules_button():
    match = sandbox().start(seed=1)
    picked = {random_bot(Observation(match, 0), Random(seed)) for seed in range(50)}
    assert picked == set(match.moves(0))
    assert {move.action for move in picked} == {"play"}
