"""How large a picture would be once decoded, read from its bytes as a browser's decoder would."""

import re
import struct
from collections.abc import Iterator
from typing import TypeAlias

Size: TypeAlias = tuple[int, ...]

_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}
# A decoder passes over stray bytes, and over the markers that have no length.
_JPEG_SEGMENT = re.compile(rb"\xff[^\x00\x01\xd0-\xd9\xff]")
_AVIF_SIZE = re.compile(rb"ispe\0\0\0\0(.{8})", re.DOTALL)


def measure(data: bytes) -> tuple[str, Size] | None:
    """The format, width and height, if it is one of ours. Raises `ValueError` if it is damaged."""
    try:
        if data.startswith(b"\x89PNG\r\n\x1a\n"):
            data.rindex(b"IEND")
            return "png", struct.unpack_from(">II", data, data.index(b"IHDR", 12, 16) + 4)
        if data.startswith((b"GIF87a", b"GIF89a")):
            return "gif", max(_gif_sizes(data), key=max)
        if data.startswith(b"\xff\xd8\xff"):
            return "jpeg", _jpeg_size(data)
        if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
            return "webp", _webp_size(data)
        if data[4:12] in (b"ftypavif", b"ftypavis"):
            return "avif", max(_avif_sizes(data), key=max)
    except (struct.error, IndexError):
        raise ValueError from None
    return None


def _gif_sizes(data: bytes) -> Iterator[Size]:
    """Its screen's, and how far each frame reaches, which a browser widens the screen to."""
    yield struct.unpack_from("<HH", data, 6)
    at = 13 + _gif_palette(data[10:11])
    while at + 10 <= len(data) and data[at] in b",!":
        if data[at] == ord(","):
            left, top, width, height = struct.unpack_from("<HHHH", data, at + 1)
            yield left + width, top + height
            at += 9 + _gif_palette(data[at + 9 : at + 10])
        at += 2
        while at < len(data) and data[at]:
            at += 1 + data[at]
        at += 1


def _gif_palette(flags: bytes) -> int:
    return 6 << (flags[0] & 7) if flags and flags[0] & 0x80 else 0


def _jpeg_size(data: bytes) -> Size:
    at = 2
    while segment := _JPEG_SEGMENT.search(data, at):
        if segment[0][1] in _JPEG_FRAMES:
            return struct.unpack_from(">HH", data, segment.end() + 3)[::-1]
        at = segment.end() + struct.unpack_from(">H", data, segment.end())[0]
    raise ValueError


def _webp_size(data: bytes) -> Size:
    if data[12:16] == b"VP8X":
        (width,), (height,) = struct.unpack_from("<I", data, 23), struct.unpack_from("<I", data, 26)
        return (width >> 8) + 1, (height >> 8) + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


def _avif_sizes(data: bytes) -> Iterator[Size]:
    """Each item's. The first may be only a thumbnail, or one tile of many."""
    return (struct.unpack(">II", size) for size in _AVIF_SIZE.findall(data))
