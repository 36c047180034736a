"""Follows docs/tutorial.md as a reader does, and holds each step to what it says they will see."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

import cardwright
from cardwright import Choice
from cardwright.ges.formatter import format_rules
from cardwright.lab.diagnosis import diagnose_game
from tests.games.tricks import play_out

DOCS = Path(__file__).parent.parent / "docs"
PAGE = (DOCS / "tutorial.md").read_text("utf-8")
LISTING = (DOCS / "washing-line.ges").read_text("utf-8")
STEPS = re.split(r"^## \d+\. .*", PAGE, flags=re.M)[1:]
EDIT = re.compile(r"\*\*(Add|Replace)\*\*.*?^```ges\n(.*?)^```", re.S | re.M)
DECLARATION = re.compile(r"^(?://.*\n)*((?:function|on|constant) \$?\w+).*\n(?:[ \]}].*\n)*", re.M)
RUMMAGE, GUST = Choice("rummage"), Choice("gust")


def declarations(code):
    assert DECLARATION.sub("", code).strip() == ""
    return {found[1]: found[0] for found in DECLARATION.finditer(code)}


def written_by(step):
    file = {}
    for verb, code in EDIT.findall("".join(STEPS[:step])):
        for header, text in declarations(code).items():
            assert (header in file) == (verb == "Replace"), header
            file[header] = text
    return file


@cache
def game(step):
    return cardwright.load_source("\n".join(written_by(step).values()))


def zone(match, name, seat=0):
    return next(each for each in match.view(seat).zones if each.id == name)


def texts(match, kind):
    return [event.text for event in match.events(0) if event.kind == kind]


def unpeg(match, face):
    card = next(card for card in match.cards("line") if card.properties == face)
    match.play(match.current, Choice("unpeg", (card.id,)))


def left_in_drawer(match, seat):
    return sum(card.properties["rank"] for card in match.cards(f"drawer{seat}"))


def from_pairs(match, seat):
    ranks = [card.properties["rank"] for card in match.cards(f"folded{seat}")]
    return sum(map(min, ranks[::2], ranks[1::2]))


def test_there_are_ten_steps_and_all_their_code_is_used():
    assert len(STEPS) == 10
    assert len(EDIT.findall("".join(STEPS))) == PAGE.count("```ges")
    assert all("**You should see**" in step for step in STEPS)


@pytest.mark.parametrize("step", range(1, len(STEPS) + 1))
def test_a_step_has_no_warnings_and_bots_play_it_to_the_end(step):
    assert diagnose_game(game(step)).findings == ()
    for players in game(step).about.players:
        match = play_out(game(step).start(players, seed=step), Random(players), quick=[0])
        assert match.cards("basket") == []


def test_1_seven_cards_move_to_the_line_and_nobody_wins():
    match = game(1).start(seed=0)
    assert zone(match, "basket").count == 7
    assert not any(card.face for card in zone(match, "basket").cards)
    match.play(0, RUMMAGE)
    assert (zone(match, "line").count, match.to_act) == (1, [1])
    assert play_out(match, Random(0)).winners == []


def test_2_the_game_has_a_name_and_four_suits_and_a_typo_gets_advice():
    socks = game(2).start(seed=0).cards("basket")
    assert game(2).about.name == "Washing Line"
    assert (len(socks), len({sock.properties["suit"] for sock in socks})) == (28, 4)
    slips = diagnose_game(
        cardwright.load_source(game(2).source.replace("Complete", "Compete"))
    ).findings
    assert any("did you mean Complete" in slip.message for slip in slips)


def test_3_only_its_owner_sees_into_a_drawer():
    match = game(3).start(seed=0)
    match.play(0, RUMMAGE)
    seen = [zone(match, "drawer0", seat).cards[0].face is not None for seat in (0, 1)]
    assert seen == [True, False]


def test_4_a_sock_from_the_line_goes_to_the_drawer_and_is_replaced():
    match = game(4).start(seed=0)
    line = match.cards("line")
    unpeg(match, line[1].properties)
    assert match.cards("drawer0") == [line[1]]
    assert len(line) == len(match.cards("line")) == 4


def test_5_a_pair_folds_away_and_scores_its_lower_number():
    match = game(5).start(seed=0, deal={"line": ["7H", "4H"]})
    unpeg(match, {"suit": "hearts", "rank": 7})
    match.play(1, RUMMAGE)
    assert match.view(0).seats[0].score is None
    unpeg(match, {"suit": "hearts", "rank": 4})
    assert (zone(match, "drawer0").count, zone(match, "folded0").count) == (0, 2)
    assert match.scores == [4, 0]
    assert texts(match, "log") == ["{seat0} folds a pair for 4"]


def test_6_odd_socks_are_shown_and_cost_their_numbers_and_a_tie_is_shared():
    matches = [play_out(game(6).start(4, seed), Random(seed)) for seed in range(30)]
    for match in matches:
        scores = [from_pairs(match, seat) - left_in_drawer(match, seat) for seat in range(4)]
        assert match.scores == scores
        assert match.winners == [seat for seat in range(4) if scores[seat] == max(scores)]
        assert all(card.face for card in zone(match, "drawer1").cards)
    assert any(len(match.winners) > 1 for match in matches)


def test_7_there_is_a_status_line_and_anyone_can_read_the_rules_again_and_again():
    match = game(7).start(seed=0)
    assert match.view(0).status.startswith("Take a sock")
    assert [seat.score for seat in match.view(0).seats] == [0, 0]
    for seat in (0, 0, 1):
        match.play(seat, Choice("rules"))
    assert len(texts(match, "notice")) == 3


def test_8_a_gust_changes_the_line_keeps_the_turn_and_comes_once_for_each_player():
    match = game(8).start(seed=0)
    before = set(zone(match, "line").cards)
    match.play(0, GUST)
    assert set(zone(match, "line").cards) != before
    assert (zone(match, "line").count, match.to_act) == (4, [0])
    for seat, may_gust in ((0, False), (1, True), (0, False)):
        assert (GUST in match.choices(seat)) == may_gust
        match.play(seat, RUMMAGE)


def test_9_the_options_shorten_the_game_and_forgive_odd_socks():
    assert [option.key for option in game(9).about.options] == ["biggest", "forgiving"]
    match = game(9).with_options(biggest=5, forgiving=True).start(seed=0)
    assert len(match.cards("basket") + match.cards("line")) == 16
    play_out(match, Random(0))
    assert sum(event.kind == "turn" for event in match.events(0)) == 12
    assert left_in_drawer(match, 0) > 0
    assert match.scores == [from_pairs(match, seat) for seat in (0, 1)]


def test_10_the_bot_goes_for_pairs_and_beats_a_random_player():
    assert (game(9).advises, game(10).advises) == (False, True)
    match = game(10).start(seed=0, deal={"line": ["7H", "4H", "8S", "2C"]})
    unpeg(match, {"suit": "hearts", "rank": 7})
    match.play(1, RUMMAGE)
    match.play(0, match.suggest(0))
    assert match.scores[0] == 4
    won = 0
    for seed in range(30):
        seat = seed % 2
        won += play_out(game(10).start(seed=seed), Random(seed), quick=[seat]).winners == [seat]
    assert won >= 24


def test_all_the_code_is_in_the_standard_style():
    for code in (LISTING, *(code for _, code in EDIT.findall(PAGE))):
        assert format_rules(code) == code


def test_the_full_listing_is_what_the_steps_add_up_to():
    without_headings = re.sub(r"^//.*\n\n", "", LISTING, flags=re.M)
    assert declarations(without_headings) == written_by(len(STEPS))
