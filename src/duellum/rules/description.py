"""A game's rules in a player's words, written from its rulebook."""

from duellum.cards.game_def import GameDef, House
from duellum.cards.vocabulary import BACK, FRONT, Vocabulary
from duellum.effects.terms import Kind
from duellum.rules.house import ANY, NONE, all_choices


def rules_text(game: GameDef, house: House) -> dict[str, str]:
    """A paragraph for each topic, in the order to read them."""
    choices, vocabulary = all_choices(game, house), game.vocabulary
    words = vocabulary.words
    topics = {
        "Goal": [f"Bring the enemy from {choices['health']} {words.health} to 0."],
        "Decks": _decks(choices, vocabulary),
        "Opening": _opening(choices),
        _capital(words.energy): _economy(choices, words.energy),
        "Drawing": _drawing(choices, vocabulary),
        "Cards": _cards(choices, vocabulary),
        _capital(words.paragon): _paragon(choices, vocabulary),
        "Attacks": _attacks(choices, vocabulary),
        **_rows(choices, vocabulary),
    }
    return {topic: " ".join(sentences) for topic, sentences in topics.items() if sentences}


def _decks(choices: House, vocabulary: Vocabulary) -> list[str]:
    words, copies = vocabulary.words, choices["max_copies"]
    leader = f" and {_a(words.paragon)}" if choices["paragons"] else ""
    sentences = [
        f"A deck is {_count(choices['deck_size'], 'card')}{leader}, with at most {copies} of each."
    ]
    if choices["legendary_copies"] != ANY and choices["legendary_copies"] < copies:
        sentences.append(f"It may have only {choices['legendary_copies']} of a Legendary.")
    if choices["one_faction"]:
        whose = f"its {words.paragon}'s" if choices["paragons"] else "one"
        neutral = vocabulary.factions[0].title()
        sentences.append(f"It mixes {neutral} cards with those of {whose} {words.faction}.")
    return sentences


def _opening(choices: House) -> list[str]:
    first, second, redraws = choices["first_hand"], choices["second_hand"], choices["redraws"]
    if first == second:
        sentences = [f"Each player starts with {_count(first, 'card')}."]
    else:
        sentences = [f"The first player starts with {_count(first, 'card')}, the second {second}."]
    if redraws:
        sentences.append(f"You may swap {ANY if redraws == ANY else f'up to {redraws}'} of them.")
    if choices["gift"] != NONE:
        sentences.append(f"The second player also gets the card {choices['gift']}.")
    return sentences


def _economy(choices: House, energy: str) -> list[str]:
    if choices["economy"] == "bank":
        return [
            "Once a turn you may Bank a card from your hand.",
            f"Each card in your Bank gives 1 {energy} a turn, starting at once.",
            f"{_capital(energy)} that you do not spend is lost.",
        ]
    start, growth = choices["start_mana"], choices["mana_growth"]
    if not growth or start == choices["max_mana"]:
        return [f"You have {start} on each of your turns."]
    later = f"{growth} more on each later one, up to {choices['max_mana']}"
    return [f"You have {start} on your first turn and {later}."]


def _drawing(choices: House, vocabulary: Vocabulary) -> list[str]:
    words = vocabulary.words
    again = ", and again as it ends if you Banked" if choices["economy"] == "bank" else ""
    but = "" if choices["first_turn_draw"] else "; but not on the game's first turn"
    fatigue = {
        "search": f"With an empty deck you take a random card from your {words.discard} instead, "
        f"and pay 1 {words.health}, then 2, 4, 8 and so on.",
        "rising": f"Drawing from an empty deck costs 1 {words.health}, then 2, 3 and so on.",
        "lose": "If you must draw from an empty deck, you lose.",
        NONE: "Drawing from an empty deck does nothing.",
    }
    return [
        f"Draw as your turn starts{again}{but}.",
        f"A hand holds {_count(choices['hand_limit'], 'card')}.",
        fatigue[choices["fatigue"]],
    ]


def _cards(choices: House, vocabulary: Vocabulary) -> list[str]:
    unit, slots = vocabulary.words.unit, choices["slots"]
    rows = {FRONT: f"the front row (m1 to m{slots})", BACK: f"the back row (r1 to r{slots})"}
    has_rows = choices["board"] == "rows"
    if has_rows:
        sentences = [f"You have two rows of slots: {rows[FRONT]} and {rows[BACK]}."]
    else:
        sentences = [f"{_capital(_a(unit))} fights in your line, of up to {choices['unit_limit']}."]
    does = {
        Kind.EFFECT: "happens once",
        Kind.RELIC: "stays and works",
        Kind.ARTIFACT: "stays and works, and can be attacked",
        Kind.UPGRADE: f"goes on {_a(unit)}",
    }
    for name, kind in vocabulary.types.items():
        if kind in does:
            sentences.append(
                f"{_capital(_a(name.title() if unit.istitle() else name))} {does[kind]}."
            )
        elif has_rows and name in vocabulary.rows:
            row = "front" if vocabulary.rows[name] == FRONT else "back"
            sentences.append(f"{_capital(_a(name))} card goes in the {row} row.")
    return [*sentences, "Play, use abilities and attack in any order."]


def _paragon(choices: House, vocabulary: Vocabulary) -> list[str]:
    if not choices["paragons"]:
        return []
    unit = _a(vocabulary.words.unit)
    return ["Its passive is always on.", f"If it has stats, it can be played once as {unit}."]


def _attacks(choices: House, vocabulary: Vocabulary) -> list[str]:
    unit = vocabulary.words.unit
    when = (
        "from the turn after it arrives" if choices["summoning_sickness"] else "even as it arrives"
    )
    sentences = [f"{_capital(_a(unit))} may attack once a turn, {when}."]
    if choices["board"] == "line":
        sentences.append(f"It picks any enemy {unit}, or the enemy.")
    if choices["strike_back"]:
        sentences.append(f"An attacked {unit} strikes back at the same moment.")
    else:
        sentences.append(f"An attacked {unit} does not strike back.")
    heals = f"Damage to {_a(unit)} heals as each turn ends."
    return [*sentences, heals if choices["damage_heals"] else "Damage stays."]


def _rows(choices: House, vocabulary: Vocabulary) -> dict[str, list[str]]:
    if choices["board"] != "rows":
        return {}
    named = {row: _capital(name) for name, row in reversed(list(vocabulary.rows.items()))}
    return {
        named.get(FRONT, "Front row"): [
            "Reaches the enemy's front row, a back-row card with nothing in front of it, and the "
            "enemy player if one of their columns is empty."
        ],
        named.get(BACK, "Back row"): ["Reaches either row, and the player."],
    }


def _a(noun: str) -> str:
    takes_an = noun[0].lower() in "aeiou" and not noun.lower().startswith(("uni", "us", "eu"))
    return f"{'an' if takes_an else 'a'} {noun}"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"
