"""`duellum replay`: tell a recorded game from its events."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from enum import StrEnum
from itertools import pairwise
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from duellum.cli.options import JsonOption
from duellum.cli.output import print_json, say, warn
from duellum.errors import RecordError

if TYPE_CHECKING:
    from duellum.api.record import Record
    from duellum.engine.events import Event
    from duellum.narration.board import Board, Piece, Pile


class Viewer(StrEnum):
    P1 = "p1"
    P2 = "p2"
    ALL = "all"
    SPECTATOR = "spectator"


_SEATS: dict[Viewer, int | Literal["all"] | None] = {
    Viewer.P1: 0,
    Viewer.P2: 1,
    Viewer.ALL: "all",
    Viewer.SPECTATOR: None,
}


def replay(
    file: Annotated[Path, typer.Argument(metavar="RECORD", help="A saved game.")],
    seat: Annotated[
        Viewer | None,
        typer.Option(
            case_sensitive=False,
            help="Whose secrets to show. Default: all, or spectator if the game is unfinished.",
        ),
    ] = None,
    until: Annotated[
        int | None, typer.Option(metavar="MOVE", min=0, help="Stop after this many moves.")
    ] = None,
    boards: Annotated[bool, typer.Option("--boards", help="Draw the board at each turn.")] = False,
    check: Annotated[
        bool, typer.Option("--check", help="Only check that the moves replay. Exit 1 if not.")
    ] = False,
    scenario: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Only write the position, as a scenario."),
    ] = None,
    as_json: JsonOption = False,
) -> None:
    """Show a recorded game, and say whether its moves still replay."""
    from duellum.api.record import load_record, replay_problem

    if scenario is not None and (seat or boards or check):
        raise typer.BadParameter("it goes only with --until and --json", param_hint="--scenario")
    record = load_record(file)
    if scenario is not None:
        _export(record, file, until, scenario, as_json)
        return
    viewer = seat or (Viewer.ALL if record.outcome else Viewer.SPECTATOR)
    events = record.events(_SEATS[viewer], until)
    problem = replay_problem(record)
    if as_json:
        print_json(_report(record, viewer, until, events, problem))
    elif not check:
        _print_game(record, events, boards)
        say(f"\n{_verdict(record, problem)}")
    elif problem is None:
        say(_verdict(record, problem))
    if check and problem:
        raise RecordError(f"{file} does not replay: {problem}")


def _export(record: "Record", file: Path, until: int | None, target: Path, as_json: bool) -> None:
    from duellum.records.storage import write_text
    from duellum.scenarios.export import scenario_text

    if os.path.exists(target) and target.samefile(file):  # noqa: PTH110 (it never raises)
        raise RecordError(f"{target} is the record itself. Give the scenario another name.")
    write_text(scenario_text(record, until), str(target), "scenario")
    moves = len(record.moves[:until])
    if as_json:
        print_json({"scenario": str(target), "moves": moves})
    else:
        warn(f"Wrote the position after move {moves} to {target}.")


def _verdict(record: "Record", problem: str | None) -> str:
    if problem:
        return f"This is the game as it was recorded. Its moves no longer replay: {problem}"
    unfinished = "" if record.outcome else " The game is unfinished."
    return f"The moves replay as recorded ({len(record.moves)} in all).{unfinished}"


def _report(
    record: "Record",
    viewer: Viewer,
    until: int | None,
    events: Sequence["Event"],
    problem: str | None,
) -> dict[str, object]:
    from duellum.narration.board import Board

    board, outcome = Board(events), record.outcome
    seats = [
        {**asdict(seat), "board": [asdict(piece) for piece in board.pieces(index)]}
        for index, seat in enumerate(board.seats)
    ]
    return {
        "rules": record.rules,
        "players": record.players,
        "seat": viewer.value,
        "outcome": outcome and {"winner": outcome.winner, "reason": outcome.reason},
        "replays": problem is None,
        "problem": problem,
        # Moves name the cards that were Banked or redrawn.
        "moves": record.moves[:until] if viewer is Viewer.ALL else None,
        "log": _sentences(record, events, 0, len(events)),
        "events": [{"kind": event.kind, **event.details} for event in events],
        "board": {"turn": board.turn, "seats": seats},
    }


def _print_game(record: "Record", events: Sequence["Event"], each_turn: bool) -> None:
    from duellum.narration.board import Board

    say(f"{record.definition.title}: {record.players[0]} against {record.players[1]}")
    board = Board()
    starts = [index for index, event in enumerate(events) if event.kind == "turn"]
    for start, stop in zip([0, *starts], [*starts, len(events)], strict=True):
        for event in events[start:stop]:
            board.apply(event)
        sentences = _sentences(record, events, start, stop)
        say("\n" + "\n  ".join(sentences if start else ["The opening", *sentences]))
        if each_turn or stop == len(events):
            say("\n" + "\n".join(_board_lines(board, record)))


def _sentences(record: "Record", events: Sequence["Event"], start: int, stop: int) -> list[str]:
    from duellum.api.record import lineups_of, notes_of
    from duellum.narration.events import describe_events
    from duellum.narration.forfeits import forfeit_in, with_forfeit
    from duellum.narration.lineups import players_at

    told, lineups = with_forfeit(events, forfeit_in(notes_of(record))), lineups_of(record)
    cuts = sorted({start, stop, *(each.until for each in lineups if start < each.until < stop)})
    return [
        sentence
        for first, end in pairwise(cuts)
        for sentence in describe_events(
            told[first:end], record.definition, players_at(lineups, first, record.players)
        )
    ]


def _board_lines(board: "Board", record: "Record") -> Iterator[str]:

    words = record.definition.vocabulary.words
    labels = {"discard": words.discard, "bank": "Bank", "singularity": "Singularity"}
    hosts = {piece.id: piece.card for piece in board.pieces(0) + board.pieces(1)}
    for index, seat in enumerate(board.seats):
        energy = f"{seat.energy}/{seat.max_energy}" if seat.max_energy else seat.energy
        facts = [f"{seat.health} health", f"{energy} {words.energy}"]
        if seat.paragon:
            facts.append(f"Paragon {seat.paragon}{' (not yet played)' * seat.paragon_waits}")
        yield f"{record.players[index]}: {', '.join(facts)}"
        for piece in board.pieces(index):
            yield f"  {piece.place or '':>3}  {_piece_text(piece, hosts)}"
        for zone, pile in seat.piles.items():
            if pile.size or zone in ("hand", "deck"):
                yield f"  {labels.get(zone, zone)}: {_pile_text(pile)}"


def _piece_text(piece: "Piece", hosts: dict[int, str]) -> str:
    stats = f" {piece.attack}/{piece.health}" if piece.max_health else ""
    notes = [*piece.keywords, *["Silenced"] * piece.silenced]
    notes += [f"counters: {piece.counters}"] * bool(piece.counters)
    notes += [f"on {hosts[piece.host]}"] if piece.host in hosts else []
    return f"{piece.card}{stats} ({', '.join(notes)})" if notes else f"{piece.card}{stats}"


def _pile_text(pile: "Pile") -> str:
    return f"{pile.size} ({', '.join(pile.known)})" if pile.known else str(pile.size)
