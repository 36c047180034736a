"""A large cards.xml in Chromium: `python -m benchmarks.card_database [CARDS…]`.

It generates each file, loads it on /decks as a user would, and then uses it. It needs Linux, and
the front end to be built. Times of the processor are summed over the browser's processes.
"""

import argparse
import random
import re
import shutil
import tempfile
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import BrowserContext, CDPSession, Page, sync_playwright

from tests.conftest import serving

SYLLABLES = re.findall("...", "ashbricordunelmfengolhalithjorkellummornarothpelquorinsoltur")
SENTENCE = "when this creature enters draw a card each opponent loses life until end of turn"
WORDS = SENTENCE.split()
TYPES = (("Land", 0), ("Artifact", 1), ("Creature", 2), ("Creature", 2), ("Instant", 3))
FORMATS = 14
SETS = 800
PATIENCE_MS = 300_000
SHOW_MORE = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    for (const shown of [96, 144]) {
        document.querySelector(".deck-found > button").click();
        while (document.querySelectorAll(".deck-found .drawn-text").length < shown) await frame();
    }
    await frame();
    await frame();
}"""


def name_of(number: int) -> str:
    parts = [SYLLABLES[number // 20**place % 20] for place in range(5)]
    return f"{''.join(parts[:2])} of {''.join(parts[2:])}".title()


def card(number: int, dice: random.Random) -> str:
    kind, row = dice.choice(TYPES)
    colour = dice.choice("WUBRG")
    properties = {
        "type": f"{kind} — {dice.choice(SYLLABLES).title()}",
        "maintype": kind,
        "manacost": f"{dice.randrange(6)}{colour}",
        "cmc": dice.randrange(7),
        "colors": colour,
        "coloridentity": colour,
        "layout": "normal",
        "side": "front",
        "pt": "2/2" if row == 2 else "",
        **{f"format-{SYLLABLES[each]}": "legal" for each in range(FORMATS)},
    }
    printings = (
        f'<set num="{dice.randrange(400)}" rarity="common" muid="{dice.randrange(10**6)}" '
        f'uuid="{uuid.UUID(int=dice.getrandbits(128))}">S{dice.randrange(SETS):03}</set>'
        for _ in range(dice.choice((1, 1, 2, 3, 8)))
    )
    lines = [
        f"<name>{name_of(number)}</name>",
        f"<text>{' '.join(dice.choices(WORDS, k=dice.randrange(10, 70)))}.</text>",
        "<prop>",
        *(f"    <{key}>{value}</{key}>" for key, value in properties.items()),
        "</prop>",
        *printings,
        *([f"<related>{name_of(number // 2)}</related>"] if number % 10 == 0 else []),
        f"<tablerow>{row}</tablerow>",
    ]
    return "\n            ".join(["        <card>", *lines]) + "\n        </card>\n"


def generate(path: Path, cards: int) -> None:
    dice = random.Random(1)
    with path.open("w", encoding="utf-8") as file:
        file.write('<?xml version="1.0"?>\n<cockatrice_carddatabase version="4">\n<sets>\n')
        for each in range(SETS):
            file.write(f"<set><name>S{each:03}</name><longname>Set {each}</longname></set>\n")
        file.write("</sets>\n<cards>\n")
        file.writelines(card(number, dice) for number in range(cards))
        file.write("</cards>\n</cockatrice_carddatabase>\n")


def processes(browser: CDPSession) -> list[dict]:
    return browser.send("SystemInfo.getProcessInfo")["processInfo"]


def resident_mb(browser: CDPSession, figure: str) -> float:
    """`VmRSS` is the page's process now, and `VmHWM` the most that it has ever held."""
    pages = [each["id"] for each in processes(browser) if each["type"] == "renderer"]
    statuses = (Path(f"/proc/{each}/status").read_text() for each in pages)
    return max(int(re.search(rf"{figure}:\s+(\d+)", text)[1]) for text in statuses) / 1000


@contextmanager
def timed(browser: CDPSession, what: str) -> Iterator[None]:
    def used() -> float:
        return sum(each["cpuTime"] for each in processes(browser))

    cpu, wall = used(), time.perf_counter()
    yield
    print(f"  {what}: {time.perf_counter() - wall:.2f} s, {used() - cpu:.2f} s of processor")


def measure(page: Page, browser: CDPSession, path: Path, cards: int) -> None:
    status = page.locator(".deck-finder [role=status]")
    page.get_by_role("button", name="Card database").click()
    before = resident_mb(browser, "VmRSS")
    with timed(browser, "import"):
        page.locator("dialog input[type=file]").set_input_files(path)
        page.get_by_text(f"{cards:,} cards, 0 tokens").wait_for()
    peak = resident_mb(browser, "VmHWM")
    print(f"  the page's memory: {before:.0f} MB before, {peak:.0f} MB at most")
    with timed(browser, "a later visit, until its first cards are drawn"):
        page.reload()
        page.locator(".deck-found .drawn-text").first.wait_for()
    with timed(browser, "a search, with its 120 ms pause"):
        page.get_by_label("Search cards").fill(f'"{name_of(cards - 1)}"')
        status.get_by_text("1 card", exact=True).wait_for()
    page.get_by_label("Search cards").fill("t:creature")
    page.locator(".deck-found li:nth-child(48) .drawn-text").wait_for()
    page.wait_for_timeout(1000)
    with timed(browser, "96 more cards, all different, looked up and drawn"):
        page.evaluate(SHOW_MORE)


@contextmanager
def profile(folder: Path) -> Iterator[BrowserContext]:
    """A private window would keep IndexedDB in memory, and so flatter the import."""
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            folder, executable_path=path, args=["--disable-gpu", "--disable-software-rasterizer"]
        )
        yield context
        context.close()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cards", nargs="*", type=int, default=[35_000, 140_000])
    for cards in parser.parse_args().cards:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "cards.xml")
            generate(path, cards)
            print(f"{cards:,} cards, {path.stat().st_size / 10**6:.0f} MB")
            with (
                serving({}, database=f"{folder}/site.db") as site,
                profile(Path(folder, "profile")) as context,
            ):
                page = context.pages[0]
                page.set_default_timeout(PATIENCE_MS)
                page.goto(f"{site}/decks")
                measure(page, context.browser.new_browser_cdp_session(), path, cards)


if __name__ == "__main__":
    main()
