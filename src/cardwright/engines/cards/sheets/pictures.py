"""Pictures, known by their bytes and carried as data URLs.

A page draws them only as images, where a browser runs no script and fetches nothing. An SVG must
also be harmless if someone saves it and opens it by itself.
"""

import base64
import re
from collections.abc import Iterator
from urllib.parse import unquote
from xml.etree import ElementTree

from cardwright.engines.cards.sheets.limits import (
    MAX_FILE_BYTES,
    MAX_PICTURE_SIDE,
    SheetError,
    too_large,
)
from cardwright.engines.cards.sheets.rasters import Size, measure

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
_INNER_PICTURE = re.compile(r"data:image/(?:[^,]{0,80};base64,([\w+/=%\s]*+))?", re.IGNORECASE)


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
        raster = measure(data)
    except ValueError:
        raise SheetError(name, None, "the picture is damaged or cut short") from None
    if cause := _objection_to_size("it", raster[1]) if raster else _objection_to_svg(data):
        raise SheetError(name, None, cause)
    return raster[0] if raster else "svg+xml"


def _objection_to_size(what: str, size: Size) -> str | None:
    if max(size) <= MAX_PICTURE_SIDE:
        return None
    limit = f"the limit is {MAX_PICTURE_SIDE:,} a side"
    return f"{what} is {size[0]:,} by {size[1]:,} pixels, and {limit}; save it smaller"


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
    return next(filter(None, map(_objection_to_inner, _inner_pictures(root))), None)


def _inner_pictures(root: ElementTree.Element) -> Iterator[str]:
    """The base 64 of each that could be drawn; nothing for one that is spelt in another way."""
    for element in root.iter():
        texts = ["".join(element.itertext())] if _local(element.tag) == "style" else []
        for text in (*texts, *element.attrib.values()):
            yield from _INNER_PICTURE.findall(_unescaped(text))


def _objection_to_inner(digits: str) -> str | None:
    try:
        raster = measure(base64.b64decode(f"{unquote(digits)}=="))
    except ValueError:
        raster = None
    if raster is None:
        return "a picture inside the SVG is damaged, or is not in base 64; save it as PNG"
    return _objection_to_size("a picture inside it", raster[1])


def _local(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _unescaped(style: str) -> str:
    """A style sheet may spell any letter of `url` as an escape."""
    return _CSS_ESCAPE.sub(lambda found: found[2] or chr(min(int(found[1], 16), 0xFFFD)), style)


def _leads_out(style: str) -> bool:
    return bool(_OUTWARD_STYLE.search(_unescaped(style)))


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
