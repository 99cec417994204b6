import pytest

from duellum import Event
from duellum.content.games import bundled_game
from duellum.narration.events import describe, describe_events
from duellum.records.schema import EVENT_DETAILS, StoredEvent
from tests.support.positions import position

NAMES = ("Ann", "bot")


def told(game, moves, viewer):
    before = len(game.view(viewer).events)
    for move in moves:
        game.push(move)
    return describe_events(game.view(viewer).events[before:], game.definition, NAMES, viewer)


@pytest.mark.parametrize(
    ("viewer", "sentences"),
    [
        (0, ["You play Insight", "You draw Ogre and Scout", "Turn 4: bot's turn"]),
        (1, ["Ann plays Insight", "Ann draws 2 cards", "Turn 4: your turn"]),
    ],
)
def test_each_seat_is_told_what_it_saw(viewer, sentences):
    game = position("lanes", p1={"hand": ["Insight"], "deck": ["Ogre", "Scout"]})
    last = "You draw Pebble" if viewer else "bot draws a card"
    assert told(game, ["play Insight", "end"], viewer) == [*sentences, last]


def test_like_events_share_a_sentence():
    game = position("lanes", p1={"hand": ["Quake"]}, p2={"melee": ["Scout", "Scout", "Ogre"]})
    assert told(game, ["play Quake"], 0)[1:] == [
        "Your Quake deals 2 damage to bot's Scout (x2) and bot's Ogre",
        "bot's Scout (x2) are destroyed",
    ]


def test_repeated_moves_keep_a_sentence_each():
    game = position("lanes", p1={"hand": ["Scout", "Scout"]})
    assert told(game, ["play Scout", "play Scout"], None) == ["Ann plays Scout"] * 2


def test_a_game_is_told_in_its_own_words():
    game = position("parallel", p1={"hand": ["Titan", "Rewind"]}, p2={"field": ["Heavy + Plating"]})
    assert told(game, ["bank Titan", "play Rewind > Heavy", "concede"], 1) == [
        "Ann Banks a card",
        "Ann plays Rewind",
        "Ann's Rewind targets your Heavy",
        "Your Heavy goes to your hand",
        "Your Plating goes to your Waste",
        "You win by concession",
    ]


def test_a_change_gives_its_numbers():
    game = position("lanes", p1={"hand": ["Wither"], "melee": ["Ogre"]})
    assert told(game, ["play Wither > Ogre"], 0)[-1] == "Your Ogre gets -2/-2 for now"


@pytest.mark.parametrize("kind", EVENT_DETAILS)
def test_every_event_but_bookkeeping_has_a_sentence(kind):
    values = {"card": "Ogre", "amount": 2, "attack": 1, "first": True}
    event = StoredEvent.model_construct(kind=kind, **values).event()
    assert (describe(event, bundled_game("lanes"), NAMES) is None) == (kind in ("player", "piece"))


def test_an_event_of_an_unknown_kind_is_passed_over():
    assert describe(Event("eclipse", {}), bundled_game("lanes"), NAMES) is None
