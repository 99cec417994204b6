import json

import pytest

from duellum.records import storage
from duellum.records.history import pool_of
from duellum.server.replays.frames import frames
from duellum.server.tables.position import position
from tests.support.positions import GAMES, dealt, played

pytestmark = pytest.mark.wheel  # Whole games are drawn.


def frames_of(fields, viewpoint):
    game = storage.from_json(json.dumps(fields), "The record")
    return list(frames(game, pool_of(game), viewpoint))


@pytest.fixture(scope="module", params=GAMES)
def record(request):
    game = played(dealt(request.param), 60)
    if game.outcome is None:
        game.push("concede")
    return game.record()


@pytest.fixture
def fields(record):
    return json.loads(record.to_json())


@pytest.mark.parametrize("seat", [0, 1])
def test_a_players_frames_are_what_they_knew_then(record, fields, seat):
    game, told = record.game(0), []
    for move, frame in zip((None, *record.moves), frames_of(fields, f"p{seat + 1}"), strict=True):
        if move:
            game.push(move)
        view = game.view(seat)
        told += frame["events"]
        assert frame["position"] == position(view)
        assert told == [{"kind": event.kind, **event.details} for event in view.events]


def test_all_cards_are_shown_to_one_who_asks(fields):
    for frame in frames_of(fields, "all"):
        piles = [pile for each in frame["position"]["players"] for pile in each["piles"].values()]
        assert all(len(pile["cards"]) == pile["size"] for pile in piles)
        assert not any("a card" in line for line in frame["log"] if "redraw" not in line)


def drawn(position):
    """What events can tell."""

    def player(each):
        piles = {
            name: (pile["size"], name == "deck" or sorted(card["name"] for card in pile["cards"]))
            for name, pile in each["piles"].items()
        }
        keys = ("name", "place", "host", "attack", "health", "max_health", "keywords", "resting")
        board = {piece["id"]: [piece[key] for key in keys] for piece in each["board"]}
        return piles, board, each["health"], each["energy"]

    players = [player(each) for each in position["players"]]
    return players, [position[key] for key in ("turn", "active", "first_player", "outcome")]


@pytest.mark.parametrize("viewpoint", ["p1", "p2", "all"])
def test_past_a_move_that_no_longer_replays_the_events_draw_the_game(fields, viewpoint):
    whole = frames_of(fields, viewpoint)
    fields["moves"][4] = "play No Such Card"
    broken = frames_of(fields, viewpoint)
    assert [frame["replays"] for frame in broken] == [True] * 5 + [False] * (len(whole) - 5)
    for sketch, frame in zip(broken, whole, strict=True):
        assert drawn(sketch["position"]) == drawn(frame["position"])
        assert sketch["log"] == frame["log"]


@pytest.mark.parametrize("rules", GAMES)
def test_an_unfinished_game_replays_again_at_its_stored_position(rules):
    fields = json.loads(played(dealt(rules), 6).record().to_json())
    fields["moves"][2] = "play No Such Card"
    replays = [frame["replays"] for frame in frames_of(fields, "all")]
    assert replays == [True, True, True, False, False, False, True]
