"""Mau's library: the rules that accounts have published.

A number names one version, which never changes. An author's versions of one name are withdrawn or
removed together. The listing holds the newest version of each rule that stands, as little more than
its words, so that search and Random read one narrow table.
"""

import unicodedata
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    and_,
    delete,
    func,
    insert,
    select,
    true,
    update,
)

from cardwright.engines.mau.rule import Rule
from cardwright.room import speech
from cardwright.store.accounts import Account
from cardwright.store.database import Database
from cardwright.store.encoding import decode_text, encode_text
from cardwright.store.tables import accounts
from cardwright.store.tables import library_listing as listing
from cardwright.store.tables import library_rules as rules

MAX_RULES = 100
"""That one account has in the listing."""
MAX_VERSIONS = 500
"""That are kept for one account. Withdrawn ones make way, the oldest first."""
MAX_NUMBER = 2**31 - 1
MAX_SEARCH_WORDS = 8
PAGE = 20

_others = rules.alias()
_NEWEST = (
    select(func.max(_others.c.number))
    .where(_others.c.account == rules.c.account, _others.c.likeness == rules.c.likeness)
    .scalar_subquery()
)
_PUBLICATIONS = select(
    *(column for column in rules.c if column is not rules.c.source),
    accounts.c.name.label("author"),
    _NEWEST.label("newest"),
).join_from(rules, accounts)
_EDITIONS = _PUBLICATIONS.add_columns(rules.c.source)


class Standing(StrEnum):
    PUBLISHED = auto()
    WITHDRAWN = auto()
    REMOVED = auto()


class Declined(Exception):
    """The library will not take a rule. The message is for its author."""


@dataclass(frozen=True, slots=True)
class Publication:
    """`newest` is the number of the rule's last version, and `reason` is why it was removed."""

    number: int
    account: int
    author: str
    name: str
    description: str
    starts: bool
    version: int
    newest: int
    published: float
    standing: Standing
    reason: str


@dataclass(frozen=True, slots=True)
class Edition:
    about: Publication
    text: str

    @property
    def rule(self) -> Rule:
        return Rule(self.about.name, self.about.description, self.text, self.about.author)


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a search goes on: below this number, among matches by name or among the rest."""

    by_name: bool = True
    below: int = MAX_NUMBER


@dataclass(frozen=True, slots=True)
class Page:
    found: list[Publication]
    more: Bookmark | None


def folded(text: str) -> str:
    """Without the case, width and accents that nobody types into a search."""
    letters = unicodedata.normalize("NFD", speech.likeness(text))
    plain = "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
    return unicodedata.normalize("NFC", plain)


class Library:
    """Each change locks its author's account first, so that one author's changes come in turn."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def publish(self, author: Account, rule: Rule) -> Edition:
        """The next version of the author's rule of this name. Raises `Declined`.

        If the listed version is just the same, that one, so a request may safely be repeated.
        """
        likeness = encode_text(speech.likeness(rule.name))
        versions = _versions(author.id, likeness)
        with self._database.writing() as connection:
            if not _lock(connection, author.id):
                raise Declined("Your account has been deleted.")
            last = _edition(connection, versions)
            if last and last.about.standing is Standing.PUBLISHED:
                if last.rule == Rule(rule.name, rule.description, rule.text, author.name):
                    return last
                connection.execute(delete(listing).where(listing.c.number == last.about.number))
            _refuse_if_removed(connection, author.id, rule.text)
            _make_room(connection, author.id)
            new = insert(rules).values(
                account=author.id,
                name=encode_text(rule.name),
                likeness=likeness,
                version=last.about.version + 1 if last else 1,
                description=encode_text(rule.description),
                starts=rule.starts,
                published=self._database.now,
                standing=Standing.PUBLISHED.value,
                reason=b"",
                source=encode_text(rule.text),
            )
            number = connection.execute(new.returning(rules.c.number)).scalar_one()
            words = folded(f"{rule.name} {rule.description} {author.name}")
            listed = {"title": encode_text(folded(rule.name)), "words": encode_text(words)}
            connection.execute(insert(listing).values(number=number, **listed))
            published = _edition(connection, rules.c.number == number)
        assert published is not None
        return published

    def read(self, number: int) -> Edition | None:
        """Whatever its standing."""
        if not 0 < number <= MAX_NUMBER:
            return None
        with self._database.reading() as connection:
            return _edition(connection, rules.c.number == number)

    def pick(self, ticket: int) -> Edition | None:
        """Consecutive tickets fall on each listed rule in turn."""
        size = select(func.nullif(func.count(), 0)).select_from(listing).scalar_subquery()
        place = func.coalesce(ticket % MAX_NUMBER % size, 0)
        fallen = select(listing.c.number).order_by(listing.c.number).offset(place).limit(1)
        with self._database.reading() as connection:
            return _edition(connection, rules.c.number == fallen.scalar_subquery())

    def search(self, query: str, start: Bookmark | None = None) -> Page:
        """Rules with every word somewhere: first those with all in the name, the newest first."""
        start, holds = start or Bookmark(), self._database.holds
        words = [encode_text(word) for word in folded(query).split()[:MAX_SEARCH_WORDS]]
        in_name = and_(true(), *(holds(listing.c.title, word) for word in words))
        elsewhere = and_(*(holds(listing.c.words, word) for word in words), ~in_name)
        marks: list[Bookmark] = []
        with self._database.reading() as connection:
            if start.by_name:
                numbers = _listed(connection, in_name, start.below, PAGE + 1)
                marks += [Bookmark(True, number) for number in numbers]
            if words and len(marks) <= PAGE:
                below = MAX_NUMBER if start.by_name else start.below
                numbers = _listed(connection, elsewhere, below, PAGE + 1 - len(marks))
                marks += [Bookmark(False, number) for number in numbers]
            shown = [mark.below for mark in marks[:PAGE]]
            rows = connection.execute(_PUBLICATIONS.where(rules.c.number.in_(shown))).all()
        found = sorted(map(_publication, rows), key=lambda each: shown.index(each.number))
        return Page(found, marks[PAGE - 1] if len(marks) > PAGE else None)

    def of_account(self, account: int) -> list[Publication]:
        """The last version of each, whatever its standing, the newest first."""
        own = _PUBLICATIONS.where(rules.c.account == account, rules.c.number == _NEWEST)
        with self._database.reading() as connection:
            rows = connection.execute(own.order_by(rules.c.number.desc())).all()
        return list(map(_publication, rows))

    def withdraw(self, rule: Publication) -> None:
        """A moderator's word is not undone by it."""
        self._take_down(rule, Standing.WITHDRAWN, "", rules.c.standing == Standing.PUBLISHED.value)

    def remove(self, rule: Publication, reason: str) -> None:
        self._take_down(rule, Standing.REMOVED, reason, true())

    def _take_down(
        self, rule: Publication, standing: Standing, reason: str, which: ColumnElement[bool]
    ) -> None:
        likeness = select(_others.c.likeness).where(_others.c.number == rule.number)
        versions = _versions(rule.account, likeness.scalar_subquery())
        change = {"standing": standing.value, "reason": encode_text(reason)}
        with self._database.writing() as connection:
            _lock(connection, rule.account)
            connection.execute(update(rules).where(versions, which).values(change))
            numbers = select(rules.c.number).where(versions)
            connection.execute(delete(listing).where(listing.c.number.in_(numbers)))


def _versions(account: int, likeness: bytes | ColumnElement[bytes]) -> ColumnElement[bool]:
    return (rules.c.account == account) & (rules.c.likeness == likeness)


def _lock(connection: Connection, account: int) -> bool:
    own = select(accounts.c.account).where(accounts.c.account == account)
    return connection.scalar(own.with_for_update()) is not None


def _refuse_if_removed(connection: Connection, account: int, text: str) -> None:
    same = (rules.c.account == account) & (rules.c.source == encode_text(text))
    if removed := _edition(connection, same & (rules.c.standing == Standing.REMOVED.value)):
        raise Declined(f"A moderator removed this very script: {removed.about.reason}")


def _make_room(connection: Connection, account: int) -> None:
    own = rules.c.account == account
    listed = select(func.count()).select_from(rules.join(listing)).where(own)
    if connection.execute(listed).scalar_one() >= MAX_RULES:
        raise Declined(f"You have {MAX_RULES} rules in the library. Withdraw one to make room.")
    if connection.execute(select(func.count()).where(own)).scalar_one() >= MAX_VERSIONS:
        withdrawn = own & (rules.c.standing == Standing.WITHDRAWN.value)
        oldest = connection.scalar(select(func.min(rules.c.number)).where(withdrawn))
        if oldest is None:
            words = f"The library holds {MAX_VERSIONS} versions of your rules."
            raise Declined(f"{words} Withdraw a rule to make room.")
        connection.execute(delete(rules).where(rules.c.number == oldest))


def _listed(connection: Connection, which: ColumnElement[bool], below: int, most: int) -> list[int]:
    numbers = select(listing.c.number).where(which, listing.c.number < below)
    return list(connection.scalars(numbers.order_by(listing.c.number.desc()).limit(most)))


def _edition(connection: Connection, which: ColumnElement[bool]) -> Edition | None:
    """The last of those."""
    last = _EDITIONS.where(which).order_by(rules.c.version.desc()).limit(1)
    row = connection.execute(last).first()
    return None if row is None else Edition(_publication(row), decode_text(row.source))


def _publication(row: Row[*tuple[Any, ...]]) -> Publication:
    return Publication(
        number=row.number,
        account=row.account,
        author=decode_text(row.author),
        name=decode_text(row.name),
        description=decode_text(row.description),
        starts=row.starts,
        version=row.version,
        newest=row.newest,
        published=row.published,
        standing=Standing(row.standing),
        reason=decode_text(row.reason),
    )
