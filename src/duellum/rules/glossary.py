"""What each game and keyword is, in a player's words."""

from duellum.effects.terms import Keyword
from duellum.rules.vocabularies import VOCABULARIES

BLURBS = {
    "parallel": "Bank cards for Energy, and fight under a Paragon.",
    "lanes": "Hold two rows of slots, with more mana every turn.",
}

KEYWORDS = {
    Keyword.TAUNT: "Enemy creatures must attack it before anything else.",
    Keyword.ARMOR: "Each hit on it is smaller by this number.",
    Keyword.DRAIN: "Damage that it deals heals its controller.",
    Keyword.DEADLY: "A creature that it damages is destroyed.",
    Keyword.DEFENDER: "It may take an attack in place of the target, any number of times.",
    Keyword.EVASIVE: "Its attacks cannot be blocked.",
    Keyword.BATTLE_READY: "It can attack on the turn it arrives.",
    Keyword.ARMED: "It strikes first when it attacks a Unit that is not Armed.",
    Keyword.PACIFIST: "It cannot attack, but it blocks and strikes back.",
    Keyword.SHIELDED: "The next enemy Effect card that targets it only removes Shielded.",
    Keyword.INVULNERABLE: "It takes no damage.",
    Keyword.DECAY: "As its controller's turn starts, it and its neighbours take 1 damage.",
    Keyword.SALVAGE: "When it is destroyed, up to this many Upgrades move to friendly Units.",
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
    keywords = {word.value: text for word, text in KEYWORDS.items() if word in known}
    return keywords | _ABILITY_WORDS[rules]
