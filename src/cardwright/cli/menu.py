"""A seat's offers as a list to choose from, and reading which move was meant.

Entries are numbered, and also answer to their names: "qs" for the queen of spades, "1nt", "pass".
Where a bare number is a bid or an amount, entries are numbered #1, #2 instead.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text

from cardwright.cli.drawing import draw_faces, shown_faces, titled_faces
from cardwright.cli.narration import zone_name
from cardwright.cli.terminal import styled
from cardwright.table import Move, View
from cardwright.table.view import OfferView, ValueView

_LETTERS = str.maketrans("♣♦♥♠", "cdhs", " ,'’\ufe0e\ufe0f")
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}(\.[0-9]{1,9})?")
_LONGEST_LIST = 8


class Unclear(Exception):
    """What was typed names no move. The message says what would."""


@dataclass(frozen=True, slots=True)
class _Entry:
    offer: OfferView
    move: Move
    detail: Text
    """The cards or the value; empty for a button."""
    nickname: str = ""
    """An obvious move also answers to the name of its first card."""

    @property
    def caption(self) -> Text:
        return Text(" ").join(filter(None, [styled(self.offer.label), self.detail]))

    def names(self) -> set[str]:
        value = self.move.value
        details = {self.detail.plain, str(value)} if value is not None else {self.detail.plain}
        details |= {self.nickname} - {""}
        labels = ("", self.offer.label, self.offer.action)
        return {_plain(label + detail) for label in labels for detail in details} - {""}


class Menu:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        self._offers = sorted(view.offers, key=lambda offer: offer.reusable)
        self._zones = {zone.id: zone_name(zone, names) for zone in view.zones}
        self._cards = dict(_card_captions(view, names))
        self._entries = [entry for offer in self._offers for entry in self._list(offer)]
        sign = "#" if any(map(_takes_numbers, self._offers)) else ""
        listed = (entry for entry in self._entries if not _is_grid(entry.offer))
        self._numbered = {f"{sign}{number}": entry for number, entry in enumerate(listed, 1)}

    def __rich__(self) -> Group:
        parts: list[RenderableType] = []
        for offer in self._offers:
            if _is_grid(offer):
                parts += [styled(_instruction(offer)), _grid(offer)]
            elif _is_pick(offer):
                parts += [styled(_instruction(offer)), self._columns([offer])]
        plain = [offer for offer in self._offers if not _is_pick(offer)]
        return Group(*parts, self._columns(plain))

    def caption(self, move: Move) -> Text:
        offer = next(offer for offer in self._offers if offer.action == move.action)
        listed = (entry for entry in self._entries if entry.move == move)
        amount = styled("" if move.value is None else str(move.value))
        return next(listed, _Entry(offer, move, self._faces(move.cards) + amount)).caption

    def read(self, answer: str) -> Move:
        """Raises `Unclear`."""
        found = self._find(answer, self._entries)
        if len(found) == 1 and not _is_pick(found[0].offer):
            return found[0].move
        if move := self._amount(answer) or self._pick(answer):
            return move
        if len(found) > 1:
            captions = " or ".join(entry.caption.plain for entry in found[:4])
            raise Unclear(f"That could be {captions}. Type the number of a move, or all its name.")
        if any(_plain(caption.plain) == _plain(answer) for caption in self._cards.values()):
            why = next((offer.why for offer in self._offers if offer.why), "")
            raise Unclear(why or "That card cannot be chosen now.")
        if any(map(_is_grid, self._offers)):
            raise Unclear("Type one of the choices as it is shown. For more, type help.")
        raise Unclear("Type the number of a move, or its name. For more, type help.")

    def _find(self, answer: str, entries: Sequence[_Entry]) -> list[_Entry]:
        wanted = _plain(answer)
        numbered = self._numbered.get(wanted)
        if numbered is not None:
            return [numbered] if numbered in entries else []
        exact = [entry for entry in entries if wanted in entry.names()]
        if exact or not wanted.isalpha():
            return _distinct(exact)
        wordy = (entry for entry in entries if not entry.move.cards)
        return [entry for entry in wordy if any(name.startswith(wanted) for name in entry.names())]

    def _amount(self, answer: str) -> Move | None:
        sliders = [(offer, offer.slider) for offer in self._offers if offer.slider]
        for offer, slider in sliders:
            number = _plain(answer).removeprefix(_plain(offer.label))
            if _NUMBER.fullmatch(number) and (len(sliders) == 1 or number != _plain(answer)):
                amount = float(number) if "." in number else int(number)
                if not slider.low <= amount <= slider.high:
                    raise Unclear(_instruction(offer))
                return Move(offer.action, (), amount)
        return None

    def _pick(self, answer: str) -> Move | None:
        # A title of several words is one name where commas part the names.
        titles = {_plain(caption.plain) for caption in self._cards.values() if " " in caption.plain}
        parts = ([part] if _plain(part) in titles else part.split() for part in answer.split(","))
        words = [word for part in parts for word in part]
        picks = list(filter(_is_pick, self._offers))
        labelled = [o for o in picks if words and _plain(words[0]) in _first_words(o)]
        for offer in labelled or picks:
            entries = [entry for entry in self._entries if entry.offer is offer]
            keys: list[str] = []
            for word in words[1:] if labelled else words:
                # Of two like cards, naming it again means the other.
                found = self._find(word, [e for e in entries if e.move.cards[0] not in keys])
                keys += [entry.move.cards[0] for entry in found[:1]]
            if len(keys) == len(words) - bool(labelled) == offer.pick:
                return Move(offer.action, tuple(keys))
            if keys or labelled:
                raise Unclear(_instruction(offer))
        return None

    def _list(self, offer: OfferView) -> Iterator[_Entry]:
        if offer.cards is not None:
            for key, caption in self._cards.items():
                if key in offer.cards:
                    yield _Entry(offer, Move(offer.action, (key,)), caption)
        elif offer.values is not None:
            for each in filter(lambda each: each.enabled, offer.values):
                yield _Entry(offer, Move(offer.action, (), each.value), styled(each.label))
        elif offer.groups is not None:
            for group, move in zip(offer.groups, offer.moves(), strict=True):
                goal = "" if group.destination is None else f" to {self._zones[group.destination]}"
                nickname = self._cards[group.cards[0]].plain if group.obvious and goal else ""
                yield _Entry(offer, move, self._faces(move.cards) + styled(goal), nickname)
        else:
            yield _Entry(offer, Move(offer.action), Text())

    def _faces(self, keys: Iterable[str]) -> Text:
        return Text(" ").join(self._cards[key] for key in keys)

    def _columns(self, offers: Sequence[OfferView]) -> Columns:
        cells = (
            Text.assemble(
                (f"{number:>2}) ", "cyan"), entry.detail if _is_pick(entry.offer) else entry.caption
            )
            for number, entry in self._numbered.items()
            if entry.offer in offers
        )
        return Columns(cells, padding=(0, 2))


def _plain(text: str) -> str:
    """As it can be typed: no case, spaces or suit signs, and T for ten."""
    return re.sub(r"^t(?=[cdhs]$)", "10", text.casefold().translate(_LETTERS))


def _first_words(offer: OfferView) -> set[str]:
    return {_plain(word) for word in (offer.action, *offer.label.split()[:1])}


def _distinct(entries: list[_Entry]) -> list[_Entry]:
    """Two like cards from one offer are the same choice."""
    return list({(id(e.offer), e.caption.plain): e for e in reversed(entries)}.values())[::-1]


def _is_pick(offer: OfferView) -> bool:
    return (offer.pick or 1) > 1


def _takes_numbers(offer: OfferView) -> bool:
    texts = (text for each in offer.values or () for text in (each.label, str(each.value)))
    return offer.slider is not None or any(map(_NUMBER.fullmatch, texts))


def _is_grid(offer: OfferView) -> bool:
    """Values that are typed as they are shown, and not by number."""
    return _takes_numbers(offer) or len(offer.values or ()) > _LONGEST_LIST


def _instruction(offer: OfferView) -> str:
    if (slider := offer.slider) is not None:
        span = f"from {slider.low:.15g} to {slider.high:.15g}"
        steps = "" if slider.step == 1 else f" in steps of {slider.step:.15g}"
        return f"{offer.label}: type an amount {span}{steps}."
    if _is_pick(offer):
        return f"{offer.label}: type {offer.pick} different cards, by name or number."
    return f"{offer.label}: type one of these."


def _grid(offer: OfferView) -> RenderableType:
    values = offer.values or ()
    if offer.columns is None:
        return Columns([styled(each.label, "cyan") for each in values if each.enabled], (0, 2))
    grid = Table.grid(padding=(0, 2))
    for row in _rows(values, offer.columns):
        if any(each.enabled for each in row):
            grid.add_row(*(styled(each.label if each.enabled else "", "cyan") for each in row))
    return grid


def _rows(values: Sequence[ValueView], columns: int) -> list[list[ValueView]]:
    cells = [
        replace(each, enabled=each.enabled and not covered)
        for each in values
        for covered in range(each.span)
    ]
    return [cells[start : start + columns] for start in range(0, len(cells), columns)]


def _card_captions(view: View, names: Sequence[str]) -> Iterator[tuple[str, Text]]:
    """In the order in which the table shows them, so that the two can be read side by side."""
    titles = titled_faces(view)
    for zone in view.zones:
        order = {face: place for place, face in enumerate(shown_faces(zone))}
        placed = enumerate(zone.cards, 1)
        for place, card in sorted(
            placed, key=lambda p: order.get(p[1].face, -1) if p[1].face else -1
        ):
            if card.face in titles:
                yield card.key, styled(titles[card.face], "bold")
            elif card.face is not None:
                yield card.key, draw_faces([card.face])
            else:
                yield card.key, styled(f"card {place} of {zone_name(zone, names)}")
