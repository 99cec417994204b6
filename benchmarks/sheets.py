"""How long sheets take to load, each time in a fresh process. docs/sheets.md has the figures."""

import csv
import os
import subprocess
import sys
from pathlib import Path
from resource import RUSAGE_CHILDREN, getrusage
from tempfile import TemporaryDirectory

from duellum.content.games import bundled_game, bundled_games
from duellum.sheets.columns import HEADERS
from duellum.sheets.reading import card_to_row
from tests.support.random_cards import OWN_KEYWORDS, random_cards

ROUNDS = 3
SIZES = (300, 3000)
LOAD = "import sys; from duellum.api.library import load_pool; load_pool('parallel', sys.argv[1])"


def seconds(*arguments: str) -> float:
    """The least processor time that Python takes to run with these arguments."""
    times = []
    for _ in range(ROUNDS):
        before = sum(getrusage(RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, *arguments], check=True, stdout=subprocess.DEVNULL)
        times.append(sum(getrusage(RUSAGE_CHILDREN)[:2]) - before)
    return min(times)


def write_sheet(path: Path, size: int) -> None:
    """Generated cards, no two with the same text, below the keywords that they use."""
    by_text = {
        card.text: card
        for card in random_cards(bundled_game("parallel").vocabulary, 1, size * 3 // 2)
    }
    cards = list(by_text.values())[:size]
    assert len(cards) == size
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.DictWriter(file, list(HEADERS))
        writer.writeheader()
        writer.writerows(map(card_to_row, [*OWN_KEYWORDS, *cards]))


def main() -> None:
    with TemporaryDirectory() as folder:
        # An installed package has its bytecode, which the first round writes here.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = folder
        for size in SIZES:
            sheet = Path(folder, f"{size}.csv")
            write_sheet(sheet, size)
            print(f"{seconds('-c', LOAD, str(sheet)):5.2f} s  loading {size:,} cards")
            taken = seconds("-m", "duellum", "cards", "check", str(sheet), "--rules", "parallel")
            print(f"{taken:5.2f} s  cards check, {size:,} cards")
        imports = "from duellum.api.library import load_pool"
        baseline = seconds("-c", imports)
        for rules in bundled_games():
            taken = seconds("-c", f"{imports}; load_pool({rules!r})") - baseline
            print(f"{taken:5.2f} s  loading the bundled {rules} set")


if __name__ == "__main__":
    main()
