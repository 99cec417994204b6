import pytest


@pytest.fixture
def sheet(tmp_path):
    path = tmp_path / "cards.csv"
    path.write_text("name,type,cost,text\n[red]Zap,spell,1,draw 1 card\nOdd,spell,1,Juggle.\n")
    return path


def test_check_prints_json_even_when_a_card_is_refused(duellum, sheet):
    run = duellum("cards", "check", sheet, "--json")
    accepted, refused = run.json["cards"]
    assert (run.status, run.json["rules"]) == (1, "lanes")
    assert accepted.items() >= {"row": 2, "name": "[red]Zap", "canonical": "Draw a card."}.items()
    assert (accepted["ok"], accepted["cost"], accepted["notes"]) == (True, 1, [])
    assert (refused["row"], refused["ok"]) == (3, False)
    assert refused["error"] == run.err.strip()


def test_check_shows_names_as_they_are_written(duellum, sheet):
    run = duellum("cards", "check", sheet)
    card, *_, total = run.out.splitlines()[1:]
    assert (" ".join(card.split()), total) == (
        "2 [red]Zap spell 1 Draw a card.",
        "1 accepted, 1 refused",
    )
    assert run.err.startswith(f'{sheet}, row 3, "Odd": ')


def test_the_wrong_game_is_pointed_out(duellum, sheet):
    assert "--rules lanes" in duellum("cards", "check", sheet, "--rules", "parallel").err


def test_a_missing_sheet(duellum):
    run = duellum("cards", "check", "missing.csv", "--json")
    assert (run.status, run.json["cards"]) == (1, [])
    assert run.err == "missing.csv: No such file or directory.\n"


def test_list_goes_on_without_refused_cards_only_when_asked(duellum, sheet):
    assert duellum("cards", "list", "--cards", sheet).status == 1
    run = duellum("cards", "list", "--cards", sheet, "--skip-refused", "--json")
    assert (run.status, run.json["cards"][-1]["name"]) == (0, "[red]Zap")
    assert '"Odd"' in run.err
    assert "[red]Zap" in duellum("cards", "list", "--cards", sheet, "--skip-refused").out
