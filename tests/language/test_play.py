"""Wordings whose meaning shows only in play."""

import pytest

from duellum.scenarios.runner import run_scenario


@pytest.fixture
def play(tmp_path):
    """Runs scenario steps with one more card, Probe: a 1/3 Unit or another type, costing 0."""

    def run(type_, text, steps, **players):
        lines = ["name\ttype\tcost\tattack\thealth\ttext"]
        lines += ["Pawn\tunit\t1\t1\t1\t", "Giant\tunit\t5\t2\t9\t"]
        stats = "1\t3" if type_ == "unit" else "\t"
        lines.append(f"Probe\t{type_}\t0\t{stats}\t{text}")
        (tmp_path / "cards.tsv").write_text("\n".join(lines))
        table = {"name": text, "rules": "parallel", "cards": "cards.tsv", "filler": "Pawn"}
        run_scenario({**table, **players, "steps": steps}, tmp_path)

    return run


def health(p1=30, p2=30):
    return {"p1": {"health": p1}, "p2": {"health": p2}}


def test_the_end_of_your_next_turn_is_not_the_end_of_this_one(play):
    steps = ["play Probe", "end", health(), "end", health(), "end", health(p2=28)]
    text = "At the end of your next turn, deal 2 damage to the enemy."
    play("effect", text, [*steps, "end", "end", health(p2=28)], p1={"hand": ["Probe"]})


@pytest.mark.parametrize("type_", ["unit", "effect"])
def test_a_card_hears_that_it_is_banked(play, type_):
    steps = ["bank Probe", health(p2=28), "end", "bank Pawn", health(p2=28)]
    play(type_, "If Banked, deal 2 damage to the enemy.", steps, p1={"hand": ["Probe"]})


def test_a_card_hears_that_it_is_drawn(play):
    steps = ["end", health(p2=32)]
    play("unit", "When drawn, gain 2 Health.", steps, p2={"deck": ["Probe", "Pawn"]})


def test_a_discarded_card_can_put_itself_onto_the_field(play):
    text = "Activate (1): Discard a random card. When this is discarded, put it onto the Field."
    p1 = {"field": ["Probe"], "hand": ["Probe"], "energy": 1}
    play("unit", text, ["use Probe", {"p1": {"field": ["Probe 1/3", "Probe 1/3"]}}], p1=p1)


def test_a_card_hears_once_that_it_leaves(play):
    text = "Muster: Return this to your hand. When this leaves the Field, gain 2 Health."
    play("unit", text, ["play Probe", health(p1=32)], p1={"hand": ["Probe"]})


def test_whatever_it_damages_is_destroyed(play):
    steps = ["attack Probe > Giant", {"p2": {"field": []}}]
    text = "Destroy any Unit damaged by this Unit."
    play("unit", text, steps, p1={"field": ["Probe"]}, p2={"field": ["Giant"]})


def test_only_the_player_who_cannot_pays(play):
    text = "Each player discards a random card. If a player cannot, they lose 3 Health."
    play("effect", text, ["play Probe", health(p2=27)], p1={"hand": ["Probe", "Pawn"]})


def test_random_damage_for_each_is_several_shots(play):
    text = "Deal 1 damage to a random enemy Unit for each friendly Unit."
    p1 = {"hand": ["Probe"], "field": ["Giant", "Giant"]}
    play("effect", text, ["play Probe", {"p2": {"field": []}}], p1=p1, p2={"field": ["Pawn"] * 2})


def test_a_token_takes_its_stats_from_an_amount(play):
    text = "Create a Mound with 0 Attack and Health equal to the number of cards in your hand."
    steps = ["play Probe", {"p1": {"field": ["Mound 0/2"]}}]
    play("effect", text, steps, p1={"hand": ["Probe", "Pawn", "Pawn"]})


def test_a_relic_token_works(play):
    text = 'Create a Relic named Lamp with "At the end of your turn, gain 2 Health".'
    steps = ["play Probe", {"p1": {"field": []}}, "end", health(p1=32)]
    play("effect", text, steps, p1={"hand": ["Probe"]})


def test_both_players_gain_energy_on_their_own_turns(play):
    text = "Each player gains 2 Energy at the start of their turn."
    steps = ["end", {"p2": {"energy": 2}}, "end", {"p1": {"energy": 2}}]
    play("unit", text, steps, p1={"field": ["Probe"]})


def test_the_lowest_is_the_only_target(play):
    steps = [{"illegal": "play Probe > Giant"}, "play Probe > Pawn"]
    text = "Destroy the enemy Unit with the lowest Attack."
    play("effect", text, steps, p1={"hand": ["Probe"]}, p2={"field": ["Giant", "Pawn"]})


def test_a_destroyed_unit_comes_back_later(play):
    text = "When this Unit dies, return it to the Field at the start of your next turn."
    steps = ["play Probe", {"p1": {"field": []}}, "end", "end", {"p1": {"field": ["Probe 1/3"]}}]
    play("unit", f"Muster: Destroy this Unit. {text}", steps, p1={"hand": ["Probe"]})


def test_a_unit_comes_back_with_a_bonus(play):
    text = "Muster: Destroy this Unit. When this Unit dies, return it to the Field with +1/+1."
    play("unit", text, ["play Probe", {"p1": {"field": ["Probe 2/4"]}}], p1={"hand": ["Probe"]})


def test_each_unit_doubles_its_own_stats(play):
    steps = ["play Probe", {"p1": {"field": ["Pawn 2/2", "Giant 4/18"]}}]
    text = "Double the Attack and Health of all friendly Units."
    play("effect", text, steps, p1={"hand": ["Probe"], "field": ["Pawn", "Giant"]})
