"""Install Cardwright as a stranger would, and use each part of it from an empty folder.

    python -m scripts.check_install          # a wheel built from this tree; `make test` runs this
    python -m scripts.check_install --git    # the last commit, by its git URL

It finds files that are missing from the package, and libraries that are not declared.
"""

import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import venv
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).parents[1]
PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
PATIENCE = 300
PAGES = ("", "games/hearts", "games/mau", "lab", "lab/mau", "rules", "tabletop", "decks")


def install(folder: Path, *, git: bool) -> Path:
    """The new environment's `cardwright` command."""
    venv.create(folder / "venv")
    programs = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    if git:
        package = f"git+{ROOT.as_uri()}"
    else:
        subprocess.run([*PIP, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
        package = str(next(folder.glob("*.whl")))
    pinned = ("--constraint", ROOT / "constraints.txt")
    into = ("--python", folder / "venv")
    subprocess.run([*PIP, *into, "install", "--no-compile", *pinned, package], check=True)
    return programs / "cardwright"


class Stranger:
    def __init__(self, command: Path, home: Path) -> None:
        self.home = home
        self._command = command
        self._variables = {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}
        self._variables["CARDWRIGHT_DATABASE"] = str(home.with_name("cardwright.db"))

    def start(self, line: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [self._command, *line.split()],
            cwd=self.home,
            env=self._variables,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def run(self, line: str, typed: str = "") -> str:
        with self.start(line) as process:
            try:
                said, complaint = process.communicate(typed, PATIENCE)
            finally:
                process.kill()
        expect(process.returncode == 0, f"cardwright {line} failed:\n{said}{complaint}")
        return said

    @contextmanager
    def serving(self) -> Iterator[str]:
        with self.start("serve --port 0 --no-browser") as server:
            try:
                assert server.stdout is not None
                address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())
                if address is None:
                    sys.exit(f"The server did not start:\n{server.communicate(None, PATIENCE)[1]}")
                yield address[0]
            finally:
                server.terminate()


def expect(holds: bool, complaint: str) -> None:
    if not holds:
        sys.exit(f"The installed Cardwright is broken: {complaint}")


def fetch(address: str) -> bytes:
    with build_opener(ProxyHandler({})).open(address, timeout=PATIENCE) as response:
        return response.read()


def use(stranger: Stranger) -> None:
    stranger.run("new mine")
    stranger.run("check mine.ges")
    for game in ("mine.ges", "mau --set rounds=2"):
        said = stranger.run(f"play {game} --seed 3 --record match.json", "1\n" * 500)
        expect("Game over." in said, f"{game} was not played to its end:\n{said[-500:]}")
        stranger.run("replay match.json")
    said = stranger.run("playtest mine.ges --games 4 --skill 0 --workers 1 --html a.html --json")
    expect(json.loads(said)["finished"] == 4, f"the playtest's games did not end:\n{said}")
    stranger.run("export mine.ges --out site")
    expect(any((stranger.home / "site").rglob("*.wasm")), "the export has no Python in it")
    with stranger.serving() as address:
        for page in PAGES:
            files = re.findall(r'(?:src|href)="/(static/[^"]+)"', fetch(address + page).decode())
            expect(any(name.endswith(".js") for name in files), f"/{page} has no script")
            for name in files:
                fetch(address + name)


def main() -> None:
    parser = argparse.ArgumentParser(description="Install Cardwright afresh, and use it.")
    parser.add_argument("--git", action="store_true", help="install the last commit by its URL")
    git = parser.parse_args().git
    with tempfile.TemporaryDirectory(prefix="cardwright-install-") as name:
        (home := Path(name, "home")).mkdir()
        use(Stranger(install(Path(name), git=git), home))
    print("A fresh install plays, checks, playtests, exports and serves.")


if __name__ == "__main__":
    main()
