"""What the evidence says, in plain words.

A problem or a warning is a finding: something to look into. A note only helps to read the figures.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from cardwright.playtest.coverage import Passage
from cardwright.playtest.evidence import ActionUse, Evidence, Trouble
from cardwright.playtest.figures import Figures
from cardwright.playtest.skill_sample import SKILL_BOT, SKILL_MOVES
from cardwright.playtest.words import (
    change,
    listed,
    number,
    percent,
    shift,
    side_name,
    span,
    with_interval,
)
from cardwright.table.wording import counted

# With fewer than these, that something never happened says little.
_ENOUGH_GAMES = 100
_ENOUGH_OFFERS = 100
_ENOUGH_PLAYS_A_CARD = 20
_ENOUGH_FOR_SKILL = 30


@dataclass(frozen=True, slots=True)
class Finding:
    level: Literal["problem", "warning", "note"]
    kind: str
    title: str
    text: str
    trouble: Trouble | None = None
    passages: tuple[Passage, ...] = ()


def remarks(evidence: Evidence) -> list[Finding]:
    # If most games stop, whatever comes after that point is bound to go unused.
    unused = (_actions, _cards, _lines) if 2 * evidence.finished >= evidence.games > 0 else ()
    sources = (_troubles, _seats, _variants, *unused, _skill, _sample)
    return [each for source in sources for each in source(evidence)]


def _troubles(evidence: Evidence) -> Iterator[Finding]:
    for trouble in evidence.troubles:
        rate = with_interval(trouble.rate, True)
        how_often = f"In {trouble.games:,} of {counted(evidence.games, 'game')}, or {rate}"
        if not trouble.games:
            pressed = trouble.examples[0].sample == "button"
            how_often = "On pressing a table's button" if pressed else "In the skill sample"
        text = f"{how_often}: {trouble.message.rstrip('.')}."
        yield Finding("problem", trouble.kind, trouble.title, text, trouble)
    if untold := evidence.games - evidence.finished - sum(t.games for t in evidence.troubles):
        text = f"{counted(untold, 'more game')} stopped for other causes. Mend these to see them."
        yield Finding("problem", "fault", "More causes than are listed", text)


def _seats(evidence: Evidence) -> Iterator[Finding]:
    for index, variant in enumerate(evidence.variants):
        sides = [test.seats for test in evidence.seat_tests if test.variant == index and test.real]
        if sides:
            yield _advantage(variant, sides)
        elif len(variant.sides) > 1:
            yield _no_advantage(variant)


def _advantage(variant: Figures, sides: list[tuple[int, ...]]) -> Finding:
    even = variant.even_share or 0
    wins = {side: variant.seats[side[0]].wins for side in sides}
    furthest = max(sides, key=lambda side: abs(wins[side].mean - even))
    what = "an advantage" if wins[furthest].mean > even else "a disadvantage"
    title = (
        f"{side_name(furthest)} {'have' if len(furthest) > 1 else 'has'} {what}{_under(variant)}"
    )
    each = (f"{side_name(side)} won {with_interval(wins[side], True)}." for side in sides)
    text = f"{' '.join(each)} An even share is {percent(even)}, and luck does not explain the gap."
    return Finding("warning", "seat_advantage", title, text)


def _no_advantage(variant: Figures) -> Finding:
    even = variant.even_share or 0
    bounds = (bound for seat in variant.seats for bound in (seat.wins.low, seat.wins.high))
    reach = round(100 * max(abs((bound or 0) - even) for bound in bounds))
    games = counted(variant.finished, "game")
    text = (
        f"The gaps between seats are within what luck gives in {games}. "
        f"An edge of up to {counted(max(reach, 1), 'percentage point')} could still hide in them."
    )
    title = "No sign that a seat is favoured"
    if variant.finished < _ENOUGH_GAMES:
        title = "Too few games to tell whether the seats are even"
    return Finding("note", "seats", title + _under(variant), text)


def _under(variant: Figures) -> str:
    return f" with {variant.label}" if variant.label else ""


def _variants(evidence: Evidence) -> Iterator[Finding]:
    for (first, second), group in groupby(evidence.comparisons, lambda c: (c.first, c.second)):
        pair = list(group)
        leaning = [c.measure for c in pair if c.verdict == "play more"]
        more = f" It takes more games to be sure of {listed(leaning)}." if leaning else ""
        if real := [
            f"{c.measure} went from {shift(c.means, c.is_share)}, "
            f"a change of {change(c.difference, c.is_share)}"
            for c in pair
            if c.real
        ]:
            text = f"On the same deals: {'; '.join(real)}. Any other difference may be luck.{more}"
            yield Finding("warning", "variant", f"{second} differs from {first}", text)
        else:
            text = f"On the same deals, every difference that was measured may be luck.{more}"
            yield Finding("note", "variant", f"No clear difference of {second} from {first}", text)


def _actions(evidence: Evidence) -> Iterator[Finding]:
    unsure = []
    for name, use in evidence.actions.items():
        if use.chosen:
            continue
        tries = use.rejected or use.offered or _ENOUGH_OFFERS
        if use.depends_on or (evidence.finished >= _ENOUGH_GAMES and tries >= _ENOUGH_OFFERS):
            what, text = _unused(use, evidence)
            level: Literal["warning", "note"] = "note" if use.depends_on else "warning"
            yield Finding(level, "dead_action", f"The action “{name}” was {what}", text)
        else:
            unsure.append(f"“{name}”")
    if unsure:
        text = f"Nobody played {listed(unsure, 'or')}, but there were too few chances to tell why."
        yield Finding("note", "dead_action", f"{counted(len(unsure), 'action')} went unused", text)


def _unused(use: ActionUse, evidence: Evidence) -> tuple[str, str]:
    offered = f"It was on offer at {counted(use.offered, 'decision')}"
    if use.rejected:
        return "always rejected", f"{offered}, and rejected {counted(use.rejected, 'time')}."
    if use.offered:
        return "never chosen", f"{offered}. These bots pass it by, which people may not."
    text = f"Line {use.line} makes it, but it came up in none of {counted(evidence.games, 'game')}."
    why = f" It depends on {listed(use.depends_on)}." if use.depends_on else _unplayed(evidence)
    return "never offered", text + why


def _unplayed(evidence: Evidence) -> str:
    """A setting can reach a line in ways that reading the rules does not show."""
    about = evidence.plan.game.about
    others = ["options"] * bool(about.options) + ["numbers of players"] * (len(about.players) > 1)
    return f" Other {listed(others)} were not tried." if others else ""


def _cards(evidence: Evidence) -> Iterator[Finding]:
    cards = evidence.cards
    if cards and cards.never_chosen:
        sure = cards.plays >= _ENOUGH_PLAYS_A_CARD * cards.different
        title = f"{counted(len(cards.never_chosen), 'card')} never chosen"
        text = f"No move named {listed(cards.never_chosen, 'or')}, of {cards.plays:,} cards chosen."
        text += "" if sure else " That is too few to tell why."
        yield Finding("warning" if sure else "note", "unused_cards", title, text)


def _lines(evidence: Evidence) -> Iterator[Finding]:
    if (coverage := evidence.coverage) is None:
        return
    games = counted(coverage.games, "traced game")
    parts = [each for each in coverage.never_run if not each.minor]
    plain = tuple(each for each in parts if not each.depends_on)
    if plain:
        sure = min(coverage.games, evidence.finished) >= _ENOUGH_GAMES
        places = listed(list(dict.fromkeys(span(each.first, each.last) for each in plain)))
        text = f"None of {games} reached the code at line{'s' * (not places.isdigit())} {places}. "
        text += "It may be dead, or only rare." if sure else "That is too few to call it dead."
        text += _unplayed(evidence)
        title = f"{counted(len(plain), 'part')} of the rules never ran"
        yield Finding("warning" if sure else "note", "unrun_lines", title, text, passages=plain)
    if reasons := sorted({reason for each in parts for reason in each.depends_on}):
        count = counted(len(parts) - len(plain), "part")
        text = f"None of {games} reached code that depends on {listed(reasons, 'or')}."
        yield Finding("note", "unrun_lines", f"{count} of the rules did not apply", text)


def _skill(evidence: Evidence) -> Iterator[Finding]:
    skill, forced = evidence.skill, evidence.variants[0].forced
    if forced is not None and forced.mean == 1:
        yield Finding("note", "skill", "Pure luck", "No decision had more than one choice.")
        return
    if skill is None:
        if evidence.plan.skill_games != 0 and evidence.finished:
            text = "No deal of the skill sample was played to its end."
            yield Finding("note", "skill", "Skill was not measured", text)
        return
    search, random = skill.search, skill.random
    text = (
        f"In {counted(skill.games, 'extra deal')} against random players, {SKILL_BOT} "
        f"{'was ahead in' if skill.cut_short else 'won'} {with_interval(search.wins, True)} and "
        f"scored {number(search.score.mean)}. A random player with the same cards had "
        f"{percent(random.wins.mean)} and {number(random.score.mean)}."
    )
    if skill.cut_short:
        text += f" Long games ended at their first scoring after {SKILL_MOVES} moves."
    if skill.better:
        title = "Skill counts"
    elif skill.games < _ENOUGH_FOR_SKILL:
        title, text = "Too few games to tell skill from luck", text + " --skill plays more."
    else:
        title, text = (
            "No clear sign of skill",
            text + " A small edge would need more deals to show.",
        )
    yield Finding("note", "skill", title + _under(evidence.variants[0]), text)


def _sample(evidence: Evidence) -> Iterator[Finding]:
    plan, played = evidence.plan, evidence.variants[0].games
    if played > plan.games:
        text = (
            f"{played:,} were played for {plan.games:,}, so that each bot had each seat as often."
        )
        yield Finding("note", "sample", "The games were rounded up", text)
    elif played < plan.games:
        text = f"It played {played:,} of {counted(plan.games, 'game')}."
        yield Finding("note", "sample", "The playtest stopped early", text)
    if 0 < evidence.finished < evidence.games:
        text = (
            f"Wins, scores and lengths are of the {counted(evidence.finished, 'game')} that ended."
        )
        if 2 * evidence.finished < evidence.games:
            text += " They are the few that avoided the problem, so mend it before reading them."
        yield Finding("note", "sample", "Games that stopped are left out", text)
    if any(name.endswith("s") and ":" in name for name in set(plan.bots) - set(plan.python_bots)):
        text = "A bot thought against the clock, so the same seed may give another result."
        yield Finding("note", "sample", "This run cannot be repeated exactly", text)
    if plan.game.engine == "mau":
        text = (
            "Its rules are not GES, so lines and cards are not followed, and its records open in "
            "replay, not the lab. Search plays it as the quick bot does."
        )
        yield Finding("note", "sample", "Mau is measured in part", text)
