import pytest

import cardwright
from cardwright.engines.tabletop import limits
from cardwright.engines.tabletop.commands import NUMBERS
from tests.engines.tabletop.scene import (
    ANN,
    BAD_DATA,
    BO,
    CONTEXT,
    DENIED,
    INVALID,
    JUDGE,
    NOT_FOUND,
    NOT_STARTED,
    OK,
    VIEWERS,
    WATCHER,
    Scene,
    moving,
)

TYPES = {kind().type for kind in NUMBERS}
FOR_SPECTATORS = {"GAME_SAY", "LEAVE_GAME", "KICK_FROM_GAME"}
FOR_JUDGES = FOR_SPECTATORS | {"NEXT_TURN", "SET_ACTIVE_PHASE", "REVERSE_TURN", "JUDGE"}
LOBBY = {"DECK_SELECT", "SET_SIDEBOARD_LOCK", "SET_SIDEBOARD_PLAN", "READY_START"}
APART = {"JUDGE", "UNCONCEDE", "ROLL_DIE", "DUMP_ZONE", "CHANGE_ZONE_PROPERTIES"}
FOR_THOSE_PLAYING = TYPES - FOR_SPECTATORS - LOBBY - APART


def codes(scene, sender, types):
    return {scene.refusal(sender, kind) for kind in types}


def test_spectators_are_denied_the_game():
    scene = Scene()
    assert codes(scene, WATCHER, TYPES - FOR_SPECTATORS) == {DENIED}
    assert codes(scene, JUDGE, TYPES - FOR_JUDGES) == {DENIED}
    assert scene.do(WATCHER, "LEAVE_GAME").kinds() == ["Leave"]


def test_playing_needs_a_started_game():
    waiting = FOR_THOSE_PLAYING | {"UNCONCEDE", "DUMP_ZONE"}
    assert codes(Scene(started=False), ANN, waiting) == {NOT_STARTED}


def test_playing_ends_with_conceding():
    scene = Scene()
    scene.do(ANN, "CONCEDE")
    assert codes(scene, ANN, FOR_THOSE_PLAYING | {"ROLL_DIE"}) == {CONTEXT}


@pytest.mark.parametrize("sender", [-1, 9, None, "0", True, [0]])
def test_a_stranger_is_not_found(sender):
    assert Scene().refusal(sender, "ROLL_DIE") == NOT_FOUND


def test_commands_sent_together_run_last_to_first_and_fail_alone():
    scene = Scene()
    says = [{"type": "GAME_SAY", "message": word} for word in ("first", "last")]
    commands = [says[0], {"type": "DEL_COUNTER"}, {"type": "FLY"}, says[1]]
    told = scene.watch(lambda: scene.session.apply_all(ANN, commands))
    assert [reply.code for reply in told.reply] == [OK, NOT_FOUND, INVALID, OK]
    assert [each["message"] for each in told.everyone] == ["last", "first"]


def test_a_judge_acts_as_the_target_in_order_and_failures_stop_nothing():
    scene = Scene()
    inner = [
        {"type": "DRAW_CARDS", "number": 1},
        {"type": "FLY"},
        {"type": "MOVE_CARD", **moving("deck", [0], "table", start_player_id=BO)},
        {"type": "DUMP_ZONE", "player_id": ANN, "zone_name": "sb", "number_cards": 1},
    ]
    told = scene.do(JUDGE, "JUDGE", target_id=ANN, game_command=inner)
    assert [reply.code for reply in told.reply.replies] == [OK, INVALID, CONTEXT, OK]
    assert told.reply.replies[3].zone_info.card_list[0].name == "Ashside"
    private, others = told.copies()
    assert [(each["kind"], each["player_id"]) for each in others] == [
        ("DrawCards", ANN),
        ("DumpZone", ANN),
    ]
    assert "cards" in private[0] and "cards" not in others[0]
    assert {batch["forced_by_judge"] for each in VIEWERS for batch in told.batches[each]} == {JUDGE}
    assert cardwright.replay(scene.session.record()).events(BO) == scene.session.events(BO)


def test_only_a_judge_judges_and_only_players():
    scene = Scene()
    assert scene.refusal(BO, "JUDGE", target_id=ANN) == DENIED
    for target in (-1, WATCHER, JUDGE):
        assert scene.refusal(JUDGE, "JUDGE", target_id=target) == CONTEXT


def test_a_target_who_has_left_does_no_more():
    inner = [{"type": "LEAVE_GAME"}, {"type": "DRAW_CARDS"}]
    told = Scene().do(JUDGE, "JUDGE", target_id=BO, game_command=inner)
    assert [reply.code for reply in told.reply.replies] == [OK, NOT_FOUND]


def test_nesting_is_limited_and_the_judge_who_sent_it_answers_for_it():
    def nested(depth):
        inner = {"type": "JUDGE", **nested(depth - 1)} if depth > 1 else {"type": "ROLL_DIE"}
        return {"target_id": ANN, "game_command": [inner]}

    scene = Scene(join_as_judge=True)
    told = scene.do(JUDGE, "JUDGE", **nested(limits.MAX_JUDGE_DEPTH))
    assert told.batches[BO][0]["forced_by_judge"] == JUDGE
    assert scene.refusal(JUDGE, "JUDGE", **nested(limits.MAX_JUDGE_DEPTH + 1)) == BAD_DATA


def test_too_many_commands_together_are_all_refused():
    scene = Scene()
    rolls = [{"type": "ROLL_DIE"}] * limits.MAX_COMMANDS
    wrapped = {"type": "JUDGE", "target_id": ANN, "game_command": rolls}
    before = scene.session.record()
    for sender, commands in ((ANN, [*rolls, rolls[0]]), (JUDGE, [wrapped])):
        assert {reply.code for reply in scene.session.apply_all(sender, commands)} == {BAD_DATA}
    assert scene.session.record() == before


def test_commands_sent_together_stop_when_they_have_handled_too_many_cards():
    scene = Scene(started=False)
    scene.choose_decks()
    scene.do(ANN, "DECK_SELECT", deck="10000 Ember Fox")
    scene.start()
    shuffles = [{"type": "SHUFFLE"}] * 7
    judged = scene.do(JUDGE, "JUDGE", target_id=ANN, game_command=shuffles).reply.replies
    for replies in (judged, scene.session.apply_all(ANN, shuffles)[::-1]):
        assert [reply.code for reply in replies] == [*[OK] * 5, CONTEXT, CONTEXT]
