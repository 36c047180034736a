"""What is evaluated, and when."""

import pytest

from cardwright import ges
from tests.ges.language import printed


def trace(statement):
    source = f"function seen(_ x) be x when emit Seen(x) otherwise x\non Start {{ {statement} }}"
    return [message["args"]["_"] for message in ges.run(source)]


def test_a_projection_finishes_before_the_filter_of_choose():
    assert trace("[1, 2][:select x => seen(x) :choose 2 y where seen(y * 10)]") == [1, 2, 10, 20]


@pytest.mark.parametrize("link", [" ", "]["])
def test_first_stops_a_projection_after_a_combination_early(link):
    assert trace(f"[:union [1], [2] :select x => seen(x){link}:first]") == [1]


def test_between_skips_its_upper_bound_as_and_would():
    assert trace("seen(1) is between seen(2) and seen(3)") == [1, 2]
    assert trace("seen(2) is between seen(nothing) and seen(3)") == [2, None, 3]
    assert printed("[5 is between nothing and 3, 2 is between nothing and 3]") == "[false, nothing]"
