import csv
import io
from random import Random

import pytest

from cardwright.engines.cards.sheets import SheetError, limits, read_file
from cardwright.engines.cards.sheets.columns import property_name
from cardwright.engines.cards.sheets.sheet import read_sheet
from cardwright.ges.runtime.values import Percent

ROWS = [
    ["Title", "Count", "Victory Points", "Weight", "Text"],
    ["Café", "2", "3", "1.5", 'Say "boo", then; draw.\nTwice.'],
    ["Œuf – €", "1", "-1", "2", ""],
]
CARDS = [
    (2, {"text": ROWS[1][4], "title": "Café", "victoryPoints": 3, "weight": 1.5}),
    (1, {"title": "Œuf – €", "victoryPoints": -1, "weight": 2}),
]


def saved(rows=ROWS, delimiter=",", **dialect):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n", **dialect).writerows(rows)
    return text.getvalue()


def read(content):
    text = content if isinstance(content, str) else read_file("cards.csv", content)
    return [(each.count, each.properties) for each in read_sheet("cards.csv", text).designs]


def column(*cells):
    text = saved([["title", "x"], *(["card", cell] for cell in cells)])
    return [properties.get("x") for _, properties in read(text)]


LAYOUTS = {
    "plain": ROWS,
    "decimal commas": [[cell.replace("1.5", "1,5") for cell in row] for row in ROWS],
    "blank rows": [[], ROWS[0], [""] * 5, ROWS[1], [" "], ROWS[2], [], []],
    "blank columns": [["", row[0], "", *row[1:], "", ""] for row in ROWS],
    "short rows": [*ROWS[:2], ROWS[2][:4]],
    "a title": [["Woods, second edition; draft"], ["Name:", "Ann"], [], *ROWS],
    "capitals": [[cell.upper() for cell in ROWS[0]], *ROWS[1:]],
    "spaces": [[f" {cell}\xa0" for cell in row] for row in ROWS],
    "headings again": [*ROWS[:2], ROWS[0], ROWS[2]],
    "totals": [*ROWS, ["Total", "3", "2"]],
    "a bare total": [*ROWS, ["", "3"]],
    "a row left out": [*ROWS, ["Draft", "0", "to do", "1.000"]],
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_sheet_reads_the_same_however_it_was_saved(layout):
    for separator in ",;\t":
        text = saved(LAYOUTS[layout], separator)
        assert read(saved(LAYOUTS[layout], separator, quoting=csv.QUOTE_ALL)) == CARDS
        assert read(f"sep={separator}\n{text}") == CARDS
        for ending in ("\n", "\r\n", "\r"):
            for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"):
                assert read(text.replace("\n", ending).encode(encoding)) == CARDS


def test_a_sheet_needs_none_of_the_usual_headings():
    wanted = [(1, {"beast": "Fox, red, quick", "pace": 1.5}), (1, {"beast": "Owl", "pace": 2})]
    assert read("Beasts, v2\nbeast;pace\nFox, red, quick;1,5\nOwl;2\nTotal;3,5") == wanted


def test_a_single_column_keeps_its_commas():
    assert read("My cards\n\nTitle\nFox\nOwl, the wise") == [
        (1, {"title": "Fox"}),
        (1, {"title": "Owl, the wise"}),
    ]


def test_pasted_cells_keep_quotes_that_do_not_enclose_them():
    assert read('title\ttext\n5" nail\t"Run!" she said') == [
        (1, {"text": '"Run!" she said', "title": '5" nail'})
    ]


@pytest.mark.parametrize(
    ("heading", "name"),
    [
        *(
            (each, "victoryPoints")
            for each in ("VICTORY_POINTS", "victory-points", "VictoryPoints")
        ),
        ("Max HP", "maxHp"),
        ("Stärke", "starke"),
        ("Owner's bonus (%)", "ownersBonus"),
        ("tItLe", "title"),
        ("力", "力"),
        ("#", "#"),
    ],
)
def test_a_heading_becomes_a_name(heading, name):
    assert property_name(heading) == name


@pytest.mark.parametrize(
    ("cells", "values"),
    [
        (["+2", "−1", "2.0", ".5", "1E+03", "３"], [2, -1, 2, 0.5, 1000, 3]),
        (["1", "", "-", "n/a"], [1, None, None, None]),
        (["1,000", "2.5"], [1000, 2.5]),
        (["1,000", "2,5"], [1, 2.5]),
        (["1.250", "1.000.000"], [1250, 1000000]),
        (["0,125", "1 200"], [0.125, 1200]),
        (["TRUE", "no", "Wahr", ""], [True, False, True, None]),
        (["007", "12"], ["007", "12"]),
        (["2", "10", "J"], ["2", "10", "J"]),
        (["1E5", "1"], ["1E5", "1"]),
        (["1234567890123456"], ["1234567890123456"]),
        (["-", "-"], ["-", "-"]),
    ],
)
def test_a_column_has_the_kind_that_all_its_cells_share(cells, values):
    assert [(type(each), each) for each in column(*cells)] == [(type(v), v) for v in values]


def test_percentages_are_percentages():
    read = [(type(each), each.ratio) for each in column("25%", "12,5 %")]
    assert read == [(Percent, 0.25), (Percent, 0.125)]


def test_what_is_drawn_stays_as_it_was_typed():
    assert read("title,symbol,text\n+2,1.50,No") == [
        (1, {"symbol": "1.50", "text": "No", "title": "+2"})
    ]


def test_another_column_can_settle_the_decimal_mark():
    assert read("price;weight\n1.000;0,5") == [(1, {"price": 1000, "weight": 0.5})]


def test_a_count_has_other_names_and_is_one_if_empty():
    assert [count for count, _ in read("name,Qty\na,3x\nb,\nc,2.0")] == [3, 1, 2]
    assert read("name,count,quantity\nOre,2,5") == [(2, {"name": "Ore", "quantity": 5})]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ('Woods\n\ntitle,x\n"a\nb",1\nc,"1,000"', "row 5: '1,000' may be .* write 1000 or 1,0000"),
        ("title;x;y\na;1,5;2.5\nb;1;3\nc;1,000;2\nd;2.5;1", "row 4: '1,000' may be"),
        ("title,count\nFox,1.5", "row 2: the count must be a whole number, 0 or more, not '1.5'"),
        ("title,count\nFox,-1", "row 2: the count must be"),
        ("title,count\n,2\nFox,1", "row 2: it has a count, but nothing"),
        ("title,count,cost\nBeasts\nFox,1,2", "row 2: 'Beasts' stands alone"),
        ("title,kind,cost\nFox,a,2\n\nPrinted in May", "row 4: 'Printed in May' stands alone"),
        ("title,text,cost\nFox,Sly,1\nOwl,Wise,2\nSum,Add two cards,3", "row 4: it may be a card"),
        ("title,cost\nFox,1,5", "row 2: '5' is in column 3, which has no heading in row 1"),
        ("title,Cost,cost\nFox,1,2", "row 1: columns 2 and 3 are both 'cost'"),
        ('title,cost\n"Fox,1\n"Owl",2', "row 2: the quote that opens '\"Fox' is not closed"),
        ("title,cost\nFox,#REF!", "row 2: the formula for cost has failed"),
        ("Fox,1\nOwl,2", "row 1: '1' is no heading"),
        ("a,b;c\nd,e;f", "row 1: semicolons or commas might separate"),
        ("title,cost\n", "row 1: there are no cards"),
        ("title,count\nFox,0", "every count is 0"),
        (" \n,,\n", "it is empty"),
        ("title\nFox\x1b[0m", "line 2 has the character U\\+001B"),
        (b"PK\x03\x04\x14\0", "it is a workbook; .* as CSV"),
        ("title\nCafé\n".encode() + b"Caf\xe9", "line 3 is not text in UTF-8"),
        (b"x" * (limits.MAX_FILE_BYTES + 1), "larger than the limit of 512 KiB"),
        ("title\n" + "Fox\n" * 100_000, "row 1002: a sheet has at most 1,000 rows"),
        (",".join(f"c{n}" for n in range(41)) + "\n" + "x," * 41, "at most 40 columns"),
        ("title,count\nFox,1999\nOwl,2", "row 3: a sheet makes at most 2,000 cards"),
        ("title\na" + "\u0301\u0323" * 200_000, "row 2: .* is longer than the limit"),
        ("title\n" + "x" * 1001, "row 2: 'x+…' is longer than the limit"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_what_is_doubtful_or_too_large_names_the_file_the_row_and_the_cause(content, error):
    with pytest.raises(SheetError, match=f"^cards.csv[,:] .*{error}"):
        read(content)


def test_any_bytes_give_cards_or_a_clear_error():
    pieces = [
        *(
            each.encode()
            for each in ("title", "count", "Total", "sep=", "é", "²", "٣", "ß", "1E+99")
        ),
        *(bytes([each]) for each in b'019,,;;\t\n\n\r""%.-+= x|\0\x81\xe9'),
        *(b"\xef\xbb\xbf", b"\xff\xfe", b"\xfe\xff", b"\0\xd8", b"000"),
    ]
    rng, whole, good = Random(0), saved().encode(), 0
    for _ in range(2000):
        noise = b"".join(rng.choices(pieces, k=rng.randrange(rng.choice((4, 30)))))
        start = rng.randrange(len(whole))
        damaged = whole[:start] + noise + whole[start + rng.randrange(5) :]
        try:
            cards = read(rng.choice((noise, damaged, damaged, rng.randbytes(20))))
        except SheetError as error:
            assert str(error).startswith("cards.csv") and str(error).isprintable()
        else:
            assert cards and all(count > 0 for count, _ in cards)
            good += 1
    assert 200 < good < 1800


def test_any_texts_that_a_spreadsheet_writes_come_back():
    rng = Random(1)
    for _ in range(300):
        texts = ["a" + "".join(rng.choices('ab,;\t|"\n =é', k=6)) + "z" for _ in range(6)]
        rows = [texts[at : at + 2] for at in (0, 2, 4)]
        cards = read(saved([["title", "text"], *rows], rng.choice(",;\t")))
        assert [[each["title"], each["text"]] for _, each in cards] == rows
