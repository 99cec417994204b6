import copy
import re

import pytest

from duellum.errors import DuellumError
from duellum.scenarios.runner import run_scenario
from duellum.server.lessons.lesson_file import folder_of, lesson_pool, lessons_of
from duellum.server.lessons.playing import Attempt, play
from duellum.server.protocol.encoding import encode

GAMES = ("parallel", "lanes")
LESSONS = [(rules, lesson) for rules in GAMES for lesson in lessons_of(rules).values()]


def each(lessons):
    return pytest.mark.parametrize(("rules", "lesson"), lessons, ids=[it.id for _, it in lessons])


def after(attempt, answer):
    fork = copy.copy(attempt)
    fork.game = attempt.game.copy()
    assert fork.take(answer)
    return fork


def index_of(attempt, text):
    """Of the first legal move whose notation begins so."""
    notations = map(attempt.game.notation, attempt.game.legal_moves())
    return next(index for index, each in enumerate(notations) if each.startswith(text))


def begin(rules, lesson_id):
    return Attempt(rules, lessons_of(rules)[lesson_id])


@each(LESSONS)
def test_the_scenario_runner_passes_it(rules, lesson):
    game = run_scenario(lesson.scenario, folder_of(rules))
    assert (game.outcome is not None) == lesson.is_puzzle


@each(LESSONS)
def test_the_coach_says_two_short_sentences_at_most(rules, lesson):
    for words in (beat.words for beat in lesson.beats):
        for text in (words.say, words.otherwise, words.hint):
            assert len(text) <= 150
            assert len(re.findall(r"[.!?](?: |$)", text)) <= 2


@each([(rules, lesson) for rules, lesson in LESSONS if not lesson.is_puzzle])
def test_every_accepted_move_leads_to_the_end(rules, lesson):
    attempts = [Attempt(rules, lesson)]
    for _ in lesson.beats[:-1]:
        for attempt in attempts:
            lit = attempt.coaching(is_refusal=False)["lit"]
            assert lit
            assert all(answer in attempt.accepted() for answer in lit)
            assert attempt.game.to_move == 0
        attempts = [after(it, answer) for it in attempts for answer in it.accepted()]
    assert all(attempt.is_done for attempt in attempts)


@each([(rules, lesson) for rules, lesson in LESSONS if lesson.is_puzzle])
def test_a_puzzle_lights_nothing_and_its_solution_wins(rules, lesson):
    attempt = Attempt(rules, lesson)
    assert not attempt.take(index_of(attempt, "end"))
    for text in lesson.beats[0].moves:
        assert attempt.coaching(is_refusal=False)["lit"] == []
        assert attempt.take(index_of(attempt, text))
    assert attempt.is_done


def test_a_puzzles_opponent_blocks_and_a_spent_turn_is_stuck():
    attempt = begin("parallel", "puzzle-win-this-turn")
    assert attempt.take(index_of(attempt, "attack Hull Welder > p2"))
    assert attempt.game.view(0).players[1].health == 7
    while answers := attempt.accepted():
        attempt.take(answers[0])
    assert attempt.coaching(is_refusal=False)["stage"] == "stuck"


def test_any_place_will_do_unless_the_lesson_names_one():
    assert len(after(begin("lanes", "mana-and-the-two-rows"), [1]).accepted()) == 5
    attempt = begin("lanes", "neighbours")
    assert attempt.accepted() == [index_of(attempt, "play Pennant Carrier at m3")]


@pytest.mark.parametrize("move", [[], [0], [1, 1], [99], 0, -1])
def test_another_move_gets_a_word_and_changes_nothing(move):
    before, reply = (play("parallel", "bank-for-energy", [], it) for it in (None, move))
    assert reply["refused"]
    assert reply["state"] == before["state"]
    assert reply["coaching"]["say"] != before["coaching"]["say"]


def test_the_learner_sees_nothing_of_the_enemys_hand_or_bank():
    attempt, moves = begin("parallel", "bank-for-energy"), []
    while not attempt.is_done:
        move = attempt.accepted()[0]
        told = encode(play("parallel", "bank-for-energy", moves, move))
        assert not re.search("Junkyard Hound|Rivet Bruiser|Airlock Guard", told)
        attempt.take(move)
        moves.append(move)
    with pytest.raises(DuellumError, match="do not fit"):
        play("parallel", "bank-for-energy", [*moves, 0], None)


def test_the_routes_need_no_profile_and_ignore_the_servers_cards_and_rules(new_host, tmp_path):
    sheet = tmp_path / "cards.csv"
    sheet.write_text("name,type,cost,attack,health\nToll Keeper,melee,9,9,9\n")
    http = new_host(cards={"lanes": sheet}, house={"lanes": {"health": 5, "slots": 2}}).http
    assert {"id": "taunt", "name": "Taunt"} in http.get("/api/lessons/lanes").json()
    face = http.get("/api/lessons/lanes/cards").json()["cards"]["Toll Keeper"]
    assert face["health"] == lesson_pool("lanes").find("Toll Keeper").health != 9

    path = "/api/lessons/lanes/taunt"
    start = http.post(path, json={}).json()
    assert start["state"]["position"]["players"][0]["health"] == 30
    [move] = start["coaching"]["lit"]
    source = start["state"]["moves"][move]["source"]
    enemy = {"zone": "player", "seat": 1}
    why = {"type": "why", "number": 0, "kind": "attack", "source": source, "target": enemy}
    assert "Taunt" in http.post(path, json={"question": why}).json()["reason"]
    preview = {"type": "preview", "number": 0, "attacker": source["id"]}
    assert http.post(path, json={"question": preview}).json()["results"][0]["target"]["dies"]
    state = http.post(path, json={"move": move}).json()["state"]
    assert (state["number"], state["events"][0]["kind"]) == (1, "attack")

    assert http.post(path, json={"moves": ["end"]}).status_code == 400
    assert http.post(path, json={"moves": [0] * 5000}).status_code == 413
    assert http.post("/api/lessons/lanes/juggling", json={}).status_code == 404
    assert http.get("/api/lessons/chess").status_code == 404
    assert http.get("/api/lessons/chess/cards").status_code == 404
