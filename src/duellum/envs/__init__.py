"""Environments for reinforcement learning.

Coming next, in this form:

- `gym(rules, opponent="greedy", *, decks, cards, house, seat, first, max_steps, illegal,
  render_mode)`: observations are flat uint8 arrays; `action_masks()` is a bool array.
- `batch(rules, games, opponent="greedy" or None, ...)`: a Gymnasium VectorEnv that resets in the
  same step. `step(actions)` returns its preallocated `observations, rewards, terminations,
  truncations, info`, with `info["action_mask"]`, `info["seat"]` and `info["final_obs"]`.
- `observe(view)`, `action_mask(view)`, `to_move(view, action)`, `to_action(view, move)`.
"""

from duellum.envs.layouts import Layout, layout

__all__ = ["Layout", "layout"]
