"""What rules can say about how cards and offers are handled, with no bearing on what is legal."""

import pytest

from cardwright import Choice, RulesError
from tests.engines.cards.sketch import OFFER, ZONES, go, start


def zone(match, name):
    return next(each for each in match.view(0).zones if each.id == name)


def moving(obvious):
    return start(
        prepare="deal(#hand0, 2)",
        turn="emit Action(spec: [action: #ask, label: 'Ask', moves: [[cards: ids(#hand0)], "
        f"[cards: ids(#hand0), destination: #open, obvious: {obvious}]], "
        "handler: Ask(action, player, cards, destination)])",
        more="on Ask(action, player, cards, destination) { emit Complete(action: action) }",
    )


def test_an_obvious_move_is_marked_and_the_others_stay_on_offer():
    match = moving("true")
    assert [group.obvious for group in match.view(0).offers[0].groups] == [False, True]
    assert [choice.value for choice in match.choices(0)] == [None, "open"]
    with pytest.raises(RulesError, match="obvious must be"):
        moving("#open")


@pytest.mark.parametrize(("field", "value"), [("confirm", "Sure?"), ("automatic", True)])
def test_asking_first_and_acting_alone_are_left_to_the_table(field, value):
    match = start(
        turn=f"{OFFER}, finishTurn: true, {field}: {repr(value).replace('True', 'true')}])"
    )
    assert getattr(match.view(0).offers[0], field) == value
    assert (match.to_act, list(match.choices(0))) == ([0], [Choice("go")])
    assert go(match).to_act == [1]


@pytest.mark.parametrize("field", ["confirm: 'Sure?'", "consumable: #never"])
def test_an_automatic_offer_can_neither_ask_nor_go_on_for_ever(field):
    with pytest.raises(RulesError, match="#go is automatic"):
        start(turn=f"{OFFER}, automatic: true, {field}])")


def test_a_zone_carries_its_emblem_and_its_reason():
    home = ZONES + ", [id: #home, label: '', emblem: '{}', why: 'Aces first.']"
    shown = zone(start(zones=home.format("A")), "home")
    assert (shown.emblem, shown.why) == ("A", "Aces first.")
    with pytest.raises(RulesError, match="emblem of #home has more than 3"):
        start(zones=home.format("Aces"))


def test_fanning_a_pile_shows_no_face_that_its_visibility_hides():
    match = start(prepare="deal(#heap, 4)", go=":board.setfan(zone: #heap, count: 3)")
    before = zone(match, "heap")
    after = zone(go(match), "heap")
    assert (before.fan, after.fan, after.cards) == (0, 3, before.cards)


@pytest.mark.parametrize(
    ("arguments", "fault"),
    [
        ("#hand0, count: 2", "#hand0 is not a #pile"),
        ("#heap, count: 9", "from 0 to 8"),
        ("#heap, count: -1", "from 0 to 8"),
        ("#heap, count: true", "from 0 to 8"),
    ],
)
def test_only_a_few_cards_of_a_pile_can_be_fanned(arguments, fault):
    with pytest.raises(RulesError, match=fault):
        start(prepare=f":board.setfan(zone: {arguments})")
