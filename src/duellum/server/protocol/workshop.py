"""What the card workshop is told."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from duellum.server.protocol.lobby import Art, Icon


class Cells(TypedDict):
    """A row of a sheet, as it was typed."""

    name: str
    type: str
    faction: str
    subtype: str
    rarity: str
    cost: str
    attack: str
    health: str
    text: str
    flavor: str
    art: str


class CustomCard(Art):
    id: str
    name: str
    cells: Cells
    problems: list[str]
    """With any, it is a draft, and is kept out of play."""
    notes: list[str]
    replaces: bool
    """Whether the server's set has a card of this name."""


class CustomCardList(TypedDict):
    card_set: str
    """The address of the CardSet with these cards in it."""
    cards: list[CustomCard]


class Saved(CustomCardList):
    id: str


class ImportedRow(TypedDict):
    row: int
    id: str


class Imported(CustomCardList):
    stored: bool
    clashes: list[str]
    """The names that the profile has already, for cards that differ."""
    rows: list[ImportedRow]
    notes: list[str]
    """What of the file was not read."""


class FormType(TypedDict):
    name: str
    attack: bool
    health: bool


class FormLimits(TypedDict):
    cards: int
    name: int
    cell: int
    sheet_bytes: int


class Form(TypedDict):
    """What a card of this game may be."""

    types: list[FormType]
    factions: list[str]
    any_faction: bool
    """Whether a card may name a faction that is not listed."""
    rarities: Sequence[str]
    art: dict[str, str]
    """The icon of each of the server's cards, by the card's name."""
    limits: FormLimits


class Span(TypedDict):
    """A stretch of the rules text, in UTF-16 units."""

    start: int
    end: int


class Suggestion(TypedDict):
    wording: str
    text: str
    """The whole text, with the `wording` in it."""


class TextFault(Span):
    message: str
    suggestion: Suggestion | None
    example: None
    """Released clients expect the key."""


class Completion(Span):
    text: str
    """It takes the place of the span."""


class TextCheck(TypedDict):
    problems: list[str]
    fault: TextFault | None
    canonical: str | None
    notes: list[str]
    """What was assumed in reading the text."""
    breaks: list[str]
    """The profile's other cards that would become drafts."""
    completions: list[Completion]


class Check(TextCheck, Art):
    pass


class NamedIcon(Icon):
    name: str


class Icons(TypedDict):
    icons: list[NamedIcon]


class StoredPicture(TypedDict):
    art: str
    """What a card's `art` cell names it by."""
