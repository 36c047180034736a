"""Stacks the deck, for `start(deal=...)`."""

from collections import Counter
from collections.abc import Mapping
from typing import TypeAlias

from cardwright.engines.cards.board import Board
from cardwright.errors import did_you_mean

Deal: TypeAlias = Mapping[str, tuple[str, ...]]


def code_of(face: Mapping[str, str]) -> str:
    """What a deal calls the card: "10H", or else its title."""
    code = face.get("rank", "") + face.get("suit", "")[:1]
    if "rank" not in face or "suit" not in face:
        code = face.get("title") or face.get("name") or code
    return code.upper()


def _code(board: Board, card: int) -> str:
    return code_of(board.furniture.face(card))


def _zones(board: Board) -> dict[str, tuple[int, ...]]:
    return {board.name(zone): pile for zone, pile in enumerate(board.piles)}


def stacking(board: Board, deal: Deal) -> dict[int, int]:
    """For a board as prepared: whose face each card must wear for the deal to come out."""
    zones = _zones(board)
    spare: dict[str, list[int]] = {}
    for card in reversed(board.furniture.cards):
        spare.setdefault(_code(board, card), []).append(card)
    worn = {}
    for zone, codes in deal.items():
        if zone not in zones:
            raise ValueError(f"deal: no zone {zone!r}{did_you_mean(str(zone), zones)}")
        if len(codes) > len(zones[zone]):
            raise ValueError(f"deal: {zone} is dealt {len(zones[zone])} cards, not {len(codes)}")
        for card, code in zip(zones[zone], codes, strict=False):
            if code.upper() not in spare:
                raise ValueError(
                    f"deal: this game has no card {code!r}; write cards like '10H', or by title"
                )
            if not spare[code.upper()]:
                raise ValueError(f"deal: {code} is named more often than the deck holds it")
            worn[card] = spare[code.upper()].pop()
    # The cards whose faces were taken get the faces that were given up; all others keep theirs.
    bare = sorted(set(worn.values()) - set(worn))
    return worn | dict(zip(bare, sorted(set(worn) - set(worn.values())), strict=True))


def confirm(board: Board, deal: Deal) -> None:
    zones = _zones(board)
    for zone, codes in deal.items():
        held = Counter(_code(board, card) for card in zones.get(zone, ()))
        if not Counter(code.upper() for code in codes) <= held:
            raise ValueError(f"deal: {zone} cannot be stacked, as the rules deal it by its faces")
