"""What the bundled games tell the card language."""

from duellum.content.games import bundled_games

VOCABULARIES = {name: game.vocabulary for name, game in bundled_games().items()}
PARALLEL, LANES = VOCABULARIES["parallel"], VOCABULARIES["lanes"]
