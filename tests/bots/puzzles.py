"""Games so small that the right move is known."""

from random import Random

import cardwright
from cardwright.bots import Observation, search_bot


def puzzle(picks, *, about="", teams="", values="[1, 2, 3]", ending="[]", more="", players=2):
    """Each turn a seat picks a value. `picks` is then run, with `path` as the picks so far."""
    source = f"""
function about() be [players: [{players}]{about and ", " + about}]
function path() be :board.state(key: #path)
function add(_ seat, _ points) be
    :board.setscore(player: seat, score: :board.score(player: seat) + points)
on PrepareGame(players) {{
    :board.create(setup: [{teams and f"teams: {teams}, "}
        table: [[id: #stock, label: '', visibility: #hidden,
            cards: (from 1 to 6)[:select n => [rank: n] :shuffle]]],
        players: players[:select p => [id: p, zones: []]]])
    :board.setstate(key: #path, value: [])
}}
on BeginTurn(player) {{
    emit Action(spec: [action: #pick, label: 'Pick', finishTurn: true, values: {values},
        handler: Pick(action, player, value)])
}}
on Pick(action, player, value) {{
    if refused(value) {{
        emit Reject(action: action, reason: 'No')
    }} else {{
        emit Complete(action: action)
        :board.setstate(key: #path, value: path() + value)
        emit Picked(player: player, value: value)
    }}
}}
on Picked(player, value) {{
    {picks}
}}
on EndTurn(player) {{}}
on EndGame(players) {{ emit Finish(winners: {ending}) }}
{more if "function refused" in more else more + chr(10) + "function refused(_ value) be false"}
"""
    return cardwright.load_source(source).start(players, 1)


def picked(match, iterations=60, seeds=3):
    """The values that the first seat's search picks, over some random streams."""
    bot, observation = search_bot(iterations), Observation(match, 0)
    return {bot(observation, Random(seed)).value for seed in range(seeds)}
