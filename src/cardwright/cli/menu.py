"""A seat's offers as a numbered list, and reading which one was meant."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rich.columns import Columns
from rich.text import Text

from cardwright.cli.drawing import draw_faces, shown_faces
from cardwright.cli.narration import zone_name
from cardwright.cli.terminal import styled
from cardwright.table import Move, View
from cardwright.table.view import OfferView


@dataclass(frozen=True, slots=True)
class _Entry:
    caption: Text
    move: Move


class Menu:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        offers = sorted(view.offers, key=lambda offer: offer.reusable)
        entries = [entry for offer in offers for entry in _entries(offer, view, names)]
        self._by_number = {str(number): entry for number, entry in enumerate(entries, 1)}

    def __len__(self) -> int:
        return len(self._by_number)

    def __rich__(self) -> Columns:
        cells = (
            Text.assemble((f"{number:>2}) ", "cyan"), entry.caption)
            for number, entry in self._by_number.items()
        )
        return Columns(cells, padding=(0, 3))

    def find(self, answer: str) -> Move | None:
        """The move with this number, or the only one with this caption."""
        if answer in self._by_number:
            return self._by_number[answer].move
        named = [
            entry.move
            for entry in self._by_number.values()
            if entry.caption.plain.casefold() == answer.casefold()
        ]
        return named[0] if len(named) == 1 else None


def _entries(offer: OfferView, view: View, names: Sequence[str]) -> Iterator[_Entry]:
    if offer.cards is None:
        yield _Entry(styled(offer.label), Move(offer.action))
        return
    captions: dict[str, Text] = {}
    for zone in view.zones:
        # In the order in which the table shows them, so that the two can be read side by side.
        order = {face: place for place, face in enumerate(shown_faces(zone))}
        cards = sorted(zone.cards, key=lambda card: order.get(card.face, -1) if card.face else -1)
        for card in cards:
            if card.face is not None:
                captions[card.key] = draw_faces([card.face])
            else:
                place = zone.cards.index(card) + 1
                captions[card.key] = styled(f"card {place} of {zone_name(zone, names)}")
    for key, caption in captions.items():
        if key in offer.cards:
            yield _Entry(styled(f"{offer.label} ") + caption, Move(offer.action, (key,)))
