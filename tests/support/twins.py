"""Twins of a game that differ from it only in what one viewer may not know."""

from collections import defaultdict
from dataclasses import replace
from functools import lru_cache

from duellum.api.game import Game, events_of, game_from, state_of
from duellum.content.games import bundled_game
from duellum.engine.card_def import CardDef
from duellum.engine.codes import NOBODY
from duellum.engine.entity import Card
from duellum.records.position import dump_position, load_position
from duellum.records.start import Deal, Match, Snapshot

_HIDDEN_ZONES = ("hand", "deck", "bank")
_STARTED_WORK = ("running", "interrupts", "delayed")


def game_at(state):
    return Game(Snapshot(state, ()), state.copy(), [])


def with_other_secrets(game, viewer, chance):
    """The same position with other hidden cards, other deck orders and other chance."""
    state = state_of(game)
    position = dump_position(state)
    keys = [handle.card.definition.key for handle in state.catalog.collectible]
    position["chance"][0] = chance.getrandbits(32)
    for seat, side in enumerate(position["sides"]):
        side["chance"][0] = chance.getrandbits(32)
        for zone in ("deck",) if seat == viewer else _HIDDEN_ZONES:
            pile = side.get(zone, [])
            unseen = len(pile) - (side.get("viewed", 0) if seat == viewer else 0)
            side[zone] = _reordered(pile[:unseen], position["cards"], chance) + pile[unseen:]
        if seat == viewer:
            continue
        hand = range(0 if state.turn else len(side["hand"]))
        side["redraws"] = [index for index in hand if chance.getrandbits(1)]
        known = _cards_in_the_open(position, seat)
        for zone in _HIDDEN_ZONES:
            for index in side[zone]:
                if index not in known and not position["cards"][index].get("revealed"):
                    position["cards"][index] = {"is": chance.choice(keys), "owner": seat}
    return game_at(load_position(position, state.rules, state.catalog))


def _reordered(pile, cards, chance):
    """Shuffled, but not among copies of one card: a player cannot tell those apart anyway."""
    copies = defaultdict(list)
    for index in reversed(pile):
        copies[cards[index]["is"]].append(index)
    return [copies[cards[index]["is"]].pop() for index in chance.sample(pile, len(pile))]


def _cards_in_the_open(position, seat):
    """Those that pending work or the turn's history remembers from where others saw them."""
    acting = {frame["source"] for name in _STARTED_WORK for frame in position.get(name, [])}
    return {
        entity["card"]
        for index, entity in enumerate(position["entities"])
        if index in acting
        or entity.get("uid")
        or entity["zone"] not in _HIDDEN_ZONES
        or entity.get("holder", 0) != seat
    }


def with_secrets_renamed(table, game, moves, viewer):
    """The game played again, with a new name on each card that the viewer was never shown.

    Returns None if there is no such card.
    """
    shown = _names_shown(game)
    match = Match(bundled_game(table.rules), table.house, table.pool, table.decks)
    renamed = False
    for kit in (match.p1, match.p2):
        if kit.seat != viewer:
            renamed |= any(card.definition.name not in shown for card in kit.cards)
            kit.cards = [c if c.definition.name in shown else _renamed(c) for c in kit.cards]
    return game_from(Deal(match, table.seed, NOBODY), moves) if renamed else None


def _names_shown(game):
    """By C19, whatever audience the events claim: in the open, handed over, or acting."""
    shown = set()
    for event in events_of(game):
        details = event.details
        if event.kind == "card":
            zones = {details["from_zone"], details["to_zone"]}
            if not zones <= set(_HIDDEN_ZONES) or details["from_seat"] != details["to_seat"]:
                shown.add(details["card"])
        elif event.kind in ("reveal", "trigger", "replace"):
            shown.add(details["card"])
    return shown


def _renamed(card):
    return Card(_renamed_definition(card.definition), card.owner, False, False, 0)


@lru_cache
def _renamed_definition(original):
    """It plays just as the card does, since rules go by `name_key` and `labels`."""
    twin = CardDef(replace(original.printed, name="Secret"), original.key, original.row)
    for name in ("name_key", "labels", "abilities", "on_play", "hosts"):
        setattr(twin, name, getattr(original, name))
    return twin
