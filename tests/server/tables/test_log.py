import re

from tests.support.hosted import is_over

OPENINGS = {
    "turn": r"Turn \d+: ",
    "move": r".* (plays?|Banks?|attacks|blocks|uses?|keeps?|redraws?) ",
    "ending": r"",
    "result": r"(You|Bo) win",
}


def test_the_log_marks_each_move_and_whose_it_was(host, chance):
    party = host.friends().keep_hands().play_until(is_over, chance)
    state = party.lines[0].again().state
    marked = list(zip(state["log"], state["log_marks"], strict=True))
    for sentence, mark in marked:
        if mark is None:
            assert not re.search(r"^Turn \d| plays? | attacks ", sentence)
        else:
            assert re.match(OPENINGS[mark["kind"]], sentence)
        if mark and mark["kind"] == "move":
            assert sentence.startswith("You") == (mark["seat"] == 0), sentence
    assert {mark["kind"] for _, mark in marked if mark} >= {"turn", "move", "result"}


def test_a_take_back_says_what_it_undid(host):
    ann = host.against_bot()
    ann.say("mulligan", redraw=[])
    ann.until(lambda state: state["moves"])
    ann.say("move", index=ann.index_of("end"))
    ann.until(lambda state: state["moves"])
    ann.say("take_back")
    assert ann.state["taken_back"] == "end the turn"
    ann.say("move", index=ann.index_of("end"))
    assert "taken_back" not in ann.state
