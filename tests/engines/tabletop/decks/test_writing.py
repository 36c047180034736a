"""The hash, and exports that read back the same."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardwright.engines.tabletop.decks import (
    Deck,
    Entry,
    Plan,
    PlanMove,
    altered_by_text,
    deck_hash,
    parse_deck,
    to_cod,
    to_text,
)

PIECES = [*"ab É霧🦊&<>\"'/[]^#():\t\n\r’Æ1", " (EMB)", " 12", "*F*", "SB:", "Deck", " // ", "]]>"]
LABELS = st.lists(st.sampled_from(PIECES), max_size=5).map("".join)
ENTRIES = st.builds(
    Entry,
    zone=st.sampled_from(["main", "side"]),
    name=LABELS.filter(str.strip),
    count=st.integers(1, 4),
    set_code=st.sampled_from(["", "EMB", "t21", "far too long"]),
    collector_number=st.sampled_from(["", "7★", "none"]),
    provider_id=LABELS,
)
MOVES = st.lists(st.builds(PlanMove, LABELS, LABELS, LABELS), max_size=2).map(tuple)
DECKS = st.builds(
    Deck,
    st.lists(ENTRIES, min_size=1, max_size=4, unique_by=lambda entry: entry.name).map(
        lambda entries: tuple(sorted(entries, key=lambda entry: entry.zone))
    ),
    *[LABELS] * 5,
    tags=st.lists(LABELS, max_size=2).map(tuple),
    plans=st.lists(st.builds(Plan, LABELS, MOVES), max_size=2).map(tuple),
)


def test_the_hash_is_cockatrices():
    assert deck_hash(parse_deck("2 Ember Fox\n1 Élan Vale\nSB: 1 Tide Warden")) == "ef1r5dvh"
    assert deck_hash(Deck(())) == "r8sq7riu"


def test_the_hash_ignores_order_case_printings_and_tokens_but_not_the_sideboard():
    deck = parse_deck("1 A\n2 B")
    with_token = replace(deck, entries=(*deck.entries, Entry("tokens", "C", 1)))
    assert deck_hash(deck) == deck_hash(parse_deck("1 b (EMB) 1\n1 a\n1 B"))
    assert deck_hash(deck) == deck_hash(with_token)
    assert deck_hash(deck) != deck_hash(parse_deck("1 A\nSB: 2 B"))


def test_the_hash_sorts_by_utf_16_unit_not_by_code_point():
    joined = Deck((Entry("main", "🦊;ｚ", 1),))
    assert deck_hash(parse_deck("1 ｚ\n1 🦊")) == deck_hash(joined)


@settings(max_examples=60, derandomize=True, deadline=None, database=None)
@given(DECKS)
def test_exports_read_back_the_same(deck):
    assert parse_deck(to_cod(deck)) == deck
    altered = altered_by_text(deck)
    if kept := tuple(entry for entry in deck.entries if entry.name not in altered):
        deck = replace(deck, entries=kept)
        again = parse_deck(to_text(deck))
        assert (again.main, again.side) == (deck.main, deck.side)
        assert again.name == " ".join(deck.name.split())


@pytest.mark.parametrize("name", ["Fox Rush", "Sideboard", "Name: none"])
def test_text_keeps_the_name_and_the_printings(name):
    deck = replace(parse_deck("4 A (EMB) 7★\n1 B // C (T21)\nSB: 2 Deck"), name=name)
    assert parse_deck(to_text(deck)) == deck


def test_names_that_text_would_tidy_are_listed():
    names = ["Either/Or", "Ebb // Surge", "Æsir", "Suit (Worn)", "Suit (XL)"]
    deck = Deck(tuple(Entry("main", name, 1) for name in names))
    assert altered_by_text(deck) == ["Either/Or", "Æsir", "Suit (XL)"]
