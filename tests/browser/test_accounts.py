"""Accounts, as a player meets them."""

import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.player import PHONE
from tests.conftest import serving

pytestmark = pytest.mark.usefixtures("quick_hashing")

PASSWORD = "a long enough one"


@pytest.fixture(scope="module")
def site():
    """One game, since compiling them all would be most of the test."""
    with serving({"mau-mau": cardwright.load("mau-mau")}) as address:
        yield address


def enter(page, name, password):
    page.get_by_label("Name").fill(name)
    page.get_by_label("Password").fill(password)
    page.keyboard.press("Enter")


def hand_after_a_move(player):
    before = set(player.names("hand0"))
    for _ in range(5):
        assert player.step()
        if (hand := set(player.names("hand0"))) != before:
            return hand
    raise AssertionError("the hand cannot be played")


def test_a_game_begun_on_a_laptop_is_continued_on_a_phone(site, visitor):
    laptop, phone = visitor(), visitor(PHONE, expect="401")
    laptop.page.goto(site)
    laptop.page.get_by_role("link", name="Sign in").click()
    laptop.button("Create an account").click()
    enter(laptop.page, "<b>Ann</b>", PASSWORD)
    laptop.page.wait_for_url(f"{site}/")
    expect(laptop.page.locator("header").get_by_role("link", name="My games")).to_be_visible()
    laptop.open(f"{site}/games/mau-mau?seed=7")
    hand = hand_after_a_move(laptop)

    phone.page.goto(f"{site}/my-games")
    phone.page.get_by_role("link", name="Sign in").click()
    enter(phone.page, "<B>ann</B>", "a wrong guess")
    password = phone.page.get_by_label("Password")
    expect(password).to_have_accessible_description("The name or the password is wrong.")
    enter(phone.page, "<B>ann</B>", PASSWORD)
    phone.page.wait_for_url(f"{site}/my-games")
    expect(phone.page.get_by_text("Signed in as <b>Ann</b>")).to_be_visible()
    phone.page.get_by_role("link", name="Continue Mau Mau").click()
    phone.wait()
    assert set(phone.names("hand0")) == hand
    assert hand_after_a_move(phone)

    phone.page.goto(f"{site}/games/mau-mau?friends")
    expect(phone.page.get_by_label("Your name")).to_have_value("<b>Ann</b>")


def test_a_password_is_changed_and_then_deletes_the_account(site, player):
    page = player.page
    page.request.post(f"{site}/api/account/sign-up", data={"name": "Bob", "password": PASSWORD})
    page.goto(f"{site}/account")
    page.get_by_text("Change your password").click()
    page.get_by_label("Current password").fill(PASSWORD)
    page.get_by_label("New password").fill("the new one")
    player.button("Change password").click()
    expect(page.get_by_role("status")).to_contain_text("Your password is changed")
    page.get_by_text("Delete your account").click()
    page.get_by_label("Password", exact=True).fill("the new one")
    player.button("Delete my account").click()
    expect(page.get_by_role("status")).to_have_text("Your account has been deleted.")
    assert page.context.cookies() == []
