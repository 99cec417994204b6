"""Lay new tables, and deal their games. Every code and seed comes from `secrets`."""

import asyncio
import secrets
from concurrent.futures import BrokenExecutor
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
from duellum.server.editions import Edition, with_house
from duellum.server.encoding import encode
from duellum.server.identifiers import new_code
from duellum.server.library import Library
from duellum.server.messages import NewTable
from duellum.server.settings import Settings
from duellum.server.storage.card_sets import keep_card_set
from duellum.server.storage.database import Database, Write
from duellum.server.storage.decks import read_decks
from duellum.server.storage.profiles import Profile
from duellum.server.storage.sittings import add_fork, add_sitting
from duellum.server.storage.stored_games import read_game
from duellum.server.tables import deck_choice
from duellum.server.tables.clock import Allowance
from duellum.server.tables.deck_choice import Choice
from duellum.server.tables.duel import Duel
from duellum.server.tables.forks import fork
from duellum.server.tables.history import History
from duellum.server.tables.sitting import Player, Sitting
from duellum.server.workers.crew import Crew

_SEED_BITS: Final = 128


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


class Laid(NamedTuple):
    """A table that is not yet stored, and the writes that must go with it."""

    sitting: Sitting
    writes: tuple[Write, ...]


class Dealer:
    def __init__(
        self, settings: Settings, library: Library, database: Database, clerks: Crew
    ) -> None:
        self._settings = settings
        self._library = library
        self._database = database
        self._clerks = clerks
        self.allowance = Allowance(
            settings.turn_seconds, settings.decision_seconds, settings.mulligan_seconds
        )

    async def lay(self, maker: Profile, request: NewTable, now: float) -> Laid:
        longest = self._settings.limits.longest_clock
        seconds = request.clock
        if seconds is None:
            seconds = 0 if request.bot else self.allowance.turn
        elif seconds > longest:
            raise DuellumError(f"A turn has at most {longest} seconds, or 0 for no clock.")
        names = [request.deck, request.bot.deck] if request.bot else [request.deck]
        edition, choices = await self._makers_decks(maker, request, names)
        players = [_person(maker, choices[0])]
        if request.bot:
            level = self._library.roster.level(request.bot.level, request.rules)
            players.append(_bot(level, choices[1]))
        return await self._lay(edition, seconds, request.house, players, now)

    async def join(self, sitting: Sitting, guest: Profile, deck: str, now: float) -> Laid:
        edition = await self._edition_of(sitting)
        choice = await deck_choice.choose(deck, guest.id, edition, self._database)
        if choice.is_saved:
            own = await self._library.edition_for(guest.id, sitting.rules, self._database)
            deck_choice.check(choice.deck, edition, own.custom_rows)
        sitting = replace(sitting, players=(sitting.players[0], _person(guest, choice)))
        return Laid(await self._dealt(sitting, edition, now), _keeping(edition))

    async def refusals(self, sitting: Sitting, guest: Profile) -> dict[str, list[str]]:
        """For each of the guest's saved decks, by its id: why it cannot be played at this table."""
        saved = await self._database.read(read_decks, guest.id)
        decks = {each.id: each.deck for each in saved if each.rules == sitting.rules}
        if not decks:
            return {}
        edition = await self._edition_of(sitting)
        own = await self._library.edition_for(guest.id, sitting.rules, self._database)
        question = (edition.setup, own.custom_rows, list(decks.values()))
        problems = await self._clerks.run_with_pool(
            edition.digest, edition.pool, deck_choice.problems_of, *question
        )
        return dict(zip(decks, problems, strict=True))

    async def rematch(self, old: Sitting, now: float) -> Laid:
        """With the table's saved decks and custom cards, and all else as it is today.

        A game that was played on from a record starts at that position again.
        """
        players = [
            _bot(p.bot, Choice(p.deck, p.has_saved_deck)) if p.bot else p for p in old.players
        ]
        if old.forked_at is not None:
            record = await self._database.read(lambda c: encode(read_game(c, old.id)[0]))
            return await self._fork(old.rules, record, old.forked_at, players, now)
        edition = await self._edition_of(old)
        players = [
            p if p.has_saved_deck else replace(p, deck=edition.decks.get(p.deck.name, p.deck))
            for p in players
        ]
        return await self._lay(edition, old.turn_seconds, old.own_house, players, now)

    async def play_on(
        self, maker: Profile, rules: str, record: str, moves: int, seat: int, level: str, now: float
    ) -> Laid:
        if seat not in (0, 1):
            raise DuellumError("A seat is 0 or 1.")
        no_deck = Choice(Deck(()), is_saved=False)
        players = [_bot(self._library.roster.level(level, rules), no_deck)]
        players.insert(seat, _person(maker, no_deck))
        return await self._fork(rules, record, moves, players, now)

    async def with_todays_cards(self, sitting: Sitting) -> Sitting:
        """The server's cards and rules are settled for a table only when its game is dealt."""
        edition = await self._edition_of(sitting)
        rulebook = stored_rulebook(edition.game)
        return replace(sitting, card_set=edition.digest, house=edition.house, rulebook=rulebook)

    async def _edition_of(self, sitting: Sitting) -> Edition:
        edition = await self._library.edition_with(sitting.rules, sitting.custom_rows)
        return await _under(sitting.own_house, edition)

    async def _makers_decks(
        self, maker: Profile, request: NewTable, names: list[str]
    ) -> tuple[Edition, list[Choice]]:
        """If a saved deck holds one workshop card, the table gets the whole workshop."""
        edition = await _under(request.house, self._library.edition(request.rules))
        choices = [await deck_choice.choose(n, maker.id, edition, self._database) for n in names]
        if saved := [choice.deck for choice in choices if choice.is_saved]:
            own = await self._library.edition_for(maker.id, request.rules, self._database)
            if any(deck_choice.rows_in(deck, own.custom_rows) for deck in saved):
                edition = await _under(request.house, own)
            for deck in saved:
                deck_choice.check(deck, edition, [])
        return edition, choices

    async def _lay(
        self, edition: Edition, seconds: int, own_house: House, players: list[Player], now: float
    ) -> Laid:
        sitting = Sitting(
            id=new_code(),
            rules=edition.rules,
            turn_seconds=seconds,
            invitation=new_code(),
            watch=new_code(),
            card_set=edition.digest,
            house=edition.house,
            rulebook=stored_rulebook(edition.game),
            own_house=own_house,
            players=tuple(players),
            custom_rows=edition.custom_rows,
            expires_at=now + self._settings.limits.invitation_seconds,
        )
        if len(players) == 2:
            sitting = await self._dealt(sitting, edition, now)
        return Laid(sitting, (*_keeping(edition), add_sitting(sitting)))

    async def _dealt(self, sitting: Sitting, edition: Edition, now: float) -> Sitting:
        decks = [player.deck_for_the_record for player in sitting.players]
        try:
            # The engine needs a new pool linked in this process. A thread shares that out.
            match = await asyncio.to_thread(
                make_match, edition.game, decks, edition.pool, edition.house
            )
        except DeckError:  # Its message would tell one player of the other's cards.
            raise DuellumError(
                "The server's cards or rules have changed, and a deck at this table is no longer "
                "legal. Start a new table."
            ) from None
        history = History.beginning(Deal(match, new_seed(), NOBODY))
        allowance = self.allowance._replace(turn=sitting.turn_seconds)
        duel = Duel.dealt(history, allowance, sitting.bot_seat, now)
        return replace(sitting, duel=duel, expires_at=None)

    async def _fork(
        self, rules: str, record: str, moves: int, players: list[Player], now: float
    ) -> Laid:
        edition = self._library.edition(rules)
        try:
            made = await self._clerks.run_with_pool(
                edition.digest, edition.pool, fork, record, moves, self._settings.limits
            )
        except BrokenExecutor:
            raise DuellumError("That record takes too long to play through.") from None
        state = state_of(made.history.game)
        sitting = Sitting(
            id=new_code(),
            rules=rules,
            turn_seconds=0,
            invitation=new_code(),
            watch=new_code(),
            card_set=made.card_set,
            house=dict(state.rules.numbers),
            rulebook=stored_rulebook(state.rules.game),
            players=tuple(players),
            custom_rows=made.custom_rows,
            forked_at=len(made.history),
        )
        duel = Duel.dealt(made.history, self.allowance._replace(turn=0), sitting.bot_seat, now)
        sitting = replace(sitting, duel=duel)
        add = add_fork(sitting, made.origin, made.opening, made.past)
        return Laid(
            sitting, (lambda c: keep_card_set(c, state.rules.game, state.catalog.pool), add)
        )


async def _under(house: House, edition: Edition) -> Edition:
    return await asyncio.to_thread(with_house, edition, house) if house else edition


def _keeping(edition: Edition) -> tuple[Write, ...]:
    """The server's own cards are stored when it starts."""
    if not edition.custom_rows:
        return ()
    return (lambda connection: keep_card_set(connection, edition.game, edition.pool),)


def _person(profile: Profile, choice: Choice) -> Player:
    return Player(profile.name, choice.deck, profile.id, has_saved_deck=choice.is_saved)


def _bot(level: str, choice: Choice) -> Player:
    return replace(Player.of_bot(level, choice.deck, new_seed()), has_saved_deck=choice.is_saved)
