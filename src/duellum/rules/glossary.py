"""What each game and keyword is, in a player's words."""

from duellum.cards.card import CardPool
from duellum.cards.game_def import GameDef, House
from duellum.language.lexing.own_keywords import Definition
from duellum.rules.house import all_choices


def glossary(game: GameDef, house: House | None = None) -> dict[str, str]:
    """The meaning of each of a game's keywords, and of the words that open its abilities."""
    vocabulary, words = game.vocabulary, game.vocabulary.words
    named = (word for word in vocabulary.known_keywords if word.is_named)
    keywords = {word.name: word.reminder for word in named if word in vocabulary.keywords}
    if all_choices(game, house or {})["abilities_once_a_turn"]:
        how_often = f"once a turn. The {words.unit} can still attack"
    else:
        how_often = "as often as you can"
    return {
        **keywords,
        words.activate: f"Pay the {words.energy} on your turn, {how_often}.",
        words.on_play: "Happens when the card is played.",
        words.on_death: "Happens when the card is destroyed.",
        **game.glossary,
    }


def own_glossary(pool: CardPool) -> dict[str, str]:
    """The reminders of the keywords that a sheet defines, by name."""
    return {
        Definition.of(row).name: " ".join(row.text.split()) for row in pool.rows if row.is_keyword
    }
