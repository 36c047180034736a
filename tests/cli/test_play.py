import io
import json
import re
from pathlib import Path

import pytest

import cardwright
from cardwright import catalog
from tests.engines.cards.sketch import source
from tests.room.sandbox import SOURCE, line_with, short_game


def replayed(path="match.json"):
    return cardwright.replay(json.loads(Path(path).read_text()))


@pytest.mark.parametrize("name", catalog.showcase())
def test_a_bundled_game_can_be_played_to_its_end(cli, name):
    short = ["--set", "deals=1"] if short_game(name).options else []
    typed = "hint\n\ny\n1\npass\n" * 500
    result = cli("play", name, "--seed", 3, *short, "--record", "match.json", typed=typed)
    assert (result.code, result.err) == (0, "")
    assert "Game over." in result.out
    assert replayed().over


def test_the_terminal_shows_my_hand_and_what_others_played_and_nothing_else(cli):
    out = cli("play", "sandbox.ges", "--record", "match.json", typed="1\n" * 3).out
    match = replayed()
    allowed = {
        card.properties["rank"] for zone in ("hand0", "played") for card in match.cards(zone)
    }
    assert set(re.findall(r"R1\d\d", out)) == allowed
    assert re.search(r"1\) Play R1\d\d♣", out)
    assert re.search(r"R1\d\d♣ from Wren's Hand to Played", out)
    assert "Game over. Wren wins." in out


def test_the_same_seed_gives_the_same_game(cli):
    first, second = (cli("play", "sandbox.ges", "--seed", -4, typed="2\n" * 3) for _ in range(2))
    assert first == second


def test_in_hot_seat_each_player_is_asked_in_turn(cli):
    out = cli("play", "sandbox.ges", "--hotseat", "--players", 3, typed="1\n" * 9).out
    assert re.findall(r"Player (\d)'s move", out) == ["1", "2", "3"] * 3
    assert "Game over. Player 3 wins." in out


def test_the_order_that_the_rules_give_is_told_with_the_result_and_in_its_replay(cli):
    rules = source(go="emit EndGame()").replace("winners: [0]", "winners: [1], ranking: [2, 1, 0]")
    Path("ranked.ges").write_text(rules, encoding="utf-8")
    table = ["--hotseat", "--players", 3, "--record", "match.json"]
    for result in (cli("play", "ranked.ges", *table, typed="1\n"), cli("replay", "match.json")):
        assert "Game over. Player 2 wins. Next, in order: Player 3, Player 1." in result.out


def test_an_answer_that_is_no_move_is_asked_for_again(cli):
    out = cli("play", "sandbox.ges", typed="0\n\n99\n-1\n²\nplay\n" + "1\n" * 3).out
    assert out.count("Type the number of a move") == 6
    assert "Game over." in out


def test_markup_and_escape_codes_in_the_rules_stay_inert(cli):
    greeting = "[bold]hi[/oops] :smile: \x1b[2J\x9b1m\x07"
    out = cli("play", "sandbox.ges", "--set", f"greeting={greeting}", typed="rules\n").out
    assert "[bold]hi[/oops] :smile:" in out
    assert not set(out) & set("\x1b\x9b\x07")


def test_seats_are_named_where_the_rules_write_their_numbers(cli):
    Path("named.ges").write_text(source(go="emit Notice('{seat0}, {seat1} and {seat2}')"))
    played = cli("play", "named.ges", "--players", 2, "--record", "match.json", typed="go\n")
    assert "You, Wren and {seat2}" in played.out
    assert "Player 1, Player 2 and {seat2}" in cli("replay", "match.json").out


def test_a_hidden_card_is_offered_by_its_place(cli):
    blind = SOURCE.replace("label: 'Hand',", "label: 'Hand', visibility: #hidden,")
    Path("blind.ges").write_text(blind, encoding="utf-8")
    out = cli("play", "blind.ges").out
    assert "4) Play card 4 of your Hand" in out
    assert "♣" not in out


def test_a_refusal_gives_its_reason_and_play_goes_on(cli):
    out = cli("play", "sandbox.ges", "--set", "mischief=true", typed="beg\n" + "1\n" * 3).out
    assert "Refused: No." in out
    assert "Game over." in out


def test_a_fault_in_play_names_its_line_and_keeps_the_record(cli):
    result = cli(
        "play", "sandbox.ges", "--set", "mischief=true", "--record", "match.json", typed="fault\n"
    )
    assert result.code == 1
    assert result.err.startswith(f"sandbox.ges:{line_with('count: 99')}:")
    assert replayed().fault.line == line_with("count: 99")


def test_a_stall_is_reported(cli):
    result = cli("play", "sandbox.ges", "--set", "mischief=true", typed="stall\n")
    assert result.code == 1
    assert "stalled" in result.err


class Interrupting(io.StringIO):
    def readline(self, size):
        if line := super().readline(size):
            return line
        raise KeyboardInterrupt


@pytest.mark.parametrize(
    ("typed", "code"),
    [("1\nq\n1\n", 0), ("1\n", 0), (Interrupting("1\n"), 130)],
    ids=["quit", "end of input", "Ctrl-C"],
)
def test_leaving_early_keeps_the_record(cli, typed, code):
    result = cli("play", "sandbox.ges", "--record", "match.json", typed=typed)
    assert (result.code, result.err) == (code, "")
    assert len(replayed().cards("played")) == 2


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["--players", 9], "players"),
        (["--seed", 2**70], "seed"),
        (["--record", "nowhere/match.json"], "nowhere/match.json: No such file"),
        (["--record", "."], "Is a directory"),
        (["--record", "sandbox.ges"], "rules file"),
        (["--set", "faultWith=2"], f"sandbox.ges:{line_with('count: 98')}:"),
    ],
)
def test_a_game_that_cannot_start_says_why_before_any_move(cli, arguments, words):
    result = cli("play", "sandbox.ges", *arguments)
    assert (result.code, result.out) == (1, "")
    assert words in result.err
