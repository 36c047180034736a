"""Those of the server's routes that one device can do with. Files answer those that never vary."""

import json
import re
import secrets
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qsl, urlsplit

from cardwright.browser.tables import Tables
from cardwright.engines.cards.game import ENGINE, CardGame
from cardwright.engines.cards.sheets import read_file
from cardwright.errors import RecordError
from cardwright.lab.protocol import Manuscript, Revision, Trial
from cardwright.lab.room import LabRoom, Unplayable
from cardwright.room import Room
from cardwright.room.record_file import read_json
from cardwright.room.reel import MAX_RECORD_BYTES
from cardwright.service import failures
from cardwright.service.failures import Failure
from cardwright.service.reading import bare_rules, check_size, shaped
from cardwright.service.reopening import replay_match
from cardwright.service.room_request import RoomRequest
from cardwright.table import Json

if TYPE_CHECKING:
    from cardwright.service.playtesting import Playtest

NEEDS_A_SERVER = "That needs a Cardwright server, and this site has none."

_ROUTES = {
    "POST /api/rooms": ("open_room", 201),
    "GET /api/rooms/*/record": ("record", 200),
    "POST /api/replays": ("open_replay", 201),
    "POST /api/lab/check": ("check", 200),
    "POST /api/lab/format": ("tidy", 200),
    "POST /api/lab/file": ("upload", 200),
    "POST /api/lab/cards": ("proof", 200),
    "POST /api/lab/rooms": ("open_trial", 201),
    "PUT /api/lab/rooms/*/rules": ("revise", 200),
    "DELETE /api/lab/rooms/*": ("close_trial", 204),
    "POST /api/lab/playtests": ("begin_playtest", 201),
    "POST /api/lab/playtests/*/slices": ("advance_playtest", 200),
    "POST /api/lab/playtests/*/report": ("conclude_playtest", 200),
    "DELETE /api/lab/playtests/*": ("abandon_playtest", 204),
}


@dataclass(frozen=True, slots=True)
class Request:
    method: str
    address: str
    body: bytes
    is_json: bool
    source: Json | None
    """The rules and files of the game that it names."""

    def query(self, name: str) -> str:
        return dict(parse_qsl(urlsplit(self.address).query)).get(name, "")


class Routes:
    """What only the lab needs is imported when it is asked for: a table waits for each import."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._playtests: dict[str, Playtest] = {}

    def answer(self, request: Request) -> tuple[int, Any]:
        """The status, and the body as data."""
        asked = f"{request.method} {urlsplit(request.address).path}"
        for route, (name, status) in _ROUTES.items():
            if found := re.fullmatch(route.replace("*", "([^/]+)"), asked):
                try:
                    return status, getattr(self, name)(request, *found.groups())
                except Failure as failure:
                    return failure.status, failure.body
        return 404, {"error": NEEDS_A_SERVER}

    def open_room(self, request: Request) -> Json:
        wanted, source = shaped(request.body, RoomRequest), request.source
        if wanted.game is None or source is None or wanted.opponents == "friends":
            raise Failure(400, NEEDS_A_SERVER)
        with failures.opening_room(source["rules"]):
            game = CardGame(source["rules"], wanted.game, "<rules>", {}, source["files"])
            room = wanted.open(game, None)
        assert isinstance(room, Room)
        return {"room": self._tables.add(room), "token": room.token}

    def record(self, request: Request, key: str) -> Json:
        if not (room := self._tables.find(key, Room)).ended:
            raise Failure(409, failures.RECORD_WITHHELD)
        return room.record()

    def open_replay(self, request: Request) -> Json:
        with failures.reading_record(request.body):
            saved = read_json(request.body, MAX_RECORD_BYTES)
            if isinstance(saved, dict) and saved.get("engine", ENGINE) in ("mau", "tabletop"):
                raise RecordError(
                    "records of Mau and of the free tabletop need a Cardwright server, "
                    "and this site has none"
                )
            return {"room": self._tables.add(replay_match(saved))}

    def check(self, request: Request) -> Json:
        from cardwright.lab.diagnosis import diagnose

        body, thorough = request.body, request.query("thorough") == "true"
        draft = shaped(body, Manuscript) if request.is_json else Manuscript(bare_rules(body))
        return diagnose(check_size(draft.rules), draft.files, thorough=thorough).to_json()

    def tidy(self, request: Request) -> Json:
        from cardwright.ges.formatter import format_rules

        with failures.needing_sound_rules():
            return {"rules": format_rules(bare_rules(request.body))}

    def upload(self, request: Request) -> Json:
        name = request.query("name")
        with failures.reading_file():
            return {"name": name, "text": read_file(name, request.body)}

    def proof(self, request: Request) -> Json:
        from cardwright.lab.proofs import proofs

        return proofs(shaped(request.body, Manuscript).files).to_json()

    def open_trial(self, request: Request) -> Json:
        trial = shaped(request.body, Trial)
        check_size(trial.rules)
        with failures.trying_rules():
            room = LabRoom(trial)
        return {"room": self._tables.add(room), "token": room.token, **room.fitted.to_json()}

    def revise(self, request: Request, key: str) -> Json:
        revision, room = shaped(request.body, Revision), self._tables.find(key, LabRoom)
        rules = check_size(revision.rules)
        with failures.trying_rules():
            self._tables.step(key, lambda _: room.revise(rules, revision.files), Unplayable)
        return room.fitted.to_json()

    def close_trial(self, request: Request, key: str) -> None:
        self._tables.close(key)

    def begin_playtest(self, request: Request) -> Json:
        from cardwright.service.playtesting import Playtest, PlaytestOrder

        order, key = shaped(request.body, PlaytestOrder), secrets.token_hex(8)
        check_size(order.rules)
        with failures.needing_sound_rules(), failures.objecting(400):
            self._playtests[key] = Playtest(order)
        return {"playtest": key}

    def advance_playtest(self, request: Request, key: str) -> Json:
        return self._playtest(key).advance().to_json()

    def conclude_playtest(self, request: Request, key: str) -> Any:
        try:
            with failures.objecting(422):
                return json.loads(self._playtest(key).conclude())
        finally:
            self.abandon_playtest(request, key)

    def abandon_playtest(self, request: Request, key: str) -> None:
        self._playtests.pop(key, None)

    def _playtest(self, key: str) -> "Playtest":
        if key not in self._playtests:
            raise Failure(404, "That playtest was lost when the rules were stopped. Run it again.")
        return self._playtests[key]
