from random import Random

import cardwright
from cardwright.room.timeline import Timeline
from tests.engines.tabletop.test_growth import lines_run


def play(timeline, moves, rng):
    """Only seats 0 and 1 are people."""
    for _ in range(moves):
        seat = timeline.match.to_act[0]
        timeline.play(seat, rng.choice(timeline.match.choices(seat)), undoable=seat < 2)


def test_a_seats_past_is_known_at_any_position_without_going_through_it():
    timeline, rng = Timeline(cardwright.load("hearts").start(seed=1, quiet=True)), Random(1)
    for _ in range(8):
        play(timeline, 30, rng)
        timeline.wind(timeline.position - rng.randrange(15))
        seats = [step.seat for step in timeline.steps[: timeline.position]]
        assert list(map(timeline.commands_by, range(4))) == list(map(seats.count, range(4)))
        assert timeline.last_decision((0, 1, 2)) == max(n for n, s in enumerate(seats) if s < 2)
        assert timeline.last_decision((3,)) is None
    assert lines_run(timeline.commands_by, 3) + lines_run(timeline.last_decision, (3,)) < 30
