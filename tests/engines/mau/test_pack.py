"""Each bundled rule, in the situation that it is for."""

import pytest

from cardwright import catalog
from tests.engines.mau.kitchen import Table

OTHERS = ["Y4 Y6 B1", "G7 G8 B0"]
SITUATIONS = {}


def situation(slug):
    def register(story):
        SITUATIONS[slug] = story

    return register


@situation("play-again")
def _(rule):
    table = Table(rule, hands=["R1 B1 G3", *OTHERS]).play("R1")
    assert table.moves() == {"B1", "next"}
    assert table.play("B1").match.current == 1
    assert Table(rule, hands=["R1 R2 R3", *OTHERS]).play("take").match.current == 1


@situation("lucky-seven")
def _(rule):
    uneven = "//#Start\nstartcount[2] = 2"
    assert Table(uneven, rule, hands=["R7 R1 G3", OTHERS[0], ""]).play("R7").counts == [1, 3, 3]
    assert Table(rule, hands=["R7 R1 G3", *OTHERS]).play("R1").counts == [2, 3, 3]


@situation("eight-reverses")
def _(rule):
    table = Table(rule, hands=["R8 R1 G3", "Y4 Y8 B1", "G7 G8 B0", "G1 G2 B3"])
    turns = [table.play(move).match.current for move in ("R8", "take", "G8", "take", "take")]
    assert turns == [3, 2, 3, 0, 1]
    assert Table(rule, rule, hands=["R8 R1 G3", *OTHERS]).play("R8").match.current == 2


@situation("six-skips")
def _(rule):
    table = Table(rule, hands=["R6 R1 G3", *OTHERS]).play("R6")
    assert (table.match.current, table.status) == (2, "Missing a turn: {seat1}")
    assert table.play("take take").match.current == 1
    assert Table(rule, hands=["R6 R1 G3", OTHERS[0]]).play("R6").match.current == 0
    for rules in (("eight-reverses", rule), (rule, "eight-reverses")):
        table = Table(*rules, hands=["R8 R1 G3", "", "", "R6 G1 G2"]).play("R8 R6")
        assert table.match.current == 1
        assert Table(*rules, hands=["R8 R1 G3", "R6 G1 G2"]).play("R8 R6").match.current == 1
        table = Table("play-again", *rules, hands=["R6 R8 G3", "", "", ""]).play("R6 R8")
        assert (table.match.current, table.status[-7:]) == (2, "{seat3}")


@situation("play-after-taking")
def _(rule):
    table = Table(rule, hands=["B1 B2 G3", *OTHERS], draw="R9 G0").play("take")
    assert table.moves() == {"R9", "next"}
    assert table.play("R9 take").match.current == 2


@situation("taken-to-second-stack")
def _(rule):
    table = Table(rule, hands=["B1 B2 G3", *OTHERS], draw="Y9").play("take")
    assert table.moves() == {"Y9>1", "next"}
    assert (table.play("Y9>1").cards("stack1"), table.match.current) == (["Y9"], 1)
    assert table.moves() == {"take"}


@situation("draw-up-to-five")
def _(rule):
    table = Table(rule, hands=["R1 B2 G3", *OTHERS])
    assert table.counts == [5, 5, 5]
    assert table.play("R1").counts == [4, 5, 5]


@situation("four-at-most")
def _(rule):
    table = Table("//#Start\nstartcount[1] = 9", rule, players=3)
    assert table.counts == [3, 4, 3]
    assert table.play("take take").counts == [4, 4, 3]


@situation("red-herring")
def _(rule):
    table = Table(rule, hands=["R1 B2 G3", *OTHERS])
    assert table.moves() == {"R1", "take"}
    assert len(table.play("R1 take").cards("stack1")) == 1


@situation("rule-detective")
def _(rule):
    table = Table("anything-on-green", rule, hands=["R5 B2 G3", *OTHERS], top="G5")
    assert table.status == "Moves that the rules add: 27. Moves that they forbid: 0."
    assert table.play("R5").status == "Whatever applied last turn does not apply now."


@situation("back-to-standard")
def _(rule):
    earlier = "green-is-wild", "draw-two", "play-again", "name-the-top-cards"
    table = Table(*earlier, rule, hands=["R2 R1 G3", *OTHERS])
    assert table.moves() == {"R2", "R1", "take"}
    assert (table.play("R2").counts, table.status) == ([2, 3, 3], "{seat1}'s turn")


@situation("green-is-wild")
def _(rule):
    table = Table(rule, hands=["G1 B2 G3", *OTHERS])
    assert table.moves() == {"G1", "G3", "take"}
    assert table.play("G1").match.current == 1


@situation("anything-on-green")
def _(rule):
    table = Table(rule, hands=["G5 B2 G3", *OTHERS])
    assert table.moves() == {"G5", "take"}
    assert table.play("G5").moves() == {"Y4", "Y6", "B1", "take"}


@situation("deal-five")
def _(rule):
    assert Table(rule, players=6).counts == [5] * 6


@situation("name-the-top-cards")
def _(rule):
    table = Table("stack[1].isEmpty() && stack[1].add(new CKarte(2, 0))", rule, rule)
    assert table.status == "On top of stack 1: [Red,5]\nOn top of stack 2: [Blue,0]"


@situation("draw-two")
def _(rule):
    table = Table(rule, hands=["R2 R1 G3", *OTHERS], draw="B8 B9").play("R2")
    assert (table.hand(1)[3:], table.play("take").counts) == (["B8", "B9"], [2, 6, 3])


@situation("wish-a-color")
def _(rule):
    table = Table(rule, hands=["R9 B2 G3", "R4 Y9 B1", "G7 G1 B0"]).play("R9")
    assert table.moves() == {"B2>1", "G3>1", "next"}
    assert (table.play("B2>1").moves(), table.status) == ({"B1", "take"}, "The wish is blue.")
    assert table.play("B1").moves() == {"G1", "B0", "take"}


@situation("handicap-the-winner")
def _(rule):
    table = Table("//#Start\nstartcount[0] = 1", rule, hands=["R1", *OTHERS])
    assert table.counts == [1, 3, 3]
    assert table.play("R1").adopt("None").counts == [3, 3, 3]


@situation("jump-in")
def _(rule):
    table = Table(rule, hands=["R1 B2 G3", OTHERS[0], "R1 G8 B0"]).play("R1")
    assert (table.match.to_act, table.moves(2)) == ([1, 2], {"R1", "next"})
    assert table.play("R1", seat=2).match.to_act == [0]


@pytest.mark.parametrize("slug", catalog.house_rules())
def test_a_bundled_rule_does_what_it_says(slug):
    assert catalog.house_rules()[slug].description.endswith(".")
    SITUATIONS[slug](slug)
