"""Review a whole record, a move at a time."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, Final, NamedTuple

from duellum.api.game import Game, events_of, state_of
from duellum.api.record import Record, notes_of, replay_problem
from duellum.engine.codes import BOARD, HAND, PLAYER
from duellum.engine.move import NO_SPOT, Move, Verb, spot_seat
from duellum.engine.sight import sight_of
from duellum.engine.state import State
from duellum.errors import DuellumError, IllegalMove, RecordError
from duellum.lab.review.judge import Grade, Judge, is_costly
from duellum.narration.forfeits import describe_forfeit, forfeit_in
from duellum.narration.lineups import lineups_in, players_at
from duellum.narration.moves import describe_move
from duellum.narration.reasons import Reason
from duellum.notation.moves import read_move

_COSTLIEST: Final = 3  # For each player.
_DIGITS: Final = 4


class ReviewedMove(NamedTuple):
    """docs/review.md describes the fields. A move that no longer replays has only the first two."""

    move: str
    words: str
    seat: int | None = None
    turn: int | None = None
    chance: float | None = None
    loss: float | None = None
    grade: Grade | None = None
    expert: Sequence[str] = ()
    expert_words: str | None = None
    expert_why: str | None = None
    expert_cards: Sequence[dict[str, Any]] = ()
    player: str | None = None


class Review:
    """`moves` grows as `work` is iterated."""

    def __init__(self, record: Record, sims: int) -> None:
        self.record = record
        self.problem = replay_problem(record)
        self.moves: list[ReviewedMove] = []
        self._sims = sims
        self._lineups = lineups_in(notes_of(record))

    def work(self) -> Iterator[int]:
        """Yields how many moves are done. Raises RecordError if none of them replays."""
        record = self.record
        for text, decision in zip(record.moves, _decisions(record), strict=True):
            # With no position to describe a move in, its notation has to do for words.
            reviewed = self._judged(text, decision) if decision else ReviewedMove(text, text)
            self.moves.append(reviewed)
            yield len(self.moves)
        if self.moves and all(move.grade is None for move in self.moves):
            raise RecordError(f"The record does not replay, so it has no review: {self.problem}")

    def costliest(self, seat: int) -> list[int]:
        """Indices in `moves`. A missed win comes first, however safe the game still looked.

        Moves that someone else made in that seat, before the game was taken over, are left out.
        """
        faults = [
            (move.grade is not Grade.MISSED_WIN, -(move.loss or 0), index)
            for index, move in enumerate(self.moves)
            if (move.seat, move.player) == (seat, self.record.players[seat])
            and is_costly(move.grade, move.loss or 0)
        ]
        return [index for *_, index in sorted(faults)[:_COSTLIEST]]

    def to_json(self) -> dict[str, Any]:
        record, outcome = self.record, self.record.outcome
        return {
            "rules": record.rules,
            "players": record.players,
            "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
            "sims": self._sims,
            "problem": self.problem,
            "costliest": [self.costliest(0), self.costliest(1)],
            "moves": [move._asdict() for move in self.moves],
        }

    def _judged(self, text: str, decision: "_Decision") -> ReviewedMove:
        sight, seat, move = decision
        judge = Judge(sight, seat, self._sims)
        forfeit = forfeit_in(notes_of(self.record)) if move.verb is Verb.CONCEDE else None
        chance, loss, grade, line = judge.verdict(move, forfeit)
        names = players_at(self._lineups, len(self.moves), self.record.players)
        reason = judge.reason(names)
        return ReviewedMove(
            move=text,
            words=describe_forfeit(forfeit) if forfeit else describe_move(sight, move, names),
            seat=seat,
            turn=sight.turn,
            chance=round(chance, _DIGITS),
            loss=round(loss, _DIGITS),
            grade=grade,
            expert=line,
            expert_words=judge.advice(names),
            expert_why=reason.text,
            expert_cards=_cards_to_point_at(sight, line, reason),
            player=names[seat],
        )


def _cards_to_point_at(sight: State, line: Sequence[str], reason: Reason) -> list[dict[str, Any]]:
    """Those that the line's moves name, if they can be told now, and those of its reason."""
    cards = [piece for piece in map(sight.piece, reason.pieces) if piece]
    for text in line:
        with suppress(IllegalMove):
            move = read_move(sight, text)
            cards += [sight.at(spot) for spot in (move.source, move.target) if spot != NO_SPOT]
    spots = [
        {"zone": "board", "id": card.uid}
        if card.zone == BOARD
        else {"zone": "hand", "seat": card.holder, "index": card.index}
        for card in cards
        if card.zone in (BOARD, HAND) and card.kind != PLAYER
    ]
    return [spot for index, spot in enumerate(spots) if spot not in spots[:index]]


class _Decision(NamedTuple):
    sight: State
    seat: int
    move: Move


def _decisions(record: Record) -> Iterator[_Decision | None]:
    """None for each move that does not replay. A stored position may let later ones do so."""
    recorded = list(record.events("all"))
    game: Game | None = None
    for index, text in enumerate(record.moves):
        decision = None
        with suppress(DuellumError):
            game = game or record.game(index)
            before = len(events_of(game))
            made = _make(game, text)
            caused = events_of(game)[before:]
            if caused == recorded[before : before + len(caused)]:
                decision = made
        if decision is None:
            game = None
        yield decision


def _make(game: Game, text: str) -> _Decision:
    state = state_of(game)
    move = read_move(state, text)
    seat = spot_seat(move.target) if move.verb is Verb.CONCEDE else state.to_move
    sight = sight_of(state, seat)
    game.push(move)
    return _Decision(sight, seat, move)
