from dataclasses import replace

import pytest

from duellum.lab.statistics import Estimate
from duellum.server.settings import Rate
from duellum.server.workshop.form import find_icons
from duellum.server.workshop.strength import verdict
from tests.support.hosted import UNHURRIED

pytestmark = pytest.mark.wheel  # Starting workers takes most of the time.

ROOT = "/api/workshop/lanes"
HEADER = "name,type,cost,attack,health,text\n"


def cells(name, text="", **more):
    return {"name": name, "type": "melee", "cost": "1", "health": "1", "text": text, **more}


def save(person, *args, **more):
    return person.request("POST", f"{ROOT}/cards", cells=cells(*args, **more))


def check(person, typed, **more):
    return person.request("POST", f"{ROOT}/check", cells=typed, **more).json()


def upload(person, data, query=""):
    headers = {"Authorization": f"Bearer {person.token}"}
    return person.host.http.post(f"{ROOT}/sheet?name=my.csv{query}", content=data, headers=headers)


def problems(answer):
    return {card["name"]: card["problems"] for card in answer.json()["cards"]}


def test_cards_are_kept_for_their_profile_and_drafts_stay_out_of_play(any_host):
    ann, bo = any_host.person(), any_host.person("Bo")
    save(ann, "Hen\0", "On death: Create an Egg.")
    egg = save(ann, "Egg", "Hatch.").json()
    assert not {"Hen", "Egg"} & any_host.http.get(egg["card_set"]).json()["cards"].keys()

    path = f"{ROOT}/cards/{egg['id']}"
    mended = ann.request("PUT", path, cells=cells("Egg", "Taunt."))
    assert problems(mended) == {"Egg": [], "Hen": []}
    assert any_host.http.get(mended.json()["card_set"]).json()["cards"]["Egg"]["text"] == "Taunt."
    assert save(ann, "egg").json() == {"error": 'You already have a card called "egg".'}
    assert check(ann, None, id=egg["id"])["breaks"] == ["Hen"]
    assert check(ann, cells("Ovum"), id=egg["id"])["breaks"] == ["Hen"]
    assert check(ann, cells("Egg", cost="2"), id=egg["id"])["breaks"] == []

    assert problems(bo.request("GET", ROOT)) == {}
    assert check(bo, cells("Fox", "On play: Create an Egg."))["fault"]
    for method, end in (("PUT", ""), ("DELETE", ""), ("POST", "/strength"), ("POST", "/fair-cost")):
        assert bo.request(method, path + end, cells=cells("Mine")).status_code == 404
    ann.request("DELETE", path)
    assert list(problems(ann.request("GET", ROOT))) == ["Hen"]


def test_a_check_points_at_the_word_as_it_was_typed_and_needs_no_profile(host):
    def ask(typed, **more):
        return host.http.post(f"{ROOT}/check", json={"cells": typed, **more}).json()

    text = "  On play: \U0001f409 x gains Taunt. Draw a crad."
    fault = ask(cells("\U0001f409 x", text))["fault"]
    assert (fault["start"], fault["end"]) == (36, 40)  # JavaScript counts the dragon twice.
    assert fault["suggestion"]["wording"] == "Draw a card."
    assert fault["suggestion"]["text"].endswith("gains Taunt. Draw a card.")

    unnamed = ask(cells("", "taunt"), before="tau")
    assert (unnamed["problems"], unnamed["canonical"]) == (["The name is missing."], "Taunt.")
    assert unnamed["completions"] == [{"text": "Taunt", "start": 0, "end": 3}]
    assert "would change its meaning" in ask(cells("Enemy Creature"))["problems"][0]
    starter = host.services.card_sets.get("lanes").deck(host.deck("lanes"))
    assert "would not be legal" in ask(cells(starter.cards[0], rarity="token"))["problems"][0]


def test_an_import_keeps_refused_rows_asks_before_replacing_and_exports_the_same(host):
    ann, bo = host.person(), host.person("Bo")
    sheet = HEADER + (
        "=Fox,melee,1,1,1,Taunt.\n=fox,melee,2,1,1,\nOwl,spell,1,,,Draw a crad.\n"
        "Elk,spell,1,,,Draw a card, then draw a card.\n"
    )
    first = upload(ann, sheet)
    assert [row["row"] for row in first.json()["rows"]] == [2, 3, 4, 5]
    found = problems(first)
    assert found["=Fox"] == []
    assert found["=fox"] == ["Row 2 of its sheet already has this name."]
    assert found["Owl"][0].startswith('at "crad"')
    assert found["Elk"][0].startswith("It has more cells than the header")
    assert upload(ann, sheet).json() == first.json()

    changed = HEADER + "owl,spell,1,,,Draw a card.\nYak,melee,1,1,1,\n"
    asked = upload(ann, changed).json()
    assert (asked["stored"], asked["clashes"]) == (False, ["Owl"])
    assert asked["cards"] == first.json()["cards"]
    cards = upload(ann, changed, "&replace=1").json()["cards"]
    assert [card["name"] for card in cards[2:]] == ["Elk", "owl", "Yak"]

    for ending in ("csv", "xlsx"):
        copied = upload(bo, ann.request("GET", f"{ROOT}/sheet.{ending}").content).json()
        assert copied["clashes"] == []
        assert sorted(str(c["cells"]) for c in copied["cards"]) == sorted(
            str(c["cells"]) for c in cards
        )

    coloured = upload(bo, HEADER + "\x1b[32mAsp,spell,1")
    assert "control character" in problems(coloured)["[32mAsp"][0]
    assert "found no header row" in upload(ann, "a,b\n1,2").json()["error"]
    assert "holds cards for Parallel" in upload(ann, HEADER + "A,unit,1,1,1,").json()["error"]
    assert ann.request("GET", f"{ROOT}/sheet.pdf").status_code == 404


def test_limits(new_host):
    limits = replace(UNHURRIED, custom_cards=1, sheet_bytes=200, workshop_rate=Rate(1, 6))
    host = new_host(address="192.0.2.1", limits=limits)
    ann = host.person()
    card = save(ann, "Fox", flavor="x" * 1001).json()
    assert "limit of 1,000 characters" in card["cards"][0]["problems"][0]
    assert "the limit is 1" in save(ann, "Owl").json()["error"]
    assert "the limit is 1" in upload(ann, HEADER + "A,spell,1\nB,spell,1").json()["error"]
    assert upload(ann, "x" * 201).status_code == 413
    assert save(ann, "Fox", "x" * 2001).status_code == 400
    assert "Mend it first" in ann.request("POST", f"{ROOT}/cards/{card['id']}/strength").text
    assert ann.request("PUT", f"{ROOT}/cards/{card['id']}", cells=cells("Owl")).is_success
    assert "too many requests" in check(ann, cells("Owl"))["error"]
    host.time += 1
    assert "error" not in check(ann, None)


def test_a_giant_for_nothing_is_found_stronger_and_a_new_flavor_is_not_tested(new_host):
    host = new_host(limits=replace(UNHURRIED, strength_deals=40))
    ann = host.person()

    def measure(saved):
        started = ann.request("POST", f"{ROOT}/cards/{saved.json()['id']}/strength")
        return ann.await_job(started.json()["id"])

    job = measure(save(ann, "Giant", cost="0", attack="99", health="99"))
    assert (job["status"], job["done"]) == ("done", 80)
    assert job["result"]["verdict"] in {
        f"It is {how} stronger than an ordinary card." for how in ("much", "vastly")
    }
    assert "bot play" in job["result"]["method"]

    original = next(iter(host.services.card_sets.get("lanes").pool))
    columns = {key: str(getattr(original, key)) for key in ("type", "cost", "attack", "health")}
    reworded = save(ann, original.name, original.text, faction=original.faction, **columns)
    assert "exactly as the original" in measure(reworded)["error"]


@pytest.mark.parametrize(
    ("change", "is_final", "said"),
    [
        ((-0.03, -0.05, -0.01), True, "It is slightly weaker than X."),
        ((0.4, 0.3, 0.5), False, "So far it looks vastly stronger than X."),
        (
            (0, -0.0211, 0.02),
            True,
            "It is not clearly stronger or weaker than X: within 2.2 points of it.",
        ),
    ],
)
def test_a_verdict_claims_no_more_than_its_interval(change, is_final, said):
    assert verdict(Estimate(*change), "X", is_final=is_final) == said


def test_icons_with_all_the_words_come_first():
    names = ["werewolf", "wolf-head", "cat", "wolf-howl", "howling"]
    assert find_icons("Wolf howl", names) == ["wolf-howl", "wolf-head", "howling", "werewolf"]
    assert find_icons(" ", names) == []


def test_an_export_keeps_the_designers_order_and_columns(host):
    ann = host.person()
    sheet = "name,type,cost,health,artist,text\n"
    sheet += "Zebra,melee,1,1,Jo,\nAnt,spell,1,,Al,Restore 2 health.\n"
    imported = upload(ann, sheet.encode()).json()
    assert imported["notes"][0] == 'These columns were not read: "artist".'
    ant = imported["cards"][0]
    assert ant["notes"] == ["No target is named, so this is done to you."]
    ann.request("PUT", f"{ROOT}/cards/{ant['id']}", cells=ant["cells"] | {"cost": "2"})
    save(ann, "Mole")
    rows = [row.split(",") for row in ann.request("GET", f"{ROOT}/sheet.csv").text.splitlines()]
    assert [(row[0], row[-1]) for row in rows[1:]] == [("Zebra", "Jo"), ("Ant", "Al"), ("Mole", "")]


def test_a_stale_save_erases_nothing_and_decks_follow_a_new_name(host):
    ann = host.person()
    saved = save(ann, "Egg").json()
    path, seen = f"{ROOT}/cards/{saved['id']}", saved["cards"][0]["cells"]
    ann.request("POST", "/api/decks", rules="lanes", name="Nest", cards={"Egg": 2}, paragon=None)
    assert ann.request("PUT", path, cells=cells("Ovum"), seen=seen).status_code == 200
    stale = ann.request("PUT", path, cells=cells("Egg", "Taunt."), seen=seen)
    assert "saved elsewhere" in stale.json()["error"]
    assert list(problems(ann.request("GET", ROOT))) == ["Ovum"]
    assert ann.request("GET", "/api/decks").json()[0]["cards"] == {"Ovum": 2}


def test_an_own_keyword_is_written_here_and_explained_on_its_cards(host):
    ann = host.person()
    meaning = "At the end of your turn, restore N health to this creature."
    save(ann, "Mend N", meaning, type="keyword")
    answer = save(ann, "Troll", "Mend 2.")
    assert problems(answer) == {"Mend N": [], "Troll": []}
    card_set = host.http.get(answer.json()["card_set"]).json()
    assert card_set["cards"]["Troll"]["reminders"] == {"Mend": meaning}
    assert "Mend N" not in card_set["cards"]
