"""One job in, one outcome out, both as JSON. `web/src/transport/local/jobs.ts` defines them.

The page keeps the queue, the clock and the saves, so that it can end this worker at any moment and
carry on with another.
"""

import json
import traceback

from cardwright.browser.routes import Request, Routes
from cardwright.browser.tables import BROKEN, Tables
from cardwright.errors import RecordError
from cardwright.room import Room
from cardwright.room.log import read_entry
from cardwright.service.reopening import restore_match
from cardwright.table import Json
from cardwright.table.plain import json_text

CHANGED = "the rules on this site have changed since it was saved"
DAMAGED = "it is damaged, or was saved by a newer version of this site"


class Shell:
    def __init__(self) -> None:
        self._tables = Tables()
        self._routes = Routes(self._tables)

    def work(self, text: str, body: bytes = b"") -> str:
        job = json.loads(text)
        source = json.loads(job["source"]) if "source" in job else None
        unrestored = (
            self._restore(job["room"], job["save"], source or {}) if "save" in job else None
        )
        status, answer = 200, None
        match job["kind"]:
            case "request":
                request = Request(job["method"], job["address"], body, job["json"], source)
                status, answer = self._answer(request)
            case "say":
                self._tables.say(job["room"], job["line"], job["text"])
            case "leave":
                self._tables.leave(job["room"], job["line"])
            case "think":
                self._tables.think(job["room"])
        outcome = {"status": status, "answer": answer, "unrestored": unrestored}
        return json_text(outcome | self._tables.news())

    def _answer(self, request: Request) -> tuple[int, str | None]:
        try:
            status, answer = self._routes.answer(request)
        except Exception:
            traceback.print_exc()
            status, answer = 500, {"error": BROKEN.reason}
        return status, None if answer is None else json_text(answer)

    def _restore(self, key: str, save: Json, source: Json) -> str | None:
        """Why it cannot be done, if it cannot. New rules will do if they lead to the same state."""
        self._tables.close(key)
        try:
            for entry in save["log"]:
                read_entry(entry)
        except (RecordError, AttributeError):
            return DAMAGED
        try:
            room = restore_match(source["rules"], save["log"], None, source["files"])
        except RecordError:
            return CHANGED
        except Exception:
            # Entries of the right kinds, out of their order or with values of the wrong types.
            return DAMAGED
        if not isinstance(room, Room) or room.digest() != save["digest"]:
            return CHANGED
        self._tables.add(room, key)
        return None
