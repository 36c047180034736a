"""Runs a program with no host: for trying the language out, and for testing it."""

from typing import Any

from cardwright.ges.compiler import compile_rules
from cardwright.ges.export import tagged_data
from cardwright.ges.host import Host
from cardwright.ges.runtime.machine import Machine
from cardwright.ges.runtime.program import TOP
from cardwright.ges.runtime.stream import seeded
from cardwright.ges.runtime.values import Handler, Message

_START = Message(Handler("Start", ()), ())


def _collect(machine: Machine, message: Message) -> None:
    if message.handler.signature == _START.handler.signature:
        return
    labelled = zip(message.handler.labels, message.arguments, strict=True)
    arguments = {label: tagged_data(machine, machine.admit(value)) for label, value in labelled}
    machine.world.append({"name": message.handler.name, "args": arguments})


_HOST = Host(unhandled=_collect)


def run(source: str, seed: int = 0) -> list[dict[str, Any]]:
    """Send `Start`, and return the program's messages that no handler took, as plain data.

    Delayed messages arrive in their order, without any waiting. Raises `RulesError`.
    """
    unhandled: list[dict[str, Any]] = []
    program = compile_rules(source, _HOST)
    program.code.everything()
    machine = Machine(program, unhandled, seeded(seed))
    machine.initialize()
    machine.send(_START, TOP)
    machine.run()
    while machine.delayed:
        machine.advance()
        machine.run()
    return unhandled
