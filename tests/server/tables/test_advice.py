import re

import pytest

import duellum
from duellum.server.protocol.requests import Why
from duellum.server.tables.advice import advice, previews, why_not
from duellum.server.tables.position import PILES, offers
from tests.support.positions import position

KINDS = ("play", "attack", "use", "bank", "block", "choose", "end")
both_games = pytest.mark.parametrize("rules", ["parallel", "lanes"])


def positions_of(rules, chance, games=2):
    for seed in range(games):
        game = duellum.new_game(rules, seed=seed)
        while game.outcome is None:
            yield game
            game.push(chance.choice(game.legal_moves()))


def ask(view, **question):
    return why_not(view, Why.model_validate({"type": "why", "number": 0, **question}))


@both_games
def test_a_preview_is_what_an_unblocked_attack_does(rules, chance):
    blockable = set()
    for game in positions_of(rules, chance):
        view = game.view(game.to_move)
        listed = offers(view)
        for attacker in {offer["source"]["id"] for offer in listed if offer["kind"] == "attack"}:
            for preview in previews(view, attacker):
                after, target = game.copy(), listed[preview["index"]]["target"]
                after.push(game.legal_moves()[preview["index"]])
                if preview["can_be_blocked"]:
                    after.push("block none")
                result = after.view(None)
                if result.decision or any(
                    event.kind == "trigger" for event in result.events[len(view.events) :]
                ):
                    continue  # Chance or a choice may have a say.
                health = {card.id: card.health for side in result.players for card in side.board}
                health[None] = max(result.players[1 - game.to_move].health, 0)
                for role, key in (("attacker", attacker), ("target", target.get("id"))):
                    assert preview[role] == {
                        "health": health.get(key, 0),
                        "dies": not health.get(key),
                    }
                blockable.add(preview["can_be_blocked"])
    assert blockable == {False, rules == "parallel"}


def test_a_preview_is_what_a_block_does(chance):
    checked = set()
    for game in positions_of("parallel", chance, games=4):
        view = game.view(game.to_move)
        if not view.decision or view.decision.kind != "block":
            continue
        attacker, attacked = view.decision.card.id, getattr(view.decision.target, "id", None)
        results = previews(view, attacker)
        assert len(results) == len(offers(view))
        for preview, offer, move in zip(results, offers(view), game.legal_moves(), strict=True):
            after = game.copy()
            after.push(move)
            result = after.view(None)
            if result.decision or "trigger" in [e.kind for e in result.events[len(view.events) :]]:
                continue
            health = {card.id: card.health for side in result.players for card in side.board}
            health[None] = max(result.players[view.seat].health, 0)
            taker = offer["source"]["id"] if "source" in offer else attacked
            assert preview["attacker"]["health"] == health.get(attacker, 0)
            assert preview["target"]["health"] == health.get(taker, 0)
            checked.add("source" in offer)
    assert checked == {True, False}


@both_games
def test_every_question_gets_a_reason_in_a_players_words(rules, chance):
    reasons = set()
    for game in positions_of(rules, chance):
        view = game.view(game.to_move)
        spots = [None, *({"zone": "board", "id": c.id} for p in view.players for c in p.board)]
        for zone in (*PILES, "hand", "player", "paragon"):
            spots.append({"zone": zone, "seat": chance.randrange(2), "index": chance.randrange(4)})
        for kind in KINDS * 3:
            source, target = chance.choices(spots, k=2)
            place = chance.choice([None, None, "1", "m1", "r2"])
            reasons.add(ask(view, kind=kind, source=source, target=target, place=place))
        for offer in offers(view)[:3]:
            assert ask(view, **offer | {"number": 0}) == "That is allowed"
    assert not [reason for reason in reasons if not reason or re.search(r"\bp[12]\b|>", reason)]
    assert len(reasons) > 100


def test_a_card_that_is_only_picked_up_says_what_it_lacks():
    game = duellum.new_game("parallel", seed=1, first=0)
    game.push("keep")
    game.push("keep")
    view = game.view(0)
    index, card = next((i, c) for i, c in enumerate(view.players[0].hand.cards) if c.cost)
    question = {"kind": "play", "source": {"zone": "hand", "seat": 0, "index": index}}
    expected = f"{card.name} cannot be played: it costs {card.cost} Energy, and you have 0"
    assert ask(view, **question) == expected
    assert ask(game.view(1), **question) == "It is not your move"


def refusal_of(game, kind, source, target=None):
    """Cards are named, and are the first of their name."""
    view = game.view(game.to_move)
    spots = {"enemy": {"zone": "player", "seat": 1 - view.seat}}
    spots |= {c.name: {"zone": "board", "id": c.id} for side in view.players for c in side.board}
    for index, card in enumerate(view.players[view.seat].hand.cards):
        spots[card.name] = {"zone": "hand", "seat": view.seat, "index": index}
    question = {"kind": kind, "source": spots[source], "target": spots.get(target)}
    refused = advice(view, Why.model_validate({"type": "why", "number": 0, **question}))
    return refused["reason"].partition(": ")[2], refused.get("rule")


RAMPART = {"name": "Rampart", "type": "melee", "attack": 0, "health": 3, "text": "Taunt."}
SLING = {"name": "Slinger", "type": "ranged", "attack": 1, "health": 1}


@pytest.mark.parametrize(
    ("mana", "attempt", "cause", "rule"),
    [
        (9, ("play", "Scout", "Ogre"), "Ogre already stands in melee slot 1", "place"),
        (9, ("play", "Scout", "Brute"), "it needs a place on your own side", "place"),
        (9, ("play", "Scout", "enemy"), "it needs a place on your own side", "place"),
        (0, ("play", "Scout", "Ogre"), "it costs 2 mana, and you have 0", "cost"),
        (9, ("attack", "Ogre", "Slinger"), "Brute stands in front of it", "cover"),
        (9, ("attack", "Ogre", "Brute"), "Rampart has Taunt", "Taunt"),
    ],
)
def test_a_refusal_on_rows_names_its_cause_and_its_rule(mana, attempt, cause, rule):
    p1 = {"hand": ["Scout"], "melee": ["Ogre"], "mana": mana}
    p2 = {"melee": ["Brute", "Rampart"], "ranged": ["Slinger"]}
    assert refusal_of(position("lanes", [RAMPART, SLING], p1=p1, p2=p2), *attempt) == (cause, rule)


def test_a_refusal_on_a_line_names_its_cause_and_its_rule():
    keeper = {"name": "Keeper", "type": "unit", "attack": 1, "health": 3, "text": "Defender."}
    p1 = {"hand": ["Heavy"], "field": ["Titan"], "energy": 9}
    game = position("parallel", [keeper], p1=p1, p2={"field": ["Keeper", "Heavy"]})
    assert refusal_of(game, "play", "Heavy", "Titan") == ("it needs a free place", "place")
    game.push("attack Titan > p2")
    assert refusal_of(game, "block", "Heavy") == ("it lacks Defender", "Defender")
