"""`duellum serve`: host games for browsers."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from duellum.cli.hosting.origins import (
    LOOPBACK,
    names_of,
    network_origin,
    origin_of,
    parse_name,
    parse_origin,
)
from duellum.cli.options import (
    DEFAULT_PORT,
    CardsOption,
    DatabaseOption,
    HouseOption,
    PortOption,
    choose_rules,
    game_source,
    parse_house,
)
from duellum.cli.output import say, warn

if TYPE_CHECKING:
    from duellum.cards.game_def import GameDef, House


def serve(
    host: Annotated[
        str, typer.Option("--host", metavar="ADDRESS", help="Where to listen; 0.0.0.0 is anywhere.")
    ] = LOOPBACK,
    port: PortOption = None,
    db: DatabaseOption = None,
    public_origin: Annotated[
        str | None,
        typer.Option(
            "--public-origin",
            metavar="URL",
            parser=parse_origin,
            help="Where players reach a proxy or a tunnel in front. Invitations link there.",
        ),
    ] = None,
    allow_host: Annotated[
        list[str] | None,
        typer.Option(
            "--allow-host",
            metavar="NAME",
            parser=parse_name,
            help="Another name to answer to. Repeatable.",
        ),
    ] = None,
    bots: Annotated[
        list[str] | None,
        typer.Option("--bot", metavar="SPEC", help="Offer your own bot in the lobby. Repeatable."),
    ] = None,
    cards: CardsOption = None,
    house: HouseOption = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(
            "--rules",
            metavar="GAME",
            parser=game_source,
            help="A game's folder to host too. Repeatable. Also the games that --house changes,"
            " and first the one that --cards does. Default: all, and the sheet's.",
        ),
    ] = None,
    bot_workers: Annotated[
        int | None,
        typer.Option(
            "--bot-workers",
            metavar="N",
            min=1,
            max=1024,
            help="Processes in which bots think. Default: one for each core.",
        ),
    ] = None,
    keep_days: Annotated[
        int | None,
        typer.Option(
            "--keep-days",
            metavar="N",
            min=1,
            max=36_500,
            help="Delete games that ended more than N days ago. Default: keep them all.",
        ),
    ] = None,
) -> None:
    """Host games for browsers, until Ctrl-C."""
    from duellum.cli.hosting.client import MISSING_CLIENT, has_client
    from duellum.cli.hosting.listener import listen
    from duellum.cli.hosting.running import run_server
    from duellum.lab.workers import usable_cores
    from duellum.server.settings import LOOPBACK_HOSTS, Settings, default_database_url

    games = [choose_rules(each) for each in rules or ()]
    with listen(host, DEFAULT_PORT if port is None else port) as listener:
        address, port = listener.getsockname()[:2]
        settings = Settings(
            database_url=default_database_url() if db is None else db,
            allowed_hosts=(*LOOPBACK_HOSTS, host, *names_of(address), *(allow_host or ())),
            share_origin=public_origin or network_origin(address, port),
            games=tuple(game for game in games if game.set_version is None),
            cards=_sheets(rules[0] if rules else None, cards),
            house=_house_rules(games, parse_house(house)),
            bots=tuple(bots or ()),
            bot_workers=bot_workers or usable_cores(),
            keep_days=keep_days,
        )

        def announce() -> None:
            say(f"Duellum is at {origin_of(address, listener.getsockname()[1])}")
            if settings.share_origin is not None:
                say(f"Others reach it at {settings.share_origin}")
            if not has_client():
                warn(MISSING_CLIENT)

        run_server(settings, [listener], announce)


def _sheets(rules: str | None, cards: Path | None) -> dict[str, Path]:
    return {} if cards is None else {choose_rules(rules, cards).name: cards}


def _house_rules(named: "list[GameDef]", overrides: dict[str, str]) -> "dict[str, House]":
    from duellum.content.games import bundled_games
    from duellum.rules.house import house_rules

    games = named or bundled_games().values()
    return {game.name: house_rules(game, overrides) for game in games if overrides}
