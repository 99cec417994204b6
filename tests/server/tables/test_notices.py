"""What a profile is told of its tables, wherever it is."""

import pytest

from tests.support.hosted import Party, Person


class Listener:
    def __init__(self, host, token):
        self.line = host.connect({"type": "listen", "token": token})
        self.notices = self.line.greeting["notices"]

    def hears(self):
        self.line.socket.send_json({"type": "ping"})
        for message in iter(self.line.receive, {"type": "pong"}):
            self.notices = message["notices"]
        return [(each["kind"], each["opponent"]) for each in self.notices]


def heard(host, listener):
    """One who only now begins to listen is told the same, from the database."""
    notices = listener.hears()
    assert Listener(host, listener.line.hello["token"]).notices == listener.notices
    return notices


def test_a_player_is_told_of_a_guest_and_of_each_move_that_is_theirs(host):
    ann, bo = host.person("Ann"), host.person("Bo")
    listener, stranger = Listener(host, ann.token), Listener(host, host.person("Cy").token)
    table = ann.new_table()
    assert heard(host, listener) == []
    code = host.state_of(table).invitation
    bo.request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
    assert heard(host, listener) == [("joined", "Bo")]
    bo.request("PATCH", "/api/profile", name="Bodil")
    assert heard(host, listener) == [("joined", "Bodil")]

    party = Party(ann.sit(table), bo.sit(table)).keep_hands()
    for _ in range(2):
        assert heard(host, listener) == [("move", "Bodil")] * (party.mover.seat == 0)
        party.make("end")
    assert stranger.hears() == []


def test_a_bot_calls_its_player_only_if_a_clock_runs(host):
    for clock, expected in ((0, []), (60, [("move", "Random bot")])):
        line = host.against_bot(clock=clock)
        assert heard(host, Listener(host, line.hello["token"])) == expected


def test_a_rematch_is_asked_for_withdrawn_and_accepted_away_from_the_table(host):
    party = host.friends("lanes")
    ann, bo = (Person(host, line.hello["token"]) for line in party.lines)
    listeners = [Listener(host, each.token) for each in (ann, bo)]
    path = f"/api/tables/{party.table}/rematch"
    party.mover.say("concede")
    assert host.person().request("PUT", path).status_code == 404

    assert ann.request("PUT", path).json() == {"table": None}
    bo.request("DELETE", path)
    assert [heard(host, each) for each in listeners] == [[("asked", "Bo")], [("rematch", "Ann")]]
    ann.request("DELETE", path)
    assert [heard(host, each) for each in listeners] == [[], []]

    assert bo.request("PUT", path).json() == {"table": None}
    table = ann.request("PUT", path).json()["table"]
    assert heard(host, listeners[1]) == [("move", "Ann")]
    assert listeners[1].notices[0]["table"] == table
    assert ann.sit(table).state["clock"] is None
    assert bo.request("DELETE", path).json() == {"error": "The rematch has begun"}


@pytest.mark.parametrize("clock", [0, 60])
@pytest.mark.parametrize("is_rematch", [False, True])
def test_a_game_is_called_off_with_no_result_until_the_opponent_comes(host, clock, is_rematch):
    ann, bo = host.person("Ann"), host.person("Bo")
    table = ann.new_table(clock=clock)
    code = host.state_of(table).invitation
    bo.request("POST", f"/api/invitations/{code}", deck=host.deck("lanes"))
    if is_rematch:
        party = Party(ann.sit(table), bo.sit(table))
        [refusal] = party.mover.say("cancel")
        assert refusal["reason"] == "A game can be called off only until your opponent comes"
        party.mover.say("concede")
        for person in (ann, bo):
            answer = person.request("PUT", f"/api/tables/{table}/rematch")
        table = answer.json()["table"]
    listener, line = Listener(host, ann.token), bo.sit(table)
    assert heard(host, listener) == [("joined", "Bo")]

    line.socket.send_json({"type": "cancel"})
    assert "Nobody has won or lost" in line.receive()["reason"]
    assert heard(host, listener) == []
    host.restart()
    assert "no such table" in ann.sit(table).greeting["reason"]
    for person in (ann, bo):
        assert len(person.request("GET", "/api/history").json()["games"]) == is_rematch


def test_only_a_profile_listens_and_it_can_do_nothing_else(host):
    assert "profile" in host.connect({"type": "listen", "token": "none"}).greeting["reason"]
    line = Listener(host, host.person().token).line
    line.socket.send_json({"type": "concede"})
    assert line.receive()["type"] == "closed"
