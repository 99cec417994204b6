"""What the three forms declare in the same way."""

from typing import Any, Final

import numpy as np
from gymnasium.spaces import Box, Space

from duellum.api.arguments import as_seed
from duellum.envs.features import FULL
from duellum.envs.layouts import Layout
from duellum.envs.settings import RENDER_MODES
from duellum.errors import DuellumError

BYTE: Final = np.dtype(np.uint8)
BOOL: Final = np.dtype(np.bool_)
METADATA: Final[dict[str, Any]] = {"render_modes": list(RENDER_MODES), "render_fps": 1}


def observation_space(layout: Layout) -> Space[Any]:
    high = np.where(layout.scale == 1, 1, FULL).astype(np.uint8)
    return Box(np.zeros_like(high), high, dtype=np.uint8)


def as_gym_seed(value: Any) -> int | None:
    """Gymnasium takes only a plain int, and none below 0."""
    seed = None if value is None else as_seed(value)
    if seed is not None and seed < 0:
        raise DuellumError(f"Gymnasium takes no seed below 0, such as {seed}")
    return seed
