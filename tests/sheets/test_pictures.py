import struct
from random import Random

import pytest

import cardwright
from benchmarks.limits import swollen
from cardwright.engines.cards.sheets import SheetError, read_file
from tests.sheets.woods import FILES, OWL, RULES, SVG, png, url

SWOLLEN = swollen.pictures()


def rasters(side):
    """The beginnings of files, as far as their sizes."""
    webp = b"RIFF\0\0\0\0WEBP"
    return [
        ("png", png(1, side)),
        ("gif", b"GIF89a" + struct.pack("<HH", side, 1)),
        ("jpeg", b"\xff\xd8\xff\xe0\0\4ab\xff\xff\xc2\0\x11\x08" + struct.pack(">HH", side, 1)),
        ("webp", webp + b"VP8 " + bytes(10) + struct.pack("<HH", 1, side)),
        ("webp", webp + b"VP8L" + bytes(5) + struct.pack("<I", (side - 1) << 14)),
        ("webp", webp + b"VP8X" + bytes(11) + (side - 1).to_bytes(3, "little")),
        ("avif", b"\0\0\0\x1cftypavif" + b"ispe\0\0\0\0" + struct.pack(">II", 1, side)),
    ]


def test_a_picture_is_known_by_its_bytes_and_not_by_its_name():
    for kind, data in [*rasters(4096), ("svg+xml", OWL)]:
        assert read_file("a.png", data) == url(kind, data)
    mislabelled = {**FILES, "fox.png": FILES["fox.png"].replace("image/png", "text/html")}
    assert cardwright.load_source(RULES, mislabelled).files == FILES


def test_a_picture_of_too_many_pixels_is_refused():
    for _, data in rasters(4097):
        with pytest.raises(SheetError, match=r"4,097.* the limit is 4,096 a side"):
            read_file("a.png", data)


@pytest.mark.parametrize("name", SWOLLEN)
def test_a_huge_picture_cannot_pass_for_a_small_one(name):
    with pytest.raises(SheetError, match="20,000 by 20,000 pixels"):
        read_file(name, SWOLLEN[name])


def test_an_svg_may_refer_to_its_own_parts():
    body = f"""<linearGradient id="g"/><path id="p" fill="url( '#g' )"/><use href="#p"/>
        <image href="{url("png", png())}"/>"""
    assert read_file("a.svg", SVG.format(body).encode()).startswith("data:image/svg+xml;")


COPIES = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (SVG.format("<script>1</script>"), "has <script>"),
        (SVG.format('<path onload="1"/>'), "has the script onload"),
        (SVG.format("<foreignObject/>"), "has <foreignobject>"),
        (SVG.format('<image href="other.png"/>'), "a link to another file"),
        (SVG.format('<a href="javascript:1"/>'), "a link to another file"),
        (SVG.format("<style>@import 'a.css';</style>"), "a link to another file"),
        (SVG.format('<path fill="url(a.svg#b)"/>'), "a link to another file"),
        (SVG.format(r'<path style="fill: u\72 \l(a.svg#b)"/>'), "a link to another file"),
        (SVG.format("<path style='mask: image-set(\"a.png\")'/>"), "a link to another file"),
        (SVG.format(f'<path fill="url({url("png", png(4097))})"/>'), "inside it is 4,097 by 1"),
        (SVG.format('<image href="data:image/png,%89PNG"/>'), "is not in base 64"),
        (SVG.format(COPIES), "too many shapes"),
        (SVG.format('<use id="a" href="#a"/>'), "too many shapes"),
        ('<!DOCTYPE svg [<!ENTITY a "b">]>' + SVG.format("&a;"), "may not declare entities"),
        (SVG.format("<g>"), "the SVG is damaged"),
        ("<svg/>", "an SVG begins <svg xmlns="),
        ("<html><svg/></html>", "is not a PNG"),
    ],
    ids=lambda value: value[-24:],
)
def test_an_svg_may_only_draw(text, error):
    with pytest.raises(SheetError, match=f"^a.svg: .*{error}"):
        read_file("a.svg", text.encode())


def test_any_damage_gives_a_picture_or_a_clear_error():
    rng, refused = Random(0), 0
    samples = [*(data for _, data in rasters(9)), b'<?xml version="1.0" encoding="utf-8"?>' + OWL]
    for data in samples * 100:
        at = rng.randrange(len(data))
        try:
            read_file("a.png", data[:at] + rng.randbytes(1) + data[at + rng.choice((1, 99)) :])
        except SheetError:
            refused += 1
    assert 200 < refused < 800


def test_deeply_nested_styles_are_refused_before_any_is_read():
    styles = "<style>@import" * 100 + "</style>" * 100
    with pytest.raises(SheetError, match="too many shapes"):
        read_file("fox.svg", SVG.format(styles).encode())
