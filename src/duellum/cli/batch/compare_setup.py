"""From the arguments of `duellum compare` to the experiment that they ask for."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import typer

from duellum.api.inference import infer_rules
from duellum.cards.card import CardPool
from duellum.cli.options import choose_pool, choose_rules, load_or_skip
from duellum.content.games import find_game
from duellum.lab.compare.experiments import Baseline, Experiment
from duellum.lab.compare.figures import Kind
from duellum.lab.compare.plan import Field
from duellum.lab.compare.sources import Source, common_kind, game_of_house, read_source
from duellum.lab.compare.sweep import SweepSyntaxError, parse_sweep
from duellum.lab.compare.versions import Version
from duellum.rules.house import house_rules


@dataclass(frozen=True)
class Shared:
    """The options that apply to every version."""

    rules: str | None
    cards: Path | None
    skip_refused: bool
    house: dict[str, str]
    field: Field


def set_up_comparison(arguments: Sequence[str], shared: Shared) -> Experiment:
    if len(arguments) not in (1, 2):
        raise typer.BadParameter(
            "give one or two versions, such as old.csv new.csv or health=30 health=20, or --sweep",
            param_hint="[BEFORE] AFTER",
        )
    sources = _sources(arguments, shared)
    kind = common_kind(sources)
    baseline = _baseline(kind, sources, shared)
    if kind is Kind.DECK:
        return baseline.decks(sources)
    if kind is Kind.HOUSE:
        return baseline.house(sources)
    pools = [_pool(baseline, source, shared.skip_refused) for source in sources]
    return baseline.sheets(arguments, pools)


def set_up_sweep(option: str, arguments: Sequence[str], shared: Shared) -> Experiment:
    try:
        request = parse_sweep(option)
    except SweepSyntaxError as error:
        raise typer.BadParameter(str(error), param_hint="--sweep") from None
    sources = _sources(arguments, shared)
    if len(sources) > 1 or any(Kind.SHEET not in source.kinds for source in sources):
        raise typer.BadParameter(
            "a sweep takes at most one sheet: give decks with --deck, and house rules with --house",
            param_hint="--sweep",
        )
    baseline = _baseline(Kind.SHEET, sources, shared, request.game)
    for source in sources:
        pool = _pool(baseline, source, shared.skip_refused)
        baseline = replace(baseline, version=replace(baseline.version, pool=pool))
    return baseline.sweep(request)


def _baseline(
    kind: Kind, sources: Sequence[Source], shared: Shared, likely: str | None = None
) -> Baseline:
    texts = [source.text for source in sources]
    sheets = [Path(text) for text in texts if kind is Kind.SHEET] + [shared.cards]
    sheet = next((path for path in sheets if infer_rules(path)), None)
    decks = [*(texts if kind is Kind.DECK else ()), *shared.field.decks]
    game = choose_rules(shared.rules, sheet, decks)
    if shared.rules is None and infer_rules(sheet, decks) is None:
        keys = [*shared.house, *(key for source in sources for key in source.house)]
        game = find_game(likely or game_of_house(keys) or game)
    if kind is Kind.HOUSE:
        label = "the rulebook" + " with --house" * bool(shared.house)
    else:
        label = str(shared.cards or "the bundled set")
    pool = choose_pool(game, shared.cards, shared.skip_refused)
    return Baseline(Version(label, game, house_rules(game, shared.house), pool), shared.field)


def _sources(arguments: Sequence[str], shared: Shared) -> list[Source]:
    game = None if shared.rules is None else find_game(shared.rules)
    return [read_source(argument, game) for argument in arguments]


def _pool(baseline: Baseline, sheet: Source, skip_refused: bool) -> CardPool:
    return load_or_skip(partial(baseline.pool_with, sheet), skip_refused)
