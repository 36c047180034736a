"""A bad rule is suspended, and nothing else comes to harm."""

import json

import pytest

import cardwright
from cardwright import RecordError
from cardwright.adapters import scripts
from cardwright.engines.mau.scripting import Failure, Ran
from tests.engines.mau.kitchen import Table, said, win_round

HANDS = ["R1 B5 G3", "Y4 Y6 B1"]
MISCHIEF = """possible.clear(); addcards[1] = 5; memory.put('a', 1); println('spoilt');
stack[1].add(new CKarte(0, 0)); currplayerid = 1;
"""
FAULTS = {
    "while (true) {}": "ran for over 50 ms",
    "for (;;) try { for (;;); } catch (e) {}": "ran for over 50 ms",
    "const a = Array.from({length: 5e4}, (_, i) => i % 999); for (;;) a.sort()": "ran for",
    "new Array(2 ** 32 - 1).sort()": "ran for too long",
    "/(a+)+b/.test('a'.repeat(60))": "ran for",
    "function f() { f() }; f()": "call each other too deeply",
    "const a = []; for (;;) a.push(new Array(1e6).fill(0))": "16 MiB of memory",
    "throw new Error('no')": "Error: no",
    "throw 'no'": "it threw no",
    "throw {get message() { throw 1 }}": "it threw an object",
    "possible = 3": "possible must be a set of cards, not 3",
    "possible.add('red')": 'must be a CKarte, not "red"',
    "possible.add(new CKarte(9, 0))": "color must be a whole number from -1 to 3, not 9",
    "possible.add(new CKarte(0, 0)); possible.toArray()[0].stack = 2": "stack must be",
    "addcards[0] = 1e9": "addcards[0] must be a whole number from -1000 to 1000",
    "addcards[0] = '1'": 'not "1"',
    "addcards[0] = NaN": "not NaN",
    "addcards[2] = 1": "addcards has no entry 2: the seats are 0 to 1",
    "addcards[-1] = 1": "addcards has no entry -1",
    "addcards[1e9] = 1": "addcards has no entry",
    "currplayerid = 2": "currplayerid is 2, but the seats are 0 to 1",
    "currplayerid = 0.5": "must be a whole number",
    "possible.add(new CKarte(0, 0, 0, 7))": "player is 7",
    "output = 'x'.repeat(2 ** 20)": "more than 1000 characters to output",
    "for (;;) println('x')": "more than 1000 characters to output",
    "output = null": "output must be text",
    "memory.put('f', () => 1)": "not a function",
    "const a = []; a.push(a); memory.put('a', a)": "nested too deeply",
    "memory.put('a', 'x'.repeat(1e5))": "more than 16 KiB",
    "new stack[0].constructor([], 7).add(topcard)": "a stack must be a whole number",
    "stack[0].get(1)": "no card 1 in a list of 1",
    "owncards.remove(0)": "cannot be changed",
    "startcount[0] = 1": "a start rule has //#Start",
    "(() => {}).constructor('return 1')": "cannot compile code",
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_failing_rule_is_suspended_with_its_changes_discarded_and_the_record_replays(fault):
    witness = "println(memory.size() + ' ' + rulenumber)"
    table = Table(MISCHIEF + fault, witness, hands=HANDS, rounds=1)
    assert FAULTS[fault] in table.failures[0].message
    assert (table.moves(), table.counts, table.status) == ({"R1", "B5", "take"}, [3, 3], "0 1")
    assert table.cards("stack1") == []
    assert "Rule 1 is suspended" in table.told(1, "notice")[0]
    table.play("R1 B1")
    assert table.match.tallies[0].runs == 1
    again = cardwright.replay(json.loads(json.dumps(table.match.record())))
    assert again.events(0) == table.match.events(0)


@pytest.mark.parametrize(
    ("script", "line"),
    [
        ("\n\nlet x = ;", 3),
        ("\nnothing()", 2),
        ("if (0) return;\n\npossible.add(1)", 3),
        ("{\n", 2),
    ],
)
def test_a_failure_has_the_scripts_own_line(script, line):
    assert Table(script).failures[0].line == line


@pytest.mark.parametrize("fault", ["startcount.fill(40)", "startcount[0] = -1", "possible.clear()"])
def test_a_failing_start_rule_leaves_the_usual_deal(fault):
    table = Table(f"//#Start\n{fault}")
    assert (len(table.failures), table.counts) == (1, [3, 3])


@pytest.mark.parametrize(
    "hog",
    [
        "output = 'x'.repeat(999)",
        "memory.put('a', 'x'.repeat(16000))",
        "while (stack[1].add(topcard));",
        "if (currturn) addcards[1] = 1000",
        "memory.put('direction', 'left')",
    ],
)
def test_a_rule_that_goes_to_a_limit_gets_no_later_rule_suspended(hog):
    later = "name-the-top-cards", "red-herring", "draw-two", "memory.put('b', 'y'.repeat(9000))"
    assert Table(hog, *later, hands=["R2 B5 G3"]).play("R2").failures == []


def take_40_ms(monkeypatch):
    run = scripts.run
    monkeypatch.setattr(
        scripts, "run", lambda *asked: [Ran(ran.changes, None, 0.04, 9) for ran in run(*asked)]
    )


def test_a_rule_that_is_always_slow_is_suspended_before_it_uses_up_the_tables_time(monkeypatch):
    take_40_ms(monkeypatch)
    table = Table("// slow").play("take " * 39)
    assert (table.match.tallies[0].runs, table.failures[0].message[-10:]) == (79, "2 ms a run")


def test_the_rule_that_is_killed_is_the_one_suspended_and_its_neighbours_changes_stand():
    table = Table("println('a')", "new Array(2 ** 32 - 1).sort()", "println('c')")
    assert [bool(tally.suspension) for tally in table.match.tallies] == [False, True, False]
    assert cardwright.replay(table.match.record()).view(0).status == table.status == "a\nc"


def test_only_the_seat_that_added_a_secret_rule_is_told_the_line_and_the_message():
    table = Table("//#Start\nstartcount[0] = 1", hands=["R1"]).play("R1").adopt("\nhush()")
    assert "at line 2: ReferenceError: hush is not defined" in table.told(0, "notice")[-1]
    for viewer in (1, None):
        assert "Rule 2, added by {seat0}, is suspended" in table.told(viewer, "notice")[-1]
        assert "hush" not in repr((table.match.events(viewer), table.match.view(viewer)))


def test_a_script_has_no_clock_no_jobs_and_no_way_out():
    names = "Date performance Promise WeakRef FinalizationRegistry queueMicrotask eval std os"
    assert said(f"{names.split()}.filter(name => name in globalThis).length") == "0"


@pytest.mark.parametrize(
    "place",
    [
        "globalThis", "Object.prototype", "Array.prototype", "Math", "JSON", "CKarte.prototype",
        "println", "rand", "memory", "instance", "Mau", "Constants", "Error", "Function",
        "possible.constructor", "Object.getPrototypeOf(possible.iterator())", "stack[0]",
        "Object.getPrototypeOf([].values())", "Object.getPrototypeOf(function* () {}).prototype",
        "Object.getPrototypeOf('a'.matchAll(/a/g))", "(s => s)`a`", "Object.prototype.toString",
    ],
)  # fmt: skip
def test_nothing_outlives_a_run_or_reaches_another_rule(place):
    rule = f"const o = {place}; if (o.left) throw 'kept'; o.left = 1; var v; if (v) 0(); v = 1"
    assert Table(rule, rule, hands=HANDS).play("R1").failures == []


@pytest.mark.parametrize(
    "trick",
    [
        "Object.defineProperty(globalThis, 'left', {value: 1})",
        "Object.setPrototypeOf(globalThis, {left: 1})",
        "globalThis.left = 1; Object.freeze(globalThis)",
    ],
)
def test_a_context_that_cannot_be_swept_is_not_used_again(trick):
    rule = f"if (typeof left != 'undefined') throw 'kept'; {trick}"
    assert Table(rule, hands=HANDS).play("R1").failures == []


def test_every_object_that_a_rule_can_reach_twice_is_frozen():
    """It walks from each kind of value to all that lies behind it, and names what is not."""
    walk = """const own = [globalThis, possible, stack, owncards, topcard, Constants, ...stack];
        own.push(wincount, othercount, addcards);
        const made = [[].values(), ''[Symbol.iterator](), new Map().keys(), new Set().keys(),
            ''.matchAll(/a/g), [].values().drop(1), Iterator.from({next() {}}), (function* () {})(),
            possible.iterator(), function* () {}, (function () { return arguments })()];
        const reached = new Set([...own, ...made.map(Object.getPrototypeOf)]);
        const fresh = [...own, Object.getPrototypeOf(made[7])];
        for (const value of reached) {
            if (Object(value) !== value) continue;
            reached.add(Object.getPrototypeOf(value));
            const names = Object.getOwnPropertyNames(value);
            for (const key of [...names, ...Object.getOwnPropertySymbols(value)]) {
                const p = Object.getOwnPropertyDescriptor(value, key);
                reached.add(p.value).add(p.get).add(p.set);
            }
        }
        [reached.size > 500, [...reached].filter(v => !Object.isFrozen(v) && !fresh.includes(v))]"""
    assert said(walk) == "true,"


def test_a_replay_does_not_depend_on_how_long_a_run_takes(monkeypatch):
    run, limits = scripts.run, []

    def slow_on_its_third_run(jobs, state, seconds):
        limits.append(seconds)
        late = len(limits) == 3
        return [Ran({}, Failure("too slow", None), 1)] if late else run(jobs, state, seconds)

    monkeypatch.setattr(scripts, "run", slow_on_its_third_run)
    match = win_round(Table("green-is-wild", hands=HANDS, rounds=1).match)
    record = match.record()
    assert record["commands"][0]["outside"] == {
        "suspensions": [{"run": 1, "line": None, "message": "too slow"}]
    }
    assert cardwright.replay(record).digest() == match.digest()
    assert limits == [0.05] * 3 + [1] * 2


def test_runs_that_add_up_to_too_long_for_one_move_suspend_the_rule(monkeypatch):
    take_40_ms(monkeypatch)
    table = Table("possible.clear()")
    assert (table.match.tallies[0].runs, table.match.round) == (7, 1)
    assert "took over 250 ms" in table.failures[0].message


def test_a_record_whose_suspension_was_removed_says_that_it_diverges():
    record = Table("throw 1").match.record()
    del record["outside"]
    with pytest.raises(RecordError, match="rule 1 fails where it did not before"):
        cardwright.replay(record)
