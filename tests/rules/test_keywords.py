import pytest

from duellum.content.games import bundled_game
from duellum.effects.keyword import Keyword
from duellum.engine.keywords import MOST_KEYWORDS
from duellum.errors import DuellumError
from duellum.rules import keywords
from duellum.rules.keywords import KEYWORDS, keyword_table, useless_keywords
from duellum.rules.rulebooks import rulebook

ROOM = MOST_KEYWORDS - len(KEYWORDS)


def own_keywords(count):
    return [Keyword(f"Own{number}", worth=1.0) for number in range(count)]


@pytest.mark.parametrize("keyword", KEYWORDS.values(), ids=KEYWORDS)
def test_a_keyword_is_whole(keyword):
    (rule,) = keyword_table([keyword]).rules
    assert rule.hooks() or keyword.abilities
    assert keyword.worth
    assert (keyword.reminder and keyword.icon) if keyword.is_named else keyword.wordings


def test_a_full_table_gives_each_keyword_a_bit_of_its_own():
    everything = [*KEYWORDS.values(), *own_keywords(ROOM)]
    table = keyword_table(everything)
    assert [table.within(table.bit(each)) for each in everything] == [[each] for each in everything]
    assert table.bit(keywords.ARMED) == keyword_table([keywords.ARMED]).bit(keywords.ARMED)


def test_one_keyword_too_many_is_refused():
    with pytest.raises(DuellumError, match=f"room for {ROOM} keywords"):
        keyword_table(own_keywords(ROOM + 1))


def test_two_keywords_cannot_share_a_name():
    with pytest.raises(DuellumError, match="two keywords called Taunt"):
        keyword_table([keywords.TAUNT, Keyword("Taunt", worth=2.0)])


@pytest.mark.parametrize(
    ("game", "house", "useless"),
    [
        ("lanes", {}, set()),
        ("parallel", {}, set()),
        ("parallel", {"summoning_sickness": False}, {keywords.BATTLE_READY, keywords.RUSH}),
        ("parallel", {"strike_back": False}, {keywords.ARMED}),
    ],
)
def test_a_keyword_is_useless_where_its_hooks_are_never_called(game, house, useless):
    rules = rulebook(bundled_game(game), house)
    assert useless_keywords(rules).keys() & rules.vocabulary.keywords == useless
