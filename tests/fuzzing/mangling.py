"""Damage that keeps a text's structure, and so gets past its parser to what lies behind."""

import json
import re
from copy import deepcopy

ODD_NUMBERS = (0, 1, -1, 2, 9, 255, 2**31 - 1, 2**31, -(2**31), 2**53, 2**64, -(2**64), 10**400)
ODD_FRACTIONS = (0.0, -0.0, 0.5, 1.0, 1e308, float("inf"), float("nan"))
ODD_TEXTS = (
    *("", " ", "\0", "\n", "\r\n", "\t", "\ud800", "\ufeff", "\uffff", "\u202e", "\x1b[2J", "\x85"),
    *("İß", "e\u0301", "🂡", "²", "٣", "-1", "1e999", "9" * 5000, "x" * 300, "{0}", "%s", "[/]"),
    *("../a.csv", "<", "&", '"', "'", "\\", "__proto__"),
)
ODD_VALUES = (None, True, False, [], {}, [[]], [None], {"": {}}, *ODD_NUMBERS, *ODD_FRACTIONS)

_PIECE = re.compile(r"\w+|.", re.DOTALL)


def mangled_text(text, others, rng):
    """One edit of whole words and marks, perhaps with some from the `others`."""
    pieces = _PIECE.findall(text) or [""]
    at = rng.randrange(len(pieces))
    match rng.randrange(5):
        case 0:
            pieces[at : at + rng.randint(0, 1)] = [rng.choice(ODD_TEXTS)]
        case 1:
            pieces[at] = str(rng.choice(rng.choice((pieces, ODD_NUMBERS))))
        case 2:
            pieces[at:at] = pieces[at : at + rng.randint(1, 8)] * rng.choice((1, 2, 41, 200))
        case _:
            other = _PIECE.findall(rng.choice(others))
            start = rng.randrange(len(other) + 1)
            pieces[at : at + rng.randint(0, 8)] = other[start : start + rng.randint(0, 12)]
    return "".join(pieces)


def mangled_json(data, others, rng):
    """A copy with one part changed, dropped or repeated, perhaps for one from the `others`."""
    root = [deepcopy(data)]
    holder, key = _some_place(root, rng)
    value = holder[key]
    donor, its_key = _some_place([rng.choice(others)], rng)
    match rng.randrange(8), value:
        case 0, _ if holder is not root:
            del holder[key]
        case 1, _ if isinstance(holder, list):
            holder[key:key] = [value] * rng.choice((1, 2, 30))
        case 2, dict():
            value[rng.choice((str(its_key), rng.choice(ODD_TEXTS)))] = donor[its_key]
        case 2, list():
            value.insert(rng.randint(0, len(value)), donor[its_key])
        case 3, _:
            alike = [within[at] for within, at in _places(others) if at == key]
            holder[key] = rng.choice(alike or [donor[its_key]])
        case 4, _:
            holder[key] = rng.choice(rng.choice((ODD_VALUES, ODD_TEXTS)))
        case _, bool():
            holder[key] = not value
        case _, int():
            holder[key] = rng.choice((value + 1, value - 1, rng.choice(ODD_NUMBERS)))
        case _, str():
            holder[key] = rng.choice((mangled_text(value, [value], rng), rng.choice(ODD_TEXTS)))
        case _, list():
            rng.shuffle(value)
        case _:
            holder[key] = donor[its_key]
    return root[0]


def _keys(value):
    if isinstance(value, list):
        return range(len(value))
    return list(value) if isinstance(value, dict) else ()


def _places(holder):
    for key in _keys(holder):
        yield holder, key
        yield from _places(holder[key])


def _some_place(root, rng):
    """Half the time from the top down, so that a long list does not hide the fields beside it."""
    if rng.random() < 0.5:
        return rng.choice(list(_places(root)))
    holder, key = root, 0
    while _keys(holder[key]) and (holder is root or rng.random() < 0.85):
        holder, key = holder[key], rng.choice(_keys(holder[key]))
    return holder, key


def as_bytes(data):
    return json.dumps(data, separators=(",", ":")).encode()
