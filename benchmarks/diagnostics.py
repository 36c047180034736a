"""How soon a slip is found: `python -m benchmarks.diagnostics`.

It times the lab's page in Chromium, from a keystroke in Bridge to its underline. It needs the front
end to be built.
"""

import random
import sys
from statistics import median

from tests.browser.author import Author
from tests.browser.chromium import chromium
from tests.browser.player import DESKTOP, Player
from tests.conftest import serving

KEYSTROKES = 20
TARGET_MS = 300

_STOPWATCH = """() => {
    const underlined = () => document.querySelector(".cm-lintRange-error") !== null;
    let typed = 0;
    for (const kind of ["keydown", "beforeinput"])
        addEventListener(kind, (event) => { typed ||= event.timeStamp; }, true);
    window.waited = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
            if (!underlined()) return;
            observer.disconnect();
            // A timer set within a frame runs once that frame has been drawn.
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - typed)));
        });
        observer.observe(document.querySelector(".cm-content"), { subtree: true, childList: true });
    });
}"""


def browser() -> bool:
    """Whether every keystroke met the target."""
    slips = {
        "A misspelt name": ("values: biddingBox(player", "q"),
        "A syntax error": ("values: biddingBox(player", "="),
        "A new line near the top": ("constant $deals be 0", "\nfunction oops() be lost"),
    }
    rng, worst = random.Random(0), 0.0
    with serving(None) as site, chromium() as started:
        author = Author(Player(started.new_page(viewport=DESKTOP)))
        author.open(f"{site}/lab?game=bridge")
        page = author.page
        for name, (before, typed) in slips.items():
            waits = []
            for _ in range(KEYSTROKES):
                author.change(before, before)
                # Some of these pauses are long enough for the table to start on the last edit.
                page.wait_for_timeout(rng.uniform(200, 900))
                page.evaluate(_STOPWATCH)
                page.keyboard.type(typed) if len(typed) == 1 else page.keyboard.insert_text(typed)
                waits.append(page.evaluate("window.waited"))
                author.change(before + typed, before)
                page.locator(".cm-lintRange-error").wait_for(state="detached")
            spread = f"best {min(waits):.0f}, median {median(waits):.0f}, worst {max(waits):.0f}"
            print(f"{name}: {spread} ms", flush=True)
            worst = max(worst, *waits)
    return worst < TARGET_MS


if __name__ == "__main__":
    sys.exit(0 if browser() else 1)
