import json
from pathlib import Path

import pytest

from cardwright import catalog
from cardwright.lab.diagnosis import diagnose
from tests.room.sandbox import SOURCE, line_with


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def on_line_two(statement):
    hooks = "on PrepareGame(players) {}\non BeginTurn(player) {}\non EndGame(players) {}\n"
    return f"on EndTurn(player) {{\n{statement}\n}}\n{hooks}"


def test_the_bundled_games_pass_without_a_warning(cli):
    names = catalog.bundled()
    assert cli("check", *names) == (0, "".join(f"{name}: ok\n" for name in names), "")


@pytest.mark.parametrize("command", ["check", "play", "serve"])
def test_a_broken_file_gets_its_place_its_line_and_a_caret(cli, command):
    result = cli(command, write("bad.ges", on_line_two("    let x be missing")))
    place, line, caret = result.err.splitlines()
    assert result.code == 1
    assert place.startswith("bad.ges:2:14: ")
    assert line.strip() == "let x be missing"
    assert caret.index("^") == line.index("missing")


@pytest.mark.parametrize(
    "before",
    ["\t\tlet x be\t", "let x be '" + "a" * 5000 + "' + ", "let x be '\x1b[2J' + "],
    ids=["tabs", "long line", "escape code"],
)
def test_the_caret_stays_under_the_fault(cli, before):
    after = " + 1" * 30
    result = cli("check", write("bad.ges", on_line_two(f"{before}missing{after}")))
    _, line, caret = result.err.splitlines()
    assert caret.index("^") == line.index("missing")
    assert len(line) <= 120
    assert line.isprintable()


def test_the_caret_allows_for_wide_characters(cli):
    result = cli("check", write("bad.ges", on_line_two("let x be '花札' + missing")))
    _, line, caret = result.err.splitlines()
    assert caret.index("^") == line.index("missing") + 2


def test_a_file_saved_on_windows_passes(cli):
    assert cli("check", write("a.ges", SOURCE.replace("\n", "\r\n"), "utf-8-sig")).code == 0


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_a_byte_order_mark_and_line_endings_move_neither_place_nor_caret(cli, ending):
    source = "function f() be\tlost\n" + on_line_two("\t\tlet x be\tmissing")
    plain = cli("check", write("a.ges", source))
    assert cli("check", write("a.ges", source.replace("\n", ending), "utf-8-sig")) == plain
    first, line, caret, second, *_ = plain.err.splitlines()
    assert (first[:12], second[:12]) == ("a.ges:1:17: ", "a.ges:3:12: ")
    assert caret.index("^") == line.index("lost")


@pytest.mark.parametrize(
    ("encoding", "place", "cause"),
    [
        ("cp1252", "2:7", "the byte 0xE9"),
        ("utf-16", "1:1", "UTF-16"),
        ("utf-16-le", "1:1", "UTF-16"),
    ],
)
def test_a_file_that_is_not_utf_8_is_told_so(cli, encoding, place, cause):
    result = cli("check", write("a.ges", "// Rules\r\n// café\r\n" + SOURCE, encoding))
    assert (result.code, result.err) == (
        1,
        f"a.ges:{place}: the rules are not UTF-8 text (found {cause}); save the file as UTF-8\n",
    )


@pytest.mark.parametrize(
    "source",
    [
        "on Start { let x = 1 }",
        SOURCE.replace("emit Finish(", "emit Finnish(") + "function f() be lost + $gone",
        SOURCE.replace("on EndTurn", "on EndTrun").replace("label:", "lable:", 1),
        SOURCE + "function suggest(player, choices) be [action: #dance]",
    ],
    ids=["syntax", "errors and a warning", "fault at the start", "bad suggestion"],
)
def test_the_findings_are_those_of_the_labs_check(cli, source):
    (report,) = json.loads(cli("check", "--json", write("a.ges", source)).out)
    printed = [
        (severity, *found.values())
        for severity in ("error", "warning")
        for found in report[f"{severity}s"]
    ]
    findings = diagnose(source, thorough=True).findings
    assert printed == [(f.severity, f.line, f.column, f.code, f.message) for f in findings] != []


@pytest.mark.parametrize("command", ["check", "play", "serve"])
@pytest.mark.parametrize(
    "content",
    [
        SOURCE.encode("utf-16"),
        SOURCE[:1200].encode(),
        b"// caf\xe9\n",
        bytes(range(256)),
        b"// padding\n" * 1_000_000,
        b"on Start { let x be " + b"[" * 10_000,
    ],
    ids=["UTF-16", "cut short", "Latin-1", "binary", "huge", "deep"],
)
def test_a_file_that_is_not_rules_is_refused_by_name(cli, command, content):
    Path("bad.ges").write_bytes(content)
    result = cli(command, "bad.ges")
    assert result.code == 1
    assert result.err.startswith("bad.ges:")


@pytest.mark.parametrize(
    "name", ["missing.ges", "folder.ges", "sandbox.ges/x.ges", "x" * 300, "skatt"]
)
def test_a_path_that_leads_to_no_rules_is_named(cli, name):
    Path("folder.ges").mkdir()
    result = cli("check", name, "sandbox.ges")
    assert (result.code, result.out) == (1, "sandbox.ges: ok\n")
    assert name[:40] in result.err


def test_a_fault_in_preparation_shows_with_its_player_count(cli):
    result = cli("check", "sandbox.ges", "--set", "faultWith=3")
    assert result.code == 1
    assert result.err.startswith(f"sandbox.ges:{line_with('count: 98')}:")
    assert "(with 3 players)" in result.err


def test_a_warning_alone_is_no_failure(cli):
    result = cli("check", write("slip.ges", SOURCE.replace("emit Finish(", "emit Finnish(")))
    assert result.code == 0
    assert f"slip.ges:{line_with('emit Finish(')}:" in result.err
    assert "warning: " in result.err


def test_a_missing_handler_is_reported_once(cli):
    result = cli("check", write("empty.ges", ""))
    assert (result.code, result.err.count("PrepareGame")) == (1, 1)


def test_the_json_report_has_an_entry_for_each_file(cli):
    result = cli("check", "--json", "sandbox.ges", write("bad.ges", "on {"), "missing.ges")
    good, bad, missing = json.loads(result.out)
    assert (result.code, result.err) == (1, "")
    assert good == {
        "file": "sandbox.ges",
        "ok": True,
        "problem": None,
        "errors": [],
        "warnings": [],
    }
    assert (bad["ok"], set(bad["errors"][0])) == (False, {"line", "column", "code", "message"})
    assert (missing["ok"], missing["problem"]) == (False, "missing.ges: No such file or directory")


@pytest.mark.parametrize("setting", ["rounds=2", "mischief=True", "greeting=50", "greeting=a=b"])
def test_a_setting_is_read_as_its_constants_type(cli, setting):
    assert cli("check", "sandbox.ges", "--set", setting).code == 0


@pytest.mark.parametrize(
    ("setting", "words"),
    [("rounds", "KEY=VALUE"), ("round=2", "rounds"), ("rounds=many", "rounds"), ("self=1", "self")],
)
def test_a_bad_setting_is_explained(cli, setting, words):
    result = cli("check", "sandbox.ges", "--set", setting)
    assert result.code == 1
    assert words in result.err
