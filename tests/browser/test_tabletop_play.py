"""Games at the free tabletop, by real mouse, keys and touch."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.duellist import Duellist, begin, sit_two
from tests.browser.player import BRISK, PHONE
from tests.browser.test_access import serious_faults

pytestmark = pytest.mark.usefixtures("patience")

FITS = "document.documentElement.scrollHeight <= innerHeight"


NOTE_GLIDES = """() => addEventListener("transitionend", ({ target, propertyName }) => {
    window.glided ||= propertyName === "transform" && target.dataset.zone === "hand";
})"""


def point(locator, across=0.5, down=0.5):
    box = locator.bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


class Hand(Duellist):
    """Plays the game that a duellist has sat down to."""

    def __init__(self, player):
        super().__init__(player)
        self.key = self.page.keyboard.press
        self.log = self.page.get_by_role("log", name="Game log")
        self.window = self.page.locator(".tt-window")

    def at(self, place, name=""):
        return self.page.locator(f'[data-card][data-place="{place}"]', has_text=name)

    def area(self, place):
        return self.page.locator(f'[data-area="{place}"], [data-pile="{place}"]')

    def drag(self, start, end, button="left"):
        self.page.mouse.move(*start)
        self.page.mouse.down(button=button)
        self.page.mouse.move(*end, steps=2)
        self.page.mouse.up(button=button)

    def choose(self, *labels):
        for label in labels:
            self.page.get_by_role("menuitem", name=label, exact=True).click()

    def answer(self, text):
        expect(self.page.locator("dialog :focus")).to_be_visible()
        self.page.keyboard.type(text)
        self.key("Enter")

    def find(self, name):
        """In the open library."""
        self.page.get_by_label("Search these cards").fill(name)
        return self.window.locator("[data-card]", has_text=name).first

    def reads(self, sentence):
        expect(self.log).to_contain_text(sentence)


def draw_opening_hands(ann, bo):
    ann.key("Control+m")
    ann.answer("5")
    bo.press("Deal hand")
    bo.key("Enter")
    expect(ann.at("0:hand")).to_have_count(5)
    ann.key("Control+d")
    expect(ann.at("0:hand")).to_have_count(6)
    ann.key("Control+Shift+d")
    expect(ann.at("0:hand")).to_have_count(5)
    bo.reads("Ann undoes the draw of a card.")
    expect(bo.area("0:deck")).to_contain_text("56 cards")
    expect(ann.area("1:hand")).to_contain_text("7 cards")


def play_cards(ann, bo):
    # With her hand put back, the library has every card, however it was shuffled.
    ann.area("0:hand").click(button="right", position={"x": 8, "y": 30})
    ann.choose("Move all of hand to", "Bottom of library")
    expect(ann.at("0:hand")).to_have_count(0)
    ann.key("F3")
    ann.find("Ashen Ridge").dblclick()
    expect(bo.at("0:table", "Ashen Ridge")).to_be_visible()
    ann.drag(point(ann.find("Ember Fox")), point(ann.area("0:hand"), 0.97))
    expect(ann.at("0:hand")).to_have_count(1)
    ann.drag(point(ann.find("Thornmail")), point(ann.area("0:table"), 0.3))
    expect(ann.at("0:table", "Thornmail")).to_be_visible()
    ann.key("Escape")
    bo.reads("Ann shuffles their library.")
    ann.at("0:hand", "Ember Fox").dblclick()
    ann.at("0:stack", "Ember Fox").dblclick()
    expect(bo.at("0:table", "Ember Fox, 1/1")).to_be_visible()

    bo.page.keyboard.down("Shift")
    bo.drag(point(bo.at("1:hand").first), point(bo.area("1:table"), 0.2, 0.15))
    bo.page.keyboard.up("Shift")
    expect(ann.at("1:table")).to_have_text("A card, face down; Bo's table")


def mark_cards(ann, bo):
    fox, land = ann.at("0:table", "Ember Fox"), ann.at("0:table", "Ashen Ridge")
    ann.drag(point(ann.area("0:table"), 0.15, 0.99), point(ann.area("0:table"), 0.01, 0.02))
    expect(ann.page.locator('.tt-card[aria-pressed="true"]')).to_have_count(2)
    land.dblclick()
    expect(bo.at("0:table", "tapped")).to_have_count(2)
    ann.key("Control+u")
    expect(bo.at("0:table", "tapped")).to_have_count(0)
    land.click(modifiers=["Control"])
    ann.key("Alt+.")
    bo.reads("Ann puts 1 red counter on Ember Fox (now 1).")

    ann.at("0:table", "Thornmail").click(button="right")
    assert serious_faults(ann, "dialog[open]") == []
    ann.choose("Attach to a card…")
    fox.click()
    bo.reads("Ann attaches Thornmail to Ember Fox.")
    ann.key("Escape")
    ann.drag(point(fox), point(ann.at("1:table")), button="right")
    bo.reads("Ann points from Ember Fox to a face-down card of Bo's.")
    expect(bo.page.locator("[data-arrow]")).to_have_count(1)


def test_two_browsers_play_a_game_by_mouse_and_keys(site, visitor):
    ann, bo = Hand(visitor()), Hand(visitor({"width": 1366, "height": 768}))
    sit_two(site, ann, bo)
    ann.press("Unlock sideboard")
    ann.page.get_by_role("button", name="4 Canopy Lynx: move one").click()
    expect(ann.page.get_by_role("heading", name="Main deck")).to_contain_text("61")
    begin(ann, bo)
    draw_opening_hands(ann, bo)
    play_cards(ann, bo)
    mark_cards(ann, bo)

    ann.key("Alt+t")
    ann.answer("fox kit")
    expect(bo.at("0:table", "Fox Kit")).to_have_count(1)
    ann.key("Control+g")
    expect(bo.at("0:table", "Fox Kit")).to_have_count(2)

    bo.key("F7")
    expect(bo.page.get_by_role("alert")).to_contain_text("Only the player whose turn it is")
    bo.page.get_by_role("button", name="Hand", exact=True).click()
    bo.choose("Reveal the hand to", "Ann")
    expect(ann.window.locator("[data-card]")).to_have_count(6)
    assert serious_faults(ann, "html") == []
    assert bo.page.evaluate(FITS)

    ann.key("Control+Enter")
    expect(bo.page.get_by_text("Your turn · Untap")).to_be_visible()
    expect(bo.page.locator("[data-arrow]")).to_have_count(0)
    bo.key("F2")
    bo.key("Enter")
    expect(ann.table).to_be_hidden()
    expect(ann.page.get_by_role("heading", name="Main deck")).to_be_visible()


def test_a_phone_plays_by_touch_and_a_rebound_key_outlasts_a_reload(site, visitor):
    ann = Hand(visitor(PHONE, pace=BRISK, has_touch=True, is_mobile=True))
    ann.page.clock.install()
    ann.play_solo(site)
    ann.page.evaluate(NOTE_GLIDES)
    ann.page.get_by_role("button", name="Draw", exact=True).last.tap()
    expect(ann.at("0:hand")).to_have_count(1)
    finger = ann.page.context.new_cdp_session(ann.page)

    def touch(phase, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        finger.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    ann.page.wait_for_function("() => window.glided")
    # On a slow machine the finger would otherwise rest long enough to open the menu.
    ann.page.clock.pause_at(time.time() + 5)
    touch("Start", point(ann.at("0:hand")))
    touch("Move", point(ann.area("0:table")))
    touch("End")
    ann.page.clock.resume()
    expect(ann.at("0:table")).to_have_count(1)
    ann.at("0:table").hover()
    touch("Start", point(ann.at("0:table")))
    expect(ann.page.get_by_role("menu")).to_be_visible()
    touch("End")
    for label in ("Move to", "Graveyard"):
        ann.page.get_by_role("menuitem", name=label, exact=True).tap()
    expect(ann.area("0:grave")).to_contain_text("1 card")
    assert ann.page.evaluate(FITS)

    ann.key("F1")
    assert serious_faults(ann, "dialog[open] .tt-keys:first-child") == []
    ann.press("Draw a card, key 1: Ctrl+D")
    ann.key("q")
    ann.page.reload()
    expect(ann.area("0:grave")).to_contain_text("1 card")
    ann.key("q")
    expect(ann.at("0:hand")).to_have_count(1)


KEYS = [
    ("Control+e", "2", "draws 2 cards"),
    ("Control+s", None, "shuffles their library"),
    ("Alt+r", None, "starts revealing the top card"),
    ("Alt+y", None, "into their graveyard"),
    ("Control+Shift+e", None, "puts a card face down"),
    ("F8", None, "Start of combat"),
    ("Control+Space", None, "Attackers"),
    ("Control+l", "13", "sets life to 13"),
    ("F12", None, "sets life to 14"),
    ("Control+i", "6", "one die of 6 sides"),
    ("Alt+t", "Wolf", "creates Wolf"),
]
CARD_KEYS = [
    ("t", None, "taps Wolf"),
    ("Control+p", "2/2", "toughness of Wolf to 2/2"),
    ("Alt+n", "haste", "note of Wolf"),
    ("Alt+f", None, "turns Wolf face down"),
    ("Alt+l", None, "peeks at 1 face-down card: Wolf"),
]


def test_keys_play_a_solo_game_whose_record_waits_for_nobody(site, visitor):
    ann = Hand(visitor())
    ann.play_solo(site)
    for keys in (KEYS, CARD_KEYS):
        if keys is CARD_KEYS:
            ann.at("0:table", "Wolf").click()
        for key, typed, sentence in keys:
            ann.key(key)
            if typed:
                ann.answer(typed)
            ann.reads(sentence)
    ann.key("F2")
    ann.answer("")
    with ann.page.expect_download() as saving:
        ann.press("Download record")
    assert saving.value.suggested_filename == "tabletop-game-1.json"
    ann.page.goto(site + ann.page.get_by_role("link", name="Watch replay").get_attribute("href"))
    expect(ann.page.get_by_label("All hands")).to_be_checked()
    ann.page.get_by_role("region", name="Replay").get_by_role("button", name="End").click()
    ann.reads("creates Wolf")
