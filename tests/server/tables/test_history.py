import pytest

from duellum.api.game import events_of
from duellum.api.new_game import make_match
from duellum.records.start import Deal
from duellum.server.tables.history import History


@pytest.mark.parametrize("rules", ["parallel", "lanes"])
def test_a_move_that_is_taken_back_goes_the_same_way_again(rules, chance):
    history = History.beginning(Deal(make_match(rules), 1, 0))
    while history.game.outcome is None:
        move = chance.choice(history.game.legal_moves())
        first = history.after(move, 0)
        undone = first.as_stored().before(len(history))
        assert events_of(undone.game) == events_of(history.game)
        again = undone.after(move, 0)
        assert (again.unstored, len(again)) == (first.unstored, len(first))
        history = first.as_stored()
