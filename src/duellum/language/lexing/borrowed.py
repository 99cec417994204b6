"""The words that designers bring from other games, and what the language calls the same things."""

from typing import Final

from duellum.language.lexing.idioms import Idiom

NOUNS: Final = {
    "minion": "unit",
    "minions": "units",
    "life": "health",
    "graveyard": "discard pile",
    "graveyards": "discard piles",
    "library": "deck",
    "libraries": "decks",
    "ally": "friendly",
    "allies": "friendly units",
    "hero": "player",
    "heroes": "players",
    "opponent": "enemy player",
    "opponents": "enemy players",
    "neighbors": "neighbours",
}
"""They give way to a card or a subtype of the same name."""

_END: Final = r"(?= (?:[.,;!]|and |then |$))"
_OPENS: Final = r"(?:(?<=^ )|(?<=[.,:;] )|(?<= then )|(?<= and )|(?<= may )|(?<= or ))"
_BONUS: Final = r"[+-]\d+(?:/[+-]?\d+)?"
_ENEMY: Final = "(?:the|your) enemy(?: player)?"
_NO_NOUN: Final = "(?= (?:[.,;!]|(?:and|then|or|for|equal|if|instead|twice|this|until) |$))"
_STOP: Final = r"(?= \. | $)"
_LASTING_RULE: Final = '[^.,:"]*?(?:units|tokens) [^.,"]*?(?:have|cannot) [^."]+?'
_LOOKING: Final = "look at the top"
_NOT_A_NAME: Final = "more|less|additional|extra|other|many|of|the|or|its|with|has|have|number"


PLAYERS: Final = (
    Idiom("(?:each|target|a|all) enemy players?", "the enemy"),
    Idiom("(?:your|the friendly) player 's", "your"),
    Idiom("(?:your|the friendly) player", "you"),
    Idiom("enemy player 's player", "enemy player"),
    Idiom("(?<!the )enemy player(?= (?:unit|effect|card)s? )", "enemy"),
    Idiom(f"(to|freeze) a enemy{_NO_NOUN}", r"\1 a enemy character"),
    Idiom(f"(a|target|another|random|each) friendly(?= {_BONUS} )", r"\1 friendly unit"),
    Idiom(f"(a|target|another|random|each) friendly{_NO_NOUN}", r"\1 friendly unit"),
    Idiom(r"if (a|any) enemy is (frozen|damaged)", r"if there is a \2 enemy unit"),
)
CHOICES: Final = (
    Idiom(
        f"{_ENEMY} discards ([^.,]+?) of your (?:choice|choosing)",
        r"reveal all cards in the enemy's hand , then discard \1 in the enemy's hand",
    ),
    Idiom(
        f"{_ENEMY} (?:sacrifices|destroys) ([^.,]+?)(?: they control)? of your (?:choice|choosing)",
        r"destroy \1 the enemy controls",
    ),
    Idiom("(choose [^.,]+?) from it", r"\1 in the enemy's hand", given="hand"),
    Idiom(f"(choose 1 [:-]|; or) ({_BONUS})", r"\1 gain \2", given="choose 1"),
    Idiom(
        r"(?:(?:you |this (?:\S+ )?)?(?:has|have) |there is )?(?:a )?(\d+) % chance to",
        r"if a \1 percent chance comes up ,",
    ),
    Idiom(
        "flip a coin [.,:] (?:if|on) (?:heads|you win(?: the flip)?)",
        "if a 50 percent chance comes up",
    ),
    Idiom("(?:if|on) (?:tails|you lose the flip)", "otherwise", given="percent chance"),
)
DECKS: Final = (
    Idiom(
        r"(put|draw) (\d+) of (the top \d+ cards of your deck)",
        r"look at \3 , then \1 \2 of them",
    ),
    Idiom("scry 1", "look at the top card of your deck , then you may put it on the bottom"),
    Idiom(
        r"scry (\d+)",
        r"look at the top \1 cards of your deck , then put any number of them on the bottom",
    ),
    Idiom("mill (?:1|a)(?: card)?", "waste the top card of your deck"),
    Idiom(r"mill (\d+)(?: cards)?", r"waste the top \1 cards of your deck"),
    Idiom("mills (?:1|a)(?: card)?", "wastes the top card of their deck"),
    Idiom(r"mills (\d+)(?: cards)?", r"wastes the top \1 cards of their deck"),
    Idiom(
        r"(put|draw|discard|choose) (\d+)(?= (?:into|in|on|to|and|[.,]) )",
        r"\1 \2 of them",
        given=_LOOKING,
    ),
    Idiom("1 of (?:them|those cards|these cards)", "1 viewed card", given=_LOOKING),
    Idiom(r"(\d+|any number of)(?: of)? (?:them|those cards)", r"\1 viewed cards", given=_LOOKING),
    Idiom(
        "(?:, )?and (the (?:rest|others?))(?= (?:back|on|into|in|to) )",
        r", then put \1",
        given=_LOOKING,
    ),
    Idiom(
        "the (?:rest|others?)(?: of (?:them|the cards))?(?! of )",
        "all viewed cards",
        given=_LOOKING,
    ),
    Idiom(
        "(deck|bottom|top) in (?:any|a random) order",
        r"\1",
        given=_LOOKING,
        note="the cards keep the order that they had",
    ),
    Idiom(f"(on (?:the bottom|top)){_END}", r"\1 of your deck", given=_LOOKING),
    Idiom("(all [^.,]+?) in your hand and deck", r"\1 in your hand and \1 in your deck"),
)
CONDITIONS: Final = (
    Idiom("(?:you're|you are) holding ([^.,]+?)(?= [.,] | $)", r"you have \1 in your hand"),
    Idiom("your (hand|deck|discard pile) is empty", r"you have no cards in your \1"),
    Idiom(
        "your (hand|deck) (?:has|contains) (?!no duplicates|duplicates)([^.,]+?)(?= [.,] | $)",
        r"you have \2 in your \1",
    ),
    Idiom("your hand size", "the number of cards in your hand"),
    Idiom("(if|while|unless) it 's(?! (?:your|the|not) )(?: already)?", r"\1 it is"),
    Idiom("if it 's (your enemy|the enemy)", r"if it is \1"),
    Idiom(
        "(after [^.,]+? attacks)",
        r"\1",
        note="this happens when the attack is declared, before its damage",
    ),
    Idiom("(is) already", r"\1"),
    Idiom("while (damaged|undamaged)(?= \\. | $)", r"while this is \1"),
    Idiom(
        "enrage [:-](?= (?:this|your|friendly|all|other|enemy|adjacent) )",
        "while this is damaged ,",
    ),
    Idiom("enrage [:-](?: has| gains?)?", "while this is damaged , this has"),
    Idiom("(when|after) you summon (?:a|another) ([^.,]+?) ,", r"\1 another friendly \2 enters ,"),
    Idiom("(when|after) (?:a|another) ([^.,]+?) is summoned ,", r"\1 another \2 enters ,"),
)
CHANGES: Final = (
    Idiom(r"(cost|costs|by|to) \( (\d+) \)", r"\1 \2"),
    Idiom(r"(gains?|gets?) (\d+) attack and (\d+) health", r"\1 +\2 attack and +\3 health"),
    Idiom(r"(?:swap|switch) ([^.,]+?) 's attack and health", r"swap the attack and health of \1"),
    Idiom("(?:swap|switch) its attack and health", "swap the attack and health of it"),
    Idiom("change ([^.,]+? (?:attack|health)) to(?: be)? (equal to)", r"set \1 \2"),
    Idiom(r"change ([^.,]+? (?:attack|health|cost) to \d+)", r"set \1"),
    Idiom(
        r"(next [^.,]+?|(?:you|enemy) (?:play|cast|plays)) this turn (costs? \d+(?: less| more)?)",
        r"\1 \2 this turn",
    ),
    Idiom(r"(enemy [^.,]+? \d+ more) next turn", r"\1 until the end of the enemy's next turn"),
    Idiom(
        "((?:control of|steal|give|target) [^.]+?) (?:(?:for )?as long as|while) "
        r"(?:this(?: \S+)? (?:is|remains|stays) (?:on the field|in play|alive)"
        r"|you control this(?: unit| card)?)",
        r"\1 until this leaves the field",
    ),
    Idiom(
        f"for the rest of the game , ({_LASTING_RULE}){_STOP}",
        r'you gain " \1 "',
    ),
    Idiom(
        f"{_OPENS}({_LASTING_RULE}) for the rest of the game",
        r'you gain " \1 "',
    ),
    Idiom(
        rf"(\d+|a|all|each|no|more|any|many) (?!(?:{_NOT_A_NAME}) )([a-z]+) (counters?)",
        r"\1 \3",
        note='a card holds one kind of counter, so the name "\\2" makes no difference',
    ),
)
CARDS: Final = (
    Idiom("(?:deathrattle|aftermath) (units?|cards?)", r"\1 with a on death ability"),
    Idiom("(?:battlecry|muster) (units?|cards?)", r"\1 with a on play ability"),
    Idiom("with (?:a )?deathrattle(?! :)", "with a on death ability"),
    Idiom("with (?:a )?battlecry(?! :)", "with a on play ability"),
    Idiom(
        "(random [^.,]+?) (?:with|of) the same cost",
        r"\1 with cost equal to its cost",
    ),
    Idiom(
        f"{_OPENS}copy ([^.,]+? in [^.,]+? (?:hand|deck))"
        f"(?: and add (?:it|them) to your hand)?{_STOP}",
        r"add a copy of \1 to your hand",
    ),
    Idiom(f"{_OPENS}(transform(?= into )|attack(?= (?:it|a|that) ))", r"this \1"),
    Idiom(r"(for each)(?: 1)?(?= [.,] | $)", r"\1 card affected this way"),
    Idiom(
        "summon (?:any|all) copies of (it|that unit|this) (?:in|from) (your (?:deck|hand))",
        r"put all units in \2 with the same name as \1 onto the field",
    ),
    Idiom("(a copy)(?= (?:into|to) )", r"\1 of it"),
    Idiom("its neighbours", "all units adjacent to it"),
    Idiom(f"{_OPENS}(?:get|gain) ((?:a|\\d+) random [^.,]+?)(?= [.,] | $)", r"add \1 to your hand"),
    Idiom(
        r"(?:you )?(?:begin|start) the game with (?!\d+ health|\d+ \.)"
        f"([^.]+?)(?: in play| on the field)?{_STOP}",
        r"at the start of the game , create \1",
    ),
    Idiom(
        r"(start of the game ,) create (\d+|a) (?:extra|additional|more) (cards?)"
        "(?: in (?:your )?hand)?",
        r"\1 draw \2 \3",
    ),
)
PUNCTUATION: Final = (
    Idiom("(:) and", r"\1"),
    Idiom("' ([^.,']+?) '", r"\1"),
    Idiom(
        "(battlecry|muster|on play) and (deathrattle|aftermath|on death) : ([^.]+?)" + _STOP,
        r"\1 : \3 . \2 : \3",
    ),
    Idiom("this round", "this turn", note='"this round" is taken to mean this turn'),
    Idiom(
        r"(?:(?<=^ )|(?<=\. ))(stealth|elusive|taunt) for 1 turn",
        r"when this enters , it gains \1 until your next turn",
    ),
)
BORROWED: Final = (*PUNCTUATION, *PLAYERS, *CHOICES, *DECKS, *CONDITIONS, *CHANGES, *CARDS)

# Only on a card that stays in play, where a choice needs a time.
CHOICE_ON_PLAY: Final = Idiom(
    r"(?:(?<=^ )|(?<=\. ))(choose 1 -)",
    r"on play : \1",
    note="the choice is made when it is played",
)
