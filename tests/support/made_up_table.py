"""Shows the table a State that no server sent, for positions that real games seldom reach."""

import json
from itertools import cycle

from tests.support.table_page import TablePage

PILES = ("hand", "deck", "discard", "bank", "singularity")
PATIENCE = 1000
ENEMY = {"zone": "player", "seat": 1}


def hand(index):
    return {"zone": "hand", "seat": 0, "index": index}


def piece(number):
    return {"zone": "board", "id": number}


class MadeUpTable:
    """Stands in for the socket of a real server. Change `state`, and then call `show`."""

    def __init__(self, server, rules, units=0, relics=0, hand=4):
        games = server.api("GET", "/api/lobby")["games"]
        (game,) = [each for each in games if each["rules"] == rules]
        self._cards = server.api("GET", game["card_set"])["cards"].values()
        self._url = f"{server.url}/watch/made-up"
        self._rules = rules
        self._last_id = 0
        self._page = self._socket = None
        self.received = []
        self.players = [self._player(deck, units, relics, hand) for deck in game["decks"][:2]]
        self.position = {"turn": 9, "active": 0, "to_move": 0, "first_player": 0}
        self.position |= {"outcome": None, "decision": None, "players": self.players}
        table = {"rules": rules, "house": {}, "card_set": game["card_set"], "seat": 0}
        table |= {"invitation": None, "watch": "made-up", "watchers": 0}
        table |= {"can_take_back": False, "can_hint": False}
        table["players"] = [
            {"name": name, "bot": False, "connected": True} for name in ("Ada", "Bo")
        ]
        table["rematch"] = {"wanted_by": [], "next": None}
        self.state = {"type": "state", "number": 0, "table": table, "position": self.position}
        self.state |= {"moves": [{"kind": "end"}], "mulligan": None, "clock": None, "log": []}

    def open(self, page):
        self._page = page
        page.route_web_socket("**/api/socket", self._accept)
        page.goto(self._url)
        table = TablePage(page)
        table.table.wait_for()
        return table

    def show(self, events=None):
        """With no events, as a fresh start."""
        self.state["number"] += 1
        self.tell({**self.state, "events": events or [], "fresh": not events})

    def tell(self, message):
        self._socket.send(json.dumps(message))

    def ask(self, kind, moves, texts=(), target=None):
        asker = self.players[1]["board"][0]
        card = {"name": asker["name"], "id": asker["id"]}
        self.position["decision"] = {"seat": 0, "kind": kind, "card": card}
        self.position["decision"] |= {"target": target, "texts": texts}
        self.state["moves"] = moves
        self.show()

    def last(self, kind):
        """Take the newest message of this type from the page, waiting for one if need be."""
        for _ in range(PATIENCE):
            if found := [message for message in self.received if message["type"] == kind]:
                self.received.clear()
                return found[-1]
            self._page.wait_for_timeout(10)
        raise AssertionError(f"The page sent no {kind}, only {self.received}")

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(self._receive)

    def _receive(self, text):
        message = json.loads(text)
        if message["type"] == "watch":
            self.show()
        else:
            self.received.append(message)

    def _player(self, deck, units, relics, hand):
        names = cycle(deck["cards"])
        sizes = dict(zip(PILES, (hand, 12, 6, 5 if deck["paragon"] else 0, 0), strict=True))
        return {
            **{"health": 24, "max_health": 30, "energy": 4, "max_energy": 5, "granted": []},
            **{"has_banked": False, "has_singularity": self._rules == "parallel"},
            "paragon": deck["paragon"] and {"name": deck["paragon"], "cost": 7, "waits": True},
            "board": self._board(units, relics),
            "piles": {
                pile: {"size": size, "cards": [{"name": next(names)} for _ in range(size)]}
                for pile, size in sizes.items()
            },
        }

    def _board(self, units, relics):
        if self._rules == "lanes":
            places = [f"{row}{column}" for column in range(1, 6) for row in "mr"][:units]
            return [self._piece("melee" if "m" in at else "ranged", at) for at in places]
        line = [self._piece("unit", str(at + 1)) for at in range(units)]
        upgrades = [self._piece("upgrade", host=unit["id"]) for unit in line + line[:2]]
        return line + [self._piece("relic") for _ in range(relics)] + upgrades

    def _piece(self, kind, place=None, host=None):
        self._last_id += 1
        faces = [face for face in self._cards if face["type"] == kind]
        face = faces[self._last_id * 7 % len(faces)]
        attack, health = face["attack"], face["health"]
        return {
            **{"id": self._last_id, "name": face["name"], "type": kind},
            **{"place": place, "host": host, "printed": [attack, health]},
            **{"attack": attack, "health": health, "max_health": health, "counters": 0},
            **{"keywords": [], "granted": [], "resting": False, "silenced": False},
        }
