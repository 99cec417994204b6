"""What must hold of any game, at a decision and at its end.

Each check takes a Trial, and counts in `trial.counts` whatever it did test.
"""

import json
import pickle
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import duellum
from duellum.api.game import Game, events_of, sight_in, state_of
from duellum.engine.codes import ARTIFACT, BOARD, RELIC, UNIT, UPGRADE
from duellum.engine.stats import refresh
from duellum.engine.steps.creating import Offer
from duellum.notation.moves import read_move
from duellum.records.position import dump_position, load_position
from tests.support.tables import Table
from tests.support.twins import game_at, with_other_secrets, with_secrets_renamed

MOST_DECISIONS = 50_000
_MOVES_AHEAD = 8
_SCRAPS = (">", "#2", "#0", " at ", " at m1", " at 99", "p1:", "waste:", '"', " ability 2", "p2")


@dataclass
class Trial:
    """One game under test. `chance` is the checks' own, so that they never steer the game."""

    table: Table
    game: Game
    chance: Random
    counts: Counter
    moves: list = field(default_factory=list)
    foreign_moves: list = field(default_factory=list)


def position(game):
    return dump_position(state_of(game))


def play_at_random(game, chance, most=MOST_DECISIONS):
    moves = []
    while game.outcome is None and len(moves) < most:
        moves.append(chance.choice(game.legal_moves()))
        game.push(moves[-1])
    return moves


def _all_cards(state):
    cards = [piece.card for piece in state.pieces()]
    for side in (state.p1, state.p2):
        cards += side.hand + side.deck + side.discard + side.bank + side.singularity
    return cards if state.resolving is None else [*cards, state.resolving]


def board(trial):
    state = state_of(trial.game)
    numbers = state.rules.numbers
    uids = [piece.uid for piece in state.pieces()]
    assert len(set(uids)) == len(uids), "two board cards share an id"
    for side in (state.p1, state.p2):
        assert len(side.hand) <= numbers["hand_limit"], "a hand is over its limit"
        assert 0 <= side.energy <= numbers.get("max_mana", side.energy), "energy is out of range"
        kinds = Counter(piece.kind for piece in side.board)
        assert kinds[UNIT] <= numbers.get("unit_limit", kinds[UNIT]), "too many Units"
        assert kinds[RELIC] <= numbers.get("relic_limit", 0), "too many Relics"
        places = [piece.place for piece in side.board if piece.kind & (UNIT | ARTIFACT)]
        room = 2 * numbers["slots"] if "slots" in numbers else len(places)
        assert places == sorted(set(places)), "places are shared or out of order"
        assert all(1 <= place <= room for place in places), "a card is in no place"
        for index, piece in enumerate(side.board):
            assert (piece.zone, piece.seat, piece.index) == (BOARD, side.seat, index)
    trial.counts["board"] += 1
    if not state.asking or state.question().kind == "block":
        _settled_board(state)
        trial.counts["settled board"] += 1


def _settled_board(state):
    """A card's choice may come in the middle of a sentence, before the check of C4."""
    assert min(state.p1.player.health(), state.p2.player.health()) > 0, "a fallen player plays on"
    fresh = state.copy()
    refresh(fresh)
    for kept, worked_out in zip(state.pieces(), fresh.pieces(), strict=True):
        for stat in ("attack", "max_health", "damage", "keywords"):
            assert getattr(kept, stat) == getattr(worked_out, stat), f"{stat} is out of date"
    assert state.resolving is None, "a played card never reached a pile"
    for piece in state.pieces():
        name = piece.card.definition.name
        assert piece.attack >= 0, f"{name} has less than no attack"
        if piece.kind & (UNIT | ARTIFACT):
            assert 0 < piece.health() <= piece.max_health, f"{name} is dead, or overhealed"
        host = state.piece(piece.host)
        if piece.kind == UPGRADE:
            assert host is not None and host.kind == UNIT, f"{name} has no host"  # noqa: PT018
        else:
            assert not piece.host, f"{name} has a host"


def cards(trial):
    """Every card is somewhere once, unless an event took it out of the game."""
    held = _all_cards(state_of(trial.game))
    assert len({id(card) for card in held}) == len(held), "a card is in two places"
    listed = Counter(
        (seat, name)
        for seat, deck in enumerate(trial.table.decks)
        for name in (*deck.cards, deck.paragon)
    )
    doubled = Counter((c.owner, c.definition.name) for c in held if not c.token) - listed
    assert not doubled, f"cards were doubled: {doubled}"
    expected = Counter(name for deck in trial.table.decks for name in deck.cards)
    for event in events_of(trial.game):
        if event.kind == "card":
            details = event.details
            expected[details["card"]] += details["from_zone"] == "nowhere"
            expected[details["card"]] -= details["to_zone"] == "nowhere"
    expected.subtract(card.definition.name for card in held)
    state = state_of(trial.game)
    if state.asking and isinstance(
        state.asking_frame().program.steps[state.asking_frame().next - 2], Offer
    ):
        side = state.side(state.to_move)
        expected.update(card.definition.name for card in side.deck if side.is_viewed(card))
    astray = {name: count for name, count in expected.items() if count}
    assert not astray, f"cards were lost (+) or appeared (-): {astray}"
    trial.counts["cards"] += 1


def legal_moves(trial):
    moves = trial.game.legal_moves()
    assert len(set(moves)) == len(moves) > 0, "the legal moves are none, or repeat"
    quiet = game_at(state_of(trial.game).copy())
    for move in moves:
        quiet.copy().push(move, seat=quiet.to_move)
    trial.counts["legal move"] += len(moves)


def notation(trial):
    game = trial.game
    view = game.view(game.to_move)
    for move in game.legal_moves():
        text = game.notation(move)
        assert view.notation(move) == text, f"a view writes {text!r} otherwise"
        assert _read(game, text) == move, f"{text!r} reads back as another move"
        trial.counts["notation"] += 1


def _read(game, text):
    return read_move(state_of(game), text)


def refusals(trial):
    game, chance = trial.game, trial.chance
    legal = game.legal_moves()
    before = position(game), len(events_of(game))
    attempts = [("wrong seat", chance.choice(legal), 1 - game.to_move)]
    attempts.append(("wrong seat", game.notation(chance.choice(legal)), 1 - game.to_move))
    for kind, moves in (("stale move", trial.moves), ("foreign move", trial.foreign_moves)):
        illegal = [move for move in moves if move not in legal and move != "timeout"]
        attempts += [(kind, move, None) for move in chance.sample(illegal, min(len(illegal), 6))]
    for _ in range(6):
        text = _mangled(game.notation(chance.choice(legal)), game, chance)
        if not _reads_as_legal(game, text):
            attempts.append(("mangled notation", text, None))
    for kind, move, seat in attempts:
        reason = _refusal(game, move, seat)
        assert reason, f"the {kind} {move!r} was not refused with a reason"
        trial.counts[f"refused: {kind}"] += 1
    assert (position(game), len(events_of(game))) == before, "a refused move changed the game"
    assert game.legal_moves() == legal, "a refused move changed the legal moves"


def _refusal(game, move, seat):
    try:
        game.push(move, seat)
    except duellum.IllegalMove as error:
        return str(error)
    return ""


def _mangled(text, game, chance):
    state = state_of(game)
    names = [card.definition.name for card in _all_cards(state)] + ["p1", "p2"]
    own = [card.definition.name for card in state.side(game.to_move).hand] or names
    pieces = [piece.card.definition.name for piece in state.pieces()] + ["p1", "p2"]
    cut = chance.randrange(len(text) + 1)
    return chance.choice(
        [
            text[:cut],
            text[:cut] + chance.choice(_SCRAPS) + text[cut:],
            text + chance.choice(_SCRAPS),
            f"{text.partition(' > ')[0]} > {chance.choice(pieces)}",
            f"{chance.choice(['attack', 'use'])} {chance.choice(pieces)} > {chance.choice(pieces)}",
            f"{chance.choice(['play', 'bank', 'redraw'])} {chance.choice(own)}",
            f"{chance.choice(['play', 'use', 'block', 'choose'])} {chance.choice(names)}",
        ]
    )


def _reads_as_legal(game, text):
    try:
        return _read(game, text) in game.legal_moves()
    except duellum.IllegalMove:
        return False


def copies(trial):
    game = trial.game
    before = position(game)
    explorer, witness = game.copy(), game.copy()
    assert position(explorer) == before, "a copy differs from its source"
    moves = play_at_random(explorer, trial.chance, _MOVES_AHEAD)
    assert position(game) == before, "playing on a copy changed its source"
    assert position(witness) == before, "playing on a copy changed another copy"
    state = state_of(game)
    stored = load_position(json.loads(json.dumps(before)), state.rules, state.catalog)
    _assert_continues(game_at(stored), moves, explorer, "a stored position")
    _assert_continues(witness, moves, explorer, "a second copy")
    trial.counts["copy"] += 1
    trial.counts["copy in a decision"] += state.asking and game.turn > 0


def pickles(trial):
    explorer = trial.game.copy()
    moves = play_at_random(explorer, trial.chance, _MOVES_AHEAD)
    view = trial.game.view(trial.game.to_move)
    game, moves, thawed = pickle.loads(pickle.dumps((trial.game, moves, view)))
    assert (thawed.to_json(), thawed.events) == (view.to_json(), view.events), "a view's pickle"
    _assert_continues(game, moves, explorer, "a pickled game")
    trial.counts["pickle"] += 1


def _assert_continues(game, moves, expected, what):
    for move in moves:
        game.push(move)
    assert position(game) == position(expected), f"{what} goes on differently"


def secrets(trial):
    for viewer in (0, 1, None):
        view = trial.game.view(viewer)
        twin = with_other_secrets(trial.game, viewer, trial.chance)
        other = twin.view(viewer)
        assert dump_position(sight_in(view)) == dump_position(sight_in(other)), "a sight leaks"
        assert view.legal_moves() == other.legal_moves(), "the legal moves leak"
        assert view.to_json() == other.to_json(), "a view's JSON leaks"
        seed = trial.chance.getrandbits(32)
        assert position(view.sample(seed)) == position(other.sample(seed)), "a sample leaks"
        who = "spectator" if viewer is None else "player"
        trial.counts[f"secrets from a {who}"] += position(twin) != position(trial.game)


def secrets_in_events(trial):
    viewer = trial.chance.choice((0, 1, None))
    moves = _as_moves(trial)
    twin = with_secrets_renamed(trial.table, trial.game, moves, viewer)
    if twin is not None:
        assert twin.view(viewer).events == trial.game.view(viewer).events, "the events leak"
        trial.counts["secrets in events"] += 1


def _as_moves(trial):
    return [_read(trial.game, move) if move == "timeout" else move for move in trial.moves]


def samples(trial):
    game, chance = trial.game, trial.chance
    viewer = chance.choice((game.to_move, game.to_move, 1 - game.to_move, None))
    view = game.view(viewer)
    seed = chance.getrandbits(32)
    sample = view.sample(seed)
    assert position(view.sample(seed)) == position(sample), "one seed gave two samples"
    again = sample.copy().view(viewer)
    assert again.legal_moves() == view.legal_moves(), "a sample has other legal moves"
    assert again.to_json() == view.to_json(), "a sample disagrees with its view"
    assert again.events == view.events, "a sample has other events"
    play_at_random(sample, chance)
    assert sample.outcome is not None, "a sample does not end"
    trial.counts["sample"] += 1


def events_on_or_off(trial):
    quiet, told = trial.table.new_game(), trial.table.new_game()
    events_of(told)
    _assert_continues(quiet, trial.moves, trial.game, "a game without events")
    _assert_continues(told, trial.moves, trial.game, "a game with events")
    assert state_of(quiet).log is None
    assert events_of(quiet) == events_of(told), "events worked out afterwards differ"
    trial.counts["events on or off"] += 1


def record(trial):
    with TemporaryDirectory() as folder:
        path = Path(folder) / "game.json"
        trial.game.record().save(path)
        replayed = duellum.load_record(path).game()
    assert replayed.outcome == trial.game.outcome, "a record replays to another outcome"
    assert position(replayed) == position(trial.game), "a record replays to another end"
    trial.counts["record"] += 1
