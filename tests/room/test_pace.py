def test_a_waiting_bot_follows_a_change_of_pace(sit):
    [host] = sit(1, bots=1, settings={"bot_delay": 3600})
    assert host.state["view"]["history"] == []
    host.do("settings", settings={"bot_delay": 0.05})
    host.until(lambda state: state["view"]["history"] or state["hand"] > 1)
