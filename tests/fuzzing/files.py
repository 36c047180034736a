"""What holds for any bytes that are offered as a deck, a sheet or a picture.

Each function says whether they were read. Any exception from one is a bug.
"""

import json
from pathlib import Path

from cardwright.engines.cards.sheets import SheetError, pictures, read_file
from cardwright.engines.tabletop import decks
from cardwright.lab.proofs import proofs
from cardwright.server.hosted import encode
from cardwright.server.tabletop import deck_reading
from tests.sheets import woods

_DECK_CASES = Path(__file__).parents[1] / "engines/tabletop/decks/cases.jsonl"


def deck_seeds(*, cod):
    cases = map(json.loads, filter(None, _DECK_CASES.read_text("utf-8").split("\n")))
    texts = (case.get("text", "") for case in cases)
    return [text.encode(errors="replace") for text in texts if text and decks.is_cod(text) == cod]


def examine_deck(data):
    """As .cod it comes back the same, and as text with the same cards unless it says otherwise."""
    try:
        told = deck_reading.read(data)
    except decks.DeckError as error:
        assert error.cause.encode()
        assert error.line is None or 1 <= error.line <= len(data.splitlines()) + 1
        return False
    deck = decks.parse_deck(decks.decode_deck(data))
    assert decks.parse_deck(told["cod"]) == deck
    if not told["altered"]:
        again = decks.parse_deck(told["text"])
        assert (again.main, again.side) == (deck.main, deck.side)
    return True


def sheet_seeds():
    texts = (
        woods.SHEET,
        'sep=;\nName;Qty;Weight;Odds;Rare\nFox;2x;1.234,5;5 %;wahr\n"A ""b""\nc";1;-;1e+3%;falsch',
        'Draft\n\nBeast\tCopies\tCost\n="007"\t3\t１２\n---\t---\nOwl\t0\t#REF!\nTotal\t3\t12',
        "| title | count | x |\r\n| --- | --- | --- |\r\n| Café | 1.0 | 1,000 |\r\n| B | 1 | .5 |",
    )
    return [*(text.encode() for text in texts), texts[3].encode("utf-16")]


def examine_sheet(data):
    """The lab can show its cards, or else its problems."""
    try:
        text = read_file("cards.csv", data)
    except SheetError as error:
        assert error.cause.encode()
        return False
    shown = proofs({"cards.csv": text, **woods.PICTURES})
    assert json.loads(encode(shown)) == json.loads(json.dumps(shown.to_json(), allow_nan=False))
    (sheet,) = shown.sheets
    assert sheet.rows or sheet.problems
    assert all(problem.message.encode() for problem in sheet.problems)
    return bool(sheet.rows)


def picture_seeds():
    drawing = (
        '<style>a{fill:url(#g)}</style><g id="g"><path d="M0 0"/></g><use href="#g"/>'
        '<image href="data:image/png;base64,AA"/>'
    )
    return [
        woods.png(),
        b'<?xml version="1.0" encoding="utf-8"?>' + woods.SVG.format(drawing).encode(),
        b"GIF89a\1\0\1\0\0\0\0,",
        b"\xff\xd8\xff\xe0\0\4ab\xff\xff\xc0\0\x11\x08\0\1\0\1",
        *(b"RIFF\0\0\0\0WEBPVP8" + kind + bytes(14) for kind in (b" ", b"L", b"X")),
        b"\0\0\0\x1cftypavifispe" + bytes(12),
    ]


def examine_picture(data):
    """One that is taken as a file is also taken from a record."""
    try:
        url = read_file("fox.png", data)
    except SheetError as error:
        assert error.cause.encode()
        return False
    assert pictures.checked("fox.png", url) == (url, len(data))
    return True
