"""What the environment has beyond the Card Lab's."""

import itertools
import json

import pytest

import cardwright
from cardwright import Choice, Refused, RulesError
from cardwright.table.match import Metric
from tests.engines.cards.sketch import OFFER, Picture, faces, go, source, start


def asking(fields, last, prepare="", body="", **parts):
    """A game whose turn is one offer, and which announces what its handler was given."""
    return start(
        prepare=prepare,
        turn=f"emit Action(spec: [action: #ask, label: 'Ask', finishTurn: true, {fields},"
        f" handler: Ask(action, player, {last})])",
        more=f"on Ask(action, player, {last}) {{ emit Complete(action: action)\n"
        f"emit NoticeTable([player, {last}] as :Text); {body} }}",
        **parts,
    )


def refusal(match, seat, choice):
    with pytest.raises(Refused) as caught:
        match.play(seat, choice)
    return caught.value.reason


def ids(match, zone):
    return tuple(card.id for card in match.cards(zone))


def seen(match, seat, zone):
    (found,) = (each for each in match.view(seat).zones if each.id == zone)
    assert Picture().follow(match.events(seat)).matches(match.view(seat))
    return [str(card.face) for card in found.cards if card.face is not None]


def test_values_are_told_apart_by_kind_and_a_disabled_one_only_keeps_its_place():
    grid = "columns: 2, values: [1, true, '1', [value: 2, label: 'Two', enabled: false, span: 2]]"
    match = asking(grid, "value")
    assert [repr(choice.value) for choice in match.choices(0)] == ["1", "True", "'1'"]
    assert [each.label for each in match.view(0).offers[0].values] == ["1", "Yes", "1", "Two"]
    for value in (2, False, None, [1], float("nan")):
        refusal(match, 0, Choice("ask", value=value))
    match.play(0, Choice("ask", value=True))
    assert cardwright.replay(json.loads(json.dumps(match.record()))).view(0).status == "[0, true]"


def test_a_range_lists_its_presets_and_takes_any_of_its_amounts():
    match = asking("values: [10, 50], range: from 10 to 1000000 step 5", "value")
    assert [choice.value for choice in match.choices(0)] == [10, 50]
    for value in (5, 12, 1000005, True, "15"):
        refusal(match, 0, Choice("ask", value=value))
    match.play(0, Choice("ask", value=999995.0))
    assert match.view(0).status == "[0, 999995]"


def test_a_source_offers_whatever_its_zone_holds_now():
    match = start(
        turn="emit Action(spec: [action: #take, label: 'Take', consumable: 5, source: #stock,"
        " handler: Take(action, player, card)])",
        more="""on Take(action, player, card) { emit Complete(action: action)
            :board.move(card: card, source: #stock, destination: #box) }""",
    )
    match.play(0, match.choices(0)[3])
    assert [choice.cards[0] for choice in match.choices(0)] == list(ids(match, "stock"))


def test_a_pick_takes_exactly_that_many_cards_in_any_order():
    match = asking("source: #hand0, pick: 3, why: 'Own cards only'", "cards", "deal(#hand0, 7)")
    hand, choices = ids(match, "hand0"), match.choices(0)
    expected = [Choice("ask", cards) for cards in itertools.combinations(hand, 3)]
    assert list(choices) == [choices[index] for index in range(len(choices))] == expected
    assert (choices[-1], choices[1:3]) == (expected[-1], expected[1:3])
    assert [match.resolve(0, move) for move in match.moves(0)] == expected
    for cards in (hand[:2], hand[:4], (*hand[:2], hand[0])):
        assert "3 different cards" in refusal(match, 0, Choice("ask", cards))
    assert refusal(match, 0, Choice("ask", (*hand[:2], 1))) == "Own cards only"
    match.play(0, Choice("ask", hand[2::-1]))
    assert match.view(0).status == f"[0, {list(hand[2::-1])}]"


def test_millions_of_picks_are_never_listed():
    zone = "[id: #big, label: 'Big', cards: (from 1 to 60)[:select n => [rank: n]]]"
    choices = asking("source: #big, pick: 7", "cards", zones=zone).choices(0)
    assert (len(choices), choices[-1].cards) == (386_206_920, tuple(range(54, 61)))


def test_a_move_is_one_of_the_listed_groups_with_its_destination():
    match = asking(
        "moves: [[cards: [1, 2], destination: #open], [cards: [3]]]", "cards, destination"
    )
    assert match.choices(0) == [Choice("ask", (1, 2), "open"), Choice("ask", (3,))]
    refusal(match, 0, Choice("ask", (1, 2), "heap"))
    refusal(match, 0, Choice("ask", (1,), "open"))
    match.play(0, Choice("ask", (2, 1), "open"))
    assert match.view(0).status == "[0, [1, 2], #open]"


AT_ONCE = f"""for p in :board.players() {{ {OFFER}, player: p, now: true, optional: p = 2]) }}
    emit NextPlayersTurn"""


def test_several_seats_act_at_once_and_the_turn_waits_for_the_required_ones():
    match = start(players=3, turn=AT_ONCE)
    assert match.to_act == [0, 1, 2]
    match.play(1, Choice("go"))
    assert (match.to_act, match.current) == ([0, 2], 0)
    assert "not your turn" in refusal(match, 1, Choice("go"))
    match.play(0, Choice("go"))
    assert (match.to_act, match.current) == ([0, 1, 2], 1)


def test_each_seat_has_its_own_priority_floor():
    urgent = (
        OFFER.replace("#go", "#urgent") + ", player: 1, now: true, optional: false, priority: 5])"
    )
    match = start(turn=f"{AT_ONCE}; {urgent}")
    assert [match.choices(seat) for seat in (0, 1)] == [[Choice("go")], [Choice("urgent")]]


def test_a_controller_sees_and_plays_a_seat_whose_handler_still_gets_the_owner():
    prepare = "deal(#hand0, 2); deal(#hand1, 1); :board.setcontroller(player: 0, controller: 2)"
    match = asking("source: hand(player)", "card", prepare, players=3)
    assert (match.current, match.to_act, match.choices(0)) == (0, [2], [])
    assert [len(seen(match, seat, "hand0")) for seat in (0, 1, 2, None)] == [2, 0, 2, 0]
    choice = match.choices(2)[0]
    refusal(match, 0, choice)
    match.play(2, choice)
    assert match.view(0).status == f"[0, {choice.cards[0]}]"


def test_a_seat_that_sits_out_is_passed_over_but_counts_toward_the_round():
    out = "for p in [0, 2] :board.setactive(player: p, active: false)"
    match = start(players=4, prepare=out, go="emit NoticeTable('' + :board.next(player: player))")
    assert [seat.active for seat in match.view(0).seats] == [False, True, False, True]
    turns = [(match.current, match.round, go(match).view(0).status) for _ in range(4)]
    assert turns == [(1, 1, "3"), (3, 1, "1"), (1, 2, "3"), (3, 2, "1")]
    with pytest.raises(RulesError, match="sitting out"):
        go(start(players=4, prepare=out, go="emit NextPlayersTurn(nextPlayer: 2)"))
    with pytest.raises(RulesError, match="nobody asked to act"):
        start(players=1, prepare=":board.setactive(player: 0, active: false)")


def test_a_score_is_the_teams():
    text = source(go=":board.setscore(player: player, score: :board.score(player: player) - 5)")
    match = cardwright.load_source(text.replace("[table:", "[teams: [[0, 2]], table:")).start(3)
    assert [(seat.team, seat.score) for seat in match.view(0).seats][1:] == [
        (None, None),
        (0, None),
    ]
    assert go(go(go(match))).scores == [-10, -5, -10]


def test_visibility_and_facing_change_what_is_seen():
    match = start(
        prepare="deal(#hand1, 2); deal(#open, 2); :board.setface(card: 9, up: false)",
        go="""if player = 0 { :board.setface(card: 12, up: true) } else {
            :board.setvisibility(zone: #stock, visibility: #public)
            :board.move(card: 12, source: #hand1, destination: #box) }""",
    )

    def counts(match):
        return [len(seen(match, 0, zone)) for zone in ("hand1", "open", "stock", "box")]

    assert counts(match) == [0, 1, 0, 0]
    assert counts(go(match)) == [1, 1, 0, 0]
    assert counts(go(match)) == [0, 1, 8, 0]


def test_a_reveal_is_momentary_and_may_be_for_one_seat():
    match = go(start(players=3, go=":board.reveal(cards: [1], player: 1)"))
    shown = [[e.zone for e in match.events(s) if e.kind == "revealed"] for s in (0, 1, 2, None)]
    assert (shown, seen(match, 1, "stock")) == ([[], ["stock"], [], []], [])


def test_a_sort_orders_the_display_and_not_the_zone():
    order = "ids(#stock)[:order by id => :board.card(id: id).properties.rank as :Number descending]"
    match = start(prepare=f":board.setsort(zone: #hand0, cards: {order})", go="deal(#hand0, 6)")
    ranks = [int(face[:-1]) for face in seen(go(match), 0, "hand0")]
    assert ranks == sorted(ranks, reverse=True)
    assert ids(match, "hand0") == (12, 11, 10, 9, 8, 7)


def test_a_trick_knows_who_played_each_card_and_a_pause_shows_it_before_it_is_swept():
    match = start(
        zones="[id: #stock, label: 'S', visibility: #hidden, cards: deck()],"
        "[id: #trick, label: 'T', layout: #trick]",
        prepare="deal(#hand0, 1); deal(#hand1, 1)",
        go="shift(hand(player), #trick); if player = 1 { emit Pause; emit Sweep }",
        more="""on Sweep { emit NoticeTable('' + :board.playedby(card: 11))
            shift(#trick, #stock) }""",
    )
    assert [card.played_by for card in go(match).view(1).zones[1].cards] == [0]
    before = len(match.events(None))
    events = go(match).events(None, before)
    assert [event.kind for event in events[:4]] == ["acted", "moved", "pause", "moved"]
    assert (faces(events[:2]), match.view(0).status) == (["6♥"], "1")


def test_panels_log_and_metrics():
    says = """emit Panel(id: #sheet, title: 'Sheet', rows: [['A', nothing], [1, 2.5]], open: true)
        emit Log('all'); emit Log('one', player: 1)
        emit Metric(name: 'luck', value: 3, player: 0)"""
    match = go(start(go=says))
    assert match.view(None).panels[0].rows == (("A", ""), ("1", "2.5"))
    logs = [[e.text for e in match.events(seat) if e.kind == "log"] for seat in (0, 1)]
    assert logs == [["all"], ["all", "one"]]
    assert go(start(go=says, quiet=True)).metrics == match.metrics == [Metric("luck", 3, 0)]


def test_a_game_with_its_own_handler_for_an_added_message_keeps_it():
    match = go(start(go="emit Log(5)", more="on Log(_ n) { emit NoticeTable('own ' + n) }"))
    assert match.view(0).status == "own 5"


def test_a_game_with_only_a_rules_button_left_has_stalled():
    button = "[action: #rules, label: 'R', consumable: #never, handler: Help(action), area: #table]"
    text = source(turn="").replace("[table:", f"[actions: [{button}], table:")
    match = cardwright.load_source(text).start()
    assert (match.to_act, match.over, match.choices(0)) == ([], False, [])


@pytest.mark.parametrize(
    ("fields", "last", "words"),
    [
        ("values: [1, 1]", "value", "twice"),
        ("values: [#a]", "value", "Text, a Number or a Boolean"),
        ("values: [5], range: from 10 to 20", "value", "in that range"),
        ("values: [1], source: #open", "value", "exactly one"),
        ("source: #stock, pick: 2", "card", r"Ask\(action, player, cards\)"),
        ("source: #stock, pick: 0", "cards", "from 1"),
        ("source: #stock, pick: 13", "cards", "nothing to choose"),
        ("source: #stock, columns: 2", "card", "only goes with values"),
        ("source: #stock, player: 1, now: true", "card", "cannot finish the turn"),
        ("moves: [[cards: []]]", "cards, destination", "at least one card"),
    ],
)
def test_a_wrong_offer_is_a_fault_that_says_why(fields, last, words):
    with pytest.raises(RulesError, match=words):
        asking(fields, last)


def test_a_slider_of_fractions_takes_its_own_stops_and_needs_no_presets():
    match = asking("values: [], range: from 0 to 1 step 0.1", "value")
    assert [choice.value for choice in match.choices(0)] == [0, 1]
    for value in (0.35, 1.1, -0.1, 10**400):
        refusal(match, 0, Choice("ask", value=value))
    match.play(0, Choice("ask", value=0.3))
    assert match.view(0).status == "[0, 0.3]"


def test_a_seat_acting_out_of_turn_updates_its_own_offer():
    match = start(
        prepare="deal(#hand0, 2); deal(#hand1, 2)",
        turn="""for p in [0, 1] emit Action(spec: [action: #lay, label: 'Lay', player: p, now: true,
            consumable: 2, cards: ids(hand(p)), handler: Lay(action, player, card)])""",
        more="""on Lay(action, player, card) { emit Complete(action: action)
            :board.move(card: card, source: hand(player), destination: #box)
            emit SetActionCards(action: #lay, cards: ids(hand(player))) }""",
    )
    match.play(1, match.choices(1)[0])
    for seat in (0, 1):
        assert tuple(each.cards[0] for each in match.choices(seat)) == ids(match, f"hand{seat}")


def test_a_seat_that_sits_out_keeps_no_offer_from_the_start_of_the_round():
    early = OFFER.replace("#go", "#early").replace("area: player", "area: #table") + "])"
    more = f"on BeginRound(number, players) {{ if number = 1 {early} }}"
    assert start(prepare=":board.setactive(player: 0, active: false)", more=more).to_act == [1]


@pytest.mark.parametrize("quiet", [False, True])
def test_only_panels_that_are_there_count_toward_their_limit(quiet):
    each = (
        "for n from 1 to 17 and rows in {} emit Panel(id: ('p' + n) as :Tag, title: '', rows: rows)"
    )
    assert go(start(go=each.format("[[[1]], []]"), quiet=quiet)).view(0).panels == ()
    with pytest.raises(RulesError, match="at most 16 panels"):
        go(start(go=each.format("[[[1]]]"), quiet=quiet))


@pytest.mark.parametrize(
    ("ranking", "words"), [("[1, 1]", "ranking names a player twice"), ("[2]", "seat in ranking")]
)
def test_a_ranking_lists_seats_once_each(ranking, words):
    rules = source(go="emit EndGame()").replace("winners: [0]", f"winners: [], ranking: {ranking}")
    with pytest.raises(RulesError, match=words):
        go(cardwright.load_source(rules).start(2, 1))
