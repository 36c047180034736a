"""The constants, variables and objects that a rule is given, in the real sandbox."""

import pytest

from cardwright.engines.mau.rule import read_rule
from tests.engines.mau.kitchen import Table, said

SET = "const s = instance.copyPossible(), t = instance.copyPossible(), c = new CKarte(3, 7, 0, 0)\n"

ANSWERS = {
    "['STACK', 'PLAYER', 'NUMBER', 'COLOR'].map(n => Constants['COUNT_' + n])": "2,2,10,4",
    "['TAKE', 'NEXT', 'ALL'].map(n => Constants[n])": "-4,-3,-1",
    "['RED', 'YELLOW', 'BLUE', 'GREEN'].map(n => Constants[n])": "0,1,2,3",
    "Constants.RED = 9\nConstants.RED": "0",
    "[currturn, currplayerid, currplayerturn, rulenumber, lastaction === null]": "0,0,0,0,true",
    "[wincount, othercount, addcards].join(' ')": "0,0 3,3 0,0",
    "possible": "[[Red,ALL], [ALL,5], [TAKE]]",
    "[topcard.color, topcard.number, topcard.stack, topcard.playerround]": "0,5,0,-1",
    "const c = new CKarte(2, 7, 1, 1)\n"
    "[c.getColor(), c.getNumber(), c.getStack(), c.getPlayer(), c.getPlayerround()]": "2,7,1,1,-1",
    "[[2,7,1,1], [2,7,0,1], [2,7,1,0]].map(a => new CKarte(2,7,1,1).equals(new CKarte(...a)))": (
        "true,false,false"
    ),
    "[possible.contains(new CKarte(-4, 0, 0, 0)), possible.contains(new CKarte(0, -4, 1, 0))]": (
        "true,true"
    ),
    "Mau.CKarteAllToAny(possible)\n[possible.size(), possible.contains(new CKarte(3, 5, 0, 0))]": (
        "14,true"
    ),
    SET + "[s.add(c), s.add(new CKarte(3, 7, 0, 0)), s.size(), possible.size()]": "true,false,4,3",
    SET + "s.add(c)\n[s.equals(t), s.remove(c), s.remove(c), s.equals(t)]": "false,true,false,true",
    SET + "s.add(c)\n[s.removeAll(t), s]": "true,[[Green,7]]",
    SET + "s.add(c)\n[s.retainAll([c]), t.addAll(s), s.size(), t.size()]": "true,true,1,4",
    SET
    + "[s.removeIf(e => e.number < 0), String(s), s.clear(), s.isEmpty()]": "true,[[ALL,5]],,true",
    SET + "for (const i = s.iterator(); i.hasNext();) if (i.next().color < 0) i.remove()\ns": (
        "[[Red,ALL]]"
    ),
    SET + "let n = 0; s.forEach(() => n++); for (const e of s) n++\nn + s.toArray().length": "9",
    "[stack.length, stack[0].size(), stack[1].isEmpty(), stack[0].get(0)]": "2,1,true,[Red,5]",
    "stack[0].add(new CKarte(1, 2))\n[stack[0].remove(0), ...stack[0]]": "[Red,5],[Yellow,2]",
    "[stack[0].remove(new CKarte(1, 1)), stack[0].remove(topcard), stack[0]]": "false,true,[]",
    "stack[1].add(new CKarte(1, 2)); const t = topcard; stack[1].clear()\n[t, topcard]": (
        "[Yellow,2],[Red,5]"
    ),
    "[possible.remove(null), possible.containsAll(possible), owncards.containsAll(possible)]": (
        "false,true,false"
    ),
    "memory.put(1, 1); memory.put('b', 2)\nmemory.keySet()": "1,b",
    "[owncards, owncards.get(1).player]": "[[Red,1], [Blue,2], [Green,3]],0",
    "[memory.put('a', 1), memory.put('a', 2), memory.get('b'), memory.getOrDefault('b', 3)]": (
        ",1,,3"
    ),
    "memory.put('a', 1); memory.put('b', 2)\n"
    "[memory.remove('a'), memory.containsKey('a'), memory.size(), memory.clear(), memory.size()]": (
        "1,false,1,,0"
    ),
    "println('a b'); println('c'); removeLines('b')\noutput.trim()": "c",
    "function A() {}; A.prototype.toString = function () { return 'mine' }\n'' + new A()": "mine",
    "class Foul extends Error { constructor() { super(); this.name = 'Foul' } }\n"
    "new Foul().name": "Foul",
}


@pytest.mark.parametrize("script", ANSWERS)
def test_the_api_answers_as_documented(script):
    assert said(script.replace("\n[", ";\n[")) == ANSWERS[script]


def test_memory_carries_json_cards_and_sets_to_later_rules_and_turns_but_not_to_the_next_deal():
    keep = "memory.put('k', {n: [1, null, 'é'], card: topcard, set: instance.copyPossible()})"
    read = "const k = memory.get('k')\n[k.n, k.card.equals(topcard), k.set.equals(possible)]"
    assert said(read.replace("\n", ";\n"), keep) == "1,,é,true,true"
    count = "memory.put('n', memory.getOrDefault('n', 0) + 1); println(memory.get('n'))"
    table = Table("//#Start\nstartcount[0] = 1", count, hands=["R1"]).play("take take")
    assert table.status == "4\n5"
    table = Table("//#Start\nstartcount[0] = 1", count, hands=["R1"]).play("R1").adopt("None")
    assert table.status == "1"


def test_lastaction_and_topcard_say_who_played_what_where_and_when():
    report = """const show = c => c && [c, c.stack, c.player, c.playerround];
        if (currturn) println(show(lastaction) + ' ' + show(topcard));
        possible.add(new CKarte(Constants.ALL, currturn ? 0 : Constants.ALL, 1))"""
    table = Table(report, hands=["R1 B2 G3", "Y4 Y6 Y7"], draw="G1")
    assert table.play("take").status == "[TAKE],0,0,0 [Red,5],0,-1,-1"
    assert table.play("Y4>1").status == "[Yellow,4],1,1,1 [Yellow,4],1,1,1"


def test_a_card_added_to_a_stack_is_the_topcard_for_later_rules_and_leaves_at_the_next_deal():
    adding = "if (!wincount[0] && stack[1].isEmpty()) stack[1].add(new CKarte(3, 0))"
    assert said("[topcard, topcard.stack]", adding) == "[Green,0],1"
    table = Table("//#Start\nstartcount[0] = 1", adding, hands=["R1"]).play("R1").adopt("None")
    assert sum(zone.count for zone in table.match.view(0).zones) == 80


def test_a_start_rule_is_told_of_the_last_round_and_sets_the_deal_and_the_first_player():
    report = (
        "//#Start\nprintln([won, wincount, othercount, currplayerid, currplayerturn].join(' '))"
    )
    setting = "//#Start\nstartcount = [1, 4, 2]; currplayerid = 2"
    table = Table(report, setting, hands=["R1", "", ""])
    assert (table.status, table.counts, table.match.current) == ("-1 0,0,0 0,0,0 0 0", [1, 4, 2], 2)
    assert table.play("take R1").adopt("None").status == "0 1,0,0 0,4,3 1 2"


@pytest.mark.parametrize("first", ["//#Start", "\ufeff//#start\r", "  // # START  ", "\n//#Start"])
def test_a_start_rule_is_recognised_however_it_was_saved(first):
    rule = read_rule(f"{first}\n// Five each.\r\nstartcount.fill(5)")
    assert (rule.starts, rule.description) == (True, "Five each.")
    assert Table(rule.text).counts == [5, 5]
    assert not read_rule(f"// A comment\n{first}").starts


def test_rand_and_math_random_are_one_even_stream_from_the_seed():
    draws = "Array.from({length: 3}, () => rand.nextDouble())"
    assert (
        said(draws) == said(draws.replace("rand.nextDouble", "Math.random")) != said(draws, seed=2)
    )
    assert said(draws) != said(draws, "// an earlier run")
    tally = """const seen = [0, 0, 0, 0, 0];
        for (let i = 0; i < 600; i++) { seen[rand.nextInt(3)]++; seen[3 + rand.nextBoolean()]++ }
        seen"""
    counts = list(map(int, said(tally).split(",")))
    assert counts == pytest.approx([200, 200, 200, 300, 300], abs=45)


def test_a_rule_may_return_early_redeclare_a_variable_or_replace_possible():
    table = Table("if (!currturn) return\nprintln('later')", hands=["R1 B2 G3"])
    assert table.play("R1").status == "later"
    assert Table("var currplayerid = 1").match.current == 1
    other = "const s = instance.copyPossible(); s.add(new CKarte(2, 2)); possible = s"
    assert Table(other, hands=["R1 B2 G3"]).moves() == {"R1", "B2", "take"}
