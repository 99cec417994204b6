"""Random cards, for testing the language and the engine on text that nobody wrote."""

import random
import re
from collections import Counter
from dataclasses import replace
from typing import Final

from duellum.cards.card import KEYWORD, PARAGON, RARITIES, TOKEN, PrintedCard
from duellum.cards.vocabulary import Vocabulary
from duellum.effects.terms import Kind
from duellum.effects.tree import CardText
from duellum.language.compiler import try_text
from duellum.language.errors import Refusal
from duellum.language.lexing.lexicon import Lexicon
from tests.support.patterns import WORDED_ACTIONS, sentence

# Text is drawn blindly from these patterns; the compiler throws out what makes no sense.
_PATTERNS: Final = {
    "n": "1|1|2|2|3",
    "side": "|friendly |enemy |enemy ",
    "adjective": "|||||damaged |melee |ranged |non-token |upgraded |Shroud |rare |Vehicle ",
    "modifier": "|||||| with <keyword>| without <keyword>| with <n> or less Attack| you own"
    "| with cost <n> or more| with Attack less than <figure>| with Armed or Defender"
    "| named Spark| with the same name as this| with an on-death ability| with Smouldering",
    "units": "<side><adjective>Units<modifier>",
    "one": "<side><adjective>Unit<modifier>",
    "unit": "target <one>|target <one>|a random <one>|all <units>|<known>|<known>"
    "|adjacent Units|another friendly Unit|up to two target Units|the Unit behind this"
    "|the Unit to the left of this",
    "known": "this Unit|this Unit|Upgraded Unit|it|that Unit|the attacker",
    "player": "the enemy|the enemy|each player|that player|the current player|its controller",
    "victim": "<unit>|<unit>|<player>|any target|a random enemy|target artifact",
    "card": "<unit>|<unit>|target Relic|target artifact|target Upgrade|this card",
    "pile": "a card in your hand|a random card in the enemy's hand|a Unit from your Waste"
    "|a random Unit from your deck|a banked card|the top <n> cards of your deck"
    "|a random card from your Singularity|the top card of the enemy's deck",
    "keyword": "Taunt|Drain|Deadly|Defender|Evasive|Battle Ready|Armed|Pacifist|Shielded|Decay"
    "|Invulnerable|Divine Shield|Stealth|Windfury|Rush|Elusive|Frozen|Smouldering",
    "gift": "+<n>/+<n>|+<n>/+0|-<n>/-<n>|+0/+<n> and <keyword>|<keyword>|<keyword>|Armor 1"
    '|Salvage <n>|+1/+1 for each <count>|"<trigger>, <action>"',
    "restriction": "cannot attack|cannot block|cannot attack players|cannot be healed"
    "|cannot be upgraded|cannot be targeted by Effects|cannot be targeted by enemy Effects"
    "|cannot be targeted by the enemy|cannot be targeted by its owner"
    "|deals combat damage equal to its Health",
    "lasting": "|| this turn| this turn| until your next turn| until the end of your next turn"
    "| until the end of the enemy's next turn| until this leaves play",
    "count": "<one>|card in your hand|card in your Bank|counter on this card|Upgrade attached to it"
    "|Effect you played this turn|Unit destroyed last turn|Unit destroyed this game",
    "figure": "its Attack|its cost|the number of <units>|the highest Attack among friendly Units"
    "|half your Health|twice this Unit's Health|that much|the number of cards in your hand",
    "token": "a <n>/<n> Drone|two 1/1 Wolves|a 0/3 Barrier with <keyword>|a 1/1 ranged Sprite"
    "|a Spark|a copy of <unit>|a 1/1 Clone named Echo|a random Unit with cost <n> or less"
    "|a 1/1 copy of <unit>|a 1/1 Drone adjacent to this",
    "action": "deal <n> damage to <victim>|deal <n> damage to <victim>|give <unit> <gift><lasting>"
    "|deal damage to <victim> equal to <figure>|deal 1 damage to <victim> for each <count>"
    "|deal damage equal to <figure> plus 1 to <victim>|<known> gains <gift><lasting>"
    "|restore <n> health to <victim>|gain <n> health|<player> loses <n> health"
    "|gain health equal to <figure>|<unit> loses <keyword><lasting>|<unit> <restriction> this turn"
    "|set the Attack of <unit> to <n><lasting>|set your Health to 20|destroy <card>"
    "|return <card> to its owner's hand|put <pile> into your hand|put <pile> onto the Field"
    "|shuffle <card> into its owner's deck|put <pile> on top of your deck|banish <card>"
    "|waste <pile>|bank <pile>|remove <card> from the game|discard a card|draw a card"
    "|draw two cards|<player> draws a card|<player> discards a random card|reveal <pile>"
    "|transform <unit> into a 1/1 Husk"
    "|create <token>|create <token>|add <token> to your hand"
    "|attach an Upgrade from your Waste to <unit>|put a counter on this card"
    "|remove all counters from this card|reduce the cost of a card in your hand by <n>"
    "|Effects you play cost 1 less this turn|choose target <one>, then it gains <gift>"
    "|draw a card, then reduce its cost by 1|deal 1 damage to a random enemy twice"
    "|scry <n>|Discover a <adjective>Unit|play <pile> for free|Freeze <unit>|mill <n>"
    "|look at the top 3 cards of your deck, then put one into your hand and the rest on the bottom"
    "|give a random Unit in your hand +<n>/+<n>|give all Units in your deck +1/+1|Pilfer <n>"
    "|the next Unit you play costs <n> less|set the cost of a card in your hand to 1",
    "cost": "discard a card|pay <n> Health|pay <n> Energy|waste a banked card|reveal a banked card"
    "|destroy a friendly Unit|remove a counter from this card",
    "condition": "you control a <one>|you have 20 or less Health|<known> is damaged|it is your turn"
    "|<known> has <keyword>|there are 2 or more counters on this card|the enemy controls no Units"
    "|you played an Effect this turn|a friendly Unit was destroyed this turn|<known> is not a token"
    "|you control a Relic or the enemy controls 2 or more Units|the enemy has more Health than you"
    "|you control a Unit and you have 3 or more cards in your hand"
    "|a 50 percent chance comes up|your deck has no duplicates",
    "body": "<action>|<action>|<action>|<action>|<action>. <action>|<action> and <action>"
    "|<action>, then <action>|if <condition>, <action>|you may <action>|you may <cost> to <action>"
    "|if <condition>, <action>. Otherwise, <action>|choose one: <action>; or <action>"
    "|<action>. If you do, <action>|at the start of your next turn, <action>"
    "|for each <count>, <action>|<action>. If <condition>, <action> instead",
    "who": "this Unit|this Unit|Upgraded Unit|a <one>|another friendly Unit",
    "event": "<who> attacks|<who> blocks|<who> is attacked|<who> takes damage|<who> survives damage"
    "|<who> deals damage to the enemy|<who> deals damage in combat|<who> is destroyed"
    "|<who> destroys a Unit|<who> enters the Field|<who> leaves the Field|<who> is upgraded"
    "|<who> is healed|<who> gains <keyword>|<who> is targeted by an Effect|<who> is moved"
    "|<who> uses an ability|you play an Effect|you play a Unit|you Bank a card|you gain health"
    "|the enemy draws a card|you discard a card|a card is Wasted|a card is Banished"
    "|a card is revealed|the enemy loses health on your turn|<fate>",
    "fate": "this card is Banked|this card is drawn|this card is discarded|this card is Wasted"
    "|this card is Banished|this card is revealed",
    "trigger": "when <event>|when <event>|when <event>|the first time each turn <event>"
    "|at the start of your turn|at the end of your turn|at the end of each player's turn"
    "|when there are 2 or more counters on this card",
    "rule": "<units> have <gift>|other friendly Units have <gift>|adjacent Units have <gift>"
    "|Upgraded Unit has <gift>|this Unit <restriction>|enemy Units lose <keyword>"
    "|as long as <condition>, <known> has <gift>|Effects you play cost 1 less"
    "|this card costs 1 less for each <count>|friendly Units cost 1 less to activate"
    "|<known> takes 1 less damage|friendly Units deal 1 more damage|attach to an enemy Unit",
    "passive": "<ability>|<ability>|<ability>|<ability>|your starting Health is 35"
    "|at the start of the game, <action>",
    "ability": "<keyword>|<keyword>|Armor 1|Salvage <n>|Muster: <body>|Muster: <body>"
    "|Spell Damage +1|Regrow <n>"
    "|Aftermath: <body>|Assault: <body>|Retaliate: <body>|<trigger>, <body>|<trigger>, <body>"
    "|<trigger>, <body>|Activate (<n>): <body>|once per turn, <cost> to <action>|<rule>|<rule>"
    "|when <who> takes damage, deal that much damage to <victim>"
    "|<trigger>, attach an Upgrade from your Waste to target friendly Unit"
    "|this Unit <restriction>|when a card would be Wasted, remove it from the game instead"
    "|when <who> would gain health, <action> instead"
    "|when <who> would take damage, prevent it|when you would draw a card, instead, <action>"
    "|the first time each turn <who> would be destroyed, instead, return it to its owner's hand",
}
_CHOICES: Final = {name: pattern.split("|") for name, pattern in _PATTERNS.items()}
_SLOTS: Final = {"card": "<unit>", "target": "<victim>", "pile": "<pile>", "amount": "<n>"}
_CHOICES["action"] += [
    sentence(node, node.says[0], **_SLOTS, lasting="<lasting>") for node in WORDED_ACTIONS
]
_SLOT: Final = re.compile(r"<(\w+)>")
# Each choice, with those that its own slots offer.
_WITHIN: Final = {
    option: {inner for slot in _SLOT.findall(option) for inner in _CHOICES[slot]}
    for options in _CHOICES.values()
    for option in options
}
OWN_KEYWORDS: Final = tuple(
    PrintedCard(name, KEYWORD, Kind.EFFECT, text=text)
    for name, text in {
        "Smouldering": "At the end of your turn, deal 1 damage to this Unit.",
        "Regrow N": "At the start of your turn, restore N health to this Unit.",
        "Pilfer N": "The enemy loses N health and you gain N health.",
    }.items()
)
_ATTEMPTS: Final = 60
_FAVOUR: Final = 4
_PATIENCE: Final = 30  # A choice that fails this often is one that the game lacks.


class _Writer:
    """Fills in patterns, favouring the choices that no card has used yet, so that all turn up."""

    def __init__(self, chance: random.Random) -> None:
        self.chance = chance
        self._used: list[str] = []
        self._wanted = set(_WITHIN)
        self._tries: Counter[str] = Counter()

    def write(self, pattern: str) -> str:
        self._used = []
        self._wanted = {option for option in self._wanted if self._tries[option] <= _PATIENCE}
        return _SLOT.sub(self._fill, pattern)

    def keep(self) -> None:
        """The last text went onto a card."""
        self._wanted.difference_update(self._used)

    def _fill(self, slot: re.Match[str]) -> str:
        options = _CHOICES[slot[1]]
        (option,) = self.chance.choices(options, [self._weight(option) for option in options])
        self._used.append(option)
        self._tries[option] += 1
        return _SLOT.sub(self._fill, option)

    def _weight(self, option: str) -> int:
        if option in self._wanted:
            return _FAVOUR**2
        return 1 if self._wanted.isdisjoint(_WITHIN[option]) else _FAVOUR


def random_cards(vocabulary: Vocabulary, seed: int, count: int) -> list[PrintedCard]:
    """Compiled cards: a token, any factions' Paragons, then every other type in turn."""
    chance = random.Random(seed)
    types = [name for name in vocabulary.types if name != PARAGON]
    unit = types[0]
    usual = vocabulary.factions[0]
    blanks = [PrintedCard("Spark", unit, Kind.UNIT, 0, 1, 1, faction=usual, rarity=TOKEN)]
    if PARAGON in vocabulary.types:
        for faction in vocabulary.factions[1:]:
            stats = chance.choice([(0, 0, 0), (3, 2, 4), (5, 4, 5)])
            name = f"{faction.title()} Exemplar"
            blanks.append(PrintedCard(name, PARAGON, Kind.UNIT, *stats, faction=faction))
    cycle = [*types, unit]
    for index in range(count - len(blanks)):
        blanks.append(
            _blank(f"Specimen {index + 1}", cycle[index % len(cycle)], vocabulary, chance)
        )
    blanks = blanks[:count]
    lexicon = Lexicon([*blanks, *OWN_KEYWORDS], vocabulary)
    writer = _Writer(chance)
    return [card if card.is_token else _write(card, lexicon, writer) for card in blanks]


def _blank(name: str, type_: str, vocabulary: Vocabulary, chance: random.Random) -> PrintedCard:
    kind = vocabulary.types[type_]
    is_unit = kind is Kind.UNIT
    return PrintedCard(
        name,
        type_,
        kind,
        cost=chance.randint(0, 5),
        attack=chance.randint(0, 5) if is_unit else 0,
        health=chance.randint(1, 6) if is_unit or kind is Kind.ARTIFACT else 0,
        faction=chance.choice(vocabulary.factions[:1] * 10 + vocabulary.factions),
        subtypes=chance.choice([(), (), ("Vehicle",), ("Clone",)]) if is_unit else (),
        rarity=chance.choice(RARITIES[:3]),
    )


def _write(card: PrintedCard, lexicon: Lexicon, writer: _Writer) -> PrintedCard:
    chance = writer.chance
    if card.is_paragon:
        lines = ["Passive: <passive>", *(["Active: <ability>"] if card.health else [])]
    elif card.kind is Kind.EFFECT:
        lines = [
            "<body>",
            *chance.choice([[], [], [], ["Assault: <action>"], ["When <fate>, <action>"]]),
        ]
    else:
        lines = ["<ability>"] * chance.choice([1, 1, 2])
    for line in lines:
        for _ in range(_ATTEMPTS):
            drawn = writer.write(line)
            new = f"{drawn[0].upper()}{drawn[1:]}."
            # Most attempts fail, and one line alone fails fastest.
            if card.text and isinstance(try_text(replace(card, text=new), lexicon), Refusal):
                continue
            text = f"{card.text}\n{new}".strip()
            meaning = try_text(replace(card, text=text), lexicon)
            if isinstance(meaning, CardText):
                card = replace(card, text=text, meaning=meaning)
                writer.keep()
                break
    return card
