"""How much the tabletop takes."""

SIGNED = range(-(2**31), 2**31)
UNSIGNED = range(2**32)

MAX_NAME_BYTES = 255
MAX_CHAT_BYTES = 4095

MAX_PLAYERS = 16
MAX_SPECTATORS = 200

MAX_COMMANDS = 256
"""Sent together, with those inside a judge's."""
MAX_WORK = 50_000
"""Events made and cards handled by commands sent together, past which the rest are refused."""
MAX_JUDGE_DEPTH = 4
MAX_LIST = 20_000
"""Entries in any other list of a command."""

# For each player.
MAX_TOKENS = 1000
MAX_COUNTERS = 64
MAX_ARROWS = 200
MAX_HELD = 25_000
"""Past this many cards in all their zones, a player can be passed no more."""

MAX_CARD_COUNTERS = 16
"""Kinds of counter on one card."""
MAX_CARD_COUNTER_VALUE = 999

MAX_SIDES = 1_000_000
MAX_DICE = 100

MAX_X = 999_999
"""The furthest place along a row that can be asked for, so that `x` stays within 32 bits."""


def cut(text: str, size: int = MAX_NAME_BYTES) -> str:
    """At most `size` bytes of UTF-8, without half a character at the end."""
    return text[:size].encode()[:size].decode(errors="ignore")


def clamp(value: int, low: int, high: int) -> int:
    return max(low, min(value, high))
