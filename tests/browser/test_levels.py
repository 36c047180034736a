"""Choosing how well the bots play."""

import pytest
from playwright.sync_api import expect

from tests.browser.friend import Friend
from tests.browser.player import PHONE
from tests.server.client import http

pytestmark = pytest.mark.usefixtures("patience")


def test_the_level_goes_from_the_form_to_the_table_and_the_host_can_change_it(site, visitor):
    ada = Friend(visitor(PHONE))
    ada.open(f"{site}/games/hearts?setup")
    expect(ada.dialog.get_by_role("radio", name="Normal")).to_be_checked()
    ada.dialog.get_by_text("Easy", exact=True).click()
    with ada.page.expect_response("**/api/rooms") as opened:
        ada.press("Deal")
    room = opened.value.json()["room"]
    assert http.get(f"{site}/api/rooms/{room}").json()["listing"]["level"] == "easy"

    ada.wait()
    ada.command("Play with friends")
    ada.give_name("Ada")
    level = ada.page.get_by_label("Bot level")
    expect(level.locator("option:checked")).to_have_text("Easy")
    level.select_option(label="Hard")
    ada.press("Start")
    # The table moves to another process for its first search, which she should hardly notice.
    ada.choose_three()
    ada.press("Pass left")
    expect(ada.page.get_by_text("Everyone passes three cards.")).to_have_count(0)
    expect(ada.cards("hand0")).to_have_count(13)
