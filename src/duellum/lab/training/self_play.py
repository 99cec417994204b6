"""The games of training: those to learn from, and those that measure what was learned."""

from dataclasses import dataclass, fields
from functools import cached_property
from random import Random
from typing import Final, NamedTuple

import numpy as np
from numpy.typing import NDArray

from duellum.api.game import game_from, view_without_events
from duellum.bots.effort import Effort
from duellum.bots.inputs import ZONES, Recorder
from duellum.bots.learned.judgement import LearnedJudgement
from duellum.bots.learned.network import read_network
from duellum.bots.lookahead import Lookahead
from duellum.bots.playout import rest_of_turn
from duellum.bots.registry import QUICK, QUICK_SIMS
from duellum.bots.search import SearchBot
from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef, House
from duellum.engine.codes import NOBODY
from duellum.engine.legal import legal_moves
from duellum.engine.move import END, KEEP
from duellum.engine.state import Outcome, State
from duellum.files.documents import Document
from duellum.lab.training.decks import TrainingDecks
from duellum.records.start import Deal, Match
from duellum.rules.rulebooks import catalog_for, rulebook

_EXPLORATION: Final = 0.15  # Turns that start with a random move, so that poor positions are met.
_PLAIN_MULLIGANS: Final = 0.3  # Games in which both keep all, so that poor hands are met.
_LONGEST: Final = 60  # Turns to learn from. Later ones are rare, and much alike.


class Episode(NamedTuple):
    """One game, as it stood at the end of each turn. A card is its place in the sorted keys."""

    amounts: NDArray[np.float16]
    """By position and input."""
    cards: NDArray[np.int32]
    """For each card in a position: (position * cards in the pool + card) * zones + zone."""
    turns: NDArray[np.int16]
    signs: NDArray[np.int8]
    """1 where the first player is active, and -1 where the second is."""
    opening: NDArray[np.int8]
    """For each card, the first player's copies in the opening hand less the second's."""
    lists: NDArray[np.int8]
    """The same, for the whole decks."""
    result: float
    """The first player's."""


@dataclass(frozen=True)
class SelfPlay:
    """A game depends on this and its number alone."""

    game: GameDef
    house: House
    pool: CardPool
    network: Document
    new_cards: frozenset[str]
    seed: int
    rival: Document | None = None
    """If set, it plays one of the seats, and the network learns only how to beat it."""

    def __getstate__(self) -> dict[str, object]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def episode(self, number: int) -> Episode:
        """Played by the fast policy, which is what `master` plays its later turns with."""
        chance = Random(f"{self.seed} study {number}")
        state = self._deal(chance).state(False)
        first, judgement = state.first_player, LearnedJudgement(self.network)
        files = [self.network, self.network]
        files[number % 2] = self.rival or self.network
        players = [Lookahead(LearnedJudgement(each).evaluator(state), Effort()) for each in files]
        lookahead = players[0]
        lists = self._lead(state, with_decks=True)
        keeps_all = chance.random() < _PLAIN_MULLIGANS
        while state.turn == 0 and state.outcome is None:
            move = KEEP if keeps_all else judgement.mulligan(state, legal_moves(state))
            lookahead.make(state, move)
        opening = self._lead(state, with_decks=False)
        amounts, cards, signs = [], [], []
        turns: list[int] = []
        while state.outcome is None:
            state = lookahead.answered(state, NOBODY)
            lookahead = players[state.active]
            if state.outcome is None and chance.random() < _EXPLORATION:
                state = lookahead.after(state, chance.choice(legal_moves(state)))
            state = rest_of_turn(state, lookahead)
            if state.outcome is not None:
                break
            if state.turn <= _LONGEST and files[state.active] is self.network:
                lookahead.evaluator.describe(state, recorder := Recorder())
                start = len(turns) * len(self._places)
                cards += [(start + self._places[k]) * 2 * ZONES + z for k, z in recorder.cards]
                amounts.append(recorder.amounts)
                turns.append(state.turn)
                signs.append(1 if state.active == first else -1)
            lookahead.make(state, END)
        return Episode(
            np.array(amounts).clip(-1000, 1000).astype(np.float16),
            np.array(cards, np.int32),
            np.array(turns, np.int16),
            np.array(signs, np.int8),
            opening,
            lists,
            _score(state.outcome, first),
        )

    def against(self, rival: Document | None, number: int) -> float:
        """The score of `quick` with this network against `quick` with another, in both seats."""
        deal = self._deal(Random(f"{self.seed} test {number}"))
        total = 0.0
        for seat in (0, 1):
            files = (rival, self.network) if seat else (self.network, rival)
            judgements = [LearnedJudgement(file, guesses=False) for file in files]
            bots = [SearchBot(number, QUICK, QUICK_SIMS, 0, each) for each in judgements]
            game = game_from(deal, [])
            while game.outcome is None:
                game.push(bots[game.to_move].choose(view_without_events(game)))
            total += _score(game.outcome, seat)
        return total / 2

    def _deal(self, chance: Random) -> Deal:
        decks = self._decks.pick(chance), self._decks.pick(chance)
        return Deal(Match(self.game, self.house, self.pool, decks), chance.getrandbits(64), NOBODY)

    def _lead(self, state: State, with_decks: bool) -> NDArray[np.int8]:
        lead = np.zeros(len(self._places), np.int8)
        for side in (state.p1, state.p2):
            cards = side.hand + [*side.deck, side.player.card] * with_decks
            places = [self._places[card.definition.key] for card in cards]
            np.add.at(lead, places, 1 if side.seat == state.first_player else -1)
        return lead

    @cached_property
    def _places(self) -> dict[str, int]:
        keys = sorted(catalog_for(self.game, self.pool).definitions)
        return {key: place for place, key in enumerate(keys)}

    @cached_property
    def _decks(self) -> TrainingDecks:
        rules = rulebook(self.game, self.house)
        return TrainingDecks(rules, self.pool, read_network(self.network), self.new_cards)


def _score(outcome: Outcome | None, seat: int) -> float:
    assert outcome is not None
    return 0.5 if outcome.winner is None else float(outcome.winner == seat)
