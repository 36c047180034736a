"""An export's size, and how long Hearts takes to start there: `python -m benchmarks.export`."""

import gzip
import tempfile
import time
from pathlib import Path

from cardwright import catalog
from cardwright.export import build_site, write_site
from tests.browser.chromium import chromium
from tests.browser.file_host import hosting
from tests.browser.player import INSTANT, Player


def main() -> None:
    games = {name: catalog.read_game(catalog.locate(name), {}) for name in catalog.bundled()}
    with tempfile.TemporaryDirectory() as folder:
        files = write_site(build_site(games), Path(folder))
        print(f"{len(games)} games in {len(files)} files")
        for part in ("", "engine/pyodide", "engine/packages"):
            chosen = [data for name, data in files.items() if name.startswith(part)]
            plain, packed = sum(map(len, chosen)), sum(len(gzip.compress(d, 6)) for d in chosen)
            print(f"{part or 'all':16} {plain / 1e6:5.2f} MB, {packed / 1e6:.2f} MB gzipped")
        _time_visits(Path(folder))


def _time_visits(folder: Path) -> None:
    with hosting(folder) as host, chromium(pixels=False) as browser:
        devtools, player = browser.new_browser_cdp_session(), Player(browser.new_page())
        player.page.add_init_script(INSTANT)
        player.page.set_default_timeout(120_000)

        def clocks() -> tuple[float, float]:
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            return time.monotonic(), sum(process["cpuTime"] for process in processes)

        for visit in ("first visit", "reload"):
            wall, cpu = clocks()
            player.page.goto(f"{host.address}/games/hearts.html", wait_until="commit")
            for sight, selector in (("rules", "#rules h2"), ("first move", "[data-control=card]")):
                player.page.locator(selector).first.wait_for()
                now, spent = clocks()
                print(f"{visit}, {sight}: {now - wall:.1f} s, {spent - cpu:.1f} s of CPU")


if __name__ == "__main__":
    main()
