"""What a quiet match skips, and that the engine's short cuts play the same game."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

import cardwright
from cardwright import Choice, Refused, RulesError, catalog
from cardwright.engines.cards import sight
from tests.engines.cards.sketch import ZONES, go, source, start

GES_GAMES = [name for name in catalog.bundled() if cardwright.load(name).engine == "ges"]
PLAY = """emit Action(spec: [action: #play, label: 'Play', finishTurn: true, cards: {cards},
    why: 'Not ' + player + '.', handler: Play(action, player, card)])"""
LATER = "\non Later() { %s }"
LAY = ":board.move(card: card, source: hand(player), destination: #open)"


def playing(body, *, cards="ids(hand(player))", more="", quiet=True):
    return start(
        prepare="deal(#hand0, 3); deal(#hand1, 3)",
        turn=PLAY.format(cards=cards),
        more=f"on Play(action, player, card) {{ {body} }}\n{more}",
        quiet=quiet,
    )


def play_first(match):
    seat = match.to_act[0]
    match.play(seat, match.choices(seat)[0])


@pytest.mark.parametrize(
    "statement",
    [
        "emit Log('Holds ' + ids(#nowhere))",
        "if ids(#nowhere) is empty { let n be 1; emit TableBadge('' + n) }",
        "for card in ids(#nowhere) emit Panel(id: #cards, title: '', rows: [[card]])",
    ],
)
def test_only_a_match_that_is_not_quiet_meets_a_fault_in_display_code(statement):
    assert go(start(go=statement, quiet=True)).fault is None
    with pytest.raises(RulesError, match="no zone #nowhere"):
        go(start(go=statement))


@pytest.mark.parametrize(
    "parts",
    [
        {"go": "emit Log('' + (random from 1 to 6))"},
        {"go": "emit Log('' + deal(#open, 1)[:count])"},
        {"go": "if deal(#open, 1) has value emit Log('Dealt')"},
        {"go": "for n in [1, 2] { emit Log('Deal'); deal(#open, 1) }"},
        {"go": "emit Log('Deal')", "more": "on Log(_ text) { deal(#open, 1) }"},
        {"turn": PLAY.format(cards="ids(#stock)").replace("'Not '", "(random from 1 to 6) + ' '")},
    ],
)
def test_display_code_that_changes_the_game_runs_in_a_quiet_match(parts):
    loud, quiet, idle = start(**parts), start(**parts, quiet=True), start()
    if "go" in parts:
        for match in (loud, quiet, idle):
            go(match)
    assert quiet.digest() == loud.digest() != idle.digest()


@pytest.mark.parametrize(
    ("quiet", "reason"), [(False, "Not 0."), (True, "That card cannot be chosen now.")]
)
def test_a_quiet_match_refuses_a_card_without_the_rules_own_words(quiet, reason):
    match = playing("", quiet=quiet)
    with pytest.raises(Refused, match=reason):
        match.play(0, Choice("play", (match.cards("stock")[0].id,)))


@pytest.mark.parametrize("name", GES_GAMES)
def test_an_offers_own_choices_play_like_copies_of_them_for_the_same_work(name):
    """The twin has no zone cached, and goes the referee's long way round."""
    own, rng = cardwright.load(name).start(seed=5, quiet=True), Random(5)
    for _ in range(150):
        if not own.to_act:
            break
        seat, twin = own.to_act[0], own.fork()
        choice = rng.choice(own.choices(seat))
        own.play(seat, choice)
        action, given = twin._requested(seat, replace(choice))
        twin.referee.request(seat, action, choice.cards, given)
        assert own.plays_like(twin)
        assert (own.work, own.to_act) == (twin.work, sight.to_act(twin.referee))


def test_work_does_not_depend_on_what_the_program_has_remembered():
    game = cardwright.load_source(cardwright.load("bridge").source + "\n// Not yet compiled.")

    def work():
        match, rng, steps = game.start(seed=2, quiet=True), Random(2), []
        for _ in range(30):
            steps.append(match.work)
            match.suggest(seat := match.to_act[0])
            steps.append(match.work)
            match.play(seat, rng.choice(match.choices(seat)))
        return steps

    assert work() == work()


def test_an_offers_own_choice_is_refused_from_another_seat_and_once_it_is_stale():
    match = playing(f"{LAY}; emit Complete(action: action)")
    choice = match.choices(0)[0]
    for seat, code in ((1, "not_your_turn"), (False, "malformed")):
        with pytest.raises(Refused) as caught:
            match.play(seat, choice)
        assert caught.value.code == code
    match.play(0, choice)
    with pytest.raises(Refused, match="cannot be chosen"):
        match.play(1, choice)


@pytest.mark.parametrize(
    ("body", "cards"),
    [
        (LAY, "ids(hand(player))"),
        (f"{LAY}; {LAY}", "ids(hand(player))"),
        ("emit Complete(action: action); emit after 1s Later", "ids(hand(player))"),
        ("emit Complete(action: action)", "[1] | [1] when player = 1 otherwise [1]"),
        ("emit Complete(action: action)", "nothing when player = 1 otherwise [1]"),
        ("emit Complete(action: action)", "[] when player = 1 otherwise [1]"),
    ],
)
def test_a_routine_move_faults_as_any_other_does(body, cards):
    loud, quiet = (playing(body, cards=cards, quiet=each) for each in (False, True))
    for match in (loud, quiet):
        with pytest.raises(RulesError):
            play_first(match)
    assert (quiet.fault, quiet.to_act) == (loud.fault, [])


@pytest.mark.parametrize("quiet", [False, True])
def test_the_offer_that_ended_a_turn_is_still_listed_in_end_turn(quiet):
    counting = "emit Metric(name: 'offers', value: :board.actions(player: player)[:count])"
    rules = source(
        turn=PLAY.format(cards="ids(#stock)"),
        more="on Play(action, player, card) { emit Complete(action: action) }",
    ).replace("on EndTurn(player) {}", f"on EndTurn(player) {{ {counting} }}")
    match = cardwright.load_source(rules).start(2, 0, quiet=quiet)
    play_first(match)
    assert [metric.value for metric in match.metrics] == [1]


def test_a_rejected_routine_move_leaves_the_turn_open():
    match = playing("emit Reject(action: action, reason: 'No')")
    with pytest.raises(Refused, match="No"):
        play_first(match)
    assert (match.to_act, len(match.choices(0))) == ([0], 3)


@pytest.mark.parametrize("quiet", [False, True])
def test_a_zone_that_is_read_in_a_loop_follows_the_loops_moves(quiet):
    counts = "[1, 2, 3][:select n => ids(#open)[:count] + 0 * deal(#open, 1)[:count]]"
    match = go(start(go=f"for n in {counts} emit Metric(name: 'n', value: n)", quiet=quiet))
    assert [metric.value for metric in match.metrics] == [0, 1, 2]


def test_the_properties_of_what_is_no_card_are_read_like_any_member():
    things = """[nothing, 'a', [1], [properties: 3], [id: 1],
        :R(properties: [n: 4]), [properties: [n: 5]]]"""
    counted = f"for x in {things} emit Metric(name: 'n', value: x.properties.n default 0)"
    match = go(start(go=counted, more="record :R as { properties: :Map }"))
    assert [metric.value for metric in match.metrics] == [0, 0, 0, 0, 0, 4, 5]


def test_zones_that_were_right_once_do_not_excuse_a_wrong_look_alike():
    zones = ZONES + ", [id: #extra, label: '', newRow: {}]"
    cardwright.load_source(source(zones=zones.format("true"))).start(2, 0)
    with pytest.raises(RulesError, match="newRow must be true or false"):
        cardwright.load_source(source(zones=zones.format("1"))).start(2, 0)


def noting(name):
    return f"on {name}() {{ emit Metric(name: '{name}', value: 1) }}"


@pytest.mark.parametrize(
    ("body", "order"),
    [
        ("emit A", "A"),
        ("emit B; emit A", "BA"),
        ("emit Relay; emit B", "BA"),
        ("emit Metric(name: 'M', value: 1); if player = 0 { emit Relay }", "MA"),
        ("if player = 0 { emit A }; emit Metric(name: 'M', value: 1)", "MA"),
    ],
)
def test_messages_that_are_delivered_on_the_spot_keep_their_order(body, order):
    others = f"on Relay() {{ emit A }}\n{noting('A')}\n{noting('B')}"
    for quiet in (False, True):
        match = playing(f"emit Complete(action: action); {body}", more=others, quiet=quiet)
        play_first(match)
        assert "".join(metric.name for metric in match.metrics) == order


def test_an_action_is_not_the_last_until_its_handler_has_ended():
    note = "emit Metric(name: 'after ' + :board.lastaction(), value: 1)"
    match = playing(f"emit Complete(action: action); {note}")
    play_first(match)
    assert match.metrics[0].name == "after "


@pytest.mark.parametrize(
    ("others", "code"),
    [
        ("on H0() { emit H1 }\non H1() { emit H0 }", "runtime.limitExceeded"),
        ("\n".join(f"on H{n}() {{ emit H{n + 1} }}" for n in range(1100)), None),
    ],
    ids=["circle", "chain"],
)
def test_handlers_that_hand_over_to_each_other_do_not_fill_the_stack(others, code):
    match = playing("emit Complete(action: action); emit H0", more=others)
    with suppress(RulesError):
        play_first(match)
    assert (match.fault and match.fault.code) == code
    assert code is None or "messages never end" in match.fault.message


@pytest.mark.parametrize("send", ["emit Note(player: '1')", "let m be Note(player: '1'); emit m"])
def test_a_handler_that_the_rules_send_to_may_be_given_anything(send):
    note = "on Note(player) { emit Metric(name: 'is ' + (player + 1), value: 1) }"
    for parts in ({"go": send, "more": note}, {"go": "emit Later", "more": note + LATER % send}):
        assert go(start(**parts)).metrics[0].name == "is 11"


@pytest.mark.parametrize(
    "cards",
    [
        "(held | held)[:select each => each.id]",
        "held[:select each => held[1] :select each => each.id]",
    ],
)
def test_an_offer_of_one_card_twice_is_a_fault_on_a_later_turn_too(cards):
    turn = "let held be :board.cards(zone: hand(player))\n" + PLAY.format(
        cards=f"held[:select each => each.id] when player = 0 otherwise {cards}"
    )
    handler = "on Play(action, player, card) { emit Complete(action: action) }"
    match = start(prepare="deal(#hand0, 3); deal(#hand1, 3)", turn=turn, more=handler, quiet=True)
    with pytest.raises(RulesError, match="names a card twice"):
        play_first(match)


@pytest.mark.parametrize("quiet", [False, True])
def test_dealing_and_moving_all_are_the_same_as_their_long_forms(quiet):
    short = """:board.deal(source: #stock, destinations: [#hand1, #hand0, #open], count: 3)
        :board.moveall(source: #open, destination: #hand0)"""
    long = """for n from 1 to 3 and zone in [#hand1, #hand0, #open] { deal(zone, 1) }
        :board.movecards(source: #open, destination: #hand0, cards: ids(#open))"""
    one, other = (start(prepare=each, quiet=quiet) for each in (short, long))
    assert len(one.cards("hand0")) == 6
    assert (one.digest(), one.events(0)) == (other.digest(), other.events(0))


@pytest.mark.parametrize(
    ("destinations", "count", "reason"),
    [
        (
            "[#hand0, #hand1]",
            7,
            "cannot deal 7 cards to each of 2 zones from #stock, which holds 12",
        ),
        ("[#hand0]", -1, "cannot deal -1 cards"),
        ("[#hand0, #hand0]", 1, "must all be different zones"),
        ("[#hand0, #stock]", 1, "must all be different zones"),
        ("[#hand0, #hand2]", 1, "there is no zone #hand2"),
        ("#hand0", 1, "destinations must be a List"),
    ],
)
def test_a_deal_that_cannot_be_made_moves_no_card(destinations, count, reason):
    match = start(go=f":board.deal(source: #stock, destinations: {destinations}, count: {count})")
    with pytest.raises(RulesError, match=reason):
        go(match)
    assert len(match.cards("stock")) == 12


def test_a_quiet_match_skips_a_handler_that_only_shows_something():
    show = "on Show() { emit Log('Holds ' + ids(#nowhere)) }"
    assert go(start(go="emit Show; deal(#open, 1)", more=show, quiet=True)).fault is None
    with pytest.raises(RulesError, match="no zone #nowhere"):
        go(start(go="emit Show; deal(#open, 1)", more=show))


def test_a_finished_match_still_answers_questions_about_its_board():
    match = go(start(go="emit EndGame", more="function left() be ids(#stock)[:count]"))
    assert match.over
    assert match.referee.ask("left()") == 12


def test_the_last_card_that_fits_is_found_from_the_top():
    last = ":board.cards(zone: #stock)[:last card where card.id < 5].id"
    assert go(start(go=f"emit Metric(name: 'id', value: {last})")).metrics[0].value == 4


def test_an_offer_that_was_right_for_one_seat_is_checked_again_for_the_next():
    turn = """for other in [0, 1] { emit Action(spec: [action: #ask, label: 'Ask', player: other,
        now: true, source: #stock when other = 0 otherwise nothing,
        handler: Ask(action, player, card)]) }"""
    with pytest.raises(RulesError, match="needs exactly one of"):
        start(turn=turn)


def test_seats_that_were_right_once_do_not_excuse_a_wrong_look_alike():
    start()
    with pytest.raises(RulesError, match="a player's id must be a player"):
        cardwright.load_source(source().replace("[id: p,", "[id: p = 1,")).start(2, 0)
