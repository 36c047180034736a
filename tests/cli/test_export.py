import gzip
import json
import re
import shutil
import subprocess
import sys
from html import unescape
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest

from cardwright import catalog
from cardwright.export import engine

DOT = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><circle r="1"/></svg>'


@pytest.fixture
def light(monkeypatch, tmp_path_factory):
    """For tests that run no engine, and need not wait for one to be packed and copied."""
    empty = tmp_path_factory.mktemp("runtime") / "pyodide-0"
    empty.mkdir()
    monkeypatch.setattr(engine, "pyodide", lambda: empty)
    monkeypatch.setattr(engine, "packages", lambda: b"")


def contents(folder="site"):
    paths = Path(folder).rglob("*")
    return {p.relative_to(folder).as_posix(): p.is_dir() or p.read_bytes() for p in paths}


def links_astray(site):
    for page in site.rglob("*.html"):
        text = page.read_text("utf-8")
        for address in re.findall(r'(?:href|src)="([^"]*)"', text):
            parts = urlsplit(unescape(address))
            target = (page.parent / unquote(parts.path)).resolve() if parts.path else page
            there = target.is_file() and target.is_relative_to(site)
            if not (parts.scheme or (there and f'id="{parts.fragment}' in text)):
                yield page.name, address


def test_all_the_games_fit_the_limits_and_every_link_leads_somewhere(cli, tmp_path):
    told, site = json.loads(cli("export", "--json").out), tmp_path / "site"
    files = [path.read_bytes() for path in site.rglob("*") if path.is_file()]
    assert sorted(told["games"]) == catalog.bundled()
    assert (told["files"], told["bytes"]) == (len(files), sum(map(len, files)))
    assert sum(-(-len(file) // 4096) * 4096 for file in files) < 17_000_000
    assert sum(len(gzip.compress(file, 6)) for file in files) < 8_000_000
    assert list(links_astray(site)) == []
    notices = (site / "licenses.txt").read_text("utf-8")
    assert all(f"# {name}\n" in notices for name in ("Pyodide", "Python", "Jinja2", "preact"))

    # With no site-packages, the worker's Python must be all in its zip file.
    modules = "cardwright.browser.shell, cardwright.service.playtesting, jinja2"
    program = f"import sys; sys.path.append(sys.argv[1]); import {modules}"
    subprocess.run([sys.executable, "-IS", "-c", program, site / "engine/packages.zip"], check=True)


def test_a_folder_brings_its_cards_pictures_and_rules_page(cli, light, tmp_path):
    shutil.copytree(catalog.locate("puffin-quay").parent, "my #1")
    Path("my #1/puffin-quay.ges").rename("my #1/quay #1.ges")
    Path("my #1/dot.svg").write_text(DOT)
    Path("my #1/rules.md").write_bytes(
        "# Café\r\n## Aim\r\n![A dot](dot.svg) [up](#aim) [notes](notes.txt) <script>x</script> "
        "![Far](https://example.org/a.png)".encode("cp1252")
    )
    assert cli("export", "my #1").code == 0
    page = Path("site/games/quay #1.html").read_text("utf-8")
    assert "Café" in page and 'src="data:image/svg+xml' in page and '<a href="#aim">up' in page
    assert "</a> notes &lt;script&gt;" in page and "example.org" not in page
    source = json.loads(Path("site/api/games/quay #1/source.json").read_text())
    assert {"cards.csv", "inn.svg"} <= source["files"].keys()
    assert Path("site/games/quay #1/cards.html").exists()
    assert list(links_astray(tmp_path / "site")) == []
    Path("my #1/dot.svg").unlink()
    assert "rules.md: dot.svg" in cli("export", "my #1").err


@pytest.mark.parametrize(
    ("page", "error"),
    [
        (None, "rules.md is a link to another folder"),
        ("![](a%00/dot.svg)", "only files inside the game's folder"),
        ("![](dot.svg)" * 9, "the pictures pass the limit of 4 MiB"),
    ],
    ids=["link", "null", "pictures"],
)
def test_a_rules_page_takes_only_so_much_and_only_from_its_folder(cli, light, page, error):
    Path("mine").mkdir()
    Path("mine/mine.ges").write_text(catalog.starter(), "utf-8")
    Path("mine/dot.svg").write_text(DOT + " " * 400_000)
    if page is None:
        Path("diary.md").write_text("Private")
        Path("mine/rules.md").symlink_to("../diary.md")
    else:
        Path("mine/rules.md").write_text(page)
    assert error in " ".join(cli("export", "mine").err.split())
    assert not Path("site").exists()


def test_a_game_with_no_page_of_its_own_gets_one_from_its_about(cli, light):
    Path("mine.ges").write_text(catalog.starter("*Star* <b>"), encoding="utf-8")
    Path("rules.md").write_text("# Of either game in this folder")
    assert cli("export", "mine.ges").code == 0
    page = Path("site/games/mine.html").read_text("utf-8")
    assert "<h2>*Star* &lt;b&gt;</h2>" in page and "For 2–4 players." in page
    assert "<td>4, 6, 8</td>" in page and "Of either" not in page


def test_exporting_again_replaces_the_exports_files_and_keeps_the_users(cli, light):
    cli("export", "sandbox.ges")
    for name in ("CNAME", "games/notes.txt"):
        Path("site", name).write_text("mine")
    assert (
        cli("export", "highest-card").code == cli("export", "highest-card", "--out", "b").code == 0
    )
    assert contents() == contents("b") | {"CNAME": b"mine", "games/notes.txt": b"mine"}


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("index.html", "mine", "is not an earlier export"),
        ("cardwright-export.json", "{", "is damaged"),
        ("cardwright-export.json", '{"format": 2, "files": []}', "from a newer Cardwright"),
        ("cardwright-export.json", '{"format": 1, "files": ["../sandbox.ges"]}', "is damaged"),
    ],
)
def test_a_folder_that_is_no_export_is_left_alone(cli, name, text, words):
    Path("site").mkdir()
    Path("site", name).write_text(text)
    before, result = contents("."), cli("export", "sandbox.ges")
    assert result.code == 1 and words in result.err
    assert contents(".") == before


def test_a_users_file_in_the_way_is_not_replaced(cli, light):
    cli("export", "sandbox.ges")
    Path("site/games/highest-card.html").write_text("mine")
    before = contents()
    assert "highest-card.html is not the export's own" in cli("export", "highest-card").err
    assert contents() == before


@pytest.mark.parametrize("operation", ["write_bytes", "replace"])
@pytest.mark.parametrize("earlier", [False, True])
def test_a_failure_halfway_changes_nothing(cli, light, monkeypatch, operation, earlier):
    if earlier:
        cli("export", "sandbox.ges")
    before, real = contents("."), getattr(Path, operation)

    def failing(path, *arguments):
        if path.name == "highest-card.html":
            raise OSError(28, "No space left on device")
        return real(path, *arguments)

    monkeypatch.setattr(Path, operation, failing)
    result = cli("export", "highest-card")
    assert result.err == "site: No space left on device; nothing was changed\n"
    assert contents(".") == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["mau"], "Mau cannot be exported"),
        (["tabletop"], "Run `cardwright serve`"),
        (["haerts"], "did you mean hearts"),
        (["sandbox.ges", "sandbox.ges"], "already exported as sandbox"),
        (["broken.ges"], "broken.ges:1:"),
        (["hearts", "--out", "sandbox.ges"], "is a file"),
        (["hearts", "--out", "a/b"], "there is no folder a"),
    ],
)
def test_what_cannot_be_exported_is_named_and_nothing_is_written(cli, arguments, words):
    Path("broken.ges").write_text("on")
    before, result = contents("."), cli("export", *arguments)
    assert result.code == 1 and words in result.err
    assert contents(".") == before
