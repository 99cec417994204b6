"""Set up the position that a scenario describes."""

import json
from typing import Final

from duellum.cards.card import CardPool, Deck, name_key
from duellum.engine.card_def import CardDef
from duellum.engine.catalog import Catalog
from duellum.engine.chance import stream_from
from duellum.engine.codes import HAS_HEALTH, NOBODY, NOWHERE, PLAYER, RELIC, UNIT, UPGRADE
from duellum.engine.entity import Card, Entity
from duellum.engine.event_log import Cause
from duellum.engine.events import Log
from duellum.engine.frames import Frame
from duellum.engine.play import resolve
from duellum.engine.refusals import seat_name
from duellum.engine.setup import lay_table, open_game, shuffle_and_toss
from duellum.engine.state import Side, State
from duellum.engine.stats import refresh
from duellum.engine.turn import CHECK_ONLY
from duellum.engine.zones import put_on_board
from duellum.notation.syntax import SEATS
from duellum.records.history import fitting_state
from duellum.records.schema import seed_from
from duellum.records.start import Match, Snapshot
from duellum.rules.rulebooks import catalog_for
from duellum.scenarios.schema import EMPTY_SLOT, Player, Scenario, ScenarioError
from duellum.suggest import did_you_mean, quoted

_TURN: Final = 3
_FILLER_CARDS: Final = 20
_FIRST_ENERGY: Final = 10


def set_up(scenario: Scenario, pool: CardPool) -> Snapshot:
    if scenario.state is not None:
        return Snapshot(_stored_state(scenario, scenario.state, pool), ())
    catalog = catalog_for(scenario.rules, pool)
    players = (scenario.p1, scenario.p2)
    p1, p2 = (
        Deck((), _paragon(catalog, each, seat_name(seat))) for seat, each in enumerate(players)
    )
    match = Match(scenario.rules, scenario.house, pool, (p1, p2))
    chance = stream_from(seed_from(scenario.seed))
    state = lay_table(match.rules, catalog, match.p1, match.p2, chance)
    builders = [_SideBuilder(state, state.side(seat), each) for seat, each in enumerate(players)]
    for builder in builders:
        builder.fill_piles(scenario.filler)
    if scenario.start is not None:
        if scenario.start == "deal":
            _use_up_the_shuffles(state)
        state.first_player = SEATS[scenario.first]
        state.log = Log([])
        open_game(state)
        return Snapshot(state.copy(), tuple(state.log.events))
    state.turn = _TURN
    for builder in builders:
        builder.set_numbers()
        builder.fill_board()
    refresh(state)
    state.running.append(Frame(CHECK_ONLY, state.p1.player))
    resolve(state)
    return Snapshot(state, ())


def card_named(catalog: Catalog, name: str, place: str) -> CardDef:
    """A card of the pool or the rules, or else a token that some card's text makes."""
    if (definition := find_card(catalog, name)) is not None:
        return definition
    hint = did_you_mean(name, sorted({each.name for each in catalog.definitions.values()}))
    raise ScenarioError(f"{place}: there is no card called {quoted(name)}.{hint}")


def find_card(catalog: Catalog, name: str) -> CardDef | None:
    key = name_key(name)
    cards = (each for each in catalog.definitions.values() if each.name and each.kind != PLAYER)
    return catalog.find(name) or next((each for each in cards if each.name_key == key), None)


def _stored_state(scenario: Scenario, text: str, pool: CardPool) -> State:
    try:
        position = json.loads(text)
    except (ValueError, RecursionError):
        raise ScenarioError("state: this is not JSON.") from None
    state = fitting_state((scenario.rules, scenario.house, pool, position))
    if state is None:
        raise ScenarioError("state: this is not a position of these rules and cards.")
    return state


def _use_up_the_shuffles(state: State) -> None:
    """Leaves chance where a real game's shuffles and toss do, and the decks as they are listed."""
    decks = state.p1.deck.copy(), state.p2.deck.copy()
    shuffle_and_toss(state, NOBODY)
    state.p1.deck, state.p2.deck = decks


def _paragon(catalog: Catalog, player: Player, seat: str) -> str | None:
    if player.paragon is None:
        units = (catalog.find(entry.partition(" + ")[0]) for entry in player.field)
        return next((unit.name for unit in units if unit and unit.is_paragon), None)
    definition = card_named(catalog, player.paragon, f"{seat}.paragon")
    if not definition.is_paragon:
        raise ScenarioError(f"{seat}.paragon: {definition.name} is not a Paragon.")
    return definition.name


def _filler(catalog: Catalog, name: str | None) -> str:
    if name is not None:
        return card_named(catalog, name, "filler").name
    cards = [handle.card.definition for handle in catalog.collectible]
    if not cards:
        raise ScenarioError("filler: the sheet has no card that a deck can hold.")
    return min(cards, key=lambda card: (len(card.printed.text), card.cost)).name


class _SideBuilder:
    def __init__(self, state: State, side: Side, given: Player) -> None:
        self.state = state
        self.side = side
        self.given = given

    def fill_piles(self, filler: str | None) -> None:
        side, given = self.side, self.given
        deck = given.deck
        if deck is None:
            deck = [_filler(self.state.catalog, filler)] * _FILLER_CARDS
        side.deck = self.pile("deck", deck)[::-1]
        side.hand = self.pile("hand", given.hand)
        side.discard = self.pile("discard", given.discard) + self.pile("waste", given.waste)
        side.bank = self.pile("bank", given.bank)
        side.singularity = self.pile("singularity", given.singularity)

    def set_numbers(self) -> None:
        side, given = self.side, self.given
        if given.health is not None:
            side.player.damage = side.player.max_health - given.health
        if (cap := self.state.rules.numbers.get("max_mana")) is not None:
            side.energy = cap if given.mana is None else given.mana
            side.max_energy = cap if given.max_mana is None else given.max_mana
        elif given.energy is not None:
            side.energy = given.energy
        elif side.seat == self.state.active:
            side.energy = _FIRST_ENERGY

    def fill_board(self) -> None:
        """In the order of age."""
        self.fill_row("melee", self.given.melee)
        self.fill_row("ranged", self.given.ranged)
        for entry in self.given.field:
            names = [entry] if find_card(self.state.catalog, entry) else entry.split("+")
            unit = self.append("field", self.card("field", names[0], UNIT))
            for name in names[1:]:
                self.put(self.card("field", name, UPGRADE), 0, unit)
        for name in self.given.relics:
            self.append("relics", self.card("relics", name, RELIC))

    def fill_row(self, key: str, names: list[str]) -> None:
        places = self.state.rules.layout.place_names()
        for column, name in enumerate(names, start=1):
            slot = f"{key[0]}{column}"
            if slot not in places:
                raise self.error(key, f"the row has only {column - 1} slots.")
            if name != EMPTY_SLOT:
                self.put(self.card(key, name, HAS_HEALTH), places.index(slot) + 1, None)

    def append(self, key: str, card: Card) -> Entity:
        handle = Entity(card, NOWHERE, self.side.seat)
        place = self.state.rules.layout.default_place(self.side, handle)
        if place < 0:
            raise self.error(key, f"there is no room for {card.definition.name}.")
        return self.put(card, place, None)

    def put(self, card: Card, place: int, host: Entity | None) -> Entity:
        seat = self.side.seat
        piece = put_on_board(
            self.state, Entity(card, NOWHERE, seat), seat, place, host, Cause.SETUP
        )
        piece.marks = 0  # It has been there since an earlier turn.
        return piece

    def pile(self, key: str, names: list[str]) -> list[Card]:
        return [self.card(key, name) for name in names]

    def card(self, key: str, name: str, kinds: int = 0) -> Card:
        """A new card for a pile or, if it must be of certain kinds, for the board."""
        side = self.side
        definition = card_named(self.state.catalog, name.strip(), self.label(key))
        if kinds and not definition.kind & kinds:
            raise self.error(
                key, f"the {definition.printed.type} {definition.name} cannot go there."
            )
        if not definition.is_paragon:
            return Card(definition, side.seat, definition.printed.is_token, False, 0)
        if not kinds:
            raise self.error(key, f"{definition.name} is a Paragon, which is never in a pile.")
        if side.paragon is None or side.paragon.definition is not definition:
            raise self.error(key, f"{definition.name} is not this player's Paragon.")
        if not side.paragon_waits:
            raise self.error(key, f"{definition.name} is only a passive, or is there already.")
        side.paragon_waits = False
        return side.paragon

    def label(self, key: str) -> str:
        return f"{seat_name(self.side.seat)}.{key}"

    def error(self, key: str, cause: str) -> ScenarioError:
        return ScenarioError(f"{self.label(key)}: {cause}")
