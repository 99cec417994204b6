"""The legal moves as short menus: first the card, then its place, then its target."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from rich.text import Text

from duellum.api.faces import CardView, Decision
from duellum.api.game import sight_in
from duellum.cli.terminal.labels import Scene
from duellum.cli.terminal.lines import joined, plain
from duellum.effects.terms import Feature
from duellum.engine.move import NO_SPOT, Move, Verb, spot_index
from duellum.engine.refusals import seat_name
from duellum.narration.moves import describe_ability_used, describe_place

_GROUPS = {Verb.PLAY: "Play", Verb.ATTACK: "Attack with", Verb.USE: "Use"}
_QUESTIONS = {
    "target": "Choose a target",
    "card": "Choose a card",
    "place": "Choose a slot",
    "option": "Choose one",
    "may": "Do you want to?",
    "salvage": "Move this Upgrade to which Unit?",
}


@dataclass(frozen=True)
class Option:
    label: Text
    leads_to: Move | Menu
    group: str = ""
    """Written once, before the first of the options that share it."""
    card: CardView | None = None
    hand_index: int | None = None
    """Set for a card in the hand, which is numbered there instead of being listed again."""
    word: str = ""
    """Picks it as its number does: a slot, a seat, yes or no."""


@dataclass(frozen=True)
class Menu:
    title: Text
    options: tuple[Option, ...] = ()
    default: Option | None = None

    def find(self, typed: str) -> Option | None:
        """The option that a number or a word picks. Nothing at all picks the default."""
        if not typed:
            return self.default
        numbered = enumerate(self.options, 1)
        return next((o for n, o in numbered if typed.lower() in (str(n), o.word)), None)

    def number_of(self, matches: Callable[[Option], bool]) -> int | None:
        return next((n for n, option in enumerate(self.options, 1) if matches(option)), None)


def menu_for(scene: Scene) -> Menu:
    """Leads to every legal move. The view's seat must be the one to move."""
    decision, moves = scene.view.decision, scene.view.legal_moves()
    if decision is None:
        return _turn(scene, moves)
    if decision.kind == "mulligan":
        return _mulligan(scene, moves)
    if decision.kind == "block":
        return _block(scene, decision, moves)
    return _choice(scene, decision, moves)


def _grouped(moves: Iterable[Move], key: Callable[[Move], Hashable]) -> list[list[Move]]:
    groups: dict[Hashable, list[Move]] = {}
    for move in moves:
        groups.setdefault(key(move), []).append(move)
    return list(groups.values())


def _card_of(scene: Scene, move: Move) -> CardView:
    card = scene.view.explain(move).card
    assert card is not None
    return card


def _of_card(scene: Scene, move: Move, leads_to: Move | Menu, group: str = "") -> Option:
    card = _card_of(scene, move)
    index = spot_index(move.source) if card.zone == "hand" else None
    return Option(plain(card.name), leads_to, group, card, index)


def _turn(scene: Scene, moves: list[Move]) -> Menu:
    options = []
    for verb, follow_up in ((Verb.PLAY, _places), (Verb.ATTACK, _targets), (Verb.USE, _abilities)):
        for same_card in _grouped((m for m in moves if m.verb is verb), lambda m: m.source):
            options.append(
                _of_card(scene, same_card[0], follow_up(scene, same_card), _GROUPS[verb])
            )
    if banking := tuple(_of_card(scene, move, move) for move in moves if move.verb is Verb.BANK):
        title = Text("Bank which card? It gives 1 Energy now and on every later turn.")
        options.append(Option(Text("Bank a card for +1 Energy"), Menu(title, banking)))
    options += [Option(Text("End turn"), m, word="e") for m in moves if m.verb is Verb.END]
    advice = " Play a numbered card, or:" if options[0].hand_index is not None else ""
    return Menu(Text(f"Your turn.{advice}"), tuple(options))


def _places(scene: Scene, moves: list[Move]) -> Move | Menu:
    places = _grouped(moves, lambda move: move.number)
    if len(places) == 1:
        return _targets(scene, moves)
    has_rows = Feature.ROWS in scene.vocabulary.features
    options = []
    for same_place in places:
        name = scene.view.explain(same_place[0]).place or ""
        label = name if has_rows else describe_place(sight_in(scene.view), same_place[0].number)
        options.append(Option(plain(label), _targets(scene, same_place), word=name))
    title = plain(f"Play {_card_of(scene, moves[0]).name} where?")
    return Menu(title, tuple(options), options[0 if has_rows else -1])


def _abilities(scene: Scene, moves: list[Move]) -> Menu:
    """Asks even if there is only one, since the board has no room to say what it does."""
    card = _card_of(scene, moves[0])
    abilities = _grouped(moves, lambda move: move.number)
    if len(abilities) == 1 and isinstance(targets := _targets(scene, moves), Menu):
        return targets
    sight = sight_in(scene.view)
    options = tuple(
        Option(plain(describe_ability_used(sight, same[0])), _targets(scene, same))
        for same in abilities
    )
    title = plain(f"Use which ability of {card.name}?")
    return Menu(title, options, options[0] if len(options) == 1 else None)


def _targets(scene: Scene, moves: list[Move]) -> Move | Menu:
    """Asks even if there is only one, since that one may be the player's own card."""
    if moves[0].target == NO_SPOT:
        return moves[0]
    card = _card_of(scene, moves[0])
    options = tuple(_target(scene, move) for move in moves)
    if moves[0].verb is Verb.ATTACK:
        title = joined([Text("Attack what with"), plain(card.name), scene.stats(card)]) + "?"
    else:
        title = joined([_with_text(card), Text("Choose a target.")])
    return Menu(title, options, options[0] if len(options) == 1 else None)


def _with_text(card: CardView) -> Text:
    own_text = "" if card.silenced else card.text
    return plain(f"{card.name}: {' '.join((own_text, *card.granted))}")


def _target(scene: Scene, move: Move) -> Option:
    target = scene.view.explain(move).target
    assert target is not None
    if isinstance(target, int):
        return Option(scene.mention(target), move, word=seat_name(target))
    is_held = target.zone == "hand" and target.seat == scene.view.seat
    index = spot_index(move.target) if is_held else None
    return Option(scene.mention(target), move, card=target, hand_index=index)


def _mulligan(scene: Scene, moves: list[Move]) -> Menu:
    cards = [_of_card(scene, move, move) for move in moves if move.verb is Verb.REDRAW]
    keep = next(Option(Text("Keep"), move) for move in moves if move.verb is Verb.KEEP)
    order = "first" if scene.view.first_player == scene.view.seat else "second"
    if not cards:
        advice = "No more can be redrawn."
    elif sight_in(scene.view).rules.opening.redraws == 1:
        advice = "To redraw one card, type its number."
    else:
        advice = "To redraw cards, type all their numbers, such as 1 3."
    return Menu(Text(f"You go {order}. {advice}"), (*cards, keep), keep)


def _block(scene: Scene, decision: Decision, moves: list[Move]) -> Menu:
    assert decision.card is not None
    assert decision.target is not None
    victim = Text("you") if decision.target == scene.view.seat else scene.mention(decision.target)
    attacker = joined([plain(decision.card.name), scene.stats(decision.card)])
    blocks = [_of_card(scene, m, m, "Block with") for m in moves if m.source != NO_SPOT]
    blocks += [Option(Text("Do not block"), m, word="no") for m in moves if m.source == NO_SPOT]
    return Menu(Text.assemble(attacker, " attacks ", victim, ". Block it?"), tuple(blocks))


def _choice(scene: Scene, decision: Decision, moves: list[Move]) -> Menu:
    asker = "" if decision.card is None else f"{decision.card.name}:"
    about = () if decision.kind == "option" else decision.texts
    title = plain(" ".join((asker, *about, _QUESTIONS[decision.kind])))
    return Menu(title, tuple(_answer(scene, decision, move) for move in moves))


def _answer(scene: Scene, decision: Decision, move: Move) -> Option:
    meaning = scene.view.explain(move)
    if meaning.answer is not None:
        refusal = "No" if decision.kind == "may" else "None"
        label, word = ("Yes", "yes") if meaning.answer else (refusal, "no")
        return Option(Text(label), move, word=word)
    if meaning.number is not None:
        return Option(plain(decision.texts[meaning.number - 1]), move)
    if meaning.place is not None:
        return Option(Text(meaning.place), move, word=meaning.place)
    return _target(scene, move)


def passing_move(moves: list[Move]) -> Move | None:
    """The move that does nothing: end, keep, block none or choose no."""
    for move in moves:
        is_no_block = move.verb is Verb.BLOCK and move.source == NO_SPOT
        if is_no_block or move.verb in (Verb.END, Verb.KEEP, Verb.DECLINE):
            return move
    return None
