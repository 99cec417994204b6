"""Saved decks and workshop cards, put straight into a Host's database."""

from dataclasses import replace

from duellum.server.identifiers import new_code
from duellum.server.profiles import identify
from duellum.server.storage.custom_cards import StoredCard, keep_custom_cards
from duellum.server.storage.decks import SavedDeck, add_deck

OGRE = {"name": "Test Ogre", "type": "melee", "cost": "0", "attack": "2", "health": "9"}


def profile_of(person):
    return person.host.http.portal.call(identify, person.host.services.database, person.token)


def write(host, change):
    host.http.portal.call(host.services.database.write, change)


def starter(host, index=0):
    return host.services.card_sets.get("lanes").deck(host.deck("lanes", index))


def holding(host, name):
    """A starter deck, with this card in place of one."""
    deck = starter(host)
    return replace(deck, cards=(name, *deck.cards[1:]), name="Secret Plan")


def save_deck(person, deck, rules="lanes"):
    """What a request calls it."""
    saved = SavedDeck(new_code(), rules, deck)
    write(person.host, add_deck(profile_of(person).id, saved))
    return f"saved:{saved.id}"


def save_cards(person, *rows):
    """Each replaces the person's card of its name."""
    owner = profile_of(person).id
    cards = [StoredCard(owner + row["name"], row) for row in rows]
    write(person.host, keep_custom_cards(owner, "lanes", cards))


def invitation(host, table):
    return f"/api/invitations/{host.state_of(table).invitation}"
