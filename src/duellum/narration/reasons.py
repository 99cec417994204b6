"""Why advice is good, in a player's words: what following it does to the position.

The moves are tried on a few guesses at the hidden cards, and only what holds in all is said.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Final, NamedTuple

from duellum.engine.chance import stream_from
from duellum.engine.codes import PLAYER
from duellum.engine.entity import Entity
from duellum.engine.legal import legal_moves
from duellum.engine.move import BLOCK, END, NO_SPOT, Move, Verb
from duellum.engine.play import make_move
from duellum.engine.sight import Determinizer
from duellum.engine.state import State
from duellum.narration.changes import Change, Fact
from duellum.narration.words import Players, listed

_GUESSES: Final = 4
_MOST_FACTS: Final = 3
_MOST_QUESTIONS: Final = 50

Line = Callable[[State], Iterable[Move]]
"""The advised moves. Each is asked for once those before it have been made on the state."""


class Reason(NamedTuple):
    text: str
    """A sentence or two; or nothing, if there is nothing certain to say."""
    pieces: Sequence[int] = ()
    """The ids of the cards on the board that it speaks of."""


def explain(
    sight: State, line: Line, players: Players, can_win: Callable[[State], bool] = lambda _: False
) -> Reason:
    """For the player to move. `can_win` says if they can win within the turn, from a position."""
    determinizer = Determinizer(sight)
    starts = [determinizer.sample(stream_from(number)) for number in range(_GUESSES)]
    first = next(iter(line(starts[0])), END)
    if first == END:
        return _for_ending(starts[0])
    if first == BLOCK:
        return _for_not_blocking(starts[0], players)
    trials = [_Trial(start, line) for start in starts]
    gains, losses = (
        _in_all(each) for each in zip(*(t.facts(players) for t in trials), strict=True)
    )
    if all(trial.is_won for trial in trials):
        gains, losses = [Fact("wins the game")], []
    elif all(trial.goes_on and can_win(trial.after) for trial in trials):
        gains, losses = [*gains[:1], Fact("sets up a win this turn")], []
    if not gains:
        return _what_it_says(sight, first)
    gains = gains[:_MOST_FACTS]
    opening = "Unless there is a block, that" if trials[0].can_be_blocked else "That"
    price = f", at the cost of {_said(losses)}" if losses else ""
    if first.verb is Verb.BANK and len(trials[0].moves) == 1:
        price += _why_spared(sight, sight.at(first.source))
    elif first.verb is Verb.ATTACK and all(trial.is_clean_kill for trial in trials):
        price = f", and {sight.at(first.source).card.definition.name} survives"
    pieces = [piece for fact in (*gains, *losses) for piece in fact.pieces]
    return Reason(f"{opening} {_said(gains)}{price}.", list(dict.fromkeys(pieces)))


def explain_mulligan(sight: State, seat: int, redraw: Sequence[int]) -> Reason:
    side = sight.side(seat)
    costs = [int(card.definition.cost) for card in side.hand]
    usual = sum(int(card.definition.cost) for card in side.deck) / max(len(side.deck), 1)
    swapped = [costs[index] for index in redraw]
    if swapped and min(swapped) > usual:
        they = "It costs" if len(swapped) == 1 else "They cost"
        return Reason(f"{they} {listed([str(c) for c in swapped])}, too much for the first turns.")
    if swapped:
        return Reason("A fresh card is likely to be of more use early on.")
    is_cheap = sum(costs) <= usual * len(costs)
    return Reason("It is cheap enough to start on." if is_cheap else "A swap would gain little.")


class _Trial:
    """A line, played on one guess until it ends the turn, or leaves its player a choice."""

    def __init__(self, before: State, line: Line) -> None:
        self.before, self.after, self.seat = before, before.copy(), before.to_move
        self.moves: list[Move] = []
        self.can_be_blocked = False
        for move in line(self.after):
            if move == END or move not in legal_moves(self.after):
                break
            self.moves.append(move)
            make_move(self.after, move)
            self.can_be_blocked |= _answer_for(self.after, {1 - self.seat})
            if self.after.outcome or self.after.to_move != self.seat:
                break

    @property
    def is_won(self) -> bool:
        return self.after.outcome is not None and self.after.outcome.winner == self.seat

    @property
    def goes_on(self) -> bool:
        after = self.after
        return not after.outcome and after.turn == self.before.turn and after.active == self.seat

    @property
    def is_clean_kill(self) -> bool:
        """Whether it is one attack, which its target does not survive and all of one's own do."""
        if len(self.moves) != 1 or self.before.at(self.moves[0].target).kind == PLAYER:
            return False
        own = self.before.side(self.seat).board
        is_kill = self.after.piece(self.before.at(self.moves[0].target).uid) is None
        return is_kill and all(self.after.piece(piece.uid) for piece in own)

    def facts(self, players: Players) -> tuple[list[Fact], list[Fact]]:
        """What it gains, the weightiest first, and what it loses."""
        change = Change(self.before, self.after, self.seat, players)
        gains = [*change.removals(), *self._against_a_block(players), *self._defence(players)]
        gains += change.gains()
        if len(self.moves) == 1 and self.goes_on:
            gains += self._openings(players)
        return gains, list(change.losses())

    def _against_a_block(self, players: Players) -> Iterator[Fact]:
        if self.moves and self.moves[0].verb is Verb.BLOCK:
            unblocked = _Trial(self.before, lambda _: [BLOCK]).after
            yield from Change(unblocked, self.after, self.seat, players).rescues()

    def _defence(self, players: Players) -> Iterator[Fact]:
        if not self.goes_on or self.before.asking or self.after.asking:
            return
        before, after = _threat(self.before), _threat(self.after)
        health = self.before.side(self.seat).player.health()
        if after < before and 3 * before >= health:
            was = f"a lethal {before}" if before >= health else before
            yield Fact(
                f"cuts the attack on {players.name(self.seat)} next turn from {was} to {after}"
            )

    def _openings(self, players: Players) -> Iterator[Fact]:
        before, after = self.before, self.after
        if not before.asking and not after.asking:
            if opened := sorted(_playable(after) - _playable(before))[:2]:
                yield Fact(f"lets {players.name(self.seat)} play {' or '.join(opened)}")
            known = {piece.uid for piece in before.pieces()}
            if freed := [uid for uid in _aimed(after) if uid in known - _aimed(before).keys()]:
                yield Fact(f"opens the way to {players.name(1 - self.seat)}", tuple(freed))


def _why_spared(sight: State, card: Entity) -> str:
    side, definition = sight.side(card.holder), card.card.definition
    if definition.cost > len(side.bank) + 2:
        return f". {definition.name} costs {definition.cost}, so it is of no use yet"
    if sum(each.definition is definition for each in side.hand) > 1:
        return f". There is another {definition.name} in the hand"
    return ""


def _for_ending(state: State) -> Reason:
    others = [move for move in legal_moves(state) if move != END]
    if not others:
        return Reason("Nothing else can be done.")
    if all(move.verb is Verb.ATTACK and _is_lost(state, move) for move in others):
        attackers = list(dict.fromkeys(state.at(move.source).uid for move in others))
        return Reason("Any attack would lose the attacker.", attackers)
    return Reason("Nothing that is left is worth doing now.")


def _for_not_blocking(state: State, players: Players) -> Reason:
    blocks = [move for move in legal_moves(state) if move.source != NO_SPOT]
    blockers = [state.at(move.source) for move in blocks]
    names = list(dict.fromkeys(piece.card.definition.name for piece in blockers))
    pieces = [piece.uid for piece in blockers]
    if all(_is_lost(state, move) for move in blocks):
        return Reason(f"A block would lose {' or '.join(names)}.", pieces)
    return Reason(f"That keeps {players.whose(state.to_move)} {listed(names)} unhurt.", pieces)


def _what_it_says(sight: State, move: Move) -> Reason:
    if move.verb not in (Verb.PLAY, Verb.USE):
        return Reason("")
    text = " ".join(sight.at(move.source).card.definition.printed.text.split())
    return Reason(f'Its text is "{text}"' if text else "")


def _is_lost(state: State, move: Move) -> bool:
    return _Trial(state, lambda _: [move]).after.piece(state.at(move.source).uid) is None


def _answer_for(state: State, seats: set[int]) -> bool:
    """Give these seats' default answers. Whether one of them was asked to block."""
    could_block = False
    for _ in range(_MOST_QUESTIONS):
        if state.outcome or not state.asking or state.to_move not in seats:
            break
        question = state.question()
        could_block |= question.kind == "block"
        make_move(state, question.default(state, state.asking_frame()))
    return could_block


def _threat(state: State) -> int:
    """The attack that could be aimed at the player to move, if their turn ended now."""
    after = state.copy()
    make_move(after, END)
    _answer_for(after, {0, 1})
    return 0 if after.outcome else sum(_aimed(after).values())


def _aimed(state: State) -> dict[int, int]:
    """The attack of each card that may attack the other player, by its id."""
    attacks = (move for move in legal_moves(state) if move.verb is Verb.ATTACK)
    attackers = (state.at(move.source) for move in attacks if state.at(move.target).kind == PLAYER)
    return {piece.uid: piece.attack for piece in attackers}


def _playable(state: State) -> set[str]:
    plays = (move for move in legal_moves(state) if move.verb is Verb.PLAY)
    return {state.at(move.source).card.definition.name for move in plays}


def _in_all(lists: Sequence[list[Fact]]) -> list[Fact]:
    return [fact for fact in lists[0] if all(fact in each for each in lists)]


def _said(facts: Sequence[Fact]) -> str:
    """Facts that hold lists of their own are kept apart by commas."""
    texts = [fact.text for fact in facts]
    if len(texts) > 1 and any(" and " in text for text in texts):
        return f"{', '.join(texts[:-1])}, and {texts[-1]}"
    return listed(texts)
