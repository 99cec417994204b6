"""All that whoever hosts a server can decide."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from platformdirs import user_data_path

from duellum.cards.game_def import GameDef, House
from duellum.engine.work import WORK_LIMIT
from duellum.lab.review.budget import USUAL_SIMS
from duellum.lab.workers import usable_cores

LOOPBACK_HOSTS = ("localhost", "127.0.0.1", "::1")
BUILT_CLIENT = Path(__file__).with_name("static")


def default_database_url() -> str:
    return f"sqlite:///{user_data_path('duellum', appauthor=False) / 'duellum.db'}"


@dataclass(frozen=True)
class Rate:
    """`burst` may come at once, and after that `per_second`."""

    per_second: float
    burst: int


@dataclass(frozen=True)
class Limits:
    """Limits for an address do not apply to loopback, which is the host's own machine."""

    message_bytes: int = 4096
    """Of one message on a socket."""
    body_bytes: int = 4096
    """Of one HTTP request's body."""
    name_length: int = 24
    """Of a player's name, in characters."""
    socket_rate: Rate = Rate(20, 200)
    """Messages on one socket. A faster one is closed, and may connect again."""
    address_rate: Rate = Rate(20, 200)
    """Requests to /api, new sockets included, from one address."""
    creation_rate: Rate = Rate(0.1, 30)
    """New profiles, tables and rematches from one address."""
    tables_per_profile: int = 50
    """Tables not yet over at which one profile sits."""
    tables: int = 1000
    """Tables in use at once. Games that are left with no clock running do not count."""
    sockets: int = 4000
    """Open at once. A player's page has one for its notices, and one more at a table."""
    sockets_per_address: int = 200
    sockets_per_seat: int = 5
    """One more closes the oldest."""
    watchers: int = 50
    """At one table."""
    unsent_messages: int = 64
    """A socket that falls further behind is closed, and may connect again."""
    hello_seconds: float = 10
    """For a new socket to say which table it is for."""
    invitation_seconds: float = 24 * 60 * 60
    """Of the server's running time. A table that nobody has joined by then is closed."""
    longest_clock: int = 3600
    """The most seconds a turn that a table's maker may choose."""
    decks_per_profile: int = 100
    deck_cards: int = 600
    """In a saved deck, legal or not."""
    deck_name_length: int = 60
    deck_plan_length: int = 200
    deck_bytes: int = 2**18
    """Of a deck list or file."""
    deck_test_games: int = 1000
    """Against each starter."""
    deck_search_games: int = 4000
    record_bytes: int = 4 * 2**20
    """Of a game record that someone opens."""
    records_per_profile: int = 50
    replay_bytes: int = 32 * 2**20
    """Of all the positions of one replay, before compression."""
    game_events: int = 20_000
    """This and the next two are for tables with custom cards, or played on from a record."""
    game_work: int = 20 * WORK_LIMIT
    position_bytes: int = 2**19
    worker_bytes: int = 2**30
    """The memory of each process that runs players' cards or reads their files, on Linux."""
    custom_cards: int = 300
    """Of one profile, for each game. Drafts count."""
    card_bytes: int = 64 * 2**10
    """Of a request that holds one custom card."""
    pictures_per_profile: int = 100
    sheet_bytes: int = 2**20
    """Of an imported sheet."""
    workshop_rate: Rate = Rate(10, 60)
    """Checks, saves, imports and exports from one address."""
    strength_deals: int = 1000
    """In a test of a card's strength, or a search for its fair cost. Each is played twice."""
    jobs: int = 20
    """Pieces of background work, running or waiting."""
    jobs_per_profile: int = 2
    job_seconds: float = 300
    """For which one may run."""
    review_moves: int = 1000
    """In a game that is reviewed."""
    review_sims: int = USUAL_SIMS
    """For each of a review's searches."""
    reviews_kept: int = 50


@dataclass(frozen=True)
class Settings:
    database_url: str = field(default_factory=default_database_url)
    """sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME. One server uses it at a time."""
    allowed_hosts: tuple[str, ...] = LOOPBACK_HOSTS
    """The names and addresses, without ports, by which browsers may reach the server. "*" is any.

    The host of `share_origin` is allowed too. Pages of any other origin are always refused.
    """
    share_origin: str | None = None
    """Where other devices reach the server, such as "http://192.168.1.5:8000". Links use it."""
    games: tuple[GameDef, ...] = ()
    """The host's own games, which the lobby lists before the bundled ones."""
    cards: Mapping[str, Path] = field(default_factory=dict)
    """By game: a sheet that adds to the bundled cards, or replaces some."""
    house: Mapping[str, House] = field(default_factory=dict)
    """By game: house rules."""
    client: Path = BUILT_CLIENT
    """The folder of the built client."""

    turn_seconds: int = 90
    """The clock between two people, unless the table's maker chooses another."""
    decision_seconds: int = 20
    """For a block or a choice in the other player's turn; but never longer than a turn."""
    mulligan_seconds: int = 60
    """For both players at once; but never longer than a turn."""

    bots: tuple[str, ...] = ()
    """Specs of the host's own bots, which the lobby offers beside the bundled ones."""
    bot_workers: int = field(default_factory=usable_cores)
    """Processes in which bots think, at low priority. Each is started when needed."""
    bot_pace: float = 0.6
    """The fewest seconds that a bot takes over a move, so that its turn can be followed."""
    bot_patience: float = 60
    """Seconds after which a thinking bot is stopped, and runs out of time."""

    parse_seconds: float = 30
    """Of processor time, after which reading a user's text or file is stopped."""
    job_workers: int = 1
    """How many pieces of background work run at once. The rest wait their turn."""

    idle_seconds: float = 120
    """A table with nobody at it leaves memory after this. It stays in the database."""
    keep_days: int | None = None
    """Finished games older than this are deleted. With None, all are kept."""
    limits: Limits = Limits()
