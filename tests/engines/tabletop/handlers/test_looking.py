import pytest

from tests.engines.tabletop.scene import (
    ANN,
    BO,
    CONTEXT,
    CY,
    JUDGE,
    NOT_FOUND,
    OK,
    OMNISCIENT,
    WATCHER,
    event,
    moving,
)


def dump(scene, zone="deck", number=-1, actor=ANN, **more):
    return scene.do(actor, "DUMP_ZONE", player_id=ANN, zone_name=zone, number_cards=number, **more)


def shown(reveal):
    return [card["name"] for card in reveal["cards"]]


def is_seen(scene, position):
    """A card moved face down is named to its player only if they have seen it."""
    told = scene.move(ANN, "deck", [{"card_id": position, "face_down": True}], "rfg")
    assert "card_name" not in told[BO][0]
    return "card_name" in told[ANN][0]


@pytest.mark.parametrize(
    ("number", "from_bottom", "positions", "announced"),
    [
        (2, False, [0, 1], 2),
        (2, True, [8, 9], 2),
        (-1, True, range(10), -1),
        (99, True, range(10), 10),
        (-5, False, [], 0),
    ],
)
def test_a_hidden_zone_is_dumped_to_its_player_alone(
    scene, number, from_bottom, positions, announced
):
    told = dump(scene, number=number, is_reversed=from_bottom)
    deck, zone = scene.names("deck"), told.reply.to_json()["zone_info"]
    assert zone["card_list"] == [{"id": n, "name": deck[n], "provider_id": ""} for n in positions]
    assert (zone["name"], zone["type"], zone["card_count"]) == ("deck", "HiddenZone", 10)
    fields = {"zone_name": "deck", "number_cards": announced, "is_reversed": from_bottom}
    assert told.everyone == [event("DumpZone", ANN, zone_owner_id=ANN, **fields)]


def test_a_public_zone_is_dumped_silently_even_after_conceding_and_keeps_its_secrets(scene):
    scene.play(tapped=True)
    scene.play(face_down=True)
    scene.do(BO, "CONCEDE")
    told = dump(scene, "table", actor=BO)
    assert told.everyone == []
    assert told.reply.zone_info.to_json() == scene.zone(ANN, "table", BO)
    assert [card.name for card in told.reply.zone_info.card_list] == [scene.names("table")[0], ""]


def test_nobody_dumps_anothers_secret_zone(scene):
    for zone in ("deck", "sb", "hand"):
        assert scene.refusal(BO, "DUMP_ZONE", player_id=ANN, zone_name=zone) == CONTEXT
    assert scene.refusal(ANN, "DUMP_ZONE", zone_name="deck") == NOT_FOUND
    assert scene.refusal(ANN, "DUMP_ZONE", player_id=ANN, zone_name="attic") == NOT_FOUND


def test_seen_cards_are_followed_wherever_they_go_in_the_zone(scene):
    dump(scene, number=1)
    scene.move(ANN, "deck", [0], "deck", x=5)
    assert [is_seen(scene, 5), is_seen(scene, 0)] == [True, False]


@pytest.mark.parametrize("how", ["dump", "shuffle", "leave"])
def test_a_card_stops_being_seen(scene, how):
    dump(scene, number=1)
    if how == "dump":
        dump(scene, number=1, is_reversed=True)
    elif how == "shuffle":
        scene.do(ANN, "SHUFFLE", start=5)
    else:
        scene.move(ANN, "table", [scene.play()], "deck", x=0)
    assert not is_seen(scene, 0)


def test_putting_a_card_among_seen_ones_does_not_make_it_seen(scene):
    dump(scene, number=3, is_reversed=True)
    told = scene.move(ANN, "deck", [0], "deck", x=1, is_reversed=True)
    assert "card_name" not in told[ANN][0]
    assert not is_seen(scene, 8)


def test_a_reveal_without_a_recipient_is_for_everyone(scene):
    scene.draw(2)
    assert scene.do(ANN, "REVEAL_CARDS", zone_name="hand").everyone == [
        event(
            "RevealCards",
            ANN,
            zone_name="hand",
            card_id=[],
            cards=scene.zone(ANN, "hand")["card_list"],
            number_of_cards=2,
            grant_write_access=False,
        )
    ]


def test_a_reveal_to_one_player_is_kept_even_from_the_revealer(scene):
    told = scene.do(ANN, "REVEAL_CARDS", zone_name="deck", top_cards=2, card_id=[7], player_id=BO)
    (private,), (others,) = told.copies(privy=(BO, OMNISCIENT, JUDGE))
    assert shown(private) == scene.names("deck")[:2]
    assert [card["id"] for card in private.pop("cards")] == [0, 1]
    assert [others] == [private] == told[CY]
    assert (others["other_player_id"], others["number_of_cards"]) == (BO, 2)


def test_revealing_a_face_down_card_to_yourself_is_a_peek(scene):
    card = scene.play(face_down=True)
    told = scene.do(ANN, "REVEAL_CARDS", zone_name="table", card_id=[card], player_id=ANN)
    (private,), (others,) = told.copies()
    assert shown(private) == scene.names("table") and "cards" not in others


def test_a_reveal_takes_the_cards_listed_or_one_at_random(scene):
    def reveal(*ids):
        return shown(scene.do(ANN, "REVEAL_CARDS", zone_name="deck", card_id=list(ids))[BO][0])

    scene.draw(7)
    deck = scene.names("deck")
    assert reveal(2, 0) == [deck[2], deck[0]]
    assert {tuple(reveal(-2)) for _ in range(25)} == {(name,) for name in deck}


@pytest.mark.parametrize(
    ("fields", "code"),
    [
        ({"zone_name": "hand", "card_id": [-2]}, CONTEXT),
        ({"top_cards": 11}, NOT_FOUND),
        ({"card_id": [0, 10]}, NOT_FOUND),
        ({"card_id": [-1]}, NOT_FOUND),
        ({"player_id": -1}, NOT_FOUND),
        ({"player_id": WATCHER}, NOT_FOUND),
        ({"zone_name": "attic"}, NOT_FOUND),
    ],
)
def test_a_reveal_that_is_refused_grants_nothing(scene, fields, code):
    fields = {"zone_name": "deck", "grant_write_access": True, **fields}
    assert scene.refusal(ANN, "REVEAL_CARDS", **fields) == code


def test_write_access_is_for_the_recipient_and_their_table_until_a_shuffle(scene):
    def theft(thief, zone="table", to=None):
        fields = moving("deck", [5], zone, thief if to is None else to, start_player_id=ANN)
        return scene.session.apply(thief, {"type": "MOVE_CARD", **fields}).code

    grant = {"zone_name": "deck", "top_cards": 1, "grant_write_access": True}
    scene.do(ANN, "REVEAL_CARDS", player_id=BO, **grant)
    assert theft(BO) == OK
    assert theft(CY) == theft(BO, "hand") == theft(BO, to=ANN) == theft(BO, to=CY) == CONTEXT
    scene.do(ANN, "SHUFFLE")
    assert theft(BO) == CONTEXT
    scene.do(ANN, "REVEAL_CARDS", **grant)
    assert theft(BO) == theft(CY) == OK


def test_what_the_zones_player_has_seen_is_not_told_to_one_who_takes_from_it(scene):
    dump(scene)
    scene.do(ANN, "REVEAL_CARDS", zone_name="deck", top_cards=1, grant_write_access=True)
    told = scene.move(BO, "deck", [{"card_id": 5, "face_down": True}], "table", start_player_id=ANN)
    assert "card_name" not in told[BO][0]


def test_a_revealed_top_card_is_announced_whenever_it_may_have_changed(scene):
    told = scene.do(ANN, "CHANGE_ZONE_PROPERTIES", zone_name="deck", always_reveal_top_card=True)
    changed = event("ChangeZoneProperties", ANN, zone_name="deck", always_reveal_top_card=True)
    assert told.everyone[0] == changed
    assert scene.zone(ANN, "deck", BO)["always_reveal_top_card"]
    for action in (
        lambda: told,
        lambda: scene.do(ANN, "DRAW_CARDS", number=1),
        lambda: scene.do(ANN, "UNDO_DRAW"),
        lambda: scene.do(ANN, "SHUFFLE"),
        lambda: scene.move(ANN, "deck", [0], "grave"),
        lambda: scene.move(ANN, "deck", [4], "deck", x=0),
        lambda: scene.do(ANN, "CREATE_TOKEN", zone="deck", card_name="Wolf"),
    ):
        top = action()[WATCHER][-1]
        assert (top["card_id"], shown(top)) == ([0], scene.names("deck")[:1])
    assert scene.move(ANN, "deck", [1], "deck", x=3).kinds() == ["MoveCard"]
    assert scene.do(ANN, "DRAW_CARDS", number=99).kinds() == ["DrawCards"]


def test_a_top_card_that_is_looked_at_is_private_unless_it_is_also_revealed(scene):
    told = scene.do(ANN, "CHANGE_ZONE_PROPERTIES", zone_name="deck", always_look_at_top_card=True)
    (_, private), (_, others) = told.copies()
    assert (shown(private), private["number_of_cards"]) == (scene.names("deck")[:1], 1)
    assert (others["kind"], others["number_cards"]) == ("DumpZone", 1)
    assert scene.session.greeting(ANN).to_json()["event_list"][1:] == [private]
    assert scene.session.greeting(BO).to_json()["event_list"][1:] == [others]
    told = scene.do(ANN, "CHANGE_ZONE_PROPERTIES", zone_name="deck", always_reveal_top_card=True)
    assert shown(told.everyone[1]) == shown(private)


def test_zone_properties_must_change(scene, lobby):
    kind = "CHANGE_ZONE_PROPERTIES"
    assert scene.refusal(ANN, kind, zone_name="deck") == CONTEXT
    assert scene.refusal(ANN, kind, zone_name="deck", always_reveal_top_card=False) == CONTEXT
    assert lobby.refusal(ANN, kind, zone_name="deck", always_reveal_top_card=True) == NOT_FOUND
