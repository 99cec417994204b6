"""A balance report in the terminal: the findings, and the figures that matter most."""

from collections.abc import Sequence
from itertools import groupby

from duellum.cards.card import PARAGON
from duellum.cli.batch.text import (
    count_games,
    points_cells,
    rate_cells,
    say_how_games_end,
    say_wrapped,
)
from duellum.cli.output import print_table, say
from duellum.content.rulebook import title_of
from duellum.lab.balance.figures import BalanceFigures, CardFigures, Figure, Topic

_CARDS_AT_EACH_END = 5
_OWN_CARDS_AT_EACH_END = 20
_FINDINGS_A_VERDICT = 6


def show_balance(figures: BalanceFigures) -> None:
    decks = ", random decks" if figures.random_decks else ""
    decks += f" and {figures.card_games:,} to test cards" if figures.card_games else ""
    say(f"{title_of(figures.rules)}, {count_games(figures.games)}{decks}, seed {figures.seed}\n")
    _show_findings(figures)
    if figures.turns is None:
        return
    own = [card for card in figures.cards if card.in_sheet]
    _show_cards(own, "In the sheet", _OWN_CARDS_AT_EACH_END)
    _table(
        ("Deck", "Games", "Wins", "95% interval"),
        [(deck.name, *_rate(deck.win_rate)) for deck in figures.decks if deck.win_rate],
    )
    _table(
        ("Matchup", "Games", "Wins", "95% interval", "First player"),
        [
            (m.label, *_rate(m.rate), _percent(m.first_player_win_rate))
            for m in figures.matchups
            if m.games
        ],
    )
    paragons = [card for card in figures.cards if card.type == PARAGON and figures.random_decks]
    _table(
        ("Paragon", "Games", "Wins", "95% interval"),
        [(card.name, *_rate(card.win_rate)) for card in paragons if card.win_rate],
    )
    _show_cards([card for card in figures.cards if not card.in_sheet], "Card", _CARDS_AT_EACH_END)
    say()
    if figures.first_player:
        _, wins, interval = _rate(figures.first_player)
        say(f"First player wins: {wins} ({interval})")
    say_how_games_end(figures.turns, figures.endings)


def _show_findings(figures: BalanceFigures) -> None:
    for (topic, verdict), group in groupby(figures.findings, lambda f: (f.topic, f.verdict)):
        findings = list(group)
        shown = findings[:_FINDINGS_A_VERDICT] if topic is Topic.CARD else findings
        for finding in shown:
            say_wrapped(f"- {finding.text}")
        if rest := [finding.subject for finding in findings[len(shown) :]]:
            say_wrapped(f"- Also {verdict}: {'; '.join(rest)}.")
    say_wrapped(figures.caveat, indent="")


def _show_cards(cards: Sequence[CardFigures], heading: str, at_each_end: int) -> None:
    rows = [
        (
            card.name,
            *points_cells(worth),
            *(_percent(rate) for rate in (card.drawn_win_rate, card.never_seen_win_rate)),
            _percent(card.play_rate),
        )
        for card in cards
        if (worth := card.worth)
    ]
    if (hidden := len(rows) - 2 * at_each_end) > 1:
        rows[at_each_end:-at_each_end] = [(f"({hidden} more)", "", "", "", "", "")]
    _table((heading, "Worth", "95% interval", "Wins drawn", "Wins unseen", "Played"), rows)


def _table(headers: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    if rows:
        say()
        print_table(headers, rows)


def _rate(rate: Figure) -> tuple[str, str, str]:
    return f"{rate.games:,}", *rate_cells(rate)


def _percent(rate: Figure | None) -> str:
    return "" if rate is None else f"{rate.value:.1%}"
