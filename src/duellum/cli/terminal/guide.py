"""What `help` and `rules` say."""

COMMANDS = {
    "3": "Pick [3]. To answer its next question too, type 3 1",
    "0, back": "Go back a question",
    "end, e": "End the turn; or keep the hand, do not block, decline",
    "card NAME": "Read a card. Part of its name will do, or its number",
    "board, hand, deck": "Read the cards there. Also {zones}",
    "log": "All that has happened",
    "rules, keywords": "How to play",
    "save [FILE]": "Save, and play on",
    "quit": "Save and leave. Come back with duellum play --resume",
    "concede": "Give up",
}

BOARD_KEY = {
    "(3)": "A cost. A card in the hand that has no number cannot be played now",
    "4▲/2(5)": "Attack 4, more than printed. Health 2, of at most 5",
    "┏━━┓  zz": "It can attack now. It has attacked, or must wait",
}

# The fields are the names of house rules.
RULES = {
    "parallel": {
        "Goal": "Bring the enemy from {health} Health to 0.",
        "Energy": "Once a turn you may Bank a card from your hand. Each card in your Bank gives 1 "
        "Energy a turn, starting at once. Energy that you do not spend is lost.",
        "Drawing": "Draw as your turn starts, and again as it ends if you Banked; but not on the "
        "game's first turn. A hand holds {hand_limit} cards. With an empty deck you take a random "
        "card from your Waste instead, and pay 1 Health, then 2, 4, 8 and so on.",
        "Cards": "Units fight, in a line of up to {unit_limit}. An Effect happens once. A Relic "
        "stays and works. An Upgrade goes on a Unit. Play, activate and attack in any order.",
        "Paragon": "Its passive is always on. If it has stats, it can be played once as a Unit.",
        "Attacks": "From the turn after it arrives, a Unit may attack once a turn: any enemy Unit, "
        "or the enemy. Units deal their Attack to each other, and damage stays. The enemy may "
        "have a Defender take the attack instead.",
    },
    "lanes": {
        "Goal": "Bring the enemy from {health} health to 0.",
        "Mana": "You have 1 on your first turn and 1 more on each later one, up to {max_mana}.",
        "Drawing": "Draw as your turn starts. A hand holds {hand_limit} cards. Drawing from an "
        "empty deck costs 1 health, then 2, 3 and so on.",
        "Cards": "Melee creatures go in the front row (m1 to m{slots}), ranged ones in the back "
        "(r1 to r{slots}), and artifacts in either. A spell happens once. Play, use abilities and "
        "attack in any order.",
        "Attacks": "A creature may attack once a turn, even as it arrives. Creatures deal their "
        "attack to each other, and damage stays.",
        "Melee": "Reaches the enemy's front row, a back-row card with nothing in front of it, and "
        "the enemy player if one of their columns is empty.",
        "Ranged": "Reaches either row, and the player.",
    },
}
