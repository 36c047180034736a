"""Small files that stand for huge ones."""

import base64
import io
import struct
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache

from tests.sheets import woods

SIDE = 20_000


@cache
def png(padding: int = 0) -> bytes:
    """A whole picture, which a browser would make into 1.6 GB."""

    def chunk(kind: bytes, data: bytes) -> bytes:
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", SIDE, SIDE, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(bytes((1 + SIDE // 8) * SIDE)))
    return (
        b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"zzZz", bytes(padding)) + chunk(b"IEND", b"")
    )


def _gif(screen: int) -> bytes:
    head = b"GIF89a" + struct.pack("<HH", screen, screen) + b"\x80\0\0" + bytes(3) + b"\xff" * 3
    return head + b"," + struct.pack("<HHHH", 0, 0, SIDE, SIDE) + b"\0\2\2\x44\1\0;"


def _avif(*sides: int) -> bytes:
    sizes = (b"\0\0\0\x14ispe\0\0\0\0" + struct.pack(">II", side, side) for side in sides)
    return b"\0\0\0\x0cftypavif" + b"".join(sizes)


def pictures() -> dict[str, bytes]:
    """Those after the first five begin by claiming to be small."""
    frame = b"\xff\xc0\0\x0b\x08" + struct.pack(">HH", SIDE, SIDE) + b"\1\1\x11\0"
    inner = f"data:image/png;base64,{base64.b64encode(png()).decode()}"
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'
    return {
        "huge.png": png(),
        "huge.jpg": b"\xff\xd8" + frame,
        "huge.gif": _gif(SIDE),
        "huge.webp": b"RIFF\0\0\0\0WEBPVP8X" + bytes(8) + (SIDE - 1).to_bytes(3, "little") * 2,
        "huge.avif": _avif(SIDE),
        "frame.gif": _gif(1),
        "tiles.avif": _avif(64, SIDE),
        "decoy.jpg": b"\xff\xd8\xff\xe0\0\2" + b"\0\xc0\0\x0b\x08\0\1\0\1" + frame,
        "inner.svg": svg.format(f'<image href="{inner}" width="9" height="9"/>').encode(),
    }


def album() -> dict[str, str]:
    """For the rules of `woods`: a sheet, and pictures that are nearly all that a game may have."""
    art = {f"{n}.png": woods.url("png", woods.png(padding=500_000 + n)) for n in range(6)}
    rows = ["Title,Count,Suit,Rank,Image", *(f"A,9,a,1,{name}" for name in art)]
    return {"cards.csv": "\n".join(rows), **art}


def archive(members: Mapping[str, bytes]) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as writing:
        for name, content in members.items():
            writing.writestr(name, content)
    return packed.getvalue()


def understated(count: int, mebibytes: int) -> bytes:
    """A zip of members that each claim 10 bytes, and unpack to so many mebibytes."""
    squeezing = zlib.compressobj(wbits=-15)
    piece = squeezing.compress(bytes(2**20)) + squeezing.flush(zlib.Z_FULL_FLUSH)
    deflated, packed = piece * mebibytes + squeezing.flush(), io.BytesIO()
    with zipfile.ZipFile(packed, "w") as writing:
        for number in range(count):
            writing.writestr(f"{number}.csv", deflated)
        # The listing is written last, from these.
        for member in writing.infolist():
            member.compress_type, member.file_size = zipfile.ZIP_DEFLATED, 10
    return packed.getvalue()
