"""The pages around the table: the front page, the host's form and the rules."""

import re

import pytest
from playwright.sync_api import expect

from prial.cards import read_cards
from prial.engine.options import options
from prial.games.registry import PRESETS, find_preset
from prial.room.settings import Settings
from prial.server.pages._games import rankings
from tests.support import Client

MARKUP = "<b>Al folds"


def table_at(server, page):
    page.wait_for_url(re.compile("/t/"))
    return Client(server, page.url.rpartition("/")[2])


def fits(page):
    return page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


@pytest.mark.parametrize("size", ["phone", "desktop"])
def test_pages_fit_and_are_accessible(server, open_page, check_accessible, size):
    page = open_page(size)
    # The three rule pages share a layout, so the other two are checked only where it is tight.
    others = ["/rules/brag", "/rules/casino"] if size == "phone" else []
    for path in ["/", "/new?game=casino", "/rules", *others, "/rules/grab-bag"]:
        page.goto(server.url + path)
        page.evaluate("for (const each of document.querySelectorAll('details')) each.open = true")
        assert fits(page), path
        check_accessible(page)
    expect(page.get_by_role("img", name="joker").first).to_be_visible()


def test_one_click_starts_a_game_and_the_front_page_remembers_it(server, open_page):
    page = open_page("phone")
    page.goto(server.url)
    offered = page.locator("#quick-game button").evaluate_all("all => all.map(b => b.value)")
    assert offered == list(PRESETS)
    page.get_by_label("Their level").select_option("easy")
    page.get_by_role("button", name="Grab Bug Hi-lo").click()
    watcher = table_at(server, page)
    expect(page.get_by_role("group", name="The middle")).to_be_visible()
    state = watcher.sync()
    assert state["deal"]["game"] == "grab-bug-hi-lo"
    assert [player["bot"] for player in state["players"]] == [None, "easy", "easy", "easy"]
    assert state["clock"] is None
    table = page.url
    page.goto(server.url)
    page.get_by_role("link", name="Return").click()
    expect(page).to_have_url(table)


def test_the_form_sends_every_kind_of_option(server, open_page):
    page = open_page(allow=["status of 400"])
    page.goto(server.url + "/new")
    page.get_by_label("Your name").fill(MARKUP)
    page.get_by_role("checkbox", name="Three Card Brag").uncheck()
    page.get_by_label("Your name").press("Enter")
    expect(page.get_by_role("alert")).to_have_text("Pick a game.")

    for game in ["Three Card Brag", "Casino Brag", "Grab Bug Hi-lo"]:
        page.get_by_role("checkbox", name=game).check()
        page.get_by_text(f"House rules for {game}").click()
    brag = page.get_by_role("group", name="Three Card Brag")
    brag.get_by_label("Blind play").uncheck()
    brag.get_by_label("Short of chips").select_option("Borrow")
    page.get_by_role("group", name="Bets").get_by_label("5").fill("9")
    pair_plus = page.get_by_role("group", name="Pair Plus")
    pair_plus.get_by_label("Pair", exact=True).fill("")
    pair_plus.get_by_label("High card").fill("0")
    page.get_by_label("Turn clock").fill("12.5")
    page.get_by_role("group", name="Casino Brag").get_by_label("Least bet").fill("501")
    page.get_by_role("button", name="Open the table").click()
    expect(page.get_by_role("alert")).to_contain_text("under the least bet, which is 501")

    page.get_by_role("group", name="Casino Brag").get_by_label("Least bet").fill("1")
    page.get_by_role("button", name="Open the table").click()
    table = table_at(server, page).state["table"]
    odds = {"prial": 40, "running_flush": 30, "run": 6, "flush": 4, "high_card": 0}
    wanted = {
        "brag": {"blind": False, "short": "borrow"},
        "casino": {"pair_plus": odds},
        "grab-bug-hi-lo": {"bets": [1, 2, 3, 4, 9]},
    }
    assert {game["game"]: game["rules"] for game in table["games"]} == {
        game: find_preset(game, rules).rules.as_dict() for game, rules in wanted.items()
    }
    assert table["settings"] == Settings(title=f"{MARKUP}'s table", clock=12.5).as_dict()


def test_a_server_with_a_key_asks_for_it_once(start_server, open_page):
    server = start_server("--key", "sesame")
    page = open_page(allow=["status of 403"])
    page.goto(server.url)
    page.get_by_label("Server key").fill("barley")
    page.get_by_role("button", name="Casino Brag").click()
    expect(page.get_by_role("alert")).to_contain_text("needs its key")
    page.get_by_label("Server key").fill("sesame")
    page.get_by_role("button", name="Casino Brag").click()
    expect(page.get_by_text("Place your bets").first).to_be_visible()
    page.goto(server.url + "/new")
    expect(page.get_by_label("Server key")).to_have_value("sesame")


@pytest.mark.parametrize("game", PRESETS)
def test_the_pictured_hands_are_in_the_referees_order(game):
    preset = PRESETS[game]
    for way, examples in enumerate(rankings(preset).values()):
        strengths = [preset.holdings(read_cards(each.cards))[way].strength for each in examples]
        assert strengths == sorted(set(strengths), reverse=True)


def test_every_option_is_explained_and_worded():
    for rules in [Settings(), *(preset.rules for preset in PRESETS.values())]:
        assert all(option.description for option in options(rules))
    shown = [option.shown for option in options(PRESETS["casino"].rules)]
    assert shown[:5] == ["1", "500", "Brag", "Queen high", "Prial 5, Running flush 4, Run 1"]
