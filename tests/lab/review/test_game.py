import json
from random import Random

import pytest

from duellum import Record
from duellum.api.game import state_of
from duellum.errors import RecordError
from duellum.lab.review.game import Review
from tests.support.positions import GAMES, dealt, played
from tests.support.reviews import missed_win, position
from tests.support.tables import set_table
from tests.support.twins import game_at, with_other_secrets


def reviewed(record, sims=100):
    review = Review(record, sims)
    assert list(review.work()) == list(range(1, len(record.moves) + 1))
    return review


def edited(record, **fields):
    return Record.from_json(json.dumps(json.loads(record.to_json()) | fields))


def judgement(game, move):
    game.push(move)
    return reviewed(game.record()).moves[0]


@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("source", ["bundled decks", "generated cards"])
def test_hidden_cards_and_deck_order_never_change_a_verdict(rules, source):
    chance = Random(0)
    game = set_table(rules, source, chance, pool_seed=0).new_game()
    for count in range(40):
        if game.outcome is not None:
            break
        move = chance.choice(game.legal_moves())
        if count % 8 == 0:
            twin = with_other_secrets(game, game.to_move, chance)
            assert judgement(twin, move) == judgement(game_at(state_of(game)), move)
        game.push(move)


def test_the_luck_of_a_draw_is_not_the_moves_loss():
    def gamble(*deck):
        p1 = {"health": 6, "mana": 1, "hand": ["Gamble"], "deck": list(deck)}
        return judgement(position("lanes", p1=p1, p2={"melee": ["Brute"]}), "play Gamble")

    assert gamble("Doom", "Ogre") == gamble("Ogre", "Doom")


def test_a_missed_win_heads_the_list():
    review = reviewed(missed_win())
    assert [(move.seat, move.loss) for move in review.moves] == [(0, 0), (0, 1), (1, 0)]
    assert (review.costliest(0), review.costliest(1)) == ([1], [])
    assert review.moves[1].expert_words == "play Zap on Bo"
    assert review.moves[1].expert_why == "That wins the game."
    assert review.moves[1].expert_cards == [{"zone": "hand", "seat": 0, "index": 0}]


@pytest.mark.parametrize(
    ("notes", "grade"),
    [({}, "missed win"), ({"forfeit": "clock"}, "timeout"), ({"forfeit": "size"}, "forced")],
)
def test_a_game_that_the_host_ended_is_no_fault_of_judgement(notes, grade):
    game = missed_win().game(1)
    game.push("concede")
    last = reviewed(edited(game.record(), notes=notes)).moves[-1]
    assert (last.grade, last.words == "concede") == (grade, not notes)


def test_a_turn_lost_to_the_clock_is_costly_but_no_blunder():
    game = missed_win().game(1)
    game.push("timeout")
    review = reviewed(game.record())
    assert (review.moves[1].grade, review.costliest(0)) == ("timeout", [1])


@pytest.mark.parametrize("rules", GAMES)
def test_mulligans_timeouts_and_a_concession_out_of_turn_are_judged(rules):
    game, seats = dealt(rules), []
    redraw = next(move for move in game.legal_moves() if move.kind == "redraw")
    for move in (redraw, "keep", "timeout", "timeout"):
        seats.append(game.to_move)
        game.push(move)
    seats.append(1 - game.to_move)
    game.push("concede", seat=seats[-1])
    moves = reviewed(game.record()).moves
    assert [move.seat for move in moves] == seats
    assert all(0 <= move.loss <= move.chance < 1 for move in moves)
    assert moves[0].expert[-1] == "keep"
    assert (moves[-1].loss, moves[-1].expert_words) == (moves[-1].chance, "play on")


@pytest.mark.wheel
@pytest.mark.parametrize("rules", GAMES)
@pytest.mark.parametrize("seed", range(3))
def test_every_move_of_a_random_game_is_judged_with_legal_advice(rules, seed):
    record = played(set_table(rules, "generated cards", Random(seed), seed).new_game()).record()
    game = record.game(0)
    for move in reviewed(record).moves:
        assert move.seat == game.to_move
        assert 0 <= move.loss <= move.chance <= 1
        game.copy().push(move.expert[0])
        game.push(move.move)


def test_the_moves_before_a_break_are_judged():
    record = played(dealt("lanes"), 8).record()
    broken = reviewed(edited(record, moves=[*record.moves[:6], "play Nothing", "?"]))
    assert broken.moves[:6] == reviewed(record).moves[:6]
    assert [(move.words, move.loss) for move in broken.moves[6:]] == [
        ("play Nothing", None),
        ("?", None),
    ]
    assert "move 7 is refused" in broken.problem


def test_judging_goes_on_from_a_stored_position():
    outdated = edited(played(dealt("lanes"), 8).record(), seed=1)
    with pytest.raises(RecordError, match="does not replay"):
        reviewed(outdated)
    resumed = reviewed(played(outdated.game(), 2).record())
    assert [move.grade is not None for move in resumed.moves] == [False] * 8 + [True] * 2
