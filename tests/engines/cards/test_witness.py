"""Events show what happened, and no more than a seat could have seen."""

import random

import pytest

from cardwright import Choice, Refused
from cardwright.table import Move
from tests.engines.cards.sketch import Picture, faces, go, start


def since(match, seat, act):
    before = len(match.events(seat))
    act(match)
    return match.events(seat, before)


def test_cards_dealt_through_a_public_zone_are_not_shown_on_the_way():
    match = start(prepare="deal(#open, 4); shift(#open, #hand1)")
    assert faces(match.events(0)) == []
    assert len(set(faces(match.events(1)))) == 4


@pytest.mark.parametrize(
    "recycle",
    [
        "shift(#open, #box)",
        "for c in ids(#open)[:shuffle] { :board.move(card: c, source: #open, destination: #box) }",
        "mix(#open); :board.take(source: #open, destination: #box, count: 6)",
    ],
)
def test_the_order_of_cards_shuffled_out_of_sight_does_not_show(recycle):
    matches = [
        start(prepare="deal(#open, 6)", go=f"random with {seed} {{ {recycle} }}") for seed in (1, 2)
    ]
    first, second = map(go, matches)
    assert first.cards("box") != second.cards("box")
    assert first.events(0) == second.events(0)


def test_known_cards_shared_out_among_hidden_places_leave_unseen():
    scatter = "for c, z in [:zip ids(#open)[:shuffle], [#box, #stock]] "
    scatter += "{ :board.move(card: c, source: #open, destination: z) }"
    assert faces(since(start(prepare="deal(#open, 2)", go=scatter), 0, go)) == []


def test_cards_shuffled_as_they_are_shown_do_not_tell_whose_they_were():
    match = start(
        players=3,
        prepare="deal(#hand1, 1); deal(#hand2, 1)",
        go="shift(#hand1, #open); shift(#hand2, #open); mix(#open)",
    )
    events = since(match, 0, go)
    assert faces(event for event in events if event.kind == "moved") == []
    assert len(faces(events)) == 2


def playing(then):
    """The card that seat 0 plays to the open zone, and the faces that seat 1 is sent."""
    match = start(
        prepare="deal(#hand0, 2)",
        turn="emit Action(spec: [action: #play, label: 'Play', cards: ids(#hand0),"
        " handler: Play(action, player, card)])",
        more=f"""on Play(action, player, card) {{
            :board.move(card: card, source: #hand0, destination: #open)
            {then}
            emit Complete(action: action); emit EndGame }}""",
    )
    played = str(match.view(0).zones[4].cards[0].face)
    return played, faces(since(match, 1, lambda match: match.play(0, match.choices(0)[0])))


@pytest.mark.parametrize("before", ["", "deal(#open, 2)"])
def test_a_card_played_and_swept_away_in_one_handler_is_seen_and_no_other(before):
    played, seen = playing(f"{before}; shift(#open, #box)")
    assert seen == [played, played]


def test_sweeping_a_played_card_after_a_pause_turns_no_other_card_face_down():
    match = start(
        prepare="deal(#hand0, 2)",
        turn="emit Action(spec: [action: #play, label: 'Play', cards: ids(#hand0),"
        " finishTurn: true, handler: Play(action, player, card)])",
        more="""on Play(action, player, card) {
            :board.move(card: card, source: #hand0, destination: #open)
            emit Complete(action: action); emit Pause(); emit Sweep(card: card) }
        on Sweep(card) {
            deal(#open, 1); :board.move(card: card, source: #open, destination: #heap) }""",
    )
    events = since(match, 1, lambda match: match.play(0, match.choices(0)[0]))
    flights = [card for event in events if event.kind == "moved" for card in event.cards]
    assert [flight.lands_up for flight in flights] == [True] * 3


@pytest.mark.parametrize(
    "then",
    [
        ":board.setface(card: card, up: false)",
        ":board.setface(card: card, up: false); shift(#open, #box)",
        "shift(#open, #hand0)",
    ],
)
def test_a_card_played_face_down_or_taken_back_is_not_seen(then):
    assert playing(then)[1] == []


@pytest.mark.parametrize(
    "steps",
    [
        "shift(#hand1, #box); mix(#box); :board.setvisibility(zone: #box, visibility: #public)",
        "shift(#hand1, #heap); shift(#box, #heap); mix(#heap)",
    ],
)
def test_a_card_shuffled_among_unseen_ones_does_not_tell_where_it_came_from(steps):
    events = since(start(prepare="deal(#hand1, 1); deal(#box, 3)", go=steps), 0, go)
    assert faces(events) != []
    assert faces(event for event in events if event.kind == "moved") == []


def test_a_card_keeps_its_key_in_sight_and_loses_it_out_of_sight():
    steps = "[#open, #heap, #box, #open]"
    match = start(
        players=1,
        prepare="deal(#open, 1)",
        go=f"let n be :board.roundnumber(); shift({steps}[n], {steps}[n + 1])",
    )
    keys = []
    for zone in (1, 2, 3, 1):
        keys.append(match.view(0).zones[zone].cards[0].key)
        if len(keys) < 4:
            go(match)
    assert keys == ["k1", "k1", "box/0", "k2"]


def test_offered_hidden_cards_are_named_by_place_in_the_order_of_places():
    match = start(
        prepare="deal(#hand1, 3)",
        turn="emit Action(spec: [action: #pick, label: 'Pick', handler: Pick(action, player, card),"
        " cards: :board.cards(zone: #hand1)[:order by c => c.id ascending :select c => c.id]])",
    )
    assert match.view(0).offers[0].cards == ("hand1/0", "hand1/1", "hand1/2")
    assert match.resolve(0, match.moves(0)[0]) == Choice("pick", (match.cards("hand1")[0].id,))
    with pytest.raises(Refused):
        match.resolve(0, Move("pick", (match.view(1).zones[5].cards[0].key,)))


def test_only_the_seat_that_acted_learns_which_action_it_chose():
    match = go(start())
    told = [[e.action for e in match.events(seat) if e.kind == "acted"] for seat in (0, 1, None)]
    assert told == [["go"], [None], [None]]


@pytest.mark.parametrize("seed", range(40))
def test_events_paint_the_view_whatever_the_rules_do_with_the_cards(seed):
    rng = random.Random(seed)
    zones = ["#stock", "#open", "#heap", "#box", "#hand0", "#hand1"]
    ways = [
        "shift({0}, {1})",
        "mix({0})",
        ":board.draw(source: {0}, destination: {1})",
        ":board.movecards(source: {0}, destination: {1}, cards: ids({0})[:choose 2 at random])",
    ]
    moves = "; ".join(
        rng.choice(ways).format(*rng.sample(zones, 2)) for _ in range(rng.randint(1, 9))
    )
    match = start(seed=seed, prepare="for z in [#open, #heap, #hand0, #hand1] deal(z, 2)", go=moves)
    for _ in range(8):
        go(match)
        for seat in (0, 1, None):
            assert Picture().follow(match.events(seat)).matches(match.view(seat))
