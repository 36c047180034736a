"""The lab's inspector, and the time controls below its table."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.author import Author
from tests.browser.player import box
from tests.browser.test_access import serious_faults


@pytest.fixture
def author(site, player):
    author = Author(player)
    author.open(f"{site}/lab?game=mau-mau")
    author.deal(seed=7)
    author.tab("Inspector").click()
    return author


def part(author, name):
    author.page.locator(".inspector").get_by_role("button", name=name).click()
    return author.page.get_by_role("region", name=name, exact=True)


def test_a_move_shows_its_messages_offers_state_and_cards_with_links_to_the_rules(author):
    page = author.page
    author.change("emit OfferSuits(player: player)", "emit OfferSuits(player: player); emit Stray")
    author.change("label: 'Stock'", "label: '<i>Stock</i>'")
    expect(page.locator(".stage")).to_contain_text("<i>Stock</i>")
    author.wait()
    author.click(author.card("hand0", "jack of clubs"))
    trace = part(author, "Messages").get_by_role("listitem")
    expect(trace.filter(has_text="Lost")).to_contain_text("Stray")
    offering = trace.filter(has_text="OfferSuits")
    expect(offering).to_have_attribute("data-depth", "1")
    offering.get_by_role("button", name="handled at").click()
    author.expect_cursor_at("on OfferSuits(player)")
    offering.get_by_role("button", name="sent at").click()
    author.expect_cursor_at("emit OfferSuits(player: player)")

    clubs = part(author, "Offers").get_by_role("listitem").filter(has_text="#clubs")
    expect(clubs).to_contain_text("open")
    clubs.get_by_role("button", name="handled at").click()
    author.expect_cursor_at("on NameSuit")

    zones = part(author, "Zones")
    expect(zones.locator(".true-card")).to_have_count(32)
    expect(zones).to_contain_text("<i>Stock</i>")
    zones.get_by_role("button", name=re.compile("jack of clubs.*on top, just arrived")).click()
    expect(zones.get_by_role("definition")).to_contain_text(["J", "clubs"])
    assert serious_faults(author, ".inspector, .time") == []

    author.click(author.button("♣ Clubs"))
    page.get_by_role("option", name="You: clubs").click()
    changed = part(author, "State").locator('[data-changed="true"]')
    expect(changed).to_have_text(re.compile(r'#wish\s+"clubs"\s+was nothing'))


def test_bots_finish_and_the_author_winds_back_to_play_on_as_another_seat(author):
    page, slider = author.page, author.page.get_by_role("slider", name="Move")
    chosen = page.get_by_role("listbox", name="Moves").get_by_role("option", selected=True)
    author.button("Let bots finish").click()
    expect(author.verdict).to_be_visible()
    length = int(slider.input_value())
    assert length > 10
    expect(chosen).to_have_attribute("data-position", str(length))
    expect(chosen).to_be_in_viewport()
    page.keyboard.press("Escape")

    track = box(slider)
    page.mouse.move(track.right - 8, track.y + track.height / 2)
    page.mouse.down()
    page.mouse.move(track.x, track.y + track.height / 2, steps=12)
    page.mouse.up()
    expect(chosen).to_contain_text("The start")
    expect(author.cards("hand0")).to_have_count(5)
    author.button("One move on").click()
    expect(author.cards("hand0")).to_have_count(4)

    page.get_by_label("Play as").select_option(index=1)
    expect(page.locator(".time option:checked")).to_have_text("1 · You")
    faces = author.cards("hand2").locator(".face")
    expect(faces).to_have_count(0)
    author.button("Show all cards").click()
    expect(faces).to_have_count(5)
    author.button("Resume from here").click()
    expect(slider).to_have_attribute("max", "1")
    expect(page.locator(".stage .status")).to_contain_text("Your turn:")
