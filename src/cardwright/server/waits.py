"""Telling someone who has been throttled how long to wait."""

import math

from cardwright.service.failures import Failure
from cardwright.store import Throttled
from cardwright.table.wording import counted


def too_many(cause: str, throttled: Throttled) -> Failure:
    seconds = math.ceil(throttled.seconds)
    count, unit = (seconds, "second") if seconds < 90 else (math.ceil(seconds / 60), "minute")
    words = f"{cause}. Try again in {counted(count, unit)}."
    return Failure(429, words, headers={"Retry-After": str(seconds)})
