from duellum import Event
from duellum.cli.terminal.log import digest


def between(kind, source, target):
    return Event(kind, {"id": source, "target_id": target})


def test_a_fight_between_cards_is_told_by_its_attack():
    attack, splash = between("attack", 3, 4), between("damage", 3, 5)
    blows = [between("damage", 3, 4), between("damage", 4, 3)]
    assert digest([attack, Event("trigger", {"id": 3}), splash, *blows]) == [attack, splash]


def test_an_attack_on_a_player_is_told_by_its_damage():
    damage = between("damage", 3, None)
    assert digest([between("attack", 3, None), damage]) == [damage]


def test_damage_from_a_later_ability_is_kept():
    events = [between("attack", 3, 4), Event("use", {"id": 3}), between("damage", 3, 4)]
    assert digest(events) == events
