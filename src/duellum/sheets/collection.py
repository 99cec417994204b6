"""Someone's own cards, laid over a set. One with a fault is left out, so the set always works."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Final

from duellum.cards.card import CardPool, PrintedCard, name_key
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.tree import CardText
from duellum.language import Lexicon, TextError
from duellum.language.compiler import try_text
from duellum.language.lexing.reach import Reach, reach_of
from duellum.sheets.columns import read_card
from duellum.suggest import quoted

Cells = Mapping[str, str]
"""A sheet's row, by column."""

REFUSED: Final = "refused"
"""The key, beside a row's columns, of a fault that its file showed and its cells do not."""

_MEANINGS_KEPT: Final = 8192

_meanings: Final[dict[tuple[str, PrintedCard, Reach], CardText | str]] = {}


@dataclass
class OwnCard:
    card: PrintedCard | None
    """As far as its columns could be read. With no problem, it has its meaning."""
    problems: list[str]
    text_problem: str = ""

    @property
    def ok(self) -> bool:
        return not self.problems and not self.text_problem


@dataclass(frozen=True)
class Collection:
    pool: CardPool
    own: list[OwnCard]
    """One for each row."""


def lay_over(
    base: CardPool,
    rows: Iterable[Cells],
    vocabulary: Vocabulary,
    objections: Callable[[PrintedCard], list[str]] = lambda _: [],
) -> Collection:
    """Only the texts that the rows can bear on are compiled, so this is quick enough to type by."""
    own = _read(rows, vocabulary, objections)
    # Other texts may name a card that is left out, so what is left is looked at again.
    while True:
        live = [(each, each.card) for each in own if each.ok and each.card]
        cards = [card for _, card in live]
        lexicon = Lexicon([*base.rows, *cards], vocabulary)
        changed = _changed_meanings(base, cards, lexicon)
        if harms := _harms(base, cards, changed, vocabulary):
            for each, card in live:
                each.problems += harms.get(card.name, [])
            continue
        for each, card in live:
            meaning = _meaning(card, lexicon)
            if isinstance(meaning, str):
                each.text_problem = meaning
            else:
                changed[card] = meaning
        if all(each.ok for each, _ in live):
            break
    compiled = {c: replace(c, meaning=m) for c, m in changed.items() if isinstance(m, CardText)}
    for each, card in live:
        each.card = compiled[card]
    return Collection(CardPool([*base.rows, *compiled.values()]), own)


def _read(
    rows: Iterable[Cells], vocabulary: Vocabulary, objections: Callable[[PrintedCard], list[str]]
) -> list[OwnCard]:
    own = []
    taken: set[str] = set()
    for cells in rows:
        card, problems = read_card(cells, vocabulary)
        if REFUSED in cells:
            problems = [cells[REFUSED]]
        elif card and name_key(card.name) in taken:
            problems.append("Another of your cards already has this name.")
        elif card:
            taken.add(name_key(card.name))
            problems = problems or objections(card)
        own.append(OwnCard(card, problems))
    return own


def _meaning(card: PrintedCard, lexicon: Lexicon) -> CardText | str:
    """Or why the text is refused."""
    key = lexicon.vocabulary.game, card, reach_of(card.text, lexicon)
    if key not in _meanings:
        if len(_meanings) >= _MEANINGS_KEPT:
            _meanings.clear()
        found = try_text(card, lexicon)
        if isinstance(found, CardText):
            _meanings[key] = found
        else:
            word = card.text[found.start : found.end]
            _meanings[key] = str(TextError(found.message, word, found.start, found.end))
    return _meanings[key]


@lru_cache(maxsize=4)
def _reaches(base: CardPool, vocabulary: Vocabulary) -> dict[str, Reach]:
    lexicon = Lexicon(base, vocabulary)
    return {card.name: reach_of(card.text, lexicon) for card in base}


def _changed_meanings(
    base: CardPool, cards: Sequence[PrintedCard], lexicon: Lexicon
) -> dict[PrintedCard, CardText | str]:
    """The cards of the set that now read differently, or not at all."""
    replaced = {name_key(card.name) for card in cards}
    before = _reaches(base, lexicon.vocabulary)
    return {
        card: meaning
        for card in base
        if name_key(card.name) not in replaced
        and reach_of(card.text, lexicon) != before[card.name]
        and (meaning := _meaning(card, lexicon)) != card.meaning
    }


def _harms(
    base: CardPool,
    cards: Sequence[PrintedCard],
    changed: Mapping[PrintedCard, CardText | str],
    vocabulary: Vocabulary,
) -> dict[str, list[str]]:
    """By name: why a card cannot join the set. Only a replacement may change what a text means."""
    if not changed:
        return {}
    nothing = Lexicon([], vocabulary)
    harms: dict[str, list[str]] = {}
    for card in cards:
        original = base.find(card.name)
        names = Lexicon([card, original] if original else [card], vocabulary)
        near = [v for v in changed if reach_of(v.text, names) != reach_of(v.text, nothing)]
        if not near:
            continue
        alone = Lexicon([*base.rows, card], vocabulary)
        for victim in near:
            meaning = _meaning(victim, alone)
            if isinstance(meaning, str) or (meaning != victim.meaning and not original):
                harms[card.name] = [_harm(victim, meaning, is_replacement=original is not None)]
                break
    broken = [(victim, cause) for victim, cause in changed.items() if isinstance(cause, str)]
    if broken and not harms:
        # No card does it alone, so the latest that takes part gives way.
        victim, cause = broken[0]
        for count in range(1, len(cards) + 1):
            if isinstance(_meaning(victim, Lexicon([*base.rows, *cards[:count]], vocabulary)), str):
                return {cards[count - 1].name: [_harm(victim, cause, is_replacement=False)]}
    return harms


def _harm(victim: PrintedCard, meaning: CardText | str, *, is_replacement: bool) -> str:
    effect = "could not be read" if isinstance(meaning, str) else "would change its meaning"
    cause = (
        "it relies on the card that this replaces. Give this one a new name"
        if is_replacement
        else "it uses a word that this card takes as a name, subtype or token. Choose another"
    )
    return f"The text of {quoted(victim.name)} {effect}: {cause}."
