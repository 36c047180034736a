"""Pictures, known by their bytes and carried as data URLs.

A page draws them only as images, where a browser runs no script and fetches nothing. An SVG must
also be harmless if someone saves it and opens it by itself.
"""

import base64
import re
import struct
from xml.etree import ElementTree

from cardwright.engines.cards.sheets.limits import (
    MAX_FILE_BYTES,
    MAX_PICTURE_SIDE,
    SheetError,
    too_large,
)

SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp", ".avif", ".svg")
BLANK = "data:image/gif;base64,R0lGODlhAQABAAAAACw="

_SVG = "{http://www.w3.org/2000/svg}svg"
_MAX_SHAPES = 50_000
_MAX_NESTING = 64
_ACTIVE = ("script", "foreignobject", "iframe", "handler", "set", "animate")
_INWARD = r"""[\s"']*+(?:#|data:(?:image/(?:png|jpe?g|gif|webp)|font/|application/(?:x-)?font))"""
_INWARD_LINK = re.compile(_INWARD, re.IGNORECASE)
_OUTWARD_STYLE = re.compile(rf"@import|image-set\(|url\((?!{_INWARD})", re.IGNORECASE)
_CSS_ESCAPE = re.compile(r"\\(?:([0-9a-fA-F]{1,6})\s?|(.))")
_JPEG_FRAMES = frozenset(range(0xC0, 0xD0)) - {0xC4, 0xC8, 0xCC}


def data_url(name: str, data: bytes) -> str:
    """Raises `SheetError`."""
    return f"data:image/{_kind(name, data)};base64,{base64.b64encode(data).decode()}"


def checked(name: str, url: str) -> tuple[str, int]:
    """Somebody else's data URL, labelled by what it holds, and its bytes. Raises `SheetError`."""
    if len(url) > MAX_FILE_BYTES * 4 // 3 + 100:
        raise too_large(name)
    label, _, digits = url.partition(";base64,")
    try:
        data = base64.b64decode(digits, validate=True)
    except ValueError:
        data = b""
    if not data or not label.startswith("data:"):
        raise SheetError(name, None, "a picture must be given as a data URL, in base 64")
    if len(data) > MAX_FILE_BYTES:
        raise too_large(name)
    labelled = data_url(name, data)
    # The caller may keep what it was given, and need not then hold every picture twice.
    return url if labelled == url else labelled, len(data)


def _kind(name: str, data: bytes) -> str:
    try:
        raster = _raster(data)
    except (struct.error, IndexError, ValueError):
        raise SheetError(name, None, "the picture is damaged or cut short") from None
    if raster is None:
        if cause := _objection_to_svg(data):
            raise SheetError(name, None, cause)
        return "svg+xml"
    kind, (width, height) = raster
    if max(width, height) > MAX_PICTURE_SIDE:
        cause = (
            f"it is {width:,} by {height:,} pixels, and the limit is {MAX_PICTURE_SIDE:,} a side"
        )
        raise SheetError(name, None, cause)
    return kind


def _raster(data: bytes) -> tuple[str, tuple[int, ...]] | None:
    """The format, width and height."""
    if data.startswith(b"\x89PNG\r\n\x1a\n"):
        data.rindex(b"IEND")
        return "png", struct.unpack_from(">II", data, 16)
    if data.startswith((b"GIF87a", b"GIF89a")):
        return "gif", struct.unpack_from("<HH", data, 6)
    if data.startswith(b"\xff\xd8\xff"):
        return "jpeg", _jpeg_size(data)
    if data.startswith(b"RIFF") and data[8:12] == b"WEBP":
        return "webp", _webp_size(data)
    if data[4:12] in (b"ftypavif", b"ftypavis"):
        return "avif", struct.unpack_from(">II", data, data.index(b"ispe") + 8)
    return None


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while data[at + 1] not in _JPEG_FRAMES:
        padding = data[at + 1] == 0xFF
        at += 1 if padding else 2 + struct.unpack_from(">H", data, at + 2)[0]
    height, width = struct.unpack_from(">HH", data, at + 5)
    return width, height


def _webp_size(data: bytes) -> tuple[int, int]:
    if data[12:16] == b"VP8X":
        (width,), (height,) = struct.unpack_from("<I", data, 23), struct.unpack_from("<I", data, 26)
        return (width >> 8) + 1, (height >> 8) + 1
    if data[12:16] == b"VP8L":
        (bits,) = struct.unpack_from("<I", data, 21)
        return (bits & 0x3FFF) + 1, (bits >> 14 & 0x3FFF) + 1
    width, height = struct.unpack_from("<HH", data, 26)
    return width & 0x3FFF, height & 0x3FFF


def _objection_to_svg(data: bytes) -> str | None:
    no_picture = "it is not a PNG, JPEG, GIF, WebP, AVIF or SVG picture"
    if b"<svg" not in data or b"\0" in data:
        return no_picture
    if re.search(rb"<!ENTITY|<!ATTLIST|<\?xml-stylesheet", data):
        return "an SVG may not declare entities or style sheets; save it as plain SVG"
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        return f"the SVG is damaged: {str(error)[:80]}"
    if root.tag != _SVG:
        return f'an SVG begins <svg xmlns="{_SVG[1:-4]}"' if root.tag == "svg" else no_picture
    # First, since a style's text is read again for each style that it is inside.
    if _too_intricate(root):
        return "the SVG has too many shapes; save it as PNG"
    if found := next(filter(None, map(_active_part, root.iter())), None):
        return f"an SVG may only draw, and this one has {found}; save it as plain SVG or as PNG"
    return None


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _leads_out(style: str) -> bool:
    """A style sheet may spell any letter of `url` as an escape."""
    plain = _CSS_ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0xFFFD)), style)
    return bool(_OUTWARD_STYLE.search(plain))


def _active_part(element: ElementTree.Element) -> str | None:
    tag = _local(element.tag)
    if tag in _ACTIVE or element.tag.startswith("{http://www.w3.org/1999/xhtml}"):
        return f"<{tag[:40]}>"
    if tag == "style" and _leads_out("".join(element.itertext())):
        return "a link to another file"
    for key, value in element.attrib.items():
        if key.lower().startswith("on"):
            return f"the script {key[:40]}"
        if _leads_out(value) or (_local(key) == "href" and not _INWARD_LINK.match(value)):
            return "a link to another file"
    return None


def _too_intricate(root: ElementTree.Element) -> bool:
    """Each `use` is counted as all that it copies, since ten of them can stand for millions."""
    by_id = {f"#{each.get('id')}": each for each in reversed(list(root.iter()))}
    level, shapes = [root], 0
    for _ in range(_MAX_NESTING):
        below: list[ElementTree.Element] = []
        for element in level:
            links = (element.get(key) for key in ("href", "{http://www.w3.org/1999/xlink}href"))
            below += (*element, *(by_id[link] for link in links if link in by_id))
            if shapes + len(below) > _MAX_SHAPES:
                return True
        level, shapes = below, shapes + len(below)
    return bool(level)
