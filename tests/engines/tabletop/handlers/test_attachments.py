from tests.engines.tabletop.scene import ANN, BO, CONTEXT, NOT_FOUND, event


def host_of(scene, card, player=ANN):
    seen = scene.card(card, player)
    return seen.get("attach_player_id"), seen.get("attach_card_id")


def test_an_attached_card_stays_in_its_players_zone_and_leaves_its_pile(scene):
    aura, above, host = scene.play(x=0, y=1), scene.play(x=0, y=1), scene.play(BO)
    attached, slid = scene.attach(ANN, aura, BO, host).everyone
    target = {"target_player_id": BO, "target_zone": "table", "target_card_id": host}
    assert attached == event("AttachCard", ANN, start_zone="table", card_id=aura, **target)
    assert (slid["kind"], slid["card_id"], slid["x"]) == ("MoveCard", above, 0)
    assert scene.places() == {aura: (-1, 1), above: (0, 1)}
    assert host_of(scene, aura) == (BO, host)


def test_detaching_puts_the_card_back_in_its_row(scene):
    aura, twin = scene.token(y=1), scene.token(x=6, y=1)
    scene.attach(ANN, aura, ANN, scene.play())
    detached, placed = scene.do(ANN, "ATTACH_CARD", start_zone="table", card_id=aura).everyone
    assert detached == event("AttachCard", ANN, start_zone="table", card_id=aura)
    assert (placed["kind"], placed["x"], placed["y"]) == ("MoveCard", 7, 1)
    assert (host_of(scene, aura), scene.places()[twin]) == ((None, None), (6, 1))


def test_a_host_in_a_shared_pile_moves_to_an_empty_one(scene):
    host, other = scene.play(BO, x=0), scene.play(BO, x=0)
    scene.attach(ANN, scene.play(), BO, host)
    assert scene.places(BO) == {other: (0, 0), host: (3, 0)}


def test_a_card_that_is_attached_sheds_its_own_attachments(scene):
    aura, middle, host = scene.play(BO), scene.play(), scene.play()
    scene.attach(BO, aura, ANN, middle)
    told = scene.attach(ANN, middle, ANN, host)
    assert [(each["kind"], each["player_id"]) for each in told.everyone] == [
        ("AttachCard", BO),
        ("MoveCard", BO),
        ("AttachCard", ANN),
    ]
    assert (host_of(scene, aura, BO), host_of(scene, middle)) == ((None, None), (ANN, host))


def test_attachments_come_off_when_their_host_leaves_the_table(scene):
    aura, host = scene.play(BO, y=2), scene.play()
    scene.attach(BO, aura, ANN, host)
    assert scene.move(ANN, "table", [host], "grave").kinds() == [
        "AttachCard",
        "MoveCard",
        "MoveCard",
    ]
    assert (scene.places(BO), host_of(scene, aura, BO)) == ({aura: (0, 2)}, (None, None))


def test_links_survive_the_hosts_move_to_another_table(scene):
    aura, host = scene.play(), scene.play()
    scene.attach(ANN, aura, ANN, host)
    moved = scene.move(ANN, "table", [host], "table", to=BO)[BO][0]
    assert host_of(scene, aura) == (BO, moved["new_card_id"])


def test_what_cannot_be_attached(scene):
    free, aura, host, spell = scene.play(), scene.play(), scene.play(), scene.token(zone="stack")
    scene.attach(ANN, aura, ANN, host)

    def refusal(**changes):
        fields = {"start_zone": "table", "card_id": free, "target_player_id": ANN}
        fields |= {"target_zone": "table", "target_card_id": host, **changes}
        return scene.refusal(ANN, "ATTACH_CARD", **fields)

    assert refusal(target_card_id=aura) == refusal(target_card_id=free) == CONTEXT
    assert refusal(target_player_id=None) == CONTEXT
    assert refusal(start_zone="stack", card_id=spell) == CONTEXT
    assert refusal(target_zone="stack", target_card_id=spell) == CONTEXT
    assert refusal(card_id=99) == refusal(target_card_id=99) == NOT_FOUND
    assert refusal(target_player_id=-1) == refusal(target_zone="attic") == NOT_FOUND
