"""The table of the script API, against the real sandbox."""

import json
import re

import pytest

import cardwright
from cardwright.lab.mau.reference import script_api

TERMS = script_api().terms
SAMPLES = {
    "Constants": "Constants",
    "CKarte": "topcard",
    "Set": "instance.copyPossible()",
    "List": "stack[0]",
    "Iterator": "instance.copyPossible().iterator()",
    "Map": "memory",
    "Random": "rand",
    "instance": "instance",
    "Mau": "Mau",
}
MEMBERS = """((object) => {
    const found = [];
    for (let holder = object; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
        found.push(...Object.getOwnPropertyNames(holder).filter((name) => name !== "constructor"));
    }
    return found.map((name) => name + (typeof object[name] === "function" ? "()" : ""));
})"""
ARGUMENTS = {
    "card": "topcard",
    "other": "topcard",
    "cards": "instance.copyPossible()",
    "index": "0",
    "test": "() => false",
    "action": "() => {}",
}
TYPE_TESTS = {
    "Integer": "Number.isInteger(it)",
    "Number": "typeof it === 'number'",
    "Boolean": "typeof it === 'boolean'",
    "String": "typeof it === 'string'",
    "Integer[]": "it.length === Constants.COUNT_PLAYER && it.every(Number.isInteger)",
    "CKarte[]": "it[0] instanceof CKarte",
    "String[]": "Array.isArray(it)",
    "List[]": "it.length === 2 && it[1].constructor === stack[0].constructor",
    "Object": "true",
    "void": "it === undefined",
    **{name: f"it.constructor === {sample}.constructor" for name, sample in SAMPLES.items()},
    "CKarte": "it instanceof CKarte",
}


def value_of(expression, scope="normal"):
    mark = "//#Start\n" if scope == "start" else ""
    match = cardwright.load("mau", rules=[f"{mark}output = JSON.stringify({expression})"]).start()
    assert match.tallies[0].suspension is None
    return json.loads(match.view(0).status)


def spelt(term):
    return term.name + "()" * (term.kind in ("function", "method", "class"))


@pytest.mark.parametrize(("scope", "other"), [("normal", "start"), ("start", "normal")])
def test_each_kind_of_rule_has_the_documented_globals_and_no_other(scope, other):
    offered, built_ins = value_of(f"{MEMBERS}(globalThis)", scope), script_api().built_ins
    assert set(built_ins) <= {name.removesuffix("()") for name in offered}
    assert {name for name in offered if name.removesuffix("()") not in built_ins} == {
        spelt(term) for term in TERMS if term.within is None and term.scope != other
    }


def test_each_kind_of_object_has_the_documented_members_and_no_other():
    assert {term.within for term in TERMS} == {None, *SAMPLES}
    for kind, sample in SAMPLES.items():
        documented = {spelt(term) for term in TERMS if term.within == kind}
        assert set(value_of(f"{MEMBERS}({sample})")) == documented, kind


def use_of(term):
    use = re.sub(r"(\(card\) => )?\$\{(\w+)\}", lambda m: ARGUMENTS.get(m[2], "1"), term.snippet)
    if (term.within, term.name) == ("Iterator", "remove"):
        return f"((each) => (each.next(), each.{use}))({SAMPLES[term.within]})"
    if term.within:
        return f"{SAMPLES[term.within]}.{use}"
    return f"new {use}" if term.kind == "class" else use


@pytest.mark.parametrize("scope", ["start", "normal"])
def test_each_name_gives_the_documented_type(scope):
    # There is no last action before the first move. The manual's examples meet one.
    terms = [term for term in TERMS if term.name != "lastaction"]
    terms = [term for term in terms if (term.scope == "start") == (scope == "start")]
    tests = (f"((it) => +({TYPE_TESTS[term.gives]}))({use_of(term)})" for term in terms)
    passed = value_of(f"[{', '.join(tests)}]", scope)
    assert [term.signature for term, ok in zip(terms, passed, strict=True) if not ok] == []


def test_the_constants_have_the_values_that_their_help_gives():
    values = value_of("Constants")
    assert values.pop("COUNT_PLAYER") == 4
    summaries = {term.name: term.summary for term in TERMS if term.within == "Constants"}
    assert values == {name: int(re.search(r"-?\d+", summaries[name])[0]) for name in values}
