from random import Random

import pytest

from duellum.cards.card import Deck
from duellum.engine.state import Outcome
from duellum.lab.balance.figures import Topic, Verdict
from duellum.lab.balance.tally import BalanceTally, distinct_names
from duellum.lab.game_runner import GameResult
from duellum.lab.players import Failure, MoveTimes
from duellum.lab.usage import Usage
from tests.support.balance import PLAIN, deck_of, figures_of, plain_job

ORDER = deck_of(PLAIN).cards
A, B, C = "Plain 0", "Plain 1", "Plain 9"
IDLE = Usage("", ORDER, 0, (), (), (), (), (), (), ())


def result(index, winner, first=0, usage=(IDLE, IDLE)):
    ending = winner if isinstance(winner, Failure) else Outcome(winner, "health")
    return GameResult(index, first, 10 + index % 2, 50, ending, None, (MoveTimes(),) * 2, usage)


def tallied(job, results):
    tally = BalanceTally(job)
    for each in results:
        tally.add(each)
    return tally.figures()


def counted(figure):
    return pytest.approx(figure.value), figure.games


def said(figures, topic):
    return [finding.text for finding in figures.findings if finding.topic is topic]


def test_each_card_figure_counts_its_own_games(tmp_path):
    early = Usage("", ORDER, 3, (B,), (A,), (A, C), (B,), (A,), (2,), ())
    late = Usage("", ORDER, 0, (), (), (A,), (C,), (A,), (5,), ())
    never = Usage("", ORDER, 0, (), (), (), (A,), (), (), ())
    games = [result(0, 0, usage=(early, late)), result(1, None, usage=(never, early))]
    cards = {card.name: card for card in tallied(plain_job(tmp_path, 2), games).cards}
    card = cards[A]
    assert (card.decks, card.games, card.impact.games) == (("Deck A", "Deck B"), 4, 2)
    assert counted(card.opening_hand_win_rate) == (0.75, 2)
    assert counted(card.drawn_win_rate) == counted(card.played_win_rate) == (0.5, 3)
    assert counted(card.never_seen_win_rate) == (0.5, 1)
    assert counted(card.turn_played) == (3, 3)
    assert counted(card.kept_rate) == (1, 2)
    assert counted(cards[B].kept_rate) == counted(cards[C].play_rate) == (0, 2)
    assert counted(cards[C].drawn_gain) == (0.75, 3)
    assert card.banked_rate is cards[C].turn_played is None


def test_decks_and_matchups_take_a_draw_as_half_and_leave_failures_out(tmp_path):
    endings = [0, 1, None, 0, Failure(None, "broke"), 1]  # A-B, A-C and B-C, twice.
    figures = tallied(plain_job(tmp_path), [result(n, e, n % 2) for n, e in enumerate(endings)])
    assert (figures.games, figures.failed, figures.draws) == (6, 1, 1)
    assert [(m.games, m.win_rate) for m in figures.matchups] == [(2, 1), (1, 0), (2, 0.25)]
    assert [counted(d.win_rate) for d in figures.decks] == [(2 / 3, 3), (1 / 8, 4), (5 / 6, 3)]
    assert counted(figures.decks[2].going_first) == (1, 2)
    assert counted(figures.first_player) == (0.7, 5)
    assert figures.turns.counts == {10: 2, 11: 3}
    assert "1 of the games failed" in said(figures, Topic.SAMPLE)[0]


def shuffled(chance, **fields):
    return IDLE._replace(order=tuple(chance.sample(ORDER, len(ORDER))), **fields)


def test_what_only_looks_good_is_no_finding(tmp_path):
    """Deck B wins most games, and sees its whole deck in those that it wins."""
    chance, games = Random(1), []
    for index in range(300):
        winner = int(chance.random() < 0.8)
        seen = {"drawn": (A,), "played": (A,), "turns": (9,)} if winner else {"unseen": (A,)}
        games.append(result(index, winner, index % 2, (shuffled(chance), shuffled(chance, **seen))))
    figures = tallied(plain_job(tmp_path, 2), games)
    assert next(card for card in figures.cards if card.name == A).drawn_gain.low > 0.9
    assert said(figures, Topic.CARD) == said(figures, Topic.FIRST_PLAYER) == []
    assert "lopsided: Deck B wins" in said(figures, Topic.MATCHUP)[0]


@pytest.mark.parametrize(
    ("games", "wins_in_25", "expected"),
    [(50, 15, None), (2000, 15, "first"), (2000, 10, "second"), (10_000, 13, None)],
    ids=["large but unsure", "first", "second", "sure but small"],
)
def test_a_finding_must_be_both_sure_and_large(tmp_path, games, wins_in_25, expected):
    bare = (IDLE._replace(order=(A, B)),) * 2
    results = (result(n, int(n % 25 >= wins_in_25), usage=bare) for n in range(games))
    found = said(tallied(plain_job(tmp_path, 1), results), Topic.FIRST_PLAYER)
    assert [text.split()[1] for text in found] == ([expected] if expected else [])


def test_a_card_that_is_only_good_early_gets_no_verdict(tmp_path):
    chance = Random(1)
    usages = [(shuffled(chance), shuffled(chance)) for _ in range(200)]
    games = [
        result(n, int(p2.order.index(A) < p1.order.index(A)), usage=(p1, p2))
        for n, (p1, p2) in enumerate(usages)
    ]
    card = next(card for card in tallied(plain_job(tmp_path, 1), games).cards if card.name == A)
    assert (card.impact.low > 0.1, card.verdict) == (True, None)


def test_a_card_that_is_drawn_and_left_is_named(tmp_path):
    chance = Random(1)
    usages = [
        shuffled(
            chance, drawn=(A, B, C), played=(A, B)[: 1 + (n == 0)], turns=(1, 1)[: 1 + (n == 0)]
        )
        for n in range(100)
    ]
    games = [result(n, n % 2, usage=(usage, shuffled(chance))) for n, usage in enumerate(usages)]
    figures = tallied(plain_job(tmp_path, 1), games)
    verdicts = {card.name: card.verdict for card in figures.cards if card.verdict}
    assert verdicts == {B: Verdict.RARELY_PLAYED, C: Verdict.NEVER_PLAYED}


def test_no_games_make_a_report_too(tmp_path):
    figures = figures_of(plain_job(tmp_path), 0)
    assert [finding.text[:21] for finding in figures.findings] == ["Too few games to tell"]
    assert figures.first_player is figures.turns is figures.cards[0].impact is None


def test_every_deck_gets_a_name_of_its_own():
    decks = [Deck((), name=name) for name in ("Red", "Red", "Red (2)", "")]
    assert distinct_names(decks) == ["Red", "Red (3)", "Red (2)", "Deck 4"]
