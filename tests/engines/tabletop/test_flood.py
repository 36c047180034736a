from tests.engines.tabletop.scene import ANN, BO, DENIED, FLOOD, JUDGE, OK, WATCHER, Scene


def codes(scene, count, sender=ANN, **command):
    return [scene.session.apply(sender, command).code for _ in range(count)]


def timed(**options):
    scene = Scene(**options)
    scene.session.set_time(0)
    return scene


def test_with_no_time_given_nothing_is_a_flood():
    assert set(codes(Scene(), 50, type="GAME_SAY", message="x" * 2000)) == {OK}


def test_over_ten_messages_in_ten_seconds_is_a_flood_for_that_person():
    scene = timed()
    assert codes(scene, 10, type="GAME_SAY") == [OK] * 10
    assert scene.refusal(ANN, "GAME_SAY") == FLOOD
    assert codes(scene, 1, BO, type="GAME_SAY") == [OK]
    scene.session.set_time(10)
    assert codes(scene, 1, type="GAME_SAY") == [OK]


def test_chat_is_counted_in_bytes_and_refused_messages_count():
    scene = timed()
    assert codes(scene, 1, type="GAME_SAY", message="é" * 500) == [OK]
    scene.session.set_time(9.5)
    assert codes(scene, 1, type="GAME_SAY", message="x" * 1000) == [FLOOD]
    scene.session.set_time(19)
    assert codes(scene, 1, type="GAME_SAY", message="x") == [FLOOD]


def test_chat_inside_a_judges_command_counts_as_the_judges():
    scene = timed()
    said = [{"type": "GAME_SAY", "message": "hi"}] * 6
    assert len(scene.do(JUDGE, "JUDGE", target_id=ANN, game_command=said).everyone) == 6
    assert scene.refusal(JUDGE, "JUDGE", target_id=BO, game_command=said) == FLOOD
    assert codes(scene, 5, type="GAME_SAY") == [OK] * 5


def test_a_spectator_who_may_not_talk_is_denied_rather_than_flooding():
    assert set(codes(timed(), 12, WATCHER, type="GAME_SAY")) == {DENIED}


def test_over_twenty_commands_is_a_flood_but_the_frequent_ones_are_not_counted():
    scene = timed()
    for number in (1004, 1006, 1007, 1011, 1012, 1013, 1018, 1027):
        assert FLOOD not in codes(scene, 21, type=number)
    assert codes(scene, 21, type="ROLL_DIE") == [*[OK] * 20, FLOOD]
    assert codes(scene, 1, type="DRAW_CARDS") == [OK]
    assert scene.session.redo(ANN, {"type": "ROLL_DIE"}).ok


def test_the_limits_are_options():
    scene = timed(flood_commands=0, flood_messages=30, flood_seconds=60)
    assert codes(scene, 31, type="GAME_SAY") == [*[OK] * 30, FLOOD]
    scene.session.set_time(59)
    assert codes(scene, 1, type="GAME_SAY") == [FLOOD]
