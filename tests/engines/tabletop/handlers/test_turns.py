from tests.engines.tabletop.scene import ANN, BO, CONTEXT, CY, JUDGE, NOT_STARTED, Scene, event


def next_player(scene, sender=BO):
    return scene.do(sender, "NEXT_TURN").everyone[0]["active_player_id"]


def test_anyone_playing_passes_the_turn_round_those_who_have_not_conceded(scene):
    scene.do(ANN, "SET_ACTIVE_PHASE", phase=5)
    assert scene.do(CY, "NEXT_TURN").everyone == [
        event("SetActivePlayer", -1, active_player_id=BO),
        event("SetActivePhase", -1, phase=0),
    ]
    scene.do(CY, "CONCEDE")
    assert [next_player(scene), next_player(scene, JUDGE)] == [ANN, BO]


def test_reversing_flips_the_direction(scene):
    assert scene.do(ANN, "REVERSE_TURN").everyone == [event("ReverseTurn", ANN, reversed=True)]
    assert [next_player(scene) for _ in range(4)] == [CY, BO, ANN, CY]
    assert scene.session.view(BO).reversed, "whoever comes late learns it from the snapshot"
    assert scene.do(JUDGE, "REVERSE_TURN").everyone == [event("ReverseTurn", JUDGE, reversed=False)]
    assert next_player(scene) == ANN


def test_the_active_player_or_a_judge_sets_any_phase(scene):
    assert scene.refusal(BO, "SET_ACTIVE_PHASE", phase=3) == CONTEXT
    for sender, phase in ((ANN, 3), (JUDGE, 2**32 - 1)):
        told = scene.do(sender, "SET_ACTIVE_PHASE", phase=phase)
        assert told.everyone == [event("SetActivePhase", -1, phase=phase)]
        assert scene.session.view(BO).active_phase == phase


def test_a_judge_who_has_conceded_still_runs_the_turn():
    scene = Scene(join_as_judge=True)
    scene.do(ANN, "CONCEDE")
    scene.do(ANN, "REVERSE_TURN")
    scene.do(ANN, "SET_ACTIVE_PHASE", phase=1)
    assert next_player(scene, ANN) == CY


def test_before_the_start_a_judge_can_only_reverse_the_turn(lobby):
    assert (
        lobby.refusal(JUDGE, "NEXT_TURN") == lobby.refusal(JUDGE, "SET_ACTIVE_PHASE") == NOT_STARTED
    )
    assert lobby.do(JUDGE, "REVERSE_TURN").kinds() == ["ReverseTurn"]
