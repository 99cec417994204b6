"""What a player is told on any page: the games that wait for them, and wishes for a rematch."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from duellum.server.protocol.table import Notice, NoticeKind
from duellum.server.tables.client import Client
from duellum.server.tables.state import TableState


class Standing(NamedTuple):
    """How a table stands for one seat. It can be told without opening the game."""

    table: str
    rules: str
    seat: int
    opponent: str
    is_against_bot: bool
    has_clock: bool
    turn: int
    is_awaited: bool
    rematch_wanted_by: Sequence[int]

    def notice(self) -> Notice | None:
        kind = self._kind()
        if kind is None:
            return None
        return Notice(
            kind=kind, table=self.table, rules=self.rules, opponent=self.opponent, turn=self.turn
        )

    def _kind(self) -> NoticeKind | None:
        if self.is_against_bot:  # It is patient, unless there is a clock.
            return "move" if self.is_awaited and self.has_clock else None
        if self.is_awaited:
            return "joined" if self.turn == self.seat == 0 else "move"
        if len(self.rematch_wanted_by) == 1:
            return "asked" if self.seat in self.rematch_wanted_by else "rematch"
        return None


class Listener:
    """A socket that is sent all of a profile's notices whenever they change."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._by_table: dict[str, Notice | None] = {}
        self._has_begun = False

    def begin(self, stored: Sequence[Standing]) -> None:
        """What was noted while these were being read is newer than they are."""
        self._by_table = {each.table: each.notice() for each in stored} | self._by_table
        self._has_begun = True
        self._send()

    def note(self, standing: Standing) -> None:
        before, after = self._by_table.get(standing.table), standing.notice()
        self._by_table[standing.table] = after
        if self._has_begun and after != before:
            self._send()

    def _send(self) -> None:
        notices = [each for each in self._by_table.values() if each]
        self._client.tell({"type": "notices", "notices": notices})


class Listeners:
    def __init__(self) -> None:
        self._by_profile: defaultdict[str, list[Listener]] = defaultdict(list)

    @contextmanager
    def added(self, profile_id: str, client: Client) -> Iterator[Listener]:
        listener = Listener(client)
        self._by_profile[profile_id].append(listener)
        try:
            yield listener
        finally:
            self._by_profile[profile_id].remove(listener)
            if not self._by_profile[profile_id]:
                del self._by_profile[profile_id]

    def note(self, state: TableState, *, is_closed: bool) -> None:
        if state.hosted is None:
            return
        for seat, player in enumerate(state.players):
            for listener in self._by_profile.get(player.profile_id or "", ()):
                standing = Standing(
                    table=state.id,
                    rules=state.rules,
                    seat=seat,
                    opponent=state.players[1 - seat].name,
                    is_against_bot=state.bot_seat is not None,
                    has_clock=state.turn_seconds > 0,
                    turn=state.hosted.game.turn,
                    is_awaited=state.hosted.awaits(seat) and not is_closed,
                    rematch_wanted_by=state.rematch_wanted_by,
                )
                listener.note(standing)
