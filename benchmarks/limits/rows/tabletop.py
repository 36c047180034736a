"""Tabletop rooms."""

import asyncio
import json
from typing import Any

import cardwright
from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted, require
from benchmarks.limits.visitor import Line
from cardwright.table import Json

_CONTEXT = "RespContextError"
_READY = {"type": "READY_START", "ready": True}
_COUNT = {"type": "INC_COUNTER", "counter_id": 0, "delta": 1}
_SHUFFLE = {"type": "SHUFFLE"}
_SPENT, _FULL = "all that one person may", "all the play that one table takes"


def _deck(cards: int) -> Json:
    return {"type": "DECK_SELECT", "deck": f"{cards} Fox"}


class _Table:
    room: str
    host: Line

    def __init__(self, stage: Stage) -> None:
        self._stage = stage

    async def open(self, **terms: Any) -> "_Table":
        visitor = self._stage.visitor()
        terms = {"name": "Ann", "flood_commands": 1000, "spectators_allowed": True, **terms}
        ticket = granted(await visitor.post("/api/tabletops", **terms))
        self.room, self.host = ticket["room"], await visitor.visit(**ticket)
        return self

    async def caller(self) -> Line:
        return await self._stage.visitor().visit(self.room)

    async def knock(self, name: str, **fields: Any) -> Answer:
        return await (await self.caller()).ask("join", name=name, **fields)

    async def seat(self, name: str, **fields: Any) -> Line:
        """The host lets them in, if the host is asked."""
        line = await self.caller()
        granted(await line.ask("join", name=name, **fields))
        for applicant in line.latest["assembly"]["applicants"]:
            granted(await self.host.ask("admit", applicant=applicant["number"], agree=True))
        return line


async def _do(line: Line, *commands: Json) -> Answer:
    return await line.ask("commands", commands=commands)


async def _until_refused(line: Line, *commands: Json) -> Answer:
    return await first_refusal(lambda _: _do(line, *commands), 0, 10**6)


async def passwords(stage: Stage) -> None:
    table = await _Table(stage).open(password="sesame")

    async def guess(line: Line | None) -> Answer:
        answer = await (line or await table.caller()).ask("join", name="Mal", password="wrong")
        return Answer("ok", "", 0) if answer.code == "not_allowed" else answer

    stranger = await table.caller()
    refusal = await first_refusal(lambda _: guess(stranger), 5, 1 / 12)
    expect("One address", refusal, "too_fast", "wrong passwords. Try again in")
    refusal = await first_refusal(lambda _: guess(None), 25, 1 / 2)
    expect("Many addresses", refusal, "too_fast", "wrong passwords. Try again in")


async def joining(stage: Stage) -> None:
    table = await _Table(stage).open()

    async def ask(line: Line | None, **fields: bool) -> Answer:
        answer = await (line or await table.caller()).ask("join", name="Ann", **fields)
        return Answer("ok", "", 0) if answer.code == "not_allowed" else answer

    stranger = await table.caller()
    refusal = await first_refusal(lambda _: ask(stranger), 30, 1 / 4)
    expect("One address", refusal, "too_fast", "asked to join too often")
    expect("Many addresses", await first_refusal(lambda _: ask(None), 30, 2), "too_fast", "Wait")
    refusal = await first_refusal(lambda _: ask(None, judge=True), 5, 1 / 30)
    expect("To judge", refusal, "too_fast", "Wait")


async def people(stage: Stage) -> None:
    table = await _Table(stage).open()
    refusal = await first_refusal(lambda n: table.knock(f"Bo {n}", spectator=True), 32)
    expect("Spectators", refusal, "not_allowed", "at most 32 spectators")
    granted(await table.knock("Cy"))
    table = await _Table(stage).open(only_buddies=True)
    refusal = await first_refusal(lambda n: table.knock(f"Bo {n}"), 8)
    expect("At the door", refusal, "not_allowed", "waiting to be let in")


async def chat(stage: Stage) -> None:
    table = await _Table(stage).open(spectators_can_talk=True)
    gallery = [await table.seat(f"Bo {number}", spectator=True) for number in range(5)]
    say = {"type": "GAME_SAY", "message": "Hello"}
    refusal = await first_refusal(lambda number: _do(gallery[number % 5], say), 20, 0.5)
    expect("Spectators", refusal, "RespChatFlood", "The spectators have said a lot")
    granted(await _do(table.host, say))


async def _in_parts(line: Line, text: str, name: str = "long", piece: int = 15_000) -> Answer:
    pieces = [text[at : at + piece] for at in range(0, len(text), piece)]
    for index, piece in enumerate(pieces):
        await line.send(type="part", id=name, index=index, count=len(pieces), text=piece)
    await line.send(type="ping")
    answer = await line.until("refusal", "replies")
    await line.until("ping")
    return answer


async def parts(stage: Stage) -> None:
    table = await _Table(stage).open()
    many = {"index": 0, "count": 1025, "text": ""}
    expect("A visitor", await (await table.caller()).ask("part", **many), "not_your_seat", "Join")
    expect("1,025 parts", await table.host.ask("part", **many), "malformed", "1,024 parts")
    expect("4 MiB", await _in_parts(table.host, "x" * (2**22 + 2**15)), "malformed", "4 MiB")
    await asyncio.sleep(2)
    expect("More", await _in_parts(table.host, "x" * 2**21), "too_fast", "long messages")


async def work(stage: Stage) -> None:
    table = await _Table(stage).open(max_players=1, deck="1000 Fox")
    refusal = await _do(table.host, *[_SHUFFLE] * 60)
    expect("One message", refusal, _CONTEXT, "too much for one message")
    expect("A game", await _until_refused(table.host, *[_SHUFFLE] * 40), _CONTEXT, _FULL)
    expect("Conceding", await _do(table.host, {"type": "CONCEDE"}), "RespOk")


async def shares(stage: Stage) -> None:
    table = await _Table(stage).open()
    guest = await table.seat("Bo")
    expect("Before the start", await _until_refused(guest, _deck(10_000)), _CONTEXT, _SPENT)
    granted(await _do(guest, {"type": "LEAVE_GAME"}))
    guest = await table.seat("Cy")
    for line in (table.host, guest):
        granted(await _do(line, _READY, _deck(1000)))
    expect("In a game", await _until_refused(guest, *[_SHUFFLE] * 40), _CONTEXT, _SPENT)
    expect("The other player", await _do(table.host, _SHUFFLE), "RespOk")


async def entries(stage: Stage) -> None:
    table = await _Table(stage).open(max_players=1, deck="60 Fox")
    host, again = table.host, (_READY, {"type": "CONCEDE"})
    expect("A game", await _until_refused(host, *[_COUNT] * 250), _CONTEXT, _FULL)
    granted(await _do(host, *again))
    for _ in range(39):
        granted(await _do(host, *[_COUNT] * 250))
    granted(await _do(host, *again))
    expect("Joining, at 30%", await table.knock("Bo", spectator=True), "ok")
    await asyncio.sleep(1)
    granted(await _do(host, _COUNT))
    require(host.latest["assembly"]["applicants"], "the host was not asked")
    granted(await _do(host, *[_COUNT] * 250))
    expect("Chat, at 60%", await _do(host, {"type": "GAME_SAY", "message": "Hi"}), _CONTEXT, _FULL)
    expect("Joining", await table.knock("Cy", spectator=True), "not_allowed", _FULL)
    expect("The table", await _until_refused(host, *[_COUNT] * 250), _CONTEXT, _FULL)
    expect("A new game", await _do(host, *again), _CONTEXT, _FULL)


def _stored_bytes(stage: Stage, room: str) -> int:
    """Of commands, and of the records, with their decks, that begin and end games."""
    saved = stage.store.rooms.load(room)
    assert saved
    parts = (entry.get("command") or entry.get("record") for entry in saved.entries)
    return sum(len(json.dumps(part)) for part in parts if part)


async def stored_bytes(stage: Stage) -> None:
    """No game's commands come to 40%, so the last begins just short of 60%, with long decks."""
    table = await _Table(stage).open()
    players = table.host, await table.seat("Bo")
    deck = {"type": "DECK_SELECT", "deck": "".join(f"1 {n:04}{'é' * 120}\n" for n in range(1900))}
    message = json.dumps({"type": "commands", "id": "long", "commands": [deck]}, ensure_ascii=False)
    note = {"type": "SET_CARD_ATTR", "zone": "table", "attribute": "AttrAnnotation"}
    notes = [note | {"attr_value": "\1" * 255}] * 9

    async def stored() -> int:
        return await asyncio.to_thread(_stored_bytes, stage, table.room)

    async def write(number: int) -> Answer:
        return await _do(players[number % 2], *notes)

    async def begin_again() -> None:
        granted(await _do(table.host, {"type": "CONCEDE"}))
        for line in players:
            granted(await _do(line, _READY))

    for line in players:
        granted(await _in_parts(line, message, piece=2500))
    decks = await stored()
    for line in players:
        granted(await _do(line, _READY))
    for _ in range(2):
        await begin_again()
    # The end of a game stores the decks too.
    spare = int(0.595 * 2**25) - await stored() - decks
    for number in range(spare // len(json.dumps(notes))):
        granted(await write(number))
    await begin_again()
    refusal = await first_refusal(write, 0, 10**6)
    size = await stored()
    expect(f"At {size:,} bytes", refusal, _CONTEXT, _FULL)
    require(0 <= size - 2**25 < 2000, "that is not within one command of 32 MiB")
    expect("Conceding", await _do(table.host, {"type": "CONCEDE"}), "RespOk")
    expect("A new game", await _do(table.host, _READY), _CONTEXT, _FULL)


async def passers_by(stage: Stage) -> None:
    """Each chooses a deck of 2 MB and leaves, until the host is asked about them."""
    table = await _Table(stage).open(public=True)
    deck = {"type": "DECK_SELECT", "deck": "1 Fox\n//" + "x" * 2_000_000}
    message = json.dumps({"type": "commands", "id": "long", "commands": [deck]})
    for number in range(20):
        guest = await table.caller()
        granted(await guest.ask("join", name=f"Mal {number}"))
        if guest.latest["assembly"]["you"] is None:
            break
        granted(await _in_parts(guest, message))
        granted(await _do(guest, {"type": "LEAVE_GAME"}))
    granted(await _do(table.host, _READY, _deck(60)))
    expect(
        f"A player after {number}", await _do(await table.seat("Bo"), _READY, _deck(60)), "RespOk"
    )


async def replay(stage: Stage) -> None:
    session = cardwright.load("tabletop").start(players=1, seed=0)
    for command in (_deck(1000), _READY, *[_SHUFFLE] * 101):
        session.apply(0, command)
    refusal = await stage.visitor().ask("POST", "/api/replays", session.record())
    expect("Its work", refusal, 422, "over 100,000 events")


ROWS = [
    passwords,
    joining,
    people,
    chat,
    parts,
    work,
    shares,
    entries,
    stored_bytes,
    passers_by,
    replay,
]
