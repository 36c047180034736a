import pytest

import cardwright
from cardwright import Onlooker
from cardwright.engines.tabletop import Declined, limits
from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CY,
    DENIED,
    JUDGE,
    NOT_FOUND,
    PRIVY,
    WATCHER,
    Scene,
    event,
)


def test_a_newcomer_gets_a_snapshot_and_the_rest_are_told(scene):
    told = scene.watch(lambda: scene.session.join("Di", spectator=True))
    assert told.reply == 5
    properties = scene.session.members[5].to_json()
    assert told.everyone == [event("Join", 5, player_properties=properties)]
    assert (properties["user_info"]["name"], properties["spectator"]) == ("Di", True)
    (batch,) = scene.session.events(5)
    assert batch.event_list == (scene.session.view(5),)


def test_nobody_takes_a_seat_at_a_full_table_or_in_a_started_game(lobby, scene):
    with pytest.raises(Declined, match="every seat is taken"):
        lobby.session.join("Di")
    scene.do(CY, "LEAVE_GAME")
    with pytest.raises(Declined, match="has started"):
        scene.session.join("Di")


@pytest.mark.parametrize(
    ("options", "refused", "admitted"),
    [
        ({"password": "pw"}, {"password": "no"}, {"password": "pw"}),
        ({"password": "pw", "spectators_allowed": True}, {}, {"spectator": True}),
        (
            {"password": "pw", "spectators_allowed": True, "spectators_need_password": True},
            {"spectator": True},
            {"spectator": True, "password": "pw"},
        ),
        ({"only_registered": True}, {}, {"registered": True}),
        ({"only_buddies": True}, {}, {"buddy": True}),
        ({}, {"spectator": True}, {"spectator": True, "judge": True}),
    ],
)
def test_the_options_say_who_may_join_the_creator(options, refused, admitted):
    session = cardwright.load("tabletop", **options).open(1)
    assert session.join("Ann") == session.host == 0
    with pytest.raises(Declined) as refusal:
        session.join("Bo", **refused)
    assert refusal.value.code == DENIED
    assert session.join("Bo", **admitted) == 1


def test_the_creator_may_watch_and_judge():
    session = cardwright.load("tabletop", join_as_judge=True, join_as_spectator=True).start(2)
    roles = [(each.spectator, each.judge) for each in session.members.values()]
    assert roles == [(True, True), (False, False), (False, False)]


def test_spectators_are_limited():
    session = cardwright.load("tabletop", spectators_allowed=True).start(1)
    for _ in range(limits.MAX_SPECTATORS):
        session.join("Fan", spectator=True)
    with pytest.raises(Declined, match="at most 200 spectators"):
        session.join("Fan", spectator=True)


def test_spectators_who_see_everything_see_hands_and_other_players_still_do_not():
    scene = Scene(spectators_see_everything=True)
    private, others = scene.do(ANN, "DRAW_CARDS", number=1).copies((*PRIVY, WATCHER))
    assert "cards" in private[0] and "cards" not in others[0]
    viewers = (WATCHER, None, BO, Onlooker.ORDINARY)
    assert [len(scene.zone(ANN, "hand", each)["card_list"]) for each in viewers] == [1, 1, 0, 0]


def test_a_registered_player_who_disconnects_keeps_the_seat(scene):
    told = scene.watch(lambda: scene.session.disconnect(BO))
    away = event("PlayerPropertiesChanged", BO, player_properties={"ping_seconds": -1})
    assert told.everyone == [away]
    told = scene.watch(lambda: scene.session.reconnect(BO))
    back = {**away, "player_properties": {"ping_seconds": 0}}
    assert (told[ANN], told[BO]) == ([back], [back, scene.session.view(BO).to_json()])


@pytest.mark.parametrize("who", [{}, {"spectator": True, "registered": True}])
def test_a_guest_or_spectator_who_disconnects_is_removed(who):
    lobby = Scene(started=False, max_players=4)
    di = lobby.session.join("Di", **who)
    told = lobby.watch(lambda: lobby.session.disconnect(di))
    assert told.everyone == [event("Leave", di, reason="USER_DISCONNECTED")]
    assert di not in lobby.session.members


def test_chat_reaches_everyone_and_is_cut_between_characters(lobby):
    assert lobby.do(ANN, "GAME_SAY", message="hi").everyone == [event("GameSay", ANN, message="hi")]
    assert lobby.do(ANN, "GAME_SAY", message="é" * 3000)[BO][0]["message"] == "é" * 2047


def test_a_spectator_talks_only_by_leave_or_by_rank(scene):
    assert scene.refusal(WATCHER, "GAME_SAY", message="psst") == DENIED
    moderator = scene.session.join("Mo", spectator=True, moderator=True)
    for table, talker in (
        (scene, JUDGE),
        (scene, moderator),
        (Scene(spectators_can_talk=True), WATCHER),
    ):
        assert table.do(talker, "GAME_SAY").everyone == [event("GameSay", talker, message="")]


def test_a_host_who_leaves_is_replaced_and_their_turn_passes(scene):
    told = scene.do(ANN, "LEAVE_GAME")
    gone, others = told.copies(privy=(ANN,))
    assert gone == [event("Leave", ANN, reason="USER_LEFT")]
    turn = [event("SetActivePlayer", -1, active_player_id=BO), event("SetActivePhase", -1, phase=0)]
    assert others == [*gone, event("GameHostChanged", BO), *turn]
    assert scene.session.host == BO
    assert scene.refusal(ANN, "GAME_SAY") == NOT_FOUND


def test_the_table_closes_when_its_last_player_goes(scene):
    scene.do(BO, "LEAVE_GAME")
    scene.do(CY, "LEAVE_GAME")
    assert (scene.session.started, scene.session.winner) == (False, ANN)
    assert scene.do(ANN, "LEAVE_GAME")[WATCHER][-1] == event("GameClosed", -1)
    assert scene.session.closed
    assert scene.refusal(JUDGE, "GAME_SAY") == NOT_FOUND
    with pytest.raises(Declined, match="closed"):
        scene.session.join("Di")


def test_only_the_target_of_a_kick_gets_kicked(scene):
    kicked, others = scene.do(ANN, "KICK_FROM_GAME", player_id=BO).copies(privy=(BO,))
    assert others == [event("Leave", BO, reason="USER_KICKED")]
    assert kicked == [event("Kicked", BO), *others]


def test_kicking_is_for_the_host_and_moderators(scene):
    for sender in (BO, WATCHER, JUDGE):
        assert scene.refusal(sender, "KICK_FROM_GAME", player_id=CY) == DENIED
    assert scene.refusal(ANN, "KICK_FROM_GAME") == NOT_FOUND
    moderator = scene.session.join("Mo", spectator=True, moderator=True)
    scene.do(moderator, "KICK_FROM_GAME", player_id=WATCHER)
    assert WATCHER not in scene.session.members
