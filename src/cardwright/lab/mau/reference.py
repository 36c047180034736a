"""Everything that a house rule can name: for the editor's help, and for docs/mau-rules.md."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from cardwright.table.plain import Plain

Scope = Literal["both", "start", "normal"]
TermKind = Literal["variable", "function", "class", "field", "method", "constant"]


@dataclass(frozen=True, slots=True)
class Term:
    """A name of the script API: a member of the type that `within` names, or else a global.

    `gives` is its type, or that of its result; `Integer[]` is an array. `scope` is the rules that
    have it. `read_back` is whether the game heeds an assignment to it, or to one of its entries.
    `snippet` marks the places to fill as `${like this}`, and `summary` has `code` in backticks.
    """

    kind: TermKind
    name: str
    signature: str
    snippet: str
    summary: str
    section: str
    within: str | None
    gives: str
    scope: Scope
    read_back: bool


@dataclass(frozen=True, slots=True)
class ScriptApi(Plain):
    """`terms` are in reading order. `built_ins` are the globals of JavaScript that rules have."""

    terms: tuple[Term, ...]
    built_ins: tuple[str, ...]


BUILT_INS = (
    *("Array", "BigInt", "Boolean", "Function", "Iterator", "JSON", "Map", "Math", "Number"),
    *("Object", "RegExp", "Set", "String", "Symbol"),
    *("Error", "RangeError", "ReferenceError", "SyntaxError", "TypeError"),
    *("isFinite", "isNaN", "parseFloat", "parseInt", "Infinity", "NaN", "undefined", "globalThis"),
)

_READ_BACK = {"currplayerid", "output", "possible", "addcards", "startcount"}

# A key is the name, any parameters, and after a colon the type of the value or the result.
_NORMAL = {
    "possible: Set": "The moves that are allowed now. Most rules add to it or remove from it.",
    "topcard: CKarte": "The card last put on either stack, or `null` if both are empty. It follows "
    "a rule's changes to the stacks at once.",
    "lastaction: CKarte": "The last move: the card played, or one whose colour and number are "
    "`Constants.TAKE` or `Constants.NEXT`. It is `null` at the start of a round. A turn that ends "
    "by itself is no move.",
    "currturn: Integer": "How many cards the current seat has played or taken in this turn. "
    "It is 0 as a turn begins.",
    "addcards: Integer[]": "By seat, the cards to draw once all rules have run. A negative entry "
    "discards that many at random. Every entry starts at 0.",
    "stack: List[]": "The two stacks, `stack[0]` and `stack[1]`. A round starts with one card on "
    "the first.",
    "owncards: List": "The current seat's hand, in the order in which it was drawn. It cannot be "
    "changed.",
    "memory: Map": "Values that last until the next deal. All rules share it, so put "
    "`rulenumber` in your keys.",
    "instance: instance": "Has `copyPossible()`.",
    "Mau: Mau": "Has `CKarteAllToAny(cards)`.",
}
_START = {
    "startcount: Integer[]": "By seat, how many cards to deal. Every entry starts at 3.",
    "won: Integer": "The seat that won the last round, or -1 if none did.",
}
_BOTH = {
    "currplayerid: Integer": "The seat whose turn it is, from 0; in a start rule, the seat that "
    "will begin. Set it to give the turn to another.",
    "currplayerturn: Integer": "Counts the round's turns, from 0. In a start rule, how many the "
    "last round had.",
    "othercount: Integer[]": "By seat, how many cards are in the hand; in a start rule, how many "
    "were left when the last round ended.",
    "wincount: Integer[]": "By seat, how many rounds it has won.",
    "rulenumber: Integer": "This rule's place in the order of adoption: 2 for the third.",
    "output: String": "The text that the table shows to everybody. It is emptied before the first "
    "rule runs. `{seat2}` in it becomes that seat's name.",
    "println(text)": "Adds a line to `output`.",
    "removeLines(text)": "Removes each line of `output` that contains the text, such as the hint "
    "of a rule that yours overrides.",
    "new CKarte(color, number, stack, player): CKarte": "A card or a move. `Constants.ALL` stands "
    "for any colour, number, stack or seat. `stack` defaults to 0, and `player` to the current "
    "seat.",
    "rand: Random": "Chance, from the match's seed. `Math.random()` draws on it too.",
    "Constants: Constants": "The colours, the special moves and the game's counts.",
}
_CONSTANTS = {
    "COUNT_PLAYER: Integer": "How many seats this table has: 2 to 6.",
    "COUNT_STACK: Integer": "2 stacks.",
    "COUNT_COLOR: Integer": "4 colours.",
    "COUNT_NUMBER: Integer": "10 numbers, from 0 to 9.",
    "RED: Integer": "Colour 0.",
    "YELLOW: Integer": "Colour 1.",
    "BLUE: Integer": "Colour 2.",
    "GREEN: Integer": "Colour 3.",
    "ALL: Integer": "-1. In `possible`, any colour, number, stack or seat.",
    "NEXT: Integer": "-3. As a colour or a number, the move that ends the turn.",
    "TAKE: Integer": "-4. As a colour or a number, the move that takes a card.",
}
_CARD = {
    "color: Integer": "0 to 3, or `ALL`, `TAKE` or `NEXT`.",
    "number: Integer": "0 to 9, or `ALL`, `TAKE` or `NEXT`.",
    "stack: Integer": "The stack that it may be played on, or lies on.",
    "player: Integer": "The seat that may play it, or played it. In `possible`, another seat than "
    "the current one may play it out of turn.",
    "playerround: Integer": "The `currplayerturn` in which it was played; -1 for the opening card.",
    "getColor(): Integer": "The same as `color`.",
    "getNumber(): Integer": "The same as `number`.",
    "getStack(): Integer": "The same as `stack`.",
    "getPlayer(): Integer": "The same as `player`.",
    "getPlayerround(): Integer": "The same as `playerround`.",
    "equals(other): Boolean": "Whether colour, number, stack and player all agree. `==` does not "
    "compare cards.",
    "toString(): String": "Such as `[Red,5]`, `[ALL,5]` or `[TAKE]`.",
}
_COLLECTION = {
    "contains(card): Boolean": "Whether it has an equal card. `ALL` equals only `ALL`.",
    "containsAll(cards): Boolean": "Whether it has each card of a set, a list or an array.",
    "size(): Integer": "How many cards it has.",
    "isEmpty(): Boolean": "Whether it has none.",
    "forEach(action)": "Calls the function with each card. `for (const card of …)` works too.",
    "iterator(): Iterator": "Goes through the cards, and can remove them on the way.",
    "toArray(): CKarte[]": "The cards, as a JavaScript array.",
    "toString(): String": "The cards as text, for `println`.",
}
_SET = {
    "add(card): Boolean": "Adds a copy of the card. False if an equal one was there.",
    "addAll(cards): Boolean": "Adds each card of a set, a list or an array.",
    "remove(card): Boolean": "Removes the equal card. To remove one card from an `ALL` entry, "
    "first call `Mau.CKarteAllToAny`.",
    "removeAll(cards): Boolean": "Removes each of those cards.",
    "removeIf(test): Boolean": "Removes each card for which the function gives true.",
    "retainAll(cards): Boolean": "Removes every card but those.",
    "clear()": "Removes every card.",
    "equals(other): Boolean": "Whether another set has the same cards.",
    **_COLLECTION,
}
_LIST = {
    "get(index): CKarte": "A copy of the card at that place. The bottom card is 0, and the top one "
    "is `size() - 1`.",
    "add(card): Boolean": "Creates a card on top of a stack. `add(index, card)` creates it at that "
    "place. False if the game has no room for another.",
    "remove(index): CKarte": "Takes the card at that place off a stack. `remove(card)` takes the "
    "topmost equal one, and gives whether there was one.",
    **_COLLECTION,
    "clear()": "Takes every card off a stack.",
}
_ITERATOR = {
    "hasNext(): Boolean": "Whether a card is left.",
    "next(): CKarte": "The next card.",
    "remove()": "Removes the card that `next()` last gave from its set or stack.",
}
_MAP = {
    "put(key, value): Object": "Keeps a JSON value, a card or a set of cards, and gives the key's "
    "last value. For `possible`, put `instance.copyPossible()`.",
    "get(key): Object": "The key's value, or `null`.",
    "getOrDefault(key, otherwise): Object": "The key's value, or else `otherwise`.",
    "containsKey(key): Boolean": "Whether the key has a value.",
    "remove(key): Object": "Forgets the key, and gives its value.",
    "clear()": "Forgets every key, those of other rules too.",
    "keySet(): String[]": "The keys, as a JavaScript array.",
    "size(): Integer": "How many keys it has.",
    "isEmpty(): Boolean": "Whether it has none.",
}
_RANDOM = {
    "nextInt(bound): Integer": "A whole number from 0 to `bound - 1`.",
    "nextBoolean(): Boolean": "The toss of a coin.",
    "nextDouble(): Number": "A number from 0 up to, but not including, 1.",
}
_INSTANCE = {"copyPossible(): Set": "A copy of `possible` as it is now, to keep or compare."}
_MAU = {
    "CKarteAllToAny(cards)": "Spells out each `ALL` colour and number in a set: `[ALL,5]` becomes "
    "`[Red,5]`, `[Yellow,5]`, `[Blue,5]` and `[Green,5]`."
}

_ONLY_OBJECTS = {
    "Constants": "Constants",
    "Map": "memory",
    "Random": "rand",
    "instance": "instance",
    "Mau": "Mau",
}
"""The types with one object each, under whose name their members are written."""

_KEY = re.compile(r"(new )?(\w+)(?:\((.*)\))?(?:: (.+))?")
_CALLBACKS = {"test", "action"}


@cache
def script_api() -> ScriptApi:
    terms = (
        *_terms("In normal rules", _NORMAL, scope="normal"),
        *_terms("In normal rules", _INSTANCE, "instance", "normal"),
        *_terms("In normal rules", _MAU, "Mau", "normal"),
        *_terms("In start rules", _START, scope="start"),
        *_terms("In every rule", _BOTH),
        *_terms("Constants", _CONSTANTS, "Constants"),
        *_terms("Cards", _CARD, "CKarte"),
        *_terms("Sets of moves", _SET, "Set", "normal"),
        *_terms("Stacks and the hand", _LIST, "List", "normal"),
        *_terms("Iterators", _ITERATOR, "Iterator", "normal"),
        *_terms("Memory", _MAP, "Map", "normal"),
        *_terms("Chance", _RANDOM, "Random"),
    )
    return ScriptApi(terms, BUILT_INS)


def _terms(
    section: str, table: Mapping[str, str], within: str | None = None, scope: Scope = "both"
) -> Iterator[Term]:
    owner = f"{_ONLY_OBJECTS[within]}." if within in _ONLY_OBJECTS else "." if within else ""
    for key, summary in table.items():
        parts = _KEY.fullmatch(key)
        assert parts, key
        new, name, parameters, gives = parts.groups()
        yield Term(
            kind="class" if new else _kind(within, called=parameters is not None),
            name=name,
            signature=key.partition(":")[0] if gives == name else owner + key,
            snippet=name if parameters is None else f"{name}({_places(parameters)})",
            summary=summary,
            section=section,
            within=within,
            gives=gives or "void",
            scope=scope,
            read_back=within is None and name in _READ_BACK,
        )


def _kind(within: str | None, *, called: bool) -> TermKind:
    if within is None:
        return "function" if called else "variable"
    return "constant" if within == "Constants" else "method" if called else "field"


def _places(parameters: str) -> str:
    names = filter(None, parameters.split(", "))
    return ", ".join(f"{'(card) => ' * (name in _CALLBACKS)}${{{name}}}" for name in names)
