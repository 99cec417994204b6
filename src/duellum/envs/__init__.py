"""Environments for reinforcement learning. Importing this registers their Gymnasium ids."""

from duellum.envs.layouts import Layout, layout
from duellum.envs.making import aec, batch, gym, openspiel
from duellum.envs.policy_bot import policy
from duellum.envs.registry import register
from duellum.envs.views import action_mask, observe, to_action, to_move

__all__ = [
    "Layout",
    "action_mask",
    "aec",
    "batch",
    "gym",
    "layout",
    "observe",
    "openspiel",
    "policy",
    "to_action",
    "to_move",
]

register()
