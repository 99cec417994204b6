import pytest

import duellum
from duellum.api.library import bundled_decks
from duellum.server.tables.position import PILES, offers, position

SAME_IN_A_PIECE = (
    *("id", "name", "type", "place", "host", "attack", "health", "max_health", "keywords"),
    *("counters", "resting", "silenced", "granted"),
)


def named(shown, spot):
    """The name of the card at a spot, or the seat of a player."""
    if spot is None or spot["zone"] == "player":
        return spot and spot["seat"]
    if spot["zone"] == "board":
        pieces = (piece for player in shown["players"] for piece in player["board"])
        return next(piece["name"] for piece in pieces if piece["id"] == spot["id"])
    player = shown["players"][spot["seat"]]
    if spot["zone"] == "paragon":
        return player["paragon"]["name"]
    return player["piles"][spot["zone"]]["cards"][spot["index"]]["name"]


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_it_agrees_with_the_public_view(rules, chance, host):
    faces = host.http.get(
        host.services.card_sets.address_of(host.services.card_sets.get(rules).digest)
    )
    faces, decks = faces.json()["cards"], list(bundled_decks(rules))
    for index, deck in enumerate(decks):
        game = duellum.new_game(rules, seed=index, decks=(deck, decks[index - 1]))
        while game.outcome is None:
            view = game.view(game.to_move)
            shown = position(view)
            for player, face in zip(shown["players"], view.players, strict=True):
                for piece, card in zip(player["board"], face.board, strict=True):
                    assert all(piece[key] == getattr(card, key) for key in SAME_IN_A_PIECE)
                    assert piece["name"] in faces
                for zone in PILES:
                    pile, known = player["piles"][zone], getattr(face, zone)
                    assert pile["size"] == known.size
                    assert [card["name"] for card in pile["cards"]] == [c.name for c in known.cards]
                costs = [
                    c.get("cost", faces[c["name"]]["cost"])
                    for c in player["piles"]["hand"]["cards"]
                ]
                assert costs == [card.cost for card in face.hand.cards]
            pairs = list(zip(offers(view), view.legal_moves(), strict=bool(game.turn)))
            for offer, move in pairs[-3:] + pairs[:3]:
                meant = view.explain(move)
                assert named(shown, offer.get("source")) == (meant.card and meant.card.name)
                assert named(shown, offer.get("target")) == getattr(
                    meant.target, "name", meant.target
                )
                for key in ("kind", "place", "number", "answer"):
                    assert offer.get(key) == getattr(meant, key)
            game.push(chance.choice(game.legal_moves()))
