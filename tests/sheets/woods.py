"""A small game whose cards come from a sheet, and pictures for it."""

import base64
import struct
import zlib
from pathlib import Path

import cardwright
from cardwright import catalog
from cardwright.table import Scalar

RULES = (
    catalog.starter("Woods")
    .replace("deck()[:shuffle]", ":board.deck(name: 'cards')[:shuffle]")
    .replace("function deck()", "// function deck()")
)
SHEET = """\
Title,Count,Suit,Rank,Text,Image
Fox,12,wood,3,Scores {rank}.,fox.png
Barn Owl,12,sky,2,,art/owl.svg
Hare,12,field,1,,
"""
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">{}</svg>'


def png(width: int = 1, height: int = 1, padding: int = 0) -> bytes:
    def chunk(kind, data):
        body = kind + data
        return struct.pack(">I", len(data)) + body + struct.pack(">I", zlib.crc32(body))

    head = chunk(b"IHDR", struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0))
    pixels = chunk(b"IDAT", zlib.compress(b"\0\0")) + chunk(b"zzZz", bytes(padding))
    return b"\x89PNG\r\n\x1a\n" + head + pixels + chunk(b"IEND", b"")


def url(kind: str, data: bytes) -> str:
    return f"data:image/{kind};base64,{base64.b64encode(data).decode()}"


OWL = SVG.format('<circle r="4"/>').encode()
PICTURES = {"fox.png": url("png", png()), "art/owl.svg": url("svg+xml", OWL)}
FILES = {"cards.csv": SHEET, **PICTURES}


def woods(**options: Scalar) -> cardwright.Game:
    return cardwright.load_source(RULES, FILES, **options)


def lay_out(folder: Path) -> Path:
    """Writes the game into the folder, and gives the path of its rules."""
    (folder / "art").mkdir(parents=True)
    (folder / "art/owl.svg").write_bytes(OWL)
    (folder / "fox.png").write_bytes(png())
    (folder / "cards.csv").write_text(SHEET, "utf-8")
    (folder / "woods.ges").write_text(RULES, "utf-8")
    return folder / "woods.ges"
