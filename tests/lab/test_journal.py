import os
import shutil
from contextlib import closing
from pathlib import Path

import pytest

from duellum.api.new_game import make_match
from duellum.engine.state import Outcome
from duellum.errors import DuellumError
from duellum.lab.game_runner import play_game
from duellum.lab.job import Series
from duellum.lab.journal import Journal, last_seed, open_journal, stopped_run
from duellum.lab.journal_format import Entry, Header
from duellum.lab.players import Failure

SAMPLE = Path(__file__).parents[1] / "fixtures/journals/v1.jsonl"
HEADER = Header(7, {"seed": "a", "pool": "b"})


@pytest.fixture(scope="module")
def entries():
    match = make_match("lanes", None, None, {"health": 5})
    job = Series(match, ("random", "random"), seed=7, with_usage=True)
    return [Entry(play_game(job, index), None, index + 0.5, index == 2) for index in range(3)]


def write(folder, entries, header=HEADER, resume=False):
    """Returns the journal's file, and what it held before."""
    with open_journal(folder, header, resume) as journal:
        before = list(journal.entries())
        for entry in entries[len(before) :]:
            journal.add(entry)
    return journal.path, before


def test_results_come_back_as_they_were_with_their_types(tmp_path, entries):
    write(tmp_path, entries)
    assert repr(write(tmp_path, [], resume=True)[1]) == repr(entries)


def test_a_journal_cut_off_anywhere_is_completed(tmp_path, entries):
    whole = write(tmp_path / "whole", entries)[0].read_bytes()
    ends = [place for place, byte in enumerate(whole) if byte == ord("\n")]
    for size in (0, *(end + step for end in ends for step in (-9, 0, 1))):
        folder = tmp_path / str(size)
        write(folder, [])[0].write_bytes(whole[:size])
        path, before = write(folder, entries, resume=True)
        assert len(before) == max(0, whole[:size].count(b"\n") - 1)
        assert path.read_bytes() == whole


@pytest.mark.parametrize("line", [b"\0\0\0\n", b"[]\n", b'{"index":1}\n', b""])
def test_a_damaged_or_missing_line_is_named_and_left(tmp_path, entries, line):
    path, _ = write(tmp_path, entries)
    lines = path.read_bytes().splitlines(keepends=True)
    path.write_bytes(damaged := b"".join([*lines[:2], line, *lines[3:]]))
    with pytest.raises(DuellumError, match="line 3 is damaged"):
        write(tmp_path, entries, resume=True)
    assert path.read_bytes() == damaged


def test_another_job_is_neither_mixed_in_nor_written_over(tmp_path, entries):
    write(tmp_path, entries[:2])
    edited = HEADER._replace(job={"seed": "a", "pool": "c"})
    with pytest.raises(DuellumError, match=r"changed: pool\)"):
        write(tmp_path, entries, edited, resume=True)
    with pytest.raises(DuellumError, match="had the seed 8"):
        write(tmp_path, entries, edited._replace(seed=8), resume=True)
    assert stopped_run(tmp_path) == HEADER
    write(tmp_path, entries[:1])
    write(tmp_path, entries, edited._replace(seed=8))
    assert (last_seed(tmp_path), stopped_run(tmp_path)) == (8, None)
    assert write(tmp_path, [], resume=True)[1] == entries[:2]


def test_a_run_supersedes_finished_and_empty_journals_but_no_stopped_one(tmp_path, entries):
    extended = [entries[0]._replace(last=True), entries[1]]
    paths = [write(tmp_path, games)[0] for games in (entries, [], entries[:2], extended)]
    with open_journal(tmp_path, HEADER, False) as journal:
        journal.supersede()
    assert [path.exists() for path in (*paths, journal.path)] == [False, False, True, True, True]


def test_a_folder_takes_one_run_at_a_time(tmp_path):
    with open_journal(tmp_path, HEADER, False), pytest.raises(DuellumError, match="Another run"):
        write(tmp_path, [])
    write(tmp_path, [])


@pytest.mark.skipif(not os.access("/dev/full", os.W_OK), reason="needs a full device")
def test_a_full_disk_is_named(entries):
    with closing(Journal(Path("/dev/full"))) as journal, pytest.raises(DuellumError, match="space"):
        journal.add(entries[0])


def test_version_1_is_read_and_a_later_one_refused(tmp_path):
    (tmp_path / "journals").mkdir()
    path = Path(shutil.copy(SAMPLE, tmp_path / "journals/run-0001.jsonl"))
    header = stopped_run(tmp_path)
    failed, finished = write(tmp_path, [], header, resume=True)[1]
    assert header.seed == 1
    assert isinstance(failed.result.ending, Failure)
    assert failed.record == "out/failures/game-000001.json"
    assert finished.result.ending in (Outcome(0, "health"), Outcome(1, "health"))
    assert [len(usage.order) for usage in finished.result.usage] == [30, 30]
    path.write_text(SAMPLE.read_text().replace('"version":1', '"version":2'))
    with pytest.raises(DuellumError, match="later version"):
        last_seed(tmp_path)
