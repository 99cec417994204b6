"""A card's stats without the changes that end with this turn."""

from mypy_extensions import i64

from duellum.engine.codes import larger, smaller
from duellum.engine.entity import Entity


def lasting_attack(piece: Entity, turn: i64) -> i64:
    attack = piece.attack - piece.deficit
    for change in piece.changes:
        if change.until <= turn:
            attack -= change.attack
    return larger(attack, 0)


def lasting_health(piece: Entity, turn: i64) -> i64:
    max_health = piece.max_health
    for change in piece.changes:
        if change.until <= turn:
            max_health -= change.health
    # A bonus takes damage with it when it ends, and a penalty gives its health back (C9).
    return smaller(larger(max_health, piece.max_health) - piece.damage, max_health)
