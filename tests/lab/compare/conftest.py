import pytest

from duellum.api.library import load_pool
from duellum.content.games import bundled_game
from duellum.lab.compare.experiments import Baseline
from duellum.lab.compare.plan import Field
from duellum.lab.compare.sources import read_source
from duellum.lab.compare.versions import Version
from duellum.rules.house import house_rules

CARDS = """name,type,rarity,cost,attack,health,text
"St. Elmo's Ox, Jr.",melee,,2,2,2,
Test Mule,melee,,2,2,2,
Test Hen,melee,,2,1,1,On play: Create a Test Chick.
Test Chick,melee,token,0,1,1,
Test Egg,melee,token,0,0,1,
Test Spark,spell,,1,,,Deal 2 damage to target creature. Gain 3 health.
Test Goat,melee,,2,2,1,
"""
SMALL_DECKS = {"deck_size": 8, "max_copies": 8, "health": 25}


@pytest.fixture(scope="session")
def pool(tmp_path_factory):
    path = tmp_path_factory.mktemp("compare") / "cards.csv"
    path.write_text(CARDS)
    return load_pool("lanes", path)


@pytest.fixture
def write(tmp_path):
    def write(name, text):
        (tmp_path / name).write_text(text)
        return str(tmp_path / name)

    return write


@pytest.fixture
def baseline(pool, write):
    """Makes a baseline whose decks each have four copies of two cards."""

    def baseline(**decks):
        files = tuple(write(f"{name}.txt", f"4 {a}\n4 {b}") for name, (a, b) in decks.items())
        return Baseline(
            Version(
                "base", bundled_game("lanes"), house_rules(bundled_game("lanes"), SMALL_DECKS), pool
            ),
            Field(files),
        )

    return baseline


@pytest.fixture
def edit(write):
    """Makes the experiment of laying these rows over a baseline's cards."""

    def edit(baseline, *rows):
        sheet = read_source(write("new.csv", "\n".join([CARDS.splitlines()[0], *rows])))
        return baseline.sheets(["new"], [baseline.pool_with(sheet)])

    return edit
