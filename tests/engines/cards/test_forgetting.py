from random import Random

import pytest

import cardwright


@pytest.mark.parametrize("name", ["hearts", "bridge", "mau-mau", "blackjack"])
def test_forgetting_the_past_changes_no_answer(name):
    rng, game = Random(name), cardwright.load(name)
    whole, frugal = game.start(seed=3), game.start(seed=3)
    for _ in range(70):
        if whole.over:
            break
        seat = whole.to_act[0]
        choice = rng.choice(whole.choices(seat))
        for match in (whole, frugal):
            match.play(seat, choice)
        if rng.random() < 0.5:
            frugal.forget(rng.choice([0, 5, 50]))
        if rng.random() < 0.2:
            frugal = frugal.fork()
        viewer = rng.choice([None, *range(whole.players)])
        count = whole.witnessed(viewer)
        start = max(count - rng.choice([0, 3, 3, 3, 40, count]), 0)
        assert (frugal.witnessed(viewer), frugal.view(viewer)) == (count, whole.view(viewer))
        assert frugal.events(viewer, start) == whole.events(viewer, start)
        if viewer is not None and rng.random() < 0.2:
            dreams = [match.imagine(viewer, Random(1)) for match in (whole, frugal)]
            assert dreams[0].digest() == dreams[1].digest()
    frugal.forget(0)
    assert frugal.exposed() == whole.exposed()
    assert frugal.record() == whole.record()
