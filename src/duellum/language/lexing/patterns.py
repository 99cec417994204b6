"""Takes a node's sentence patterns apart, and teaches their words to a phrasebook."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from string import Template
from typing import Any, Final, NamedTuple, get_type_hints

from duellum.effects import tree
from duellum.effects.node import Say, Want, Worded, node_types
from duellum.effects.queries import Figure
from duellum.effects.terms import Duration
from duellum.language.lexing.phrasebook import GROUP, Numbered, Phrasebook, expand
from duellum.language.lexing.values import Mark, Pointer, Verb
from duellum.language.lexing.verbs import conjugate
from duellum.language.lexing.words import split_words

SLOT: Final = re.compile(r"<(\w+)(\??)>")
FORMS: Final = re.compile(r"\(([^()/]*)/([^()]*)\)")

GENERIC_WORDS: Final = {
    **{word: word for word in ("unit", "effect", "energy", "health", "attack")},
    **{"units": "units", "effects": "effects", "board": "field", "discard": "waste"},
}
_EITHER: Final = r"[\1|\2]"
_CLOSING: Final = ("ADVERB", "DURATION", "DESTINATION")


class Slot(NamedTuple):
    """`before` is the words that lead to it, and `unit` is what it measures, if it is an amount."""

    field: str
    optional: bool
    want: Want | None
    before: str
    unit: str = ""


@dataclass(frozen=True)
class Clause:
    """An action's pattern, in its parts."""

    node: type[Any]
    say: Say
    subject: Slot | None
    verb: str
    slots: tuple[Slot, ...]
    ending: str
    duration: str
    """The field that says how long it lasts, if there is one."""


class Owned(NamedTuple):
    """The "its Attack" that may stand for a pattern's "<what>'s Attack"."""

    ending: object
    owner: Pointer


@dataclass(frozen=True)
class Frame:
    """A clause as the parser hands it over. None, among its values, means "left out"."""

    clause: Clause
    lemmas: frozenset[str]
    links: dict[str, frozenset[object]]
    """For cards and players, the prepositions before them; for an amount, what it measures."""
    endings: frozenset[object]


@cache
def clauses_for(node: type[tree.Action]) -> tuple[Clause, ...]:
    return tuple(_take_apart(node, say) for say in node.says)


def _take_apart(node: type[tree.Action], say: Say) -> Clause:
    pattern, hints = say.pattern, get_type_hints(node)
    duration = next((name for name, _ in SLOT.findall(pattern) if hints[name] is Duration), "")
    pieces = SLOT.split(pattern.replace(f"<{duration}>", ""))
    texts = [_items(text) for text in pieces[::3]]
    slots = []
    for index, (name, optional) in enumerate(zip(pieces[1::3], pieces[2::3], strict=True)):
        want, after = say.wants.get(name), texts[index + 1]
        unit = after.pop(0) if after and want is None else ""
        slots.append(Slot(name, bool(optional), want, " ".join(texts[index]), unit))
    subject = slots.pop(0) if slots and not texts[0] else None
    *verb, last = texts[bool(subject)]
    # A last word that may be left out, or that the language has, is no part of the verb.
    if not (verb and ("" in _spellings(last) or last in ("fully", "to", "on", "from", "with"))):
        verb, last = [*verb, last], ""
    ending = " ".join(texts[-1]) if slots else last
    if slots:
        slots[0] = slots[0]._replace(before=last)
    if sum(slot.want is None for slot in slots) > 1:
        raise TypeError(f'"{pattern}" has more than one amount.')
    return Clause(node, say, subject, " ".join(verb), tuple(slots), ending, duration)


def _items(text: str) -> list[str]:
    """The words and the groups in brackets."""
    items: list[str] = []
    for word in text.split():
        if items and sum(map(items[-1].count, "[{(")) > sum(map(items[-1].count, "]})")):
            items[-1] += f" {word}"
        else:
            items.append(word)
    return items


def _spellings(text: str, form: str = _EITHER) -> list[str]:
    """All that a stretch of a pattern can be, as the keys of words."""
    pattern = FORMS.sub(form, Template(text).substitute(GENERIC_WORDS))
    phrases = (f"x {phrase}".replace(" 's", "'s") for phrase in expand(pattern))
    keys = (" ".join(word.key for word in split_words(phrase)[1:]) for phrase in phrases)
    return sorted({key.replace("number-sign", "#").replace(" 's", "'s") for key in keys})


def first_spelling(text: str, words: Mapping[str, str], many: bool) -> str:
    """A stretch of a pattern as it is printed."""
    text = FORMS.sub(r"\2" if many else r"\1", Template(text).substitute(words))
    while group := GROUP.search(text):
        text = text[: group.start()] + (group[1] or "").split("|")[0] + text[group.end() :]
    return " ".join(text.split())


def is_adjective(say: Say) -> bool:
    return len(_items(say.pattern)) == 1


def worded_nodes() -> tuple[type[Worded], ...]:
    return tuple(node for node in node_types(Worded) if node.says)


def add_patterns(book: Phrasebook, nodes: tuple[type[Worded], ...]) -> Iterator[Frame]:
    for node in nodes:
        if issubclass(node, tree.Action):
            yield from (_frame(book, clause) for clause in clauses_for(node))
        else:
            for say in node.says:
                _add_phrase(book, node, say)


def _frame(book: Phrasebook, clause: Clause) -> Frame:
    needs = clause.say.needs

    def values(text: str, terminals: tuple[str, ...], value: object) -> Iterator[object]:
        """What the language already makes of each spelling, or else `value`."""
        for spelling in _spellings(text):
            known = book.find(spelling, terminals)
            if spelling and not known:
                book.add(terminals[0], value, spelling, needs)
            yield known[0] if known else value if spelling else None

    lemmas = set()
    for spelling in _spellings(clause.verb):
        verbs = [verb for verb in book.find(spelling, ("VERB",)) if isinstance(verb, Verb)]
        lemma = next((verb.lemma for verb in verbs if verb == Verb(verb.lemma)), None)
        if lemma is None:
            conjugate(book, spelling, spelling, needs)
        lemmas.add(lemma or spelling)
    links = {
        slot.field: frozenset(
            values(slot.before, ("PREPOSITION",), slot.before)
            if slot.want
            else values(slot.unit, ("MEASURE",), (slot.unit,))
        )
        for slot in clause.slots
    }
    endings = frozenset(values(clause.ending, _CLOSING, clause.ending))
    for spelling in _spellings(clause.ending):
        for word, owner in (("its", Pointer.IT), ("their", Pointer.THEY)):
            if spelling.startswith("'s"):
                owned = Owned(book.find(spelling, _CLOSING)[0], owner)
                book.add("ADVERB", owned, word + spelling[2:], needs)
    return Frame(clause, frozenset(lemmas), links, endings)


def _add_phrase(book: Phrasebook, node: type[Any], say: Say) -> None:
    """A test, an amount or a condition is one phrase, whose slots take whole numbers."""
    names = [name for name, _ in SLOT.findall(say.pattern)]
    pattern = SLOT.sub("#", say.pattern)

    def make(wrap: Any, *numbers: int) -> object:
        return wrap(node(**say.fixed, **dict(zip(names, numbers, strict=True))))

    def add(terminals: str, text: str, form: str = _EITHER, wrap: Any = lambda made: made) -> None:
        for spelling in _spellings(text, form):
            book.add(terminals, Numbered(partial(make, wrap)), spelling, say.needs)

    if issubclass(node, tree.Condition):
        add("FACT", pattern, r"\1")
        if FORMS.search(pattern):
            add("FACT", pattern, r"\2", tree.Not)
    elif issubclass(node, Figure):
        add("COUNTED" if FORMS.search(pattern) else "NUMBER", pattern)
    else:
        terminals = "ADJECTIVE QUALITY" if is_adjective(say) else "MODIFIER"
        add(terminals, pattern, wrap=lambda test: Mark(test=test))
