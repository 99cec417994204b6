"""The deck builder's routes."""

from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO

import pytest
from openpyxl import Workbook

from duellum.api.library import check_deck
from duellum.api.new_game import make_match
from duellum.content.games import bundled_game
from duellum.lab.game_runner import play_game
from duellum.lab.job import Series
from duellum.lab.statistics import wilson
from duellum.server.cards.card_set import servers_card_set
from duellum.server.decks.trial import Trial
from duellum.server.settings import Settings
from tests.support.hosted import UNHURRIED

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.


def starter(host, rules):
    return next(iter(host.services.card_sets.get(rules).decks.values()))


def create(person, rules, **deck):
    answer = person.request("POST", "/api/decks", rules=rules, **deck)
    assert answer.status_code == 200, answer.text
    return answer.json()


def copy_starter(person, rules):
    deck = starter(person.host, rules)
    return create(person, rules, name="Mine", paragon=deck.paragon, cards=Counter(deck.cards))


def change(person, deck, **changes):
    return person.request("PATCH", f"/api/decks/{deck['id']}", **changes)


def upload(person, rules, content, file=""):
    return person.host.http.post(
        "/api/decks/reading",
        params={"rules": rules, "file": file},
        content=content,
        headers={"Authorization": f"Bearer {person.token}"},
    )


def test_an_unfinished_deck_is_kept_for_its_maker_alone(any_host):
    ann, bo = any_host.person("Ann"), any_host.person("Bo")
    deck = create(ann, "parallel", plan="Win\0 fast", cards={"No\0such": 2})
    assert deck["problems"] == [
        'There is no card called "No\\x00such".',
        "The deck has 2 cards, and needs exactly 40.",
        "The deck has no Paragon: choose one.",
    ]
    path = f"/api/decks/{deck['id']}"
    for method, tail in [
        ("GET", ""),
        ("PATCH", ""),
        ("DELETE", ""),
        ("POST", "/trial"),
        ("POST", "/search"),
    ]:
        assert bo.request(method, path + tail).status_code == 404
    assert bo.request("GET", "/api/decks").json() == []
    assert ann.request("GET", "/api/decks/%00").status_code == 404

    newer = copy_starter(ann, "lanes")
    any_host.restart()
    assert ann.request("GET", path).json() == deck
    listed = ann.request("GET", "/api/decks").json()
    assert [(each["id"], each["plan"]) for each in listed] == [
        (newer["id"], ""),
        (deck["id"], "Win fast"),
    ]
    assert (listed[0]["problems"], listed[0]["custom"]) == ([], False)

    ann.request("DELETE", path)
    assert change(ann, deck, name="Back").status_code == 404
    assert len(ann.request("GET", "/api/decks").json()) == 1


def test_edits_made_at_once_all_take_effect_and_a_repeated_one_counts_once(host):
    ann = host.person()
    model = starter(host, "parallel")
    deck = create(ann, "parallel")
    edits = [{"cards": {name.upper(): copies}} for name, copies in Counter(model.cards).items()]
    edits += [{"paragon": model.paragon}, {"name": " Two  tabs "}]
    with ThreadPoolExecutor(8) as tabs:
        list(tabs.map(lambda edit: change(ann, deck, **edit), edits + edits[:3]))

    deck = change(ann, deck).json()
    assert (deck["name"], deck["cards"], deck["problems"]) == ("Two tabs", Counter(model.cards), [])
    deck = change(ann, deck, paragon=None, cards={model.cards[0]: 0}).json()
    assert deck["paragon"] is None
    assert set(deck["cards"]) == set(model.cards) - {model.cards[0]}


def test_the_builder_is_told_the_rules_of_the_house(new_host):
    house = {"deck_size": 12, "max_copies": 4, "first_hand": 2, "second_hand": 6}
    host = new_host(house={"parallel": house})
    ann = host.person()
    deck = copy_starter(ann, "parallel")
    assert (deck["size"], deck["hands"], deck["problems"]) == (12, [2, 6], [])
    assert set(deck["allowed"].values()) == {0, 1, 4}
    assert deck["paragon"] in deck["paragons"]
    assert not set(deck["paragons"]) & set(deck["allowed"])

    foreign = next(name for name, most in deck["allowed"].items() if not most)
    deck = change(ann, deck, cards={foreign: 1}).json()
    assert deck["at_fault"] == [foreign]
    assert "13 cards, and needs exactly 12" in deck["problems"][0]


def test_a_deck_follows_a_renamed_workshop_card_and_keeps_a_deleted_one(host):
    ann = host.person()
    cells = {"name": "Mud Heron", "type": "melee", "cost": "1", "attack": "1", "health": "1"}
    card = ann.request("POST", "/api/workshop/lanes/cards", cells=cells).json()["id"]
    deck = ann.request("POST", "/api/decks/around", rules="lanes", card="mud heron").json()
    assert (deck["cards"]["Mud Heron"], deck["custom"], deck["problems"]) == (2, True, [])
    refusal = host.person("Bo").request(
        "POST", "/api/decks/around", rules="lanes", card="Mud Heron"
    )
    assert "no card called" in refusal.json()["error"]

    ann.request("PUT", f"/api/workshop/lanes/cards/{card}", cells=cells | {"name": "Mud Herons"})
    after = ann.request("GET", f"/api/decks/{deck['id']}").json()
    assert (after["cards"]["Mud Herons"], after["problems"]) == (2, [])

    ann.request("DELETE", f"/api/workshop/lanes/cards/{card}")
    [listed] = ann.request("GET", "/api/decks").json()
    assert (listed["cards"], listed["at_fault"]) == (after["cards"], ["Mud Herons"])

    strangers = {f"Stranger {number}": 1 for number in range(20)}
    assert len(change(ann, deck, cards=strangers).json()["at_fault"]) == 21


def test_lists_codes_and_files_read_as_at_the_command_line(host, tmp_path):
    ann = host.person()
    deck = copy_starter(ann, "parallel")
    draft = {key: deck[key] for key in ("name", "plan", "paragon", "cards")}
    for form in (deck["text"].encode("utf-16"), f"`{deck['code']}`\n"):
        for asked in ("parallel", "lanes"):
            reading = upload(ann, asked, form).json()
            assert reading == {"rules": "parallel", "deck": draft, "problems": []}

    book, saved = Workbook(), BytesIO()
    for row in [("Card", "Qty"), (deck["paragon"], 1), *deck["cards"].items()]:
        book.active.append(row)
    book.save(saved)
    assert upload(ann, "parallel", saved.getvalue(), "Mine.xlsx").json()["deck"] == draft

    name = max(deck["cards"], key=len)
    slip = tmp_path / "slip.txt"
    slip.write_text(deck["text"].replace(name, name[:-1]), "utf-8")
    card_set = host.services.card_sets.get("parallel")
    _, [expected] = check_deck("parallel", slip, card_set.pool, card_set.house)
    assert f'Did you mean "{name}"?' in expected
    problems = upload(ann, "parallel", slip.read_bytes(), "slip.txt").json()["problems"]
    assert problems == [expected.replace(str(slip), "slip.txt")]

    # Text is never taken for a path.
    assert upload(ann, "parallel", str(slip)).json()["deck"] is None
    assert "damaged" in upload(ann, "parallel", deck["code"][:-3]).json()["problems"][0]
    assert "at most 600" in upload(ann, "parallel", f"601 {name}").json()["problems"][0]
    assert upload(ann, "parallel", b"x" * (UNHURRIED.deck_bytes + 1)).status_code == 413


def test_what_is_refused_changes_nothing(new_host):
    host = new_host(limits=replace(UNHURRIED, decks_per_profile=2))
    ann = host.person()
    legal, empty = copy_starter(ann, "lanes"), create(ann, "lanes")
    before = ann.request("GET", "/api/decks").json()
    path = f"/api/decks/{legal['id']}"
    for method, where, body, reason in [
        ("POST", "/api/decks", {"rules": "lanes"}, "You have 2 decks"),
        ("POST", "/api/decks", {"rules": "chess"}, "no game called"),
        ("PATCH", path, {"name": " "}, "from 1 to 60"),
        ("PATCH", path, {"name": "New", "plan": "x" * 201}, "at most 200"),
        ("PATCH", path, {"cards": {"A": 10**18}}, "at most 600"),
        ("PATCH", path, {"cards": {"A": -1}}, "cannot be read"),
        ("PATCH", path, {"cards": {" ": 1}}, "cannot be read"),
        ("POST", f"{path}/trial", {"games": 1002}, "from 2 to 1000"),
        ("POST", f"{path}/trial", {"games": 3}, "an even number"),
        ("POST", f"{path}/search", {"games": 4001}, "from 20 to 4000"),
        ("POST", f"{path}/trial", {"bot": "greedy:blur=1"}, "no bot called"),
        ("POST", f"/api/decks/{empty['id']}/trial", {}, "Only a legal deck"),
    ]:
        assert reason in ann.request(method, where, **body).json()["error"]
    assert ann.request("GET", "/api/decks").json() == before


def test_a_test_runs_in_the_background_with_the_quick_bot(host):
    ann = host.person()
    deck = copy_starter(ann, "lanes")
    started = ann.request("POST", f"/api/decks/{deck['id']}/trial", games=2).json()
    job = ann.await_job(started["id"])
    names = list(host.services.card_sets.get("lanes").decks)
    assert (job["status"], job["done"]) == ("done", 2 * len(names))
    assert job["result"]["bot"] == "quick"
    assert [(s["name"], s["games"]) for s in job["result"]["starters"]] == [(n, 2) for n in names]


def test_a_trial_counts_the_wins_of_the_deck_under_test():
    card_set = servers_card_set(bundled_game("lanes"), Settings())
    deck, *starters = list(card_set.decks.values())[:3]
    rules = {"rules": bundled_game("lanes"), "pool": card_set.pool, "house": card_set.house}
    trial = Trial(**rules, deck=deck, starters=tuple(starters), bot="random", games=9, seed=5)
    first, *_, last = trial.play()
    assert (first.done, first.total, last.done) == (0, 18, 18)

    wins = []
    for number, other in enumerate(starters):
        job = Series(make_match("lanes", (deck, other)), ("random", "random"), seed=5 + number)
        wins.append(sum(play_game(job, index).ending.winner == 0 for index in range(9)))
    assert [score["wins"] for score in last.result["starters"]] == wins
    overall = last.result["overall"]
    assert (overall["rate"], overall["low"], overall["high"]) == wilson(sum(wins), 18)


def test_a_search_finishes_a_deck_with_the_profiles_own_cards_and_saves_nothing(host):
    ann = host.person()
    cells = {"name": "Stray Goat", "type": "unit", "cost": "1", "attack": "2", "health": "2"}
    assert ann.request("POST", "/api/workshop/parallel/cards", cells=cells).status_code == 200
    deck = create(ann, "parallel", cards={"stray goat": 2})
    path = f"/api/decks/{deck['id']}"
    advice = ann.await_job(ann.request("POST", f"{path}/search", games=20).json()["id"])["result"]
    assert ann.request("GET", path).json() == deck
    assert advice["cards"]["Stray Goat"] >= 2
    assert (
        create(ann, "parallel", cards=advice["cards"], paragon=advice["paragon"])["problems"] == []
    )

    change(ann, deck, cards={"Stray Goat": 4})
    job = ann.await_job(ann.request("POST", f"{path}/search", games=20).json()["id"])
    assert "4 copies of Stray Goat" in job["error"]
