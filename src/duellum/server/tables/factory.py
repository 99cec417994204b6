"""Create tables, and deal their games. Every code and seed comes from `secrets`."""

import asyncio
import secrets
from dataclasses import replace
from typing import Final, NamedTuple

from duellum.api.game import state_of
from duellum.api.new_game import make_match
from duellum.cards.card import Deck
from duellum.cards.game_def import House
from duellum.content.stored import stored_rulebook
from duellum.engine.codes import NOBODY
from duellum.errors import DeckError, DuellumError
from duellum.records.start import Deal
from duellum.server.cards.cache import CardSetCache
from duellum.server.cards.card_set import CardSet, with_house
from duellum.server.identifiers import new_code
from duellum.server.protocol.encoding import encode
from duellum.server.protocol.requests import NewTable
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import keep_card_set
from duellum.server.storage.database import Database, Write
from duellum.server.storage.decks import read_decks
from duellum.server.storage.profiles import Profile
from duellum.server.storage.stored_games import read_game
from duellum.server.storage.table_writes import add_fork, add_table
from duellum.server.tables import deck_choice
from duellum.server.tables.clock import Allowance
from duellum.server.tables.deck_choice import Choice
from duellum.server.tables.forks import fork
from duellum.server.tables.history import History
from duellum.server.tables.hosted_game import HostedGame
from duellum.server.tables.state import Player, TableState
from duellum.server.workers.pool import TaskPool

_SEED_BITS: Final = 128


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


class Created(NamedTuple):
    """A table that is not yet stored, and the writes that must go with it."""

    state: TableState
    writes: tuple[Write, ...]


class TableFactory:
    def __init__(
        self, settings: Settings, card_sets: CardSetCache, database: Database, parsers: TaskPool
    ) -> None:
        self._settings = settings
        self._card_sets = card_sets
        self._database = database
        self._parsers = parsers
        self.allowance = Allowance(
            settings.turn_seconds, settings.decision_seconds, settings.mulligan_seconds
        )

    async def create(self, maker: Profile, request: NewTable, now: float) -> Created:
        longest = self._settings.limits.longest_clock
        seconds = request.clock
        if seconds is None:
            seconds = 0 if request.bot else self.allowance.turn
        elif seconds > longest:
            raise DuellumError(f"A turn has at most {longest} seconds, or 0 for no clock.")
        names = [request.deck, request.bot.deck] if request.bot else [request.deck]
        card_set, choices = await self._makers_decks(maker, request, names)
        players = [_person(maker, choices[0])]
        if request.bot:
            level = self._card_sets.roster.level(request.bot.level, request.rules)
            players.append(_bot(level, choices[1]))
        return await self._create(card_set, seconds, request.house, players, now)

    async def join(self, state: TableState, guest: Profile, deck: str) -> Created:
        card_set = await self._card_set_of(state)
        choice = await deck_choice.choose(deck, guest.id, card_set, self._database)
        if choice.is_saved:
            own = await self._card_sets.for_profile(guest.id, state.rules, self._database)
            deck_choice.check(choice.deck, card_set, own.custom_rows)
        state = replace(state, players=(state.players[0], _person(guest, choice)))
        return Created(await self._dealt(state, card_set), _keeping(card_set))

    async def refusals(self, state: TableState, guest: Profile) -> dict[str, list[str]]:
        """For each of the guest's saved decks, by its id: why it cannot be played at this table."""
        saved = await self._database.read(read_decks, guest.id)
        decks = {each.id: each.deck for each in saved if each.rules == state.rules}
        if not decks:
            return {}
        card_set = await self._card_set_of(state)
        own = await self._card_sets.for_profile(guest.id, state.rules, self._database)
        question = (card_set.setup, own.custom_rows, list(decks.values()))
        problems = await self._parsers.run(deck_choice.problems_of, card_set.pool, *question)
        return dict(zip(decks, problems, strict=True))

    async def rematch(self, old: TableState, now: float) -> Created:
        """With the table's saved decks and custom cards, and all else as it is today.

        A game that was played on from a record starts at that position again.
        """
        players = [
            _bot(p.bot, Choice(p.deck, p.has_saved_deck)) if p.bot else p for p in old.players
        ]
        if old.forked_at is not None:
            record = await self._database.read(lambda c: encode(read_game(c, old.id).fields))
            return await self._fork(old.rules, record, old.forked_at, players)
        card_set = await self._card_set_of(old)
        players = [
            p if p.has_saved_deck else replace(p, deck=card_set.decks.get(p.deck.name, p.deck))
            for p in players
        ]
        return await self._create(card_set, old.turn_seconds, old.own_house, players, now)

    async def play_on(
        self, maker: Profile, rules: str, record: str, moves: int, seat: int, level: str
    ) -> Created:
        if seat not in (0, 1):
            raise DuellumError("A seat is 0 or 1.")
        no_deck = Choice(Deck(()), is_saved=False)
        players = [_bot(self._card_sets.roster.level(level, rules), no_deck)]
        players.insert(seat, _person(maker, no_deck))
        return await self._fork(rules, record, moves, players)

    async def with_todays_cards(self, state: TableState) -> TableState:
        """The server's cards and rules are settled for a table only when its game is dealt."""
        card_set = await self._card_set_of(state)
        rulebook = stored_rulebook(card_set.game)
        return replace(state, card_set=card_set.digest, house=card_set.house, rulebook=rulebook)

    async def _card_set_of(self, state: TableState) -> CardSet:
        card_set = await self._card_sets.with_rows(state.rules, state.custom_rows)
        return await _under(state.own_house, card_set)

    async def _makers_decks(
        self, maker: Profile, request: NewTable, names: list[str]
    ) -> tuple[CardSet, list[Choice]]:
        """If a saved deck holds one workshop card, the table gets the whole workshop."""
        card_set = await _under(request.house, self._card_sets.get(request.rules))
        choices = [await deck_choice.choose(n, maker.id, card_set, self._database) for n in names]
        if saved := [choice.deck for choice in choices if choice.is_saved]:
            own = await self._card_sets.for_profile(maker.id, request.rules, self._database)
            if any(deck_choice.rows_in(deck, own.custom_rows) for deck in saved):
                card_set = await _under(request.house, own)
            for deck in saved:
                deck_choice.check(deck, card_set, [])
        return card_set, choices

    async def _create(
        self, card_set: CardSet, seconds: int, own_house: House, players: list[Player], now: float
    ) -> Created:
        state = TableState(
            id=new_code(),
            rules=card_set.rules,
            turn_seconds=seconds,
            invitation=new_code(),
            watch=new_code(),
            card_set=card_set.digest,
            house=card_set.house,
            rulebook=stored_rulebook(card_set.game),
            own_house=own_house,
            players=tuple(players),
            custom_rows=card_set.custom_rows,
            expires_at=now + self._settings.limits.invitation_seconds,
        )
        if len(players) == 2:
            state = await self._dealt(state, card_set)
        return Created(state, (*_keeping(card_set), add_table(state)))

    async def _dealt(self, state: TableState, card_set: CardSet) -> TableState:
        decks = [player.deck_for_the_record for player in state.players]
        try:
            # The engine needs a new pool linked in this process. A thread shares that out.
            match = await asyncio.to_thread(
                make_match, card_set.game, decks, card_set.pool, card_set.house
            )
        except DeckError:  # Its message would tell one player of the other's cards.
            raise DuellumError(
                "The server's cards or rules have changed, and a deck at this table is no longer "
                "legal. Start a new table."
            ) from None
        history = History.beginning(Deal(match, new_seed(), NOBODY))
        allowance = self.allowance._replace(turn=state.turn_seconds)
        hosted = HostedGame.dealt(history, allowance, state.bot_seat)
        return replace(state, hosted=hosted, expires_at=None)

    async def _fork(self, rules: str, record: str, moves: int, players: list[Player]) -> Created:
        card_set = self._card_sets.get(rules)
        made = await self._parsers.run(fork, card_set.pool, record, moves, self._settings.limits)
        position = state_of(made.history.game)
        state = TableState(
            id=new_code(),
            rules=rules,
            turn_seconds=0,
            invitation=new_code(),
            watch=new_code(),
            card_set=made.card_set,
            house=dict(position.rules.numbers),
            rulebook=stored_rulebook(position.rules.game),
            players=tuple(players),
            custom_rows=made.custom_rows,
            forked_at=len(made.history),
        )
        hosted = HostedGame.dealt(made.history, self.allowance._replace(turn=0), state.bot_seat)
        state = replace(state, hosted=hosted)
        add = add_fork(state, made.origin, made.opening, made.past)
        return Created(
            state, (lambda c: keep_card_set(c, position.rules.game, position.catalog.pool), add)
        )


async def _under(house: House, card_set: CardSet) -> CardSet:
    return await asyncio.to_thread(with_house, card_set, house) if house else card_set


def _keeping(card_set: CardSet) -> tuple[Write, ...]:
    """The server's own cards are stored when it starts."""
    if not card_set.custom_rows:
        return ()
    return (lambda connection: keep_card_set(connection, card_set.game, card_set.pool),)


def _person(profile: Profile, choice: Choice) -> Player:
    return Player(profile.name, choice.deck, profile.id, has_saved_deck=choice.is_saved)


def _bot(level: str, choice: Choice) -> Player:
    return replace(Player.of_bot(level, choice.deck, new_seed()), has_saved_deck=choice.is_saved)
