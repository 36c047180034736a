"""The messages that show text. A quiet match checks them all the same, and keeps none."""

from dataclasses import replace
from typing import get_args

from cardwright.engines.cards import arguments
from cardwright.engines.cards.display import BadgePlace
from cardwright.engines.cards.natives import native
from cardwright.engines.cards.referee import Referee
from cardwright.ges.runtime.values import Tag, Value
from cardwright.table.events import BadgeChanged, Notice, StatusChanged
from cardwright.table.view import Badge, Color

MAX_SAVED_TEXTS = 64

_COLORS: dict[str, Color] = {name: name for name in get_args(Color)}
_GREEN = Tag("green")


def _shown(referee: Referee, value: Value, what: str = "the text to show") -> str:
    text = arguments.text(value, what)
    referee.machine.spend(100 + len(text))
    return text


@native("Notice(_)", "Notice(_,title)")
def notice(referee: Referee, text: Value, title: Value = "Game Notice") -> None:
    text, title = _shown(referee, text), _shown(referee, title, "title")
    if referee.history is not None:
        referee.history.pending.append(Notice(text, title))


def _set_status(referee: Referee, text: str, saved: tuple[str, ...]) -> None:
    display = referee.display
    if referee.history is None:
        text = ""
    elif text != display.status:
        referee.history.pending.append(StatusChanged(text))
    if text != display.status or saved is not display.saved:
        referee.display = replace(display, status=text, saved=saved)


@native("NoticeTable(_)", "NoticeTable(_,pushOld)")
def status(referee: Referee, text: Value, push: Value = False) -> None:
    saved = referee.display.saved
    if arguments.boolean(push, "pushOld"):
        if len(saved) >= MAX_SAVED_TEXTS:
            raise arguments.invalid(f"at most {MAX_SAVED_TEXTS} table texts can be saved")
        saved += (referee.display.status,)
    _set_status(referee, _shown(referee, text), saved)


@native("NoticeTable(_,stackClear)")
def clear_statuses(referee: Referee, text: Value, clear: Value) -> None:
    saved = () if arguments.boolean(clear, "stackClear") else referee.display.saved
    _set_status(referee, _shown(referee, text), saved)


@native("NoticeTable(pop)")
def pop_status(referee: Referee, pop: Value) -> None:
    saved = referee.display.saved
    if arguments.boolean(pop, "pop") and saved:
        _set_status(referee, saved[-1], saved[:-1])


def _set_badge(referee: Referee, place: BadgePlace, text: Value, color: Value) -> None:
    text, color = _shown(referee, text), arguments.one_of(color, _COLORS, "color")
    if referee.history is None:
        return
    badge, badges = Badge(text, color) if text else None, referee.display.badges
    if badges.get(place) != badge:
        referee.display = replace(referee.display, badges={**badges, place: badge})
        referee.history.pending.append(BadgeChanged(*place, badge))


@native("PlayerBadge(_,player)", "PlayerBadge(_,player,color)")
def player_badge(referee: Referee, text: Value, player: Value, color: Value = _GREEN) -> None:
    _set_badge(referee, (arguments.seat(player, referee.players), None), text, color)


@native("ZoneBadge(_,zone)", "ZoneBadge(_,zone,color)")
def zone_badge(referee: Referee, text: Value, zone: Value, color: Value = _GREEN) -> None:
    _set_badge(referee, (None, referee.board.name(referee.board.zone(zone))), text, color)


@native("TableBadge(_)", "TableBadge(_,color)")
def table_badge(referee: Referee, text: Value, color: Value = _GREEN) -> None:
    _set_badge(referee, (None, None), text, color)
