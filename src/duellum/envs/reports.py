"""An episode for people: as text, and as a record."""

from collections.abc import Iterator
from typing import Any

from duellum.api.faces import CardView, PlayerView
from duellum.api.game import View
from duellum.api.record import Record
from duellum.engine.codes import NOBODY
from duellum.engine.refusals import seat_name
from duellum.envs.episode import Episode
from duellum.errors import DuellumError

_PICTURE_SIZE = (800, 640)


def started(episode: Episode | None) -> Episode:
    if episode is None:
        raise DuellumError("There is no game yet: call reset()")
    return episode


def record_of(episode: Episode) -> Record:
    opponent = episode.settings.opponent
    rival = opponent if isinstance(opponent, str) else type(opponent).__name__
    names = ["agent" if seat == episode.seat else rival for seat in (0, 1)]
    return episode.game.record(None if episode.seat == NOBODY else names)


def rendered(episode: Episode) -> Any:
    """As the render mode says: text to return, or to print."""
    mode = episode.settings.render_mode
    if mode is None:
        raise DuellumError('To render, make the environment with render_mode="ansi" or "human"')
    text = "".join(f"{_printable(line)}\n" for line in _lines(episode))
    if mode == "ansi":
        return text
    if mode == "rgb_array":
        return _picture_of(text)
    print(text)
    return None


def _picture_of(text: str) -> Any:
    import numpy as np
    from PIL import Image, ImageDraw

    picture = Image.new("RGB", _PICTURE_SIZE, "white")
    ImageDraw.Draw(picture).text((8, 8), text, fill="black")
    return np.array(picture)


def _lines(episode: Episode) -> Iterator[str]:
    seat = episode.mover()
    view = episode.game.view(seat)
    yield f"{view.definition.title}, turn {view.turn}: {_status(view)}"
    for player in (view.players[1 - seat], view.players[seat]):
        yield from _player(player)
    if view.to_move == seat and episode.menu.moves:
        yield "Actions:"
        offered = dict(zip(episode.menu.actions, episode.menu.moves, strict=True))
        yield from (f"{action:6}  {view.notation(offered[action])}" for action in sorted(offered))


def _status(view: View) -> str:
    if outcome := view.outcome:
        result = "a draw" if outcome.winner is None else f"{seat_name(outcome.winner)} wins"
        return f"{result} ({outcome.reason})"
    decision = view.decision
    return f"{seat_name(view.to_move)} to move" + (f" ({decision.kind})" if decision else "")


def _player(player: PlayerView) -> Iterator[str]:
    yield (
        f"{seat_name(player.seat)}: health {player.health}, energy {player.energy},"
        f" hand {player.hand.size}, deck {player.deck.size}"
    )
    waiting = [player.paragon] if player.paragon and player.paragon_waits else []
    for zone, cards in (("board", player.board), ("hand", player.hand.cards), ("paragon", waiting)):
        yield from (f"  {zone} {card.place or '-'} {_card(card)}" for card in cards)


def _card(card: CardView) -> str:
    stats = f" {card.attack}/{card.health}" if card.max_health else ""
    return f"{card.name} ({card.cost}){stats}{' resting' * card.resting}  {card.text}".rstrip()


def _printable(line: str) -> str:
    return "".join(each if each.isprintable() else " " for each in line)
