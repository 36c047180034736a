"""Any text as bytes and back, exactly.

JSON's own escapes would not do: two lone surrogates side by side come back as one character.
"""

import json
from typing import get_args

from cardwright.room.listing import Listing
from cardwright.table import Engine, Json

_to_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


def encode_text(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def decode_text(data: bytes) -> str:
    return data.decode(errors="surrogatepass")


def encode_json(value: Json) -> bytes:
    return encode_text(_to_json(value))


def decode_json(data: bytes) -> Json:
    value: Json = json.loads(decode_text(data))
    return value


def decode_listing(data: bytes) -> Listing:
    fields = decode_json(data)
    fields.update(names=tuple(fields["names"]), winners=tuple(fields["winners"]))
    if "engine" not in fields:
        # It was stored when no rules file could be served under another engine's name.
        named = fields["game"] in get_args(Engine) and not fields["custom"]
        fields["engine"] = fields["game"] if named else "ges"
    return Listing(**fields)
