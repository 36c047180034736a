"""An imagined match keeps all that the seat knows, and nothing that it does not."""

from collections import Counter
from random import Random

import pytest

import cardwright
from cardwright import Choice, RecordError, RulesError
from cardwright.bots import Observation, quick_bot
from cardwright.engines.cards.matching import share_out
from tests.engines.cards.sketch import go, start

ZONES = ["stock", "open", "heap", "box", "hand0", "hand1"]


def held(match, zone):
    return [c.properties["rank"] + c.properties["suit"][0] for c in match.cards(zone)]


def imagined(match, seat=0, times=60):
    observation = Observation(match, seat)
    return [observation.imagine(Random(seed)) for seed in range(times)]


def homes(match, card, zones=ZONES):
    return {zone for each in imagined(match) for zone in zones if card in held(each, zone)}


def test_unknown_cards_are_redealt_with_new_ids_and_shuffles_are_reseeded():
    match = start(prepare="deal(#hand0, 3); deal(#hand1, 3)", go="mix(#hand0)")
    worlds = imagined(match)
    assert all(world.cards("hand0") == match.cards("hand0") for world in worlds)
    assert homes(match, held(match, "hand1")[0]) == {"stock", "hand1"}
    assert len({(c.id, str(c.properties)) for w in worlds for c in w.cards("hand1")}) > 50
    assert len({tuple(held(go(world), "hand0")) for world in worlds}) == 6
    with pytest.raises(RecordError):
        worlds[0].record()


def test_a_card_seen_going_somewhere_stays_there_until_an_unseen_card_leaves():
    steps = """if player = 0 { shift(#hand0, #hand1) }
        else { :board.draw(source: #hand1, destination: #box) }"""
    match = start(prepare="deal(#hand0, 1); deal(#hand1, 3)", go=steps)
    (card,) = held(match, "hand0")
    assert homes(go(match), card) == {"hand1"}
    assert homes(go(match), card) == {"hand1", "box"}


def test_a_shuffle_erases_places_but_not_the_zone():
    steps = "if player = 0 { shift(#open, #stock) } else { mix(#stock) }"
    match = start(prepare="deal(#open, 1); deal(#box, 5)", go=steps)
    (card,) = held(match, "open")
    assert {held(world, "stock")[-1] for world in imagined(go(match))} == {card}
    assert len({held(world, "stock").index(card) for world in imagined(go(match))}) > 1
    assert homes(match, card) == {"stock"}


def test_covered_discards_and_revealed_cards_are_remembered():
    match = start(prepare="deal(#hand1, 2)", go="deal(#heap, 1); :board.reveal(cards: [12])")
    go(go(go(match)))
    assert {tuple(held(world, "heap")) for world in imagined(match)} == {tuple(held(match, "heap"))}
    assert homes(match, held(match, "hand1")[0]) == {"hand1"}


def test_another_seats_last_action_is_not_carried_into_an_imagined_match():
    match = go(
        start(
            more="function suggest(player, choices) be choices[1] when "
            ":board.lastaction() = '' otherwise nothing"
        )
    )
    assert match.suggest(1) is None
    assert imagined(match, seat=1, times=1)[0].suggest(1) == Choice("go")


def test_a_top_card_shuffled_under_is_not_believed_to_lie_where_it_was():
    match = start(prepare="deal(#heap, 4)", go="mix(#heap); deal(#heap, 1)")
    top = held(match, "heap")[-1]
    assert len({held(world, "heap").index(top) for world in imagined(go(match))}) == 4


def test_may_hold_is_honoured_however_few_deals_fit_and_cannot_peek():
    may_hold = """predicate mayHold(player, card) be card.properties.suit = 'clubs' and
        :board.cards(zone: #hand1)[:all each where each.properties is empty]"""
    for world in imagined(start(prepare="deal(#hand1, 6)", more=may_hold)):
        assert sorted(held(world, "hand1")) == ["10c", "2c", "3c", "4c", "5c", "6c"]


def test_an_impossible_may_hold_is_set_aside():
    match = start(prepare="deal(#hand1, 6)", more="predicate mayHold(player, card) be false")
    assert len(imagined(match, times=1)[0].cards("hand1")) == 6


@pytest.mark.parametrize(("form", "survives"), [("source: #hand1", True), ("cards: [12]", False)])
def test_another_seats_offer_on_hidden_cards_survives_only_as_a_source(form, survives):
    offer = f"""deal(#hand1, 2); emit Action(spec: [action: #lay, label: 'Lay', {form},
        player: 1, now: true, handler: Lay(action, player, card)])"""
    match = start(prepare=offer)
    assert match.to_act == [0, 1]
    assert (1 in imagined(match, times=1)[0].to_act) == survives


@pytest.mark.parametrize("seed", range(60))
def test_what_a_seat_believes_is_true_whatever_the_rules_do(seed):
    rng = Random(seed)
    ways = [
        "shift(#{0}, #{1})",
        "mix(#{0})",
        ":board.draw(source: #{0}, destination: #{1})",
        ":board.reveal(cards: ids(#{0})[:take last 1])",
        "for id in ids(#{0})[:take first 1] {{ :board.setface(card: id, up: chance 50%) }}",
    ]
    moves = "; ".join(
        rng.choice(ways).format(*rng.sample(ZONES, 2)) for _ in range(rng.randint(1, 7))
    )
    match = start(seed=seed, prepare="for z in [#open, #heap, #hand0, #hand1] deal(z, 2)", go=moves)
    everything = sorted(card for zone in ZONES for card in held(match, zone))
    for _ in range(6):
        (world,) = imagined(go(match), times=1)
        assert sorted(card for zone in ZONES for card in held(world, zone)) == everything
        for mine, theirs in zip(match.view(0).zones, world.view(0).zones, strict=True):
            assert mine.cards == theirs.cards
        for face, zones in match._witness(0, thinking=True).knowledge.whereabouts:
            assert any(face["rank"] + face["suit"][0] in held(match, zone) for zone in zones)


def test_sharing_out_finds_every_deal_about_equally_often():
    allowed = [{0, 1}, {1, 2}, {0, 2}, {0, 1, 2}, {0, 1, 2}]
    rng = Random(0)
    counts = Counter(tuple(share_out(allowed, {0: 1, 1: 2, 2: 2}, rng)) for _ in range(4000))
    assert all(
        zone in options for deal in counts for zone, options in zip(deal, allowed, strict=True)
    )
    assert max(counts.values()) < 1.4 * min(counts.values())
    assert share_out([{0}, {0}], {0: 1, 1: 1}, rng) is None


def advised(suggest):
    return start(
        prepare="deal(#hand0, 4)",
        turn="emit Action(spec: [action: #lay, label: 'Lay', source: #hand0, pick: 2,"
        " handler: Lay(action, player, cards)])",
        more=f"function suggest(player, choices) be {suggest}",
    )


@pytest.mark.parametrize("suggest", ["choices[1]", "[action: #lay, cards: [11, 12]]"])
def test_the_quick_bot_follows_suggest(suggest):
    match = advised(suggest)
    assert match.resolve(0, quick_bot(Observation(match, 0), Random(0))) == Choice("lay", (12, 11))


def test_the_quick_bot_drops_a_suggestion_that_was_refused():
    match = advised("choices[1]")
    first = quick_bot(Observation(match, 0), Random(0))
    assert quick_bot(Observation(match, 0, [first]), Random(0)) in match.moves(0)[1:]


@pytest.mark.parametrize("suggest", ["[action: #lay, cards: [1, 2]]", "7", "deal(#box, 1)"])
def test_faulty_advice_is_an_error_that_leaves_the_match_alone(suggest):
    match = advised(suggest)
    before = match.record()
    with pytest.raises(RulesError):
        match.suggest(0)
    assert cardwright.replay(before).record() == match.record()
