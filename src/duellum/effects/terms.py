"""The closed sets of words that effect trees are made of."""

from enum import Enum, auto


class Kind(Enum):
    """What a card is, under whichever name its game uses. A Paragon is a UNIT."""

    UNIT = 0
    ARTIFACT = 1
    RELIC = 2
    UPGRADE = 3
    EFFECT = 4
    PLAYER = 5


class Zone(Enum):
    BOARD = 0
    HAND = 1
    DECK = 2
    DISCARD = 3
    BANK = 4
    SINGULARITY = 5
    NOWHERE = 6  # Removed from the game.


class Who(Enum):
    """A player, as seen by the one whom the text calls "you"."""

    YOU = auto()
    ENEMY = auto()
    EACH = auto()  # Both players; in a filter, either.
    CURRENT = auto()  # Whose turn it is.
    SUBJECT = auto()  # "That player": the trigger's subject, or whoever controls or holds it.
    EARLIER = auto()  # "Its controller": whoever controls or holds Ref.EARLIER.


class Ref(Enum):
    """Something already known. Pronouns are resolved to one of these when text is compiled."""

    THIS = auto()
    HOST = auto()  # The Unit that this Upgrade is on.
    SUBJECT = auto()  # What the trigger is about: see TriggerKind.
    OTHER = auto()  # The other party to the trigger: see TriggerKind.
    EARLIER = auto()  # What the latest earlier action took by a `Cards`, or created.
    DRAWN = auto()  # The cards of the latest earlier `Draw`.
    RECIPIENT = auto()  # In an amount: each thing that the action or standing effect reaches.


class Pick(Enum):
    ALL = auto()
    CHOSEN = auto()  # "Target X", "an X of your choice", "an X".
    RANDOM = auto()
    TOP = auto()  # Of each deck that the filter reaches.


class Stat(Enum):
    ATTACK = auto()
    HEALTH = auto()  # Current health, also a player's.
    COST = auto()  # As printed (C24).
    COUNTERS = auto()
    DAMAGE = auto()
    ENERGY = auto()  # A player's unspent Energy or mana.


class Fold(Enum):
    TOTAL = auto()
    HIGHEST = auto()
    LOWEST = auto()


class Comparison(Enum):
    AT_MOST = auto()
    AT_LEAST = auto()
    EXACTLY = auto()
    LESS = auto()
    MORE = auto()


class Trait(Enum):
    DAMAGED = auto()
    UPGRADED = auto()
    TOKEN = auto()
    PARAGON = auto()
    REVEALED = auto()
    PRESENT = auto()  # Still on the board: "if it survives".
    VIEWED = auto()  # Among the top cards of a deck that its player is looking at.


class Direction(Enum):
    """Where a card stands from another. Only OPPOSITE and SAME_COLUMN cross the table."""

    ADJACENT = auto()
    LEFT = auto()
    RIGHT = auto()
    BEHIND = auto()
    IN_FRONT = auto()
    SAME_ROW = auto()
    SAME_COLUMN = auto()  # On either side.
    OPPOSITE = auto()  # The other side's cards in the same column.


class Duration(Enum):
    PERMANENT = auto()
    THIS_TURN = auto()
    UNTIL_YOUR_NEXT_TURN = auto()
    THROUGH_YOUR_NEXT_TURN = auto()
    THROUGH_ENEMY_NEXT_TURN = auto()
    UNTIL_THIS_LEAVES = auto()


class DeckPlace(Enum):
    SHUFFLED = auto()
    TOP = auto()
    BOTTOM = auto()


class Period(Enum):
    THIS_TURN = auto()
    LAST_TURN = auto()
    THIS_GAME = auto()


class TriggerKind(Enum):
    """Something that happens. The comments give its subject; its other party; its amount."""

    TURN_STARTS = 0  # the player
    TURN_ENDS = 1  # the player
    ATTACKS = 2  # the attacker; its target
    IS_ATTACKED = 3  # the target; the attacker
    BLOCKS = 4  # the blocker; the attacker
    TAKES_DAMAGE = 5  # the victim; the source; the damage
    DEALS_DAMAGE = 6  # the source; the victim; the damage
    SURVIVES_DAMAGE = 7  # the victim; none; the damage
    IS_DESTROYED = 8  # the card, now in the discard pile
    DESTROYS = 9  # the source of lethal damage; the victim
    ENTERS = 10  # the card, now on the board
    LEAVES = 11  # the card that left the board, by any route
    IS_PLAYED = 12  # the card; its first target
    IS_BANKED = 13  # the card
    IS_DRAWN = 14  # the card
    IS_DISCARDED = 15  # the card, sent from a hand to the discard pile by a card's text
    IS_WASTED = 16  # the card that reached the discard pile, from anywhere
    IS_BANISHED = 17  # the card; the player who Banished it
    IS_REVEALED = 18  # the card
    IS_UPGRADED = 19  # the Unit; the Upgrade
    GAINS_HEALTH = 20  # the player or card, healed or gaining (C28); the source; the health
    LOSES_HEALTH = 21  # the player, by damage or otherwise; none; the health
    GAINS_KEYWORD = 22  # the card that a one-off change gave `Trigger.keyword`
    IS_TARGETED = 23  # the card or player; the card that targets it
    IS_MOVED = 24  # the card that changed slots
    COUNTERS_CHANGE = 25  # the card
    USES_ABILITY = 26  # the card
    GAME_STARTS = 27  # the player


# The kinds of event that a `Replacement` can stand in for. With IS_DRAWN the subject is the player.
REPLACEABLE = frozenset(
    {
        TriggerKind.TAKES_DAMAGE,
        TriggerKind.IS_DESTROYED,
        TriggerKind.IS_WASTED,
        TriggerKind.IS_DRAWN,
        TriggerKind.GAINS_HEALTH,
    }
)


class Feature(Enum):
    """A part of the language that only some games have."""

    ROWS = "rows and slots"
    BLOCKING = "blocking"
    SILENCE = "Silence"
    FACTIONS = "factions"
