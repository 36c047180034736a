import json
import os
import pickle

import pytest

import cardwright
from cardwright import RecordError, RulesError
from cardwright.engines.cards.sheets import limits
from tests.sheets.woods import FILES, RULES, SHEET, lay_out, png, woods


def complaint(load, *arguments):
    with pytest.raises(RulesError) as raised:
        load(*arguments)
    (found,) = raised.value.diagnostics
    assert found.code == "cards.sheet"
    assert ":board.deck" in RULES.splitlines()[found.line - 1]
    return found.message


def test_only_what_is_named_is_taken_from_a_crowded_folder(tmp_path):
    rules = lay_out(tmp_path)
    (tmp_path / "bank.csv").write_bytes(b'\0"\xff')
    (tmp_path / "wood.csv").write_text("title\nA secret")
    (tmp_path / "passport.png").write_bytes(png())
    (tmp_path / "cards.xlsx").write_bytes(b"PK")
    for path in (rules, tmp_path, str(tmp_path)):
        assert cardwright.load(path).start().record()["files"] == FILES


def test_a_folder_stands_for_its_only_rules_or_those_named_for_it(tmp_path):
    with pytest.raises(ValueError, match="no rules file"):
        cardwright.load(tmp_path)
    for folder in ("Woods", "other"):
        lay_out(tmp_path / folder).with_name("draft.ges").write_text("")
    assert cardwright.load(tmp_path / "Woods").name == "woods"
    with pytest.raises(ValueError, match="has 2 rules files; name one"):
        cardwright.load(tmp_path / "other")


def test_names_may_be_written_as_on_windows_and_the_record_still_replays(tmp_path):
    rules = lay_out(tmp_path)
    (tmp_path / "cards.csv").unlink()
    sheet = SHEET.replace("fox.png", "FOX").replace("art/owl", ".\\Art\\Owl")
    (tmp_path / "Cards.CSV").write_text(sheet, "utf-16")
    game = cardwright.load(rules)
    match = game.start(seed=1)
    images = {card.properties.get("image") for card in match.cards("stock")}
    assert images == {None, *game.pictures} == {None, "fox.png", "art/owl.svg"}
    assert cardwright.replay(match.record()).view(0) == match.view(0)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("fix.png", "no such picture; did you mean fox.png?"),
        ("../outside.png", "only files inside"),
        ("art/../../outside.png", "only files inside"),
        ("{outside}", "only files inside"),
        ("C:\\outside.png", "only files inside"),
        (".hidden/fox.png", "only files inside"),
        ("https://cards.invalid/fox.png", "nothing is fetched"),
        ("link.png", "a link that leads out"),
        ("loop.png", "cannot be read"),
        ("pipe.png", "not an ordinary file"),
        ("woods.ges", "no such picture"),
    ],
)
def test_a_picture_that_cannot_be_had_names_its_row(tmp_path, image, cause):
    rules, outside = lay_out(tmp_path / "game"), tmp_path / "outside.png"
    outside.write_bytes(png())
    rules.with_name("link.png").symlink_to(outside)
    rules.with_name("loop.png").symlink_to("loop.png")
    os.mkfifo(rules.with_name("pipe.png"))
    rules.with_name("cards.csv").write_text(f"{SHEET}Mole,1,a,1,,{image.format(outside=outside)}")
    message = complaint(cardwright.load, rules)
    assert message.startswith("cards.csv, row 5: ") and cause in message


def test_a_missing_sheet_says_what_is_there_instead(tmp_path):
    rules = lay_out(tmp_path)
    (tmp_path / "cards.csv").rename(tmp_path / "card.csv")
    assert complaint(cardwright.load, rules).endswith("no such sheet; did you mean 'card'?")
    (tmp_path / "cards.xlsx").write_bytes(b"PK")
    assert complaint(cardwright.load, rules).startswith("cards.xlsx: it is a workbook")


def test_files_are_limited_in_number_and_in_all():
    for count, padding, limit in ((200, 0, "at most 200 files"), (7, 500_000, "limit of 3 MiB")):
        pictures = {f"{n}.png": png(padding=padding) for n in range(count)}
        files = {"cards.csv": "\n".join(["image", *pictures]), **pictures}
        assert limit in complaint(cardwright.load_source, RULES, files)
    assert limits.MAX_TOTAL_BYTES * 4 / 3 < limits.MAX_JSON_BYTES


def test_an_option_can_choose_among_sheets_that_the_rules_name_in_full():
    rules = RULES.replace("name: 'cards'", "name: $set") + "constant $set be 'cards'\n"
    files = {**FILES, "winter.csv": SHEET.replace("Hare", "Stoat")}
    with pytest.raises(RulesError, match=r"no sheet 'winter'; .* written in full"):
        cardwright.load_source(rules, files, set="winter").start()
    game = cardwright.load_source(rules + "constant $other be 'winter.csv'", files, set="winter")
    assert "Stoat" in {card.properties["title"] for card in game.start(seed=1).cards("stock")}


def test_a_picture_can_be_named_by_the_rules():
    rules = RULES + "function extra() be [[image: 'mole.png'], [image: 'nowhere.png']]"
    assert "mole.png" in cardwright.load_source(rules, {**FILES, "mole.png": png()}).pictures


def test_files_cannot_be_taken_for_an_option():
    game = cardwright.load_source(RULES + "constant $files be 1", FILES, files=2)
    assert (game.options, game.files) == ({"files": 2}, FILES)
    with pytest.raises(TypeError, match="give the files second"):
        cardwright.load_source(RULES, files=FILES)


def test_games_with_the_same_rules_keep_their_own_cards():
    other = cardwright.load_source(RULES, {"cards.csv": "title,count,suit,rank\nMole,30,soil,9"})
    for game, ranks in ((woods(), {1, 2, 3}), (other, {9})) * 2:
        assert {card.properties["rank"] for card in game.start(seed=1).cards("stock")} == ranks


def test_files_go_with_a_game_into_its_options_its_pickle_and_its_record():
    game = pickle.loads(pickle.dumps(woods().with_options(handSize=4)))
    match = game.start(seed=2, deal={"pile": ["3W"]})
    while not match.over:
        match.play(match.to_act[0], match.choices(match.to_act[0])[0])
    record = json.loads(json.dumps(match.record()))
    assert cardwright.replay(record).scores == match.scores != [0, 0]
    events = list(match.events(0))
    match.forget(1)
    assert list(match.events(0)) == events
    for files, cause in (
        ({**FILES, "cards.csv": SHEET.replace("Hare", "Mole")}, "diverges"),
        ({**FILES, "fox.png": "fox.png"}, "row 2: fox.png: a picture must be given as a data URL"),
        ({"cards.csv": 1}, "files must map names to text"),
        ({}, "no such sheet"),
    ):
        with pytest.raises(RecordError, match=cause):
            cardwright.replay({**record, "files": files})
    assert "files" not in cardwright.load("highest-card").start().record()


def test_a_sheet_given_as_the_game_is_not_read_as_rules(tmp_path):
    with pytest.raises(ValueError, match=r"cards\.csv is not a rules file; give the \.ges"):
        cardwright.load(lay_out(tmp_path / "woods").with_name("cards.csv"))
