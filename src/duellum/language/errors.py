"""How the language refuses a text."""

from typing import Protocol

from duellum.errors import DuellumError


class TextError(DuellumError):
    """Text that was refused at `word`, which is `text[start:end]`.

    `suggestion` is the sentences at fault, mended so that the whole text compiles, and `mended` is
    that whole text.
    """

    def __init__(
        self,
        message: str,
        word: str,
        start: int,
        end: int,
        suggestion: str | None = None,
        mended: str | None = None,
    ) -> None:
        self.message = message
        self.word = word
        self.start = start
        self.end = end
        self.suggestion = suggestion
        self.mended = mended
        advice = f" Try: {' '.join(suggestion.split())}" if suggestion else ""
        super().__init__(f'at "{" ".join(word.split())}": {message}.{advice}')

    def __reduce__(self) -> tuple[type["TextError"], tuple[object, ...]]:
        where = (self.word, self.start, self.end)
        return TextError, (self.message, *where, self.suggestion, self.mended)


class Span(Protocol):
    @property
    def start(self) -> int: ...

    @property
    def end(self) -> int: ...


class Refusal(Exception):  # noqa: N818
    """One reading has failed. Cheap to raise: only the last becomes a `TextError`."""

    def __init__(self, where: Span, message: str) -> None:
        self.start = where.start
        self.end = where.end
        self.message = message
