"""Random play passes every check, and the checks notice faults that are planted for them."""

import shlex
import sys
from pkgutil import resolve_name

import pytest

from tests.support import checks, harness
from tests.support.harness import HarnessError, Run, never_checked, play
from tests.support.positions import GAMES, SCENARIOS

uncompiled = pytest.mark.source  # Compiled calls cannot be patched.


@pytest.mark.parametrize("rules", GAMES)
def test_random_play_passes_every_check(rules):
    sheet = str(SCENARIOS / f"{rules}-extra-cards.csv")
    counts = play(Run(rules, games=36, density=120, games_a_pool=12, sheet=sheet))
    assert never_checked(counts) == []
    assert counts["board"] == counts["decision"]


def test_a_run_that_checks_too_little_fails(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["harness", "lanes", "--games=1"])
    with pytest.raises(SystemExit, match=r"Never checked.*generated cards"):
        harness.main()


def test_a_failure_gives_the_command_that_repeats_it(monkeypatch):
    def fails_in_long_games(trial):
        assert len(trial.moves) < 60

    monkeypatch.setattr(harness, "SHARE_OF_DECISIONS", {fails_in_long_games: 1 / 100})
    with pytest.raises(HarnessError) as first:
        play(Run("lanes", games=30, seed=3, first_game=3))
    command = shlex.split(str(first.value).rpartition("To repeat it: ")[2])
    monkeypatch.setattr(sys, "argv", command[2:])
    with pytest.raises(HarnessError) as second:
        harness.main()
    assert str(second.value) == str(first.value)


def _sharing_the_hand(copy):
    def faulty(side):
        other = copy(side)
        other.hand = side.hand
        return other

    return faulty


def _losing_the_card(put_in_deck):
    return lambda side, card, place: None


def _leaving_it_in_the_pile(take_out):
    return lambda state, entity: entity.is_live() and take_out(state, entity)


def _showing_all(pile_seen):
    return lambda side, zone, viewer, unknown: pile_seen(side, zone, side.seat, unknown)


def _costing_health(refusal):
    def faulty(state, move):
        state.p1.player.damage += 1
        return refusal(state, move)

    return faulty


def _without_the_count(write_move):
    return lambda state, move: write_move(state, move).replace("#2", "")


def _disturbing_chance(moved):
    def faulty(state, *details):
        state.chance.drawn += state.log is not None
        moved(state, *details)

    return faulty


def _returning(value):
    return lambda original: lambda *_: value


FAULTS = [
    ("engine.state.Side.copy", _sharing_the_hand, checks.copies, "copy changed"),
    ("engine.zones._put_in_deck", _losing_the_card, checks.cards, "cards were lost"),
    ("engine.zones.take_out", _leaving_it_in_the_pile, checks.cards, "two places"),
    ("engine.settle.is_dying", _returning(False), checks.board, "is dead"),
    ("engine.sight._pile_seen", _showing_all, checks.secrets, "sight leaks"),
    ("engine.events.Event.seen_by", lambda _: lambda e, _: e, checks.secrets_in_events, "leak"),
    ("api.game.refusal", _costing_health, checks.refusals, "changed the game"),
    ("api.game.refusal", _returning(""), checks.refusals, "with a reason"),
    ("api.game.write_move", _without_the_count, checks.notation, "reads back"),
    ("engine.event_log.moved", _disturbing_chance, checks.events_on_or_off, "goes on differently"),
]


@uncompiled
@pytest.mark.parametrize(("name", "spoil", "check", "complaint"), FAULTS)
def test_a_planted_fault_is_noticed(monkeypatch, name, spoil, check, complaint):
    monkeypatch.setattr(f"duellum.{name}", spoil(resolve_name(f"duellum.{name}")))
    monkeypatch.setattr(harness, "SHARE_OF_DECISIONS", {check: 1 / 3})
    with pytest.raises(HarnessError, match=complaint):
        play(Run("parallel", games=2))
