"""Every phrase of the language, by the terminal that it stands for.

Phrases are spelt as `words.py` leaves them: lower case, with one word for each set of synonyms,
numbers as digits and "#" for any number.
"""

from functools import partial
from string import Template
from typing import Final

from duellum.cards.card import PARAGON, RARITIES, TOKEN
from duellum.effects import tree
from duellum.effects.keyword import Keyword
from duellum.effects.terms import (
    Comparison,
    DeckPlace,
    Direction,
    Duration,
    Feature,
    Fold,
    Kind,
    Period,
    Pick,
    Ref,
    Stat,
    Trait,
    TriggerKind,
    Who,
    Zone,
)
from duellum.language.lexing.phrasebook import Numbered, Phrasebook, expand
from duellum.language.lexing.values import (
    Adverb,
    Bonus,
    Bound,
    Deed,
    Extra,
    Header,
    Joint,
    Mark,
    Need,
    Noun,
    Party,
    Pointer,
    Relation,
    Tense,
    TurnTime,
    Unable,
    Vague,
    Varying,
    Verb,
)
from duellum.language.lexing.verbs import add_verbs, conjugate
from duellum.language.lexing.words import split_words

ANY_TARGET: Final = frozenset({Kind.UNIT, Kind.ARTIFACT, Kind.PLAYER})
PERIODS: Final = {period: period.name.lower().replace("_", " ") for period in Period}
GIVING: Final = "give the keyword"
"""Begins the lemma of a keyword's own verb."""
ORDINALS: Final = ("first", "second", "third", "fourth", "fifth")
DID: Final = tree.Compare(tree.EarlierAmount(), Comparison.AT_LEAST, 1)
DID_NOT: Final = tree.Compare(tree.EarlierAmount(), Comparison.EXACTLY, 0)

PRESENT: Final = tree.Filter(tests=(tree.HasTrait(Trait.PRESENT),))

_ENEMY: Final = "[{the|your|a} enemy {player}|the opposing player|the other player]"
_ENEMYS: Final = "[{the|your|a} [enemy's|enemy player's|enemies]]"
_CANNOT: Final = "[cannot|can not|may not]"
_STATS: Final = {
    Stat.ATTACK: "attack {value|ability}",
    Stat.HEALTH: "{current|remaining} health {value|total}|life",
    Stat.COST: "{energy} cost",
    Stat.COUNTERS: "counter|counters",
    Stat.DAMAGE: "damage",
    Stat.ENERGY: "{remaining|unspent} energy",
}
_OWNERS: Final[dict[Party, str]] = {
    Who.YOU: "your {own}",
    Who.ENEMY: _ENEMYS,
    Who.CURRENT: "the [current|active] player's",
    Who.SUBJECT: "the triggering [player's|card's controller's]",
    Who.EARLIER: "the chosen [player's|card's controller's]",
    Pointer.THEY: "their {own}",
    Pointer.THAT_PLAYER: "that player's",
}
_PARTICIPLES: Final[dict[TriggerKind, tuple[str, Need | None]]] = {
    TriggerKind.IS_DESTROYED: ("destroyed", None),
    TriggerKind.IS_PLAYED: ("played", None),
    TriggerKind.IS_DRAWN: ("drawn", None),
    TriggerKind.IS_DISCARDED: ("discarded", None),
    TriggerKind.IS_WASTED: ("wasted", None),
    TriggerKind.IS_BANKED: ("banked", Zone.BANK),
    TriggerKind.IS_BANISHED: ("banished", Zone.SINGULARITY),
    TriggerKind.IS_REVEALED: ("revealed", None),
}


def core_phrases(keywords: tuple[Keyword, ...]) -> Phrasebook:
    book = Phrasebook()
    for add in (
        *(_headers, _connectives, _times, _adverbs, partial(_keywords, keywords), _bonuses),
        *(_numbers, _amounts, _places, _pronouns, _nouns, _determiners, _adjectives, _modifiers),
        *(_history, add_verbs),
    ):
        add(book)
    return book


def _headers(book: Phrasebook) -> None:
    book.add("HEADER", Header.ON_PLAY, "[muster|on play|battlecry] [:|,|-]")
    book.add("HEADER", Header.ON_DEATH, "[aftermath|on death|deathrattle] [:|,|-]")
    book.add("HEADER", Header.RETALIATE, "retaliate [:|-]")
    book.add("HEADER", Header.ASSAULT, "assault [:|-]")
    book.add("HEADER", Header.PASSIVE, "passive [:|-]", PARAGON)
    book.add("HEADER", Header.ACTIVE, "active [:|-]", PARAGON)
    book.add("HEADER", Numbered(int), "[activate|ability] [( # {energy} )|# {energy}] [:|-]")
    book.add("HEADER", 0, "[activate|ability] :")


def _connectives(book: Phrasebook) -> None:
    book.add("JOINT LOGIC AND_GRANT AND_TRAIT AND_THING ALSO", Joint.AND, "{,} and")
    book.add("JOINT LOGIC AND_GRANT AND_TRAIT ALSO", Joint.OR, "{,} or")
    book.add("JOINT AND_GRANT AND_TRAIT AND_THING ALSO", Joint.COMMA, ",")
    book.add("JOINT", Joint.THEN, "{,} {and} then {,}")
    book.add("JOINT", Joint.COLON, ":")
    book.add("JOINT", Joint.PURPOSE, "{in order} to")
    book.add("PAUSE COMMA", None, ",")
    book.add("PAUSE", None, ":|, then")
    book.add("WHEN", 0, "when|[each|any] time|anytime|after|once")
    for nth, ordinal in enumerate(ORDINALS, 1):
        book.add("WHEN", nth, f"the {ordinal} time {{that}}")
        book.add("WHEN", -nth, f"the {ordinal} time [{{in|on}} each|per] turn {{,|that}}")
    book.add("IF", True, "{only} if")
    book.add("IF", False, "unless")
    book.add("WHILE", True, "while|{for} [as|so] long as")
    book.add("MAY", None, "may|can|may choose to")
    options = "of the following {options|effects|actions}"
    book.add("CHOOSE", None, f"[choose|pick|select] 1 {{{options}}}|do 1 {options}")
    book.add("FACT", DID, "you [do|did] {so}")
    book.add("FACT", DID_NOT, "you [cannot|can not|do not|don't|did not|didn't]")
    book.add("FACT", tree.Matches(Ref.THIS, PRESENT), "on the field|in play")
    unable = "[a player|they|that player] [cannot|can not]"
    book.add("FACT", Unable(), f"{unable} {{do so}}")
    for lemma in ("bank", "discard", "reveal"):
        book.add("FACT", Unable(lemma), f"{unable} {lemma} {{a card|1}}")
    book.add("FACT", tree.TurnOf(Who.YOU), "[it is|it's] your turn")
    book.add("FACT", tree.TurnOf(Who.ENEMY), f"[it is|it's] [{_ENEMYS}|not your] turn")
    for preposition in ("to", "on", "from", "by", "into", "with", "than"):
        book.add("PREPOSITION", preposition, preposition)
    book.add("PREPOSITION", "on", "onto")
    split = "[[split|divided] [randomly|at random]|randomly [split|divided]]"
    book.add("PREPOSITION", "among", f"{split} [among|amongst|between]")
    book.add("GAINING", None, "with")


def _times(book: Phrasebook) -> None:
    turns = {
        (Who.YOU, False): "your [turn|turns]|each of your turns",
        (Who.ENEMY, False): f"[{_ENEMYS}|[the|each] enemy|each enemy's] turn",
        (Who.EACH, False): "[each|any|a] {player's} turn",
        (Who.YOU, True): "your next turn",
        (Who.ENEMY, True): f"{_ENEMYS} next turn",
    }
    for moment, edge in ((TriggerKind.TURN_STARTS, "start"), (TriggerKind.TURN_ENDS, "end")):
        for (who, once), turn in turns.items():
            book.add("TURN_TIME", TurnTime(moment, who, once), f"at {{the}} {edge} of [{turn}]")
        book.add("TURN_TIME", TurnTime(moment, Who.YOU), f"when your turn {edge}s")
        book.add("TURN_TIME", TurnTime(moment, Who.CURRENT), f"at the {edge} of their turn")
    for who in (Who.YOU, Who.ENEMY, Who.EACH):
        both = TurnTime(TriggerKind.TURN_STARTS, who, both=True)
        book.add("TURN_TIME", both, f"at the start and {{the}} end of [{turns[who, False]}]")
    this_turn = TurnTime(TriggerKind.TURN_ENDS, Who.EACH, once=True)
    book.add("TURN_TIME", this_turn, "at {the} end of {the|this} turn")
    until_end = "[until|till] {the} end of"
    for duration, pattern in {
        Duration.PERMANENT: "permanently|for the rest of the game",
        Duration.THIS_TURN: f"{{for}} this turn {{only}}|{until_end} {{the|this|your}} turn"
        "|for the [rest|remainder] of [the|this] turn|for the turn",
        Duration.UNTIL_YOUR_NEXT_TURN: "until {the start of} your next turn",
        Duration.THROUGH_YOUR_NEXT_TURN: f"{until_end} your next turn",
        Duration.THROUGH_ENEMY_NEXT_TURN: f"{until_end} {_ENEMYS} {{next}} turn",
        Duration.UNTIL_THIS_LEAVES: "until this {unit|card|artifact|relic} "
        "[leaves the field|leaves play|dies]",
    }.items():
        book.add("DURATION", duration, pattern)
    book.add("PERIOD", Period.THIS_GAME, "this game")
    game_starts = TurnTime(TriggerKind.GAME_STARTS, Who.YOU)
    book.add("TURN_TIME", game_starts, "{at {the}} start of {the} game")
    book.add("PERIOD", Period.LAST_TURN, "last turn|[on|during] the [last|previous] turn")


def _adverbs(book: Phrasebook) -> None:
    for adverb, pattern in {
        Adverb.INSTEAD: "instead",
        Adverb.INSTEAD_OF_WASTING: "instead of wasting it",
        Adverb.OTHERWISE: "otherwise|if not",
        Adverb.ONCE_PER_TURN: "{only} once [per|each|a] turn|once [on|during] your turn",
        Adverb.EACH_TURN: "[each|per|in a] turn",
        Adverb.ON_YOUR_TURN: "[on|during] [your turn|each of your turns]",
        Adverb.ON_ENEMY_TURN: f"[on|during] {_ENEMYS} turn",
        Adverb.IN_COMBAT: "[in|during] [combat|battle]",
        Adverb.AT_RANDOM: "at random|randomly",
        Adverb.ROUNDED_UP: "{,} rounded up {,}|( rounded up )",
        Adverb.ROUNDED_DOWN: "{,} rounded down {,}|( rounded down )",
        Adverb.FULLY: "fully|to [full|max|maximum] {health}",
        Adverb.THEN: "then|afterwards|after that",
        Adverb.BACK: "back",
        Adverb.FOR_FREE: "at no cost|for free",
        Adverb.TO_ACTIVATE: "to [activate|use]",
        Adverb.SO_MANY_TIMES: "a number of times",
        Adverb.FIRST_TIME: "for the first time",
        Adverb.FOR_THE_ENEMY: f"for {_ENEMY}",
        Adverb.YOUR_CHOICE: "your choice of|either",
    }.items():
        book.add("ADVERB", adverb, pattern)
    book.add("TIMES", 2, "twice")
    book.add("TIMES", Numbered(int), "# times")


def _keywords(keywords: tuple[Keyword, ...], book: Phrasebook) -> None:
    for keyword in keywords:
        name = " ".join(word.key for word in split_words(keyword.name))
        has, test = tree.Has(keyword), tree.HasKeyword(keyword)
        if keyword.numbered:
            book.add(
                "KEYWORD TRAIT", Numbered(partial(tree.Has, keyword)), f"{name} [#|+#]", keyword
            )
        book.add("KEYWORD TRAIT" if keyword.is_named else "KEYWORD", has, name, keyword)
        if keyword.wordings:
            wordings = Template(keyword.wordings)
            pattern = wordings.substitute(cannot=_CANNOT, enemy=_ENEMY, enemys=_ENEMYS)
            book.add("KEYWORD", has, pattern, keyword)
            for synonym in (each for each in expand(pattern) if " " not in each):
                book.add("TRAIT", has, synonym, keyword)
                book.add("ADJECTIVE", Mark(test=test), synonym, keyword)
        if keyword.is_named and not keyword.noun:
            book.add("ADJECTIVE", Mark(test=test), name, keyword)
        if keyword.verb:
            conjugate(book, f"{GIVING} {keyword.name}", keyword.verb.lower(), keyword)
        if keyword.noun:
            book.add("NOUN", Noun(keyword.holders, False, test), name, keyword)
            book.add("NOUN", Noun(keyword.holders, True, test), f"{name}s", keyword)


def _bonuses(book: Phrasebook) -> None:
    book.add("BONUS", Numbered(Bonus), "{a additional} +/+|+# attack and +# health")
    book.add("BONUS", Numbered(Bonus), "a +/+ counter")
    book.add("BONUS", Numbered(lambda n, a, h: Bonus(n * a, n * h)), "# +/+ [counter|counters]")
    book.add("BONUS", Numbered(lambda n: Bonus(n, 0)), "+# attack")
    book.add("BONUS", Numbered(lambda n: Bonus(0, n)), "+# {max|maximum} health")
    book.add("SIZED", Numbered(Bonus), "#/#")
    for stats, pattern in (
        (Varying(), "attack and health {each}"),
        (Numbered(lambda n: Varying(attack=n)), "# attack and health"),
        (Numbered(lambda n: Varying(health=n)), "# health and attack"),
    ):
        book.add("VARYING", stats, f"[with|and] {pattern} equal to")


def _numbers(book: Phrasebook) -> None:
    def counted(comparison: Comparison | None, number: int) -> Mark:
        return Mark(count=Bound(number, comparison))

    for comparison, pattern in {
        None: "#",
        Comparison.AT_MOST: "# {energy} or [less|lower|below]|at most #|no more than #",
        Comparison.AT_LEAST: "# {energy} or [more|greater|higher|above]|at least #",
        Comparison.EXACTLY: "exactly #",
        Comparison.LESS: "[less than|lower than|below|under] #",
        Comparison.MORE: "[more than|greater than|higher than|above|over] #",
    }.items():
        book.add("SIZE BOUND LIMIT", Numbered(partial(Bound, comparison=comparison)), pattern)
        book.add("DETERMINER", Numbered(partial(counted, comparison)), f"[{pattern}] {{of}}")
    book.add("SIZE BOUND", Bound(0, Comparison.EXACTLY), "no")
    book.add("SIZE BOUND", Bound(1), "a")
    for comparison, word in ((Comparison.MORE, "more"), (Comparison.LESS, "less")):
        book.add("SIZE", comparison, word)
        book.add("DETERMINER", Mark(comparison=comparison), word)
    book.add("SIZE", Vague.ALL, "all {of} {your|its|the}")
    book.add("SIZE", Vague.THAT_MUCH, "that {much|many}|the same amount of|a equal amount of")
    book.add("SIZE", Numbered(Extra), "# [more|additional|extra]|a [additional|extra] #|+#")
    book.add("SIZE", Extra(1), "a [additional|extra]")
    book.add("SIZE", Numbered(lambda n: Extra(-n)), "# less")
    book.add("CHANGE", Numbered(Extra), "[#|( # )] {energy} more {energy} {to play}")
    book.add("CHANGE", Numbered(lambda n: Extra(-n)), "[#|( # )] {energy} less {energy} {to play}")
    surcharge = "[# [additional|extra]|a [additional|extra] #] energy {to play}"
    book.add("CHANGE", Numbered(Extra), surcharge)
    book.add("CHANGE", Numbered(Extra), "increased by #")
    book.add("CHANGE", Numbered(lambda n: Extra(-n)), "[reduced|decreased] by #")
    book.add("SHIFT", Numbered(Extra), "is increased by #")
    book.add("SHIFT", Numbered(lambda n: Extra(-n)), "is [reduced|decreased] by #")
    book.add("BY", Numbered(int), "[by|for] # {health|energy}")
    book.add("TO_NUMBER", Numbered(int), "to #")
    book.add("BY", Vague.THAT_MUCH, "that many|[a equal|the same] number")
    book.add("BY", Vague.THAT_MUCH, "[by|for] [that much|that amount|the same amount]")
    book.add("BY", Vague.THAT_MUCH, "[by|for] the {amount of} damage [dealt|taken]")


def _amounts(book: Phrasebook) -> None:
    for stat, pattern in _STATS.items():
        book.add("STAT MEASURE", (stat,), pattern)
        book.add("WITH_STAT", stat, f"[with|that [has|have]] {{a}} [{pattern}] {{of}}")
        among = "[of|among|from among|amongst]"
        for fold, word in {
            Fold.TOTAL: "{total|combined}",
            Fold.HIGHEST: "[highest|greatest]",
            Fold.LOWEST: "lowest",
        }.items():
            book.add("STAT_OF", (stat, fold), f"the {word} [{pattern}] {among}")
    book.add("STAT_OF", (Stat.DAMAGE, Fold.TOTAL), "the damage on")
    for fold in (Fold.HIGHEST, Fold.LOWEST):
        for stat in (Stat.ATTACK, Stat.HEALTH, Stat.COST):
            book.add("BEST", (stat, fold), f"your {fold.name.lower()} {stat.name.lower()}")
    book.add("MEASURE", (Stat.ATTACK, Stat.HEALTH), "attack and health")
    book.add("BOTH_STATS", None, "attack and health")
    book.add("BOTH_STATS_OF", None, "the attack and health of")
    book.add("MEASURE", (Stat.DAMAGE, Adverb.IN_COMBAT), "combat damage")
    book.add("WITH_STAT", Stat.COST, "that [cost|costs]|costing|of cost")
    for comparison, pattern in {
        Comparison.EXACTLY: "{,} equal to",
        Comparison.AT_MOST: "less than or equal to|equal to or [less|lower] than|at most",
        Comparison.AT_LEAST: "[greater|more] than or equal to|equal to or greater than|at least",
        Comparison.LESS: "[less|lower] than",
        Comparison.MORE: "[greater|more|higher] than",
    }.items():
        book.add("COMPARE", comparison, pattern)
    book.add("NUMBER", Numbered(int), "#")
    book.add(
        "NUMBER",
        Vague.THAT_MUCH,
        "that [much|many|amount|number|damage]|the {amount of} [damage [dealt|taken|prevented]"
        "|health [gained|lost|restored]|energy spent] {this way}|the amount [healed|gained|lost]",
    )
    book.add("NUMBER_OF", None, "the {total} [number|amount] of")
    book.add("COUNTERS_ON", None, "[counter|counters] on")
    book.add("SCALE", (2, 1), "twice|double")
    book.add("SCALE", (1, 2), "half {of}")
    book.add("SCALE", Numbered(lambda n: (n, 1)), "# times")
    book.add("PLUS", None, "plus")
    book.add("FOR_EACH", None, "{,|once} for each {of}|per")
    book.add("POSSESSIVE", None, "'s")


def _places(book: Phrasebook) -> None:
    for zone, pattern in {
        Zone.BOARD: "field|play|side of the field",
        Zone.HAND: "hand|hands",
        Zone.DECK: "deck|decks",
        Zone.DISCARD: "waste|wastes|[discard|waste] [pile|piles]",
        Zone.BANK: "bank|banks",
        Zone.SINGULARITY: "singularity",
    }.items():
        book.add("ZONE", zone, pattern, zone)
        if zone is Zone.HAND:
            for party in (Who.YOU, Pointer.THEY):
                book.add("WHOLE_HAND", party, f"[{_OWNERS[party]}] {{entire|whole}} [hand|hands]")
    for party, pattern in _OWNERS.items():
        book.add("WHOSE OWNER", party, pattern)
        book.add("DETERMINER", Mark(side=party), pattern)
    book.add("WHOSE", Who.ENEMY, "{the} enemy")
    book.add("WHOSE", Who.EACH, "each {player's}|[both|all] {players 's|players}")
    book.add("WHOSE", Pointer.EITHER_PLAYER, "[any|either|a] {player's}")
    book.add("WHOSE", Pointer.THE, "the")
    book.add("WHOSE", Pointer.OWNER, "[its|their|it's|the] [owner's|owners 's]")
    book.add("OWNER", Pointer.IT, "its|it's|his|her")
    book.add("OWNER", Pointer.OWN, "its own")
    book.add("PILE", TriggerKind.IS_WASTED, "waste|discard pile")
    book.add("PILE", TriggerKind.ENTERS, "field|side of the field")
    book.add("PILE", TriggerKind.IS_BANKED, "bank", Zone.BANK)
    book.add("PILE", TriggerKind.IS_BANISHED, "singularity", Zone.SINGULARITY)
    book.add("WITHIN", None, "in|on|of")
    book.add("WITHIN", "from", "from {within}")
    book.add("OUT_OF", None, "from")
    book.add("INTO", DeckPlace.SHUFFLED, "{back} [to|into|in|onto|on]")
    book.add("INTO", DeckPlace.TOP, "{back} [on|to|onto] {the} top of")
    book.add("INTO", DeckPlace.BOTTOM, "{back} [on|to|at] {the} bottom of")
    book.add("DESTINATION", Zone.SINGULARITY, "to your singularity", Zone.SINGULARITY)
    book.add("DESTINATION", Zone.NOWHERE, "from the game")
    book.add("DESTINATION", Zone.BOARD, "{back} [to|into|onto] [play|the field] under your control")


def _pronouns(book: Phrasebook) -> None:
    for party, pattern in {
        Who.YOU: "you|yourself|the controlling player",
        Who.ENEMY: f"{_ENEMY} {{directly}}",
        Who.EACH: "each player|[both|all] players",
        Who.CURRENT: "the [current|active] player",
        Who.SUBJECT: "the triggering [player|card's controller]",
        Who.EARLIER: "the chosen [player|card's controller]",
        Pointer.THIS: "this",
        Pointer.IT: "it|itself|him|her|he|she",
        Pointer.THEY: "they|them|themselves|each of them",
        Pointer.THAT_PLAYER: "that player",
        Pointer.CONTROLLER: "[its|that [unit's|card's|relic's]] controller",
        Pointer.OWNER: "[its|that [unit's|card's|relic's]] owner",
        Pointer.ATTACKER: "the [attacker|attacking unit]",
        Pointer.CHOSEN: "the [copy|copies]",
    }.items():
        book.add("PRONOUN", party, pattern)
    blocker = "the [blocker|[blocking|defending] unit]"
    book.add("PRONOUN", Pointer.BLOCKER, blocker, Feature.BLOCKING)
    host = "{the|this} [upgraded|attached] unit|the unit [this {upgrade}|it] is attached to"
    book.add("PRONOUN", Pointer.HOST, host, Kind.UPGRADE)
    book.add("OWNER", Pointer.HOST, "{the} [upgraded|attached] unit's", Kind.UPGRADE)


def _nouns(book: Phrasebook) -> None:
    for kind in Kind:
        name = kind.name.lower()
        card = "" if kind is Kind.PLAYER else "card"
        book.add("NOUN", Noun(frozenset({kind})), f"{name}|{name} {card}", kind)
        many = f"{name}s|{name} cards" if card else "players"
        book.add("NOUN", Noun(frozenset({kind}), plural=True), many, kind)
    unit = frozenset({Kind.UNIT})
    for ending, many_of in (("", False), ("s", True)):
        book.add("NOUN", Noun(plural=many_of), f"card{ending}")
        book.add("NOUN", Noun(ANY_TARGET, many_of), f"target{ending}|character{ending}")
        book.add("NOUN", Noun(unit, many_of, tree.HasTrait(Trait.TOKEN)), f"token{ending}")
        paragon = Noun(unit, many_of, tree.HasTrait(Trait.PARAGON))
        book.add("NOUN", paragon, f"paragon{ending}", PARAGON)
        book.add("TOKEN_NOUN", None, f"[unit|token|unit token|token unit]{ending}")
    book.add("NOUN", Noun(ANY_TARGET, side=Who.ENEMY), "enemy")
    book.add("NOUN", Noun(ANY_TARGET, plural=True, side=Who.ENEMY), "enemies")
    book.add("COPY_OF", None, "[copy|copies] of")


def _determiners(book: Phrasebook) -> None:
    one = Bound(1)
    for mark, pattern in {
        Mark(count=one): "a {single}|any {of|1}",
        Mark(count=one, other=True): "another|a different",
        Mark(count=Bound(0, Comparison.EXACTLY)): "no",
        Mark(count=Vague.THAT_MUCH): "that many|[a equal|the same] number of",
        Mark(count=Vague.ALL, up_to=True): "any number of",
        Mark(pick=Pick.ALL): "[all|each] {of} {the}",
        Mark(pick=Pick.CHOSEN): "target",
        Mark(pick=Pick.TOP): "the top",
        Mark(next=True): "the next",
        Mark(next=True, side=Who.YOU): "your next",
        Mark(pointer=Pointer.THIS): "this",
        Mark(pointer=Pointer.THAT): "that|those|these",
        Mark(pointer=Pointer.THE): "the",
        Mark(pointer=Pointer.CHOSEN): "the [chosen|picked|selected|created|returned|new]",
        Mark(pointer=Pointer.TRIGGERING): "the triggering",
        Mark(pointer=Pointer.OTHER): "the other",
        Mark(pointer=Pointer.DRAWN): "the drawn",
        Mark(pointer=Pointer.THAT, kind=TriggerKind.TAKES_DAMAGE): "the damaged",
        Mark(pointer=Pointer.THAT, kind=TriggerKind.GAINS_HEALTH): "the healed",
        Mark(pointer=Pointer.THAT, kind=TriggerKind.IS_TARGETED): "the targeted",
    }.items():
        book.add("DETERMINER", mark, pattern)
    book.add(
        "DETERMINER", Numbered(lambda n: Mark(count=Bound(n), up_to=True)), "up to # {of|different}"
    )
    book.add("DETERMINER", Mark(count=one), "a [additional|extra]")
    book.add(
        "DETERMINER",
        Numbered(lambda n: Mark(count=Bound(n))),
        "# [additional|extra|more|different]",
    )
    for nth, ordinal in enumerate(ORDINALS, 1):
        book.add("DETERMINER", Mark(nth=nth), f"[the|your] {ordinal}")


def _adjectives(book: Phrasebook) -> None:
    def quality(test: tree.Test, pattern: str, needs: Need | None = None) -> None:
        book.add("ADJECTIVE QUALITY", Mark(test=test), pattern, needs)
        book.add("MODIFIER", Mark(test=test), f"that [is|are] [{pattern}]", needs)

    book.add("ADJECTIVE QUALITY", Mark(side=Who.YOU), "friendly|allied")
    book.add("ADJECTIVE", Mark(side=Who.ENEMY), "enemy")
    book.add("ADJECTIVE", Mark(other=True), "other")
    book.add("ADJECTIVE", Mark(pick=Pick.RANDOM), "random|randomly chosen")
    book.add("ADJECTIVE", Mark(pick=Pick.CHOSEN), "target")
    book.add("ADJECTIVE", Mark(zone=Zone.BANK), "banked", Zone.BANK)
    book.add("ADJECTIVE", Mark(zone=Zone.SINGULARITY), "banished", Zone.SINGULARITY)
    book.add("ADJECTIVE", Mark(zone=Zone.DISCARD), "wasted")
    book.add("ADJECTIVE", Mark(zone=Zone.BOARD), "attached", Kind.UPGRADE)
    book.add("ADJECTIVE", Mark(test=tree.Near(Direction.ADJACENT)), "adjacent|nearby|neighboring")
    book.add("ADJECTIVE", Mark(test=tree.Near(Direction.OPPOSITE)), "opposite", Feature.ROWS)
    quality(tree.HasTrait(Trait.DAMAGED), "damaged|injured|wounded")
    quality(tree.Fails(tree.HasTrait(Trait.DAMAGED)), "undamaged|at full health")
    quality(tree.HasTrait(Trait.UPGRADED), "upgraded", Kind.UPGRADE)
    quality(tree.Fails(tree.HasTrait(Trait.UPGRADED)), "unupgraded", Kind.UPGRADE)
    quality(tree.HasTrait(Trait.TOKEN), "token")
    quality(tree.Fails(tree.HasTrait(Trait.TOKEN)), "nontoken")
    quality(tree.HasTrait(Trait.PARAGON), "paragon", PARAGON)
    quality(tree.HasTrait(Trait.REVEALED), "revealed|face up")
    quality(tree.Fails(tree.HasTrait(Trait.REVEALED)), "unrevealed|face down")
    book.add("QUALITY", Mark(test=tree.HasTrait(Trait.PRESENT)), "{still} [on the field|in play]")
    for row in ("melee", "ranged"):
        quality(tree.InRow(row), row, row)
        book.add("TOKEN_NOUN", tree.InRow(row), row, row)
        name = f"[{row}|{'front' if row == 'melee' else 'back'}] row"
        book.add("MODIFIER QUALITY", Mark(test=tree.InRow(row)), f"in [the|a] {name}", row)
        for side in (Who.YOU, Who.ENEMY):
            whose = "your" if side is Who.YOU else f"[{_ENEMYS}|the enemy]"
            book.add("MODIFIER", Mark(test=tree.InRow(row), side=side), f"in {whose} {name}", row)
    for rarity in RARITIES:
        if rarity != TOKEN:
            quality(tree.HasRarity(rarity), rarity)
    book.add("ADJECTIVE", Numbered(partial(_measuring, Stat.COST, Comparison.EXACTLY)), "# cost")
    for fold, priced in ((Fold.HIGHEST, "most expensive"), (Fold.LOWEST, "cheapest")):
        book.add("ADJECTIVE", Mark(extreme=(Stat.COST, fold)), priced)
        for stat in (Stat.ATTACK, Stat.HEALTH, Stat.COST):
            book.add("ADJECTIVE", Mark(extreme=(stat, fold)), f"{fold.name} {stat.name}".lower())
    book.add("NON", None, "non")


def _measuring(stat: Stat, comparison: Comparison, number: int) -> Mark:
    return Mark(test=tree.HasStat(stat, comparison, number))


def _modifiers(book: Phrasebook) -> None:
    for mark, pattern in {
        Mark(pick=Pick.CHOSEN): "of [your|their] [choice|choosing]",
        Mark(pick=Pick.RANDOM): "chosen [at random|randomly]",
        Mark(side=Who.YOU): "{that} you [control|have]|under your control",
        Mark(side=Who.ENEMY): f"{{that}} [{_ENEMY} [controls|has]|you [do not|don't] control]"
        f"|controlled by {_ENEMY}",
        Mark(side=Pointer.THEY): "{that} they [control|have]",
        Mark(side=Pointer.THAT_PLAYER): "that player controls",
        Mark(test=tree.OwnedBy(Who.YOU)): "{that} you own",
        Mark(test=tree.OwnedBy(Who.ENEMY)): f"{{that}} {_ENEMY} owns",
    }.items():
        book.add("MODIFIER", mark, pattern)
    having = "[with|that [has|have]]"
    for stat in (Stat.ATTACK, Stat.HEALTH, Stat.COST):
        for fold, comparison, most, more in (
            (Fold.HIGHEST, Comparison.AT_LEAST, "highest|most|greatest", "more|higher|greater"),
            (Fold.LOWEST, Comparison.AT_MOST, "lowest|least", "less|lower"),
        ):
            name = f"[{_STATS[stat]}]"
            book.add("MODIFIER", Mark(extreme=(stat, fold)), f"{having} the [{most}] {name}")
            limit = Numbered(partial(_measuring, stat, comparison))
            book.add("MODIFIER", limit, f"{having} # {name} or [{more}]")
    for comparison, size in {
        Comparison.EXACTLY: "#",
        Comparison.AT_MOST: "# or less",
        Comparison.AT_LEAST: "# or more",
    }.items():
        price = Numbered(partial(_measuring, Stat.COST, comparison))
        costing = "[that cost|that costs|costing|with {a} cost {of}]"
        book.add("MODIFIER", price, f"{costing} {size} energy")
    counters = Numbered(partial(_measuring, Stat.COUNTERS, Comparison.AT_LEAST))
    book.add("MODIFIER", counters, f"{having} # [counter|counters] {{on [it|them]}}")
    lacking = "[without|that [do not|don't|does not|doesn't] have]"
    upgrades = "{a|any} [upgrade|upgrades] {attached {to [it|them]}}"
    upgraded = tree.HasTrait(Trait.UPGRADED)
    book.add("MODIFIER", Mark(test=upgraded), f"{having} {upgrades}", Kind.UPGRADE)
    bare = Mark(test=tree.Fails(upgraded))
    book.add("MODIFIER", bare, f"[{lacking}|{having} no] {upgrades}", Kind.UPGRADE)
    book.add("MODIFIER", Relation.ATTACHED_TO, "{it has} attached", Kind.UPGRADE)
    book.add("WITH", True, "{,} " + having)
    book.add("WITH", False, lacking)
    book.add("NAMED", None, "named|called")
    book.add(
        "RELATION", Direction.ADJACENT, "adjacent to|next to|beside|on [either side|both sides] of"
    )
    for direction, side in ((Direction.LEFT, "left"), (Direction.RIGHT, "right")):
        book.add("RELATION", direction, f"{{to the}} {side} of")
    for direction, pattern in {
        Direction.BEHIND: "{directly} behind",
        Direction.IN_FRONT: "{directly} in front of",
        Direction.SAME_ROW: "in the same row as",
        Direction.SAME_COLUMN: "in the same column as",
        Direction.OPPOSITE: "opposite {to}|across from",
    }.items():
        book.add("RELATION", direction, pattern, Feature.ROWS)
    for direction, line in ((Direction.SAME_ROW, "row"), (Direction.SAME_COLUMN, "column")):
        book.add("MODIFIER", Mark(test=tree.Near(direction)), f"in this {line}", Feature.ROWS)
        book.add("MODIFIER", direction, f"in [its|that|the same] {line}", Feature.ROWS)
    book.add("RELATION", Relation.ATTACHED_TO, "attached to|on", Kind.UPGRADE)
    book.add("RELATION", Relation.OTHER_THAN, "other than|except {for}")
    book.add("MODIFIER", Mark(), "[along|together] with [its upgrades|any upgrades it has]")
    book.add("RELATION", Relation.SAME_NAME, "with the same name as")


def _history(book: Phrasebook) -> None:
    """Modifiers that tell cards by what happened to them."""
    for moment, (done, needs) in _PARTICIPLES.items():
        if moment is not TriggerKind.IS_DRAWN:
            book.add("DETERMINER", Mark(pointer=Pointer.THAT, kind=moment), f"the {done}", needs)
        book.add("MODIFIER", Mark(this_way=moment), f"{{you}} {done} {{this way}}", needs)
        for period, when in PERIODS.items():
            mark = Mark(kind=moment, period=period)
            died = f"|that died {when}" if moment is TriggerKind.IS_DESTROYED else ""
            book.add("MODIFIER", mark, f"{{that [was|were]}} {done} {when}{died}", needs)
            if moment in (
                TriggerKind.IS_PLAYED,
                TriggerKind.IS_DRAWN,
                TriggerKind.IS_DISCARDED,
                TriggerKind.IS_BANKED,
            ):
                mark = Mark(kind=moment, period=period, side=Who.YOU)
                did = "played|cast" if moment is TriggerKind.IS_PLAYED else done
                book.add("MODIFIER", mark, f"[you|you have|you've] [{did}] {when}", needs)
    for lemma, done in (("destroy", "destroyed"), ("waste", "wasted")):
        would = Deed(Verb(lemma, Tense.WOULD, passive=True))
        book.add("MODIFIER", would, f"that would be {done}")
    for lemma, done in (("damage", "damaged|dealt damage"), ("destroy", "destroyed|killed")):
        for in_combat, how in ((False, ""), (True, "in combat")):
            deed = Deed(Verb(lemma, Tense.PRESENT), in_combat)
            book.add("RELATION", deed, f"{{that [is|are]}} [{done}] {how} by")
    for lemma, does in {
        "attack": "attack|attacks",
        "damage": "damage|damages|[deal|deals] damage to",
    }.items():
        book.add("RELATION", Deed(Verb(lemma, Tense.PRESENT), by_them=True), f"that [{does}]")
    book.add("MODIFIER", Mark(this_way=True), "[affected|removed|returned] this way")
    for side, pattern in {
        Who.YOU: "{that} you [play|cast]",
        Who.ENEMY: f"{{that}} {_ENEMY} plays|played by {_ENEMY}",
    }.items():
        book.add("MODIFIER", Mark(side=side, kind=TriggerKind.IS_PLAYED), pattern)
        each_turn = Mark(side=side, kind=TriggerKind.IS_PLAYED, period=Period.THIS_TURN)
        book.add("MODIFIER", each_turn, f"[{pattern}] each turn")
