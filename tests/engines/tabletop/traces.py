"""Seeded random games as each viewer is sent them, for checking the browser's reducer.

    python -m tests.engines.tabletop.traces GAMES COMMANDS

prints a JSON list with a trace for each viewer of each game. A trace has `seed`, the viewer's
`player_id`, `sees_hands`, and `steps`. A step has `batches`, the `snapshot` that they lead to,
and `truth`: the real names by player, zone and id (in a hidden zone, position).
"""

import json
import sys
from random import Random

from tests.engines.tabletop.monkey import Monkey, open_table

COMMANDS_PER_STEP = 10


def truth(session):
    return {
        side.player: {
            name: {n if zone.hidden else card.id: card.name for n, card in enumerate(zone.cards)}
            for name, zone in side.zones.items()
        }
        for side in session._game.sides
    }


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
        news, names = session.take_news(), truth(session)
        for viewer in session.members:
            batches = [batch.to_json() for to, batch in news if to == viewer]
            snapshot = session.view(viewer).to_json()
            step = {"batches": batches, "snapshot": snapshot, "truth": names}
            found[viewer]["steps"].append(step)
    return list(found.values())


if __name__ == "__main__":
    games, commands = map(int, sys.argv[1:])
    print(json.dumps([trace for seed in range(games) for trace in traces(seed, commands)]))
