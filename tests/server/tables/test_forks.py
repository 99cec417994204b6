"""Playing on from a record."""

import json
import random
from dataclasses import replace
from functools import cache

import pytest

import duellum
from duellum.api.game import events_of
from duellum.api.library import load_pool
from duellum.api.record import Record, replay_problem
from duellum.errors import DuellumError
from duellum.lab.review.game import Review
from duellum.server.replays.access import record_text
from duellum.server.settings import Limits
from duellum.server.tables.forks import fork
from tests.support.custom import profile_of

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.


@cache
def played():
    """A whole game with a house rule, and the counts of moves at which it asks for a block."""
    game = duellum.new_game("parallel", seed=3, first=1, house={"health": 12})
    chance, blocks, count = random.Random(1), [], 2
    game.push(game.legal_moves()[0])
    game.push("keep")
    while game.outcome is None:
        decision = game.view(None).decision
        blocks += [count] if decision and decision.kind == "block" else []
        game.push(chance.choice(game.legal_moves()))
        count += 1
    return game.record(), blocks


def forked(record, moves, **limits):
    return fork(load_pool("parallel"), record.to_json(), moves, replace(Limits(), **limits))


def altered(record, change):
    fields = json.loads(record.to_json())
    change(fields)
    return Record.from_json(json.dumps(fields))


def sit_down(host, record, moves, seat):
    ann = host.person()
    return ann, ann.sit(
        host.http.portal.call(
            host.services.tables.play_on, profile_of(ann), record, moves, seat, "random"
        )
    )


def finished_record(line):
    line.say("concede")
    return Record.from_json(
        line.host.http.portal.call(record_text, line.host.services.database, line.table)
    )


def test_a_fork_is_the_game_at_that_move():
    record, blocks = played()
    for moves in (0, 2, blocks[0], len(record.moves) - 1):
        game, true = forked(record, moves).history.game, record.game(moves)
        assert events_of(game) == events_of(true)
        assert game.view(game.to_move).to_json() == true.view(true.to_move).to_json()


def test_a_half_made_mulligan_starts_again():
    record, _ = played()
    assert record.moves[0].startswith("redraw")
    assert len(forked(record, 1).history) == 0


def test_what_cannot_be_played_on_is_refused():
    record, _ = played()
    broken = altered(record, lambda fields: fields["moves"].__setitem__(9, "play Gone"))
    assert len(forked(broken, 9).history) == 9
    for source, moves, limits, reason in [
        (broken, 10, {}, "move 10 is refused"),
        (record, len(record.moves), {}, "is over"),
        (record, 10**6, {}, "has moves from 0"),
        (record, 9, {"game_events": 9}, "over 9 events"),
        (record, 9, {"position_bytes": 99}, "too large"),
    ]:
        with pytest.raises(DuellumError, match=reason):
            forked(source, moves, **limits)


def test_a_game_goes_on_from_a_block_like_any_other(host):
    record, blocks = played()
    seat = record.game(blocks[0]).to_move
    ann, line = sit_down(host, record, blocks[0], seat)
    first = line.state
    assert first["position"]["decision"]["kind"] == "block"
    assert (first["table"]["house"]["health"], first["table"]["custom"]) == (12, False)
    assert line.refusal("take_back") == "There is no move to take back"
    line.say("move", index=0)
    line.until(line.has_a_say)
    host.restart()
    line = line.again()
    line.say("take_back")
    assert (line.position, line.state["log"]) == (first["position"], first["log"])
    assert not line.state["table"]["can_take_back"]

    line.say("move", index=0)
    own = finished_record(line)
    assert own.moves[: blocks[0]] == record.moves[: blocks[0]]
    assert (replay_problem(own), own.outcome.winner) == (None, 1 - seat)
    line.say("rematch")
    again = ann.sit(line.state["table"]["rematch"]["next"].removeprefix("/table/"))
    assert (again.seat, again.position) == (seat, first["position"])


@pytest.mark.parametrize("seat", [0, 1])
def test_either_seat_plays_on_from_a_mulligan_that_has_no_seed(host, seat):
    record = played()[0].game(0).view(0).sample(1).record()
    _, line = sit_down(host, record, 0, seat)
    assert line.state["table"]["players"][1 - seat]["bot"]
    line.say("mulligan", redraw=[0])
    line.until(lambda state: state["moves"])
    own = finished_record(line)
    assert (own.seed, replay_problem(own)) == (None, None)


def test_a_record_with_other_cards_goes_on_from_its_stored_position(any_host):
    def spoil(fields):
        fields["moves"][3] = "play \0"
        fields["cards"].append({"name": "Test Ogre", "type": "unit", "attack": 1, "health": 1})

    game = played()[0].game(20)
    _, line = sit_down(any_host, altered(game.record(), spoil), 20, game.to_move)
    any_host.restart()
    state = line.again().state
    assert state == line.state
    assert state["table"]["custom"]
    assert "Test Ogre" in any_host.http.get(state["table"]["card_set"]).json()["cards"]


def test_earlier_moves_belong_to_those_who_made_them(host):
    game = duellum.new_game("lanes", seed=1, first=0)
    for move in ("keep", "keep", "end", "end"):
        game.push(move)
    _, line = sit_down(host, game.record(["Cy", "Di"]), 4, 0)
    host.restart()
    line = line.again()
    log = line.state["log"]
    assert {"Cy keeps their hand", "Turn 2: Di's turn"} < set(log)
    assert log[-1] == "From here on, Ann plays against Random bot"

    own = finished_record(line)
    assert line.state["log"] == ["Random bot wins by concession"]
    frames = host.http.get(f"/api/replays/{line.table}").json()["replay"]["frames"]
    assert [frame["names"] for frame in frames] == [["Cy", "Di"]] * 5 + [["Ann", "Random bot"]]
    review = Review(own, 100)
    list(review.work())
    assert [move.player for move in review.moves] == ["Cy", "Di", "Cy", "Di", "Ann"]
    assert (review.costliest(0), review.costliest(1)) == ([4], [])

    assert forked_notes(own, 3) == {"earlier_players": [{"until": 3, "players": ["Cy", "Di"]}]}


def forked_notes(record, moves):
    return fork(load_pool(record.rules), record.to_json(), moves, Limits()).origin["notes"]


@pytest.mark.parametrize("note", [7, [{"until": 0, "players": ["a", "b"]}], [{"until": 1}]])
def test_a_note_of_another_form_names_nobody(note):
    record = altered(played()[0], lambda fields: fields["notes"].update(earlier_players=note))
    assert forked_notes(record, 2) == {"earlier_players": [{"until": 2, "players": ["p1", "p2"]}]}
