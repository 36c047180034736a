"""The PettingZoo face of an episode: agents, spaces, rewards and endings."""

import operator
import warnings
from functools import lru_cache
from random import Random
from typing import Any, ClassVar, get_args

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from cardwright.adapters.pettingzoo.actions import ActionTable
from cardwright.adapters.pettingzoo.episode import Ending, Episode
from cardwright.adapters.pettingzoo.features import LARGEST, Array, Features, Parts
from cardwright.adapters.pettingzoo.rewards import Reward, standings
from cardwright.adapters.pettingzoo.survey import Survey
from cardwright.bots import Bot, search_bot
from cardwright.engines.cards.game import CardGame
from cardwright.errors import RulesError
from cardwright.table import Match, Scalar
from cardwright.table.naming import distinct_names
from cardwright.table.starting import checked_seed

_RENDER_MODES = ("ansi", "human")
_LEAST_SURVEY = 100


class CardEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """Made by `cardwright.env`."""

    metadata: ClassVar[dict[str, Any]] = {
        "name": "cardwright",
        "render_modes": list(_RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        game: CardGame,
        players: int | None,
        render_mode: str | None,
        reward: Reward,
        max_steps: int,
        survey: int,
    ) -> None:
        AECEnv.__init__(self)
        EzPickle.__init__(self, game, players, render_mode, reward, max_steps, survey)
        players = game.about.default_players if players is None else players
        game.about.check_players(players)
        _check_among("render_mode", render_mode, (None, *_RENDER_MODES))
        _check_among("reward", reward, get_args(Reward))
        _check_count("max_steps", max_steps, 1)
        _check_count("survey", survey, _LEAST_SURVEY)
        self.game, self.render_mode = game, render_mode
        self._reward, self._max_steps = reward, max_steps
        files = tuple(game.files.items())
        found = _survey(game.source, game.filename, files, players, survey, **game.changes)
        self._table = ActionTable(found)
        self.action_names = self._table.names
        self.card_names = tuple(distinct_names(found.deck).values())
        self.words = found.words
        self._features = Features(found, len(self.action_names))
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self.action_spaces = {
            agent: spaces.Discrete(len(self.action_names)) for agent in self.possible_agents
        }
        self.observation_spaces = {agent: self._space() for agent in self.possible_agents}
        self._seeds, self._bots_random = Random(), Random()
        self._episode: Episode | None = None
        self._was_reset = self._warned = False
        self._standings: list[float] = []

    def __str__(self) -> str:
        return f"cardwright_{self.game.name}"

    def _space(self) -> spaces.Dict:
        observation = spaces.Box(-LARGEST, LARGEST, (self._features.size,), np.float32)
        mask = spaces.Box(0, 1, (len(self.action_names),), np.int8)
        return spaces.Dict({"observation": observation, "action_mask": mask})

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    @property
    def match(self) -> Match | None:
        """The match in play, secrets and all. None if the rules faulted as it started."""
        return self._episode.match if self._episode else None

    def parts(self, observation: Array) -> Parts:
        """An observation's array, or a batch of them, cut into its named parts."""
        return self._features.parts(observation)

    def zone_names(self, agent: str) -> tuple[str, ...]:
        """In the order of the rows of that agent's observations."""
        return self._features.zones[self._seat(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """With a seed, the match is `game.start(players, seed)`. Later resets follow from it."""
        if seed is None:
            seed = self._seeds.getrandbits(53)
        else:
            seed = checked_seed(int(seed) if isinstance(seed, np.integer) else seed)
            self._seeds = Random(f"resets {seed}")
        players, deal = len(self.possible_agents), (options or {}).get("deal")
        try:
            match = self.game.start(players, seed, deal=deal)
        except RulesError as error:
            self._seat_agents(None)
            fault = error.diagnostics[0]
            return self._end(Ending("fault", f"line {fault.line}: {fault.message} (seed {seed})"))
        episode = Episode(match, self._table, self._max_steps)
        self._seat_agents(episode)
        self._bots_random = Random(f"bots {seed}")
        # A game that plays itself out has had no step to pay for its result.
        self._standings = [0.0] * players if match.over else self._worth(episode)
        self._settle(episode)

    def _seat_agents(self, episode: Episode | None) -> None:
        self._episode, self._was_reset = episode, True
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)

    def step(self, action: int | None) -> None:
        """Raises `ValueError` for an action that is masked, which changes nothing."""
        if not self.agents:
            raise RuntimeError("no game is in play: call reset() first")
        agent, episode = self.agent_selection, self._episode
        if episode is None or episode.ending:
            self._was_dead_step(action)
            return
        episode.take(self._legal(action, episode))
        self._cumulative_rewards[agent] = 0.0
        self._settle(episode)
        if episode.refusal is not None:
            self.infos[agent]["refused"] = episode.refusal

    def _legal(self, action: Any, episode: Episode) -> int:
        try:
            number = operator.index(action)
        except TypeError:
            raise ValueError(f"an action is a whole number, not {action!r}") from None
        if number not in range(len(self.action_names)):
            raise ValueError(f"no action {number}; the ids are 0 to {len(self.action_names) - 1}")
        if number not in episode.legal:
            what = f"action {number} ({self.action_names[number]})"
            raise ValueError(f"{self.agent_selection} cannot take {what} now; see its action_mask")
        return number

    def _worth(self, episode: Episode) -> list[float]:
        return standings(episode.view(episode.seat), self._reward, self.game.about.low_wins)

    def _settle(self, episode: Episode) -> None:
        before, self._standings = self._standings, self._worth(episode)
        changes = map(operator.sub, self._standings, before)
        self.rewards = dict(zip(self.agents, changes, strict=True))
        self._accumulate_rewards()
        self.agent_selection = self.agents[episode.seat]
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if episode.ending:
            self._end(episode.ending)
        elif spares := [action for action in episode.labels if action in self._table.spares]:
            self._name_spares({action: str(episode.labels[action]) for action in spares})
        if self.render_mode == "human":
            self.render()

    def _name_spares(self, names: dict[int, str]) -> None:
        self.infos[self.agent_selection]["spares"] = names
        if not self._warned:
            self._warned = True
            warnings.warn(
                f"{self.game.about.name} offers `{names[min(names)]}`, which has no action id of "
                "its own and gets a spare one; a larger survey= may find it",
                stacklevel=4,
            )

    def _end(self, ending: Ending) -> None:
        flags = self.terminations if ending.cause == "finished" else self.truncations
        flags.update(dict.fromkeys(self.agents, True))
        self.infos = {agent: ending._asdict() for agent in self.agents}

    def last(self, observe: bool = True) -> Any:
        self._started()
        return super().last(observe)

    def agent_iter(self, max_iter: int = 2**63) -> Any:
        # Otherwise the usual loop would end at once, and say nothing.
        self._started()
        return super().agent_iter(max_iter)

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episode = self._seat(agent), self._started()
        mask = np.zeros(len(self.action_names), np.int8)
        if episode is None:
            return {"observation": np.zeros(self._features.size, np.float32), "action_mask": mask}
        asked = seat == episode.seat
        if asked:
            mask[episode.legal] = 1
        picked = episode.picked if asked else ()
        array = self._features.encode(seat, episode.view(seat), episode.memory(seat), picked)
        return {"observation": array, "action_mask": mask}

    def bot_action(self, bot: Bot) -> int | None:
        """What a bot would give `step` for the selected agent: None once the episode has ended."""
        if bot is search_bot:  # type: ignore[comparison-overlap]
            raise TypeError("search_bot makes a bot: give search_bot(iterations=200)")
        if not callable(bot):
            raise TypeError(f"a bot is a function, such as cardwright.quick_bot, not {bot!r}")
        episode = self._started()
        if episode is None or episode.ending:
            return None
        return episode.bot_action(bot, self._bots_random)

    def render(self) -> str | None:
        """The table as the selected agent sees it."""
        if self.render_mode is None:
            warnings.warn('to render, make the environment with render_mode="ansi"', stacklevel=2)
            return None
        episode = self._started()
        text = str(episode.view(episode.seat)) if episode else "The game could not start."
        if self.render_mode == "ansi":
            return text
        print(text, end="\n\n")
        return None

    def close(self) -> None:
        """It holds nothing but memory."""

    def _started(self) -> Episode | None:
        if not self._was_reset:
            raise RuntimeError("no game is in play: call reset() first")
        return self._episode

    def _seat(self, agent: str) -> int:
        _check_among("agent", agent, tuple(self.possible_agents))
        return self.possible_agents.index(agent)


@lru_cache(maxsize=32, typed=True)
def _survey(
    source: str,
    file: str,
    files: tuple[tuple[str, str], ...],
    players: int,
    decisions: int,
    /,
    **options: Scalar,
) -> Survey:
    """Trainers make many copies of one environment."""
    return Survey(CardGame(source, "survey", file, options, dict(files)), players, decisions)


def _check_among(name: str, given: object, known: tuple[object, ...]) -> None:
    if given not in known:
        raise ValueError(f"{name} is one of {', '.join(map(repr, known))}, not {given!r}")


def _check_count(name: str, given: object, least: int) -> None:
    if type(given) is not int or given < least:
        raise ValueError(f"{name} is a whole number from {least}, not {given!r}")
