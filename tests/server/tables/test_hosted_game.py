"""The mulligan, "do not block", and the clock, as the players meet them."""

import pytest

from tests.support.hosted import Person, asks_for_block


def hand(line):
    return [card["name"] for card in line.position["players"][line.seat]["piles"]["hand"]["cards"]]


def clock(line):
    """As it is now."""
    line = line.again()
    line.close()
    shown = line.state["clock"]
    return shown and (shown["seat"], shown["seconds_left"], shown["seconds"])


def test_the_early_mulligan_is_held_and_only_the_first_answer_counts(host):
    party = host.friends()
    first, second = party.mover, party.other
    dealt = hand(second)
    second.say("mulligan", redraw=[1, 0])
    assert second.say("mulligan", redraw=[]) == []
    assert second.state["mulligan"] == {"waiting": False, "most": len(dealt), "redraw": [0, 1]}
    assert first.sync() == []

    first.say("mulligan", redraw=[])
    second.sync()
    assert party.position["turn"] == 1
    assert "You redraw 2 cards" in second.state["log"]
    assert hand(second)[: len(dealt) - 2] == dealt[2:]


def test_a_mulligan_keeps_to_the_rules(host):
    party = host.friends("lanes")
    for line in party.lines:
        assert "no more than 1" in line.refusal("mulligan", redraw=[0, 1])
        assert "no such card" in line.refusal("mulligan", redraw=[9])
        assert "First keep" in line.refusal("move", index=0)
        assert line.state["mulligan"]["waiting"]


def test_no_blocks_answers_the_block_and_lasts_for_the_turn(host, chance):
    party = host.friends().play_until(asks_for_block, chance)
    attacker, defender, turn = party.other, party.mover, party.position["turn"]
    assert "other player's turn" in attacker.refusal("no_blocks")
    defender.say("no_blocks")
    party.sync()
    assert defender.state["no_blocks"]
    assert not attacker.state["no_blocks"]
    number = defender.state["number"]

    party.play_until(lambda position: asks_for_block(position) or position["turn"] > turn, chance)
    assert party.position["turn"] > turn
    party.make("end")
    assert defender.say("no_blocks", number=number) == []
    assert not defender.state["no_blocks"]


def test_the_turn_clock_runs_across_moves_and_then_passes_the_turn(host):
    party = host.friends().keep_hands()
    mover = party.mover
    host.time += 30
    party.make("bank")
    assert clock(mover) == (mover.seat, 60, 90)
    party.wait(60)
    assert "You run out of time" in mover.state["log"]
    assert party.position["turn"] == 2
    assert clock(mover) == (1 - mover.seat, 90, 90)


def test_a_block_has_its_own_clock_and_stops_the_turn_clock(host, chance):
    party = host.friends().keep_hands()
    while not asks_for_block(party.position):
        host.time += 1
        left = clock(party.mover)[1]
        party.mover.play_any(chance)
        party.sync()
    attacker, defender, turn = party.other, party.mover, party.position["turn"]
    assert clock(attacker) == (defender.seat, 20, 20)
    party.wait(20)
    assert not any(event["kind"] == "block" for event in attacker.state["events"])
    assert party.position["turn"] == turn
    assert clock(attacker) == (attacker.seat, left, 90)
    assert attacker.state["clock"]["strikes"] == [0, 0]
    assert left < 90


@pytest.mark.parametrize("answered", [None, "mover", "other"])
def test_one_clock_runs_for_both_mulligans(host, answered):
    party = host.friends(clock=30)
    host.time += 10
    if answered:
        getattr(party, answered).say("mulligan", redraw=[0])
        party.sync()
    assert clock(party.mover) == (None, 20, 30)
    party.wait(20)
    log = " ".join(party.mover.again().state["log"])
    assert (log.count("out of time"), log.count("redraw")) == ((1, 1) if answered else (2, 0))
    assert party.position["turn"] == 1
    assert party.mover.state["clock"]["strikes"] == [0, 0]


def test_three_turns_lost_in_a_row_concede(host):
    party = host.friends("lanes").keep_hands()
    idler = party.mover
    for strikes in (1, 2, 0, 1, 2):
        party.wait(90) if strikes else party.make("end")
        assert idler.state["clock"]["strikes"][idler.seat] == strikes
        party.make("end")
    party.wait(90)
    assert party.position["outcome"] == {"winner": 1 - idler.seat, "reason": "concession"}
    assert idler.state["log"][-1].endswith("wins: you ran out of time three turns in a row")
    assert idler.state["table"]["forfeit"] == "clock"

    player = Person(host, idler.hello["token"])
    assert player.request("GET", "/api/history").json()["games"][0]["forfeit"] == "clock"
    frames = host.http.get(f"/api/replays/{party.table}").json()["replay"]["frames"]
    assert frames[-1]["log"][-1].endswith(" ran out of time three turns in a row")
    record = host.http.get(f"/api/replays/{party.table}/record").json()
    assert record["notes"] == {"forfeit": "clock"}


def test_no_clock_runs_until_both_have_come_even_after_a_restart(host):
    ann, bo = host.person("Ann"), host.person("Bo")
    table = ann.new_table()
    waiting = host.connect({"type": "sit", "table": table, "token": ann.token, "looking": False})
    code = waiting.state["table"]["invitation"]
    bo.request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
    guest = bo.sit(table)
    guest.say("mulligan", redraw=[])
    waiting.sync()
    host.time += 1000
    host.restart()
    waiting, guest = waiting.again(), guest.again()
    assert [each["expected"] for each in guest.state["table"]["players"]] == [True, False]
    assert (guest.state["clock"], guest.position["turn"]) == (None, 0)

    waiting.say("arrive")
    assert guest.until(lambda state: state["clock"])["clock"]["seconds_left"] == 60


def test_a_client_that_never_says_so_has_come_by_sitting(host):
    ann = host.person()
    waiting = ann.sit(ann.new_table())
    bo, code = host.person("Bo"), waiting.state["table"]["invitation"]
    bo.request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
    assert bo.sit(waiting.table).state["clock"]["seconds_left"] == 60


def test_the_clock_is_off_against_a_bot_or_by_choice(host):
    assert host.friends(clock=0).keep_hands().mover.state["clock"] is None
    for wish, seconds in (({}, None), ({"clock": 45}, 45)):
        line = host.against_bot(**wish)
        line.say("mulligan", redraw=[])
        shown = line.until(lambda state: state["moves"])["clock"]
        assert (shown and shown["seconds_left"]) == seconds
