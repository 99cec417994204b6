"""A small network that reads every card with the same weights, and scores only legal actions."""

from typing import Final, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from duellum.envs.layouts import Layout

_IMPOSSIBLE: Final = -1e8  # Finite, so that an entropy has no 0 times infinity in it.


class Reading(NamedTuple):
    """What the network makes of a batch of observations."""

    cards: Tensor
    """A vector for each card that is there, after one of zeros for no card."""
    card_at: Tensor
    """By game and row, an index in `cards`. Row -1 is no card."""
    position: Tensor
    """A vector for each game."""


class Choices(NamedTuple):
    """By game, its legal actions and their log probabilities, padded to one length."""

    actions: Tensor
    log_probs: Tensor

    def pick(self, deterministic: bool) -> Tensor:
        if deterministic:
            columns = self.log_probs.argmax(1, keepdim=True)
        else:
            columns = torch.multinomial(self.log_probs.exp(), 1)
        return self.actions.gather(1, columns).squeeze(1)

    def log_prob(self, actions: Tensor) -> Tensor:
        return (self.log_probs * (self.actions == actions[:, None])).sum(1)

    def entropy(self) -> Tensor:
        return -(self.log_probs.exp() * self.log_probs).sum(1)


class CardNetwork(nn.Module):
    """Most rows are empty, and a dozen of some thousand actions are legal. It skips the rest."""

    scale: Tensor
    zone_of_row: Tensor
    meanings: Tensor

    def __init__(self, layout: Layout, width: int) -> None:
        super().__init__()
        self._layout = layout
        rows, card_features = layout.segments["cards"].shape
        sizes = torch.tensor([zone.size for zone in layout.rows.values() if zone.size])
        self._zones = len(sizes)
        table = torch.stack([torch.as_tensor(column) for column in layout.table])
        self.register_buffer("scale", torch.tensor(layout.scale), persistent=False)
        self.register_buffer("zone_of_row", torch.repeat_interleave(sizes), persistent=False)
        self.register_buffer("meanings", table, persistent=False)

        self.card = nn.Linear(card_features, width)
        self.zone = nn.Embedding(self._zones, width)
        self.card_again = _layers(width, width)
        summary = len(layout.global_features) + rows + self._zones * width
        self.position = nn.Sequential(nn.Linear(summary, 2 * width), _layers(2 * width, 2 * width))
        self.value = nn.Sequential(_layers(2 * width, width), nn.ReLU(), nn.Linear(width, 1))

        self.verb = nn.Embedding(len(layout.verbs), width)
        self.number = nn.Embedding(int(layout.table.number.max()) + 1, width)
        self.setting = _layers(2 * width, width)
        self.pair = nn.Linear(2 * width, width)
        last = nn.Linear(width, 1)
        self.score = nn.Sequential(_layers(width, width), nn.ReLU(), last)

        for part in self.modules():
            if isinstance(part, nn.Embedding):
                nn.init.normal_(part.weight, std=0.2)
            elif isinstance(part, nn.Linear):
                nn.init.orthogonal_(part.weight, gain=2**0.5)
                nn.init.zeros_(part.bias)
        for output in (last, self.value[-1]):
            output.get_parameter("weight").data *= 0.01  # It starts as a random player.

    def read(self, observations: Tensor) -> Reading:
        overall, table = self._layout.split(observations)
        overall_scale, table_scale = self._layout.split(self.scale)
        present = table[:, :, self._layout.card_features.index("present")] != 0
        game, row = present.nonzero(as_tuple=True)
        zone = self.zone_of_row[row]
        cards = self.card_again(self.card(table[game, row] / table_scale[0]) + self.zone(zone))

        games, width = len(observations), cards.shape[1]
        sums = cards.new_zeros(games * self._zones, width)
        sums = sums.index_add(0, game * self._zones + zone, cards).view(games, -1)
        summary = torch.cat([overall / overall_scale, present, sums / 4], 1)

        card_at = game.new_zeros(games, present.shape[1] + 1)
        card_at[game, row] = torch.arange(1, len(game) + 1, device=game.device)
        return Reading(nn.functional.pad(cards, (0, 0, 1, 0)), card_at, self.position(summary))

    def values(self, reading: Reading) -> Tensor:
        values: Tensor = self.value(reading.position)
        return values

    def choices(self, reading: Reading, masks: Tensor) -> Choices:
        """An action is scored from its verb, its number, its two cards and the position."""
        legal = np.flatnonzero(masks.cpu().numpy() != 0)  # Far quicker than torch's nonzero.
        game, action = torch.tensor(np.array(divmod(legal, masks.shape[1])), device=masks.device)
        verb, source, target, number = self.meanings[:, action]
        pair = torch.stack([reading.card_at[game, source], reading.card_at[game, target]], 1)
        scores = self.score(
            self.pair(reading.cards.index_select(0, pair.flatten()).view(len(game), -1))
            + self.setting(reading.position).index_select(0, game)
            + self.verb(verb)
            + self.number(number)
        )

        counts = game.bincount(minlength=len(masks))
        column = torch.arange(len(game), device=game.device) - (counts.cumsum(0) - counts)[game]
        shape = (len(masks), int(counts.max()))
        logits = scores.new_full(shape, _IMPOSSIBLE).index_put((game, column), scores.squeeze(1))
        actions = action.new_full(shape, -1).index_put((game, column), action)
        return Choices(actions, logits.log_softmax(1))


def _layers(inputs: int, outputs: int) -> nn.Module:
    return nn.Sequential(nn.ReLU(), nn.Linear(inputs, outputs))
