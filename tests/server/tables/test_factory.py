"""Saved decks and custom cards at the table."""

from dataclasses import replace

import pytest

from duellum.server.replays.access import record_text
from tests.support.custom import OGRE, holding, invitation, save_cards, save_deck, starter
from tests.support.hosted import Party

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.


def new_table(person, deck, **table):
    return person.request("POST", "/api/tables", rules="lanes", deck=deck, **table)


def rematch(party):
    party.lines[0].say("concede")
    for line in party.lines:
        line.say("rematch")
    party.sync()
    return party.lines[0].state["table"]["rematch"]["next"].removeprefix("/table/")


def cards_at(line):
    return line.host.http.get(line.state["table"]["card_set"]).json()["cards"]


def test_a_table_keeps_its_copy_of_a_saved_deck_that_has_a_starters_name(any_host):
    ann, bo = any_host.person("Ann"), any_host.person("Bo")
    deck = replace(starter(any_host, 1), name=any_host.deck("lanes", 0))
    key = save_deck(ann, deck)
    table = ann.new_table(deck=key)
    assert ann.request("DELETE", f"/api/decks/{key.removeprefix('saved:')}").is_success
    any_host.restart()
    bo.request("POST", invitation(any_host, table), deck=any_host.deck("lanes", 2))
    again = rematch(Party(ann.sit(table), bo.sit(table)))
    for each in (table, again):
        dealt = any_host.state_of(each).hosted.history.start.match.decks
        assert sorted(dealt[0].cards) == sorted(deck.cards)
    assert new_table(ann, key).status_code == 404


def test_the_opponent_is_never_told_a_saved_decks_name(host):
    ann, bo = host.person("Ann"), host.person("Bo")
    table = ann.new_table(deck=save_deck(ann, replace(starter(host), name="Secret Plan")))
    heard = [bo.request("GET", invitation(host, table)).text]
    bo.request("POST", invitation(host, table), deck=host.deck("lanes"))
    line = bo.sit(table)
    line.say("concede")
    heard += [*line.heard, host.http.portal.call(record_text, host.services.database, table)]
    heard.append(host.state_of(table).hosted.game.record().to_json())
    assert not any("Secret" in text for text in heard)


def test_a_deck_that_became_illegal_is_not_read_out_to_the_guest(host):
    ann, bo = host.person("Ann"), host.person("Bo")
    table = ann.new_table(deck=save_deck(ann, replace(starter(host), name="Secret Plan")))
    host.restart(house={"lanes": {"max_copies": 1}})
    error = bo.request("POST", invitation(host, table), deck=host.deck("lanes")).json()["error"]
    assert "no longer legal" in error
    assert not any(name in error for name in ("Secret", *starter(host).cards))


def test_only_the_callers_legal_decks_of_that_game_are_taken(any_host):
    ann, bo = any_host.person("Ann"), any_host.person("Bo")
    deck = starter(any_host)
    short = save_deck(ann, replace(deck, cards=deck.cards[1:]))
    assert "needs exactly" in new_table(ann, short).json()["error"]
    bot = {"level": "random", "deck": short}
    assert "needs exactly" in new_table(ann, deck.name, bot=bot).json()["error"]
    assert "for Parallel" in new_table(ann, save_deck(ann, deck, "parallel")).json()["error"]
    for key in (save_deck(bo, deck), "saved:", "saved:\0"):
        assert new_table(ann, key).status_code == 404


def test_a_table_keeps_the_whole_workshop_as_it_was(any_host):
    ann, bo = any_host.person("Ann"), any_host.person("Bo")
    save_cards(ann, OGRE, OGRE | {"name": "Spare Ogre"})
    table = ann.new_table(deck=save_deck(ann, holding(any_host, "Test Ogre")))
    save_cards(ann, OGRE | {"attack": "7"})
    any_host.restart()
    offer = any_host.http.get(invitation(any_host, table)).json()
    cards = any_host.http.get(offer["card_set"]).json()["cards"]
    assert (offer["custom"], cards["Test Ogre"]["attack"], "Spare Ogre" in cards) == (True, 2, True)

    bo.request("POST", invitation(any_host, table), deck=any_host.deck("lanes"))
    party = Party(ann.sit(table), bo.sit(table)).keep_hands()
    before = party.position
    any_host.restart()
    party = party.again()
    assert party.position == before
    watcher = any_host.watch(party.lines[0].state["table"]["watch"])
    for line in (watcher, bo.sit(rematch(party))):
        assert (line.state["table"]["custom"], cards_at(line)) == (True, cards)


def test_the_workshop_comes_only_with_a_saved_deck_that_needs_it(host):
    ann, bo = host.person("Ann"), host.person("Bo")
    save_cards(ann, OGRE)
    plain, custom = save_deck(ann, starter(host)), save_deck(ann, holding(host, "Test Ogre"))
    assert not ann.sit(ann.new_table(deck=plain)).state["table"]["custom"]
    solo = ann.sit(ann.new_table(deck=plain, bot={"level": "random", "deck": custom}))
    assert "Test Ogre" in cards_at(solo)

    save_cards(bo, OGRE, OGRE | {"name": "Other Ogre"})
    same, other = (save_deck(bo, holding(host, name)) for name in ("Test Ogre", "Other Ogre"))
    path = invitation(host, ann.new_table(deck=custom))

    def refusals():
        found = bo.request("GET", path).json()["refusals"]
        return [len(found[key.removeprefix("saved:")]) for key in (same, other)]

    assert refusals() == [0, 1]
    assert "Other Ogre is a card from your" in bo.request("POST", path, deck=other).json()["error"]
    save_cards(bo, OGRE | {"attack": "9"})
    assert refusals() == [1, 1]


def test_a_finished_game_stays_finished(host):
    """Its replay shows every secret."""
    line = host.against_bot()
    line.say("mulligan", redraw=[])
    line.until(lambda state: state["moves"])
    line.say("move", index=line.index_of("end"))
    line.until(lambda state: state["moves"])
    before = line.state["number"]
    line.say("concede")
    for _ in range(2):
        assert line.refusal("take_back") == "There is no move to take back"
        line.say("take_back", number=before)
        assert line.position["outcome"]
        host.restart()
        line = line.again()
