"""Reads one table of a rulebook as well as it can, and collects the faults.

Every game starts by reading a rulebook, so this does without pydantic, which is slow to import.
"""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Final, Self

from duellum.files.toml_file import Fault, KeyPath
from duellum.suggest import did_you_mean, quoted

LONGEST_WORD: Final = 40
LONGEST_SENTENCE: Final = 300
MOST_ENTRIES: Final = 64


class Section:
    def __init__(self, table: Mapping[str, Any], path: KeyPath, faults: list[Fault]) -> None:
        self.table = table
        self.path = path
        self.faults = faults

    def __contains__(self, key: str) -> bool:
        return key in self.table

    def __iter__(self) -> Iterator[str]:
        return iter(self.table)

    def refuse(self, key: str, reason: str) -> None:
        self.faults.append(Fault((*self.path, key), reason))

    def only(self, keys: Collection[str]) -> Self:
        for key in self.table:
            if key not in keys:
                place = f" in [{'.'.join(self.path)}]" if self.path else ""
                hint = did_you_mean(key, keys) or f" The keys are {', '.join(keys)}."
                self.refuse(key, f"there is no key {quoted(key)}{place}.{hint}")
        return self

    def section(self, key: str) -> "Section":
        table = self.table.get(key, {})
        if not isinstance(table, dict) or len(table) > MOST_ENTRIES:
            self.refuse(key, f"{quoted(key)} must be a table of at most {MOST_ENTRIES} keys.")
            table = {}
        return Section(table, (*self.path, key), self.faults)

    def flag(self, key: str, default: bool) -> bool:
        value = self.table.get(key, default)
        if isinstance(value, bool):
            return value
        self.refuse(key, f"{key} must be true or false, without quotes.")
        return default

    def number(self, key: str, most: int) -> int:
        value = self.table.get(key, 0)
        if type(value) is int and 0 <= value <= most:
            return value
        self.refuse(key, f"{key} must be a whole number from 0 to {most}.")
        return 0

    def text(self, key: str, default: str = "", longest: int = LONGEST_SENTENCE) -> str:
        if key not in self.table:
            return default
        if text := _one_line(self.table[key], longest):
            return text
        self.refuse(key, f"{quoted(key)} must be text in quotes, of 1 to {longest} characters.")
        return default

    def option(self, key: str, options: Collection[str], default: str) -> str:
        return self._among(key, self.text(key, default, LONGEST_WORD), options) or default

    def texts(self, key: str) -> list[str]:
        value = self.table.get(key, [])
        if isinstance(value, list) and len(value) <= MOST_ENTRIES:
            texts = [_one_line(each, LONGEST_WORD) for each in value]
            if all(texts):
                return list(dict.fromkeys(texts))
        self.refuse(key, f'{key} must be a list of at most {MOST_ENTRIES} names, as in ["a", "b"].')
        return []

    def options(self, key: str, options: Collection[str], default: Collection[str]) -> list[str]:
        if key not in self.table:
            return list(default)
        return [found for text in self.texts(key) if (found := self._among(key, text, options))]

    def _among(self, key: str, text: str, options: Collection[str]) -> str | None:
        """The option as its list spells it."""
        found = next((each for each in options if each.casefold() == text.casefold()), None)
        if found is None:
            hint = did_you_mean(text, options) or f" Choose from {', '.join(options) or 'none'}."
            self.refuse(key, f"{quoted(key)} cannot take {quoted(text)}.{hint}")
        return found


def _one_line(value: object, longest: int) -> str:
    """Empty if the value will not do."""
    text = " ".join(value.split()) if isinstance(value, str) else ""
    return text if len(text) <= longest and text.isprintable() else ""
