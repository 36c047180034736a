"""The limits of docs/limits.md on what rules may put on a table."""

import pytest

from cardwright import RulesError
from tests.engines.cards.sketch import OFFER, ZONES, go, start

METRIC = "emit Metric(name: 'm', value: 1)"


def tag(prefix):
    return f"('{prefix}' + n) as :Tag"


def zones(each, count):
    return {"zones": f"{ZONES}] | (from 1 to {count})[:select n => [id: {tag('z')}, {each}]] | ["}


def offers(count):
    spec = f"action: {tag('a')}, label: 'Go', area: player, handler: Go(action, player)"
    return {"turn": f"for n from 2 to {count} emit Action(spec: [{spec}])\n{OFFER}])"}


def repeated(statement, count):
    return {"go": f"for n from 1 to {count} {statement}"}


LIMITS = {
    "zones": (64, lambda n: zones("label: 'Zone'", n - 6)),
    "cards": (512, lambda n: zones(f"label: 'Z', cards: (from 13 to {n})[:select r => [r: r]]", 1)),
    "offers": (256, offers),
    "letters in a Tag": (80, lambda n: {"zones": f"{ZONES}, [id: #{'z' * n}, label: 'Zone']"}),
    "metrics": (10_000, lambda n: repeated(f"{METRIC}\n{METRIC}", n - 1)),
    "columns": (
        16,
        lambda n: repeated(f"emit Panel(id: #p, title: 'P', rows: [(from 1 to {n}) as :List])", 1),
    ),
}


@pytest.mark.parametrize("name", LIMITS)
def test_a_table_takes_its_limit_and_names_it_at_one_more(name):
    limit, parts = LIMITS[name]
    go(start(**parts(limit))).view(0)
    with pytest.raises(RulesError, match=f"{limit:,}"):
        go(start(**parts(limit + 1)))
