import pytest

from cardwright.lab.diagnosis import diagnose
from tests.sheets.woods import FILES, RULES

SHEET = (
    "title,suit,rank,Hit Points,kind,cost\nFox,a,1,2,Beast,1\nOwl,a,1,3,Bird,1O\nBat,a,1,3,Bird,2"
)


def findings(body, files=None, rules=RULES):
    source = f"{rules}function probe(card) be {body}\n"
    found = diagnose(source, {"cards.csv": SHEET} if files is None else files).findings
    return [f"{each.code}: {each.message}" for each in found]


@pytest.mark.parametrize(
    ("body", "warning"),
    [
        ("card.properties.rnak", "unknownProperty: no card has .rnak; did you mean .rank?"),
        ("card.properties.hitpoints", "did you mean .hitPoints?"),
        ("card.properties.zzz", "the columns are title, suit, rank, hitPoints, kind, cost"),
        (":board.deck(name: 'cards')[:filter row where row.knid = 1]", "did you mean .kind?"),
        ("card.properties.kind = #beast", "never equals a Tag; write 'Beast'"),
        ("card.properties.hitPoints = '2'", "holds a Number, which never equals Text"),
        ("card.properties.kind = 'bird'", "unknownValue: no card's kind is 'bird'; did you mean"),
        ("card.properties.cost + 1", "mixedColumn: cards.csv, row 3: '1O' is no number"),
    ],
)
def test_a_slip_about_a_property_is_warned_of(body, warning):
    (found,) = findings(body)
    assert warning in found


def test_what_may_be_meant_is_left_alone():
    for body in (
        "card.properties.kind = 'Bird' and card.properties.hitPoints = 9",
        "[card.properties.tapped, card.properties | [tapped: true]]",
        "card.properties.cost = '1O'",
        "card.properties.cost as :Number",
    ):
        assert findings(body) == []


def test_a_misspelt_property_is_caught_without_a_sheet_too():
    rules = RULES.replace(":board.deck(name: 'cards')", "[[suit: 'a', rank: 1]]")
    assert "did you mean .rank?" in findings("card.properties.rnak", {}, rules)[0]
    assert findings("card.properties.zzz", {}, rules) == []


@pytest.mark.parametrize("thorough", [False, True])
def test_a_check_takes_pictures_on_trust_and_reports_each_row_that_lacks_one(thorough):
    named = {name: "" if name != "cards.csv" else text for name, text in FILES.items()}
    assert diagnose(RULES, named, thorough=thorough).findings == ()
    found = diagnose(RULES, {"cards.csv": FILES["cards.csv"]}, thorough=thorough).findings
    assert [(each.severity, each.message[:16]) for each in found] == [
        ("error", "cards.csv, row 2"),
        ("error", "cards.csv, row 3"),
    ]
    assert RULES.splitlines()[found[0].line - 1][found[0].column - 1 :].startswith("'cards'")


def test_a_heading_that_needs_to_be_in_english_is_pointed_out():
    found = findings("1", files={"cards.csv": "Titel;Anzahl;Couleur\nFuchs;3;rouge\n"})
    (cure,) = (each for each in found if "foreignHeading" in each)
    assert cure.endswith("rename 'Anzahl' to Count, 'Titel' to Title and 'Couleur' to Colour")
    found = findings("1", files={"cards.csv": "Title;Count;Anzahl\nFuchs;3;1\n"})
    assert not any("foreignHeading" in each for each in found)
