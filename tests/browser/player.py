"""A person at the table, who can only look at the page and point at it."""

import time
from dataclasses import dataclass

from playwright.sync_api import Locator, Page

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 844, "height": 390}


def paced(pace: float) -> str:
    """A script that scales every transition and wait on the page."""
    return f"""addEventListener("DOMContentLoaded", () =>
        document.documentElement.style.setProperty("--pace", "{pace}"))"""


INSTANT = paced(0)
BRISK = 0.04
"""With this pace everything is still animated, and a deal takes a few seconds."""

_AT_REST = """() => document.querySelector('.table[aria-busy="false"], dialog[open], .curtain')
    && !document.getAnimations().some(animation => animation instanceof CSSTransition)"""
_DECISION = ", ".join(f'[data-control="{kind}"]' for kind in ("card", "zone", "value", "button"))
_RESULT = 'dialog[data-kind="result"]'

# The middle of a card in a fan is under its neighbour, so look for a part of it that shows.
EXPOSED_POINT = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const down of [0.5, 0.3, 0.1, 0.9]) {
        for (let across = 0.1; across < 1; across += 0.05) {
            const point = [x + width * across, y + height * down];
            if (element.contains(document.elementFromPoint(...point))) return point;
        }
    }
    return null;
}"""

_NEXT_STEP = f"""() => {{
    if (document.querySelector('{_RESULT}')) return null;
    const control = [
        "dialog[open] [autofocus]",
        ".curtain button",
        '[data-control="confirm"], [data-control="goal"]',
        '[data-control="card"]:not([aria-pressed="true"])',
        '{_DECISION}',
    ].map(selector => document.querySelector(selector)).find(Boolean);
    return control ? ({EXPOSED_POINT})(control) ?? control.outerHTML.slice(0, 300) : null;
}}"""

# An offer is hittable if a fingertip, 24 pixels square, can land on nothing else.
_OUT_OF_REACH = """() => {
    if (document.querySelector("dialog[open]")) return [];
    const isHittable = control => {
        const { left, top, right, bottom } = control.getBoundingClientRect();
        const hits = (x, y) => control.contains(document.elementFromPoint(x, y));
        for (let y = top + 3; y + 23 < bottom; y += 8) {
            for (let x = left + 1; x + 23 < right; x += 2) {
                if (hits(x + 23, y + 23) && hits(x, y) && hits(x + 23, y) && hits(x, y + 23)) {
                    return true;
                }
            }
        }
        return false;
    };
    return [...document.querySelectorAll("[data-control]")]
        .filter(control => !isHittable(control))
        .map(control => (control.querySelector("[aria-label]") ?? control).outerHTML.slice(0, 160));
}"""

_OVERLAPS = """() => {
    const solid = ".plate, .sheet, .status, .aid, .piece.button, .piece.badge, .label";
    const pieces = [...document.querySelectorAll(`.stage :is(${solid})`)];
    const faces = [...document.querySelectorAll(".card:has(.face)")];
    const meet = (first, second) => {
        const [a, b] = [first, second].map(element => element.getBoundingClientRect());
        return Math.min(a.right, b.right) - Math.max(a.left, b.left) > 2
            && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 2;
    };
    const name = element => element.ariaLabel ?? element.textContent;
    return pieces.flatMap((piece, at) => [...pieces.slice(0, at), ...faces]
        .filter(other => meet(piece, other))
        .map(other => `${name(piece)} lies on ${name(other)}`));
}"""

_OUT_OF_SIGHT = """() => {
    const outside = [...document.querySelectorAll(".stage :is(.piece, .card), .bar > *")]
        .filter(element => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        });
    const lettered = ".stage :is(.label, .badge, .status, .button, .cell)";
    const clipped = [...document.querySelectorAll(lettered)]
        .filter(element => element.scrollHeight > element.clientHeight + 2);
    const scrolled = scrollY > 0 || document.documentElement.scrollWidth > innerWidth;
    const faults = [...outside, ...clipped].map(element => element.outerHTML.slice(0, 200));
    return scrolled ? ["the page scrolls", ...faults] : faults;
}"""


@dataclass(frozen=True)
class Box:
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def across(self) -> float:
        return self.x + self.width / 2

    @property
    def down(self) -> float:
        return self.y + self.height / 2


def box(locator: Locator) -> Box:
    bounds = locator.bounding_box()
    assert bounds is not None, f"{locator} is not drawn"
    return Box(**bounds)


def name_of(card: Locator) -> str | None:
    return card.get_by_role("img").get_attribute("aria-label")


class Player:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.dialog = page.locator("dialog[open]")
        self.status = page.locator(".status")
        self.verdict = page.locator(f".verdict, {_RESULT} h2")
        self.decisions = page.locator(_DECISION)
        self.playable = page.locator('[data-control="card"]')
        self.selected = page.locator('.card[aria-pressed="true"]')

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.wait()

    def wait(self) -> None:
        """Until the table wants something of the player."""
        self.page.wait_for_function(_AT_REST, polling=10)

    def set_pace(self, pace: float) -> None:
        self.page.evaluate("to => document.documentElement.style.setProperty('--pace', to)", pace)

    def zone(self, zone: str) -> Locator:
        return self.page.locator(f'.zone[data-zone="{zone}"]')

    def cards(self, zone: str) -> Locator:
        return self.page.locator(f'.card[data-zone="{zone}"]')

    def card(self, zone: str, name: str) -> Locator:
        return self.cards(zone).filter(has=self.page.get_by_label(name, exact=True))

    def names(self, zone: str) -> list[str]:
        """The spoken names of a zone's cards, from left to right."""
        placed = (
            self.cards(zone)
            .locator("[aria-label]")
            .evaluate_all(
                "cards => cards.map(card => [card.getBoundingClientRect().x, card.ariaLabel])"
            )
        )
        return [name for _, name in sorted(placed)]

    def plate(self, seat: int) -> Locator:
        return self.page.locator(f'.plate[data-seat="{seat}"]')

    def button(self, name: str) -> Locator:
        """The button of that name in the open dialog, or else on the page."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def aim(self, control: Locator) -> tuple[float, float]:
        point = control.evaluate(EXPOSED_POINT)
        assert point is not None, f"{control} is covered"
        return point[0], point[1]

    def click(self, control: Locator) -> None:
        self.page.mouse.click(*self.aim(control))
        self.wait()

    def double_click(self, control: Locator) -> None:
        """The clicks are stamped 0.2 s apart, but the table gets to answer between the two."""
        x, y = self.aim(control)
        devtools, now = self.page.context.new_cdp_session(self.page), time.time()
        for count in (1, 2):
            click = {"x": x, "y": y, "button": "left", "clickCount": count}
            for kind in ("mousePressed", "mouseReleased"):
                event = {**click, "type": kind, "timestamp": now + count * 0.2}
                devtools.send("Input.dispatchMouseEvent", event)
            self.wait()

    def drag(self, card: Locator, to: tuple[float, float]) -> None:
        self.page.mouse.move(*self.aim(card))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=3)
        self.page.mouse.up()
        self.wait()

    def step(self) -> bool:
        """Dismiss a notice, lift the curtain or take the first offer. False if there is none."""
        point = self.page.evaluate(_NEXT_STEP)
        if point is None:
            return False
        assert isinstance(point, list), f"{point} is covered"
        self.page.mouse.click(*point)
        self.wait()
        return True

    def play_until(self, sight: Locator) -> None:
        while not sight.count():
            assert self.step(), f"the game ended before {sight} was seen"

    def play_out(self) -> None:
        for _ in range(400):
            assert self.flaws() == []
            if not self.step():
                return
        raise AssertionError("the game did not end")

    def flaws(self) -> list[str]:
        """Whatever is out of sight, too small or too covered to hit, or lies on something else."""
        checks = ", ".join((_OUT_OF_SIGHT, _OUT_OF_REACH, _OVERLAPS))
        flaws: list[str] = self.page.evaluate(f"() => [{checks}].flatMap(check => check())")
        return flaws

    def out_of_sight(self) -> list[str]:
        """Whatever is cut off, or could be seen only by scrolling."""
        faults: list[str] = self.page.evaluate(_OUT_OF_SIGHT)
        return faults
