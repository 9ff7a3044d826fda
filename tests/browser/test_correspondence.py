"""Clocks, conditional moves, offers and lists of games, in a browser."""

import pytest
from playing import menu
from playwright.sync_api import expect


def step(page, start, end):
    for place in (start, end):
        page.locator(f'[data-place="{place}"]').click()


@pytest.mark.parametrize("scripts", [True, False])
def test_a_line_is_typed_in_the_notebook_and_played(site, browse, scripts):
    tokens = site.game("h2e2", variant="xiangqi")
    page = browse(site.page(tokens["white"]), java_script_enabled=scripts)
    menu(page, "Notebook")
    page.fill("#move", "H8+7 H2+3")
    page.press("#move", "Enter")
    page.get_by_role("button", name="Arm as conditional moves").click()
    expect(page.locator(".armed")).to_have_count(2)
    page.get_by_role("link", name="Game", exact=True).click()
    expect(page.locator(".lines a")).to_have_text(["1... H8+7 2. H2+3"])
    assert site.api(f"/games/{tokens['black']}/moves", {"move": "h9g7"})["ply"] == 3


def test_a_line_can_start_with_ones_own_move(site, browse):
    tokens = site.game()
    site.api(f"/games/{tokens['white']}/notebook", {"action": "add", "moves": ["e4", "e5", "Nf3", "Nc6", "Bb5"]})
    page = browse(site.page(tokens["white"]) + "/notebook")
    page.locator(".tree").get_by_role("button", name="1. e4").click()
    page.get_by_role("link", name="Play 1. e4 and arm the rest").click()
    expect(page.locator(".with-move")).to_contain_text("1... e5 2. Nf3 Nc6 3. Bb5")
    assert site.api(f"/games/{tokens['white']}")["ply"] == 0
    page.click("#confirm")
    expect(page.locator(".lines a")).to_have_text(["1... e5 2. Nf3 Nc6 3. Bb5"])


def test_a_clock_counts_down_and_the_end_appears_by_itself(site, browse):
    tokens = site.game("e4", time_control={"kind": "per-move", "seconds": 4})
    page = browse(site.page(tokens["white"]))
    site.api(f"/games/{tokens['black']}/moves", {"move": "e5"})
    expect(page.get_by_role("timer")).to_contain_text("0:0")
    expect(page.locator(".subline")).to_contain_text("Black wins: White ran out of time.")


def test_a_message_a_takeback_and_a_rematch_pass_between_two_pages(site, browse):
    tokens = site.game("e4 e5 Qh5")
    ada, bo = (browse(site.page(tokens[side])) for side in ("white", "black"))
    bo.fill("#text", "Half a thought")

    ada.fill("#text", "Sorry, a slip")
    ada.get_by_role("button", name="Send", exact=True).click()
    expect(bo.locator(".messages dd")).to_have_text("Sorry, a slip")
    expect(ada.locator("#text")).to_have_value("")
    expect(bo.locator("#text")).to_be_focused()
    menu(ada, "Take back")
    ada.get_by_role("button", name="Ask to take it back").click()
    bo.get_by_role("button", name="Allow the takeback").click()
    expect(ada.locator("h1")).to_have_text("It is your move.")
    expect(bo.locator("#text")).to_have_value("Half a thought")

    site.api(f"/games/{tokens['white']}/resign", {})
    ada.get_by_role("button", name="Play a rematch").click()
    bo.get_by_role("button", name="Accept the rematch").click()
    expect(bo.locator("h1")).to_have_text("It is your move.")
    ada.get_by_role("link", name="Go to the rematch").click()
    expect(ada.locator("h1")).to_have_text("Bo is to move.")


def test_leave_for_all_games_from_the_mailed_page(site, browse):
    page = browse(site.url + site.my_games("cy@example.org"))
    page.get_by_role("button", name="Open my games").click()
    page.click("#vacation summary")
    page.fill("#days", "10")
    page.get_by_role("button", name="Go on vacation").click()
    expect(page.locator(".games li")).to_contain_text("You are on vacation.")
