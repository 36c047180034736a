"""What a rule goes through on its way into the library: tidy, compile, count, write."""

import logging
from contextlib import suppress
from dataclasses import dataclass

from cardwright.engines.mau.rule import MAX_DESCRIPTION_LENGTH, MAX_NAME_LENGTH, Rule, read_rule
from cardwright.room import speech
from cardwright.server.mau.folder import compile_flaw
from cardwright.server.waits import too_many
from cardwright.service.failures import Failure
from cardwright.store import Account, Store, Throttled
from cardwright.store.library import Declined, Edition, folded

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Submission:
    name: str
    description: str
    text: str


def publish(store: Store, author: Account, address: str, given: Submission) -> Edition:
    """Blocks. Raises `Failure`, whose `field` names the part of the request to blame."""
    name = one_line(given.name, "name", MAX_NAME_LENGTH)
    description = one_line(given.description, "description", MAX_DESCRIPTION_LENGTH)
    rule = Rule(name, description, _compiling(given.text))
    try:
        tallies = store.throttle.publish(author.id, address)
    except Throttled as throttled:
        raise too_many("Too many rules have just been published", throttled) from None
    try:
        return store.library.publish(author, rule)
    except Declined as declined:
        store.throttle.forgive(tallies)
        raise Failure(409, str(declined)) from None


def one_line(typed: str, field: str, longest: int) -> str:
    """Fit to show to strangers, as chat is. Raises `Failure`."""
    with suppress(speech.Objection):
        tidy = speech.remark(typed)
        if len(tidy) <= longest and folded(tidy).strip():
            return tidy
    raise Failure(400, f"A {field} has 1 to {longest} characters.", {"field": field})


def _compiling(text: str) -> str:
    try:
        text = read_rule(text).text
    except ValueError as error:
        raise Failure(400, f"This cannot be published: {error}.", {"field": "text"}) from None
    if not text.strip():
        raise Failure(400, "The rule is empty. Write its script first.", {"field": "text"})
    try:
        flaw = compile_flaw(text)
    except OSError as error:
        log.error("A rule could not be compiled: %s", error)
        raise Failure(503, "The server cannot check rules just now. Try again soon.") from None
    if flaw:
        words = f"Mend line {flaw.line} first: {flaw.message}."
        raise Failure(422, words, {"field": "text", "line": flaw.line})
    return text
