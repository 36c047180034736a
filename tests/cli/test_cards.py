import json

from tests.sheets.woods import FILES, RULES, SHEET, lay_out


def test_cards_shows_how_a_sheet_was_read(cli, tmp_path):
    lay_out(tmp_path / "woods")
    lines = [" ".join(line.split()) for line in cli("cards", "woods").out.splitlines()]
    assert lines[:3] == ["cards.csv: 36 cards", "Text: title, suit, text, image", "Number: rank"]
    assert "2 12 Fox suit wood. Scores 3." in lines
    assert json.loads(cli("cards", "woods", "--json").out)["sheets"][0]["deck"] == "cards"
    assert "no spreadsheet" in cli("cards", "sandbox.ges").err


def test_check_tells_of_a_sheet_beside_the_rules_own_mistakes(cli, tmp_path):
    rules = lay_out(tmp_path / "woods")
    assert cli("check", "woods").out == "woods/woods.ges: ok\n"
    rules.with_name("cards.csv").write_bytes(b"PK\x03\x04")
    rules.write_text(RULES + "function broken() be missing")
    code, _, err = cli("check", "woods")
    assert code == 1 and "cards.csv: it is a workbook" in err and "missing" in err


def test_cards_are_played_by_title_and_the_record_needs_no_folder(cli, tmp_path):
    rules = lay_out(tmp_path / "woods")
    rules.write_text(RULES.replace("$handSize be 6", "$handSize be 15"))
    played = cli("play", "woods", "--seed", 1, "--record", "a.json", typed="barn owl\nq\n")
    assert "Scores 3." in played.out and "Barn Owl, " in played.out
    assert json.loads((tmp_path / "a.json").read_text())["files"] == {**FILES, "cards.csv": SHEET}
    rules.with_name("cards.csv").unlink()
    assert "Barn Owl" in cli("replay", "a.json").out
