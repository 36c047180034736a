"""Games as PettingZoo environments."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import cardwright
from cardwright import Choice, Move, RulesError, catalog
from tests.games.playing import advised_share, piles, shortened, some_choice
from tests.games.twins import twin_of, unseen_by

BAZAAR = Path(__file__).with_name("bazaar.ges")
SANDBOX = Path(__file__).parent.parent / "room" / "sandbox.ges"


def begun(game, seed=1, deal=None, survey=100, **settings):
    env = cardwright.env(game, survey=survey, **settings)
    env.reset(seed=seed, options={"deal": deal})
    return env


def bazaar(offer, **settings):
    return begun(BAZAAR, players=2, offer=offer, **settings)


def legal(env):
    return [env.action_names[action] for action in np.flatnonzero(env.last()[0]["action_mask"])]


def take(env, *names):
    for name in names:
        env.step(env.action_names.index(name))


def parts(env, agent):
    return env.parts(env.observe(agent)["observation"])


def last_command(env):
    return env.match.record()["commands"][-1]


def returns(env, bot=cardwright.random_bot):
    totals = dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        totals[agent] += env.last(observe=False)[1]
        env.step(env.bot_action(bot))
    return list(totals.values())


def python(script, **variables):
    command, variables = [sys.executable, "-c", script], os.environ | variables
    return subprocess.run(command, env=variables, capture_output=True, text=True, check=True).stdout


# PettingZoo warns of a Dict space in any environment but its own, and of a mask after the end.
@pytest.mark.filterwarnings("error", "ignore:Observation space for", "ignore:Action mask numpy")
@pytest.mark.parametrize("name", catalog.bundled())
def test_a_bundled_game_passes_pettingzoos_own_tests_and_needs_no_spare_id(name):
    api_test(cardwright.env(name), num_cycles=25)
    seed_test(lambda: cardwright.env(name), num_cycles=10)


def following(game, match):
    """An environment in which the moves of this match have been made."""
    record = match.record()
    env = begun(game, record["seed"], record["deal"])
    for made, command in enumerate(record["commands"]):
        choice = Choice(command["action"], command.get("cards", ()), command.get("value"))
        move = env.match.describe(command["seat"], choice)
        while len(env.match.record()["commands"]) == made:
            env.step(env.bot_action(lambda observation, rng, move=move: move))
    assert [*map(set, piles(env.match).values())] == [*map(set, piles(match).values())]
    return env


@pytest.mark.parametrize("name", catalog.bundled())
@pytest.mark.filterwarnings("ignore:.*spare one")
def test_observations_do_not_depend_on_cards_that_the_seat_has_not_seen(name):
    game, rng, compared = shortened(cardwright.load(name)), Random(name), 0
    for seed in range(60):
        match = game.start(seed=seed)
        seat = seed % match.players
        for _ in range(4 * (seed % 8)):
            if turns := match.to_act:
                match.play(turns[0], some_choice(match, turns[0], rng, advised_share(seed)))
        unseen = unseen_by(match, seat)
        moved = rng.sample(unseen, len(unseen) if seed % 8 < 3 else min(len(unseen), 2))
        if match.over or not (twin := twin_of(game, match, moved, seed + 100)):
            continue
        mine, theirs = (following(game, each).observe(f"player_{seat}") for each in (match, twin))
        np.testing.assert_equal(theirs, mine)
        if (compared := compared + 1) == 6:
            break
    assert compared == 6


def test_ids_and_observations_are_the_same_in_another_process_and_numpy_waits_until_then():
    script = """
import sys, cardwright
assert "numpy" not in sys.modules
env = cardwright.env("euchre", survey=100)
env.reset(seed=5)
print(env.action_names, env.words, env.last()[0]["observation"].tolist())
"""
    env = pickle.loads(pickle.dumps(begun("euchre")))
    env.reset(seed=5)
    here = f"{env.action_names} {env.words} {env.last()[0]['observation'].tolist()}\n"
    assert python(script, PYTHONHASHSEED="7") == here


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.delitem(sys.modules, "cardwright.adapters.pettingzoo.environment", raising=False)
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    with pytest.raises(ImportError, match=r"needs pettingzoo.*pip install '\.\[rl\]'"):
        cardwright.env("hearts")


@pytest.mark.parametrize(
    ("game", "settings", "words"),
    [
        ("mau", {}, "written in GES"),
        ("tabletop", {}, "written in GES"),
        ("harts", {}, "did you mean hearts"),
        ("bridge", {"players": 3}, "for 4 players"),
        ("bridge", {"reward": "points"}, "reward is one of 'margin'"),
        ("bridge", {"render_mode": "rgb_array"}, "render_mode is one of"),
        ("bridge", {"max_steps": 0}, "max_steps is a whole number from 1"),
        ("bridge", {"player": 4}, "player"),
    ],
)
def test_a_bad_setting_is_named(game, settings, words):
    with pytest.raises(ValueError, match=words):
        cardwright.env(game, **settings)


def test_a_masked_action_is_refused_and_changes_nothing():
    env = bazaar("values")
    before = env.last()
    for action, words in [(len(env.action_names) - 1, "cannot take"), (-1, "ids are"), (None, "")]:
        with pytest.raises(ValueError, match=words or "whole number"):
            env.step(action)
    np.testing.assert_equal(env.last(), before)


def test_a_pick_takes_one_card_a_step_and_only_its_seat_sees_it_begun():
    env = bazaar("pick")
    assert legal(env) == ["give 2♣", "give 2♣ #2", "give 3♣", "give 4♣"]
    other = env.observe("player_1")
    take(env, "give 3♣")
    assert (env.agent_selection, legal(env)) == ("player_0", ["give 2♣", "give 2♣ #2", "give 4♣"])
    assert parts(env, "player_0")["picked"][env.action_names.index("give 3♣")] == 1
    np.testing.assert_equal(env.observe("player_1"), other)
    take(env, "give 2♣ #2")
    assert last_command(env)["cards"] == [3, 2]


def test_a_rejected_move_is_masked_and_leaves_no_dead_end():
    env = bazaar("pick")
    take(env, "give 2♣", "give 3♣")
    assert (env.agent_selection, env.last()[4]) == ("player_0", {"refused": "Not those."})
    take(env, "give 2♣")
    assert legal(env) == ["give 2♣ #2", "give 4♣"]
    take(env, "give 2♣ #2", "give 2♣")
    assert legal(env) == ["give 4♣"]


def test_a_hidden_card_is_chosen_by_its_place():
    env = bazaar("blind")
    assert legal(env) == [f"steal hand1[-{depth}]" for depth in (1, 2, 3, 4)]
    take(env, "steal hand1[-4]")
    assert env.match.cards("left")[0].properties["rank"] == "3"


@pytest.mark.parametrize(
    ("steps", "cards", "zone"),
    [
        (["meld 4♣"], [4], None),
        (["meld 3♣"], [1, 2, 3], "left"),
        (["meld 2♣ #2", "meld 2♣", "meld to right"], [1, 2], "right"),
    ],
)
def test_a_group_moves_as_soon_as_no_other_fits(steps, cards, zone):
    env = bazaar("groups")
    take(env, *steps)
    assert (last_command(env)["cards"], last_command(env).get("value")) == (cards, zone)


@pytest.mark.parametrize(
    ("top", "name", "amount"),
    [(10, "stop 9", 10), (1001, "stop 50", 501), (1001, "stop 100", 1001), (1001, "preset 0", 7)],
)
def test_a_slider_has_stops_and_presets(top, name, amount):
    env = bazaar("slider", top=top)
    assert len(legal(env)) == min(top, 101) + 1
    take(env, f"bet {name}")
    assert last_command(env)["value"] == amount


def test_values_that_python_takes_for_equal_have_ids_of_their_own():
    env = bazaar("values")
    assert legal(env) == ["say 1", "say True", "say '1'"]
    take(env, "say True")
    assert last_command(env)["value"] is True


def test_what_the_survey_missed_is_reached_through_the_spare_ids():
    with pytest.warns(UserWarning, match="no action id of its own"):
        env = bazaar("novel", seed=999)
    first = env.last()[4]["spares"]
    take(env, "(more)")
    second = env.last()[4]["spares"]
    offered = {f"say {choice.value}" for choice in env.match.choices(0)}
    assert (len(first), len(second), {*first.values(), *second.values()}) == (16, 4, offered)
    env.step(max(second))
    assert f"say {last_command(env)['value']}" == second[max(second)]


def test_a_chance_out_of_turn_comes_first_and_can_be_let_go():
    env = bazaar("snap")
    assert (env.agent_selection, legal(env)) == ("player_1", ["snap", "(wait)"])
    take(env, "(wait)")
    assert (env.agent_selection, legal(env)) == ("player_0", ["say 1"])


def test_seats_that_choose_together_are_asked_in_turn_and_remember_what_they_passed():
    env = begun("hearts", deal={"hand0": ["2C", "QS", "10H"]})
    take(env, "pass 2♣", "pass Q♠", "pass 10♥")
    asked = []
    for _ in range(9):
        asked.append(env.agent_selection[-1])
        take(env, legal(env)[0])
    assert "".join(asked) == "111222333"
    row, queen = env.zone_names("player_0").index("hand1"), env.card_names.index("Q♠")
    assert parts(env, "player_0")["remembered"][row, queen] == 1
    assert not parts(env, "player_2")["remembered"][:, queen].any()


def test_bids_and_tricks_are_remembered_and_declarer_plays_dummys_cards():
    env = begun("bridge", survey=2000)
    take(env, "call '1C'", "call '2H'", *["call 'Pass'"] * 3)
    declarer, lead, asked = (env.match.current - 1) % 4, legal(env)[0], []
    for _ in range(4):
        asked.append(int(env.agent_selection[-1]))
        take(env, legal(env)[0])
    assert [(seat - declarer) % 4 for seat in asked] == [1, 0, 3, 0]
    known = parts(env, f"player_{declarer}")
    bidders = [known["said"][:4, env.words.index(bid)].tolist() for bid in ("1♣", "2♥")]
    assert bidders == [[0, 0, 0, 1], [1, 0, 0, 0]]
    assert known["played"][1, env.card_names.index(lead.split()[1])] == np.float32(1 / 52)
    assert np.count_nonzero(known["played"]) == 4


def test_rewards_add_up_to_the_score_the_margin_or_the_win():
    paid = {}
    for reward in ("score", "margin", "win"):
        env = begun("hearts", deals=1, reward=reward)
        paid[reward], scores = returns(env), env.match.scores
    assert paid["score"] == [-score for score in scores]
    assert paid["margin"] == pytest.approx([(sum(scores) - own) / 3 - own for own in scores])
    assert paid["win"] == [1 if score == min(scores) else -1 for score in scores]


def test_partners_share_a_margin_and_a_game_without_scores_pays_the_winner():
    env = begun("bridge", deals=1, survey=400)
    paid, (ours, theirs, *_) = returns(env), env.match.scores
    assert ours != theirs
    assert paid == [ours - theirs, theirs - ours] * 2
    assert returns(begun(SANDBOX, others="picky")) == [-1, 1]


@pytest.mark.parametrize(
    ("settings", "steps", "cause", "detail"),
    [
        ({"mischief": True}, ["fault"], "fault", "line 99: cannot take 99 cards"),
        ({"others": "barred"}, [None] * 5, "stall", "refused every move"),
        ({"others": "endless", "max_steps": 9}, [None] * 9, "max_steps", "after 9 steps"),
    ],
)
def test_a_game_that_cannot_finish_is_truncated_with_the_cause(settings, steps, cause, detail):
    env = begun(SANDBOX, **settings)
    for name in steps:
        take(env, name or legal(env)[0])
    for _ in range(2):
        observation, _, terminated, truncated, info = env.last()
        assert (terminated, truncated, info["cause"]) == (False, True, cause)
        assert detail in info["detail"]
        assert not observation["action_mask"].any()
        env.step(None)
    assert env.agents == []
    assert cardwright.replay(env.match.record()).fault == env.match.fault


def test_rules_that_never_start_raise_and_a_start_that_faults_now_and_then_truncates():
    with pytest.raises(RulesError):
        cardwright.env(SANDBOX, faultWith=2, survey=100)
    rules = SANDBOX.read_text("utf-8").replace("= $faultWith", "= (random from 1 to 2)")
    env, causes = begun(cardwright.load_source(rules)), set()
    for _ in range(10):
        env.reset()
        causes.add((env.last()[4].get("cause"), env.last()[3], env.match is None))
    assert causes == {(None, False, False), ("fault", True, True)}


def test_a_bots_move_that_is_not_on_offer_is_named():
    env = bazaar("values", render_mode="ansi")
    with pytest.raises(ValueError, match=r"no action leads to.*shout"):
        env.bot_action(lambda observation, rng: Move("shout"))
    assert "2♣ 2♣ 3♣ 4♣" in env.render()
    assert "5♣" not in env.render()


def test_a_forgotten_reset_and_something_that_is_no_bot_are_explained():
    env = cardwright.env("highest-card", survey=100)
    for too_soon in (env.last, env.agent_iter):
        with pytest.raises(RuntimeError, match=r"call reset\(\) first"):
            too_soon()
    env.reset(seed=1)
    with pytest.raises(TypeError, match=r"such as cardwright\.quick_bot"):
        env.bot_action("quick")
    with pytest.raises(TypeError, match=r"give search_bot\(iterations=200\)"):
        env.bot_action(cardwright.search_bot)
