import pytest

import cardwright
from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CONTEXT,
    CY,
    VIEWERS,
    event,
)


def lend(scene, lender, borrower):
    told = scene.move(lender, "table", [scene.play(lender)], "table", to=borrower, x=6, y=1)
    return told[lender][0]["new_card_id"]


def test_conceding_discards_zones_and_counters(scene):
    told = scene.do(BO, "CONCEDE")
    changed = event("PlayerPropertiesChanged", BO, player_properties={"conceded": True})
    assert (told.everyone, told.context) == ([changed], {"kind": "Concede"})
    assert scene.player(BO)["zone_list"] == scene.player(BO)["counter_list"] == []


def test_the_turn_passes_from_a_player_who_concedes(scene):
    assert scene.do(ANN, "CONCEDE").everyone[1] == event("SetActivePlayer", -1, active_player_id=BO)


def test_the_game_ends_with_one_player_left_and_the_decks_stay(scene):
    scene.do(ANN, "REVERSE_TURN")
    scene.do(ANN, "CONCEDE")
    told = scene.do(CY, "CONCEDE")
    for viewer in VIEWERS:
        snapshot = told[viewer][-1]
        assert (snapshot["game_started"], snapshot["active_player_id"]) == (False, -1)
        assert not any(
            p["zone_list"] or p["properties"]["conceded"] for p in snapshot["player_list"]
        )
    assert scene.session.winner == BO
    scene.start()
    assert scene.token() == 12
    assert scene.do(ANN, "NEXT_TURN")[ANN][0]["active_player_id"] == BO


def test_a_solo_game_runs_until_its_player_concedes():
    session = cardwright.load("tabletop", spectators_allowed=True).start(1)
    session.apply(0, {"type": "DECK_SELECT", "deck": "1 Fox"})
    session.apply(0, {"type": "READY_START", "ready": True})
    session.disconnect(session.join("Fan", spectator=True))
    assert session.apply(0, {"type": "NEXT_TURN"}).ok and session.view(0).active_player_id == 0
    assert session.apply(0, {"type": "CONCEDE"}).ok
    assert (session.started, session.winner) == (False, None)


def test_conceding_removes_every_arrow_that_has_to_do_with_the_player(scene):
    mine, theirs = (ANN, scene.play()), (BO, scene.play(BO))
    scene.arrow(BO, mine, CY)
    scene.arrow(ANN, mine, BO)
    scene.arrow(ANN, mine, theirs)
    scene.arrow(CY, theirs, ANN)
    unrelated = scene.arrow(ANN, mine, CY)
    assert scene.do(BO, "CONCEDE").kinds().count("DeleteArrow") == 4
    assert list(scene.arrows()) == [unrelated]


def test_conceding_frees_attachments_on_both_sides(scene):
    aura, creature = scene.play(y=1), scene.play()
    scene.attach(ANN, aura, BO, scene.play(BO))
    scene.attach(BO, scene.play(BO), ANN, creature)
    assert scene.do(BO, "CONCEDE").kinds()[:2] == ["AttachCard", "MoveCard"]
    assert scene.places() == {aura: (0, 1), creature: (0, 0)}
    assert scene.card(scene.play(x=0))["x"] == 1


@pytest.mark.parametrize("how", ["CONCEDE", "LEAVE_GAME", "KICK_FROM_GAME"])
def test_a_borrowed_card_goes_home_whatever_its_annotation_says(scene, how):
    card = lend(scene, ANN, BO)
    name = scene.card(card, BO)["name"]
    scene.do(BO, "SET_CARD_ATTR", zone="table", card_id=card, attribute=6, attr_value="Owner: Cy")
    if how == "KICK_FROM_GAME":
        scene.do(ANN, how, player_id=BO)
    else:
        scene.do(BO, how)
    (home,) = scene.zone(ANN, "table")["card_list"]
    assert (home["name"], home["x"], home["y"]) == (name, 0, 0)


def test_cards_that_were_lent_stay_put(scene):
    card = lend(scene, BO, ANN)
    scene.do(BO, "CONCEDE")
    assert scene.places() == {card: (6, 1)}


def test_unconceding_deals_afresh_and_sends_snapshots(scene):
    assert scene.refusal(BO, "UNCONCEDE") == CONTEXT
    scene.draw(3, BO)
    scene.do(BO, "INC_COUNTER", counter_id=0, delta=-5)
    scene.do(ANN, "SET_ACTIVE_PHASE", phase=4)
    scene.do(BO, "CONCEDE")
    told = scene.do(BO, "UNCONCEDE")
    assert told.context == {"kind": "Unconcede"}
    changed = event("PlayerPropertiesChanged", BO, player_properties={"conceded": False})
    assert all(told[each] == [changed, scene.session.view(each).to_json()] for each in VIEWERS)
    assert (told[BO][1]["active_player_id"], told[BO][1]["active_phase"]) == (ANN, 4)
    assert scene.zone(BO, "deck")["card_count"] == 10
    assert scene.player(BO)["counter_list"][0]["count"] == 20
