from random import Random

import pytest

from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CONTEXT,
    CY,
    NOT_FOUND,
    WATCHER,
    Scene,
    attr,
    event,
    moving,
)

NAME = {"card_name", "new_card_provider_id"}


def known(move):
    """Which of the fields that may be withheld are given."""
    numbers = {key for key in ("card_id", "new_card_id", "position", "x") if move[key] != -1}
    assert len(NAME & set(move)) != 1
    return " ".join(sorted(numbers | ({"name"} if "card_name" in move else set())))


def fetch(scene, zone, face_down=False):
    """A card in that zone, by the number that commands use."""
    if zone == "deck":
        return 0
    return scene.move(ANN, "deck", [{"card_id": 0, "face_down": face_down}], zone)[ANN][0][
        "new_card_id"
    ]


def test_a_move_in_full(scene):
    (card,), name = scene.draw(1), scene.names("hand")[0]
    told = scene.move(
        ANN, "hand", [{"card_id": card, "tapped": True, "pt": "1/1"}], "table", x=3, y=1
    )
    private, others = told.copies()
    assert told.context == {"kind": "MoveCard"}
    route = {
        "start_player_id": ANN,
        "start_zone": "hand",
        "target_player_id": ANN,
        "target_zone": "table",
    }
    identity = {"card_id": card, "new_card_id": card, "card_name": name, "new_card_provider_id": ""}
    move = event("MoveCard", ANN, **route, **identity, position=-1, x=3, y=1, face_down=False)
    assert private == [move, attr(ANN, card, "AttrTapped", "1"), attr(ANN, card, "AttrPT", "1/1")]
    assert others == [{**move, "card_id": -1}, *private[1:]]
    assert "target_zone" not in scene.move(ANN, "table", [card], "table")[BO][0]


@pytest.mark.parametrize(
    ("start", "target", "private", "others"),
    [
        ("deck", "deck", "position x", "position x"),
        ("deck", "sb", "position x", "position x"),
        ("deck", "hand", "card_id name new_card_id position x", "position"),
        ("deck", "table", "card_id name new_card_id position x", "name new_card_id position x"),
        ("deck", "table down", "card_id new_card_id position x", "new_card_id position x"),
        ("hand", "hand", "card_id name new_card_id x", ""),
        ("hand", "deck", "card_id new_card_id x", "x"),
        ("hand", "grave", "card_id name new_card_id x", "name new_card_id x"),
        ("hand", "rfg down", "card_id new_card_id x", "new_card_id x"),
        ("table", "hand", "card_id name new_card_id x", "card_id name"),
        ("table", "deck", "card_id new_card_id x", "card_id name x"),
        ("table", "rfg down", "card_id new_card_id x", "card_id name new_card_id x"),
        ("table down", "table down", "card_id new_card_id x", "card_id new_card_id x"),
        ("table down", "grave", "card_id name new_card_id x", "card_id name new_card_id x"),
        ("table down", "hand", "card_id name new_card_id x", "card_id"),
        ("table down", "deck", "card_id new_card_id x", "card_id x"),
    ],
)
def test_what_each_copy_of_a_move_says(scene, start, target, private, others):
    zone = start.split()[0]
    card = {"card_id": fetch(scene, zone, "down" in start), "face_down": "down" in target}
    copies = scene.move(ANN, zone, [card], target.split()[0]).copies()
    assert [known(move) for (move,) in copies] == [private, others]


def test_a_seen_card_is_named_within_a_hidden_zone_in_the_private_copy(scene):
    scene.do(ANN, "DUMP_ZONE", player_id=ANN, zone_name="deck", number_cards=1)
    copies = scene.move(ANN, "deck", [0], "deck").copies()
    assert [known(move) for (move,) in copies] == [
        "card_id name new_card_id position x",
        "position x",
    ]


def test_the_player_of_a_hand_is_told_which_card_was_taken_from_it(scene):
    (card,) = scene.draw(1)
    scene.do(ANN, "REVEAL_CARDS", zone_name="hand", player_id=BO, grant_write_access=True)
    told = scene.move(BO, "hand", [card], "table", start_player_id=ANN)
    assert [told[viewer][0]["card_id"] for viewer in (ANN, BO, CY, WATCHER)] == [card, card, -1, -1]


def test_a_judge_who_plays_moves_anyones_cards_and_a_hands_player_learns_of_it():
    scene = Scene(join_as_judge=True)
    told = scene.move(ANN, "deck", [0], "hand", to=CY, start_player_id=BO)
    assert (known(told[CY][0]), known(told[BO][0])) == ("name new_card_id position x", "position")
    assert scene.names("hand", CY)[0].startswith("Bay")


def test_a_card_takes_a_new_id_when_it_lands_face_down_in_another_zone(scene):
    (card,) = scene.draw(1)
    scene.move(ANN, "hand", [card], "table")
    scene.move(ANN, "table", [{"card_id": card, "face_down": True}], "table")
    assert scene.ids("table") == [card]
    scene.move(ANN, "table", [{"card_id": card, "face_down": True}], "rfg")
    assert scene.ids("rfg") == [12]


def test_facing_is_kept_within_a_zone_name_and_only_in_public(scene):
    card = scene.play(face_down=True)
    assert scene.move(ANN, "table", [card], "table", to=BO)[CY][0]["face_down"]
    assert not scene.move(BO, "table", [12], "stack")[CY][0]["face_down"]
    assert not scene.move(BO, "stack", [{"card_id": 12, "face_down": True}], "hand")[BO][0][
        "face_down"
    ]


def test_a_card_is_labelled_with_its_owner_when_it_first_passes_to_another(scene):
    card = scene.token(annotation="angry")
    moved, labelled = scene.move(ANN, "table", [card], "table", to=BO).everyone
    assert labelled == attr(BO, moved["new_card_id"], "AttrAnnotation", "Owner: Ann\nangry")
    assert scene.move(BO, "table", [moved["new_card_id"]], "table", to=CY).kinds() == ["MoveCard"]


@pytest.mark.parametrize(("zone", "annotation"), [("stack", "note"), ("grave", "")])
def test_landing_off_the_table_clears_a_card(scene, zone, annotation):
    card = scene.token(annotation="note", pt="1/1", color="g", y=2)
    where = {"zone": "table", "card_id": card}
    for attribute in (1, 2, 7):
        scene.do(ANN, "SET_CARD_ATTR", **where, attribute=attribute, attr_value="1")
    scene.do(ANN, "SET_CARD_COUNTER", **where, counter_value=1)
    scene.attach(ANN, card, BO, scene.play(BO))
    told = scene.move(ANN, "table", [{"card_id": card, "tapped": True, "pt": "9/9"}], zone, y=2)
    assert [(each["kind"], each["y"]) for each in told.everyone] == [("MoveCard", 0)]
    left = {key: value for key, value in scene.card(card, zone=zone).items() if value}
    assert left == {"id": card, "name": "Wolf", "color": "g"} | (
        {"annotation": annotation} if annotation else {}
    )


def test_a_colour_comes_back_with_a_card_but_never_marks_its_back(scene):
    card = scene.token(color="g")
    scene.move(ANN, "table", [card], "hand")
    assert scene.move(ANN, "hand", [card], "table")[BO][1] == attr(ANN, card, "AttrColor", "g")
    scene.move(ANN, "table", [card], "hand")
    scene.move(ANN, "hand", [{"card_id": card, "face_down": True}], "table")
    assert scene.card(card + 1)["color"] == ""


@pytest.mark.parametrize(
    ("positions", "x", "from_bottom", "order"),
    [
        ([3, 1, 3], 0, False, "1302456789"),
        ([0, 1], 2, False, "2301456789"),
        ([0, 1], -1, False, "2345678901"),
        ([0], 99, False, "1234567890"),
        ([0], 2, True, "1234567089"),
        ([0, 1], 0, True, "2345678910"),
        ([8, 9], 0, False, "9801234567"),
        ([7, 8], 0, False, "7801234569"),
        (range(10), 0, False, "0123456789"),
    ],
)
def test_cards_go_in_source_order_to_successive_indexes(scene, positions, x, from_bottom, order):
    before = scene.names("deck")
    scene.move(ANN, "deck", positions, "deck", x=x, is_reversed=from_bottom)
    assert scene.names("deck") == [before[int(n)] for n in order]


def test_the_indexes_in_events_follow_every_card_through_hidden_zones(scene):
    rng = Random(0)
    zones = {name: scene.names(name) for name in ("deck", "sb")}
    for _ in range(150):
        start, target = rng.choice([z for z in zones if zones[z]]), rng.choice(list(zones))
        size = len(zones[start])
        count = rng.randint(1, min(size, 4))
        positions = rng.choice([rng.sample(range(size), count), range(size - count, size)])
        told = scene.move(
            ANN, start, positions, target, x=rng.randint(-1, 9), is_reversed=rng.random() < 0.4
        )
        for move in told[BO]:
            zones[target].insert(move["x"], zones[start].pop(move["position"]))
        assert zones == {name: scene.names(name) for name in zones}


def test_cards_leave_the_table_by_row_and_then_by_x(scene):
    last, second, first = scene.play(x=0, y=1), scene.play(x=3), scene.play(x=0)
    scene.move(ANN, "table", [last, second, first], "grave")
    assert scene.ids("grave") == [first, second, last]


def test_attached_cards_and_crowded_hosts_are_skipped(scene):
    aura, host, other, free = (scene.play() for _ in range(4))
    scene.attach(ANN, aura, ANN, host)
    assert scene.refusal(ANN, "MOVE_CARD", **moving("table", [aura], "table", x=30)) == CONTEXT
    assert scene.refusal(ANN, "MOVE_CARD", **moving("table", [host], "table", x=6)) == CONTEXT
    scene.move(ANN, "table", [aura, host, free], "table", x=6)
    assert scene.places() == {aura: (-1, 0), host: (3, 0), other: (6, 0), free: (7, 0)}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        (moving("deck", [0, 10], "hand"), NOT_FOUND),
        (moving("deck", [-1], "hand"), NOT_FOUND),
        (moving("attic", [0], "hand"), NOT_FOUND),
        (moving("deck", [0], "attic"), NOT_FOUND),
        (moving("deck", [0], "hand", to=-1), NOT_FOUND),
        (moving("deck", [0], "hand", start_player_id=-1), NOT_FOUND),
        (moving("deck", [], "hand"), CONTEXT),
        (moving("deck", [0], "grave", to=BO), CONTEXT),
        (moving("deck", [0], "table", start_player_id=BO), CONTEXT),
        (moving("hand", [99], "table", start_player_id=BO), CONTEXT),
    ],
)
def test_what_cannot_be_moved(scene, fields, code):
    assert scene.refusal(ANN, "MOVE_CARD", **fields) == code


def test_a_player_can_be_passed_only_so_many_cards(scene, monkeypatch):
    monkeypatch.setattr("cardwright.engines.tabletop.handlers.moving.MAX_HELD", 13)
    scene.move(ANN, "deck", [0], "table", to=BO)
    assert scene.refusal(ANN, "MOVE_CARD", **moving("deck", [0], "table", to=BO)) == CONTEXT
