"""The verbs of the language, in all their forms."""

from typing import Final

from duellum.effects.terms import Feature, Kind, Who, Zone
from duellum.language.lexing.inflection import regular_plural
from duellum.language.lexing.phrasebook import Entry, Phrasebook
from duellum.language.lexing.values import Need, Tense, Verb

# The lemmas of "abilities cost", by whose abilities they are.
ABILITY_COSTS: Final = {who: f"{who.name} ability cost" for who in (Who.EACH, Who.YOU, Who.ENEMY)}

# Each lemma, with the verbs that mean the same.
_VERBS: Final = {
    "activate": "activate|use an ability|activate an ability",
    "add": "add",
    "attach": "attach|equip",
    "attack": "attack",
    "banish": "banish",
    "bank": "bank",
    "become": "become",
    "block": "block|defend",
    "cause": "cause|force",
    "choose": "choose|pick|select",
    "control": "control",
    "cost": "cost",
    "create": "create|summon",
    "damage": "damage",
    "deal": "deal|inflict",
    "destroy": "destroy|kill",
    "die": "die",
    "discard": "discard",
    "double": "double",
    "draw": "draw",
    "enter": "enter|enter the field|enter play|come into play",
    "exile": "exile",
    "gain": "gain|get|receive",
    "give": "give|grant",
    "heal": "heal",
    "increase": "increase",
    "leave": "leave the field|leave play",
    "lose": "lose",
    "move": "move",
    "pay": "pay|spend",
    "play": "play|cast",
    "put": "put|place|send",
    "reduce": "reduce|decrease",
    "remove": "remove",
    "return": "return|bring",
    "reveal": "reveal",
    "sacrifice": "sacrifice",
    "search": "search your deck for",
    "set": "set",
    "shuffle": "shuffle",
    "survive": "survive",
    "take": "take|suffer",
    "target": "target",
    "transform": "transform|turn",
    "upgrade": "upgrade",
    "waste": "waste",
}
_NEEDS: Final[dict[str, Need]] = {
    "attach": Kind.UPGRADE,
    "banish": Zone.SINGULARITY,
    "bank": Zone.BANK,
    "block": Feature.BLOCKING,
    "upgrade": Kind.UPGRADE,
}
# The past tense and the participle, where they do not end in "ed".
_IRREGULAR: Final = {
    "become": ("became", "become"),
    "bring": ("brought", "brought"),
    "cast": ("cast", "cast"),
    "choose": ("chose", "chosen"),
    "come": ("came", "come"),
    "deal": ("dealt", "dealt"),
    "draw": ("drew", "drawn"),
    "freeze": ("froze", "frozen"),
    "give": ("gave", "given"),
    "leave": ("left", "left"),
    "lose": ("lost", "lost"),
    "put": ("put", "put"),
    "send": ("sent", "sent"),
    "set": ("set", "set"),
    "take": ("took", "taken"),
}
_AUXILIARIES: Final = (
    ("would", False, Tense.WOULD, False, False),
    ("do not|does not|don't|doesn't", False, Tense.PRESENT, False, True),
    ("must", False, Tense.PRESENT, False, False),
    ("did not|didn't", False, Tense.PAST, False, True),
    ("has|have", True, Tense.PAST, False, False),
    ("has not|have not|hasn't|haven't", True, Tense.PAST, False, True),
    ("is|are|becomes|gets", True, Tense.PRESENT, True, False),
    ("was|were|has been|have been", True, Tense.PAST, True, False),
    ("was not|were not", True, Tense.PAST, True, True),
    ("would be", True, Tense.WOULD, True, False),
)


def third_person(verb: str) -> str:
    first, space, rest = verb.partition(" ")
    return ("has" if first == "have" else regular_plural(first)) + space + rest


def add_verbs(book: Phrasebook) -> None:
    for lemma, spellings in _VERBS.items():
        for spelling in spellings.replace(" an ", " a ").split("|"):
            conjugate(book, lemma, spelling, _NEEDS.get(lemma))
    book.add("VERB", Verb("have"), "{also|already} [has|have]")
    book.add("VERB", Verb("have", negated=True), "[do not|does not|don't|doesn't] {already} have")
    book.add("VERB", Verb("control", negated=True), "[do not|does not|don't] already control")
    book.add("VERB", Verb("be"), "is|are")
    book.add("VERB", Verb("be", Tense.PAST), "was|were")
    book.add("VERB", Verb("be", negated=True), "[is|are|was] not|isn't|aren't")
    for lemma, done in {
        "damage dealt": "dealt by",
        "damage taken": "[[received|taken] by|dealt to]",
        "damage both": "dealt and [received|taken] by",
    }.items():
        book.add("VERB", Verb(lemma), f"{{all|any}} damage {done}")
    book.add("VERB", Verb("exist"), "there [is|are]")
    book.add("VERB", Verb("start with"), "your {maximum and} starting {and maximum} health is")
    book.add("VERB", Verb("start with"), "you start {the game} with")
    book.add("VERB", Verb("ready", passive=True), "[can|may] attack again {this turn}")
    book.add("VERB", Verb("prevent"), "[prevent|negate] [it|[that|the|this] damage]")
    book.add("VERB", Verb("attach this"), "attach {this {upgrade}} {only} to", Kind.UPGRADE)
    book.add("VERB", Verb("die"), "destroyed")
    book.add("VERB", Verb("die"), "[dies|is destroyed|is killed] [this way|as a result]")
    wasted = "[[is|are] [put|sent] [to|into]|enters|goes to] the [waste|discard pile]"
    book.add("VERB", Verb("waste", Tense.PRESENT, passive=True), wasted)
    attachable = "{this {upgrade|card}} [can|may] only be attached to"
    book.add("VERB", Verb("attach this"), attachable, Kind.UPGRADE)
    silenced = Verb("silence", Tense.PRESENT, passive=True)
    book.add("VERB", silenced, "[lose|loses] all {of} {its|their} abilities", Feature.SILENCE)
    for lemma in ("play", "bank", "banish", "discard", "draw", "waste"):
        done = "drawn" if lemma == "draw" else f"{lemma.removesuffix('e')}ed"
        book.add("VERB", Verb(lemma, Tense.PRESENT, passive=True), done, _NEEDS.get(lemma))
    book.add("VERB", Verb("again"), "do [so|this|that|it] again|do the same|repeat [this|that]")
    book.add("VERB", Verb("cost"), "[has|have] [its|their] {energy} [cost|costs]")
    for who, whose in (
        (Who.EACH, "{all}"),
        (Who.YOU, "{all} [your|friendly]"),
        (Who.ENEMY, "{all} [enemy|{the|your} enemy's]"),
    ):
        book.add("VERB", Verb(ABILITY_COSTS[who]), f"{whose} {{activated}} abilities cost")
    owned = "'s {activated} [abilities cost|ability costs]"
    book.add("VERB", Verb(ABILITY_COSTS[Who.EACH]), owned)
    book.add("VERB", Verb("enter with"), "[enter|enters] {the field|play} with")
    moved = "[is|are] [put|placed|added|sent|moved] [to|in|into]"
    book.add("VERB", Verb("reach", Tense.PRESENT), f"[enter|enters|{moved}] your")
    book.add("VERB", Verb("attach", Tense.PRESENT, passive=True), "attached", Kind.UPGRADE)


def conjugate(book: Phrasebook, lemma: str, spelling: str, needs: Need | None = None) -> None:
    base, *rest = spelling.split()
    if base == "fully":
        for form in (rest[0], third_person(rest[0])):
            book.add("VERB", Verb(lemma), " ".join([base, form, *rest[1:]]), needs)
        return
    regular = base.removesuffix("e") + "ed"
    past, participle = _IRREGULAR.get(base, (regular, regular))

    def add(form: str, verb: Verb) -> None:
        book.add_words([*form.split(), *rest], [Entry("VERB", verb, needs)])

    for adverb in ("", "also ", "immediately ", "instantly "):
        add(adverb + base, Verb(lemma))
        add(adverb + third_person(base), Verb(lemma, Tense.PRESENT))
    add(f"each {base}", Verb(lemma))
    if past != base:
        add(past, Verb(lemma, Tense.PAST))
    for auxiliaries, takes_participle, tense, passive, negated in _AUXILIARIES:
        verb = Verb(lemma, tense, passive, negated)
        for auxiliary in auxiliaries.split("|"):
            add(f"{auxiliary} {participle if takes_participle else base}", verb)
