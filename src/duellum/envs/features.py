"""What each byte of an observation means. Any change here needs a new OBSERVATION_VERSION."""

from typing import Final

from duellum.rules import keywords

OBSERVATION_VERSION: Final = 1
FULL: Final = 255  # Every value stops here.

# Each table gives a feature's name and a typical large value, by which a network may divide it.
# A feature whose value is 1 here is only ever 0 or 1.

DECISIONS: Final = ("mulligan", "block", "target", "card", "place", "option", "may", "salvage")

GAME: Final = {
    "turn": 20,
    "to_move": 1,
    "own_turn": 1,
    "went_first": 1,
    "picks_left": 3,
    **{f"decision_{kind}": 1 for kind in DECISIONS},
}

PLAYER: Final = {
    "health": 30,
    "health_percent": 100,  # Of the starting health, for house rules that pass FULL.
    "energy": 10,
    "income": 10,  # Maximum mana, or the cards in the Bank.
    "has_banked": 1,
    "has_lost_health": 1,
    "empty_draws": 4,
    "hand": 8,
    "deck": 30,
    "discard": 20,
    "singularity": 5,
    "board": 8,
}

# A row describes a card: its STATE, its KIND, its TEXT and its game's KEYWORDS, in that order.

STATE: Final = {
    "present": 1,
    "cost": 6,
    "attack": 6,
    "health": 6,
    "damage": 6,
    "counters": 4,
    "place": 10,  # From 1. An Upgrade has its Unit's.
    "enemy": 1,
    "resting": 1,
    "marked": 1,  # For the mulligan, or as the target of the attack that may be blocked.
    "on_board": 1,
    "in_hand": 1,
    "in_deck": 1,
    "in_discard": 1,
}

KIND: Final = {"unit": 1, "ranged": 1, "support": 1, "upgrade": 1, "effect": 1}

TEXT: Final = {
    # How many abilities of each sort it has.
    "on_play": 2,
    "on_death": 2,
    "on_turn": 2,
    "on_combat": 2,
    "on_other": 2,
    "replaces": 2,
    "activated": 2,
    "standing": 2,
    # What they do, added up.
    "deals": 4,
    "heals": 4,
    "adds_attack": 3,
    "adds_health": 3,
    "weakens": 4,
    "grants": 2,
    "removes": 2,
    "draws": 2,
    "recovers": 2,
    "discards": 2,
    "creates": 2,
    "created_stats": 6,
    "saves_energy": 2,
    "takes_energy": 2,
    "does_other": 2,
    # To whom, and on what terms.
    "chosen": 1,
    "all": 1,
    "random": 1,
    "friends": 1,
    "enemies": 1,
    "players": 1,
    "conditional": 1,
    "variable": 1,
    "temporary": 1,
}

# A game has those that its cards can use. Armor and Salvage hold their number. A keyword
# with no column here counts as a standing ability, so that a new one changes no shape.
KEYWORDS: Final = {
    "taunt": (keywords.TAUNT,),
    "armor": (keywords.ARMOR,),
    "drain": (keywords.DRAIN,),
    "deadly": (keywords.DEADLY,),
    "defender": (keywords.DEFENDER,),
    "evasive": (keywords.EVASIVE,),
    "battle_ready": (keywords.BATTLE_READY,),
    "armed": (keywords.ARMED,),
    "shielded": (keywords.SHIELDED,),
    "invulnerable": (keywords.INVULNERABLE,),
    "decay": (keywords.DECAY,),
    "salvage": (keywords.SALVAGE,),
    "cannot_attack": (keywords.CANNOT_ATTACK, keywords.PACIFIST),
    "warded": (
        keywords.HIDDEN_FROM_EFFECTS,
        keywords.HIDDEN_FROM_ENEMY_EFFECTS,
        keywords.HIDDEN_FROM_ENEMY,
    ),
    "restricted": (
        keywords.CANNOT_ATTACK_PLAYERS,
        keywords.CANNOT_BLOCK,
        keywords.CANNOT_BE_HEALED,
        keywords.CANNOT_BE_UPGRADED,
        keywords.HIDDEN_FROM_OWNER,
    ),
    "strikes_with_health": (keywords.STRIKES_WITH_HEALTH,),
}
