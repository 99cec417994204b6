"""How hard a review works. The command line reads this before it loads the engine."""

from typing import Final

USUAL_SIMS: Final = 6000
FEWEST_SIMS: Final = 100
MOST_SIMS: Final = 1_000_000
