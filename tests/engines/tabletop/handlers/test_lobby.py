import pytest

from tests.engines.tabletop.scene import (
    ANN,
    BAD_DATA,
    BO,
    CONTEXT,
    CY,
    DENIED,
    JUDGE,
    NOT_FOUND,
    VIEWERS,
    WATCHER,
    Scene,
    event,
)

FOXES = "2 Ember Fox\n1 Élan Vale\nSB: 1 Tide Warden"


def props(player, **changed):
    return event("PlayerPropertiesChanged", player, player_properties=changed)


def swap(name, start, target):
    return {"card_name": name, "start_zone": start, "target_zone": target}


def test_choosing_a_deck_tells_all_its_hash_and_only_its_owner_its_cards(lobby):
    told = lobby.do(ANN, "DECK_SELECT", deck=FOXES)
    assert told.everyone == [props(ANN, deck_hash="ef1r5dvh", sideboard_locked=True)]
    assert told.context == {"kind": "DeckSelect", "deck_hash": "ef1r5dvh", "sideboard_size": 1}
    assert 'name="Ember Fox"' in told.reply.deck
    lists = {viewer: lobby.player(ANN, viewer).get("deck_list") for viewer in VIEWERS}
    assert lists == {**dict.fromkeys(VIEWERS), ANN: told.reply.deck}


def test_a_table_may_share_deck_lists():
    lobby = Scene(started=False, share_decklists_on_load=True)
    told = lobby.do(ANN, "DECK_SELECT", deck=FOXES)
    assert told.context["deck_list"] == lobby.player(ANN, WATCHER)["deck_list"] == told.reply.deck


def test_an_unreadable_deck_names_its_line_and_leaves_the_current_one(lobby):
    lobby.do(ANN, "DECK_SELECT", deck=FOXES)
    for deck in ("", "<cockatrice_deck", "10001 Fox", "1 Fox\n" + "#" * 2_097_151):
        assert lobby.refusal(ANN, "DECK_SELECT", deck=deck) == BAD_DATA
    reply = lobby.session.apply(ANN, {"type": "DECK_SELECT", "deck": "1 Fox\n1 " + "x" * 256})
    assert reply.message.startswith("line 2: ")


@pytest.mark.parametrize("deck_id", [-1, 3])
def test_a_stored_deck_wins_over_text_and_is_not_the_engines_to_find(lobby, deck_id):
    assert lobby.refusal(ANN, "DECK_SELECT", deck=FOXES, deck_id=deck_id) == NOT_FOUND


def test_the_lobby_is_shut_during_a_game(scene):
    assert scene.refusal(ANN, "DECK_SELECT", deck=FOXES) == CONTEXT
    assert scene.refusal(ANN, "READY_START", ready=True) == CONTEXT


def test_unlocking_the_sideboard_is_public_and_the_plan_is_not(lobby):
    lobby.choose_decks()
    told = lobby.do(ANN, "SET_SIDEBOARD_LOCK", locked=False)
    assert told.everyone == [props(ANN, sideboard_locked=False)]
    assert told.context == {"kind": "SetSideboardLock"}
    plan = [swap("Ash0", "main", "side")]
    assert lobby.do(ANN, "SET_SIDEBOARD_PLAN", move_list=plan).everyone == []
    assert [move.to_json() for move in lobby.session.plan(ANN)] == plan


def test_sideboarding_needs_a_deck_that_is_unlocked_and_a_player_who_is_not_ready(lobby):
    assert lobby.refusal(ANN, "SET_SIDEBOARD_LOCK", locked=False) == CONTEXT
    assert lobby.refusal(ANN, "SET_SIDEBOARD_PLAN") == CONTEXT
    lobby.choose_decks()
    assert lobby.refusal(ANN, "SET_SIDEBOARD_LOCK", locked=True) == CONTEXT
    assert lobby.refusal(ANN, "SET_SIDEBOARD_PLAN") == CONTEXT
    lobby.do(ANN, "SET_SIDEBOARD_LOCK", locked=False)
    lobby.do(ANN, "READY_START", ready=True)
    assert lobby.refusal(ANN, "SET_SIDEBOARD_LOCK", locked=True) == CONTEXT
    assert lobby.refusal(ANN, "SET_SIDEBOARD_PLAN") == CONTEXT


def test_a_plan_moves_one_copy_an_entry_keeps_the_hash_and_lasts_between_games(lobby):
    lobby.choose_decks()
    deck_hash = lobby.session.members[ANN].deck_hash
    lobby.do(ANN, "SET_SIDEBOARD_LOCK", locked=False)
    useless = [swap("Ash0", "main", "side"), swap("Oak", "main", "side"), swap("Ash1", "main", "x")]
    plan = [swap("Ash0", "main", "side"), swap("Ashside", "side", "main"), *useless]
    lobby.do(ANN, "SET_SIDEBOARD_PLAN", move_list=plan)
    for _ in range(2):
        lobby.start()
        assert lobby.names("sb") == ["Ashside", "Ash0"]
        assert sorted(lobby.names("deck")) == [*(f"Ash{n}" for n in range(1, 10)), "Ashside"]
        assert lobby.session.members[ANN].deck_hash == deck_hash
        lobby.do(BO, "CONCEDE")
        lobby.do(CY, "CONCEDE")


def test_locking_or_choosing_a_deck_empties_the_plan(lobby):
    planned = """<cockatrice_deck version="1">
        <zone name="main"><card number="1" name="Ash0"/></zone>
        <sideboard_plan><name/><move_card_to_zone><card_name>Ash0</card_name>
        <start_zone>main</start_zone><target_zone>side</target_zone></move_card_to_zone>
        </sideboard_plan></cockatrice_deck>"""
    lobby.choose_decks()
    for kind, fields in (
        ("SET_SIDEBOARD_LOCK", {"locked": True}),
        ("DECK_SELECT", {"deck": planned}),
    ):
        lobby.do(ANN, "SET_SIDEBOARD_LOCK", locked=False)
        lobby.do(ANN, "SET_SIDEBOARD_PLAN", move_list=[swap("Ash0", "main", "side")])
        told = lobby.do(ANN, kind, **fields)
        assert lobby.session.plan(ANN) == ()
    assert "sideboard_plan" not in told.reply.deck


def test_being_ready_needs_a_deck_and_a_change(lobby):
    assert lobby.refusal(ANN, "READY_START", ready=True) == CONTEXT
    lobby.choose_decks()
    assert lobby.refusal(ANN, "READY_START", ready=False) == CONTEXT
    assert lobby.refusal(BO, "READY_START", ready=True, force_start=True) == DENIED
    told = lobby.do(ANN, "READY_START", ready=True)
    assert (told.everyone, told.context) == ([props(ANN, ready_start=True)], {"kind": "ReadyStart"})
    assert lobby.do(ANN, "READY_START", ready=False).everyone == [props(ANN, ready_start=False)]


def test_the_last_to_be_ready_starts_the_game_with_no_hand_drawn():
    lobby = Scene(started=False, starting_life_total=40)
    lobby.choose_decks()
    lobby.do(CY, "READY_START", ready=True)
    lobby.do(BO, "READY_START", ready=True)
    told = lobby.do(ANN, "READY_START", ready=True)
    for viewer in VIEWERS:
        _, snapshot, turn, phase = told[viewer]
        assert snapshot == lobby.session.view(viewer).to_json()
        assert turn == event("SetActivePlayer", -1, active_player_id=ANN)
        assert phase == event("SetActivePhase", -1, phase=0)
    assert (snapshot["game_started"], snapshot["active_player_id"]) == (True, ANN)
    bo = lobby.player(BO)
    assert not bo["properties"]["ready_start"]
    assert [(z["name"], z["type"], z["card_count"], z["with_coords"]) for z in bo["zone_list"]] == [
        ("deck", "HiddenZone", 10, False),
        ("sb", "HiddenZone", 2, False),
        ("table", "PublicZone", 0, True),
        ("hand", "PrivateZone", 0, False),
        *((name, "PublicZone", 0, False) for name in ("stack", "grave", "rfg")),
    ]
    assert not any(zone["card_list"] for zone in bo["zone_list"])
    pools = [(n, name, 20, 0) for n, name in enumerate([*"wubrgx", "storm"], 1)]
    counters = [(c["id"], c["name"], c["radius"], c["count"]) for c in bo["counter_list"]]
    assert counters == [(0, "life", 25, 40), *pools]


def test_a_game_waits_for_its_empty_seat_unless_it_is_forced():
    lobby = Scene(started=False, max_players=4)
    lobby.choose_decks()
    lobby.start()
    assert not lobby.session.started
    lobby.do(ANN, "READY_START", ready=True, force_start=True)
    assert lobby.session.started


def test_forcing_the_start_kicks_those_who_are_not_ready_but_never_the_host(lobby):
    lobby.choose_decks()
    lobby.do(BO, "READY_START", ready=True)
    told = lobby.do(ANN, "READY_START", force_start=True)
    assert told[CY][1:] == [event("Kicked", CY), event("Leave", CY, reason="USER_KICKED")]
    assert told.kinds(BO)[1:3] == ["Leave", "GameStateChanged"]
    assert list(lobby.session.members) == [ANN, BO, WATCHER, JUDGE]


def test_ids_say_nothing_of_names():
    def ids_by_name(seed):
        scene = Scene(seed=seed)
        scene.draw(10)
        return [
            card["id"]
            for card in sorted(scene.zone(ANN, "hand")["card_list"], key=lambda c: c["name"])
        ]

    first, second = ids_by_name(1), ids_by_name(2)
    assert first != second and first != sorted(first)
    assert len(set(first)) == 10 and set(first) < set(range(12))
