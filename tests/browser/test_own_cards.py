"""Cards from a spreadsheet: at the table, in the lab and on paper."""

import io
import re
import zipfile

import pytest
from playwright.sync_api import expect

import cardwright
from tests.browser.author import Author
from tests.browser.player import PHONE, name_of
from tests.browser.test_access import serious_faults

pytestmark = pytest.mark.usefixtures("patience")

PASTED = "Title\tCount\tCost\tImage\n<b>Crab</b>\t30\t0\tcrab.png\nSeal\tmany\t1\t\n"

_DROP_PHOTO = """async () => {
    const canvas = new OffscreenCanvas(1200, 200), noise = new ImageData(1200, 200);
    noise.data.set(noise.data.map(() => Math.random() * 256));
    canvas.getContext("2d").putImageData(noise, 0, 0);
    const photo = new File([await canvas.convertToBlob()], "crab.png");
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(photo);
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    return photo.size;
}"""
_PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""


def pages_printed(page, paper):
    return len(re.findall(rb"/Type /Page\b", page.pdf(format=paper)))


def test_a_card_is_zoomed_by_finger_mouse_and_keys_and_never_played_by_it(site, visitor):
    player = visitor(PHONE)
    page = player.page
    player.open(f"{site}/games/puffin-quay?seed=5&players=4")
    zoom, card = page.locator(".zoom:popover-open"), player.cards("market").first
    title, market = name_of(card).split(",")[0], player.names("market")
    assert card.locator("img").evaluate("picture => picture.decode().then(() => true)")

    (x, y), devtools = player.aim(card), page.context.new_cdp_session(page)
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": True})
    touch = {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    devtools.send("Input.dispatchTouchEvent", touch)
    expect(zoom).to_contain_text(title)
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    devtools.send("Emulation.setTouchEmulationEnabled", {"enabled": False})
    expect(zoom).to_have_count(0)

    page.mouse.move(x, y)
    expect(zoom).to_contain_text(title)
    page.keyboard.press("Escape")
    expect(zoom).to_have_count(0)
    for key in ("ArrowRight", "z"):
        page.keyboard.press(key)
        expect(zoom).to_contain_text(name_of(page.locator(".card:focus")).split(",")[0])
    assert player.names("market") == market

    for _ in range(4):
        player.step()
    assert player.flaws() == []
    player.button("Menu").click()
    player.button("Print the cards").click()
    expect(page.get_by_role("status")).to_have_text("63 cards on 7 pages of A4 or Letter.")
    expect(page.get_by_role("img", name="Lighthouse")).to_have_count(6)


def test_a_pasted_sheet_is_mended_dealt_kept_printed_and_exported(site, player, tmp_path):
    author = Author(player)
    page = author.page
    author.open(f"{site}/lab?game=puffin-quay")
    author.tab("Cards").click()
    pane = page.get_by_role("tabpanel", name="Cards")
    expect(pane).to_contain_text("63 cards")
    page.evaluate(_PASTE, PASTED)
    author.button("Replace").click()
    pane.get_by_role("button", name="Row 3").click()
    page.keyboard.press("Shift+End")
    page.keyboard.insert_text("Seal")
    page.keyboard.press("Tab")
    page.keyboard.insert_text("0")
    expect(pane.get_by_role("button", name="no such picture")).to_contain_text("Row 2")
    expect(author.report).to_contain_text("still runs the last rules")

    assert page.evaluate(_DROP_PHOTO) > 512 * 2**10
    crabs = author.cards("market").filter(has_text="<b>Crab</b>").locator("img")
    expect(crabs).to_have_count(4)
    pane.get_by_role("button", name="Remove crab.png").click()
    expect(author.report).to_contain_text("1 error")
    pane.get_by_role("button", name="Undo").click()
    expect(pane.get_by_role("button", name="Print")).to_be_enabled()
    assert serious_faults(author, "#panel-Cards") == []

    page.evaluate("() => { window.print = () => document.body.dataset.printed = true }")
    author.button("Print").click()
    page.locator("[data-printed]").wait_for()
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [4, 4]

    page.evaluate("() => addEventListener('pagehide', () => sessionStorage.clear())")
    author.open(f"{site}/lab")
    expect(crabs).to_have_count(4)
    with page.expect_download() as saved:
        author.command("Export")
    with zipfile.ZipFile(saved.value.path()) as archive:
        archive.extractall(tmp_path)
    assert set(cardwright.load(tmp_path / "puffin-quay.ges").files) == {"cards.tsv", "crab.png"}

    repacked = io.BytesIO()
    with zipfile.ZipFile(repacked, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.write(tmp_path / "puffin-quay.ges", "mine/mine.ges")
        archive.writestr("mine/cards.csv", "Title;Count\r\nMöwe;20\r\n".encode("cp1252"))
        archive.writestr("__MACOSX/mine/._mine.ges", b"\0")
    author.upload("mine.zip", repacked.getvalue())
    expect(author.cards("market").filter(has_text="Möwe")).to_have_count(4)
