"""Seeded random games as each viewer is sent them, for checking the browser's reducer.

    python -m tests.engines.tabletop.traces GAMES COMMANDS

prints a JSON list with a trace for each viewer of each game. A trace has `seed`, the viewer's
`player_id`, `sees_hands`, and `steps`. A step has `batches`, and the `snapshot` that they lead to.
"""

import json
import sys
from random import Random

from tests.engines.tabletop.monkey import Monkey, open_table

COMMANDS_PER_STEP = 10


def traces(seed, commands):
    rng = Random(seed)
    session = open_table(rng)
    monkey = Monkey(session, rng)
    omniscient = session.options.spectators_see_everything
    found = {
        player_id: {
            "seed": seed,
            "player_id": player_id,
            "sees_hands": member.judge or (member.spectator and omniscient),
            "steps": [],
        }
        for player_id, member in session.members.items()
    }
    for _ in range(commands // COMMANDS_PER_STEP):
        for sent in monkey.start_commands():
            session.apply(*sent)
        for _ in range(COMMANDS_PER_STEP):
            session.apply(*monkey.any_command())
        news = session.take_news()
        for viewer in session.members:
            batches = [batch.to_json() for to, batch in news if to == viewer]
            step = {"batches": batches, "snapshot": session.view(viewer).to_json()}
            found[viewer]["steps"].append(step)
    return list(found.values())


if __name__ == "__main__":
    games, commands = map(int, sys.argv[1:])
    print(json.dumps([trace for seed in range(games) for trace in traces(seed, commands)]))
