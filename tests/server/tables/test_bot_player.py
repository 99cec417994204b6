def own_turn(line):
    return line.until(lambda state: state["moves"])


def opened(host):
    line = host.against_bot()
    line.say("mulligan", redraw=[])
    own_turn(line)
    return line


def test_a_take_back_undoes_the_move_and_the_bots_reply_for_good(any_host):
    line = opened(any_host)
    before = line.again().state
    assert "no move" in line.refusal("take_back")
    line.say("move", index=line.index_of("end"))
    assert own_turn(line)["table"]["can_take_back"]
    number = line.state["number"]

    line.say("take_back")
    assert line.state == before | {"number": number + 1, "taken_back": "end the turn"}
    assert line.say("take_back", number=number) == []
    any_host.restart()
    line = line.again()
    assert line.state == before | {"number": number + 1}
    line.say("move", index=line.index_of("end"))
    assert own_turn(line)["position"]["turn"] == before["position"]["turn"] + 2


def test_a_hint_names_a_move_and_makes_none(host):
    line = host.against_bot()
    line.until(lambda state: state["position"]["to_move"] == line.seat)  # Or it may be stale.
    (hint,) = (message for message in line.say("hint") if message["type"] == "hint")
    assert hint["index"] is None
    line.say("mulligan", redraw=hint["redraw"])
    state = own_turn(line)
    (hint,) = line.say("hint")
    assert hint["number"] == state["number"]
    assert 0 <= hint["index"] < len(state["moves"])
    assert hint["words"].startswith(state["moves"][hint["index"]]["kind"])


def test_a_bot_that_was_to_move_moves_after_a_restart(any_host):
    line = opened(any_host)
    any_host.restart(bot_pace=1000)
    line = line.again()
    line.say("move", index=line.index_of("end"))
    turn = line.position["turn"]
    any_host.restart(bot_pace=0)
    assert own_turn(line.again())["position"]["turn"] == turn + 1


def test_a_faulty_bot_runs_out_of_time(host, monkeypatch):
    async def no_such_move(*_):
        return 999

    line = opened(host)
    monkeypatch.setattr(host.services.bots, "move", no_such_move)
    line.say("move", index=line.index_of("end"))
    assert "Random bot runs out of time" in own_turn(line)["log"]
