"""Many simulated games, and what they say about the rules.

A `Plan` is cut into batches, which are played anywhere and in any order. Each gives a `Tally` of
whole numbers, so tallies merge to the same total however the work was cut, and the `Report` is a
function of that total.
"""

from cardwright.playtest.batch import play_batch
from cardwright.playtest.entrants import BotError, python_bot
from cardwright.playtest.job import CrewError, Job, run
from cardwright.playtest.page import render_html
from cardwright.playtest.plan import Plan
from cardwright.playtest.report import Report
from cardwright.playtest.spreadsheet import render_csv

__all__ = [
    "BotError",
    "CrewError",
    "Job",
    "Plan",
    "Report",
    "play_batch",
    "python_bot",
    "render_csv",
    "render_html",
    "run",
]
