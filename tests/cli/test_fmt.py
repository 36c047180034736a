import io
import json
import os
import stat
from pathlib import Path

import pytest

UNTIDY = b"on Start{\nemit Out(a: 1+2)\n}"
TIDY = b"on Start {\n    emit Out(a: 1 + 2)\n}\n"
BROKEN = b"on Start {\n  if a == 1 {}\n}\n"


def saved(name, data):
    path = Path(name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def piped(data):
    return io.TextIOWrapper(io.BytesIO(data))


def test_a_file_is_rewritten_and_then_never_touched_again(cli):
    path = saved("a.ges", UNTIDY)
    assert cli("fmt", path) == (0, "a.ges: formatted\n", "")
    assert path.read_bytes() == TIDY
    os.utime(path, (0, 0))
    assert cli("fmt", path) == (0, "", "")
    assert cli("fmt", "--check", path) == (0, "", "")
    assert path.stat().st_mtime == 0


def test_permissions_and_symbolic_links_survive(cli):
    path = saved("real/a.ges", UNTIDY)
    path.chmod(0o640)
    Path("link.ges").symlink_to(path)
    assert cli("fmt", "link.ges").code == 0
    assert Path("link.ges").is_symlink()
    assert path.read_bytes() == TIDY
    assert stat.S_IMODE(path.stat().st_mode) == 0o640
    assert list(path.parent.iterdir()) == [path]


def test_a_file_saved_on_windows_stays_one(cli):
    path = saved("a.ges", b"\xef\xbb\xbf" + UNTIDY.replace(b"\n", b"\r\n\t", 1))
    assert cli("fmt", path).code == 0
    assert path.read_bytes() == b"\xef\xbb\xbf" + TIDY.replace(b"\n", b"\r\n")
    assert cli("fmt", "--check", path).code == 0


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (BROKEN, "a.ges:2:8: GES compares with a single `=`"),
        (b"// caf\xe9\n" + UNTIDY, "a.ges:1:7: the rules are not UTF-8 text"),
        (UNTIDY.decode().encode("utf-16"), "a.ges:1:1: the rules are not UTF-8 text"),
        (b" " * 2**20 + UNTIDY, "a.ges:1:1: the rules are larger than the limit"),
    ],
    ids=["syntax", "latin-1", "utf-16", "too-large"],
)
def test_a_broken_file_is_left_alone_and_the_others_are_done(cli, data, said):
    broken, other = saved("a.ges", data), saved("b.ges", UNTIDY)
    result = cli("fmt", broken, other)
    assert (result.code, result.out) == (1, "b.ges: formatted\n")
    assert result.err.startswith(said)
    assert (broken.read_bytes(), other.read_bytes()) == (data, TIDY)


def test_a_write_that_fails_loses_nothing_and_leaves_nothing(cli, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    path = saved("games/a.ges", UNTIDY)
    assert cli("fmt", path) == (1, "", "games/a.ges: No space left on device\n")
    assert path.read_bytes() == UNTIDY
    assert list(path.parent.iterdir()) == [path]


def test_a_read_only_file_is_refused(cli):
    path = saved("a.ges", UNTIDY)
    path.chmod(0o444)
    assert cli("fmt", path) == (1, "", "a.ges: the file is read-only\n")
    assert path.read_bytes() == UNTIDY


def test_check_names_the_untidy_files_and_changes_none(cli):
    untidy, tidy = saved("a.ges", UNTIDY), saved("b.ges", TIDY)
    assert cli("fmt", "--check", untidy, tidy) == (1, "a.ges: needs formatting\n", "")
    assert untidy.read_bytes() == UNTIDY


def test_diff_prints_a_patch_and_changes_nothing(cli):
    path = saved("a.ges", b"// a\non A{}")
    patch = "--- a.ges\n+++ a.ges\n@@ -1,2 +1,2 @@\n // a\n-on A{}\n"
    assert cli("fmt", "--diff", path) == (1, patch + "\\ No newline at end of file\n+on A {}\n", "")
    assert path.read_bytes() == b"// a\non A{}"


def test_a_folder_means_the_rules_files_anywhere_in_it_but_hidden_ones(cli):
    done = [saved(name, UNTIDY) for name in ("games/a.ges", "games/more/B.GES")]
    left = [saved(name, UNTIDY) for name in ("games/a.txt", "games/._a.ges", "games/.old/a.ges")]
    assert cli("fmt", "games") == (0, "".join(f"{path}: formatted\n" for path in done), "")
    assert [path.read_bytes() for path in done + left] == [TIDY] * 2 + [UNTIDY] * 3


def test_what_is_no_rules_file_is_named(cli):
    Path("empty").mkdir()
    os.mkfifo("pipe")
    assert cli("fmt", "gone.ges", "empty", "pipe", "").err.splitlines() == [
        "gone.ges: No such file or directory",
        "empty: there are no .ges files in this folder",
        "pipe: not an ordinary file; to format a pipe, use -",
        "the file's name is empty",
    ]


def test_a_dash_formats_standard_input_to_standard_output(cli):
    assert cli("fmt", "-", typed=piped(UNTIDY)) == (0, TIDY.decode(), "")
    assert cli("fmt", "-", typed=piped("// ♠\t♥\r\n".encode())).out == "// ♠\t♥\r\n"
    assert cli("fmt", "--check", "-", typed=piped(UNTIDY)) == (1, "<stdin>: needs formatting\n", "")
    broken = cli("fmt", "-", typed=piped(BROKEN))
    assert (broken.code, broken.out) == (1, "")
    assert broken.err.startswith("<stdin>:2:8: ")
    assert cli("fmt", "-", "sandbox.ges").code == 2


def test_json_has_an_entry_for_each_file(cli):
    files = saved("a.ges", UNTIDY), saved("b.ges", TIDY), saved("c.ges", BROKEN), "d.ges"
    result = cli("fmt", "--json", "--diff", *files)
    assert (result.code, result.err) == (1, "")
    untidy, tidy, broken, missing = json.loads(result.out)
    assert (untidy["ok"], untidy["changed"]) == (True, True)
    assert "+on Start {\n" in untidy["diff"]
    assert (tidy["ok"], tidy["changed"], tidy["diff"]) == (True, False, "")
    assert (broken["ok"], broken["errors"][0]["line"]) == (False, 2)
    assert missing["problem"] == "d.ges: No such file or directory"
    (entry,) = json.loads(cli("fmt", "--json", "-", typed=piped(UNTIDY)).out)
    assert entry["formatted"] == TIDY.decode()
