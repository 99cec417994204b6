"""No game is ever lost."""

from datetime import UTC, datetime, timedelta

import pytest
from sqlalchemy import event, select, text, update
from sqlalchemy.exc import OperationalError

from duellum.api.record import Record
from duellum.server.errors import StorageError
from duellum.server.storage.listings import read_uptime
from duellum.server.storage.opening import opened
from duellum.server.storage.schema import games, metadata, moves, progress
from tests.support.dask_cluster import wait_until
from tests.support.hosted import asks_for_block, is_over


def states(party):
    """Fresh ones, for both seats. Where turns were ended is marked only since a checkpoint."""
    return [line.again().state | {"log_marks": None} for line in party.again().lines]


def restarted(host, party, **settings):
    before = states(party)
    host.restart(downtime=5000, **settings)
    assert states(party) == before
    return party.again()


def test_a_restart_resumes_a_held_mulligan(any_host):
    party = any_host.friends()
    party.other.say("mulligan", redraw=[1])
    party = restarted(any_host, party)
    party.mover.say("mulligan", redraw=[])
    assert any("redraws a card" in line for line in party.mover.state["log"])


def test_a_restart_resumes_a_block_with_its_clock_strikes_and_orders(any_host, chance):
    party = any_host.friends(decks=(1, 1)).keep_hands()  # That deck is full of Defenders.
    party.wait(90)
    party = restarted(any_host, party)
    assert sum(party.mover.state["clock"]["strikes"]) == 1

    party.play_until(asks_for_block, chance)
    any_host.time += 7
    party = restarted(any_host, party)
    defender = party.mover
    assert defender.state["clock"]["seconds_left"] == 13
    defender.say("no_blocks")
    party = restarted(any_host, party)
    assert party.lines[defender.seat].state["no_blocks"]


def test_an_idle_table_leaves_memory_and_its_clock_runs_on(host):
    idle = host.friends("lanes", clock=200).keep_hands()
    for line in idle.lines:
        line.close()
    busy = host.friends("lanes", clock=150).keep_hands()
    busy.wait(150)
    assert idle.table not in host.services.tables._tables
    assert busy.table in host.services.tables._tables
    busy.wait(150)
    assert idle.again().mover.until(lambda state: state["position"]["turn"] == 2)


def test_a_game_keeps_its_cards_when_they_are_rebalanced(any_host, chance, tmp_path):
    party = any_host.friends("lanes").play_until(lambda position: position["turn"] == 4, chance)
    card_set = any_host.services.card_sets.get("lanes")
    card = card_set.pool.find(card_set.deck(any_host.deck("lanes")).cards[0])
    sheet = tmp_path / "cards.csv"
    sheet.write_text(f"name,type,cost,attack,health\n{card.name},melee,11,1,1\n")
    party = restarted(any_host, party, cards={"lanes": sheet})

    def cost(line):
        return any_host.http.get(line.state["table"]["card_set"]).json()["cards"][card.name]["cost"]

    assert (cost(party.mover), cost(any_host.friends("lanes").mover)) == (card.cost, 11)


def test_a_game_whose_moves_no_longer_replay_goes_on_from_its_position(any_host, chance):
    party = any_host.friends().play_until(asks_for_block, chance)
    with any_host.services.database.engine.begin() as connection:
        connection.execute(update(moves).where(moves.c.ordinal == 6).values(notation="play Gone"))
    party = restarted(any_host, party)
    turn = party.position["turn"]
    party.play_until(lambda position: position["turn"] > turn, chance)
    party = restarted(any_host, party)
    with any_host.services.database.engine.begin() as connection:
        assert len(connection.scalar(select(progress.c.checkpoints))) == 1
        connection.execute(update(moves).values(notation="play Gone"))
    party.mover.say("concede")
    assert is_over(restarted(any_host, party).position)


def test_a_move_that_cannot_be_stored_is_not_made(any_host):
    def fail(_connection):
        raise OperationalError("COMMIT", None, OSError("The disk is full."))

    party = any_host.friends("lanes").keep_hands()
    before, mover = states(party), party.mover
    party.sync()
    engine = any_host.services.database.writer
    event.listen(engine, "commit", fail)
    assert "nothing changed" in mover.refusal("move", index=mover.index_of("end"))
    assert party.other.sync() == []
    event.remove(engine, "commit", fail)
    assert states(party) == before
    party.make("end")
    assert restarted(any_host, party).position["turn"] == 2


def test_a_move_that_only_seemed_to_fail_is_not_made_twice(any_host, monkeypatch):
    database = any_host.services.database
    write = database.write

    async def lose_the_answer(*writes):
        await write(*writes)
        raise StorageError("The line dropped.")

    party = any_host.friends("lanes").keep_hands()
    with monkeypatch.context() as patch:
        patch.setattr(database, "write", lose_the_answer)
        party.make("end")
    assert party.position["turn"] == 1
    party.make("end")
    assert party.position["turn"] == 2


def test_no_token_is_stored(any_host):
    ann = any_host.person()
    ann.new_table()
    with any_host.services.database.engine.connect() as connection:
        rows = str([connection.execute(select(table)).all() for table in metadata.sorted_tables])
    assert "Ann" in rows
    assert ann.token not in rows


def test_the_time_is_stored_while_a_clock_runs_in_case_of_a_crash(host):
    thinking = host.friends("lanes").keep_hands()
    hurried = host.friends("lanes", clock=40).keep_hands()
    hurried.wait(40)
    hurried.make("end")
    with host.services.database.engine.connect() as connection:
        assert read_uptime(connection) == 40
    assert thinking.again().mover.state["clock"]["seconds_left"] == 50


def test_a_resumed_game_takes_back_to_the_same_log(host):
    line = host.against_bot()
    line.say("mulligan", redraw=[])
    line.until(lambda state: state["moves"])
    log = line.again().state["log"]
    line.say("move", index=line.index_of("end"))
    line.until(lambda state: state["moves"])
    host.restart()
    line = line.again()
    line.say("take_back")
    assert line.state["log"] == log


def test_no_clock_runs_while_nothing_can_be_stored(any_host):
    def fail(_connection):
        raise OperationalError("COMMIT", None, OSError("The disk is full."))

    party = any_host.friends("lanes").keep_hands()
    services, mover = any_host.services, party.mover
    event.listen(services.database.writer, "commit", fail)
    mover.refusal("move", index=mover.index_of("end"))
    any_host.time += 500
    wait_until(lambda: services.tables.now() == 0)
    event.remove(services.database.writer, "commit", fail)
    wait_until(lambda: not services.database.is_failing)
    assert mover.again().state["clock"]["seconds_left"] == 90
    party.wait(90)
    assert party.position["turn"] == 2


@pytest.mark.parametrize("still_replay", [True, False])
def test_after_a_crash_and_new_rules_a_game_goes_on_from_its_last_position(
    host, chance, monkeypatch, still_replay
):
    party = host.friends("lanes").keep_hands()
    party.play_until(lambda _: host.state_of(party.table).move_count == 20, chance)
    at_the_position = party.position
    party.play_until(lambda _: host.state_of(party.table).move_count == 23, chance)
    spoiled = moves.c.ordinal.in_([6] if still_replay else [6, 21])
    with host.services.database.engine.begin() as connection:
        connection.execute(update(moves).where(spoiled).values(notation="play Gone"))
    with monkeypatch.context() as crash:
        crash.setattr("duellum.server.tables.manager.keep_position", lambda _: bool)
        host.restart()
    expected, party = party.position if still_replay else at_the_position, party.again()
    assert party.position == expected
    party.mover.play_any(chance)
    restarted(host, party)


def test_a_finished_game_is_one_small_value_that_still_replays(any_host, chance):
    party = any_host.friends().play_until(is_over, chance)
    played = any_host.state_of(party.table).hosted.game.record()
    with any_host.services.database.engine.connect() as connection:
        assert connection.execute(select(moves)).all() == []
        assert len(connection.scalar(select(games.c.archive))) < 15_000
    restarted(any_host, party)
    stored = Record.from_json(any_host.http.get(f"/api/replays/{party.table}/record").text)
    assert (stored.moves, stored.events("all")) == (played.moves, played.events("all"))


def test_only_games_that_ended_long_ago_are_pruned(any_host):
    old, recent, unfinished = (any_host.friends("lanes") for _ in range(3))
    for party in (old, recent):
        party.mover.say("concede")
    long_ago = update(progress).values(changed_at=datetime.now(UTC) - timedelta(31))
    with any_host.services.database.engine.begin() as connection:
        connection.execute(long_ago.where(progress.c.table_id != recent.table))

    def status(party):
        return any_host.http.get(f"/api/replays/{party.table}/record").status_code

    any_host.restart(keep_days=30)
    wait_until(lambda: status(old) == 404)
    assert status(recent) == 200
    assert unfinished.again().keep_hands().position["turn"] == 1


def test_the_database_stays_claimed_after_postgres_drops_its_sessions(postgres_url, new_host):
    host = new_host(postgres_url)
    party = host.friends("lanes").keep_hands()

    def drop_sessions():
        with host.services.database.engine.connect() as connection:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            query = f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}"
            connection.execute(text(query))

    drop_sessions()
    party.make("end")
    with pytest.raises(StorageError, match="another Duellum server"):
        new_host(postgres_url)
    drop_sessions()
    with opened(postgres_url):  # It got there first, so the old server may store nothing.
        assert "nothing changed" in party.mover.refusal("move", index=party.mover.index_of("end"))
    party.make("end")
    assert party.position["turn"] == 3
