import pytest

from duellum.errors import DuellumError
from duellum.server.tables.roster import labelled
from tests.support.dask_cluster import wait_until

BOTS = "tests.support.user_bots"


def own_turn(line):
    return line.until(lambda state: state["moves"])


def log_of_a_round(line):
    line.say("move", index=line.index_of("end"))
    return own_turn(line)["log"]


def opened(host, level):
    line = host.against_bot(level=level)
    line.say("mulligan", redraw=[])
    own_turn(line)
    return line


def test_labels_are_short_and_distinct_and_keep_paths_and_text_private():
    specs = [
        "Easy",
        "expert:sims=2000",
        r"duellum.envs.policy:path=C:\Users\ann\Lanes.zip",
        "duellum.envs.policy:path=/home/ann/lanes.zip",
        "mine.Oracle:key=secret",
        "mine.Oracle:key=secret",
        "mine.greedy",
        "mine." + "x" * 99,
    ]
    labels = ["easy", "expert 2000", "policy lanes", "policy lanes 2", "oracle", "greedy 2"]
    assert list(labelled(specs)) == [*labels, "x" * 20]


def test_the_network_only_picks_from_the_hosts_list(new_host):
    host = new_host(bots=(f"{BOTS}.OnlyLanes:key=secret", "easy"))
    lobby = host.http.get("/api/lobby")
    offer = {"name": "onlylanes", "description": "The host's own, for Lanes.", "games": ["lanes"]}
    assert lobby.json()["host_bots"] == [offer]
    assert "secret" not in lobby.text

    def new_table(rules, level):
        deck = host.deck(rules)
        table = {"rules": rules, "deck": deck, "bot": {"level": level, "deck": deck}}
        return host.person().request("POST", "/api/tables", **table)

    assert new_table("lanes", "onlylanes").is_success
    assert "plays only Lanes, not Parallel" in new_table("parallel", "onlylanes").text
    assert "There is no bot called" in new_table("lanes", f"{BOTS}.OnlyLanes:key=secret").text


@pytest.mark.parametrize(
    ("spec", "cause"),
    [
        ("nobody.Bot", "no module nobody"),
        (f"{BOTS}.broken", "no model"),
        (f"{BOTS}.Mute", "can play no game"),
    ],
)
def test_a_bot_is_checked_as_the_server_starts(new_host, spec, cause):
    with pytest.raises(DuellumError, match=cause):
        new_host(bots=(spec,))


def test_a_hosts_bot_gets_events_and_the_default_takes_over_when_it_is_gone(new_host):
    host = new_host(bots=(f"{BOTS}.Chronicler",))
    line = opened(host, "chronicler")
    assert "runs out of time" not in str(log_of_a_round(line))
    assert host.services.card_sets.roster.spec("chronicler", "lanes") == f"{BOTS}.Chronicler"

    host.restart(bots=())
    assert host.services.card_sets.roster.spec("chronicler", "lanes") == "normal"
    assert "runs out of time" not in str(log_of_a_round(line.again()))


@pytest.mark.parametrize("fault", ["exiting", "dying"])
def test_a_bot_that_crashes_runs_out_of_time(new_host, fault):
    line = opened(new_host(bots=(f"{BOTS}.Faulty:by={fault}",)), "faulty")
    assert line.position["turn"] == 2, "The seed must let the bot begin."
    assert "Faulty bot runs out of time" in log_of_a_round(line)


def test_a_stuck_bot_holds_up_no_bundled_one_and_is_stopped_when_its_game_ends(new_host, tmp_path):
    flag = tmp_path / "stuck"
    host = new_host(
        bots=(f"{BOTS}.Faulty:by=sleeping:flag={flag}",), bot_workers=1, bot_patience=600
    )
    stuck = opened(host, "faulty")
    stuck.say("move", index=stuck.index_of("end"))
    wait_until(flag.exists)
    assert "runs out of time" not in str(log_of_a_round(opened(host, "random")))
    stuck.say("concede")
    assert opened(host, "faulty").state["moves"]
