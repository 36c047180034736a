import os

import pytest

from cardwright.engines.mau.rule import MAX_RULE_BYTES
from cardwright.server.mau import folder
from cardwright.server.mau.folder import Contents, ScriptsFolder

FIVE = "//#Start\n// Five cards, olé.\nstartcount.fill(5);\n"


def flaws(path):
    scripts = ScriptsFolder(path).contents.scripts
    return {name: script.flaw and str(script.flaw) for name, script in scripts.items()}


def test_only_js_files_directly_inside_are_read_in_any_case(tmp_path):
    for inner in ("old", "folder.js"):
        (tmp_path / inner).mkdir()
    for name in ("b.js", "A.JS", "c.d.Js", "old/e.js", "f.json", "g.js.txt", "._b.js", "js"):
        (tmp_path / name).write_text(FIVE, "utf-8")
    assert list(flaws(tmp_path).items()) == [("A", None), ("b", None), ("c.d", None)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_however_windows_saved_it(tmp_path, encoding):
    (tmp_path / "Five.js").write_text(FIVE, encoding, newline="\r\n")
    rule = ScriptsFolder(tmp_path).contents.scripts["Five"].rule
    assert (rule.text, rule.description, rule.starts) == (FIVE, "Five cards, olé.", True)


def test_each_bad_file_is_listed_with_its_cause_and_spoils_no_other(tmp_path):
    files = {
        "sound": "while (true);",
        "slip": "// A slip.\nlet a = 1;\nif (a {\n",
        "huge": " " * MAX_RULE_BYTES + ";",
        "binary": "\n\0",
        "empty": "\n",
    }
    for name, text in files.items():
        (tmp_path / f"{name}.js").write_text(text)
    (tmp_path / "dangling.js").symlink_to(tmp_path / "nowhere")
    os.mkfifo(tmp_path / "pipe.js")
    told = flaws(tmp_path)
    assert told.pop("slip").startswith("line 3: SyntaxError")
    assert told == {
        "sound": None,
        "huge": "a rule may be 12 KiB at most",
        "binary": "line 2 of the rule has U+0000, which is not text",
        "empty": "the file is empty",
        "dangling": "it cannot be read: No such file or directory",
        "pipe": "it is not an ordinary file",
    }


def test_files_that_differ_only_in_the_case_of_their_ending_are_both_kept(tmp_path):
    (tmp_path / "skip.JS").write_text("1")
    (tmp_path / "skip.js").write_text("2")
    scripts = ScriptsFolder(tmp_path).contents.scripts.values()
    assert {each.file for each in scripts} == {path.name for path in tmp_path.iterdir()}


def test_a_folder_may_be_missing_or_crowded_or_no_folder(tmp_path, monkeypatch):
    monkeypatch.setattr(folder, "MAX_FILES", 2)
    scripts = ScriptsFolder(path := tmp_path / "Scripts")
    assert scripts.contents == Contents()
    path.write_text("")
    assert scripts.reload().trouble == "The Scripts folder cannot be read: Not a directory."
    path.unlink()
    path.mkdir()
    for name in "cab":
        (path / f"{name}.js").write_text("1")
    assert list(scripts.reload().scripts) == ["a", "b"]
    assert "has 3 rules. Only the first 2" in scripts.contents.trouble
