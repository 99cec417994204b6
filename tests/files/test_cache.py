from concurrent.futures import ThreadPoolExecutor

import pytest

from duellum.files import cache
from duellum.files.cache import cached


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "user_cache_path", lambda *_, **__: tmp_path / "cache")
    return tmp_path / "cache"


def test_a_value_is_kept_until_its_source_or_the_code_changes(monkeypatch):
    assert cached("value", b"a", lambda: 1) == 1
    assert cached("value", b"a", lambda: 2) == 1
    assert cached("value", b"b", lambda: 3) == 3
    monkeypatch.setattr(cache, "_code_version", lambda: b"newer")
    assert cached("value", b"b", lambda: 4) == 4


@pytest.mark.parametrize(
    "damage", [lambda _: b"", lambda data: data[:-1], lambda data: data.replace(b"old", b"odd")]
)
def test_a_damaged_file_is_made_again(folder, damage):
    cached("value", b"", lambda: "old")
    file = folder / "value"
    file.write_bytes(damage(file.read_bytes()))
    assert cached("value", b"", lambda: "new") == "new"


def test_a_folder_that_cannot_be_written_does_no_harm(folder):
    folder.write_text("a file is in the way")
    assert [cached("value", b"", lambda n=n: n) for n in (1, 2)] == [1, 2]


def test_writers_at_once_each_get_their_own_value(folder):
    def load(number):
        return cached("value", bytes([number % 2]), lambda: [number % 2] * 10_000)[-1]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(load, range(40))) == [0, 1] * 20
    assert [file.name for file in folder.iterdir()] == ["value"]
