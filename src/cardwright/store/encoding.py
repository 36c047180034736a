"""Any text as bytes and back, exactly.

JSON's own escapes would not do: two lone surrogates side by side come back as one character.
"""

import json

from cardwright.room.listing import Listing
from cardwright.table import Json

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
    return Listing(**fields)
