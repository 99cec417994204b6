"""Lay new tables, and deal their games. Every code and seed comes from `secrets`."""

import secrets
from dataclasses import replace
from typing import Final

from duellum.api.new_game import make_match
from duellum.cards.card import Deck
from duellum.engine.codes import NOBODY
from duellum.errors import DuellumError
from duellum.records.start import Deal
from duellum.server.clock import Allowance
from duellum.server.duel import Duel
from duellum.server.history import History
from duellum.server.library import Library, bot_level
from duellum.server.messages import NewTable
from duellum.server.settings import Settings
from duellum.server.sitting import Player, Sitting
from duellum.server.storage.profiles import Profile

_SEED_BITS: Final = 128
_CODE_BYTES: Final = 12


def new_code() -> str:
    return secrets.token_urlsafe(_CODE_BYTES)


def new_seed() -> int:
    return secrets.randbits(_SEED_BITS)


class Dealer:
    def __init__(self, settings: Settings, library: Library) -> None:
        self._settings = settings
        self._library = library
        self.allowance = Allowance(
            settings.turn_seconds, settings.decision_seconds, settings.mulligan_seconds
        )

    def lay(self, maker: Profile, request: NewTable, now: float) -> Sitting:
        edition = self._library.edition(request.rules)
        longest = self._settings.limits.longest_clock
        seconds = request.clock
        if seconds is None:
            seconds = 0 if request.bot else self.allowance.turn
        elif seconds > longest:
            raise DuellumError(f"A turn has at most {longest} seconds, or 0 for no clock.")
        host = Player(maker.name, edition.deck(request.deck), maker.id)
        sitting = self._waiting(request.rules, seconds, host, now)
        if request.bot is None:
            return sitting
        bot = _bot(bot_level(request.bot.level), edition.deck(request.bot.deck))
        return self._dealt(sitting, bot, now)

    def join(self, sitting: Sitting, guest: Profile, deck: str, now: float) -> Sitting:
        edition = self._library.edition(sitting.rules)
        return self._dealt(sitting, Player(guest.name, edition.deck(deck), guest.id), now)

    def rematch(self, old: Sitting, now: float) -> Sitting:
        """The same players with the same decks, as those are today."""
        decks = self._library.edition(old.rules).decks
        host, guest = (replace(p, deck=decks.get(p.deck.name, p.deck)) for p in old.players)
        if guest.bot is not None:
            guest = _bot(guest.bot, guest.deck)
        return self._dealt(self._waiting(old.rules, old.turn_seconds, host, now), guest, now)

    def with_todays_cards(self, sitting: Sitting) -> Sitting:
        """A table's cards and rules are settled only when its game is dealt."""
        edition = self._library.edition(sitting.rules)
        return replace(sitting, card_set=edition.digest, house=edition.house)

    def _waiting(self, rules: str, seconds: int, host: Player, now: float) -> Sitting:
        edition = self._library.edition(rules)
        return Sitting(
            id=new_code(),
            rules=rules,
            turn_seconds=seconds,
            invitation=new_code(),
            watch=new_code(),
            card_set=edition.digest,
            house=edition.house,
            players=(host,),
            expires_at=now + self._settings.limits.invitation_seconds,
        )

    def _dealt(self, sitting: Sitting, guest: Player, now: float) -> Sitting:
        edition = self._library.edition(sitting.rules)
        sitting = replace(sitting, players=(sitting.players[0], guest), expires_at=None)
        decks = [player.deck for player in sitting.players]
        match = make_match(sitting.rules, decks, edition.pool, edition.house)
        history = History.beginning(Deal(match, new_seed(), NOBODY))
        allowance = self.allowance._replace(turn=sitting.turn_seconds)
        return replace(sitting, duel=Duel.dealt(history, allowance, sitting.bot_seat, now))


def _bot(level: str, deck: Deck) -> Player:
    return Player.of_bot(level, deck, new_seed())
