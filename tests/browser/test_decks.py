"""The deck editor and the card database, in Chromium."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.test_access import serious_faults

pytestmark = pytest.mark.usefixtures("patience")

PICTURE = b'<svg xmlns="http://www.w3.org/2000/svg" width="63" height="88"/>'
DROP = """([name, text]) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
PAGES_STORED = """() => new Promise(resolve => {
    indexedDB.open("cardwright.cards").onsuccess = ({ target: { result } }) => {
        const counting = result.transaction("cards").objectStore("cards").count();
        counting.onsuccess = () => resolve(counting.result);
    };
})"""


@pytest.fixture
def pictures():
    """A picture server's address, and the path and referrer of each request that it gets."""
    asked = set()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.add((self.path, self.headers["Referer"]))
            self.send_response(404 if "missing" in self.path else 200)
            self.send_header("Content-Type", "image/svg+xml")
            self.end_headers()
            self.wfile.write(b"" if "missing" in self.path else PICTURE)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def database(*cards):
    listed = "\n".join(f"<card><name>{name}</name>{rest}</card>" for name, rest in cards)
    root = "cockatrice_carddatabase"
    return f'<{root} version="4"><cards>\n{listed}\n</cards></{root}>'


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_deck_is_pasted_edited_exported_and_saved(site, visitor, quick_hashing):
    player = visitor(expect="422")
    page = player.page
    names = page.locator(".deck-row-name")
    page.goto(f"{site}/decks")
    press(page, "Paste a list")
    page.get_by_label("Deck list").fill("3 ember fox // ash fox\n1 Élan Vale")
    press(page, "Use this list")
    expect(names).to_have_text(["Ember Fox", "Élan Vale"])

    page.evaluate(DROP, ["typo.txt", "1 Hush\n40000 Ashen Ridge"])
    expect(page.get_by_role("alert")).to_contain_text("Line 2: too many cards")
    expect(names).to_have_text(["Ember Fox", "Élan Vale"])

    press(page, "Remove one Ember Fox")
    page.get_by_label("Search cards").fill("t:otter")
    page.get_by_label("Search cards").press("Enter")
    press(page, "Move one Tide Warden to the sideboard")
    press(page, "New")
    press(page, "Undo")
    page.get_by_label("Deck name").fill("<b>Foxes")
    expect(page.locator(".deck-hash")).to_have_text("ef1r5dvh")
    assert serious_faults(player, "html") == []

    press(page, "Export")
    for suffix in ("cod", "txt"):
        with page.expect_download() as saving:
            press(page, f"Save .{suffix}")
        deck = cardwright.read_deck(saving.value.path())
        assert (deck.name, deck.side) == ("<b>Foxes", {"Tide Warden": 1})
        assert deck.main == {"Ember Fox": 2, "Élan Vale": 1}

    account = {"name": "Dee", "password": "a long enough one"}
    assert page.request.post(f"{site}/api/account/sign-up", data=account).ok
    page.reload()
    press(page, "Save to account")
    expect(page.get_by_role("button", name="Saved")).to_be_visible()
    press(page, "New")
    page.get_by_role("button", name="<b>Foxes").first.click()
    expect(page.locator(".deck-hash")).to_have_text("ef1r5dvh")


def test_a_card_database_gives_pictures_and_survives_a_failed_import(site, visitor, pictures):
    address, asked = pictures
    player = visitor(expect="404")
    page = player.page
    page.goto(f"{site}/decks")
    press(page, "Card database")
    cards = database(
        ("Aa Owl", f'<set picurl="{address}/owl">X</set>'),
        ("Aa Newt", f'<set picurl="{address}/missing">X</set><text>&lt;i&gt;Swims</text>'),
    )
    file = {"name": "cards.xml", "mimeType": "text/xml", "buffer": cards.encode()}
    page.locator("dialog input[type=file]").set_input_files(file)
    expect(page.locator(".card-files")).to_contain_text("2 cards, 0 tokens")
    owl, newt = (page.locator(".deck-found li", has_text=name) for name in ("Owl", "Newt"))
    expect(owl.locator("img[data-loaded=true]")).to_be_attached()
    expect(newt.locator("img")).to_have_count(0)
    expect(newt).to_contain_text("<i>Swims")

    # It is cut short after some of its pages have been written.
    longer = database(*((f"Aa {at}", f"<text>{'word ' * 1000}</text>") for at in range(450)))
    page.evaluate(DROP, ["cards.xml", longer[:-20]])
    expect(page.get_by_role("alert")).to_contain_text("line 452: the XML ends too soon")
    assert page.evaluate(PAGES_STORED) == 1
    assert serious_faults(player, "dialog[open]") == []

    page.get_by_label("Picture addresses").fill(f"{address}/by-name/!name!")
    press(page, "Save addresses")
    page.reload()
    expect(newt.locator("img[data-loaded=true]")).to_be_attached()
    page.evaluate(DROP, ["theirs.txt", "1 aa owl\n1 Nobody's Card"])
    expect(page.locator(".deck-row-name")).to_have_text(["Aa Owl", "Nobody's Card"])
    page.get_by_text("Nobody's Card").hover()
    expect(page.locator(".deck-preview .drawn-name")).to_have_text("Nobody's Card")
    assert asked == {("/owl", None), ("/missing", None), ("/by-name/Aa%20Newt", None)}

    press(page, "Card database")
    press(page, "Remove cards.xml")
    expect(owl).to_have_count(0)
    assert page.evaluate(PAGES_STORED) == 0


def test_an_unreadable_deck_leaves_a_tables_deck_and_plan(site, visitor):
    page = visitor(expect="422").page
    page.goto(f"{site}/tabletop")
    press(page, "Choose my deck first")
    page.get_by_role("button", name="Tide Watch").click()
    press(page, "Unlock sideboard")
    page.get_by_role("button", name="Glass Heron: move").click(click_count=3)
    sizes = page.locator(".sideboarding h4")
    expect(sizes).to_have_text(["Main deck 57", "Sideboard 18"])

    press(page, "Change deck")
    press(page, "Paste a list")
    page.get_by_label("Deck list").fill("\n<!DOCTYPE a><a/>")
    press(page, "Use this list")
    expect(page.get_by_role("alert")).to_contain_text("Line 2: a deck may not have a DOCTYPE")
    press(page, "Keep my deck")
    expect(sizes).to_have_text(["Main deck 57", "Sideboard 18"])
