from dataclasses import dataclass

import pytest

from duellum.cards.card import CardPool, PrintedCard
from duellum.content.games import bundled_game
from duellum.effects import tree
from duellum.effects.terms import Kind
from duellum.engine.steps.registry import LINKERS, links
from duellum.rules.rulebooks import catalog_for


@dataclass(frozen=True)
class Juggle:
    pass


def link(ability):
    card = PrintedCard("Trick", "spell", Kind.EFFECT, meaning=tree.CardText((ability,)))
    return catalog_for(bundled_game("lanes"), CardPool((card,)))


def test_an_action_without_a_step_is_refused():
    with pytest.raises(TypeError, match="No step performs Juggle"):
        link(tree.OnPlay((Juggle(),)))


def test_an_unknown_ability_is_refused():
    with pytest.raises(TypeError, match="cannot run Juggle"):
        link(Juggle())


def test_an_action_has_only_one_step():
    with pytest.raises(TypeError, match="Draw is linked twice"):
        links(tree.Draw)(LINKERS[tree.Heal])
