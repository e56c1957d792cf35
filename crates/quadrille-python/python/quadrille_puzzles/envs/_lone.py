"""One environment of any puzzle."""

import operator
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .._native import Episodes
from . import _frames
from ._episodes import SEEDS, START_OPTIONS, checked, draw_seeds, place
from ._frames import Frame, Observation, Painter


# The type is in quotes, since `Discrete` takes no parameter before Gymnasium 1.2.2.
def spaces_of(episodes: Episodes) -> "tuple[spaces.Box, spaces.Discrete[np.int64]]":
    """The observations and the actions of one episode."""
    observations, masks, _ = episodes.observe()
    box = spaces.Box(0, episodes.highest, observations.shape[1:], observations.dtype.type)
    return box, spaces.Discrete(masks.shape[1])


def metadata() -> dict[str, Any]:
    return {"render_modes": _frames.MODES, "render_fps": 4}


class LoneEnv(gymnasium.Env[Observation, int | np.int64]):
    metadata = metadata()

    def __init__(self, episodes: Episodes, paint: Painter, render_mode: str | None) -> None:
        self._episodes, self._paint = episodes, paint
        self._seeded_from: np.random.Generator | None = None
        self.observation_space, self.action_space = spaces_of(episodes)
        self.render_mode = _frames.checked(render_mode)

    def reset(
        self, *, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """`options` may have the `board` or the `observation` that this episode starts from."""
        options = checked(options, START_OPTIONS)
        seed = None if seed is None else operator.index(seed)
        super().reset(seed=seed)
        # The native generator goes on by itself, until `np_random` is seeded or replaced.
        if seed is None and self.np_random is not self._seeded_from:
            [seed] = draw_seeds(self.np_random, 1)
        self._seeded_from = self.np_random
        self._episodes.reset([seed and seed % SEEDS], None)
        place(self._episodes, options, [True])
        return self._episodes.observe_lone()

    def step(self, action: int | np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        if self._np_random is not self._seeded_from:
            self._seeded_from = self.np_random
            self._episodes.reseed(draw_seeds(self.np_random, 1))
        return self._episodes.step_lone(action)

    def afterstates(self) -> tuple[Observation, NDArray[np.float64]]:
        """For each action, the observation that it leads to before any spawn, and its reward."""
        observations, rewards = self._episodes.afterstates()
        return observations[0], rewards[0]

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions change something."""
        return np.asarray(self._episodes.observe()[1][0], dtype=np.bool_)

    def expert_action(self, level: int = 3) -> int:
        """What the solver would do now, or -1 if the episode is over or cannot be won.

        `level` is the strength of the 2048 player, from 1 to 5.
        """
        return int(self._episodes.advise(level)[0])

    def render(self) -> Frame | None:
        if self.render_mode is None:
            return None
        return self._paint(self._episodes.observe_lone()[0], self.render_mode == "ansi")
