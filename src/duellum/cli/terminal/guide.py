"""What `help` says."""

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
