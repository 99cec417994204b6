"""Near misses: the word that somebody probably meant."""

from collections.abc import Iterable

_MIN_SIMILARITY = 0.6


def nearest(word: str, choices: Iterable[str]) -> str | None:
    """The choice most like the word, if any is close. Letter case does not count."""
    from rapidfuzz import distance, process

    options = list(choices)
    match = process.extractOne(
        word,
        options,
        scorer=distance.OSA.normalized_similarity,
        processor=str.casefold,
        score_cutoff=_MIN_SIMILARITY,
    )
    if match:
        return match[0]
    # People shorten long names: "Vessa" for "Vessa, Keeper of Keys".
    start = word.casefold()
    longer = [option for option in options if option.casefold().startswith(start)]
    return longer[0] if len(longer) == 1 and len(start) > 2 else None


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    """A sentence to append to a message, with its leading space, or "" if nothing is close."""
    match = nearest(word, choices)
    return f' Did you mean "{match}"?' if match else ""


def quoted(text: str, limit: int = 60) -> str:
    """A user's text as a message shows it: in quotes, on one line, and not too long."""
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return f'"{shown}..."' if len(text) > limit else f'"{shown}"'
