import pytest

from cardwright.engines.tabletop import limits
from tests.engines.tabletop.scene import ANN, BAD_DATA, BO, CONTEXT, NOT_FOUND, VIEWERS, attr, event


def set_attr(scene, card, attribute, value):
    return scene.do(
        ANN, "SET_CARD_ATTR", zone="table", card_id=card, attribute=attribute, attr_value=value
    )


def test_a_card_turned_down_loses_its_name_for_everyone(scene):
    card = scene.token(card_provider_id="first")
    told = scene.do(ANN, "FLIP_CARD", zone="table", card_id=card, face_down=True, pt="1/1")
    assert told.everyone == [
        event("FlipCard", ANN, zone_name="table", card_id=card, face_down=True)
    ]
    for viewer in VIEWERS:
        (seen,) = scene.zone(ANN, "table", viewer)["card_list"]
        assert (seen["name"], seen["provider_id"], seen["pt"]) == ("", "", "")
    assert scene.refusal(ANN, "FLIP_CARD", zone="table", card_id=card, face_down=True) == CONTEXT


def test_a_card_turned_up_is_named_and_then_given_its_power(scene):
    card = scene.token(card_provider_id="first", face_down=True)
    face = {"face_down": False, "card_name": "Wolf", "card_provider_id": "first"}
    assert scene.do(ANN, "FLIP_CARD", zone="table", card_id=card, pt="2/2").everyone == [
        event("FlipCard", ANN, zone_name="table", card_id=card, **face),
        attr(ANN, card, "AttrPT", "2/2"),
    ]


@pytest.mark.parametrize(
    ("number", "name", "field", "sent", "value"),
    [
        (1, "AttrTapped", "tapped", "1", True),
        (2, "AttrAttacking", "attacking", "1", True),
        (3, "AttrFaceDown", "face_down", "1", True),
        (4, "AttrColor", "color", "g", "g"),
        (5, "AttrPT", "pt", "*/3", "*/3"),
        (6, "AttrAnnotation", "annotation", "mine", "mine"),
        (7, "AttrDoesntUntap", "doesnt_untap", "1", True),
    ],
)
def test_an_attribute_is_set_by_name_or_number(scene, number, name, field, sent, value):
    for attribute in (number, name):
        card = scene.play()
        assert set_attr(scene, card, attribute, sent).everyone == [attr(ANN, card, name, sent)]
        assert scene.card(card)[field] == value


def test_only_one_is_true(scene):
    card = scene.play(tapped=True)
    set_attr(scene, card, "AttrTapped", "true")
    assert scene.card(card)["tapped"] is False


def test_untapping_all_passes_over_cards_that_do_not_untap(scene):
    free, stuck, theirs = (
        scene.play(tapped=True),
        scene.play(tapped=True),
        scene.play(BO, tapped=True),
    )
    set_attr(scene, stuck, "AttrDoesntUntap", "1")
    untap = {"zone_name": "table", "attribute": "AttrTapped", "attr_value": "0"}
    assert set_attr(scene, -1, "AttrTapped", "0").everyone == [event("SetCardAttr", ANN, **untap)]
    assert [scene.card(free)["tapped"], scene.card(stuck)["tapped"]] == [False, True]
    assert scene.card(theirs, BO)["tapped"]
    set_attr(scene, stuck, "AttrTapped", "0")
    assert not scene.card(stuck)["tapped"]


def test_a_card_turned_up_by_its_attribute_is_named_too(scene):
    card = scene.token(face_down=True)
    changed, flip = set_attr(scene, card, "AttrFaceDown", "0").everyone
    assert (changed, flip["card_name"]) == (attr(ANN, card, "AttrFaceDown", "0"), "Wolf")


@pytest.mark.parametrize("attribute", [None, 0, 8, "Tapped"])
def test_an_attribute_must_be_one_of_the_seven(scene, attribute):
    assert scene.refusal(ANN, "SET_CARD_ATTR", zone="table", attribute=attribute) == BAD_DATA


def test_card_counters_are_clamped_announced_on_change_and_vanish_at_zero(scene):
    card = scene.play()
    where = {"zone": "table", "card_id": card, "counter_id": 2}

    def totals(kind, **fields):
        return [each["counter_value"] for each in scene.do(ANN, kind, **where, **fields).everyone]

    told = scene.do(ANN, "SET_CARD_COUNTER", **where, counter_value=3)
    fields = {"card_id": card, "counter_id": 2, "counter_value": 3}
    assert told.everyone == [event("SetCardCounter", ANN, zone_name="table", **fields)]
    assert totals("SET_CARD_COUNTER", counter_value=3) == []
    assert totals("INC_CARD_COUNTER", counter_delta=2) == [5]
    assert totals("INC_CARD_COUNTER", counter_delta=2**31 - 1) == [999]
    assert scene.card(card)["counter_list"] == [{"id": 2, "value": 999}]
    assert totals("SET_CARD_COUNTER", counter_value=-4) == [0]
    assert totals("INC_CARD_COUNTER", counter_delta=-1) == []
    assert scene.card(card)["counter_list"] == []


def test_kinds_of_counter_on_a_card_are_limited(scene):
    where = {"zone": "table", "card_id": scene.play(), "counter_delta": 1}
    for counter_id in (*range(limits.MAX_CARD_COUNTERS), 0):
        scene.do(ANN, "INC_CARD_COUNTER", **where, counter_id=counter_id)
    assert scene.refusal(ANN, "INC_CARD_COUNTER", **where, counter_id=99) == CONTEXT


@pytest.mark.parametrize(
    "kind", ["FLIP_CARD", "SET_CARD_ATTR", "SET_CARD_COUNTER", "INC_CARD_COUNTER"]
)
def test_these_commands_are_only_for_the_senders_table(scene, kind):
    card = scene.token(zone="stack")
    assert scene.refusal(ANN, kind, zone="stack", card_id=card) == CONTEXT
    assert scene.refusal(ANN, kind, zone="attic", card_id=card) == NOT_FOUND
    assert scene.refusal(ANN, kind, zone="table", card_id=scene.play(BO)) == NOT_FOUND
