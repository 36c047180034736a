"""The message that shows a zone's cards in groups."""

from dataclasses import replace

from cardwright.engines.cards import arguments
from cardwright.engines.cards.display import COLORS, USUAL_COLOR, Group
from cardwright.engines.cards.help import SHOWING, Field, tagged
from cardwright.engines.cards.history import Regrouped
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import DISPLAYS, native
from cardwright.ges.runtime.values import Value

ZONE_GROUPS = "ZoneGroups(zone,groups)"
MAX_GROUPS = 32
MAX_LABEL = 80


CARD_GROUP_FIELDS = {
    "cards": Field("${ids}", "The ids of the cards that lie together, in the order to show them."),
    "label": Field("'${Caption}'", "A caption across the foot of those cards. It may be left out."),
    "color": tagged(COLORS, "The caption's colour, as for a badge."),
}


def _group(referee: Referee, value: Value) -> Group:
    given = arguments.entries(value, CARD_GROUP_FIELDS, "a group of cards")
    cards = referee.board.card_ids(given.get("cards"))
    label = arguments.text(given.get("label", ""), "a group's label")
    if len(label) > MAX_LABEL:
        raise arguments.invalid(f"a group's label has at most {MAX_LABEL} characters")
    referee.machine.spend(40 + 5 * len(cards))
    return Group(cards, label, arguments.one_of(given.get("color", USUAL_COLOR), COLORS, "color"))


@native(
    ZONE_GROUPS,
    SHOWING,
    "Shows a `#spread` in these groups, to those who see all its faces and to nobody else. `[]` "
    "removes them.",
    default=True,
)
def zone_groups(referee: Referee, zone: Value, groups: Value) -> None:
    board = referee.board
    index, listed = board.zone(zone), arguments.items(groups, "groups")
    if board.furniture.zones[index].layout != "spread":
        raise arguments.invalid(f"only a #spread can be shown in groups, and {zone} is not one")
    if len(listed) > MAX_GROUPS:
        raise arguments.invalid(f"a zone has at most {MAX_GROUPS} groups")
    read = tuple(_group(referee, each) for each in listed)
    board.card_ids(tuple(card for group in read for card in group.cards), "groups")
    referee.machine.spend(100)
    if referee.history is not None and referee.display.groups.get(index, ()) != read:
        shown = {**referee.display.groups, index: read}
        referee.display = replace(referee.display, groups=shown)
        referee.history.pending.append(Regrouped(shown))


DISPLAYS[ZONE_GROUPS] = lambda literals: True
