import pytest

from tests.support.hosted import is_over

both_games = pytest.mark.parametrize("rules", ["parallel", "lanes"])


@both_games
def test_friends_play_to_the_end_and_again(any_host, chance, rules):
    party = any_host.friends(rules).play_until(is_over, chance)
    ann, bo = party.lines
    watcher = any_host.watch(ann.state["table"]["watch"])
    assert watcher.position["outcome"]["reason"] == "health"
    assert ann.state["moves"] == bo.state["moves"] == []
    assert ann.state["clock"] is None

    ann.say("rematch")
    assert ann.state["table"]["rematch"] == {"wanted_by": [0], "next": None}
    bo.say("rematch")
    watcher.sync()
    table = bo.state["table"]["rematch"]["next"].removeprefix("/table/")
    again = any_host.connect(bo.hello | {"table": table})
    assert (again.seat, again.position["turn"]) == (1, 0)
    assert watcher.state["table"]["rematch"]["next"] == f"/watch/{again.state['table']['watch']}"


@both_games
def test_a_bot_plays_to_the_end_and_grants_a_rematch(host, chance, caplog, rules):
    line = host.against_bot(rules)
    while not line.until(line.has_a_say)["position"]["outcome"]:
        line.play_any(chance)
    line.say("rematch")
    assert line.state["table"]["rematch"]["next"].startswith("/table/")
    assert not caplog.records
