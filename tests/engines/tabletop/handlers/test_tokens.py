import json

import pytest

from cardwright.engines.tabletop import limits
from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CONTEXT,
    NOT_FOUND,
    WATCHER,
    attr,
    event,
)

WOLF = {
    "card_name": "Wolf",
    "card_provider_id": "first",
    "color": "g",
    "pt": "2/2",
    "annotation": "summoned",
    "destroy_on_zone_change": True,
}


def transform(scene, card, target_zone="table", actor=ANN, **fields):
    target = {"target_zone": target_zone, "target_card_id": card, "target_mode": "TRANSFORM_INTO"}
    return scene.do(actor, "CREATE_TOKEN", **{"zone": target_zone, **WOLF, **target, **fields})


def test_a_token_takes_the_next_id_and_a_place_on_the_grid(scene):
    told = scene.do(ANN, "CREATE_TOKEN", zone="table", x=4, y=7, **WOLF)
    place = {"zone_name": "table", "card_id": 12, "x": 3, "y": 2, "face_down": False}
    assert told.everyone == [event("CreateToken", ANN, **place, **WOLF)]
    assert scene.card(12)["pt"] == "2/2"
    assert scene.refusal(ANN, "CREATE_TOKEN", zone="attic") == NOT_FOUND


def test_a_face_down_token_is_named_only_in_the_private_copy(scene):
    private, others = scene.do(ANN, "CREATE_TOKEN", zone="table", face_down=True, **WOLF).copies()
    assert private[1] == others[1] == attr(ANN, 12, "AttrFaceDown", "1")
    assert private[0] == {**others[0], "card_name": "Wolf", "card_provider_id": "first"}
    assert "card_name" not in others[0] and "card_provider_id" not in others[0]
    assert (others[0]["color"], others[0]["pt"], others[0]["face_down"]) == ("", "", True)


@pytest.mark.parametrize("zone", ["deck", "sb", "hand", "stack", "grave", "rfg"])
def test_a_token_can_be_made_in_any_zone(scene, zone):
    before = scene.names(zone)
    scene.token(zone=zone, x=-1)
    scene.token(zone=zone, name="Elk", x=0)
    assert scene.names(zone) == ["Elk", *before, "Wolf"]


def test_the_target_is_attached_to_the_token(scene):
    card = scene.play()
    token = scene.token(target_zone="table", target_card_id=card)
    assert scene.card(card)["attach_card_id"] == token
    target = {"target_zone": "table", "target_card_id": card}
    assert scene.refusal(ANN, "CREATE_TOKEN", zone="stack", **target) == CONTEXT


@pytest.mark.parametrize("mode", [0, 1])
def test_a_missing_target_gives_a_plain_token(scene, mode):
    for zone in ("table", "attic"):
        target = {"target_zone": zone, "target_card_id": 99, "target_mode": mode}
        assert scene.do(ANN, "CREATE_TOKEN", zone="table", **target).kinds() == ["CreateToken"]


def test_a_transformed_card_hands_on_its_place_marks_and_attachments(scene):
    card, aura = scene.play(x=6, y=1, tapped=True), scene.play(BO)
    where = {"zone": "table", "card_id": card}
    for attribute in ("AttrAttacking", "AttrDoesntUntap"):
        scene.do(ANN, "SET_CARD_ATTR", **where, attribute=attribute, attr_value="1")
    scene.do(ANN, "SET_CARD_COUNTER", **where, counter_id=1, counter_value=4)
    scene.attach(BO, aura, ANN, card)
    before = scene.card(card)
    told = transform(scene, card)
    assert told.everyone[1] == event("DestroyCard", ANN, zone_name="table", card_id=card)
    assert told.kinds()[2:] == ["CreateToken", *["SetCardAttr"] * 3, "SetCardCounter", "AttachCard"]
    face = {key.removeprefix("card_"): value for key, value in WOLF.items()}
    assert scene.zone(ANN, "table")["card_list"] == [{**before, **face, "id": 12}]
    assert scene.card(aura, BO)["attach_card_id"] == 12


def test_a_transformed_attachment_keeps_its_host_and_a_piled_card_its_slot(scene):
    aura, host = scene.play(), scene.play(BO)
    scene.attach(ANN, aura, BO, host)
    transform(scene, aura)
    assert (scene.card(12)["attach_card_id"], scene.card(12)["x"]) == (host, -1)
    base, above = scene.play(x=0), scene.play(x=0)
    transform(scene, base)
    assert scene.places() == {12: (-1, 0), 13: (0, 0), above: (1, 0)}


@pytest.mark.parametrize("zone", ["table", "hand"])
def test_transforming_a_concealed_card_gives_neither_face_away(scene, zone):
    card = scene.play(face_down=True) if zone == "table" else scene.draw(1)[0]
    made = transform(scene, card, zone)
    token = made[ANN][1]["card_id"]
    assert made[ANN][1]["card_name"] == "Wolf"
    moved = scene.move(ANN, zone, [token], "deck")
    assert moved.kinds()[:2] == ["DestroyCard", "CreateToken"]
    for viewer in (BO, WATCHER):
        heard = json.dumps(made[viewer] + moved[viewer])
        assert "Wolf" not in heard and "Ash" not in heard


def test_a_token_is_destroyed_by_a_change_of_zone_but_for_table_and_stack(scene):
    token = scene.token(**WOLF)
    for start, target in (("table", "stack"), ("stack", "table")):
        assert scene.move(ANN, start, [token], target).kinds() == ["MoveCard"]
    lent = scene.move(ANN, "table", [token], "table", to=BO)[BO][0]["new_card_id"]
    told = scene.move(BO, "table", [lent], "grave")
    assert told.everyone == [event("DestroyCard", BO, zone_name="table", card_id=lent)]
    assert scene.names("grave", BO) == scene.names("table", BO) == []
    assert scene.move(ANN, "table", [scene.token()], "grave").kinds() == ["MoveCard"]


def test_the_stored_card_reappears_and_makes_the_move_however_often_it_was_transformed(scene):
    card = scene.play()
    (name,) = scene.names("table")
    transform(scene, card)
    transform(scene, 12, card_name="Werewolf")
    destroyed, back, moved = scene.move(ANN, "table", [13], "grave").everyone
    assert (destroyed["card_id"], back["card_id"], back["card_name"]) == (13, 14, name)
    assert (moved["card_id"], moved["target_zone"], scene.names("grave")) == (14, "grave", [name])


def test_a_borrowed_card_that_is_transformed_still_goes_home(scene):
    card = scene.move(ANN, "deck", [0], "table", to=BO)[BO][0]["new_card_id"]
    transform(scene, card, actor=BO)
    scene.do(BO, "CONCEDE")
    assert scene.names("table") == ["Wolf"]


def test_tokens_are_limited_wherever_they_have_gone(scene):
    for _ in range(limits.MAX_TOKENS - 2):
        scene.session.apply(ANN, {"type": "CREATE_TOKEN", "zone": "deck"})
    scene.move(ANN, "table", [scene.token()], "table", to=BO)
    last = scene.token(**WOLF)
    assert scene.refusal(ANN, "CREATE_TOKEN", zone="table") == CONTEXT
    scene.move(ANN, "table", [last], "grave")
    scene.token()
