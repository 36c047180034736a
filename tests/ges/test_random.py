import pytest

from cardwright.ges.runtime.stream import Stream, seeded
from tests.ges.language import printed, value

TEN = "(from 1 to 10)"


@pytest.mark.parametrize(
    ("seed", "draws"),
    [
        (0, [0x99EC5F36CB75F2B4, 0xBF6E1F784956452A, 0x1A5F849D4933E6E0]),
        (42, [0x15780B2E0C2EC716, 0x6104D9866D113A7E, 0xAE17533239E499A1]),
        (1, [0xB3F2AF6D0FC710C5]),
        (-1, [0x8F5520D52A7EAD08]),
    ],
)
def test_raw_draws_match_the_published_vectors(seed, draws):
    stream = Stream(seeded(seed))
    assert [stream.raw() for _ in draws] == draws


@pytest.mark.parametrize(
    ("expression", "with_0", "with_42"),
    [
        (
            "(from 1 to 8)[:select n => random from -100 to 100]",
            "[16, -95, -9, -45, -76, 43, -62, -21]",
            "[71, -46, -26, 76, 18, 86, 54, 86]",
        ),
        ("random from 0 to 1.0", "0.6012629994179048", "0.08386297105988216"),
        (f"{TEN}[:shuffle]", "[5, 3, 2, 8, 6, 7, 4, 10, 9, 1]", "[8, 4, 9, 10, 6, 7, 5, 2, 1, 3]"),
        (f"{TEN}[:choose 3 at random]", "[1, 10, 2]", "[3, 1, 4]"),
        (f"{TEN}[:choose 3 weighted by n => n]", "[8, 9, 3]", "[3, 7, 9]"),
        ("roll dice 5d6", ":Dice[5, 5, 4, 3, 3]", ":Dice[6, 6, 5, 1, 1]"),
        (
            "(from 1 to 5)[:select n => chance 50%]",
            "[false, false, true, true, false]",
            "[true, true, false, false, false]",
        ),
    ],
)
def test_known_answers(expression, with_0, with_42):
    assert [printed(expression, seed=seed) for seed in (0, 42)] == [with_0, with_42]


DRAW = "random from -100 to 100"


@pytest.mark.parametrize(
    ("before", "then"),
    [
        ("random from 3 to 3", 16),
        ("chance 0", 16),
        (f"false and ({DRAW})", 16),
        (f"random with 9 ({DRAW})", 16),
        (f"nothing and ({DRAW})", -95),
        (f"1 when nothing and ({DRAW}) otherwise 2", -95),
        (f"5 default ({DRAW})", -95),
        (f"[1, 2, 3][:select n => ({DRAW}) :first]", -95),
        (f"[1, 2][:select n => ({DRAW}) :draw 1]", -9),
    ],
)
def test_draws_are_made_exactly_when_the_language_evaluates_them(before, then):
    assert value(f"[({before}), {DRAW}][2]") == then


def test_a_function_that_draws_is_never_remembered():
    declared = f"function draw(_ n) be n + n + n + ({DRAW})"
    assert value("[draw(0), draw(0)]", declared) == [16, -95]
