"""The parts of the rules that never ran, and what in the rules may explain each."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from cardwright.engines.cards.game import CardGame
from cardwright.engines.cards.hints import FOR_BOTS
from cardwright.errors import source_line
from cardwright.ges import callgraph, nodes
from cardwright.ges.runtime.values import Handler, Tag
from cardwright.playtest.probes import Region, probed

_ASKED_OUTSIDE_PLAY = (*FOR_BOTS, "about()")
_PLAYERS = "the number of players"
_ADVICE = "the bots' advice"
_REJECTION = "a move that is rejected"
_LONGEST_QUOTE = 200


@dataclass(frozen=True, slots=True)
class Passage:
    """A body or branch that never ran. With no `lines`, it shares its line with code that did."""

    first: int
    last: int
    lines: tuple[int, ...]
    within: str
    text: str
    depends_on: tuple[str, ...]
    """Why it may be alive all the same: an option, the number of players, and so on."""
    minor: bool
    """Only an arm of a `when`, on a line that ran."""


@dataclass(frozen=True, slots=True)
class Coverage:
    games: int
    lines: int
    """Those with code that a game can run."""
    lines_run: int
    advice_lines: int
    """Of `about`, the functions for bots, and what only they call. These are not measured."""
    never_run: tuple[Passage, ...]


@dataclass(frozen=True, slots=True)
class Declared:
    """An action that the rules spell out."""

    line: int
    depends_on: tuple[str, ...]


class Survey:
    def __init__(self, game: CardGame, visited: Collection[int]) -> None:
        rules = probed(game.source)
        self._game, self._visited, self._symbols = game, visited, rules.symbols
        calls, callees = rules.symbols.calls, rules.symbols.callees_first
        functions = [each for each in callees if isinstance(each, nodes.Function)]
        asked = (each for each in functions if each.signature in _ASKED_OUTSIDE_PLAY)
        self._advice = callgraph.reached(calls, asked)
        playing: list[nodes.Declaration] = [
            *rules.symbols.handlers,
            *rules.symbols.records.values(),
        ]
        in_play = callgraph.reached(calls, (callee for each in playing for callee in calls[each]))
        only_advice = self._advice - in_play
        self._unmeasured = [each for each in rules.regions if each.declaration in only_advice]
        self._regions = [each for each in rules.regions if each.declaration not in only_advice]
        written = (node for region in self._regions for node in region.contents)
        self._lets = {node.name: node.value for node in written if isinstance(node, nodes.Let)}
        self._mentions: defaultdict[str, list[Region]] = defaultdict(list)
        self._setters: defaultdict[Tag, list[Region]] = defaultdict(list)
        """Where each Tag is put into the state, as a key or as a value."""
        for region in self._regions:
            for name in set(filter(None, map(_mentioned, region.contents))):
                self._mentions[name].append(region)
            for node in region.contents:
                for tag in _tags(node.walk()) if _mentioned(node) == "board.setstate" else ():
                    self._setters[tag].append(region)

    def coverage(self, games: int) -> Coverage:
        every, run = _lines(self._regions), _lines(filter(self._ran, self._regions))
        unrun: defaultdict[Region, list[Region]] = defaultdict(list)
        for region in self._regions:
            if not self._ran(region):
                unrun[self._outermost_unrun(region)].append(region)
        passages = (self._passage(outer, _lines(inner), run) for outer, inner in unrun.items())
        never_run = tuple(sorted(passages, key=lambda passage: passage.first))
        advice = len(_lines(self._unmeasured) - every)
        return Coverage(games, len(every), len(run), advice, never_run)

    def actions(self) -> dict[str, Declared]:
        found: dict[str, Declared] = {}
        for region in self._regions:
            for node in region.contents:
                if name := self._action(node):
                    reasons = self._reasons(region)
                    found.setdefault(name, Declared(node.place[0], tuple(sorted(reasons))))
        return found

    def _action(self, node: nodes.Node) -> str | None:
        if not isinstance(node, nodes.MapOf | nodes.Application):
            return None
        entries = node.entries if isinstance(node, nodes.MapOf) else node.arguments
        given = {entry.label: self._symbols.literal(entry.value) for entry in entries}
        tag = given.get("action")
        if "handler" not in given or tag is None or type(tag.value) is not Tag:
            return None
        return tag.value.name

    def _ran(self, region: Region) -> bool:
        return region.number in self._visited

    def _outermost_unrun(self, region: Region) -> Region:
        while region.parent is not None and not self._ran(region.parent):
            region = region.parent
        return region

    def _passage(self, region: Region, lines: set[int], run: set[int]) -> Passage:
        first, declaration = min(lines), region.declaration
        keyword = "on" if isinstance(declaration, nodes.On) else "function"
        text = source_line(self._game.source, first).strip()[:_LONGEST_QUOTE]
        reasons = tuple(sorted(self._reasons(region)))
        dead = tuple(sorted(lines - run))
        within, minor = f"{keyword} {declaration.name}", not dead and not region.has_statements
        return Passage(first, max(lines), dead, within, text, reasons, minor)

    def _reasons(self, start: Region) -> set[str]:
        """What the region depends on, through the regions that lead to it and never ran either."""
        reasons: set[str] = set()
        seen, pending = {start}, [start]
        while pending:
            region = pending.pop()
            if self._ran(region):
                continue
            read = self._read_by(region.guards if region.parent else self._beside_calls(region))
            reasons |= self._settings(read)
            if region.declaration in self._advice:
                reasons.add(_ADVICE)
            if region.parent and any(_mentioned(node) == "Reject" for node in region.contents):
                reasons.add(_REJECTION)
            leading = {region.parent} if region.parent else {*self._callers(region)}
            for tag in _tags(read):
                if not any(map(self._ran, self._setters[tag])):
                    leading.update(self._setters[tag])
            pending += leading - seen
            seen |= leading
        return reasons

    def _callers(self, region: Region) -> list[Region]:
        return self._mentions[region.declaration.name]

    def _beside_calls(self, region: Region) -> list[nodes.Node]:
        """The left side of each `and` or `or` whose right side calls this function."""
        return [
            node.left
            for caller in self._callers(region)
            for node in caller.contents
            if isinstance(node, nodes.Binary)
            and node.operator in ("and", "or")
            and region.declaration.name in map(_mentioned, node.right.walk())
        ]

    def _read_by(self, guards: Iterable[nodes.Node]) -> set[nodes.Node]:
        """Their nodes, and those of the functions and variables that they use."""
        symbols, seen = self._symbols, set(guards)
        pending = list(seen)
        while pending:
            node = pending.pop()
            more = node.children()
            if isinstance(node, nodes.Call | nodes.PredicateTest):
                more += symbols.overloads.get(node.name, {}).values()
            elif isinstance(node, nodes.Variable) and node in symbols.bindings:
                more += filter(None, [self._lets.get(symbols.bindings[node].name)])
            pending += set(more) - seen
            seen.update(more)
        return seen

    def _settings(self, read: set[nodes.Node]) -> set[str]:
        found = {f"${node.name}" for node in read if isinstance(node, nodes.ConstantRef)}
        if len(self._game.about.players) > 1 and "board.playercount" in map(_mentioned, read):
            found.add(_PLAYERS)
        return found


def _tags(written: Iterable[nodes.Node]) -> set[Tag]:
    values = (node.value for node in written if isinstance(node, nodes.Literal))
    return {value for value in values if type(value) is Tag}


def _lines(regions: Iterable[Region]) -> set[int]:
    return {node.place[0] for region in regions for node in region.contents}


def _mentioned(node: nodes.Node) -> str | None:
    """The function or message that a node names."""
    if isinstance(node, nodes.Application | nodes.PredicateTest):
        return node.name
    if isinstance(node, nodes.Literal) and type(node.value) is Handler:
        return node.value.name
    return None
