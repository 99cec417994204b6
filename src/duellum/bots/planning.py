"""A beam search over the sequences of moves that make up one turn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from duellum.bots.dominance import is_free_gain
from duellum.bots.evaluation import WIN
from duellum.bots.hashing import card_of, distinct_moves, hand_hash, table_hash
from duellum.bots.lookahead import MOST_LINES, NOTICEABLE, Lookahead
from duellum.engine.codes import smaller
from duellum.engine.move import END, Move, Verb
from duellum.engine.state import State, index_of

Step = tuple[Move, int, int]
"""A move, with the hashes of the table and of the hand that it expects."""

_LONGEST_PLAN: Final = 40
_MOST_ALIKE: Final = 2  # Plans that differ only in the cards kept, or in places.
_REPLY_PENALTY: Final = 0.01  # Off the score, for each answer that the other player might not give.


@final
class Plan:
    """Unless its last move ends the turn, the turn goes on after it."""

    def __init__(self, steps: list[Step], score: float) -> None:
        self.steps = steps
        self.score = score


def step_at(state: State, move: Move) -> Step:
    return move, table_hash(state, True), hand_hash(state.side(state.to_move))


@final
class _Node:
    def __init__(self, state: State, parent: _Node | None, move: Move, enemy_replies: i64) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.enemy_replies = enemy_replies
        self.standing = 0.0
        self.potential = 0.0  # With what can still be done this turn.
        self.cards: i64 = 0  # A hash of the table and the hand, whatever their arrangement.
        self.is_expanded = False
        self.has_good_attack = False

    def plan(self) -> Plan:
        steps = [step_at(self.state, END)] if self.is_expanded else []
        node = self
        while (parent := node.parent) is not None:
            steps.append(step_at(parent.state, node.move))
            node = parent
        steps.reverse()
        return Plan(steps, self.standing)


@final
class Beam:
    """One search of the active player's turn, on one guess at the hidden cards."""

    def __init__(self, start: State, lookahead: Lookahead, width: i64, alike: i64 = 0) -> None:
        self.is_exhaustive = True
        self.least_enemy_health = start.side(1 - start.active).player.health()
        self._start = start
        self._lookahead = lookahead
        self._seat = start.active
        self._seen: set[float] = set()
        self._stops: list[_Node] = []  # Where the turn could end.
        self._frontier: list[_Node] = []
        self._search(width, alike)

    def best_plans(self, count: i64) -> list[Plan]:
        plans: list[Plan] = []
        alike: dict[int, int] = {}
        for node in sorted(self._stops, key=_by_standing):
            if len(plans) == count:
                break
            if node.has_good_attack or (node.parent is None and not node.is_expanded):
                continue
            key = -1 if node.state.outcome is not None else table_hash(node.state, False)
            alike[key] = alike.get(key, 0) + 1
            if alike[key] <= _MOST_ALIKE:
                plans.append(node.plan())
        return plans

    def _search(self, width: i64, alike: i64) -> None:
        self._reach(_Node(self._start, None, END, 0), MOST_LINES)
        for _ in range(_LONGEST_PLAN):
            layer = sorted(self._frontier, key=_by_potential)
            if not layer:
                return
            if layer[0].standing >= WIN:
                return
            self._frontier = []
            if len(layer) > width:
                self.is_exhaustive = False
            for node in _varied(layer, width, alike) if alike else layer[:width]:
                if self._goes_on(node.state) and not self._expand(node, MOST_LINES):
                    return

    def _goes_on(self, state: State) -> bool:
        """An answer to a question at the end of the turn passes the turn."""
        return state.outcome is None and state.turn == self._start.turn

    def _expand(self, node: _Node, lines: i64) -> bool:
        """Returns False if the budget ran out."""
        lookahead, state = self._lookahead, node.state
        moves = distinct_moves(state, lookahead.evaluator.prices)
        if state.asking:
            moves = lookahead.sensible_answers(state, moves) if lines > 1 else moves[:1]
            lines //= len(moves)
        for move in moves:
            if move.verb is Verb.END or self._uses_unseen_card(state, move):
                continue
            if lookahead.effort.must_stop():
                return False
            result = lookahead.tried(state, move)
            enemy_replies = node.enemy_replies
            if result.asking and result.to_move != self._seat:
                enemy_replies += 1
                result = lookahead.answered(result, self._seat)
            child = _Node(result, node, move, enemy_replies)
            self._reach(child, lines)
            if move.verb is Verb.ATTACK and not result.asking and not node.has_good_attack:
                node.has_good_attack = self._gains(child, node)
        node.is_expanded = True
        return True

    def _gains(self, child: _Node, parent: _Node) -> bool:
        if child.standing - parent.standing > NOTICEABLE:
            return True
        return self._lookahead.takes_gifts and is_free_gain(child.state, parent.state, self._seat)

    def _reach(self, node: _Node, lines: i64) -> None:
        state, evaluator = node.state, self._lookahead.evaluator
        if state.asking and self._goes_on(state):
            self._expand(node, lines)
            return
        node.standing = evaluator.standing(state, self._seat) - _REPLY_PENALTY * float(
            node.enemy_replies
        )
        node.potential = node.standing + evaluator.prospects(state, self._seat)
        node.cards = table_hash(state, False) + hand_hash(state.side(self._seat))
        # The score tells apart the arrangements that matter, which the hash does not.
        key = float(node.cards) + node.potential
        if key not in self._seen:
            self._seen.add(key)
            self._stops.append(node)
            self._frontier.append(node)
            health = state.side(1 - self._seat).player.health()
            self.least_enemy_health = smaller(self.least_enemy_health, health)

    def _uses_unseen_card(self, state: State, move: Move) -> bool:
        """A plan must not count on what it happened to draw in this one guess."""
        if move.verb is not Verb.PLAY and move.verb is not Verb.BANK:
            return False
        side, deck = state.side(self._seat), self._start.side(self._seat).deck
        return len(side.deck) != len(deck) and index_of(card_of(side, move), deck) >= 0


def _varied(layer: list[_Node], width: i64, alike: i64) -> list[_Node]:
    """A network tells every arrangement apart, so one card in each slot would fill the beam."""
    kept: list[_Node] = []
    for node in layer:
        twins: i64 = 0
        for other in kept:
            twins += 1 if other.cards == node.cards else 0
        if twins < alike:
            kept.append(node)
            if len(kept) == width:
                break
    return kept


def _by_standing(node: _Node) -> float:
    return -node.standing


def _by_potential(node: _Node) -> float:
    return -node.potential
