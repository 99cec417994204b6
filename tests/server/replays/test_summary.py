from duellum.server.replays.summary import summary
from tests.support.positions import position

CARDS = [
    {"name": "Doom", "type": "spell", "text": "Destroy target creature."},
    {"name": "Tonic", "type": "spell", "text": "Gain 2 health."},
    {"name": "Ram", "type": "melee", "attack": 6, "health": 9},
    {"name": "Gnat", "type": "melee", "attack": 1, "health": 1},
]


def test_a_summary_has_a_chance_for_each_turn_and_credits_the_cards():
    p1 = {"hand": ["Doom", "Tonic"], "melee": ["Ram"], "mana": 9}
    game = position("lanes", CARDS, p1=p1, p2={"health": 6, "melee": ["Gnat", "Ram"]})
    for move in ("play Doom > p2:Ram", "play Tonic", "attack Ram > Gnat", "end", "end"):
        game.push(move)
    game.push("attack Ram > p2")
    found = summary(game.record().to_json())
    assert [[tuple(deeds.values()) for deeds in side] for side in found["cards"]] == [
        [("Ram", 12, 1, 0), ("Doom", 0, 1, 0), ("Tonic", 0, 0, 2)],
        [("Gnat", 1, 0, 0)],
    ]
    *during, last = found["chances"]
    assert (len(during), last) == (2, 1)
    assert all(chance > 0.5 for chance in during)
