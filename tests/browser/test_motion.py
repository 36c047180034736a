"""With animation on: cards travel, keep their faces, and input waits for them."""

from playwright.sync_api import expect

from tests.browser.player import INSTANT

# Where a card is, and what it shows, in every frame until the table wants the player again.
WATCH = """card => {
    window.watched = new Promise(resolve => {
        const frames = [];
        const look = () => {
            const locked = document.querySelector(".table").ariaBusy === "true";
            if (!locked && frames.length) return resolve(frames);
            const { x, y } = card.getBoundingClientRect();
            if (locked) frames.push([`${Math.round(x)} ${Math.round(y)}`, card.ariaLabel]);
            requestAnimationFrame(look);
        };
        look();
    });
}"""

GAME = "games/mau-mau?seed=7&players=2"


def watch_a_play(player):
    card = player.page.locator('[data-control="card"]').first
    name = card.get_attribute("aria-label")
    card.evaluate(WATCH)
    player.click(card)
    frames = player.page.evaluate("window.watched")
    return name, list(dict.fromkeys(map(tuple, frames)))


def test_a_played_card_travels_with_its_face_and_the_hand_keeps_its_elements(site, visitor):
    player = visitor(animated=True)
    player.open(f"{site}/{GAME}")
    before = player.cards("hand0").element_handles()
    # Slowed, so that even a busy machine draws several frames of the flight.
    player.page.evaluate("document.documentElement.style.setProperty('--pace', 3)")
    name, frames = watch_a_play(player)
    places = [place for place, shown in frames if shown == name]
    assert len(places) >= 3
    assert {place for place, _ in frames} == set(places)
    assert all(card.evaluate("card => card.isConnected") for card in before)


def test_with_reduced_motion_a_card_goes_straight_to_its_place(site, visitor):
    player = visitor(animated=True, reduced_motion="reduce")
    player.open(f"{site}/{GAME}")
    _, frames = watch_a_play(player)
    assert 1 <= len({place for place, _ in frames}) <= 2


def test_a_double_click_plays_once_even_when_the_answer_is_instant(site, player):
    player.open(f"{site}/games/highest-card?seed=1&players=2&opponents=hotseat")
    pile = player.page.locator('[data-control="zone"]')
    player.page.mouse.move(*player.aim(pile))
    for count in (1, 2):
        player.page.mouse.down(click_count=count)
        player.page.mouse.up(click_count=count)
        player.wait()
    assert player.cards("trick").count() == 1


def test_a_new_game_in_mid_deal_leaves_nothing_of_the_old_one(site, visitor):
    player = visitor(animated=True)
    player.page.goto(f"{site}/games/mau-mau?seed=7&players=4")
    player.cards("hand3").first.wait_for()
    player.button("New game").click()
    player.page.get_by_role("group", name="Players").get_by_label("2").check()
    player.button("Deal").click()
    expect(player.dialog).to_have_count(0)
    player.wait()
    counts = [player.cards(zone).count() for zone in ("hand0", "hand1", "discard", "stock")]
    assert counts == [5, 5, 1, 21]
    assert player.page.locator(".card").count() == 32


def test_a_hidden_tab_catches_up_at_once(site, visitor):
    player = visitor(animated=True)
    player.page.add_init_script(INSTANT.replace('"0"', '"1000"'))
    player.page.goto(f"{site}/{GAME}")
    expect(player.cards("stock")).to_have_count(32)
    player.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(player.cards("hand0")).to_have_count(5)
