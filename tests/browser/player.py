"""A person at the table, who can only look at the page and point at it."""

from dataclasses import dataclass

from playwright.sync_api import Locator, Page

DESKTOP = {"width": 1440, "height": 900}
PHONE = {"width": 390, "height": 844}
SIDEWAYS = {"width": 844, "height": 390}

INSTANT = """addEventListener("DOMContentLoaded", () =>
    document.documentElement.style.setProperty("--pace", "0"))"""

_WAITING = '.table[aria-busy="false"], dialog[open], .curtain'
_DECISION = ", ".join(f'[data-control="{kind}"]' for kind in ("card", "zone", "button"))

# The middle of a card in a fan is under its neighbour, so look for a part of it that shows.
_EXPOSED_POINT = """element => {
    const { x, y, width, height } = element.getBoundingClientRect();
    for (const down of [0.5, 0.3, 0.1, 0.9]) {
        for (let across = 0.1; across < 1; across += 0.05) {
            const point = [x + width * across, y + height * down];
            if (element.contains(document.elementFromPoint(...point))) return point;
        }
    }
    return null;
}"""

_OUT_OF_SIGHT = """() => {
    const outside = [...document.querySelectorAll(".stage :is(.piece, .card), .bar > *")]
        .filter(element => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            return left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
        });
    const clipped = [...document.querySelectorAll(".stage :is(.label, .badge, .status, .button)")]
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


class Player:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.dialog = page.locator("dialog[open]")
        self.status = page.locator(".status")
        self.verdict = page.locator(".verdict")
        self.decisions = page.locator(_DECISION)

    def open(self, address: str) -> None:
        self.page.goto(address)
        self.wait()

    def wait(self) -> None:
        """Until the table wants something of the player."""
        self.page.wait_for_function(
            "waiting => document.querySelector(waiting)", arg=_WAITING, polling=5
        )

    def zone(self, zone: str) -> Locator:
        return self.page.locator(f'.zone[data-zone="{zone}"]')

    def cards(self, zone: str) -> Locator:
        return self.page.locator(f'.card[data-zone="{zone}"]')

    def card(self, zone: str, name: str) -> Locator:
        return self.cards(zone).and_(self.page.get_by_label(name, exact=True))

    def names(self, zone: str) -> list[str]:
        """The spoken names of a zone's cards, from left to right."""
        placed = self.cards(zone).evaluate_all(
            "cards => cards.map(card => [card.getBoundingClientRect().x, card.ariaLabel])"
        )
        return [name for _, name in sorted(placed)]

    def plate(self, seat: int) -> Locator:
        return self.page.locator(f'.plate[data-seat="{seat}"]')

    def button(self, name: str) -> Locator:
        """The button of that name in the open dialog, or else on the page."""
        within = self.dialog if self.dialog.count() else self.page
        return within.get_by_role("button", name=name, exact=True)

    def aim(self, control: Locator) -> tuple[float, float]:
        point = control.evaluate(_EXPOSED_POINT)
        assert point is not None, f"{control} is covered"
        return point[0], point[1]

    def click(self, control: Locator) -> None:
        self.page.mouse.click(*self.aim(control))
        self.wait()

    def step(self) -> bool:
        """Dismiss a notice, lift the curtain or take the first offer. False if there is none."""
        for controls in (
            self.dialog.locator("[autofocus]"),
            self.page.locator(".curtain button"),
            self.decisions,
        ):
            if controls.count():
                self.click(controls.first)
                return True
        return False

    def play_out(self) -> None:
        for _ in range(400):
            assert self.out_of_sight() == []
            if not self.step():
                return
        raise AssertionError("the game did not end")

    def out_of_sight(self) -> list[str]:
        """Whatever is cut off, or could be seen only by scrolling."""
        faults: list[str] = self.page.evaluate(_OUT_OF_SIGHT)
        return faults
