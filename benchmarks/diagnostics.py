"""How soon a slip is found: `python -m benchmarks.diagnostics [growth] [browser]`.

`growth` times the checks of Bridge and of ten renamed copies of it. `browser` times the lab's
page in Chromium, from a keystroke to its underline; it needs the front end to be built.
"""

import argparse
import random
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median

from cardwright import catalog
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint.messages import HOOKS
from cardwright.ges.compiler import analyse, compile_rules
from cardwright.ges.lexer import tokenize
from cardwright.lab.diagnosis import diagnose
from cardwright.server.garbage import Collector

BRIDGE = catalog.read_rules(catalog.locate("bridge"))
COPIES = 10
RUNS = 3
EDITS = 9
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


def renamed(source: str, suffix: str) -> str:
    """The same rules, with that suffix on each function, constant and message of their own."""
    symbols, tokens, lines = analyse(source, HOST), tokenize(source), source.split("\n")
    messages = {on.name for on in symbols.handlers} - {hook.name for hook in HOOKS.values()}
    for at in reversed(range(len(tokens) - 1)):
        token = tokens[at]
        tested = "is" in (tokens[at - 1].kind, tokens[at - 1].kind == "not" and tokens[at - 2].kind)
        called = token.text in symbols.overloads and (tested or tokens[at + 1].kind == "(")
        if called or token.kind == "CONST" or token.text in messages:
            line, end = lines[token.line - 1], token.column - 1 + len(token.text)
            lines[token.line - 1] = line[:end] + suffix + line[end:]
    return "\n".join(lines)


def copies(source: str, count: int) -> str:
    return source + "".join(renamed(source, chr(ord("A") + n)) for n in range(count - 1))


def cpu_ms(work: Callable[..., object], *arguments: object) -> float:
    """With the cycle collector as the server has it, which tends it between jobs."""
    Collector(interval=0).tend()
    start = time.process_time()
    work(*arguments)
    return 1000 * (time.process_time() - start)


def first_check(source: str) -> float:
    return cpu_ms(diagnose, source)


def edit_in_a_line(source: str) -> float:
    diagnose(source)
    edited = (source.replace("'Your call'", f"'Your call {n}'", 1) for n in range(EDITS))
    return median(cpu_ms(diagnose, each) for each in edited)


def new_first_line(source: str) -> float:
    diagnose(source)
    return median(cpu_ms(diagnose, "\n" * n + source) for n in range(1, EDITS + 1))


def full_compile(source: str) -> float:
    return cpu_ms(lambda: compile_rules(source, HOST).code.everything())


def growth() -> None:
    large = copies(BRIDGE, COPIES)
    assert not diagnose(large).findings
    sizes = [len(each.encode()) / 1000 for each in (BRIDGE, large)]
    print(f"{'':<22}{'Bridge':>10}{'Copies':>10}{'Ratio':>8}")
    print(f"{'Size, kB':<22}{sizes[0]:>10.0f}{sizes[1]:>10.0f}{sizes[1] / sizes[0]:>8.1f}")
    # A process for each run, so that none finds what another has parsed.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for measure in (first_check, edit_in_a_line, new_first_line, full_compile):
            one, many = (min(pool.map(measure, [each] * RUNS)) for each in (BRIDGE, large))
            name = f"{measure.__name__.replace('_', ' ').capitalize()}, ms"
            print(f"{name:<22}{one:>10.0f}{many:>10.0f}{many / one:>8.1f}", flush=True)


def browser() -> bool:
    """Whether every keystroke met the target."""
    from tests.browser.author import Author
    from tests.browser.chromium import chromium
    from tests.browser.player import DESKTOP, Player
    from tests.conftest import serving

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


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["growth", "browser"], metavar="PART")
    parts = parser.parse_args().parts
    if unknown := set(parts) - {"growth", "browser"}:
        parser.error(f"no part {min(unknown)}; there are growth and browser")
    if "growth" in parts:
        growth()
    return int("browser" in parts and not browser())


if __name__ == "__main__":
    sys.exit(main())
