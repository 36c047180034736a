import pytest

from cardwright.engines.tabletop import limits
from tests.engines.tabletop.scene import ANN, BO, CONTEXT, NOT_FOUND, Scene, event


def test_a_new_counter_takes_the_id_after_the_highest(scene):
    assert scene.do(ANN, "DEL_COUNTER", counter_id=3).everyone == [
        event("DelCounter", ANN, counter_id=3)
    ]
    color = {"r": 1, "g": 2, "b": 3, "a": 4}
    told = scene.do(
        ANN, "CREATE_COUNTER", counter_name="poison", counter_color=color, radius=9, value=-2
    )
    counter = {"id": 8, "name": "poison", "counter_color": color, "radius": 9, "count": -2}
    assert told.everyone == [event("CreateCounter", ANN, counter_info=counter)]
    assert [each["id"] for each in scene.player(ANN)["counter_list"]] == [0, 1, 2, 4, 5, 6, 7, 8]


def test_a_counter_is_announced_only_when_it_changes_and_stays_at_zero(scene):
    told = scene.do(ANN, "INC_COUNTER", counter_id=0, delta=-3)
    assert told.everyone == [event("SetCounter", ANN, counter_id=0, value=17)]
    assert scene.do(ANN, "SET_COUNTER", counter_id=0, value=17).everyone == []
    assert scene.do(ANN, "INC_COUNTER", counter_id=0).everyone == []
    told = scene.do(ANN, "SET_COUNTER", counter_id=0)
    assert told.everyone == [event("SetCounter", ANN, counter_id=0, value=0)]
    assert [scene.player(each)["counter_list"][0]["count"] for each in (ANN, BO)] == [0, 20]


@pytest.mark.parametrize("end", [2**31 - 1, -(2**31)])
def test_a_counter_saturates(scene, end):
    for _ in range(3):
        scene.do(ANN, "INC_COUNTER", counter_id=0, delta=end)
    assert scene.player(ANN)["counter_list"][0]["count"] == end


@pytest.mark.parametrize("kind", ["SET_COUNTER", "INC_COUNTER", "DEL_COUNTER"])
def test_an_unknown_counter_is_not_found(scene, kind):
    assert scene.refusal(ANN, kind) == scene.refusal(ANN, kind, counter_id=8) == NOT_FOUND


def test_counters_are_limited(scene):
    scene.session.apply_all(ANN, [{"type": "CREATE_COUNTER"}] * (limits.MAX_COUNTERS - 8))
    assert len(scene.player(ANN)["counter_list"]) == limits.MAX_COUNTERS
    assert scene.refusal(ANN, "CREATE_COUNTER") == CONTEXT


@pytest.mark.parametrize(
    ("asked", "sides", "count"), [((0, 0), 2, 1), ((6, 3), 6, 3), ((2**32 - 1, 101), 10**6, 100)]
)
def test_dice_are_clamped_and_work_before_the_start(lobby, asked, sides, count):
    (roll,) = lobby.do(ANN, "ROLL_DIE", sides=asked[0], count=asked[1]).everyone
    values = roll["values"]
    assert roll == event("RollDie", ANN, sides=sides, values=values, value=values[0])
    assert len(values) == count and all(1 <= value <= sides for value in values)


def test_every_face_comes_up_and_rolls_differ(scene):
    first, second = (scene.do(ANN, "ROLL_DIE", sides=6, count=100)[ANN][0]["values"] for _ in "12")
    assert set(first) == {1, 2, 3, 4, 5, 6} and first != second


def test_dice_have_no_bearing_on_shuffles(lobby, scene):
    lobby.do(ANN, "ROLL_DIE", sides=10**6, count=100)
    lobby.choose_decks()
    lobby.start()
    assert lobby.names("deck") == scene.names("deck") != Scene(seed=2).names("deck")
