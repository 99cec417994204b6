"""The Gymnasium ids. Each stands for one version of the bundled cards and of the observation."""

from importlib.util import find_spec
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from duellum.envs.making import batch, gym

if TYPE_CHECKING:
    from duellum.envs.batched import DuelBatch
    from duellum.envs.single import DuelEnv


class Pin(NamedTuple):
    rules: str
    card_set: int
    observation: int


# When a set or the observation moves on, add an id. The old ones go on giving what they gave.
PINS: Final = {
    "duellum/Parallel-v1": Pin("parallel", card_set=1, observation=1),
    "duellum/Lanes-v1": Pin("lanes", card_set=1, observation=1),
    "duellum/Lanes-v2": Pin("lanes", card_set=2, observation=1),
    "duellum/Parallel-v2": Pin("parallel", card_set=2, observation=1),
}


def register() -> None:
    if find_spec("gymnasium") is None:
        return
    import gymnasium

    for name in PINS.keys() - gymnasium.registry.keys():
        gymnasium.register(
            name,
            entry_point=f"{__name__}:pinned",
            vector_entry_point=f"{__name__}:pinned_batch",
            kwargs={"pin": name, "illegal": "forfeit"},
        )


def pinned(pin: str, **options: Any) -> "DuelEnv":
    return gym(_rules_of(pin), **options)


def pinned_batch(
    pin: str, num_envs: int, max_episode_steps: int | None = None, **options: Any
) -> "DuelBatch":
    if max_episode_steps is not None:
        options["max_steps"] = max_episode_steps
    return batch(_rules_of(pin), num_envs, **options)


def _rules_of(name: str) -> str:
    return f"{PINS[name].rules}@{PINS[name].card_set}"
