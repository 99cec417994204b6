"""One run of `duellum balance --meta`, and its files."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path

from duellum.api.library import load_deck, starter_decks
from duellum.cli.batch.options import RunOptions
from duellum.cli.batch.reporting_run import check_folder, command_line, write_json
from duellum.cli.batch.rounds import run_search
from duellum.cli.batch.text import count_games, say_wrapped
from duellum.cli.output import print_json, print_table, say
from duellum.decks.text import deck_to_text
from duellum.files.saving import write_whole
from duellum.lab.balance.figures import Figure
from duellum.lab.deck_search.games import Setting
from duellum.lab.meta.figures import FORMAT, FORMAT_VERSION, MetaFigures
from duellum.lab.meta.search import Meta, MetaPlan, find_meta
from duellum.lab.report.files import PAGE, write_meta
from duellum.lab.report.run import Run
from duellum.lab.report.units import WHOLE_RATE

_DECKS, _REPLAYS = "decks", "replays"


def run_meta(
    setting: Setting,
    decks: Sequence[str] | None,
    featured: Iterable[str],
    games: int,
    seed: int,
    options: RunOptions,
    sheet: Path | None,
    as_json: bool,
) -> None:
    game, pool, out = setting.rules, setting.pool, options.out
    assert out is not None
    sources = decks or starter_decks(game, pool, setting.house)
    given = tuple(load_deck(game, source, pool, setting.house) for source in sources)
    plan = MetaPlan(given, games, tuple(sorted(featured)))
    search = find_meta(setting, plan, seed)
    setting.check_bot(given[0])
    check_folder(out, (_DECKS, _REPLAYS), FORMAT, sheet)
    meta = run_search(search, options, seed, setting.bot, vars(setting) | vars(plan), games)
    report = {"format": FORMAT, "version": FORMAT_VERSION, **asdict(meta.figures)}
    write_json(out, report)
    _write_files(meta, setting, out)
    if as_json:
        print_json(report)
    else:
        _show(meta.figures, game.title)
        say(f"\nReport: {out / PAGE}, with JSON, deck lists and replays beside it")


def _write_files(meta: Meta, setting: Setting, out: Path) -> None:
    texts = {card.name: card.text for card in setting.pool}
    write_meta(meta.figures, out, Run(command_line(), card_texts=texts))
    for folder in (_DECKS, _REPLAYS):
        (out / folder).mkdir(exist_ok=True)
    for earlier in (*out.glob(f"{_DECKS}/best-*.txt"), *out.glob(f"{_REPLAYS}/loop-[0-9]*.json")):
        earlier.unlink()
    for deck in meta.built:
        name = re.sub(r"\W+", "-", deck.name.lower())
        write_whole(out / _DECKS / f"{name}.txt", deck_to_text(deck, setting.pool).encode())
    for name, record in meta.records.items():
        record.save(out / name)


def _show(figures: MetaFigures, title: str) -> None:
    say(f"{title}, {count_games(figures.games)} by {figures.bot}, seed {figures.seed}\n")
    for finding in figures.findings:
        say_wrapped(f"- {finding.text}")
    say()
    print_table(
        ("Deck", "Lasts", "Share", "v the field", "v built decks", "v given decks"),
        (
            (
                deck.name,
                "yes" if deck.lasts else f"as {deck.variant_of}" if deck.variant_of else "no",
                WHOLE_RATE.show(deck.share),
                WHOLE_RATE.show(deck.against_field),
                _cell(deck.against_built),
                _cell(deck.against_given),
            )
            for deck in figures.decks
        ),
    )
    say(f"\nFirst player wins: {_cell(figures.first_player)}")


def _cell(rate: Figure | None) -> str:
    return f"{WHOLE_RATE.show(rate.value)} ({WHOLE_RATE.interval(rate)})" if rate else ""
