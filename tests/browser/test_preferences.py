"""Settings, the bar's menu, and the pages round the table."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.player import DESKTOP, PHONE, SIDEWAYS
from tests.browser.test_access import serious_faults

KEY = "cardwright.preferences"

# axe-core cannot judge text on a gradient, so each theme's inks are tried on both ends of it.
WORST_CONTRASTS = """() => [...document.querySelectorAll(".swatch-felt")].map(swatch => {
    const canvas = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
    const luminance = (...layers) => {
        for (const name of layers) {
            canvas.fillStyle = getComputedStyle(swatch).getPropertyValue(name);
            canvas.fillRect(0, 0, 1, 1);
        }
        const [r, g, b] = [...canvas.getImageData(0, 0, 1, 1).data].map(byte =>
            byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const grounds = [["--felt-light"], ["--felt-dark"], ["--felt-light", "--bar"], ["--plate"]];
    const ratios = ["--on-felt", "--on-felt-soft", "--accent"].flatMap(ink =>
        grounds.map(ground => luminance(ink) / luminance(...ground)));
    return [swatch.dataset.theme, Math.min(...ratios.map(ratio => Math.max(ratio, 1 / ratio)))];
})"""

COUNT_SOUNDS = """window.sounds = 0;
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (...when) { sounds++; start.apply(this, when); };"""

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("denied", "SecurityError"); } })"""


def storing(text):
    return f"localStorage.setItem('{KEY}', {json.dumps(text)})"


def open_settings(player):
    if player.button("Menu").is_visible():
        player.button("Menu").click()
    player.button("Settings").click()


def choose(player, setting, value):
    player.dialog.get_by_role("group", name=setting).get_by_label(value).click()


def chosen(player):
    return player.dialog.locator("label:has(:checked)").all_inner_texts()


def style(locator, name, part=None):
    read = "(element, [name, part]) => getComputedStyle(element, part).getPropertyValue(name)"
    return locator.first.evaluate(read, [name, part])


def looks(player):
    page = player.page
    return [
        style(page.locator("#table"), "background-image"),
        style(page.locator(".stage .paper-back"), "background-image", "::before"),
        style(page.locator('.stage .face[data-suit="diamonds"]'), "color"),
        style(page.locator("html"), "--pace"),
    ]


def test_each_setting_changes_the_table_at_once_and_is_remembered(one_deal, visitor):
    player = visitor(animated=True)
    player.open(one_deal("hearts", 3))
    before = looks(player)
    open_settings(player)
    wishes = {"Table": "Linen", "Card back": "Ink", "Suits": "Four colours", "Speed": "Instant"}
    for setting, value in wishes.items():
        choose(player, setting, value)
    after = looks(player)
    assert all(old != new for old, new in zip(before, after, strict=True))
    player.page.reload()
    player.wait()
    assert looks(player) == after


def test_the_theme_is_there_before_the_page_has_a_body(site, player):
    player.page.add_init_script(storing('{"version": 1, "theme": "claret"}'))
    player.page.add_init_script("""new MutationObserver(() => {
        if (document.body) window.first ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true })""")
    player.page.goto(site)
    assert player.page.evaluate("first") == "claret"


@pytest.mark.parametrize(
    ("script", "back"),
    [
        (storing("{"), "Red"),
        (storing("null"), "Red"),
        (storing('{"version": 2, "back": "ink"}'), "Red"),
        (storing('{"version": 1, "theme": "plaid", "speed": 3, "back": "ink"}'), "Ink"),
        (NO_STORAGE, "Red"),
    ],
    ids=["cut short", "null", "newer", "partly damaged", "forbidden"],
)
def test_bad_storage_falls_back_to_the_defaults_and_settings_still_work(
    one_deal, player, script, back
):
    player.page.add_init_script(script)
    player.open(one_deal("euchre", 1))
    open_settings(player)
    words = [label.split("\n")[-1] for label in chosen(player)]
    assert words == ["Green", back, "Two colours", "Normal", "Off", "Off"]
    choose(player, "Table", "Sky")
    expect(player.page.locator("html")).to_have_attribute("data-theme", "sky")


def test_nothing_sounds_until_sound_is_turned_on(one_deal, player):
    player.page.add_init_script(COUNT_SOUNDS)
    player.open(one_deal("spades", 1))
    player.step()
    assert player.page.evaluate("sounds") == 0
    open_settings(player)
    choose(player, "Sound", "On")
    player.button("Done").click()
    sample = player.page.evaluate("sounds")
    player.step()
    assert 0 < sample < player.page.evaluate("sounds")


def test_full_screen_goes_on_and_off_and_leaves_the_dialog_usable(one_deal, player):
    player.open(one_deal("euchre", 1))
    open_settings(player)
    choose(player, "Full screen", "On")
    player.page.wait_for_function("() => document.fullscreenElement !== null")
    choose(player, "Full screen", "Off")
    player.page.wait_for_function("() => document.fullscreenElement === null")


def test_text_has_aa_contrast_in_every_theme(one_deal, player):
    player.open(one_deal("spades", 1))
    open_settings(player)
    contrasts = dict(player.page.evaluate(WORST_CONTRASTS))
    assert len(contrasts) >= 4
    assert {theme: ratio for theme, ratio in contrasts.items() if ratio < 4.5} == {}
    assert serious_faults(player) == []
    for theme in contrasts:
        choose(player, "Table", theme.capitalize())
        player.button("Done").click()
        assert serious_faults(player) == [], theme
        open_settings(player)


@pytest.mark.parametrize("viewport", [DESKTOP, PHONE, SIDEWAYS], ids=["wide", "phone", "sideways"])
def test_the_bar_shows_changed_options_and_every_setting_is_in_sight(site, visitor, viewport):
    player = visitor(viewport)
    player.open(f"{site}/games/hearts?target=50&deals=0")
    expect(player.page.locator(".bar-options")).to_have_text(re.compile(r"^[^·]*: 50$"))
    expect(player.button("New game")).to_be_visible(visible=viewport is DESKTOP)
    open_settings(player)
    expect(player.page.locator(":popover-open")).to_have_count(0)
    for radio in player.dialog.get_by_role("radio").all():
        expect(radio).to_be_in_viewport(ratio=0.9)


def test_a_link_with_an_option_that_the_game_lacks_says_what_it_takes(site, visitor):
    player = visitor(expect="400")
    player.open(f"{site}/games/hearts?target=7")
    expect(player.dialog.get_by_role("alert")).to_contain_text("target must be one of")
    player.button("Deal").click()
    expect(player.cards("hand0")).to_have_count(13)


def test_axe_finds_nothing_serious_in_the_gallery_the_form_or_the_rules(site, visitor):
    player = visitor(PHONE)
    player.page.goto(site)
    assert serious_faults(player, "html") == []
    player.open(f"{site}/games/bridge?setup")
    assert serious_faults(player, "html") == []
    player.button("Deal").click()
    expect(player.dialog).to_have_count(0)
    player.button("Menu").click()
    assert serious_faults(player, ".bar, #rules") == []


def test_an_anchor_leads_to_the_scoring_without_javascript(site, visitor):
    page = visitor(java_script_enabled=False).page
    page.goto(f"{site}/games/bridge#scoring")
    expect(page.get_by_role("heading", name="Scoring", exact=True)).to_be_in_viewport()
