"""A person in the lab, who types in the editor and plays at the table beside it."""

from playwright.sync_api import Locator, expect

from tests.browser.player import Player

# The editor draws only the lines in sight, so the whole text is read from its state.
_VIEW = "document.querySelector('.cm-content').cmTile.root.view"
_SELECT = f"""words => {{
    const view = {_VIEW}, anchor = view.state.doc.toString().indexOf(words);
    if (anchor < 0) throw new Error(`the rules do not say ${{words}}`);
    view.dispatch({{ selection: {{ anchor, head: anchor + words.length }}, scrollIntoView: true }});
    view.focus();
}}"""


class Author(Player):
    def __init__(self, player: Player) -> None:
        super().__init__(player.page)
        self.editor = self.page.locator(".cm-content")
        self.report = self.page.locator(".lab-report")
        self.problems = self.page.locator(".lab-problems button")
        self.title = self.page.locator(".lab-title")

    @property
    def text(self) -> str:
        rules: str = self.page.evaluate(f"{_VIEW}.state.doc.toString()")
        return rules

    def line_of(self, words: str) -> int:
        return self.text[: self.text.index(words)].count("\n") + 1

    def expect_cursor_at(self, words: str) -> None:
        self.page.wait_for_function(
            f"""words => {{
                const {{ doc, selection }} = {_VIEW}.state;
                return doc.lineAt(selection.main.head).text.includes(words);
            }}""",
            arg=words,
        )
        expect(self.page.locator(".cm-line", has_text=words).first).to_be_in_viewport()

    def change(self, old: str, new: str) -> None:
        self.page.evaluate(_SELECT, old)
        self.page.keyboard.insert_text(new)

    def command(self, name: str) -> None:
        self.page.locator(f'[data-command="{name}"]').click()

    def tab(self, name: str) -> Locator:
        return self.page.get_by_role("tab", name=name)

    def shelf(self, name: str) -> Locator:
        """The games under that heading of the Open dialog."""
        return self.page.get_by_role("region", name=name, exact=True).locator(".library-choice")

    def choose(self, shelf: str, name: str) -> None:
        self.command("Open")
        self.shelf(shelf).filter(has=self.page.get_by_text(name, exact=True)).click()
        expect(self.dialog).to_have_count(0)
        self.wait()

    def save_as(self, name: str) -> None:
        self.command("Save as")
        self.page.get_by_label("Name", exact=True).fill(name)
        self.page.keyboard.press("Enter")

    def deal(self, seed: int, players: int | None = None) -> None:
        self.command("New game")
        if players:
            self.dialog.get_by_role("group", name="Players").get_by_label(str(players)).check()
        self.page.get_by_label("Seed").fill(str(seed))
        self.button("Deal").click()
        expect(self.dialog).to_have_count(0)
        self.wait()

    def upload(self, name: str, content: bytes) -> None:
        with self.page.expect_file_chooser() as chooser:
            self.command("Import")
        chooser.value.set_files({"name": name, "mimeType": "text/plain", "buffer": content})
