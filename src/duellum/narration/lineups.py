"""Who made which moves, in a game that others took over from a record."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, Final

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter, ValidationError

_NOTE: Final = "earlier_players"
_MOST_LINEUPS: Final = 100

_Name = Annotated[str, Field(max_length=200)]


class Lineup(BaseModel):
    """The players of the moves before `until`, back to the lineup before."""

    model_config = ConfigDict(frozen=True)

    until: Annotated[int, Field(gt=0)]
    players: tuple[_Name, _Name]


_LINEUPS: Final[TypeAdapter[list[Lineup]]] = TypeAdapter(
    Annotated[list[Lineup], Field(max_length=_MOST_LINEUPS)]
)


def lineups_in(notes: Mapping[str, Any]) -> list[Lineup]:
    """A record's notes are anyone's to write, so one of another form is not ours."""
    try:
        return _LINEUPS.validate_python(notes.get(_NOTE, []))
    except ValidationError:
        return []


def players_at(lineups: Sequence[Lineup], index: int, last: Sequence[str]) -> tuple[str, str]:
    return next((each.players for each in lineups if index < each.until), (last[0], last[1]))


def taken_over(notes: Mapping[str, Any], last: Sequence[str], moves: int) -> dict[str, Any]:
    """The notes of a game that goes on after that many moves of the one with these notes."""
    if not moves:
        return {}
    lineups = lineups_in(notes)
    whole = [each for each in lineups if each.until < moves][1 - _MOST_LINEUPS :]
    cut = Lineup(until=moves, players=players_at(lineups, moves - 1, last))
    return {_NOTE: _LINEUPS.dump_python([*whole, cut], mode="json")}


def by_events(lineups: Sequence[Lineup], groups: Sequence[Sequence[object]]) -> list[Lineup]:
    """With `until` in events. `groups` are those of the opening, and then of each move."""
    counts = (sum(map(len, groups[: each.until + 1])) for each in lineups)
    return [each.model_copy(update={"until": n}) for each, n in zip(lineups, counts, strict=True)]
