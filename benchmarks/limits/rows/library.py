"""The rule library's rates."""

from benchmarks.limits.stage import Stage
from benchmarks.limits.verdicts import Answer, expect, first_refusal, granted
from benchmarks.limits.visitor import Visitor

_LIBRARY = "/api/mau/rules/library"
_TOO_MANY = "Too many rules have just been published. Try again in"


async def _publish(author: Visitor, number: int) -> Answer:
    rule = {"name": f"Rule {number}", "description": "It does nothing.", "text": f"// {number}"}
    return await author.post(_LIBRARY, **rule)


async def publishing_by_an_account(stage: Stage) -> None:
    author = stage.visitor()
    granted(await author.enter("sign-up", "Ann"))
    refusal = await first_refusal(lambda number: _publish(author, number), 20)
    expect("The 21st", refusal, 429, _TOO_MANY)


async def publishing_from_an_address(stage: Stage) -> None:
    author = stage.visitor()

    async def publish(number: int) -> Answer:
        if number % 20 == 0:
            granted(await author.enter("sign-up", f"Bo {number}"))
        return await _publish(author, number)

    expect("The 121st", await first_refusal(publish, 120, 1 / 30), 429, _TOO_MANY)


async def searches(stage: Stage) -> None:
    for method, path in (("GET", f"{_LIBRARY}?q=rule"), ("POST", "/api/mau/rules/local/reload")):
        visitor = stage.visitor()
        refusal = await first_refusal(lambda _: visitor.ask(method, path), 300, 10)  # noqa: B023
        expect(path, refusal, 429, "looked for rules too often")


ROWS = [publishing_by_an_account, publishing_from_an_address, searches]
