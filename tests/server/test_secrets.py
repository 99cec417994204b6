"""Every byte that goes to each seat and to a spectator, over whole games."""

import json
import random
from dataclasses import replace

import pytest

from duellum.api.game import events_of
from duellum.server.protocol.encoding import encode
from duellum.server.tables.advice import previews
from duellum.server.tables.messages import Room, state_for
from tests.support.hosted import asks_for_block, is_over
from tests.support.twins import with_other_secrets

both_games = pytest.mark.parametrize("rules", ["parallel", "lanes"])


def names_known_to(seat, table_state):
    known = set() if seat is None else set(table_state.players[seat].deck.cards)
    for event in events_of(table_state.hosted.game):
        if event.audience in (None, seat):
            known.add(event.details.get("card"))
    return known


@both_games
def test_no_message_holds_a_hidden_card_a_seed_or_a_key(host, chance, rules):
    party = host.friends(rules)
    lines = [*party.lines, host.watch(party.mover.state["table"]["watch"])]
    checked = 0
    while not is_over(party.position):
        for offer in party.mover.state["moves"][:1]:
            party.mover.say("why", kind="play", source={"zone": "hand", "seat": party.other.seat})
            party.mover.say("preview", attacker=offer.get("source", {}).get("id", 0))
        party.mover.play_any(chance)
        table_state = host.state_of(party.table)
        cards = {name for player in table_state.players for name in player.deck.cards}
        seed = table_state.hosted.history.start.seed
        keys = [
            str(seed),
            f"{seed:x}",
            table_state.id,
            *(each.hello["token"] for each in party.lines),
        ]
        for line in lines:
            line.sync()
            hidden = cards - names_known_to(line.seat, table_state)
            secrets = [*hidden, *keys, *(player.deck.name for player in table_state.players)]
            assert [secret for secret in secrets if secret in "".join(line.heard)] == []
            line.heard.clear()
            checked += len(hidden)
    assert checked > 1000


@both_games
def test_the_bytes_do_not_change_when_only_hidden_cards_do(host, chance, rules):
    def heard(table_state, game, seat):
        hosted = replace(table_state.hosted, history=replace(table_state.hosted.history, game=game))
        state = state_for(replace(table_state, hosted=hosted), Room(0, "", []), seat, 0)
        attackers = {move["source"]["id"] for move in state["moves"] if move["kind"] == "attack"}
        # A twin has no past, so its events only lay out the table.
        position = state | {"events": None, "log": None, "log_marks": None}
        return encode([position, [previews(game.view(seat), each) for each in sorted(attackers)]])

    party = host.friends(rules)
    while not is_over(party.position):
        table_state = host.state_of(party.table)
        game = table_state.hosted.game
        for seat in (0, 1, None):
            twin = with_other_secrets(game, seat, chance)
            assert heard(table_state, twin, seat) == heard(table_state, game, seat)
        party.mover.play_any(chance)
        party.sync()


def overheard(host, monkeypatch, play):
    """What the first player and a spectator hear in one game, which is always dealt the same."""
    monkeypatch.setattr("duellum.server.tables.factory.new_seed", lambda: 5)
    party = host.friends()
    code = party.mover.state["table"]["watch"]
    lines = [party.mover, host.watch(code)]
    party.sync()
    play(party)
    party.sync()
    lines[1].sync()
    texts = [text.replace(code, "") for line in lines for text in line.heard]
    return [text for text in texts if json.loads(text)["type"] != "pong"]


def test_an_early_mulligan_shows_to_nobody_else(host, monkeypatch):
    early = overheard(host, monkeypatch, lambda party: party.other.say("mulligan", redraw=[0, 2]))
    assert early == overheard(host, monkeypatch, lambda party: None)


def test_no_blocks_shows_to_nobody_else(host, monkeypatch):
    def turn(party, gives_order):
        party.keep_hands()
        if gives_order:
            party.other.say("no_blocks")
            assert party.other.state["no_blocks"]
        party.make("bank")
        party.make("end")

    with_order = overheard(host, monkeypatch, lambda party: turn(party, True))
    assert with_order == overheard(host, monkeypatch, lambda party: turn(party, False))


def test_no_blocks_looks_like_any_block_that_is_declined(host, monkeypatch):
    def decline(party, by_order):
        attacker = party.mover

        def is_attacking(position):
            return asks_for_block(position) and position["active"] == attacker.seat

        party.play_until(is_attacking, random.Random(1))
        if by_order:
            party.mover.say("no_blocks")
        else:
            party.mover.say("move", index=party.mover.state["moves"].index({"kind": "block"}))

    by_order = overheard(host, monkeypatch, lambda party: decline(party, True))
    assert by_order == overheard(host, monkeypatch, lambda party: decline(party, False))
