import json

import pytest

import cardwright
from cardwright import RecordError, Refused, RulesError
from tests.engines.cards.sketch import go, source, start

TUNABLE = source(
    prepare="deal(#hand0, $size); emit NoticeTable([$mood, $odds, $wild] as :Text)",
    more="""
constant $size be 2
constant $mood be #calm
constant $odds be 10%
constant $wild be false
function about() be [name: 'Sketch', summary: 'A test.', players: from 2 to 9, defaultPlayers: 3,
    options: [[key: #size, label: 'Hand', values: [2, [value: 4, label: 'Big']]], [key: #wild]]]
""",
)


def codes(match, zone):
    return [c.properties["rank"] + c.properties["suit"][0].upper() for c in match.cards(zone)]


def test_about_describes_the_game_and_sets_its_player_counts():
    game = cardwright.load_source(TUNABLE)
    size, wild = game.about.options
    assert (game.about.name, game.start().players, game.start(9).players) == ("Sketch", 3, 9)
    assert (size.default, size.values, size.labels) == (2, (2, 4), ("2", "Big"))
    assert wild.labels == ("No", "Yes")
    with pytest.raises(ValueError, match="8 or 9 players, not 1"):
        game.start(1)


def test_a_game_may_use_the_name_about_for_something_else():
    game = cardwright.load_source(source(more="function about() be 'Play nicely.'"))
    assert game.about.players == (1, 2, 3, 4)


@pytest.mark.parametrize(
    "about",
    [
        "[players: [10]]",
        "[nmae: 'x']",
        "[options: [[key: #none]]]",
        "[options: [[key: #n, values: [infinity]]]]",
    ],
)
def test_a_wrong_about_is_a_rules_error_on_its_line(about):
    with pytest.raises(RulesError) as caught:
        cardwright.load_source(f"\nfunction about() be {about}\nconstant $n be 1")
    assert caught.value.diagnostics[0].line == 2


def test_constants_are_overridden_by_values_of_their_type_and_travel_in_the_record():
    match = cardwright.load_source(TUNABLE, size=5, mood="wild", odds="5%", wild=True).start()
    again = cardwright.replay(json.loads(json.dumps(match.record())))
    assert (len(again.cards("hand0")), again.view(0).status) == (5, "[#wild, 5%, true]")
    assert len(cardwright.load_source(TUNABLE).start().cards("hand0")) == 2


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"szie": 3}, "did you mean size"),
        ({"size": "3"}, "takes a Number"),
        ({"size": True}, "takes a Number"),
        ({"size": [3]}, "takes text, a number"),
        ({"size": float("nan")}, "out of range"),
        ({"wild": 1}, "takes a Boolean"),
        ({"mood": "Not a tag"}, "takes a Tag"),
    ],
)
def test_a_bad_option_is_named(options, words):
    with pytest.raises(ValueError, match=words):
        cardwright.load_source(TUNABLE, **options)


def test_a_stacked_deal_puts_the_named_cards_in_place_and_loses_none():
    game = cardwright.load_source(source(prepare="deal(#hand0, 3); deal(#hand1, 3)"))
    for seed in range(20):
        match = game.start(2, seed, deal={"hand0": ["2C", "10h", "3H"], "hand1": ["6C"]})
        assert (codes(match, "hand0"), codes(match, "hand1")[0]) == (["2C", "10H", "3H"], "6C")
        assert len({*codes(match, "hand0"), *codes(match, "hand1"), *codes(match, "stock")}) == 12
        assert cardwright.replay(match.record()).view(0) == match.view(0)


@pytest.mark.parametrize(
    ("deal", "words"),
    [
        ({"hnad0": ["2C"]}, "did you mean hand0"),
        ({"hand0": ["AS"]}, "no card 'AS'"),
        ({"hand0": ["2C", "2C"]}, "more often"),
        ({"hand0": ["2C", "3C", "4C"]}, "dealt 2 cards"),
        ({"hand0": "2C"}, "a list of cards"),
    ],
)
def test_an_impossible_deal_is_named(deal, words):
    with pytest.raises(ValueError, match=words):
        cardwright.load_source(TUNABLE).start(deal=deal)


def test_a_rejected_command_is_recorded_because_it_may_have_changed_the_board():
    text = (
        source(go="deal(#open, 1)")
        .replace("Complete(", "Reject(")
        .replace("(action: action)", "(action: action, reason: 'No')")
    )
    match = cardwright.load_source(text).start()
    with pytest.raises(Refused):
        go(match)
    assert cardwright.replay(match.record()).cards("open") == match.cards("open") != []


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seed": 2}, "digest"),
        ({"commands": []}, "digest"),
        (
            {"commands": [{"seat": 1, "action": "go"}]},
            r"command 1 \(go by seat 1\): It is not your",
        ),
        ({"commands": [{"seat": 0, "action": "go", "rejected": True}]}, "had rejected it"),
        ({"commands": [{"seat": 0}]}, "command 1: action is missing"),
        ({"players": "2"}, "players must be a whole number"),
        ({"players": 7}, "cannot be started"),
        ({"rules": "on"}, "cannot be started"),
        ({"format": 99}, "newer"),
        ({"engine": "chess"}, "chess"),
    ],
)
def test_a_record_that_is_damaged_or_diverges_says_so(change, words):
    with pytest.raises(RecordError, match=words):
        cardwright.replay(go(start(go="deal(#open, 1)")).record() | change)


def test_a_file_reads_alike_with_a_bom_and_windows_line_ends(tmp_path):
    path = tmp_path / "mine.ges"
    path.write_bytes(b"\xef\xbb\xbf" + TUNABLE.replace("\n", "\r\n").encode())
    assert cardwright.load(path).start(2, 5).view(0) == cardwright.load_source(TUNABLE).start(
        2, 5
    ).view(0)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ("\n// café".encode("cp1252"), r"mine.ges:2:7: .*not UTF-8.*0xE9"),
        ("on A {}".encode("utf-16"), "UTF-16"),
        (b" " * 10_000_000, "larger than the limit"),
    ],
    ids=["cp1252", "utf-16", "huge"],
)
def test_an_unreadable_file_names_the_cause(tmp_path, data, words):
    (tmp_path / "mine.ges").write_bytes(data)
    with pytest.raises(RulesError, match=words):
        cardwright.load(tmp_path / "mine.ges")


def test_an_unknown_game_gets_a_suggestion():
    with pytest.raises(ValueError, match="did you mean mau-mau"):
        cardwright.load("maumau")


def test_a_view_prints_as_the_table_that_its_seat_sees():
    match = cardwright.load("hearts").start(seed=1, deal={"hand0": ["2C", "QS"]})
    lines = str(match.view(0)).splitlines()
    assert lines[:2] == ["Table [Deal 1]", "Player 1, score 0 (to act)"]
    assert lines[2].startswith("  hand0: 2♣ Q♠ ")
    assert lines[4] == "  hand1: (13 hidden)"
