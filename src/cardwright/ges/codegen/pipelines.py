"""Selectors as Python loops.

A run of `:filter` and `:select` steps shares one loop with the step after it, where that step can
take its items one by one.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from cardwright.ges import nodes
from cardwright.ges.codegen import folds, operators
from cardwright.ges.codegen.builder import Block, Builder, Operand, name_of
from cardwright.ges.nodes import Step
from cardwright.ges.runtime.selectors import SHORT_RANGE
from cardwright.ges.runtime.values import Range
from cardwright.ges.types import ANY, BOOLEAN, INTEGER, MAP, SMALL_INTEGER, Type, list_of

if TYPE_CHECKING:
    from cardwright.ges.codegen.expressions import Expressions


def _item(source: Type) -> Type:
    return source.item.or_nothing() if source.item else ANY


def _same(source: Type) -> Type:
    return source if source.kind is tuple else ANY


def _maybe_same(source: Type) -> Type:
    return _same(source).or_nothing()


def _unknown(_: Type) -> Type:
    return ANY


def _boolean(_: Type) -> Type:
    return BOOLEAN


def _truth(_: Type) -> Type:
    return BOOLEAN.or_nothing()


@dataclass(frozen=True, slots=True)
class _Whole:
    """A step that takes its source `a` whole, with its operands as `more` and its count as `n`."""

    template: str
    result: Callable[[Type], Type] = _unknown
    random: bool = False


_WHOLE = {
    "last": _Whole("selectors.end(rt, a, -1)", _item),
    "first": _Whole("selectors.end(rt, a, 0)", _item),
    "draw": _Whole("selectors.end(rt, a, 0)", _item),
    "single": _Whole("selectors.single(rt, a)", _item),
    "sum": _Whole("selectors.total(rt, a)"),
    "average": _Whole("selectors.average(rt, a)"),
    "sort ascending": _Whole("selectors.sort(rt, a, False)", _maybe_same),
    "sort descending": _Whole("selectors.sort(rt, a, True)", _maybe_same),
    "reverse": _Whole("selectors.reverse(rt, a)", _same),
    "distinct": _Whole("selectors.distinct(rt, a)", _same),
    "keys": _Whole("selectors.map_parts(rt, a, 'keys')"),
    "values": _Whole("selectors.map_parts(rt, a, 'values')"),
    "entries": _Whole("selectors.map_parts(rt, a, 'entries')"),
    "contains": _Whole("operators.contains(rt, *more, a)", _truth),
    "contains any": _Whole("selectors.contains_each(rt, a, *more, False)", _truth),
    "contains all": _Whole("selectors.contains_each(rt, a, *more, True)", _truth),
    "take first": _Whole("selectors.cut(rt, a, n, False, True)", _same),
    "take last": _Whole("selectors.cut(rt, a, n, True, True)", _same),
    "drop first": _Whole("selectors.cut(rt, a, n, False, False)", _same),
    "drop last": _Whole("selectors.cut(rt, a, n, True, False)", _same),
    "take lowest": _Whole("selectors.cut_extremes(rt, a, n, False, True)", _maybe_same),
    "take highest": _Whole("selectors.cut_extremes(rt, a, n, True, True)", _maybe_same),
    "drop lowest": _Whole("selectors.cut_extremes(rt, a, n, False, False)", _maybe_same),
    "drop highest": _Whole("selectors.cut_extremes(rt, a, n, True, False)", _maybe_same),
    "take of a kind": _Whole("patterns.of_a_kind(rt, a, n)"),
    "take of": _Whole("patterns.of_value(rt, a, n, *more)"),
    "take full house": _Whole("patterns.full_house(rt, a)"),
    "take straight": _Whole("patterns.straight(rt, a)"),
    "has of a kind": _Whole("patterns.of_a_kind(rt, a, n) is not None", _boolean),
    "has of": _Whole("patterns.of_value(rt, a, n, *more) is not None", _boolean),
    "has full house": _Whole("patterns.is_full_house(rt, a)", _boolean),
    "has straight": _Whole("patterns.straight(rt, a) is not None", _boolean),
    "split": _Whole("selectors.split(rt, a, *more)"),
    "split on whitespace": _Whole("selectors.words(rt, a)"),
    "cartesian": _Whole("selectors.cartesian(rt, (a, *more))"),
    "lockstep": _Whole("selectors.lockstep(rt, (a, *more))"),
    "zip": _Whole("selectors.lockstep(rt, (a, *more))"),
    "union": _Whole("selectors.combine(rt, (a, *more), operators.union)"),
    "intersect": _Whole("selectors.combine(rt, (a, *more), operators.intersection)"),
    "difference": _Whole("selectors.combine(rt, (a, *more), operators.minus)"),
    "shuffle": _Whole("chance.shuffle(rt, a)", _same, random=True),
    "choose at random": _Whole("chance.choose(rt, a, n)", random=True),
}

# Steps that work out a key for each item; `a` are the items and `keys` their keys.
_KEYED = {
    "min": _Whole("selectors.best(rt, a, keys, False)", _item),
    "lowest": _Whole("selectors.best(rt, a, keys, False)", _item),
    "max": _Whole("selectors.best(rt, a, keys, True)", _item),
    "highest": _Whole("selectors.best(rt, a, keys, True)", _item),
    "order by ascending": _Whole("selectors.order_by(rt, a, keys, False)", _maybe_same),
    "order by descending": _Whole("selectors.order_by(rt, a, keys, True)", _maybe_same),
    "distinct by": _Whole("selectors.distinct_by(rt, a, keys)", _same),
    "group by": _Whole("selectors.group(rt, a, keys)", lambda _: MAP),
    "map": _Whole("selectors.map_by(rt, a, keys)", lambda _: MAP),
    "choose weighted by": _Whole("chance.choose_weighted(rt, a, keys, n)", random=True),
}
# The steps that take less than every iterable, unless a filter or projection comes first.
_SOURCES = {
    "order by ascending": "list_items",
    "order by descending": "list_items",
    "distinct by": "list_items",
    "group by": "list_or_map_items",
}
_ENDS = {"first": 0, "last": -1}
_NEVER_FUSED = ("fold", "reduce", "choose weighted by")


def pipeline(ges: "Expressions", node: nodes.Pipeline) -> Operand:
    py = ges.py
    first = node.steps[0]
    looped = first.name in ("filter", "select") or (first.name in _LOOPS and first.bodies)
    source = (
        loop_source(ges, node.source)
        if looped and first.name not in _SOURCES
        else ges.value(node.source)
    )
    run: list[Step] = []
    for step in node.steps:
        py.line = py.line_of(step.place)
        py.spend(operators.CALL_STEPS)
        if run and (not step.fused or step.name in _NEVER_FUSED):
            source, run = _Loop(ges, source, run, None).compile(), []
        if step.name in ("filter", "select"):
            run.append(step)
            continue
        looping = step.name in _LOOPS and bool(run or step.bodies or step.operands)
        if run and not looping:
            source, run = _Loop(ges, source, run, None).compile(), []
            # The loop that made the List has paid for adding it up.
            if step.name == "sum" and _has_small_numbers(source.type):
                source = py.code("sum(a)", INTEGER, a=source)
                continue
        source = _Loop(ges, source, run, step).compile() if looping else _whole(ges, source, step)
        run = []
    return _Loop(ges, source, run, None).compile() if run else source


def _has_small_numbers(items: Type) -> bool:
    item = items.item or ANY
    return items.surely(tuple) and item.surely(int) and item.small


def _whole(ges: "Expressions", source: Operand, step: Step) -> Operand:
    py = ges.py
    if step.name in _ENDS and source.type.kind is tuple:
        end = _ENDS[step.name]
        return py.code("a[end] if a else None", _item(source.type), a=py.kept(source), end=end)
    if step.name in _ENDS and source.type.kind is None:
        template = "a[end] if type(a) is tuple and a else selectors.end(rt, a, end)"
        return py.code(template, a=py.kept(source), end=_ENDS[step.name])
    if step.name != "count":
        return _apply(py, _WHOLE[step.name], source, more=ges.values(step.operands), n=step.count)
    if source.type.surely(tuple):
        return py.code("len(a)", SMALL_INTEGER, a=source)
    return py.code("len(a) if type(a) is tuple else selectors.count(rt, a)", a=py.kept(source))


def _apply(py: Builder, step: _Whole, source: Operand, **holes: object) -> Operand:
    emit = py.effect if step.random else py.code
    return emit(step.template, step.result(source.type), a=source, **holes)


def loop_source(ges: "Expressions", node: nodes.Expr) -> Operand:
    """What is only to be looped over. A Range that is written there need never be made."""
    if not isinstance(node, nodes.Operation) or node.operator != "range" or node.operands[2:]:
        return ges.value(node)
    py, (low, high) = ges.py, ges.values(node.operands)
    py.spend(operators.CALL_STEPS)
    if type(low.constant) is type(high.constant) is int:
        return py.constant(Range(low.constant, high.constant, 1))
    return py.kept(py.code("selectors.counting(rt, low, high)", low=low, high=high))


def items_of(py: Builder, source: Operand, reader: str = "turns") -> Operand:
    """A source's items as a Python sequence, or None if it is not iterable."""
    if source.type.kind is tuple:
        return py.kept(source)
    span = source.constant
    if reader == "turns" and type(span) is Range and span.whole and span.length <= SHORT_RANGE:
        return py.constant(span.terms())
    template = f"a if type(a) is tuple else selectors.{reader}(rt, a)"
    return py.kept(py.code(template, a=py.kept(source)))


@dataclass(slots=True)
class _Loop:
    """One loop: the `run` of filters and projections, then `last`, or else a List."""

    ges: "Expressions"
    source: Operand
    run: list[Step]
    last: Step | None
    items: Operand = field(init=False)
    operands: list[Operand] = field(init=False)

    @property
    def py(self) -> Builder:
        return self.ges.py

    def compile(self) -> Operand:
        py, name = self.py, self.last.name if self.last else ""
        self.items = items_of(py, self.source, "turns" if self.run else _SOURCES.get(name, "turns"))
        self.operands = [
            py.kept(self.ges.value(each)) for each in getattr(self.last, "operands", ())
        ]
        if self.items.type.surely(tuple):
            return self._finish()
        with py.branch() as iterable:
            outcome = self._finish()
        other, refused = Block([]), False if name == "has shape" and not self.run else None
        result = py.merge((iterable, outcome), (other, py.constant(refused)))
        py.choose(py.code("items is not None", items=self.items), iterable, other)
        return result

    def _finish(self) -> Operand:
        return _LOOPS[self.last.name](self, self.last) if self.last else self._collect()

    @contextmanager
    def _each(
        self, items: Operand | None = None, *, stops_early: bool = False
    ) -> Iterator[Operand]:
        """The loop, yielding the item that comes out of the run."""
        py = self.py
        item = taken = py.variable(self.items.type.item or ANY)
        with py.loop(item, items or self.items, stops_early=stops_early):
            for step in self.run:
                if step.name == "filter":
                    py.do("if not test: continue", test=self._body(step, item, self.ges.test))
                else:
                    item = py.kept(self._body(step, item, self.ges.value))
            yield item
        if name_of(taken) in py.opened:
            py.look_inside(self.source)

    def _body(self, step: Step, item: Operand, read: Callable[[nodes.Expr], Operand]) -> Operand:
        with self.ges.inner_scope():
            self.ges.bind(step.variables, item)
            return read(step.bodies[0])

    def _start(self, template: str, type_: Type = ANY, **holes: object) -> Operand:
        variable = self.py.variable(type_)
        self.py.do(f"target = {template}", target=variable, **holes)
        return variable

    def _collect(self) -> Operand:
        found = self._start("[]")
        with self._each() as item:
            self.py.do("found.append(item)", found=found, item=item)
        # What is selected from a List is no longer than that was.
        template = "tuple(a)" if self.items.type.kind is tuple else "selectors.built(rt, a)"
        source = self.items.type
        different = source.different and self._keeps_apart()
        result = list_of(item.type, short=source.short, different=different)
        return self.py.code(template, result, a=found)

    def _keeps_apart(self) -> bool:
        """Whether the run only filters, and then perhaps selects each item's key."""
        *others, step = self.run
        body, key = step.bodies[0], (self.items.type.item or ANY).key
        keyed = (
            isinstance(body, nodes.Member)
            and isinstance(body.value, nodes.Variable)
            and (body.name, [body.value.name]) == (key, [each.text for each in step.variables])
        )
        return all(each.name == "filter" for each in others) and (step.name == "filter" or keyed)

    def count(self, _: Step) -> Operand:
        total = self._start("0", SMALL_INTEGER)
        with self._each():
            self.py.do("total += 1", total=total)
        return total

    def first(self, _: Step) -> Operand:
        found = self._start("None")
        with self._each(stops_early=True) as item:
            self.py.do("found = item; break", found=found, item=item)
        return found.typed(item.type.or_nothing())

    def final(self, _: Step) -> Operand:
        """`:last` searches from the end, unless the turns that it would skip do something."""
        py, found = self.py, self._start("None")
        # A Text that is too long for a loop has been cut short, and has another end.
        if self.items.type.kind is not tuple:
            py.do("if type(a) is str: rt.loop(len(a), 0)", a=self.items)
        order = py.variable(self.items.type)
        with self._each(order, stops_early=True) as item:
            skips = not py.block.acts and not py.block.shows
            py.do("found = item; break" if skips else "found = item", found=found, item=item)
            backward = "a[::-1]" if self.items.type.short else "reversed(a)"
            assert py.turn is not None
            with py.inside(py.turn.before):
                py.do(f"order = {backward if skips else 'a'}", order=order, a=self.items)
        return found.typed(item.type.or_nothing())

    def single(self, _: Step) -> Operand:
        found = self._start("[]")
        with self._each(stops_early=True) as item:
            self.py.do("found.append(item)\nif len(found) > 1: break", found=found, item=item)
        return self.py.code("a[0] if len(a) == 1 else None", item.type.or_nothing(), a=found)

    def search(self, step: Step) -> Operand:
        """`:any`, `:all` and `:has [...]`."""
        py, every = self.py, step.name == "all"
        result = self._start("every", BOOLEAN, every=every)
        with self._each(stops_early=True) as item:
            if step.bodies:
                test = self._body(step, item, self.ges.test)
            else:
                test = py.code("shape.fits(rt, item)", shape=self.operands[0], item=item)
            template = (
                "if not test: result = False; break" if every else "if test: result = True; break"
            )
            py.do(template, test=test, result=result)
        return result

    def foreach(self, step: Step) -> Operand:
        with self._each() as item:
            self.py.kept(self._body(step, item, self.ges.value))
        return self.py.constant(None)

    def fold(self, step: Step) -> Operand:
        """`:fold`, and `:reduce`, whose seed is the first item."""
        py = self.py
        assert step.accumulator is not None
        if self.operands:
            total, rest = self._start("seed", seed=self.operands[0]), self.items
        else:
            total = self._start("items[0] if items else None", items=self.items)
            rest = self._start("items[1:]", self.items.type, items=self.items)
        py.accumulators.add(name_of(total))
        seed = self.operands[0] if self.operands else None
        trail = folds.trail(self.ges, step, seed)
        with self._each(rest) as item, self.ges.inner_scope():
            self.ges.scope[step.accumulator.text] = total
            with folds.remembering(py, trail, item, total):
                py.do("total = value", total=total, value=self._body(step, item, self.ges.value))
        if folds.only_picks(step.bodies[0]):
            return total
        return py.kept(py.code("a if type(a) in values.SCALARS else rt.admit(a)", a=total))

    def keyed(self, step: Step) -> Operand:
        py = self.py
        # Unless it drops or replaces some, the items that it has are the ones to keep.
        copies = bool(self.run) or len(step.bodies) > 1
        found, keys = self._start("[]") if copies else self.items, self._start("[]")
        with self._each() as item, self.ges.inner_scope():
            self.ges.bind(step.variables, item)
            key, *projected = self.ges.values(step.bodies)
            py.do("keys.append(key)", keys=keys, key=key)
            if copies:
                py.do("found.append(a)", found=found, a=projected[0] if projected else item)
        return _apply(
            py, _KEYED[step.name], found.typed(list_of(item.type)), keys=keys, n=step.count
        )


_LOOPS: dict[str, Callable[[_Loop, Step], Operand]] = {
    "count": _Loop.count,
    "first": _Loop.first,
    "last": _Loop.final,
    "single": _Loop.single,
    "foreach": _Loop.foreach,
    **dict.fromkeys(("any", "all", "has shape"), _Loop.search),
    **dict.fromkeys(("fold", "reduce"), _Loop.fold),
    **dict.fromkeys(_KEYED, _Loop.keyed),
}
