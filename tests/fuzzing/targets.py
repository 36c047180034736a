"""Each reader of untrusted input: sound inputs, a way to damage them, and what must then hold."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from tests.fuzzing import files, records, sockets
from tests.fuzzing.mangling import as_bytes, mangled_json, mangled_text
from tests.ges import promises, splicing


@dataclass(frozen=True)
class Target:
    seeds: list[bytes]
    damage: Callable[[bytes, Random], bytes]
    examine: Callable[[bytes], bool]
    """Whether the input was taken. It raises only for a bug."""
    max_bytes: int


def _rules():
    def damage(data, rng):
        return splicing.spliced(data.decode(errors="replace"), rng).encode()

    def examine(data):
        return promises.examine(data.decode(errors="replace"))

    return Target([seed.encode() for seed in splicing.SEEDS], damage, examine, splicing.MAX_BYTES)


def _text(make_seeds, examine):
    seeds = make_seeds()
    texts = [seed.decode(errors="surrogateescape") for seed in seeds]

    def damage(data, rng):
        text = mangled_text(data.decode(errors="surrogateescape"), texts, rng)
        return text.replace("\ud800", "\udced\udca0\udc80").encode(errors="surrogateescape")

    return Target(seeds, damage, examine, 8192)


def _json(make_seeds, examine):
    seeds = make_seeds()

    def damage(data, rng):
        try:
            return as_bytes(mangled_json(json.loads(data), seeds, rng))
        except (ValueError, RecursionError):
            return as_bytes(rng.choice(seeds))

    return Target([as_bytes(seed) for seed in seeds], damage, examine, 65_536)


TARGETS = {
    "rules": _rules,
    "card-record": partial(_json, records.card_seeds, records.examine_record),
    "mau-record": partial(_json, records.mau_seeds, records.examine_record),
    "tabletop-record": partial(_json, records.tabletop_seeds, records.examine_record),
    "deck-text": partial(_text, partial(files.deck_seeds, cod=False), files.examine_deck),
    "deck-cod": partial(_text, partial(files.deck_seeds, cod=True), files.examine_deck),
    "sheet": partial(_text, files.sheet_seeds, files.examine_sheet),
    "picture": partial(_text, files.picture_seeds, files.examine_picture),
    "room-socket": partial(_json, sockets.room_seeds, sockets.examine_script),
    "tabletop-socket": partial(_json, sockets.tabletop_seeds, sockets.examine_script),
}
"""Each makes its `Target` when called."""
