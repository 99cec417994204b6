from tests.support.positions import SCENARIOS

FAILING = """rules = "lanes"
[[scenario]]
name = "too hopeful"
steps = ["end", { p1.health = 31 }]
[[scenario]]
steps = ["end"]
"""


def test_passing_scenarios_print_only_the_count(duellum):
    run = duellum("scenario", SCENARIOS / "lanes.toml")
    assert run.status == 0
    assert run.out.split()[1:] == ["passed,", "0", "failed"]


def test_failures_are_printed_and_stop_nothing(duellum, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.toml").write_text(FAILING)
    run = duellum("scenario", "absent.toml", "a.toml")
    assert run.status == 1
    assert run.out.splitlines() == [
        "FAILED absent.toml",
        "  absent.toml: No such file or directory.",
        "FAILED a.toml: too hopeful",
        "  step 2: p1.health: expected 31, got 30",
        "1 passed, 2 failed",
    ]


def test_json_gives_a_verdict_for_each(duellum, tmp_path):
    (tmp_path / "a.toml").write_text(FAILING)
    report = duellum("scenario", tmp_path / "a.toml", "--json").json
    assert (report["passed"], report["failed"]) == (1, 1)
    assert [each["ok"] for each in report["scenarios"]] == [False, True]
