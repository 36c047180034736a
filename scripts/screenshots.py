"""Retakes docs/images/table.png. Run it from the checkout: `python -m scripts.screenshots`."""

from pathlib import Path

from tests.browser.chromium import chromium
from tests.browser.player import INSTANT, Player
from tests.conftest import serving

IMAGE = Path(__file__).parent.parent / "docs" / "images" / "table.png"
DEAL = "skat?seed=11"

# The felt's grain and its dithered gradient are noise, which would treble the file's size.
SMOOTH_FELT = ".baize { background: color-mix(in srgb, var(--felt-light) 65%, var(--felt-dark)) }"


def is_following_to_a_trick(player: Player) -> bool:
    receding = player.page.locator('[data-manner="receding"]')
    return player.cards("trick").count() == 2 and receding.count() > 0


def main() -> None:
    with serving(None) as site, chromium() as browser:
        page = browser.new_page(viewport={"width": 1200, "height": 800})
        page.add_init_script(INSTANT)
        player = Player(page)
        player.open(f"{site}/games/{DEAL}")
        while not is_following_to_a_trick(player):
            if not player.step():
                raise SystemExit(f"{DEAL} never has the player follow suit; choose another seed")
        page.mouse.move(0, 0)
        page.add_style_tag(content=SMOOTH_FELT)
        page.screenshot(path=IMAGE, animations="disabled")
    print(f"{IMAGE}: {IMAGE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
