from random import Random

import pytest

from duellum.api.game import events_of, game_from, state_of
from duellum.api.library import load_pool
from duellum.api.new_game import make_match
from duellum.cards.card import Deck
from duellum.lab.usage import UsageTracker
from duellum.records.start import Deal
from tests.support.balance import PLAIN, deck_of, trials_of

ROOMY = {"deck_size": 20, "health": 4, "hand_limit": 20}  # No drawn card is lost.


def played_out(deal, seed):
    game, chance = game_from(deal, []), Random(seed)
    watch = UsageTracker(state_of(game))
    while game.outcome is None:
        move, seat, turn = chance.choice(game.legal_moves()), game.to_move, game.turn
        game.push(move)
        watch.note(move, seat, turn)
    return game, watch.usage()


def movements(game, seat):
    """Each movement of a card out of the seat's zones, with the turn."""
    turn = 0
    for event in events_of(game):
        if event.kind == "turn":
            turn = event.details["amount"]
        elif event.kind == "card" and event.details["from_seat"] == seat:
            yield turn, event.details["cause"], event.details["card"]


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_usage_agrees_with_the_events(rules, tmp_path):
    kind = "melee" if rules == "lanes" else "unit"
    rows = [f"{name},{kind},{c},{a},{h}," for name, c, a, h in PLAIN]
    rows += ["Chief,paragon,2,2,2,earthen"] * (rules == "parallel")
    (tmp_path / "s.csv").write_text("\n".join(["name,type,cost,attack,health,faction", *rows]))
    deck = Deck(deck_of(PLAIN).cards, "Chief" if rules == "parallel" else None)
    match = make_match(rules, (deck, deck), tmp_path / "s.csv", ROOMY)
    swaps = 0
    for seed in range(8):
        deal = Deal(match, seed, seed % 2)
        game, usages = played_out(deal, seed)
        for seat, usage in enumerate(usages):
            moved = list(movements(game, seat))
            by = {
                why: [card for _, cause, card in moved if cause == why]
                for why in ("deal", "mulligan", "draw", "bank")
            }
            opening = by["deal"].copy()
            for card in by["mulligan"]:
                opening.remove(card)
            first_plays = {card: (t + 1) // 2 for t, why, card in moved[::-1] if why == "play"}
            assert list(usage.order[: len(by["deal"])]) == by["deal"]
            assert usage.dealt == len(opening)
            assert set(usage.swapped) == set(by["mulligan"])
            assert set(usage.opening) == set(opening)
            assert set(usage.drawn) == {*opening, *by["draw"]}
            assert set(usage.unseen) == set(deck.cards) - set(usage.drawn)
            assert set(usage.banked) == set(by["bank"])
            assert dict(zip(usage.played, usage.turns, strict=True)) == first_plays
            swaps += len(usage.swapped)
    assert swaps


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_only_cards_from_the_players_own_deck_count(rules):
    job = trials_of(rules, load_pool(rules))
    for index in range(12):
        deal = job.deal(index)
        _, usages = played_out(deal, index)
        for deck, usage in zip(deal.match.decks, usages, strict=True):
            assert sorted(usage.order) == sorted(deck.cards)
            assert {*usage.opening, *usage.banked} <= set(usage.drawn) <= set(deck.cards)
            assert set(usage.played) <= {*usage.drawn, deck.paragon}
            assert not set(usage.unseen) & set(usage.drawn)


def test_a_created_copy_is_not_the_card_in_the_deck(tmp_path):
    rows = [f"Maker {n},spell,0,,,Create a Prize in your hand." for n in range(9)]
    sheet = tmp_path / "s.csv"
    sheet.write_text("\n".join(["name,type,cost,attack,health,text", "Prize,melee,0,5,5,", *rows]))
    deck = ["Prize", *[f"Maker {n}" for n in range(9)] * 2]
    match = make_match("lanes", (deck, deck), sheet, {"deck_size": 19, "health": 3})
    only_copies = 0
    for seed in range(8):
        deal = Deal(match, seed, 0)
        game, usages = played_out(deal, seed)
        for seat, usage in enumerate(usages):
            prize = {cause for _, cause, card in movements(game, seat) if card == "Prize"}
            if "play" in prize and not prize & {"deal", "draw"}:
                only_copies += 1
                assert "Prize" in usage.unseen
                assert "Prize" not in (*usage.drawn, *usage.played)
    assert only_copies
