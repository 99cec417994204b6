"""Both sides of the board, facing each other, with the viewer's at the bottom."""

from dataclasses import dataclass
from functools import cached_property

from rich.text import Text

from duellum.api.faces import CardView, PlayerView
from duellum.cli.terminal.labels import COST, SEAT_STYLES, Scene, badge, conditions
from duellum.cli.terminal.lines import Lines, flowed, hanging, joined, padded, plain, side_by_side
from duellum.cli.terminal.menu import Menu
from duellum.cli.terminal.tiles import empty_slot, tile
from duellum.effects.terms import Feature, Kind, Zone
from duellum.engine.move import Verb

_NARROWEST_TILE = 13
_WIDEST_TILE = 24
_NARROWEST_SLOT = 8
_GAUGE = 10
_LOW_HEALTH = 10
_ROOM_FOR_GAUGES = 100


@dataclass(frozen=True)
class Board:
    scene: Scene
    menu: Menu
    """Its numbers are drawn on the cards and the slots that they pick."""
    width: int
    depth: int
    """How many rows of its text a card shows."""

    def lines(self) -> Lines:
        near = self.scene.near
        far_side = [line for band in reversed(self._bands(1 - near)) for line in band]
        return [*far_side, self._divider(), *(line for band in self._bands(near) for line in band)]

    def _bands(self, seat: int) -> list[Lines]:
        """A player's side, from the middle of the table outwards."""
        player = self.scene.view.players[seat]
        if Feature.ROWS in self.scene.vocabulary.features:
            return [self._row(player, "m"), self._row(player, "r"), self._status(player)]
        return [self._line(seat), self._gear(player), self._paragon(player), self._status(player)]

    def _divider(self) -> Text:
        view = self.scene.view
        moment = f"turn {view.turn}" if view.turn else "mulligan"
        title = Text(f" {view.definition.title} · {moment} ")
        title.align("center", self.width, "┄")
        return Text.assemble((title.plain, f"dim {SEAT_STYLES[view.active]}"))

    def _row(self, player: PlayerView, letter: str) -> Lines:
        slots = self.scene.view.house["slots"]
        width = min(max(self.width // slots, _NARROWEST_SLOT), _WIDEST_TILE)
        cards = {card.place: card for card in player.board}
        names = [f"{letter}{column + 1}" for column in range(slots)]
        tiles = [
            self._tile(cards[name], width) if name in cards else self._slot(player, name, width)
            for name in names
        ]
        return self._centred(tiles, width)

    def _slot(self, player: PlayerView, name: str, width: int) -> Lines:
        number = self.menu.number_of(lambda option: option.word == name)
        is_own = player.seat == self.scene.near
        return empty_slot(name, width, self.depth, number if is_own else None)

    def _line(self, seat: int) -> Lines:
        units = self.scene.on_board(seat, Kind.UNIT)
        if not units:
            return [Text()] * (self.depth + 2)
        abreast = len(units)
        while abreast > 1 and self.width // abreast < _NARROWEST_TILE:
            abreast = (abreast + 1) // 2
        width = min(self.width // abreast, _WIDEST_TILE)
        return self._centred([self._tile(unit, width) for unit in units], width, abreast)

    def _tile(self, card: CardView, width: int) -> Lines:
        number, ready = self._number(card), card in self._attackers
        return tile(self.scene, card, width, self.depth, number=number, ready=ready)

    @cached_property
    def _attackers(self) -> list[CardView | None]:
        view = self.scene.view
        attacks = {move.source: move for move in view.legal_moves() if move.verb is Verb.ATTACK}
        return [view.explain(move).card for move in attacks.values()]

    def _centred(self, tiles: list[Lines], width: int, abreast: int | None = None) -> Lines:
        abreast = abreast or self.width // width
        margin = Text(" " * ((self.width - min(abreast, len(tiles)) * width) // 2))
        ranks = (tiles[start : start + abreast] for start in range(0, len(tiles), abreast))
        return [margin + line for rank in ranks for line in side_by_side(rank, width)]

    def _number(self, card: CardView) -> int | None:
        return self.menu.number_of(lambda option: option.card == card)

    def _gear(self, player: PlayerView) -> Lines:
        """Relics and Upgrades, with their text if there is room."""
        hosts = {card.id: card.name for side in self.scene.view.players for card in side.board}
        cells = []
        for kind in (Kind.RELIC, Kind.UPGRADE):
            for card in self.scene.on_board(player.seat, kind):
                parts = [
                    Text(card.type.title(), "dim"),
                    badge(self._number(card)),
                    plain(card.name, "bold"),
                    plain(f"on {hosts[card.host]}" if card.host in hosts else ""),
                    plain(", ".join(conditions(card)), "yellow"),
                    plain(card.text if self.depth else "", "dim"),
                ]
                cells.append(joined(parts))
        return flowed(cells, self.width)

    def _paragon(self, player: PlayerView) -> Lines:
        paragon = player.paragon
        if paragon is None:
            return []
        parts = [badge(self._number(paragon)), plain(paragon.name, SEAT_STYLES[player.seat])]
        if player.paragon_waits:
            parts += [Text(f"({paragon.cost})", COST), self.scene.stats(paragon)]
        elif paragon.health:
            parts.append(Text("(played)", "dim"))
        head = joined(parts) + " "
        text = paragon.text if self.depth else paragon.text.removeprefix("Passive: ")
        return hanging(head, plain(text, "dim"), self.width, 2 if self.depth else 1)

    def _status(self, player: PlayerView) -> Lines:
        vocabulary = self.scene.vocabulary
        has_bank = Zone.BANK in vocabulary.zones
        health = Text(
            str(player.health), "bold red" if player.health <= _LOW_HEALTH else "bold green"
        )
        energy = Text(f"{player.energy}" + f"/{player.max_energy}" * (not has_bank), COST)
        if self.width >= _ROOM_FOR_GAUGES:
            filled = min(round(_GAUGE * player.health / player.max_health), _GAUGE)
            health = joined([health, padded(Text("■" * filled, health.style), _GAUGE, "·", "dim")])
            if max(player.energy, player.max_energy) <= _GAUGE:
                pips = ("●" * player.energy).ljust(player.max_energy, "○")
                energy = joined([energy, Text(pips, COST)])
        sizes = {
            "Bank": player.bank.size if has_bank else None,
            "Hand": player.hand.size,
            "Deck": player.deck.size,
            vocabulary.words.discard.split()[0].title(): player.discard.size,
            "Singularity": player.singularity.size or None,
        }
        piles = [Text.assemble((f"{k} ", "dim"), str(n)) for k, n in sizes.items() if n is not None]
        cells = [
            self.scene.player(player.seat),
            Text.assemble("Health ", health),
            Text.assemble(f"{vocabulary.words.energy.title()} ", energy),
            joined(piles, "  "),
            *(plain(text, "yellow") for text in player.granted),
        ]
        return flowed(cells, self.width)
