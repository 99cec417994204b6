"""From what a user names to the versions that are played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from duellum.api.library import bundled_decks, find_bundled_deck, load_deck
from duellum.cards.card import CardPool, Deck
from duellum.errors import DeckError
from duellum.lab.compare.edits import deck_edits, house_edits, sheet_edits
from duellum.lab.compare.figures import Edit, Kind
from duellum.lab.compare.plan import Field, Plan, plan_decks, plan_house, plan_sheets, plan_sweep
from duellum.lab.compare.sources import Source
from duellum.lab.compare.sweep import SweepRequest, SweptNumber
from duellum.lab.compare.versions import Version
from duellum.rules.fitting import fitted
from duellum.rules.house import all_choices, house_rules
from duellum.sheets.reading import Entry, compile_pool, read_entries


class Change(NamedTuple):
    kind: Kind
    edits: Sequence[Edit]


class Experiment(NamedTuple):
    plan: Plan
    subject: Change | SweptNumber


@dataclass(frozen=True)
class Baseline:
    """What all versions share. With one source, this is the version before."""

    version: Version
    field: Field

    def sheets(self, labels: Sequence[str], pools: Sequence[CardPool]) -> Experiment:
        given = zip(labels, pools, strict=True)
        before, after = self._pair([replace(self.version, label=n, pool=p) for n, p in given])
        edits = sheet_edits(before.pool, after.pool)
        return Experiment(plan_sheets((before, after), self.field), Change(Kind.SHEET, edits))

    def house(self, sources: Sequence[Source]) -> Experiment:
        before, after = self._pair([self._with_house(each.text, each.house) for each in sources])
        edits = house_edits(*(all_choices(each.rules, each.house) for each in (before, after)))
        return Experiment(plan_house((before, after), self.field), Change(Kind.HOUSE, edits))

    def decks(self, sources: Sequence[Source]) -> Experiment:
        decks = [self._deck(source) for source in sources]
        named = zip(sources, decks, strict=True)
        labels = [
            source.text if source.document else deck.name or "a code" for source, deck in named
        ]
        if len(decks) == 1:
            original = self._namesake(decks[0], labels[0])
            decks, labels = [original, *decks], [original.name, *labels]
        before, after = (replace(self.version, label=label) for label in labels)
        plan = plan_decks(decks[0], decks[1], (before, after), self.field)
        return Experiment(plan, Change(Kind.DECK, deck_edits(*decks)))

    def sweep(self, request: SweepRequest) -> Experiment:
        swept = SweptNumber(self.version.rules, self.version.pool, request)
        versions = tuple(
            replace(self.version, label=f"{swept.field} {value}", pool=swept.pool_at(value))
            for value in swept.values
        )
        return Experiment(plan_sweep(swept.card.name, versions, self.field), swept)

    def pool_with(self, sheet: Source, skip_refused: bool = False) -> CardPool:
        """The shared cards, with the sheet's laid over them."""
        assert sheet.document is not None
        vocabulary = self.version.rules.vocabulary
        shared = enumerate(self.version.pool, start=1)
        base = [Entry("The shared cards", row, card.name, card) for row, card in shared]
        entries = read_entries(sheet.document, vocabulary)
        return compile_pool(entries, vocabulary, base=base, skip_refused=skip_refused)

    def _pair(self, versions: Sequence[Version]) -> tuple[Version, Version]:
        before, after = [self.version, *versions][-2:]
        return before, after

    def _with_house(self, label: str, overrides: Mapping[str, str]) -> Version:
        numbers = house_rules(self.version.rules, {**self.version.house, **overrides})
        return replace(self.version, label=label, house=numbers)

    def _deck(self, source: Source) -> Deck:
        rules, pool, numbers = self.version.rules, self.version.pool, self.version.house
        starter = find_bundled_deck(rules, source.text)
        deck = fitted(starter, rules, pool, numbers) if starter else source.text
        return load_deck(rules, source.document or deck, pool, numbers)

    def _namesake(self, deck: Deck, label: str) -> Deck:
        """The starter deck that a lone file is a version of."""
        rules = self.version.rules
        if label == deck.name or find_bundled_deck(rules, deck.name) is None:
            example = next(iter(bundled_decks(rules)))
            raise DeckError(f'Give the deck to compare it with too, such as "{example}".')
        return self._deck(Source(deck.name, ()))
