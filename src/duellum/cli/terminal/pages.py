"""Things to look up during a game: help, the rules, a card, a zone and the log."""

from collections import Counter
from collections.abc import Mapping

from rich.text import Text

from duellum.api.faces import CardView, Pile, PlayerView
from duellum.api.game import sight_in
from duellum.cards.card import PrintedCard, name_key
from duellum.cli.terminal import guide
from duellum.cli.terminal.labels import COST, Scene, conditions
from duellum.cli.terminal.lines import (
    Lines,
    flowed,
    hanging,
    heading,
    joined,
    padded,
    plain,
    wrapped,
)
from duellum.cli.terminal.listing import card_rows
from duellum.effects.terms import Zone
from duellum.engine.codes import ZONE_NAMES
from duellum.errors import DuellumError
from duellum.notation.syntax import FORMS, ZONES
from duellum.rules.description import rules_text
from duellum.rules.glossary import glossary
from duellum.suggest import nearest, quoted

_MOST_MATCHES = 6


def page_named(scene: Scene, name: str, width: int) -> Lines | None:
    """The page that a one-word command shows, if there is one."""
    if name in ZONES:
        return _zone(scene, ZONE_NAMES[ZONES[name]], width)
    page = _PAGES.get(name)
    return None if page is None else page(scene, width)


def card_page(scene: Scene, name: str, width: int) -> Lines:
    """The cards of the game's pool that the name, or part of one, may mean."""
    pool = sight_in(scene.view).catalog.pool
    cards: dict[str, CardView | PrintedCard] = {name_key(card.name): card for card in pool}
    in_play = [card for player in scene.view.players for card in player.board]
    cards |= {name_key(card.name): card for card in in_play}
    key = name_key(name.strip('"'))
    found = [key] if key in cards else [each for each in cards if key in each]
    if not found and (guess := nearest(key, cards)):
        found = [guess]
    if not found:
        raise DuellumError(f"There is no card called {quoted(name)}.")
    if len(found) > _MOST_MATCHES:
        raise DuellumError(f"{len(found)} cards have {quoted(name)} in their names: type more.")
    lines = []
    for each in found:
        copies: list[CardView | PrintedCard] = [c for c in in_play if name_key(c.name) == each]
        for card in copies or [cards[each]]:
            lines += [*_card(scene, card, width), Text()]
    return lines[:-1]


def _card(scene: Scene, card: CardView | PrintedCard, width: int) -> Lines:
    kind = " ".join((card.rarity, card.faction, card.type)).title()
    facts = [Text(f"Cost {card.cost}", COST), scene.stats(card), plain(kind)]
    facts.append(plain(", ".join(card.subtypes)))
    texts = [plain(line) for line in card.text.splitlines()]
    if isinstance(card, CardView):
        facts.append(joined([scene.player(card.seat), Text(f"at {card.place}" * bool(card.place))]))
        texts += [plain(text, "green") for text in card.granted]
        if now := conditions(card):
            texts.append(plain(f"Now: {', '.join(now)}.", "yellow"))
    wording = " ".join(text.plain for text in texts).casefold()
    used = {
        word: text
        for word, text in glossary(scene.view.definition, scene.view.house).items()
        if word.casefold() in wording
    }
    return [
        heading(plain(card.name, "bold"), width),
        *(line for text in (joined(facts, " · "), *texts) for line in wrapped(text, width)),
        *_terms(used, width, "dim"),
    ]


def _zone(scene: Scene, zone: str, width: int) -> Lines:
    vocabulary = scene.vocabulary
    if zone in ("bank", "singularity") and Zone.BANK not in vocabulary.zones:
        raise DuellumError(f"{vocabulary.game} has no {zone.title()}.")
    word = {"discard": vocabulary.words.discard, "board": vocabulary.words.board}.get(zone, zone)
    lines = []
    for seat in (1 - scene.near, scene.near):
        player = scene.view.players[seat]
        title = joined([scene.player(seat), Text(word.title(), "bold")])
        if zone == "board":
            cards = _board(scene, player, width)
        else:
            cards = _pile(scene, getattr(player, zone), width)
        lines += [heading(title, width), *(cards or [Text("Empty.", "dim")])]
    return lines


def _board(scene: Scene, player: PlayerView, width: int) -> Lines:
    cards = [*player.board, *filter(None, [player.paragon])]
    marks = [Text(card.place or " ", "dim") for card in cards]
    return [line for row in card_rows(scene, cards, marks, width) for line in row]


def _pile(scene: Scene, pile: Pile, width: int) -> Lines:
    copies = Counter(pile.cards)
    cards = sorted(copies, key=lambda card: (card.cost, card.name))
    rows = card_rows(scene, cards, [Text(f"{copies[card]}x") for card in cards], width)
    hidden = pile.size - len(pile.cards)
    unseen = [Text(f"{hidden} that you cannot see.", "dim")] if hidden else []
    return [*(line for row in rows for line in row), *unseen]


def _terms(terms: Mapping[str, str], width: int, style: str = "") -> Lines:
    indent = max(map(len, terms), default=0) + 2
    return [
        line
        for term, text in terms.items()
        for line in hanging(padded(Text(term, style or "bold"), indent), Text(text, style), width)
    ]


def _help(scene: Scene, width: int) -> Lines:
    has_bank = Zone.BANK in scene.vocabulary.zones
    zones = "waste, bank, singularity" if has_bank else "discard"
    commands = {name: text.format(zones=zones) for name, text in guide.COMMANDS.items()}
    verbs = ["play", "attack", "use", *(["bank", "block"] if has_bank else [])]
    notation = flowed((Text(FORMS[verb]) for verb in verbs), width)
    return [
        heading(Text("Commands", "bold"), width),
        *_terms(commands, width),
        heading(Text("Or type a move; the players are p1 and p2", "bold"), width),
        *notation,
        heading(Text("On the screen", "bold"), width),
        *_terms(guide.BOARD_KEY, width),
    ]


def _rules(scene: Scene, width: int) -> Lines:
    view = scene.view
    rules = rules_text(view.definition, view.house)
    return [heading(Text(view.definition.title, "bold"), width), *_terms(rules, width)]


def _keywords(scene: Scene, width: int) -> Lines:
    return [
        heading(Text("Keywords", "bold"), width),
        *_terms(glossary(scene.view.definition, scene.view.house), width),
    ]


_PAGES = {"help": _help, "h": _help, "?": _help, "rules": _rules, "keywords": _keywords}
PAGE_NAMES = (*_PAGES, *ZONES)
