"""Many environments of any puzzle, which step in one native call."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .._native import Episodes
from . import _frames
from ._episodes import SEEDS, START_OPTIONS, checked, draw_seeds, place
from ._frames import Frame, Observation, Painter
from ._lone import metadata, spaces_of

Info = dict[str, Any]


class NativeVectorEnv(VectorEnv[Observation, ArrayLike, NDArray[Any]]):
    def __init__(
        self,
        episodes: Episodes,
        paint: Painter,
        *,
        max_episode_steps: int | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        render_mode: str | None = None,
    ) -> None:
        self._episodes, self._paint = episodes, paint
        # Gymnasium's way to ask for no limit is -1.
        self._limit = None if max_episode_steps == -1 else max_episode_steps
        self._seeded_from: np.random.Generator | None = None
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = metadata() | {"autoreset_mode": self.autoreset_mode}
        self.render_mode = _frames.checked(render_mode)
        self.num_envs = len(episodes.observe()[0])
        self.single_observation_space, self.single_action_space = spaces_of(episodes)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)
        self.action_space = batch_space(self.single_action_space, self.num_envs)

    def reset(
        self,
        *,
        seed: int | np.integer[Any] | Sequence[int | None] | None = None,
        options: Info | None = None,
    ) -> tuple[Observation, Info]:
        """With a number as `seed`, environment i is the lone one of `seed + i`.

        `options` may have a `board` or an `observation`: one for all, or a stack with one for each.
        """
        options = checked(options, [*START_OPTIONS, "reset_mask"])
        if seed is None:
            seed = [None] * self.num_envs
        elif isinstance(seed, int | np.integer):
            super().reset(seed=int(seed))
            seed = range(int(seed), int(seed) + self.num_envs)
        seeds = [None if it is None else int(it) % SEEDS for it in seed]
        if self.np_random is not self._seeded_from:
            self._seeded_from = self.np_random
            fresh = draw_seeds(self.np_random, len(seeds))
            seeds = [new if it is None else it for it, new in zip(seeds, fresh, strict=True)]
        chosen = np.asarray(options.get("reset_mask", [True] * self.num_envs), bool).tolist()
        self._episodes.reset(seeds, chosen)
        place(self._episodes, options, chosen)
        return self._observe()

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observation, NDArray[np.float64], NDArray[np.bool_], NDArray[np.bool_], Info]:
        numbers = np.asarray(actions).astype(np.int64, casting="same_kind", copy=False).ravel()
        if self._np_random is not self._seeded_from:
            self._seeded_from = self.np_random
            self._episodes.reseed(draw_seeds(self.np_random, self.num_envs))
        restarts = self.autoreset_mode is AutoresetMode.NEXT_STEP
        rewards, terminated, truncated = self._episodes.step(numbers, self._limit, restarts)
        observations, info = self._observe()
        if (
            self.autoreset_mode is AutoresetMode.SAME_STEP
            and (ended := terminated | truncated).any()
        ):
            last = np.full(self.num_envs, None, dtype=object)
            for index in np.flatnonzero(ended):
                last[index] = observations[index]
            final_info = info | {"_action_mask": ended, "_score": ended}
            self._episodes.reset([None] * self.num_envs, ended.tolist())
            observations, info = self._observe()
            info |= {"final_obs": last, "_final_obs": ended}
            info |= {"final_info": final_info, "_final_info": ended}
        return observations, rewards, terminated, truncated, info

    def afterstates(self) -> tuple[Observation, NDArray[np.float64]]:
        """For each environment and action, the observation before any spawn, and the reward."""
        return self._episodes.afterstates()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions change something, with a row for each environment."""
        return self._episodes.observe()[1].astype(np.bool_)

    def expert_actions(self, level: int = 3) -> NDArray[np.int64]:
        """What the solver would do in each environment, or -1 where it is over or cannot be won.

        It works on all cores.
        """
        return self._episodes.advise(level)

    def render(self) -> tuple[Frame, ...] | None:
        if self.render_mode is None:
            return None
        as_text = self.render_mode == "ansi"
        return tuple(self._paint(it, as_text) for it in self._episodes.observe()[0])

    def _observe(self) -> tuple[Observation, Info]:
        observations, masks, scores = self._episodes.observe()
        every = np.ones(self.num_envs, dtype=np.bool_)
        info = {"action_mask": masks, "_action_mask": every, "score": scores, "_score": every}
        return observations, info
