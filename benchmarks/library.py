"""How quickly a large library answers: `python -m benchmarks.library [--rules N]`.

It fills a temporary SQLite file, and a PostgreSQL of its own, with rules made of seeded words.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from statistics import median

from sqlalchemy import insert, text

from cardwright.engines.mau.rule import Rule
from cardwright.store import Store, tables
from tests.postgres import Postgres

RUNS = 15
RULES_EACH = 50
WORDS = (
    "after a player plays takes the next red yellow blue green card seven eight turn skips draws "
    "two more fewest hand stack second order reversed winner starts with may any number colour"
)


def fill(store: Store, size: int) -> None:
    """As `Library.publish` would, but in one transaction."""
    rng, words = random.Random(1), WORDS.split()
    names = [f"author {number}" for number in range(size // RULES_EACH + 1)]
    authors = [made.account for name in names if (made := store.accounts.create(name, "hash"))]
    same = {"version": 1, "starts": False, "published": 0, "standing": "published", "reason": b""}
    rules, listing = [], []
    for number in range(1, size + 1):
        author = authors[number // RULES_EACH]
        name = f"{' '.join(rng.sample(words, 2))} {number}".encode()
        description = " ".join(rng.sample(words, 16)).encode()
        told = {"name": name, "likeness": name, "description": description, "source": b";" * 600}
        rules.append({"account": author.id, **told, **same})
        searched = b" ".join((name, description, author.name.encode()))
        listing.append({"number": number, "title": name, "words": searched})
    with store.transaction() as connection:
        connection.execute(insert(tables.library_rules), rules)
        connection.execute(insert(tables.library_listing), listing)
        connection.execute(text("ANALYZE"))


def milliseconds(job: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        began = time.perf_counter()
        job()
        times.append(time.perf_counter() - began)
    return 1000 * median(times)


def measure(url: str, size: int) -> dict[str, float]:
    with closing(Store(url)) as store:
        fill(store, size)
        library, author = store.library, store.accounts.all()[0]
        versions = (Rule("Skip", "Skips.", str(version)) for version in range(RUNS))
        jobs: dict[str, Callable[[], object]] = {
            "The newest page": partial(library.search, ""),
            "A common word": partial(library.search, "seven"),
            "A word that no rule has": partial(library.search, "zebra"),
            "Seven common words, and that one": partial(library.search, "a e r s t n l zebra"),
            "Random, at its furthest": partial(library.pick, size - 1),
            "Publishing": lambda: library.publish(author, next(versions)),
        }
        return {name: milliseconds(job) for name, job in jobs.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rules", type=int, default=50_000)
    size = parser.parse_args().rules
    with tempfile.TemporaryDirectory() as folder, Postgres(durable=True) as server:
        columns = [measure(url, size) for url in (f"{folder}/library.db", server.new_database())]
    print(f"| {size:,} rules | SQLite | PostgreSQL |\n| --- | --- | --- |")
    for name in columns[0]:
        print(f"| {name} | {' | '.join(f'{column[name]:.0f} ms' for column in columns)} |")


if __name__ == "__main__":
    main()
