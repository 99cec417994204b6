"""The fastest kills, the longest turns and the loops among a search's games, each with a record."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from heapq import nsmallest
from typing import NamedTuple

from duellum.api.record import Record
from duellum.engine.events import Event
from duellum.engine.state import Outcome
from duellum.lab.deck_search.games import Pairings
from duellum.lab.game_runner import GameResult, play_game
from duellum.lab.hosted_player import close_hosts
from duellum.lab.meta.figures import Highlight, Loop
from duellum.narration.board import Board
from duellum.narration.events import describe_events

_SHOWN = 3
_EXAMINED = 24
_LOOP_PLAYS = 12  # Of one card in one turn.
_LOOP_TRIGGERS = 50
_PARTNER_SHARE = 0.6
_MOST_PARTNERS = 3
_LOG_LINES = 40
_PLAYERS = ("Player 1", "Player 2")


class _Game(NamedTuple):
    job: Pairings
    number: int
    turns: int
    longest_turn: tuple[int, int]
    outcome: Outcome


class _Turn:
    """One turn of a game that has been played again, this time with a record."""

    def __init__(self, game: _Game, record: Record, number: int) -> None:
        self.game, self.record, self.number = game, record, number
        events = record.events("all")
        starts = [n for n, event in enumerate(events) if event.kind == "turn"]
        start, stop = [0, *starts, len(events)][number : number + 2]
        self.events = events[start:stop]
        self.seat: int = events[start].details["seat"]
        self.plays = Counter(_card(event) for event in self.events if self._is_play(event))
        self.in_play = {piece.card for piece in Board(events[:start]).pieces(self.seat)}
        self.in_play.update(self.plays)
        self.is_endless = any(event.kind == "loop" for event in self.events)

    def repeated(self) -> tuple[str, int] | None:
        """The card that loops in this turn, if one does, and how often."""
        triggers = Counter(_card(event) for event in self.events if event.kind == "trigger")
        least_triggers = 1 if self.is_endless else _LOOP_TRIGGERS
        for counts, least in ((self.plays, _LOOP_PLAYS), (triggers, least_triggers)):
            for card, count in counts.most_common(1):
                if count >= least:
                    return card, count
        return next(((_card(event), 1) for event in self.events if event.kind == "loop"), None)

    def _is_play(self, event: Event) -> bool:
        details = event.details
        if event.kind == "card":
            return bool(details["cause"] == "play" and details["from_zone"] != "resolving")
        return event.kind == "use"


class Highlights:
    def __init__(self) -> None:
        self.records: dict[str, Record] = {}
        """Of the highlights that have been given out, by their `replay`."""
        self._kills: list[_Game] = []
        self._longest: list[_Game] = []
        self._endless: list[_Game] = []
        self._replayed: dict[tuple[int, int], GameResult] = {}

    def add(self, job: Pairings, results: Sequence[GameResult]) -> None:
        games = [
            _Game(job, result.index, result.turns, result.longest_turn, result.ending)
            for result in results
            if isinstance(result.ending, Outcome)
        ]
        kills = [game for game in games if game.outcome.winner is not None]
        endless = [game for game in games if game.outcome.reason == "endless loop"]
        self._kills = nsmallest(_SHOWN, self._kills + kills, key=lambda game: game.turns)
        self._longest = nsmallest(_EXAMINED, self._longest + games, lambda g: -g.longest_turn[0])
        self._endless = (self._endless + endless)[:_EXAMINED]

    def fastest_kills(self) -> tuple[Highlight, ...]:
        turns = self._turns((game, game.turns) for game in self._kills)
        return tuple(self._show(turn, f"fastest-kill-{n}") for n, turn in enumerate(turns, 1))

    def longest_turns(self) -> tuple[Highlight, ...]:
        turns = self._turns((game, game.longest_turn[1]) for game in self._longest[:_SHOWN])
        return tuple(self._show(turn, f"longest-turn-{n}") for n, turn in enumerate(turns, 1))

    def loops(self) -> tuple[Loop, ...]:
        """The commonest first."""
        numbers = {(g.job.seed, g.number): (g, g.longest_turn[1]) for g in self._longest}
        numbers |= {(game.job.seed, game.number): (game, game.turns) for game in self._endless}
        by_card: defaultdict[str, list[tuple[_Turn, int]]] = defaultdict(list)
        suspects = (
            (game, number)
            for game, number in numbers.values()
            if game.longest_turn[0] >= _LOOP_PLAYS or game.outcome.winner is None
        )
        for turn in self._turns(suspects):
            if repeated := turn.repeated():
                by_card[repeated[0]].append((turn, repeated[1]))
        ranked = sorted(by_card.items(), key=lambda item: -len(item[1]))
        return tuple(self._loop(card, cases, n) for n, (card, cases) in enumerate(ranked, 1))

    def _loop(self, card: str, cases: Sequence[tuple[_Turn, int]], number: int) -> Loop:
        turns = [turn for turn, _ in cases]
        present = Counter(name for turn in turns for name in sorted(turn.in_play - {card}))
        # In a tie, a card that was played in the turn is likelier to matter than a bystander.
        order = sorted(present, key=lambda n: (-present[n], -sum(n in t.plays for t in turns)))
        partners = [name for name in order if present[name] >= _PARTNER_SHARE * len(turns)]
        return Loop(
            card,
            tuple(partners[:_MOST_PARTNERS]),
            endless=any(turn.is_endless for turn in turns),
            games=len(turns),
            wins=sum(turn.game.outcome.winner == turn.seat for turn in turns),
            repeats=max(repeats for _, repeats in cases),
            example=self._show(min(turns, key=lambda turn: turn.number), f"loop-{number}"),
        )

    def _turns(self, wanted: Iterable[tuple[_Game, int]]) -> Iterator[_Turn]:
        """Without the games that go another way when they are played again, as on a clock."""
        for game, number in wanted:
            key = game.job.seed, game.number
            if key not in self._replayed:
                try:
                    self._replayed[key] = play_game(
                        replace(game.job, keep_records=True), game.number
                    )
                finally:
                    close_hosts()
            again = self._replayed[key]
            before = game.turns, game.longest_turn, game.outcome
            if again.record and (again.turns, again.longest_turn, again.ending) == before:
                yield _Turn(game, again.record, number)

    def _show(self, turn: _Turn, name: str) -> Highlight:
        replay = f"replays/{name}.json"
        self.records[replay] = turn.record
        log = describe_events(turn.events, turn.game.job.rules, _PLAYERS)
        if (cut := len(log) - _LOG_LINES) > 1:
            log[_LOG_LINES - 10 : -10] = [f"({cut:,} more lines)"]
        moves, longest = turn.game.longest_turn
        played = dict(turn.plays.most_common())
        return Highlight(
            turn.number, moves if longest == turn.number else None, played, tuple(log), replay
        )


def _card(event: Event) -> str:
    return str(event.details["card"])
