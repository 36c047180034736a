"""Faults that other tabletops have had."""

import json

from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CY,
    VIEWERS,
    Scene,
)


def test_looking_at_one_card_does_not_name_the_next():
    scene = Scene()
    second = scene.names("deck")[1]
    scene.do(ANN, "DUMP_ZONE", player_id=ANN, zone_name="deck", number_cards=1)
    scene.draw(1)
    scene.play(face_down=True)
    for viewer in VIEWERS:
        assert second not in repr(scene.session.events(viewer)[-3:])
        assert second not in json.dumps(scene.zone(ANN, "table", viewer))


def test_undo_returns_the_card_that_was_drawn_wherever_it_lies_in_the_hand():
    scene = Scene()
    *_, last = scene.draw(3)
    name = scene.names("hand")[-1]
    scene.move(ANN, "hand", [last], "hand", x=0)
    scene.do(ANN, "UNDO_DRAW")
    assert scene.names("deck")[0] == name


def test_a_creature_that_returns_from_a_conceding_player_is_still_its_owners():
    scene = Scene()
    scene.move(ANN, "table", [scene.token()], "table", to=BO)
    scene.do(BO, "CONCEDE")
    scene.do(BO, "UNCONCEDE")
    scene.move(ANN, "table", scene.ids("table"), "table", to=CY)
    scene.do(CY, "CONCEDE")
    (card,) = scene.zone(ANN, "table")["card_list"]
    assert (card["name"], card["annotation"]) == ("Wolf", "Owner: Ann")


def test_a_top_card_that_was_revealed_leaves_no_name_behind():
    scene = Scene()
    old = scene.names("deck")[0]
    for flag in (True, False):
        scene.do(ANN, "CHANGE_ZONE_PROPERTIES", zone_name="deck", always_reveal_top_card=flag)
    scene.do(ANN, "SHUFFLE")
    true = scene.names("deck")[0]
    card = scene.play(face_down=True)
    for viewer in VIEWERS:
        assert "Ash" not in repr(scene.session.events(viewer)[-3:])
        assert "Ash" not in json.dumps(scene.player(ANN, viewer)["zone_list"])
    (flip,) = scene.do(ANN, "FLIP_CARD", zone="table", card_id=card).everyone
    assert flip["card_name"] == true != old


def test_a_face_down_card_is_not_given_away_by_the_pile_that_it_joins():
    scene = Scene()
    scene.token(name="Ember Fox")
    card = scene.token(name="Ember Fox", zone="hand")
    told = scene.move(ANN, "hand", [{"card_id": card, "face_down": True}], "table")
    assert (told[BO][0]["x"], told[BO][0]["y"]) == (3, 0)


def test_one_arrow_remains_on_a_transformed_card_and_its_owner_can_delete_it():
    scene = Scene()
    card = scene.play()
    old = scene.arrow(BO, (BO, scene.play(BO)), (ANN, card))
    face = scene.token(target_zone="table", target_card_id=card, target_mode="TRANSFORM_INTO")
    (arrow,) = scene.player(BO)["arrow_list"]
    assert arrow["target_card_id"] == face and arrow["id"] != old
    scene.do(BO, "DELETE_ARROW", arrow_id=arrow["id"])
    assert scene.arrows() == {}


def test_a_pasted_name_without_a_count_is_one_card_with_all_its_words():
    scene = Scene(started=False)
    scene.choose_decks()
    scene.do(ANN, "DECK_SELECT", deck="Ember Fox")
    scene.start()
    assert scene.names("deck") == ["Ember Fox"]
