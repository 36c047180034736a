import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

import pytest

from cardwright import catalog
from cardwright.cli import listening
from tests.room.sandbox import PATH, SOURCE
from tests.server.client import PATIENCE, http, open_room

AS_AT_A_TERMINAL = "--log-format", "text", "--log-level", "warning"


@contextmanager
def running(*arguments):
    """A real server process, and the address that it prints. Ctrl-C must end it quietly."""
    with subprocess.Popen(
        [sys.executable, "-m", "cardwright", *map(str, arguments), *AS_AT_A_TERMINAL],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env=os.environ | {"BROWSER": "echo opened %s"},
        # A job that a shell starts in the background inherits an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    ) as process:
        try:
            yield process, re.search(r"http://\S+", process.stdout.readline())[0]
            process.send_signal(signal.SIGINT)
            assert process.wait(PATIENCE) == 0
            assert process.stdout.read() == ""
        finally:
            process.kill()


def test_with_no_command_it_serves_on_loopback():
    with running("--port", 0, "--no-browser") as (_, address):
        assert address.startswith("http://127.0.0.1:")
        assert http.get(f"{address}healthz").status_code == 200


def test_a_rules_file_is_served_beside_the_bundled_games_and_opened(tmp_path):
    rules = shutil.copy(PATH, tmp_path / "my game.ges")
    with running("serve", rules, "--port", 0) as (process, address):
        assert process.stdout.readline() == f"opened {address}\n"
        assert http.get(address).status_code == 200
        games = http.get(address.removesuffix("lab?game=my%20game") + "api/games").json()
        assert [entry["game"] for entry in games] == ["my game", *catalog.showcase()]


def test_a_file_reloads_when_saved_and_a_mistake_leaves_the_last_good_game(tmp_path):
    rules = Path(shutil.copy(PATH, tmp_path / "mine.ges"))
    with running("serve", rules, "--port", 0, "--no-browser") as (process, address):
        api = address.removesuffix("lab?game=mine") + "api/games"
        first = http.get(f"{api}/mine/source")
        unchanged = {"If-None-Match": first.headers["etag"]}
        assert http.get(f"{api}/mine/source", headers=unchanged).status_code == 304

        # As many editors save: to another file, which then takes its place.
        (tmp_path / "new").write_text(SOURCE.replace("'Sandbox'", "'Renamed'"), "utf-8")
        (tmp_path / "new").replace(rules)
        assert process.stdout.readline() == f"{rules}: reloaded\n"
        assert http.get(api).json()[0]["about"]["name"] == "Renamed"

        rules.write_text("on Start( {", "utf-8")
        assert process.stdout.readline().startswith(f"{rules}:1:11: ")
        assert [process.stdout.readline().strip() for _ in range(2)] == ["on Start( {", "^"]
        assert http.get(api).json()[0]["about"]["name"] == "Renamed"
        saved = http.get(f"{api}/mine/source", headers=unchanged).json()
        assert saved == {"rules": "on Start( {", "file": "mine.ges", "files": {}}


def test_a_taken_default_port_gives_way_to_the_next(monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(listening, "DEFAULT_PORT", port)
        with listening.listen("127.0.0.1", None) as listener:
            assert listener.getsockname()[1] > port


def test_a_taken_port_that_was_asked_for_is_an_error(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        result = cli("--port", port)
    assert result.code == 1
    assert f"port {port} is already in use" in result.err


def test_an_empty_host_does_not_mean_every_interface(cli):
    result = cli("serve", "--host", "")
    assert result.code == 1
    assert "--host needs an address" in result.err


def test_two_files_cannot_share_a_name(cli):
    Path("copy").mkdir()
    result = cli("sandbox.ges", shutil.copy("sandbox.ges", "copy"))
    assert result.code == 1
    assert "already served as sandbox" in result.err


def test_a_file_that_is_named_for_another_engine_is_a_game_like_any_other(tmp_path):
    rules = shutil.copy(PATH, tmp_path / "tabletop.ges")
    with running("serve", rules, "mau", "--port", 0, "--no-browser") as (_, address):
        base = address.partition("/lab")[0]
        for name, engine in [("tabletop", "ges"), ("mau", "mau")]:
            assert f'data-engine="{engine}"' in http.get(f"{base}/games/{name}").text
            room = open_room(base, name)["room"]
            assert http.get(f"{base}/api/rooms/{room}").json()["listing"]["engine"] == engine
            assert "data-listing" in http.get(f"{base}/tables/{room}").text


@pytest.mark.parametrize("command", [(), ("serve",), ("admin",), ("admin", "prune")])
def test_help_does_not_show_a_flag_as_taking_a_value(cli, command):
    shown = cli(*command, "--help").out
    assert "Show this message" in shown
    assert "bool" not in shown.lower()


def test_the_version_is_printed(cli):
    assert cli("--version") == (0, f"cardwright {version('cardwright')}\n", "")


def test_commands_that_do_not_serve_do_not_wait_for_fastapi():
    probe = "import sys, cardwright.cli; sys.exit('fastapi' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
