"""A person at a free tabletop, from opening it to the start of a game."""

import json

from playwright.sync_api import expect

from tests.browser.friend import Friend
from tests.browser.player import Player


class Duellist(Friend):
    """`frames` has all that their browser was sent."""

    def __init__(self, player: Player) -> None:
        super().__init__(player)
        self.people = self.page.get_by_role("list", name="People")
        self.table = self.page.locator(".tt")

    def play_solo(self, site: str) -> None:
        self.page.goto(f"{site}/tabletop")
        self.press("Play solo now")
        expect(self.table).to_be_visible()

    def open_table(self, site: str, name: str, *flags: str, players=2, password="") -> str:
        """The table's link. `flags` are the labels of boxes to tick under More options."""
        self.page.goto(f"{site}/tabletop")
        self.page.get_by_role("radio", name=str(players)).check()
        if flags or password:
            self.page.get_by_text("More options").click()
            self.page.get_by_label("Password", exact=True).fill(password)
        for flag in flags:
            self.page.get_by_label(flag).check()
        self.give_name(name)
        return self.page.get_by_label("The table's link").input_value()

    def enter(self, link: str, name: str, how="Take a seat", password="") -> None:
        """`how` may also be Watch or Ask to judge."""
        self.page.goto(link)
        self.page.get_by_role("textbox", name="Your name").fill(name)
        if password:
            self.page.get_by_label("The table’s password").fill(password)
        self.press(how)

    def choose_deck(self, sample="Fox Fire") -> None:
        self.page.get_by_role("button", name=sample).click()
        expect(self.page.get_by_role("region", name="Main deck")).to_be_visible()

    def get_ready(self) -> None:
        self.press("I’m ready")

    def leave(self) -> None:
        """During a game."""
        for button in ("People", "Leave the table", "Leave"):
            self.press(button)
        expect(self.table).to_be_hidden()

    def events(self, kind: str) -> list[dict]:
        """Those of this kind that it has been sent, with any that a reload brought again."""
        batches = (batch for frame in self.frames for batch in json.loads(frame).get("batches", ()))
        return [
            event for batch in batches for event in batch["event_list"] if event["kind"] == kind
        ]


def sit_two(site: str, ann: Duellist, bo: Duellist, *flags: str) -> str:
    """Ann hosts with Fox Fire, and Bo has Tide Watch. Neither is ready. Gives the link."""
    link = ann.open_table(site, "Ann", *flags)
    bo.enter(link, "Bo")
    ann.choose_deck("Fox Fire")
    bo.choose_deck("Tide Watch")
    return link


def begin(*players: Duellist) -> None:
    for player in players:
        player.get_ready()
    for player in players:
        expect(player.table).to_be_visible()
