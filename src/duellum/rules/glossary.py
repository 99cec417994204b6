"""What each game and keyword is, in a player's words."""

from duellum.rules.keywords import KEYWORDS
from duellum.rules.vocabularies import VOCABULARIES

BLURBS = {
    "parallel": "Bank cards for Energy, and fight under a Paragon.",
    "lanes": "Hold two rows of slots, with more mana every turn.",
}

_ABILITY_WORDS = {
    "parallel": {
        "Activate": "Pay the Energy on your turn, as often as you can.",
        "Muster": "Happens when the card is played.",
        "Assault": "Happens when the card is played, if the enemy has lost Health this turn.",
        "Aftermath": "Happens when the card is destroyed.",
        "Retaliate": "Happens when the Unit takes damage.",
    },
    "lanes": {
        "Ability": "Pay the mana on your turn, once a turn. The creature can still attack.",
        "On play": "Happens when the card is played.",
        "On death": "Happens when the card is destroyed.",
    },
}


def glossary(rules: str) -> dict[str, str]:
    """The meaning of each of a game's keywords, and of the words that open its abilities."""
    known = VOCABULARIES[rules].keywords
    keywords = {
        name: word.reminder for name, word in KEYWORDS.items() if word.is_named and word in known
    }
    return keywords | _ABILITY_WORDS[rules]
