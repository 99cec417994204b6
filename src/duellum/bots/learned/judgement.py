"""How `quick` and `master` judge a position, guess what is hidden, and keep an opening hand."""

from dataclasses import dataclass
from math import fsum
from typing import Final

from duellum.bots.effort import Effort
from duellum.bots.evaluation import Evaluator
from duellum.bots.judgement import Sampler
from duellum.bots.learned.guessing import InformedDeterminizer
from duellum.bots.learned.network import Network, network_for, read_network, require_suitable
from duellum.bots.learned.vectors import pool_vectors
from duellum.bots.lookahead import Lookahead
from duellum.bots.mulligan import mulligan_move
from duellum.bots.weights import Weights, fitted_weights
from duellum.engine.move import KEEP, Move, Verb, spot_index
from duellum.engine.sight import Determinizer
from duellum.engine.state import State
from duellum.files.documents import Document

# What a turn can still do, which orders a search's moves. Of a few tried, these played best.
_WORTH: Final = {"spendable": 1.3, "ready_attack": 1.0, "reach": 0.2, "lethal_reach": 40.0}
_PROSPECTS: Final = Weights({name: [points] * 4 for name, points in _WORTH.items()})


@dataclass(frozen=True)
class LearnedJudgement:
    """Without a file it has the game's network. If there is none, it judges as `expert` does."""

    file: Document | None = None
    guesses: bool = True
    """A search that plays no later turn has little use for the enemy's cards."""

    def evaluator(self, sight: State) -> Evaluator:
        network = self._network(sight)
        if network is None:
            return Evaluator(sight.catalog, fitted_weights(sight.rules))
        accumulator = pool_vectors(network, sight.catalog).accumulator()
        return Evaluator(sight.catalog, _PROSPECTS, accumulator)

    def lookahead(self, sight: State, effort: Effort) -> Lookahead:
        return Lookahead(self.evaluator(sight), effort, takes_gifts=True)

    def sampler(self, sight: State, seat: int) -> Sampler:
        return InformedDeterminizer(sight, seat) if self.guesses else Determinizer(sight).sample

    def mulligan(self, sight: State, moves: list[Move]) -> Move:
        """Swap the worst card while it is worth less in an opening hand than the deck's average."""
        side, network = sight.side(sight.to_move), self._network(sight)
        if network is None or not side.deck:
            return mulligan_move(side, moves)
        cards = pool_vectors(network, sight.catalog).cards
        least = fsum(cards[card.definition.key].in_opening_hand for card in side.deck)
        choice, least = KEEP, least / len(side.deck)
        for move in moves:
            if move.verb is Verb.REDRAW:
                worth = cards[side.hand[spot_index(move.source)].definition.key].in_opening_hand
                if worth < least:
                    choice, least = move, worth
        return choice

    def _network(self, sight: State) -> Network | None:
        if self.file is None:
            return network_for(sight.rules)
        return require_suitable(read_network(self.file), self.file, sight.rules)
