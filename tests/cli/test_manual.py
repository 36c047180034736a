"""The manual's command lines, typed in order in a folder that has the files which they name."""

import io
import json
import re
import shlex
import shutil
from contextlib import closing
from pathlib import Path

import pytest
import typer

import cardwright
from cardwright import catalog
from cardwright.store import Store, default_url
from tests.server.client import http
from tests.test_manual import PAGES, ROOT, blocks

BOT = "def play(observation, rng):\n    return rng.choice(observation.moves)\n"
BRIEFLY = ["--games", "1", "--max-moves", "1", "--skill", "0", "--trace", "0", "--workers", "1"]


def lines(page, program):
    script = "".join(blocks(page, "sh")).replace("\\\n", "")
    commands = (shlex.split(line, comments=True) for line in script.splitlines())
    return [words[1:] for words in commands if words[:1] == [program]]


def pages_with(program):
    pages = [page for page in PAGES if lines(page, program)]
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.name)


@pytest.fixture
def readers_files(cli):
    for name in ("snap.ges", "war.ges", "mine.ges", "games/snap.ges", "my-folder/my-folder.ges"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(catalog.starter(), "utf-8")
    Path("duel.ges").write_text(*blocks(PAGES[0], "ges"), "utf-8")
    shutil.copytree(catalog.locate("puffin-quay").parent, "woods")
    Path("woods/puffin-quay.ges").rename("woods/woods.ges")
    for name in ("my_bot.py", "my_package/bots.py"):
        Path(name).parent.mkdir(exist_ok=True)
        Path(name).write_text(BOT, "utf-8")
    with closing(Store(default_url())) as store:
        store.accounts.create("Ann", "no hash")


@pages_with("cardwright")
def test_its_commands_succeed(page, cli, readers_files, monkeypatch, quick_hashing):
    """A server is stopped as it is about to listen, and playtests are cut short and kept local."""

    def listen(host, port):
        raise typer.Exit

    monkeypatch.setattr("cardwright.cli.listening.listen", listen)
    for words in lines(page, "cardwright"):
        typed = "hint\n\n1\n" * 300
        if "<" in words:
            *words, _, name = words
            typed = io.TextIOWrapper(io.BytesIO(Path(name).read_bytes()))
        if "--cluster" in words:
            words = words[: words.index("--cluster")]
        result = cli(*words, *(BRIEFLY if words[:1] == ["playtest"] else ()), typed=typed)
        assert result.code == 0, (words, result.err)


@pages_with("curl")
def test_its_requests_succeed(page, live_server):
    base, match = live_server(), cardwright.load("highest-card").start(seed=1)
    for address, flag, body in lines(page, "curl"):
        path = re.sub(r"^http://127\.0\.0\.1:8000", "", address)
        assert flag == ("--data-binary" if body == "@match.json" else "--json")
        sent = match.record() if body == "@match.json" else json.loads(body)
        assert http.post(base + path, json=sent).status_code == 201


@pages_with("python")
def test_the_programs_that_it_names_exist(page):
    for first, *rest in lines(page, "python"):
        if first != "-m":
            assert (ROOT / first).is_file()
        elif rest[0] != "http.server":
            module = ROOT.joinpath(*rest[0].split("."))
            assert module.with_suffix(".py").is_file() or (module / "__main__.py").is_file()
