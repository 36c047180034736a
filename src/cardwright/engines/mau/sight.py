"""The table as one viewer may see it."""

from dataclasses import replace

from cardwright.engines.mau.cards import DRAW, STACKS, TAKE
from cardwright.engines.mau.house import Adopted
from cardwright.engines.mau.referee import Referee
from cardwright.engines.mau.telling import EVERY_HAND, card_views
from cardwright.table import View
from cardwright.table.view import (
    GroupView,
    HouseRuleView,
    OfferView,
    SeatView,
    ValueView,
    ZoneView,
)

NONE, RESET, RANDOM = "None", "Reset", "Random"
ADOPTIONS = (NONE, RESET, RANDOM)

_DRAW = ZoneView(DRAW, "Draw", None, "center", 0, "pile", "hidden", True, None, 0, ())
_STACK = replace(_DRAW, id=STACKS[0], label="Stack", visibility="public")
_SECOND_STACK = replace(_STACK, id=STACKS[1], label="Second stack")
_HAND = replace(_DRAW, label="Hand", layout="spread", visibility="owner", ordered=False)


def view(referee: Referee, viewer: int | None) -> View:
    narrator, house, piles = referee.narrator, referee.house, referee.piles
    seat = None if viewer == EVERY_HAND else viewer
    hands = (replace(_HAND, id=zone, owner=owner) for owner, zone in enumerate(piles.hands))
    listed = [(each, True) for each in house.repealed if referee.over]
    listed += [(each, False) for each in house.rules]
    return View(
        seat=seat,
        current=referee.current,
        to_act=_awaited(referee, seat),
        round=referee.round,
        direction=1,
        paused=False,
        over=referee.over,
        winners=referee.winners,
        fault=None,
        status=narrator.status,
        badge=narrator.badge,
        player_layout="aroundTable",
        seats=tuple(SeatView(None, wins, None, True, n) for n, wins in enumerate(referee.wins)),
        zones=tuple(
            replace(
                zone,
                count=len(piles.zones[zone.id]),
                cards=card_views(viewer, zone.id, piles.zones[zone.id]),
            )
            for zone in (_DRAW, _STACK, _SECOND_STACK, *hands)
        ),
        panels=(),
        offers=() if seat is None else offers(referee, seat),
        house_rules=tuple(_rule(referee, viewer, *each) for each in listed),
        anticlockwise=True,
    )


def knows(referee: Referee, viewer: int | None, adopted: Adopted) -> bool:
    """The one rule of who may read a house rule."""
    its_own = viewer is not None and viewer in (adopted.seat, EVERY_HAND)
    return its_own or referee.over or referee.narrator.open_rules


def offers(referee: Referee, seat: int) -> tuple[OfferView, ...]:
    button = OfferView("", "", seat, False, False, False, "", seat, None)
    if referee.adopter == seat:
        values = tuple(ValueView(each, each, True, 1) for each in ADOPTIONS)
        return (replace(button, action="adopt", label="Add a rule", area=None, values=values),)
    found, piles = [], referee.piles
    if plays := referee.plays(seat):
        groups = tuple(GroupView((card.holders_key,), STACKS[stack]) for card, stack in plays)
        play = replace(button, action="play", label="Play", why=why_not(referee), groups=groups)
        found.append(replace(play, area=None))
    if referee.allows(seat, TAKE):
        take = replace(button, action="take", label="Take a card", area=None, zone=DRAW)
        found.append(replace(button, action="take", label="Pass") if piles.exhausted else take)
    if found and referee.may_end_turn(seat):
        label = "End turn" if seat == referee.current else "Let it go"
        found.append(replace(button, action="next", label=label))
    return tuple(found)


def why_not(referee: Referee) -> str:
    """Why a card that is not offered cannot be played."""
    if not referee.actions and list(referee.possible) == referee.standard():
        return "Match the color or the number on the stack."
    return "The house rules do not allow that card now."


def _awaited(referee: Referee, seat: int | None) -> tuple[int, ...]:
    """Who can play out of turn would tell what they hold, so all who might are named instead."""
    deciding = referee.deciding()
    known = [each for each in deciding if each in (seat, referee.current, referee.adopter)]
    if known or not deciding:
        return tuple(sorted(known))
    others = (each for each in range(referee.players) if each not in (seat, referee.current))
    return tuple(each for each in others if any(e.is_for(each) for e in referee.possible))


def _rule(referee: Referee, viewer: int | None, adopted: Adopted, repealed: bool) -> HouseRuleView:
    rule, failure = adopted.rule, adopted.suspension
    secret = HouseRuleView(
        adopted.number,
        adopted.seat,
        "repealed" if repealed else "suspended" if failure else "in force",
        *(None,) * 6,
    )
    if not knows(referee, viewer, adopted):
        return secret
    return replace(
        secret,
        name=rule.name,
        description=rule.description,
        author=rule.author,
        text=rule.text,
        trouble=failure.message if failure else None,
        line=failure.line if failure else None,
    )
