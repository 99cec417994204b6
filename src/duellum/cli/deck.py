"""`duellum deck`: list, check, export and build decks."""

from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.deck_build import build
from duellum.cli.options import (
    CardsOption,
    HouseOption,
    JsonOption,
    RulesOption,
    SkipRefusedOption,
    choose_pool,
    choose_rules,
    parse_house,
)
from duellum.cli.output import print_json, print_table, say
from duellum.errors import DeckError, DuellumError

if TYPE_CHECKING:
    from duellum.cards.card import Deck

app = typer.Typer(help="List, check, export and build decks.", no_args_is_help=True)

DeckArgument = Annotated[
    str, typer.Argument(metavar="DECK", help="A file, a deck code or a bundled deck's name.")
]


@app.command("list")
def list_decks(rules: RulesOption = None, as_json: JsonOption = False) -> None:
    """List a game's bundled decks."""
    from duellum.api.library import bundled_decks

    game = choose_rules(rules)
    decks = bundled_decks(game)
    if as_json:
        plans = {name: deck.plan for name, deck in decks.items()}
        print_json({"rules": game.name, "decks": list(decks), "plans": plans})
    else:
        print_table((f"{game.title} deck", "Plan"), ((d.name, d.plan) for d in decks.values()))


@app.command()
def check(
    source: DeckArgument,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Check a deck against the deck rules."""
    from duellum.api.library import check_deck
    from duellum.cards.card import Deck
    from duellum.rules.house import house_rules

    overrides = parse_house(house)
    game = choose_rules(rules, cards, [source])
    try:
        numbers = house_rules(game, overrides)
        deck, problems = check_deck(game, source, choose_pool(game, cards, skip_refused), numbers)
    except DuellumError as error:
        deck, problems = Deck(()), error.problems
    if as_json:
        print_json({"ok": not problems, **_contents(deck), "errors": problems})
    elif not problems:
        paragon = f" and the Paragon {deck.paragon}" if deck.paragon else ""
        size = f"{len(deck.cards)} cards{paragon}"
        say(f"{deck.name or 'This'} is a legal {game.title} deck: {size}.")
    if problems:
        raise DeckError(problems)


@app.command()
def export(
    source: DeckArgument,
    code: Annotated[bool, typer.Option("--code", help="Print a code to paste in a chat.")] = False,
    rules: RulesOption = None,
    cards: CardsOption = None,
    skip_refused: SkipRefusedOption = False,
    house: HouseOption = None,
    as_json: JsonOption = False,
) -> None:
    """Print a legal deck as a list, or as a code."""
    from duellum.api.library import load_deck
    from duellum.decks.code import deck_to_code
    from duellum.decks.text import deck_to_text
    from duellum.rules.house import house_rules

    overrides = parse_house(house)
    game = choose_rules(rules, cards, [source])
    pool = choose_pool(game, cards, skip_refused)
    deck = load_deck(game, source, pool, house_rules(game, overrides))
    if as_json:
        forms = {"text": deck_to_text(deck, pool), "code": deck_to_code(deck, game.name)}
        print_json({"rules": game.name, "name": deck.name, **_contents(deck), **forms})
    else:
        say(deck_to_code(deck, game.name) if code else deck_to_text(deck, pool).rstrip())


app.command()(build)


def _contents(deck: "Deck") -> dict[str, object]:
    return {"paragon": deck.paragon, "cards": Counter(deck.cards)}
