"""Model-written deck lists, and what is said of those that cannot be read."""

import json
from pathlib import Path

import pytest

from cardwright.engines.tabletop.decks import (
    MAX_DECK_BYTES,
    DeckError,
    Entry,
    PlanMove,
    decode_deck,
    parse_deck,
)

LINES = Path(__file__).with_name("cases.jsonl").read_text("utf-8").split("\n")
CASES = [json.loads(line) for line in LINES if line]


def cod(*lines):
    return "\n".join(['<cockatrice_deck version="1">', *lines, "</cockatrice_deck>"])


def main_zone(card):
    return cod('<zone name="main">', card, "</zone>")


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_case(case, ending):
    data = case["text"].replace("\r\n", "\n").replace("\n", ending).encode()
    if case.get("error"):
        with pytest.raises(DeckError):
            parse_deck(decode_deck(data))
    else:
        deck = parse_deck(decode_deck(data))
        assert (deck.main, deck.side) == (case["main"], case["side"])


@pytest.mark.parametrize(
    ("text", "main", "side"),
    [
        ("Ember Fox", {"Ember Fox": 1}, {}),
        ("Deck\n\n2 A\n\n// note\n\n1 B", {"A": 2}, {"B": 1}),
        ("2 A\n// Sideboard\n1 B\n\n1 C\nMAIN DECK:\n1 D", {"A": 2, "D": 1}, {"B": 1, "C": 1}),
        ("2 A\nMaybeboard\n1 B\n\n1 C", {"A": 2, "C": 1}, {}),
        ("Commander (1)\n1 A\n\n1 B\n\n1 C", {"B": 1, "C": 1}, {"A": 1}),
        ("1 A (EMB) 17 #Card Draw\n1 Agent #9 Returns", {"A": 1, "Agent #9 Returns": 1}, {}),
        ("1 A (EMB) Again\n1 B (emb)", {"A (EMB) Again": 1, "B (emb)": 1}, {}),
        ("SB: 2 A (10)\nSB:B", {}, {"A": 2, "B": 1}),
        ("1 A\n\ufeff1 A\n\x1a", {"A": 2}, {}),
        ("9999 A\nSB: 1 " + "é" * 127, {"A": 9999}, {"é" * 127: 1}),
        ("\ufeff \n" + main_zone('<card number="2" name="Æ/B (EMB) 1"/>'), {"Æ/B (EMB) 1": 2}, {}),
    ],
)
def test_corners_of_the_formats(text, main, side):
    deck = parse_deck(text)
    assert (deck.main, deck.side) == (main, side)


@pytest.mark.parametrize(
    ("text", "name"),
    [
        ("// Fox Rush\n# tuned\n\n1 A", "Fox Rush"),
        ("About\nName Fox Rush\n\nDeck\n1 A", "Fox Rush"),
        ("// Lands\n1 A\n\n1 B", ""),
    ],
)
def test_a_list_may_name_its_deck(text, name):
    assert parse_deck(text).name == name


def test_printings_stay_apart_while_their_names_add_up():
    deck = parse_deck("2 A (emb) 7\n1 A (T21) 9\n1 A (EMB) 7")
    assert deck.entries == (Entry("main", "A", 3, "EMB", "7"), Entry("main", "A", 1, "T21", "9"))
    assert [card.set_code for card in deck.copies("main")] == ["EMB", "EMB", "EMB", "T21"]


def test_the_nameless_plan_is_the_one_in_use_and_unknown_elements_are_ignored():
    move = "<card_name>A</card_name><start_zone>main</start_zone><target_zone>side</target_zone>"
    text = cod(
        '<zone name="main"><card number="1" name="A"/><new><card name="B"/></new></zone>',
        "<sideboard_plan><name>Against foxes</name></sideboard_plan>",
        f"<sideboard_plan><name/><move_card_to_zone>{move}</move_card_to_zone></sideboard_plan>",
    )
    deck = parse_deck(text)
    assert (deck.main, deck.plan) == ({"A": 1}, (PlanMove("A", "main", "side"),))


BOMB = '<?xml version="1.0"?>\n<!DOCTYPE d [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<d>&b;</d>'
UNREADABLE = [
    ("", None, "no cards"),
    (cod('<zone name="tokens"><card number="1" name="A"/></zone>'), None, "no cards"),
    ("1 A\r\n1 B\0", 2, "NUL"),
    ("1 A\n1 \ud83d", 2, "surrogate"),
    ("1 A\n1 B\x07C", 2, "U+0007"),
    ("1 A\n\n4 [EMB]", 3, "no name"),
    ("1 A\n1 " + "é" * 128, 2, "longer than 255 bytes"),
    ("9999 A\nSideboard\n2 B", 3, "at most 10,000"),
    ("9" * 5000 + " A", 1, "at most 10,000"),
    ("A\n" * 1_000_000, 10_001, "at most 10,000"),
    ("é" * (MAX_DECK_BYTES // 2 + 1), None, "larger than 2,097,151 bytes"),
    (BOMB, 2, "DOCTYPE"),
    ('<!DOCTYPE cockatrice_deck SYSTEM "deck.dtd">' + cod(), 1, "DOCTYPE"),
    (cod("<deckname>&nbsp;</deckname>"), 2, "entity"),
    ("\n\n" + main_zone('<card number="-1" name="A"/>'), 5, "“A” has the number “-1”"),
    (main_zone('<card number="1.5" name="A"/>'), 3, "whole number"),
    (main_zone('<card name="A"/>'), 3, "no number"),
    (main_zone('<card number="1"/>'), 3, "no name"),
    (main_zone('<card number="1" name="A & B"/>'), 3, "malformed XML at column 27"),
    ('<cockatrice_deck>\n<zone name="main">', 2, "cut short"),
    ("<html></html>", 1, "root is <html>"),
    ("<cockatrice_carddatabase/>", 1, "a card database"),
    (cod("<a>" * 100_000), 2, "nested"),
    (cod("<a/>" * 500_000), 2, "100,000 elements"),
]


@pytest.mark.parametrize(("text", "line", "cause"), UNREADABLE, ids=[u[2] for u in UNREADABLE])
def test_an_unreadable_deck_names_the_line_and_the_cause(text, line, cause):
    with pytest.raises(DeckError) as caught:
        parse_deck(text)
    assert caught.value.line == line
    assert cause in caught.value.cause
    assert str(caught.value).startswith(f"line {line}: ") == (line is not None)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("1 A\n2 Élan".encode("cp1252"), "line 2: the byte 0xC9 is not UTF-8"),
        ("1 A".encode("utf-16"), "UTF-16; save it as UTF-8"),
    ],
)
def test_another_encoding_is_named(data, message):
    with pytest.raises(DeckError, match=message):
        decode_deck(data)


@pytest.mark.parametrize("piece", ["[", "^a", "(1", "/ ", "1", "(AB) ", "#a b ", "*F"])
def test_a_long_line_of_near_matches_is_refused_without_backtracking(piece):
    # A quadratic pattern would take many minutes over these.
    with pytest.raises(DeckError, match="longer than 255 bytes"):
        parse_deck("Deck " + piece * (300_000 // len(piece)) + "z" * 256)
