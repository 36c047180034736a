"""CPU time and peak memory at the usual size and at ten times it: `python -m benchmarks.growth`.

Each job is set up unmeasured, and then run in two forks: one timed, and one under `tracemalloc`,
whose peak is what the job itself allocates. The cycle collector is as the server has it. It needs
`fork`, so not Windows.
"""

import argparse
import json
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import cache
from multiprocessing import get_context
from random import Random

import cardwright
from benchmarks import library
from cardwright.engines.cards.host import HOST
from cardwright.engines.cards.lint.messages import HOOKS
from cardwright.ges.compiler import analyse, compile_rules
from cardwright.ges.formatter import format_rules
from cardwright.ges.lexer import tokenize
from cardwright.lab.diagnosis import diagnose
from cardwright.lab.proofs import proofs
from cardwright.lab.protocol import Trial
from cardwright.lab.room import LabRoom
from cardwright.room import Room
from cardwright.room.protocol import Hello, Play, Undo, Update
from cardwright.server.garbage import Collector
from cardwright.server.hosted import encode
from cardwright.server.hosted_replay import open_replay
from cardwright.server.tabletop import deck_reading
from cardwright.service.reopening import restore_match
from cardwright.store import Store
from tests.room.tabletop.parlour import READY, Parlour, draw, select

SCALES = (1, 10)
MOVES = 280
"""Five deals of Hearts."""

Job = Callable[[], object]


# A rules file


def renamed(source: str, suffix: str) -> str:
    """The same rules, with that suffix on each function, constant and message of their own."""
    symbols, tokens, lines = analyse(source, HOST), tokenize(source), source.split("\n")
    messages = {on.name for on in symbols.handlers} - {hook.name for hook in HOOKS.values()}
    for at in reversed(range(len(tokens) - 1)):
        token = tokens[at]
        tested = "is" in (tokens[at - 1].kind, tokens[at - 1].kind == "not" and tokens[at - 2].kind)
        called = token.text in symbols.overloads and (tested or tokens[at + 1].kind == "(")
        if called or token.kind == "CONST" or token.text in messages:
            line, end = lines[token.line - 1], token.column - 1 + len(token.text)
            lines[token.line - 1] = line[:end] + suffix + line[end:]
    return "\n".join(lines)


def rules(scale: int) -> str:
    source = cardwright.load("hearts").source
    return source + "".join(renamed(source, chr(ord("A") + n)) for n in range(scale - 1))


def first_check(scale: int) -> Job:
    # Comments that differ keep the parser from finding any passage in its memory.
    source = rules(scale).replace("\n", " //\n")
    return lambda: diagnose(source)


def edit_in_a_line(scale: int) -> Job:
    diagnose(source := rules(scale))
    return lambda: [diagnose(source.replace("'Scores'", f"'Scores {n}'", 1)) for n in (1, 2, 3)]


def new_first_line(scale: int) -> Job:
    diagnose(source := rules(scale))
    return lambda: [diagnose("\n" * lines + source) for lines in (1, 2, 3)]


def compiling(scale: int) -> Job:
    source = rules(scale) + "\n// Not in the cache of programs."
    return lambda: compile_rules(source, HOST).code.everything()


def formatting(scale: int) -> Job:
    source = rules(scale)
    return lambda: format_rules(source)


# A match


@cache
def hearts() -> cardwright.Game:
    """It never ends. Its functions remember results, so it is played a little first."""
    game = cardwright.load("hearts", deals=1000)
    play(game.start(seed=0), MOVES)
    return game


def play(match: cardwright.Match, count: int, *, watched: bool = False) -> cardwright.Match:
    rng, heard = Random(1), 0
    for _ in range(count):
        seat = match.to_act[0]
        match.play(seat, rng.choice(match.choices(seat)))
        if watched:
            match.view(0)
            heard += len(match.events(0, heard))
    return match


@cache
def played(scale: int) -> cardwright.Match:
    return play(hearts().start(seed=1), scale * MOVES)


def playing(scale: int) -> Job:
    match = hearts().start(seed=1)
    return lambda: play(match, scale * MOVES)


def watching(scale: int) -> Job:
    match = hearts().start(seed=1)
    return lambda: play(match, scale * MOVES, watched=True)


def recording(scale: int) -> Job:
    match = played(scale)
    return lambda: json.dumps(match.record())


def replaying(scale: int) -> Job:
    data = json.dumps(played(scale).record()).encode()
    return lambda: open_replay(data)


class Sitting:
    """One person and bots in a room, with every message written and the log kept."""

    def __init__(self, room: Room | LabRoom) -> None:
        self.room, self.rng, self.decisions = room, Random(1), 0
        self.send(Hello(room.token))

    def send(self, message: Hello | Play | Undo) -> None:
        pending = [self.room.receive(0, message)]
        while pending:
            effects = pending.pop()
            for _, letter in effects.letters:
                encode(letter)
                assert letter.type != "refusal", letter
                if isinstance(letter, Update):
                    self.update = letter
            pending += (self.room.bot_answered(task, task.run()) for task in effects.tasks)

    def decide(self, times: int) -> "Sitting":
        for _ in range(times):
            self.decisions += 1
            offer = next(offer for offer in self.update.view.offers if not offer.reusable)
            move = self.rng.choice(offer.moves())
            self.send(Play(str(self.decisions), 0, self.update.decision, move))
        return self


def new_room() -> Sitting:
    return Sitting(Room(hearts(), seed=1, level="easy"))


@cache
def old_room(scale: int) -> Sitting:
    return new_room().decide(scale * MOVES // 4)


def in_a_room(scale: int) -> Job:
    sitting = new_room()
    return lambda: sitting.decide(scale * MOVES // 4)


def in_the_lab(scale: int) -> Job:
    sitting = Sitting(LabRoom(Trial(hearts().source, seed=1, options={"deals": 1000})))
    return lambda: sitting.decide(scale * MOVES // 20)


def undoing(scale: int) -> Job:
    sitting = old_room(scale)
    return lambda: [sitting.send(Undo(f"undo {number}")) for number in range(10)]


def reloading(scale: int) -> Job:
    log = [json.dumps(entry.to_json()) for entry in old_room(scale).room.unsaved]
    return lambda: restore_match(hearts().source, list(map(json.loads, log)), None, None)


# The rest


def many_rooms(scale: int) -> Job:
    hearts()
    return lambda: [new_room().decide(4) for _ in range(10 * scale)]


def tabletop_deck(scale: int) -> Job:
    # Short names, since the message must fit in one frame.
    deck = "\n".join(f"1 Fox {number}" for number in range(100 * scale))

    def job() -> None:
        deck_reading.read(deck.encode())
        table = Parlour()
        table.knock("Bea")
        for who in ("Ann", "Bea"):
            assert table.do(who, READY, select(deck)) == ["RespOk"] * 2
        assert table.do("Ann", draw(50 * scale), {"type": "SHUFFLE"}) == ["RespOk"] * 2
        table.restart("Ann", "Bea")

    return job


def spreadsheet(scale: int) -> Job:
    rows = (f'Card {n},1,{n % 9},"1,5",yes,"Draw {n}, then pass."' for n in range(100 * scale))
    sheet = "\n".join(["Title,Count,Cost,Weight,Rare,Text", *rows])
    return lambda: proofs({"cards.csv": sheet}).sheets[0].rows[100 * scale - 1]


def rule_library(scale: int) -> Job:
    folder = tempfile.TemporaryDirectory()
    store = Store(f"{folder.name}/library.db")
    library.fill(store, 500 * scale)
    store.close()

    def job() -> None:
        opened = Store(f"{folder.name}/library.db")
        for words in ("", "seven", "zebra") * 30:
            opened.library.search(words)

    return job


JOBS: dict[Callable[[int], Job], str] = {
    first_check: "Hearts' rules: first check",
    edit_in_a_line: "Three checks, each after an edit within a line",
    new_first_line: "Three checks, each after a new first line",
    compiling: "Compiling",
    formatting: "Formatting",
    playing: f"{MOVES} moves of Hearts",
    watching: "With a view and events after each",
    recording: "Writing its record",
    replaying: "Opening its replay",
    in_a_room: "In a room, with three bots",
    undoing: "Ten undos at its end",
    reloading: "Loading that room from its log",
    in_the_lab: f"{MOVES // 5} moves in the lab",
    many_rooms: "10 rooms, four turns each",
    tabletop_deck: "A deck of 100: read, dealt and reloaded",
    spreadsheet: "A sheet of 100 rows",
    rule_library: "90 searches of 500 rules",
}


def milliseconds(job: Job) -> float:
    start = time.process_time()
    job()
    return 1000 * (time.process_time() - start)


def megabytes(job: Job) -> float:
    tracemalloc.start()
    job()
    return tracemalloc.get_traced_memory()[1] / 1e6


def in_a_fork(meter: Callable[[Job], float], job: Job) -> float:
    forks = get_context("fork")
    answer = forks.SimpleQueue()
    child = forks.Process(target=lambda: answer.put(meter(job)))
    child.start()
    child.join()
    if child.exitcode:
        raise SystemExit(child.exitcode)
    return answer.get()


def main() -> None:
    names = {make.__name__: make for make in JOBS}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=", ".join(names))
    wanted = parser.parse_args().jobs
    if unknown := set(wanted) - set(names):
        parser.error(f"no job {min(unknown)}")
    collector = Collector(interval=0)
    print(
        "| At 1× | CPU ms | At 10× | Ratio | Peak MB | At 10× | Ratio |",
        "| --- " * 7 + "|",
        sep="\n",
    )
    for make in map(names.__getitem__, wanted or names):
        times, peaks = [], []
        for job in map(make, SCALES):
            collector.tend()
            times.append(in_a_fork(milliseconds, job))
            peaks.append(in_a_fork(megabytes, job))
        cells = [f"{each:,.0f}" for each in times] + [f"{times[1] / times[0]:.1f}"]
        cells += [f"{each:.2f}" for each in peaks] + [f"{peaks[1] / peaks[0]:.1f}"]
        print(f"| {JOBS[make]} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    main()
