"""Cards that loop, at a table."""

from dataclasses import replace

import pytest

from duellum.cards.card import Deck
from tests.support.custom import OGRE, invitation, save_cards, save_deck
from tests.support.hosted import UNHURRIED, Party

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.

LOOP = "When you gain health, gain 1 health."
FLOOD = "When you gain health, gain 1 health 100 times." + " Gain 1 health 100 times." * 30


def table_of(new_host, text, **limits):
    """Both decks are nothing but a free card with this text."""
    house = {"lanes": {"max_copies": 30}}
    host = new_host(house=house, limits=replace(UNHURRIED, **limits))
    ann, bo = host.person("Ann"), host.person("Bo")
    save_cards(ann, OGRE | {"text": text})
    deck = Deck((OGRE["name"],) * 30)
    table = ann.new_table(deck=save_deck(ann, deck))
    bo.request("POST", invitation(host, table), deck=save_deck(bo, deck))
    return host, Party(ann.sit(table), bo.sit(table)).keep_hands()


def assert_called_off(party):
    assert party.position["outcome"] == {"winner": 1, "reason": "concession"}
    assert party.lines[1].state["table"]["called_off"]


@pytest.mark.parametrize("loop", [LOOP, FLOOD], ids=["triggers", "repeats"])
def test_an_endless_loop_is_a_draw_as_the_rules_say(new_host, loop):
    _, party = table_of(new_host, f"On play: Gain 1 health. {loop}")
    party.make("play")
    assert party.position["outcome"] == {"winner": None, "reason": "endless loop"}


@pytest.mark.parametrize("limit", [{"game_work": 200}, {"game_events": 200}])
def test_a_game_that_grows_too_large_is_lost_by_its_maker(new_host, limit):
    host, party = table_of(new_host, "On play: Gain 1 health 100 times.", **limit)
    party.make("play")
    assert_called_off(party)
    host.restart()
    assert_called_off(party.again())


def test_an_attack_that_cannot_be_previewed_ends_nothing(new_host):
    text = f"When this creature attacks, gain 1 health. {FLOOD}"
    _, party = table_of(new_host, text)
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
