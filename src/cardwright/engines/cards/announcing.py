"""The messages that show text. A quiet match keeps none, and is not even sent most of them."""

from dataclasses import replace
from math import isfinite

from cardwright.engines.cards import arguments
from cardwright.engines.cards.display import COLORS, USUAL_COLOR, BadgePlace
from cardwright.engines.cards.help import SHOWING
from cardwright.engines.cards.history import Told
from cardwright.engines.cards.referee import Referee
from cardwright.engines.cards.registry import DEFAULTS, DISPLAYS, NATIVES, native
from cardwright.ges.runtime import numerals
from cardwright.ges.runtime.values import Map, Tag, Value
from cardwright.table import Metric
from cardwright.table.events import (
    BadgeChanged,
    Logged,
    Notice,
    PanelChanged,
    Paused,
    StatusChanged,
)
from cardwright.table.view import Badge, Panel

MAX_SAVED_TEXTS = 64
MAX_PANELS = 16
MAX_PANEL_COLUMNS = 16
MAX_METRICS = 10_000

_PALETTE = "one of " + ", ".join(f"`#{name}`" for name in COLORS)


def _shown(referee: Referee, value: Value, what: str = "the text to show") -> str:
    text = arguments.text(value, what)
    referee.machine.spend(100 + len(text))
    return text


@native("Notice(_,title)", SHOWING, "Shows everyone a text in a dialog with this title.")
@native("Notice(_)", SHOWING, "Shows everyone a text in a dialog.")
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


@native(
    "NoticeTable(_,pushOld)",
    SHOWING,
    "Sets the status line, and with `true` saves the old one first.",
)
@native("NoticeTable(_)", SHOWING, "Sets the status line. An empty text removes it.")
def status(referee: Referee, text: Value, push: Value = False) -> None:
    saved = referee.display.saved
    if arguments.boolean(push, "pushOld"):
        if len(saved) >= MAX_SAVED_TEXTS:
            raise arguments.invalid(f"at most {MAX_SAVED_TEXTS} table texts can be saved")
        saved += (referee.display.status,)
    _set_status(referee, _shown(referee, text), saved)


@native(
    "NoticeTable(_,stackClear)",
    SHOWING,
    "Sets the status line, and with `true` forgets those saved.",
)
def clear_statuses(referee: Referee, text: Value, clear: Value) -> None:
    saved = () if arguments.boolean(clear, "stackClear") else referee.display.saved
    _set_status(referee, _shown(referee, text), saved)


@native("NoticeTable(pop)", SHOWING, "With `true`, restores the last status line that was saved.")
def pop_status(referee: Referee, pop: Value) -> None:
    saved = referee.display.saved
    if arguments.boolean(pop, "pop") and saved:
        _set_status(referee, saved[-1], saved[:-1])


def _set_badge(referee: Referee, place: BadgePlace, text: Value, color: Value) -> None:
    text, color = _shown(referee, text), arguments.one_of(color, COLORS, "color")
    if referee.history is None:
        return
    badge, badges = Badge(text, color) if text else None, referee.display.badges
    if badges.get(place) != badge:
        referee.display = replace(referee.display, badges={**badges, place: badge})
        referee.history.pending.append(BadgeChanged(*place, badge))


@native("PlayerBadge(_,player,color)", SHOWING, f"Puts a badge on a seat, in {_PALETTE}.")
@native("PlayerBadge(_,player)", SHOWING, "Puts a green badge on a seat. An empty text removes it.")
def player_badge(referee: Referee, text: Value, player: Value, color: Value = USUAL_COLOR) -> None:
    _set_badge(referee, (arguments.seat(player, referee.players), None), text, color)


@native("ZoneBadge(_,zone,color)", SHOWING, f"Puts a badge on a zone, in {_PALETTE}.")
@native("ZoneBadge(_,zone)", SHOWING, "Puts a green badge on a zone. An empty text removes it.")
def zone_badge(referee: Referee, text: Value, zone: Value, color: Value = USUAL_COLOR) -> None:
    _set_badge(referee, (None, referee.board.name(referee.board.zone(zone))), text, color)


@native("TableBadge(_,color)", SHOWING, f"Puts a badge on the table, in {_PALETTE}.")
@native("TableBadge(_)", SHOWING, "Puts a green badge on the table. An empty text removes it.")
def table_badge(referee: Referee, text: Value, color: Value = USUAL_COLOR) -> None:
    _set_badge(referee, (None, None), text, color)


@native(
    "Log(_)",
    SHOWING,
    "Writes a line in everyone's log. `{seat0}` in it becomes that seat's name.",
    default=True,
)
def log(referee: Referee, text: Value) -> None:
    text = _shown(referee, text)
    if referee.history is not None:
        referee.history.pending.append(Logged(text))


@native("Log(_,player)", SHOWING, "Writes a line in one seat's log.", default=True)
def log_privately(referee: Referee, text: Value, player: Value) -> None:
    text, seat = _shown(referee, text), arguments.seat(player, referee.players)
    if referee.history is not None:
        referee.history.pending.append(Told((seat,), Logged(text), None))


@native(
    "Pause()",
    SHOWING,
    "Holds the picture for a moment, as before a trick is swept away.",
    default=True,
)
def pause(referee: Referee) -> None:
    # Every seat's picture of every card is worked out afresh at a beat.
    referee.machine.spend(500 + 20 * len(referee.board.furniture.cards))
    if referee.history is not None:
        referee.beat()
        referee.history.pending.append(Paused())
        if referee.chosen:
            # A chosen card that lies face up now has been seen, and needs no glimpse later.
            board = referee.board
            seen = {card for zone in range(len(board.piles)) for card in board.seen(zone, None)}
            seen &= referee.chosen_from.keys()
            referee.chosen = tuple(card for card in referee.chosen if card not in seen)


def _row(referee: Referee, value: Value) -> tuple[str, ...]:
    cells = arguments.items(value, "each of a panel's rows")
    if len(cells) > MAX_PANEL_COLUMNS:
        raise arguments.invalid(f"a panel has at most {MAX_PANEL_COLUMNS} columns")
    for cell in cells:
        if cell is not None and type(cell) not in (str, int, float):
            raise arguments.wrong("a panel's cell", "Text, a Number or nothing", cell)
    row = tuple(c if type(c) is str else "" if c is None else numerals.write(c) for c in cells)
    referee.machine.spend(20 * len(row) + sum(map(len, row)))
    return row


def _set_panel(
    referee: Referee, tag: Value, title: Value, rows: Value, *, opened: bool, pinned: bool
) -> None:
    name, title = arguments.identifier(tag, "a panel's id").name, _shown(referee, title, "title")
    cells = tuple(_row(referee, row) for row in arguments.items(rows, "rows"))
    panels = referee.display.panels
    if cells and name not in panels and len(panels) >= MAX_PANELS:
        raise arguments.invalid(f"a game has at most {MAX_PANELS} panels at once")
    panel = None
    if referee.history is not None:
        panel = Panel(name, title, cells, pinned)
        referee.history.pending.append(PanelChanged(panel, opened))
    # A quiet match keeps only the names, to count them.
    kept = {key: each for key, each in {**panels, name: panel}.items() if cells or key != name}
    referee.display = replace(referee.display, panels=kept)


@native(
    "Panel(id,title,rows,open)",
    SHOWING,
    "Keeps a panel, and with `true` shows it at once as a summary.",
    default=True,
)
@native(
    "Panel(id,title,rows)",
    SHOWING,
    "Keeps a small table, such as a score sheet, under a Tag. `rows` is a list of lists, the "
    "heading first; no rows removes it.",
    default=True,
)
def panel(referee: Referee, tag: Value, title: Value, rows: Value, opened: Value = False) -> None:
    _set_panel(referee, tag, title, rows, opened=arguments.boolean(opened, "open"), pinned=False)


@native(
    "Panel(id,title,rows,pinned)",
    SHOWING,
    "Keeps a panel, and with `true` keeps it in sight on the felt.",
    default=True,
)
def pinned_panel(referee: Referee, tag: Value, title: Value, rows: Value, pinned: Value) -> None:
    _set_panel(referee, tag, title, rows, opened=False, pinned=arguments.boolean(pinned, "pinned"))


@native(
    "Metric(name,value,player)",
    SHOWING,
    "Reports a figure about one seat for `match.metrics`.",
    default=True,
)
@native(
    "Metric(name,value)",
    SHOWING,
    "Reports a figure for `match.metrics`. Players see nothing.",
    default=True,
)
def metric(referee: Referee, name: Value, value: Value, player: Value = None) -> None:
    name = _shown(referee, name.name if type(name) is Tag else name, "a metric's name")
    if type(value) not in (bool, int, float) or not isfinite(value):
        raise arguments.wrong("a metric's value", "a finite Number or a Boolean", value)
    if len(referee.metrics) >= MAX_METRICS:
        raise arguments.invalid(f"a match reports at most {MAX_METRICS:,} metrics")
    seat = None if player is None else arguments.seat(player, referee.players)
    referee.metrics += (Metric(name, +value, seat),)


def _looks_right(literals: Map) -> bool:
    """A message with a slip in plain sight is still sent, so that a quiet match reports it too."""
    color = literals.get("color", USUAL_COLOR)
    texts = all(type(literals.get(label, "")) is str for label in ("_", "title"))
    return texts and type(color) is Tag and color.name in COLORS


def _is_fixed_panel(literals: Map) -> bool:
    """Panels whose names are computed can be too many, so they have to be counted."""
    return type(literals.get("id")) is Tag and _looks_right(literals)


# The other forms of NoticeTable keep a stack, which can overflow.
DISPLAYS["NoticeTable(_)"] = _looks_right
for _signature, _native in (NATIVES | DEFAULTS).items():
    if _native in (notice, player_badge, zone_badge, table_badge, log, log_privately, pause):
        DISPLAYS[_signature] = _looks_right
    elif _native in (panel, pinned_panel):
        DISPLAYS[_signature] = _is_fixed_panel
