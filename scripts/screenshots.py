"""Retakes the pictures in docs/images/, and prints what a table page transfers.

Run it from the checkout: `python -m scripts.screenshots`.
"""

from collections import Counter
from pathlib import Path

from playwright.sync_api import Page, ViewportSize

from scripts.tabletop_scene import set_table
from tests.browser.author import Author
from tests.browser.chromium import chromium
from tests.browser.player import INSTANT, Player
from tests.conftest import serving

IMAGES = Path(__file__).parent.parent / "docs" / "images"
SEEDS = range(1, 20)
PASSING_CLICKS = 4
FULL_HAND = 11
LAB_SEED = 7
LAB_CLICKS = 3
SCREENS = {
    "table.png": ViewportSize(width=1280, height=800),
    "phone.png": ViewportSize(width=390, height=844),
}
TRANSFERS = "performance.getEntries().map(entry => [entry.name, entry.encodedBodySize ?? 0])"

# The felt's grain and its dithered gradient are noise, which would treble the file's size.
SMOOTH_FELT = ".baize { background: color-mix(in srgb, var(--felt-light) 65%, var(--felt-dark)) }"


def is_last_to_follow_suit(player: Player) -> bool:
    receding = player.page.locator('[data-manner="receding"]')
    return player.cards("trick").count() == 3 and receding.count() > 0


def reaches_a_full_trick(player: Player, address: str) -> bool:
    player.open(address)
    for _ in range(PASSING_CLICKS):
        player.step()
    while player.cards("hand0").count() >= FULL_HAND:
        if is_last_to_follow_suit(player):
            return True
        player.step()
    return False


def print_transfers(page: Page, site: str) -> None:
    """The page must be new, with nothing in its cache."""
    Player(page).open(f"{site}/games/hearts")
    sizes = Counter[str]()
    for address, size in dict(sorted(page.evaluate(TRANSFERS))).items():
        sizes[Path(address).suffix or "page"] += size
    print(", ".join(f"{kind} {size / 1000:.0f} kB" for kind, size in sizes.items() if size))


def take(page: Page, site: str, name: str) -> None:
    page.add_init_script(INSTANT)
    player = Player(page)
    if not any(reaches_a_full_trick(player, f"{site}/games/hearts?seed={seed}") for seed in SEEDS):
        raise SystemExit("no deal has the player follow suit last in an early trick")
    save(page, name)


def take_lab(page: Page, site: str) -> None:
    page.add_init_script(INSTANT)
    author = Author(Player(page))
    author.open(f"{site}/lab?game=mau-mau")
    author.deal(seed=LAB_SEED)
    for _ in range(LAB_CLICKS):
        author.step()
    author.change("'Discards'", "'The pile'")
    author.report.get_by_text("Kept all").wait_for()
    author.wait()
    save(page, "lab.png")


def take_cards(page: Page, site: str) -> None:
    page.add_init_script(INSTANT)
    author = Author(Player(page))
    author.open(f"{site}/lab?game=puffin-quay")
    author.deal(seed=LAB_SEED)
    for _ in range(LAB_CLICKS):
        author.step()
    author.tab("Cards").click()
    page.locator(".studio-faces img").first.wait_for()
    save(page, "cards.png")


def take_rule_editor(page: Page, site: str) -> None:
    page.add_init_script(INSTANT)
    author = Author(Player(page))
    author.open(f"{site}/lab/mau?rule=pack:six-skips")
    author.command("Try this rule")
    page.locator(".trial-points").wait_for()
    author.wait()
    save(page, "rule-editor.png")


def take_tabletop(pages: list[Page], site: str) -> None:
    for page in pages:
        page.add_init_script(INSTANT)
    set_table(site, pages)
    pages[0].locator("[data-card]", has_text="Ysolde").hover()
    save(pages[0], "tabletop.png")


def save(page: Page, name: str) -> None:
    page.mouse.move(0, 0)
    page.add_style_tag(content=SMOOTH_FELT)
    image = IMAGES / name
    page.screenshot(path=image, animations="disabled")
    print(f"{image}: {image.stat().st_size // 1000} kB")


def main() -> None:
    with serving(None) as site, chromium() as browser:
        for name, viewport in SCREENS.items():
            take(browser.new_page(viewport=viewport, bypass_csp=True), site, name)
        take_lab(browser.new_page(viewport=SCREENS["table.png"], bypass_csp=True), site)
        take_cards(browser.new_page(viewport=SCREENS["table.png"], bypass_csp=True), site)
        take_rule_editor(browser.new_page(viewport=SCREENS["table.png"], bypass_csp=True), site)
        pages = [browser.new_page(viewport=SCREENS["table.png"], bypass_csp=True) for _ in range(2)]
        take_tabletop(pages, site)
        print_transfers(browser.new_page(), site)


if __name__ == "__main__":
    main()
