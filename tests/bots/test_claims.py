"""Imagined deals hold the cards that `mustHold` says they do."""

from collections import Counter

import pytest

from cardwright import RulesError
from tests.bots.test_imagine import held, imagined
from tests.engines.cards.sketch import start

DEAL = "deal(#hand1, 3); "


def hands(claims, prepare=DEAL, more=""):
    hint = f"function mustHold(zone) be {claims} when zone = #hand1 otherwise nothing\n"
    match = start(prepare=prepare, more=hint + more)
    return [sorted(held(world, "hand1")) for world in imagined(match)]


def ranks(hand):
    return Counter(card[:-1] for card in hand)


def test_a_claim_is_always_met_by_any_card_that_fits_and_the_other_cards_vary():
    dealt = hands("[[rank: '10']]")
    assert {ranks(hand)["10"] for hand in dealt} == {1, 2}
    assert len({card for hand in dealt for card in hand}) == 12


def test_each_claim_takes_a_card_of_its_own():
    dealt = hands("[[rank: ['2', '3'], suit: 'clubs'], [rank: '2'], [rank: '2']]")
    assert {tuple(hand) for hand in dealt} == {("2c", "2h", "3c")}


def test_a_card_that_is_known_to_be_there_meets_a_claim():
    suit = ":board.state(key: #suit)"
    shown = """let card be :board.top(zone: #hand1); :board.reveal(cards: [card.id])
        :board.setstate(key: #suit, value: card.properties.suit)"""
    dealt = hands(f"[[suit: {suit}]]", prepare=DEAL + shown)
    (known,) = set.intersection(*map(set, dealt))
    assert min(sum(card[-1] == known[-1] for card in hand) for hand in dealt) == 1


def test_may_hold_is_honoured_along_with_it():
    no_clubs = "predicate mayHold(player, card) be card.properties.suit <> 'clubs'"
    for hand in hands("[[rank: '4']]", more=no_clubs):
        assert "4h" in hand
        assert {card[-1] for card in hand} == {"h"}


def test_it_cannot_read_the_hidden_cards():
    peek = ":board.cards(zone: #hand1)[:select card => card.properties]"
    assert len({card for hand in hands(peek) for card in hand}) == 12


@pytest.mark.parametrize("claims", ["[[rank: 'K']]", "(from 1 to 4)[:select n => [suit: 'clubs']]"])
def test_claims_that_no_deal_can_meet_are_ignored(claims):
    assert len({card for hand in hands(claims) for card in hand}) == 12


@pytest.mark.parametrize("claims", ["7", "['7']", "[[rank: [['7']]]]"])
def test_an_answer_of_another_shape_is_a_fault_at_its_line(claims):
    with pytest.raises(RulesError, match="mustHold must give a List of Maps") as caught:
        hands(claims)
    assert caught.value.diagnostics[0].line > 1
