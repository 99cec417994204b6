"""Cards that would hang the server."""

from dataclasses import replace

import pytest

from duellum.cards.card import Deck
from tests.support.custom import OGRE, invitation, save_cards, save_deck
from tests.support.hosted import UNHURRIED, Party

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.

LOOP = "When you gain health, gain 1 health."
FLOOD = "When you gain health, gain 1 health 100 times." + " Gain 1 health 100 times." * 30
# Nothing here may depend on the machine's speed.
UNTIMED = replace(UNHURRIED, move_seconds=100, game_seconds=100)


def table_of(new_host, text, seconds=60, **limits):
    """Both decks are nothing but a free card with this text."""
    house = {"lanes": {"max_copies": 30}}
    host = new_host(house=house, limits=replace(UNTIMED, **limits), rehearsal_seconds=seconds)
    ann, bo = host.person("Ann"), host.person("Bo")
    save_cards(ann, OGRE | {"text": text})
    deck = Deck((OGRE["name"],) * 30)
    table = ann.lay(deck=save_deck(ann, deck))
    bo.request("POST", invitation(host, table), deck=save_deck(bo, deck))
    return host, Party(ann.sit(table), bo.sit(table)).keep_hands()


def assert_called_off(party):
    assert party.position["outcome"] == {"winner": 1, "reason": "concession"}
    assert party.lines[1].state["table"]["called_off"]


def test_a_plain_endless_loop_is_a_draw_as_the_rules_say(new_host):
    _, party = table_of(new_host, f"On play: Gain 1 health. {LOOP}")
    party.make("play")
    assert party.position["outcome"] == {"winner": None, "reason": "endless loop"}


def test_a_move_that_never_ends_loses_the_makers_game_and_holds_up_no_other(new_host):
    host, party = table_of(new_host, f"On play: Gain 1 health. {FLOOD}", seconds=0.5)
    other = host.friends("lanes").keep_hands()
    party.mover.send("move", index=party.mover.index_of("play"))
    other.make("end")
    assert (other.position["turn"], host.sitting(party.table).is_over) == (2, False)
    party.mover.sync()
    party.sync()
    assert_called_off(party)
    host.restart()
    assert_called_off(party.again())


@pytest.mark.parametrize("limit", [{"move_events": 150}, {"game_events": 200}])
def test_events_are_limited(new_host, limit):
    _, party = table_of(new_host, "On play: Gain 1 health 100 times.", **limit)
    party.make("play")
    assert_called_off(party)


def test_an_attack_that_cannot_be_previewed_ends_nothing(new_host):
    text = f"When this creature attacks, gain 1 health. {FLOOD}"
    _, party = table_of(new_host, text, seconds=0.5)
    for kind in ("play", "end", "end"):
        party.make(kind)
    attacker = party.mover.state["moves"][party.mover.index_of("attack")]["source"]["id"]
    [answer] = party.mover.say("preview", attacker=attacker)
    assert (answer["results"], party.position["outcome"]) == ([], None)


def test_an_ordinary_attack_is_previewed_and_made(new_host):
    _, party = table_of(new_host, "")
    for kind in ("play", "end", "end"):
        party.make(kind)
    attacker = party.mover.state["moves"][party.mover.index_of("attack")]["source"]["id"]
    [answer] = party.mover.say("preview", attacker=attacker)
    party.make("attack")
    [result] = answer["results"]
    assert result["target"]["health"] == party.position["players"][party.other.seat]["health"] == 28
