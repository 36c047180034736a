"""Each kind of offer, and each thing that rules can show, in the terminal."""

import json
from pathlib import Path

import pytest

from tests.engines.cards.sketch import source
from tests.room.sandbox import SOURCE

# An unshuffled deck deals 10♥ 6♥ 5♥ 4♥ from the top, with the ids 12, 11, 10, 9.
ZONES = (
    "[id: #stock, label: 'Stock', visibility: #hidden, cards: deck()], [id: #open, label: 'Open']"
)


@pytest.fixture
def play(cli):
    """Plays rules, and returns the screen and the cards or values that the first seat chose."""

    def run(rules, typed, *arguments):
        Path("game.ges").write_text(rules, encoding="utf-8")
        result = cli("play", "game.ges", "--record", "match.json", *arguments, typed=typed)
        assert (result.code, result.err) == (0, "")
        commands = json.loads(Path("match.json").read_text())["commands"]
        return result.out, [c.get("cards", c.get("value")) for c in commands if c["seat"] == 0]

    return run


def asking(fields, last, prepare=""):
    return source(
        zones=ZONES,
        prepare=f"deal(#hand0, 4); {prepare}",
        turn=f"emit Action(spec: [action: #ask, label: 'Bid', finishTurn: true, {fields},"
        f" handler: Ask(action, player, {last})])",
        more=f"on Ask(action, player, {last}) {{ emit Complete(action: action) }}",
    )


def test_a_number_is_a_bid_and_never_a_place_in_a_list(play):
    _, chosen = play(asking("values: [[value: 0, label: 'Nil'], 3, 4]", "value"), "1\n3\nnil\n0\n")
    assert chosen == [3, 0, 0]


def test_a_grid_is_typed_as_it_is_shown_and_a_disabled_cell_cannot_be(play):
    cells = [f"[value: '{n}{s}', label: '{n}{sign}']" for n in "2345" for s, sign in ("C♣", "H♥")]
    grid = f"columns: 2, values: ['Pass', [value: '1H', enabled: false], {', '.join(cells)}]"
    out, chosen = play(asking(grid, "value"), "1h\n2h\n3♣\np\n")
    assert chosen == ["2H", "3C", "Pass"]
    assert "2♣    2♥" in out


def test_a_slider_takes_any_of_its_amounts(play):
    rules = asking("values: [10, 50], range: from 10 to 100 step 5", "value")
    out, chosen = play(rules, "35\nbid 50\n500\n12\n")
    assert chosen == [35, 50]
    assert "an amount from 10 to 100 in steps of 5" in out
    assert "Refused" in out


def test_several_cards_are_picked_by_name_or_number(play):
    rules = asking("source: #hand0, pick: 2", "cards")
    out, chosen = play(rules, "th 4H\n2, 3\nbid 1 6♥\n4h\n4h 4h\n1 2 3\n")
    assert chosen == [[12, 9], [10, 11], [9, 11]]
    assert out.count("type 2 different cards") == 4 + 3


def test_a_group_is_listed_with_its_destination(play):
    rules = asking(
        "moves: [[cards: [9, 10], destination: #open], [cards: [12]]]", "cards, destination"
    )
    out, chosen = play(rules, "1\n10h\n")
    assert "1) Bid 4♥ 5♥ to Open" in out
    assert chosen == [[9, 10], [12]]


def test_a_card_that_is_not_offered_gets_the_rules_reason(play):
    out, chosen = play(asking("cards: [9], why: 'Play low.'", "card"), "10h\n")
    assert ("Play low." in out, chosen) == (True, [])


def test_a_controller_is_asked_on_the_other_seats_behalf(play):
    control = "deal(#hand1, 1); :board.setcontroller(player: 1, controller: 0)"
    out, chosen = play(asking("source: hand(player)", "card", control), "4h\n3h\n", "--players", 2)
    assert "Your move for Wren" in out
    assert "(played by You)" in out
    assert chosen == [[9], [8]]


def test_scores_teams_absentees_logs_reveals_and_panels_are_shown(play):
    says = """if player = 0 {
        :board.setscore(player: 0, score: 120); :board.setactive(player: 2, active: false)
        :board.reveal(cards: [12]); emit Log('{seat1} is set'); emit Log('secret', player: 1)
        emit Panel(id: #sheet, title: 'Tally', rows: [['Side', 'Bags'], ['We', 7, 1]], open: true)
    }"""
    rules = source(zones=ZONES, go=says).replace("[table:", "[teams: [[0, 2], [1, 3]], table:")
    out, _ = play(rules, "go\nsheets\n", "--players", 4)
    for words in ("You & Finch: 120", "Finch  (sitting out)", "from Stock: 10♥", "Wren is set"):
        assert words in out
    assert (out.count("Tally"), "secret" in out) == (2, False)


@pytest.mark.parametrize(("words", "journeys"), [("{seat0} led 4♥", 0), ("{seat0} led", 1)])
def test_a_play_that_the_log_names_is_told_once(play, words, journeys):
    lay = f":board.draw(source: #hand0, destination: #open); emit Log('{words}')"
    rules = source(zones=ZONES, prepare="deal(#hand0, 4)", go=f"if player = 0 {{ {lay} }}")
    out, _ = play(rules, "go\n")
    assert (out.count("You led"), out.count("4♥ from your Hand to Open")) == (1, journeys)


def test_enter_plays_the_hint_and_undo_takes_it_back(play):
    rules = asking("values: [1, 2, 3]", "value") + "function suggest(player, choices) be choices[3]"
    out, chosen = play(rules, "undo\n1\nhint\n\n2\nundo\n")
    assert "There is no move to take back." in out
    assert "Hint: Bid 3." in out
    assert chosen == [1, 3]


def test_faulty_advice_is_reported_at_its_line(cli):
    Path("game.ges").write_text("function suggest(player, choices) be 7\n" + SOURCE)
    result = cli("play", "game.ges", typed="1\n")
    assert result.code == 1
    assert result.err.startswith("game.ges:1:")


def test_options_that_differ_from_the_default_are_in_the_title(cli):
    assert "Sandbox · Rounds: 1" in cli("play", "sandbox.ges", "--set", "rounds=1").out
    assert "Rounds" not in cli("play", "sandbox.ges", "--set", "rounds=3").out


def test_a_card_names_its_obvious_move_and_resigning_is_asked_about(cli):
    typed = "9d\ndraw\nresign\nn\ndraw\nresign\ny\n"
    out = cli("play", "klondike", "--seed", "1", "--set", "draw=3", typed=typed).out
    assert "9♦ onto 10♠" in out
    assert "7♦ 6♦ K♦" in out.split("Give up this deal?")[0].split("╭")[-1]
    assert "0 of 52 cards home in 3 moves." in out


def test_a_lone_automatic_offer_is_taken_without_asking(play):
    offer = "emit Action(spec: [action: #go, label: 'Pass', area: #table, automatic: true,"
    turn = f"{offer} finishTurn: true, handler: Go(action, player)])"
    out, chosen = play(source(turn=turn, go="emit EndGame()"), "")
    assert (chosen, "Your only move: Pass." in out) == ([None], True)
