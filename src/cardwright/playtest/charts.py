"""The geometry of the page's charts, as percentages, so that they fit any width."""

from collections.abc import Sequence
from dataclasses import dataclass

from cardwright.playtest.figures import Distribution
from cardwright.playtest.inference import Estimate
from cardwright.playtest.words import number, percent

_MOST_TICKS = 6
_WIDEST_COLUMN = 16


@dataclass(frozen=True, slots=True)
class Column:
    x: float
    width: float
    height: float
    caption: str
    tick: str


def columns(spread: Distribution) -> list[Column]:
    bars, total = spread.bars, sum(bar.count for bar in spread.bars)
    tallest, step = max(bar.count for bar in bars), min(100 / len(bars), _WIDEST_COLUMN)
    left, every = (100 - step * len(bars)) / 2, -(-len(bars) // _MOST_TICKS)
    found = []
    for place, bar in enumerate(bars):
        start, end = number(bar.start), number(bar.start + spread.bar_width)
        caption = f"{start} to under {end}"
        if open_ended := bar is bars[-1] and spread.most >= bar.start + spread.bar_width:
            caption, start = f"{start} or more", f"{start}+"
        ticked = open_ended or (place % every == 0 and (every == 1 or place < len(bars) - 2))
        found.append(
            Column(
                round(left + step * (place + 0.06), 2),
                round(step * 0.88, 2),
                round(max(100 * bar.count / tallest, 1), 2) if bar.count else 0,
                f"{caption}: {percent(bar.count / total)}",
                start if ticked else "",
            )
        )
    return found


def reach(shares: Sequence[Estimate]) -> float:
    """The round share at which an axis for these ends."""
    highest = max(each.high or each.mean for each in shares)
    return next((top for top in (0.1, 0.2, 0.4, 0.6, 0.8) if highest <= top), 1.0)


def along(share: float | None, top: float) -> str:
    return f"{100 * min((share or 0) / top, 1):.2f}%"
