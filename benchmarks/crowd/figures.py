"""A run's findings, as the figures that are printed."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict

from benchmarks.crowd.player import Attempt
from benchmarks.crowd.trial import Findings, Outage, Plan
from cardwright.table import Json

LATE_SECONDS = 0.1


def figures(plan: Plan, found: Findings) -> Json:
    scheduled = [each for each in found.attempts if each.due is not None]
    calm = [each for each in scheduled if not _spans(each, found.outages)]
    timed = [each for each in calm if each.acknowledged]
    waits = sorted(each.answered - each.made for each in timed)
    from_due = sorted(each.answered - each.due for each in timed)
    return {
        "tables": plan.tables,
        "nodes": plan.nodes,
        "seconds": round(found.seconds, 1),
        "acknowledged": sum(each.acknowledged for each in scheduled),
        "audited": sum(each.acknowledged for each in found.attempts),
        **asdict(found.faults),
        "refused": dict(Counter(each.refusal for each in found.attempts if each.refusal)),
        "dropped_sockets": found.drops,
        "rematches": found.rematches,
        "p50_ms": _percentile_ms(waits, 50),
        "p99_ms": _percentile_ms(waits, 99),
        "max_ms": _percentile_ms(waits, 100),
        "p99_from_due_ms": _percentile_ms(from_due, 99),
        "behind_schedule": found.never_made + sum(e.made - e.due > LATE_SECONDS for e in calm),
        "moves_per_second": round(len(timed) / found.seconds, 1),
        "server_cpu_share": round(found.server_cpu / found.seconds, 3),
        "server_cpu_ms_per_move": round(1000 * found.server_cpu / len(timed), 2) if timed else None,
        "generator_cpu_share": round(found.generator_cpu / found.seconds, 3),
        "idle_mb": round(found.idle_megabytes, 1),
        "mb_per_table": round((found.peak_megabytes - found.idle_megabytes) / plan.tables, 3),
        "baseline_round_trip_ms": round(1000 * found.round_trip, 3),
        "baseline_commit_ms": round(1000 * found.commit, 3),
        "p50_over_baseline": _ratio(_percentile_ms(waits, 50), found.round_trip + found.commit),
        "kills": len(found.outages),
        **(_of_kills(found, len(scheduled) - len(calm)) if found.outages else {}),
    }


def _of_kills(found: Findings, untimed: int) -> Json:
    lengths = sorted(outage.ended - outage.began for outage in found.outages)
    return {
        "kills_with_moves_in_flight": sum(outage.in_flight > 0 for outage in found.outages),
        "resent": sum(each.sendings > 1 for each in found.attempts),
        "resent_already_applied": sum(each.already_applied for each in found.attempts),
        "rooms_taken_over": sum(outage.taken_over for outage in found.outages),
        "moves_in_outages": untimed,
        "outage_p50_ms": _percentile_ms(lengths, 50),
        "outage_max_ms": _percentile_ms(lengths, 100),
    }


def _spans(attempt: Attempt, outages: Sequence[Outage]) -> bool:
    return any(attempt.due < each.ended and attempt.answered > each.began for each in outages)


def _percentile_ms(seconds: Sequence[float], percent: int) -> float | None:
    """By nearest rank, of sorted times."""
    return (
        round(1000 * seconds[math.ceil(len(seconds) * percent / 100) - 1], 2) if seconds else None
    )


def _ratio(milliseconds: float | None, seconds: float) -> float | None:
    return None if milliseconds is None else round(milliseconds / 1000 / seconds, 1)
