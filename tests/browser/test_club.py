"""A school's club between its seasons, as pupils with cards and their coach use it."""

import pytest
from playing import PHONE
from playwright.sync_api import expect
from test_tournament import press


def school(site):
    """The coach's link, and each pupil's card."""
    members = [{"name": name} for name in ("Ada", "Bo", "Cy")]
    club = site.api("/clubs", {"name": "Hilltop", "members": members})["token"]
    cards = [member["card"]["token"] for member in site.api(f"/clubs/{club}/cards", {})["members"]]
    return club, [f"{site.url}/club/{card}" for card in cards]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_pupil_challenges_another(site, browse, has_scripts):
    _, cards = school(site)
    ada, bo = (browse(card, java_script_enabled=has_scripts, **PHONE) for card in cards[:2])
    ada.get_by_role("link", name="Challenge a member").click()
    ada.select_option("#opponent", label="Bo")
    ada.select_option("#side", "black")
    press(ada, "Send the challenge")
    expect(ada.get_by_text("Ada challenges Bo")).to_be_visible()

    bo.reload()
    press(bo, "Accept and play")
    expect(bo.locator("h1")).to_contain_text("It is your move")
    ada.reload()
    expect(ada.get_by_text("Chess with Bo, as Black")).to_be_visible()


def test_a_new_event_has_the_ratings_of_its_own_game(site, browse):
    club, _ = school(site)
    shogi = {"name": "Shogi cup", "club_token": club, "variant": "shogi"}
    organiser = site.api("/tournaments", shogi)["tokens"]["organiser"]
    for game in site.api(f"/tournaments/{organiser}/start", {})["games"]:
        result = "1-0" if game["white"] < game["black"] else "0-1"
        site.api(f"/tournaments/{organiser}/results", {"game": game["number"], "result": result})

    page = browse(f"{site.url}/club/{club}/tournaments")
    assert int(page.locator("[name=row_rating]").first.input_value()) > 1500
    page.locator("[name=row_rating]").nth(1).fill("1234")
    page.fill("#name", "Chess cup")
    page.select_option("#variant", label="Chess")
    press(page, "Start the tournament")
    page.wait_for_url("**/manage")
    players = site.api(f"/tournaments/{page.url.split('/')[-2]}")["players"]
    assert [player["rating"] for player in players] == [None, 1234, None]
