"""A rulebook's `[look]` table: how the browser draws the game. Every key is optional."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

Color = Annotated[str, Field(pattern=r"^#([0-9a-fA-F]{3}){1,2}$")]
"""Only hex digits, since it goes into a page's styles."""
Icon = Annotated[str, Field(pattern=r"^[a-z0-9-]{0,60}$")]
"""A name from game-icons.net."""
Hue = Annotated[float, Field(ge=0, le=360)]
Label = Annotated[str, Field(min_length=1, max_length=24)]

Theme = Literal["scifi", "fantasy"]
ColorName = Literal[
    "ink", "ink_dim", "ground", "panel", "line", "accent", "on_accent", "good", "bad"
]
Shape = Literal["square", "rounded", "arch", "oval", "hexagon", "notched", "tower", "full"]
Frame = Literal["shield", "bubble"]
Skyline = Literal[
    "peaks", "hills", "pines", "walls", "stacks", "domes", "shards", "reeds", "clouds"
]


class _Table(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, json_schema_serialization_defaults_required=True
    )


class FactionLook(_Table):
    """Hues and chroma are OKLCH's. `glow` is the hue of the light behind a card's subject."""

    hue: Hue
    chroma: Annotated[float, Field(ge=0, le=0.4)] = 0.1
    glow: Hue | None = None
    skyline: Skyline = "hills"


class TypeLook(_Table):
    """What is left out follows from what the rules do with the type."""

    icon: Icon | None = None
    shape: Shape | None = None


class KeywordLook(_Table):
    icon: Icon | None = None
    """In place of the keyword's own."""
    color: Color = "#e2d5bd"
    frame: Frame | None = None


class Labels(_Table):
    """What the interface says where the words of card text would not do."""

    discard: Label | None = None


class Look(_Table):
    theme: Theme = "scifi"
    seal: Icon = "card-random"
    colors: dict[ColorName, Color] = {}
    labels: Labels = Labels()
    types: dict[str, TypeLook] = {}
    factions: dict[str, FactionLook] = {}
    keywords: dict[str, KeywordLook] = {}


def look_problems(table: Mapping[str, object]) -> list[tuple[tuple[str, ...], str]]:
    """The keys that lead to each fault, and the reason."""
    try:
        Look.model_validate(table)
    except ValidationError as error:
        return [
            (tuple(str(key) for key in each["loc"] if key != "[key]"), each["msg"])
            for each in error.errors()
        ]
    return []
