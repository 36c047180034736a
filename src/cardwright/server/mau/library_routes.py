"""The API for finding and reading house rules, wherever they are kept, and for the library."""

import asyncio
import logging
import re
from dataclasses import dataclass
from functools import partial

from fastapi import APIRouter, Request, Response

from cardwright import catalog
from cardwright.engines.mau.rule import MAX_DESCRIPTION_LENGTH, MAX_RULE_BYTES, Rule
from cardwright.server.bodies import Answer, read_json
from cardwright.server.clients import Client, asking
from cardwright.server.mau.folder import Contents, Script
from cardwright.server.mau.publishing import Submission, one_line, publish
from cardwright.server.mau.rulebook import NO_RULE, ServerRulebook, why_gone
from cardwright.server.sessions import Sessions
from cardwright.server.venues import Venues
from cardwright.service.failures import Failure
from cardwright.store import Account
from cardwright.store.library import MAX_NUMBER, Bookmark, Edition, Publication, Standing
from cardwright.table import Json

log = logging.getLogger(__name__)

MAX_QUERY_LENGTH = 200
# JSON may spell a byte of a script with six.
_MAX_SUBMISSION_BYTES = 8 * MAX_RULE_BYTES
_FRESH = {"Cache-Control": "no-store"}


@dataclass(frozen=True, slots=True)
class Removal:
    reason: str


def library_routes(rulebook: ServerRulebook, sessions: Sessions, venues: Venues) -> APIRouter:
    router = APIRouter(prefix="/api/mau/rules")
    router.include_router(_lists(rulebook, sessions, venues))
    router.include_router(_changes(rulebook, sessions, venues))

    @router.get("/{reference}")
    async def read(reference: str, request: Request) -> Response:
        if not reference.startswith("library:"):
            return Answer(await asyncio.to_thread(_file, rulebook, reference), headers=_FRESH)
        edition, reader = await _edition(rulebook, reference), await sessions.account(request)
        about = edition.about
        privy = reader is not None and (reader.moderator or reader.id == about.account)
        if about.standing is not Standing.PUBLISHED and not privy:
            raise Failure(410, why_gone(about), headers=_FRESH)
        return _whole(edition, reader)

    return router


def _lists(rulebook: ServerRulebook, sessions: Sessions, venues: Venues) -> APIRouter:
    router, library = APIRouter(), rulebook.store.library

    @router.get("/bundled")
    def bundled() -> Response:
        pack = catalog.house_rules()
        return Answer({"rules": [_summary(f"pack:{slug}", rule) for slug, rule in pack.items()]})

    @router.get("/local")
    async def local() -> Response:
        return _folder(rulebook.folder.contents)

    @router.post("/local/reload")
    async def reload() -> Response:
        _client().search()
        return _folder(await venues.threads.run(rulebook.folder.reload))

    @router.get("/library")
    async def search(q: str = "", after: str = "") -> Response:
        if len(q) > MAX_QUERY_LENGTH:
            raise Failure(400, f"A search has {MAX_QUERY_LENGTH} characters at most.")
        _client().search()
        page = await asyncio.to_thread(library.search, q, _bookmark(after))
        more = page.more and f"{'n' if page.more.by_name else 'w'}{page.more.below}"
        return Answer({"rules": list(map(_listed, page.found)), "more": more}, headers=_FRESH)

    @router.get("/mine")
    async def mine(request: Request) -> Response:
        author = await sessions.required(request)
        own = await asyncio.to_thread(library.of_account, author.id)
        return Answer({"rules": list(map(_listed, own))}, headers=_FRESH)

    return router


def _changes(rulebook: ServerRulebook, sessions: Sessions, venues: Venues) -> APIRouter:
    router, library = APIRouter(), rulebook.store.library

    @router.post("/library")
    async def submit(request: Request) -> Response:
        given = await read_json(request, Submission, _MAX_SUBMISSION_BYTES)
        author = await sessions.required(request)
        work = partial(publish, rulebook.store, author, _client().name, given)
        return _whole(await venues.threads.run(work), author, 201)

    @router.post("/{reference}/withdraw")
    async def withdraw(reference: str, request: Request) -> Response:
        author = await sessions.required(request)
        rule = (await _edition(rulebook, reference)).about
        if rule.account != author.id:
            raise Failure(403, "Only its author can withdraw a rule.")
        await asyncio.to_thread(library.withdraw, rule)
        return _whole(await _edition(rulebook, reference), author)

    @router.post("/{reference}/remove")
    async def remove(reference: str, request: Request) -> Response:
        given = await read_json(request, Removal)
        moderator = await sessions.required(request)
        if not moderator.moderator:
            raise Failure(403, "Only a moderator can remove a rule.")
        reason = one_line(given.reason, "reason", MAX_DESCRIPTION_LENGTH)
        rule = (await _edition(rulebook, reference)).about
        await asyncio.to_thread(library.remove, rule, reason)
        facts = {"event": "rule_removed", "rule": rule.number, "moderator": moderator.id}
        log.info("A moderator removed a rule", extra=facts)
        return _whole(await _edition(rulebook, reference), moderator)

    return router


def _client() -> Client:
    client = asking.get()
    assert client is not None, "every request comes through the gate"
    return client


def _bookmark(after: str) -> Bookmark | None:
    if not after:
        return None
    if not (parts := re.fullmatch(r"([nw])([0-9]{1,10})", after)):
        raise Failure(400, "after must be the `more` of an earlier page")
    return Bookmark(parts[1] == "n", min(int(parts[2]), MAX_NUMBER))


async def _edition(rulebook: ServerRulebook, reference: str) -> Edition:
    try:
        return await asyncio.to_thread(rulebook.edition, reference)
    except LookupError as error:
        raise Failure(404, str(error)) from None


def _file(rulebook: ServerRulebook, reference: str) -> Json:
    place, _, name = reference.partition(":")
    if place == "pack" and (rule := catalog.house_rules().get(name)):
        return {**_summary(reference, rule), "text": rule.text}
    if place != "local":
        raise Failure(404, NO_RULE)
    try:
        script = rulebook.script(reference)
    except LookupError as error:
        raise Failure(404, str(error)) from None
    return {**_local(name, script), "text": script.rule.text}


def _summary(reference: str, rule: Rule | Publication) -> Json:
    told = {"name": rule.name, "description": rule.description, "author": rule.author}
    return {"reference": reference, **told, "starts": rule.starts}


def _local(name: str, script: Script) -> Json:
    problem = script.flaw and script.flaw.to_json()
    return {**_summary(f"local:{name}", script.rule), "file": script.file, "problem": problem}


def _folder(contents: Contents) -> Response:
    rules = [_local(name, script) for name, script in contents.scripts.items()]
    return Answer({"rules": rules, "trouble": contents.trouble}, headers=_FRESH)


def _listed(rule: Publication) -> Json:
    return {
        **_summary(f"library:{rule.number}", rule),
        "version": rule.version,
        "newest": f"library:{rule.newest}",
        "published": rule.published,
        "standing": rule.standing,
        "reason": rule.reason,
    }


def _whole(edition: Edition, reader: Account | None, status: int = 200) -> Response:
    mine = reader is not None and reader.id == edition.about.account
    return Answer({**_listed(edition.about), "text": edition.text, "mine": mine}, status, _FRESH)
