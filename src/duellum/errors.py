"""The errors that a user's input can cause. Any other exception is a bug."""

from collections.abc import Iterable


class DuellumError(ValueError):
    """Bad input. Each problem names its place and its cause."""

    def __init__(self, problems: str | Iterable[str]) -> None:
        self.problems = (problems,) if isinstance(problems, str) else tuple(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(self.problems)


class IllegalMove(DuellumError):  # noqa: N818
    """A move that was refused, with the reason in a player's words. The game is unchanged."""


class SheetError(DuellumError):
    """A card sheet that cannot be read, or that has refused cards."""


class DeckError(DuellumError):
    """A deck that cannot be read, or that breaks the deck rules."""


class RecordError(DuellumError):
    """A game record that cannot be read or replayed."""
