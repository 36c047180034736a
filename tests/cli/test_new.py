import errno
import shlex
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright import Choice, catalog
from cardwright.lab.diagnosis import diagnose_game
from tests.games.tricks import play_out


def test_new_writes_a_game_that_passes_check_and_fmt_and_says_how_to_play_it(cli):
    made = cli("new", "mine.ges")
    assert (made.code, made.err) == (0, "")
    assert made.out.endswith("    cardwright mine.ges\n")
    assert cli("check", "mine.ges") == (0, "mine.ges: ok\n", "")
    assert cli("fmt", "--check", "mine.ges").code == 0


@pytest.mark.parametrize(
    ("given", "file", "name"),
    [
        ("crazy-sevens", "crazy-sevens.ges", "Crazy Sevens"),
        ("gran's_game.ges", "gran's_game.ges", "Gran's Game"),
        ("v1.2", "v1.2.ges", "V1.2"),
        ("élan 七", "élan 七.ges", "Élan 七"),
        ("x', players: [9], y: '", "x', players: [9], y: '.ges", "X', Players: [9], Y: '"),
        ("./-", "-.ges", "-"),
    ],
)
def test_the_game_is_named_after_its_file(cli, given, file, name):
    command = shlex.split(cli("new", given).out.splitlines()[-1])
    assert Path(command[1]) == Path(file)
    assert not command[1].startswith("-")
    assert cardwright.load(file).about.name == name


def test_any_name_stays_text_in_the_starter():
    random = Random(0)
    for _ in range(20):
        name = "".join(random.choices("a'\"\\/{}[]$#`‘’ \n\r\0\udc80\u2028♠", k=8))
        about = cardwright.load_source(catalog.starter(name)).about
        assert about.name == "".join(each if each.isprintable() else " " for each in name)


@pytest.mark.parametrize("given", ["sandbox.ges", "sandbox"])
def test_a_file_is_never_replaced(cli, given):
    before = Path("sandbox.ges").read_bytes()
    code, out, err = cli("new", given)
    assert (code, out) == (1, "")
    assert "sandbox.ges already exists" in err
    assert Path("sandbox.ges").read_bytes() == before


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ("games/mine.ges", "there is no folder games"),
        ("sandbox.ges/mine.ges", "there is no folder sandbox.ges"),
        ("games/", "names no file"),
        ("", "names no file"),
        (".", "names no file"),
        (".ges", "names no file"),
        ("x" * 300, "too long"),
    ],
)
def test_a_path_that_cannot_be_written_is_explained(cli, given, reason):
    code, out, err = cli("new", given)
    assert (code, out) == (1, "")
    assert reason in err
    assert [path.name for path in Path().iterdir()] == ["sandbox.ges"]


def test_a_folder_without_permission_is_named(cli, monkeypatch, tmp_path):
    # The tests may run as root, whom no folder refuses.
    opened = Path.open

    def guarded(path, mode="r", *arguments, **options):
        if mode == "x":
            raise PermissionError(errno.EACCES, "Permission denied")
        return opened(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", guarded)
    assert cli("new", "mine") == (1, "", f"mine.ges: no permission to write in {tmp_path}\n")


def test_the_starter_plays_to_its_end_with_every_count_and_option():
    game = cardwright.load_source(catalog.starter())
    assert diagnose_game(game).findings == ()
    for players in game.about.players:
        for size in game.about.options[0].values:
            match = play_out(game.with_options(handSize=size).start(players, size), Random(0))
            assert len(match.record()["commands"]) == players * size
            best = max(match.scores)
            assert match.winners == [seat for seat in range(players) if match.scores[seat] == best]


def test_a_card_of_the_piles_suit_scores_double_in_the_starter():
    game = cardwright.load_source(catalog.starter())
    for card, score in (("9H", 18), ("9S", 9)):
        match = game.start(seed=0, deal={"pile": ["4H"], "hand0": [card]})
        match.play(0, Choice("play", (match.cards("hand0")[0].id,)))
        assert match.scores == [score, 0]


def test_the_starters_bot_follows_suit_or_else_spends_its_lowest_card():
    game = cardwright.load_source(catalog.starter(), handSize=4)
    for pile, wanted in (("4H", 1), ("4C", 2)):
        match = game.start(seed=0, deal={"pile": [pile], "hand0": ["3H", "5H", "2S", "10D"]})
        assert match.suggest(0).cards == (match.cards("hand0")[wanted].id,)
