"""With animation on: cards travel, keep their faces, and input waits for them."""

from collections import Counter

from playwright.sync_api import expect

from tests.browser.onlooker import Onlooker
from tests.browser.player import BRISK, name_of

# Where a card is, and what it shows, in every frame until the table wants the player again.
WATCH = """card => {
    window.watched = new Promise(resolve => {
        const frames = [];
        const look = () => {
            const locked = document.querySelector(".table").ariaBusy === "true";
            if (!locked && frames.length) return resolve(frames);
            const { x, y } = card.getBoundingClientRect();
            const name = card.firstElementChild.ariaLabel;
            if (locked) frames.push([`${Math.round(x)} ${Math.round(y)}`, name]);
            requestAnimationFrame(look);
        };
        look();
    });
}"""

GAME = "games/mau-mau?seed=7&players=2"


def watch_a_play(player):
    card = player.page.locator('[data-control="card"]').first
    name = name_of(card)
    card.evaluate(WATCH)
    player.click(card)
    frames = player.page.evaluate("window.watched")
    return name, list(dict.fromkeys(map(tuple, frames)))


def test_a_played_card_travels_with_its_face_and_the_hand_keeps_its_elements(site, visitor):
    player = visitor(animated=True)
    player.open(f"{site}/{GAME}")
    before = player.cards("hand0").element_handles()
    # Slowed, so that even a busy machine draws several frames of the flight.
    player.set_pace(3)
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
    player.double_click(player.page.locator('[data-control="zone"]'))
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
    player = visitor(pace=1000)
    player.page.goto(f"{site}/{GAME}")
    expect(player.cards("stock")).to_have_count(32)
    player.page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")
    expect(player.cards("hand0")).to_have_count(5)


def test_each_trick_is_shown_once_and_collected_once_and_no_face_changes_in_flight(site, visitor):
    player = visitor(pace=BRISK)
    onlooker = Onlooker(player.page)
    player.open(f"{site}/games/hearts?seed=1")
    player.play_until(player.dialog)

    tricks = onlooker.full_tricks(4)
    assert len(tricks) == 13
    shown = Counter(card for trick in tricks for card in trick)
    assert (len(shown), set(shown.values())) == (52, {1})
    collected = [move for move in onlooker.moves() if move.source == "trick"]
    assert Counter(move.card for move in collected) == shown
    assert all(move.destination.startswith("won") and move.animated for move in collected)
    assert player.cards("trick").count() == 0

    player.click(player.button("Continue"))
    assert player.cards("hand0").count() == 13
    assert onlooker.full_tricks(4) == tricks
    flown = {(move.source[:4], move.destination[:4]) for move in onlooker.moves() if move.animated}
    assert {("stoc", "hand"), ("hand", "pass"), ("pass", "hand"), ("hand", "tric")} <= flown
    assert onlooker.changes_in_flight() == []


def at_the_first_card(site, visitor):
    """Passing is hurried through, and animation comes on for the play."""
    player = visitor()
    player.open(f"{site}/games/hearts?seed=1")
    player.play_until(player.page.locator('[data-manner="playable"]'))
    player.set_pace(BRISK)
    return player


def test_playing_a_card_keeps_the_element_of_every_other_card(site, visitor):
    player = at_the_first_card(site, visitor)
    others = player.page.evaluate_handle("""() => new Map(
        [...document.querySelectorAll('.card[data-zone="hand0"] .face')]
            .map(face => [face, face.closest("[role=img]").ariaLabel]))""")
    player.step()
    kept = others.evaluate("""faces => [...faces]
        .filter(([face, name]) => face.isConnected && face.closest("[role=img]").ariaLabel === name)
        .map(([, name]) => name)""")
    assert len(player.names("hand0")) == 12
    assert set(player.names("hand0")) <= set(kept)


def test_a_double_click_on_a_card_plays_one_card(site, visitor):
    player = at_the_first_card(site, visitor)
    player.double_click(player.playable.first)
    assert player.cards("hand0").count() == 12


def test_undo_in_mid_animation_leaves_nothing_of_the_old_state(site, visitor):
    player = at_the_first_card(site, visitor)
    zones = ["trick", *(f"{zone}{seat}" for zone in ("hand", "won") for seat in range(4))]
    before = {zone: player.names(zone) for zone in zones}

    # So slow that the card is still in the air, whatever the machine.
    player.set_pace(15)
    player.page.mouse.click(*player.aim(player.playable.first))
    flying = player.page.locator('.card[data-flying="true"]').element_handle()
    player.button("Undo").click()
    expect(player.cards("hand0")).to_have_count(13)
    player.set_pace(0)
    player.wait()
    # Whatever was waiting on a timer is woken, and must then do nothing.
    player.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    assert not flying.evaluate("card => card.isConnected")
    assert {zone: player.names(zone) for zone in zones} == before
    assert player.page.locator(".card").count() == 52
    assert player.step()
    assert player.cards("hand0").count() == 12
