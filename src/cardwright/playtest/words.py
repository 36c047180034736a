"""Numbers and lists as a report says them."""

from collections.abc import Sequence

from cardwright.playtest.inference import Estimate
from cardwright.table.wording import series

_MOST_LISTED = 8


def number(value: float) -> str:
    """To about three figures."""
    size = abs(value)
    if size >= 1e12 or 1e-9 < size < 0.001:
        return f"{value:.3g}"
    text = f"{value:,.{0 if size >= 1000 else 1 if size >= 10 else 2 if size >= 0.1 else 3}f}"
    text = text.rstrip("0").rstrip(".") if "." in text else text
    return "0" if text == "-0" else text


def percent(share: float) -> str:
    return f"{number(share * 100)}%" if 0 < share < 0.001 else f"{share * 100:.1f}%"


def figure(estimate: Estimate, is_share: bool = False) -> str:
    return percent(estimate.mean) if is_share else number(estimate.mean)


def interval(estimate: Estimate, is_share: bool = False) -> str:
    if estimate.low is None or estimate.high is None:
        return "one game"
    if estimate.low == estimate.high:
        return "in every game"
    show = percent if is_share else number
    if show(estimate.low) == show(estimate.high):
        return f"±{show((estimate.high - estimate.low) / 2)}"
    return f"{show(estimate.low)} to {show(estimate.high)}"


def with_interval(estimate: Estimate, is_share: bool = False) -> str:
    return f"{figure(estimate, is_share)} ({interval(estimate, is_share)})"


def change(estimate: Estimate, is_share: bool) -> str:
    """A difference of shares is in percentage points."""
    scale, unit = (100, " points") if is_share else (1, "")
    text = _signed(estimate.mean * scale) + unit
    if estimate.low is None or estimate.high is None or estimate.low == estimate.high:
        return text
    return f"{text} ({_signed(estimate.low * scale)} to {_signed(estimate.high * scale)})"


def shift(means: tuple[float, float], is_share: bool) -> str:
    return " to ".join(map(percent if is_share else number, means))


def _signed(value: float) -> str:
    return ("+" if value > 0 else "") + number(value)


def listed(items: Sequence[str], word: str = "and") -> str:
    if len(items) > _MOST_LISTED:
        items = [*items[: _MOST_LISTED - 1], f"{len(items) - _MOST_LISTED + 1} more"]
    return series(items, word)


def side_name(seats: Sequence[int]) -> str:
    """Seats count from 0, as in the rules."""
    return f"Seat{'s' * (len(seats) > 1)} {listed([str(seat) for seat in seats])}"


def span(first: int, last: int) -> str:
    return str(first) if first == last else f"{first}–{last}"
