"""What each viewer has witnessed. It is kept as facts, and made into events when asked for."""

from dataclasses import dataclass, field

from cardwright.engines.tabletop.events import Batch
from cardwright.engines.tabletop.facts import Happening, Viewer
from cardwright.engines.tabletop.sight import batch_for


@dataclass(slots=True)
class Witness:
    viewer: Viewer
    kept: list[Happening] = field(default_factory=list)
    forgotten: int = 0
    delivered: int = 0

    @property
    def count(self) -> int:
        return self.forgotten + len(self.kept)

    def since(self, start: int) -> list[Batch]:
        return [batch_for(self.viewer, each) for each in self.kept[start - self.forgotten :]]


class History:
    def __init__(self) -> None:
        self.witnesses: dict[Viewer, Witness] = {}

    def add(self, happening: Happening) -> None:
        for viewer in happening.audience:
            if viewer not in self.witnesses:
                self.witnesses[viewer] = Witness(viewer)
            self.witnesses[viewer].kept.append(happening)

    def of(self, player_id: int) -> Witness | None:
        """Someone who is here, or who has left since the past was last forgotten."""
        return next((each for each in self.witnesses.values() if each.viewer.id == player_id), None)

    def take_news(self) -> list[tuple[int, Batch]]:
        news = []
        for viewer, witness in self.witnesses.items():
            if viewer.id is not None:
                news += [(viewer.id, batch) for batch in witness.since(witness.delivered)]
                witness.delivered = witness.count
        return news

    def skip_news(self) -> None:
        for witness in self.witnesses.values():
            witness.delivered = witness.count

    def forget(self, keep: int, present: tuple[Viewer, ...]) -> None:
        self.witnesses = {viewer: self.witnesses[viewer] for viewer in present}
        for witness in self.witnesses.values():
            surplus = max(0, len(witness.kept) - keep)
            del witness.kept[:surplus]
            witness.forgotten += surplus
            witness.delivered = max(witness.delivered, witness.forgotten)
