"""Cockatrice's deck format. Expat reads it as a stream, and is stopped at any DOCTYPE."""

from xml.parsers import expat

from cardwright.engines.tabletop.decks.deck import (
    MAX_CARDS,
    Deck,
    DeckError,
    Entry,
    Plan,
    PlanMove,
    Tally,
    clipped,
    read_count,
)

MAX_DEPTH = 32
MAX_ELEMENTS = 10 * MAX_CARDS

_ROOT = "cockatrice_deck"
_MOVE_FIELDS = ("card_name", "start_zone", "target_zone")
_LABELS = {"deckname": "name", "format": "format", "bannerCard": "banner_card"}
# Written as they are, tabs and line ends would be normalised by the next reader.
_IN_TEXT = str.maketrans({"&": "&amp;", "<": "&lt;", ">": "&gt;", "\r": "&#13;"})
_IN_ATTRIBUTE = _IN_TEXT | str.maketrans({'"': "&quot;", "\n": "&#10;", "\t": "&#9;"})


def read_cod(text: str, lines_before: int = 0) -> Deck:
    return _Reader(lines_before).read(text)


class _Reader:
    def __init__(self, lines_before: int) -> None:
        self._lines_before = lines_before
        self._parser = expat.ParserCreate("utf-8")
        self._path: list[str] = []
        self._elements = 0
        self._text: list[str] = []
        self._tally = Tally()
        self._zone = ""
        self._about: dict[str, str] = {}
        self._tags: list[str] = []
        self._plans: list[Plan] = []
        self._plan_name = ""
        self._moves: list[PlanMove] = []
        self._move: dict[str, str] = {}

    def read(self, text: str) -> Deck:
        parser = self._parser
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = self._doctype
        parser.StartElementHandler = self._open
        parser.EndElementHandler = self._close
        parser.CharacterDataHandler = self._text.append
        try:
            parser.Parse(text.encode(), True)
        except expat.ExpatError as error:
            raise DeckError(_malformed(error), error.lineno + self._lines_before) from None
        tags, plans = tuple(self._tags), tuple(self._plans)
        return Deck(self._tally.entries(), tags=tags, plans=plans, **self._about)

    @property
    def _line(self) -> int:
        return self._parser.CurrentLineNumber + self._lines_before

    def _doctype(self, *_: object) -> None:
        raise DeckError("a deck may not have a DOCTYPE or declare entities", self._line)

    def _open(self, tag: str, attributes: dict[str, str]) -> None:
        self._admit(tag)
        self._path.append(tag)
        self._text.clear()
        match self._path[1:]:
            case ["zone"]:
                self._zone = clipped(attributes.get("name", ""))
            case ["zone", *groups, "card"] if all(group == "zone" for group in groups):
                self._card(attributes)
            case ["bannerCard"]:
                self._about["banner_provider_id"] = clipped(attributes.get("providerId", ""))

    def _admit(self, tag: str) -> None:
        self._elements += 1
        if not self._path and tag != _ROOT:
            database = tag == "cockatrice_carddatabase"
            found = "a card database" if database else f"XML whose root is <{tag[:40]}>"
            raise DeckError(f"this is {found}, not a deck (<{_ROOT}>)", self._line)
        if len(self._path) >= MAX_DEPTH:
            raise DeckError(f"elements are nested more than {MAX_DEPTH} deep", self._line)
        if self._elements > MAX_ELEMENTS:
            raise DeckError(f"the deck has more than {MAX_ELEMENTS:,} elements", self._line)

    def _card(self, attributes: dict[str, str]) -> None:
        name, number = attributes.get("name", ""), attributes.get("number", "").strip()
        if not (number.isascii() and number.isdigit()):
            found = f"the number “{number[:20]}”" if number else "no number"
            cause = f"“{name[:40]}” has {found}; it needs a whole number of 0 or more"
            raise DeckError(cause, self._line)
        printing = (attributes.get(key, "") for key in ("setShortName", "collectorNumber", "uuid"))
        entry = Entry(self._zone, name, read_count(number, self._line), *map(clipped, printing))
        self._tally.add(entry, self._line)

    def _close(self, _: str) -> None:
        text = "".join(self._text)
        match self._path[1:]:
            case [tag] if tag in _LABELS:
                self._about[_LABELS[tag]] = clipped(text)
            case ["comments"]:
                self._about["comments"] = text
            case ["tags", "tag"]:
                self._tags.append(clipped(text))
            case ["sideboard_plan", "name"]:
                self._plan_name = clipped(text)
            case ["sideboard_plan", "move_card_to_zone", field]:
                self._move[field] = clipped(text)
            case ["sideboard_plan", "move_card_to_zone"]:
                self._moves.append(PlanMove(*(self._move.get(key, "") for key in _MOVE_FIELDS)))
                self._move = {}
            case ["sideboard_plan"]:
                self._plans.append(Plan(self._plan_name, tuple(self._moves)))
                self._plan_name, self._moves = "", []
        self._path.pop()
        self._text.clear()


def _malformed(error: expat.ExpatError) -> str:
    errors, problem = expat.errors, expat.ErrorString(error.code)
    if problem in (errors.XML_ERROR_NO_ELEMENTS, errors.XML_ERROR_UNCLOSED_TOKEN):
        return "the XML ends too soon; the file may have been cut short"
    if problem == errors.XML_ERROR_UNDEFINED_ENTITY:
        return "the XML uses an entity; write the character itself, or &amp; for &"
    return f"malformed XML at column {error.offset + 1}: {problem}"


def to_cod(deck: Deck) -> str:
    lines = [_element("deckname", deck.name)]
    if deck.format:
        lines.append(_element("format", deck.format))
    if deck.banner_card or deck.banner_provider_id:
        provider = _attributes(providerId=deck.banner_provider_id)
        lines.append(_element("bannerCard", deck.banner_card, provider))
    lines.append(_element("comments", deck.comments))
    if deck.tags:
        lines += _nested("tags", [_element("tag", tag) for tag in deck.tags])
    zones: dict[str, list[str]] = {}
    for entry in deck.entries:
        zones.setdefault(entry.zone, []).append(_card(entry))
    for zone, cards in zones.items():
        lines += _nested("zone", cards, _attributes(name=zone))
    for plan in deck.plans:
        lines += _plan(plan)
    declaration = '<?xml version="1.0" encoding="UTF-8"?>'
    return "\n".join([declaration, *_nested(_ROOT, lines, _attributes(version="1")), ""])


def _card(entry: Entry) -> str:
    attributes = _attributes(
        number=str(entry.count),
        name=entry.name,
        setShortName=entry.set_code,
        collectorNumber=entry.collector_number,
        uuid=entry.provider_id,
    )
    return f"<card{attributes}/>"


def _plan(plan: Plan) -> list[str]:
    lines = [_element("name", plan.name)]
    for move in plan.moves:
        fields = [_element(field, getattr(move, field)) for field in _MOVE_FIELDS]
        lines += _nested("move_card_to_zone", fields)
    return _nested("sideboard_plan", lines)


def _attributes(**values: str) -> str:
    return "".join(f' {key}="{v.translate(_IN_ATTRIBUTE)}"' for key, v in values.items() if v)


def _element(tag: str, text: str, attributes: str = "") -> str:
    return f"<{tag}{attributes}>{text.translate(_IN_TEXT)}</{tag}>"


def _nested(tag: str, lines: list[str], attributes: str = "") -> list[str]:
    return [f"<{tag}{attributes}>", *(f"    {line}" for line in lines), f"</{tag}>"]
