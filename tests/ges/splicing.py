"""Real rules, and damage to them, for the property tests and scripts/fuzz.py."""

import json
import re
from pathlib import Path

ROOT = Path(__file__).parents[2]
MAX_BYTES = 4096
PIECE = re.compile(r"'[^'\n]*'|[:#$]?\w+|\s+|.", re.DOTALL)
ODD_TOKENS = [
    *"×÷−≤≥≠∧∨⊕¬!∈∉→↦√∛∞πτ²³°%@`'\"’\ufeff\xa0\u2028\0\t\r\n;",
    *("\r\n", "//", "/*", "==", "->", "=>", "<>", "[:]", "0x", "1_0", "0.5", "2n", "2d6", "250ms"),
    *("'a\nb'", "9223372036854775808", "9" * 400, "`if`", "x_1"),
]


def _seeds():
    """The conformance cases, the starter game, and the bundled games cut at their blank lines."""
    cases = (ROOT / "tests/ges/cases.jsonl").read_text("utf-8").split("\n")
    found = [json.loads(case)["source"] for case in cases if case]
    found.append(
        re.sub(r"(?m)^ *(//.*\n)?", "", (ROOT / "src/cardwright/starter.ges").read_text("utf-8"))
    )
    for game in sorted(ROOT.glob("src/cardwright/games/*/*.ges")):
        found += re.split(r"\n\n(?=\S)", game.read_text("utf-8"))
    return [source for source in found if len(source.encode()) <= MAX_BYTES]


SEEDS = _seeds()
_PROGRAMS = [PIECE.findall(source) for source in SEEDS]
WORDS = sorted({piece for pieces in _PROGRAMS for piece in pieces if len(piece) < 24}) + ODD_TOKENS


def spliced(source, rng):
    """One edit of whole tokens. Most edits of single bytes get no further than the parser."""
    pieces = PIECE.findall(source) or [""]
    at = rng.randrange(len(pieces))
    match rng.randrange(7):
        case 0:
            pieces[at : at + rng.randint(0, 1)] = [rng.choice(rng.choice((WORDS, ODD_TOKENS)))]
        case 1:
            pieces[at] = rng.choice(pieces)
        case 2:
            pieces[at:at] = pieces[at : at + rng.randint(1, 8)] * rng.choice((1, 2, 31, 70))
        case 3:
            pieces[at:] = rng.choice(([], [rng.choice(ODD_TOKENS)], ["\n", *pieces[at:]]))
        case _:
            pieces[at : at + rng.randint(0, 8)] = _excerpt(rng, pieces[at])
    return "".join(pieces)


def _excerpt(rng, first):
    """A run from another program, starting with the same token if it has one."""
    other = rng.choice(_PROGRAMS)
    starts = [at for at, piece in enumerate(other) if piece == first] or range(len(other) + 1)
    start = rng.choice(starts)
    return other[start : start + rng.randint(0, 12)]
