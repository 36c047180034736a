"""Someone who watches every change to the cards on a page, however briefly it lasts."""

from dataclasses import dataclass

from playwright.sync_api import Page

_WATCH = """
window.seen = { moves: [], tricks: [], changesInFlight: [], offered: [] };
const nameOf = card => card.firstElementChild.ariaLabel;
const flights = new WeakMap();
new MutationObserver(records => {
    const changes = name => records.filter(
        ({ attributeName, target }) => attributeName === name && target.closest(".card"));
    const moved = new Set();
    for (const { target: card, oldValue: source } of changes("data-zone")) {
        const [flight] = card.getAnimations();
        flights.set(card, flight);
        moved.add(card);
        seen.moves.push([nameOf(card), source, card.dataset.zone, Boolean(flight)]);
    }
    for (const { target: { parentElement: card }, oldValue } of changes("aria-label")) {
        if (!moved.has(card) && flights.get(card)?.playState === "running") {
            seen.changesInFlight.push(`${oldValue} became ${nameOf(card)}`);
        }
    }
    for (const { target: card } of changes("data-control")) {
        if (card.dataset.control) seen.offered.push(card.dataset.zone);
    }
    const trick = [...document.querySelectorAll('.card[data-zone="trick"]')]
        .map(nameOf);
    if (String(trick) !== String(seen.tricks.at(-1))) seen.tricks.push(trick);
}).observe(document, { subtree: true, childList: true, attributeOldValue: true });
"""


@dataclass(frozen=True)
class SeenMove:
    card: str
    source: str
    destination: str
    animated: bool


class Onlooker:
    """It must be made before the page is opened."""

    def __init__(self, page: Page) -> None:
        self._page = page
        page.add_init_script(_WATCH)

    def moves(self) -> list[SeenMove]:
        return [SeenMove(*move) for move in self._page.evaluate("seen.moves")]

    def full_tricks(self, size: int) -> list[list[str]]:
        """The cards of a trick, for each time that one of this size came into sight."""
        return [trick for trick in self._page.evaluate("seen.tricks") if len(trick) == size]

    def changes_in_flight(self) -> list[str]:
        changes: list[str] = self._page.evaluate("seen.changesInFlight")
        return changes

    def zones_offered(self) -> set[str]:
        """The zones in which a card has ever been playable."""
        return set(self._page.evaluate("seen.offered"))
