"""Several people at one computer, and at one address."""

import pytest
from playing import PHONE, menu
from playwright.sync_api import expect


def started(site, players):
    """Gives the organiser's token of a round-robin that has begun."""
    entries = [{"name": name, "email": address} for name, address in players]
    organiser = site.api("/tournaments", {"name": "School cup", "players": entries})["tokens"]["organiser"]
    site.api(f"/tournaments/{organiser}/start", {})
    return organiser


def press(page, name):
    page.get_by_role("button", name=name).click()


def erase(page):
    page.get_by_role("link", name="Settings").click()
    page.locator("summary", has_text="Erase").click()
    page.check("[name=sure]")
    press(page, "Erase")
    expect(page.get_by_text("Your address and name are erased")).to_be_visible()


def names(site, organiser):
    return [player["name"] for player in site.api(f"/tournaments/{organiser}")["players"]]


@pytest.mark.parametrize("has_scripts", [True, False])
def test_two_pupils_share_a_computer_and_nothing_else(site, browse, has_scripts):
    pupils = [(name, f"{name.lower()}-{has_scripts}@example.org") for name in ("Sam", "Zoe")]
    organiser = started(site, pupils)
    sams, zoes = (site.url + site.mailed(address, r"/t/\w+") for _, address in pupils)
    page = browse(sams, java_script_enabled=has_scripts)
    press(page, "I’m in")
    page.locator(".games a").click()
    sams_game = page.url
    menu(page, "Notebook")
    page.click("#own-notes summary")
    page.fill("#game-notes", "Sam's plan")
    if not has_scripts:
        page.click("#notes-form button")
    expect(page.locator(".toast")).to_be_visible()

    page.goto(zoes)
    press(page, "I’m in")
    expect(page.locator("h1")).to_have_text("Who is there?")
    expect(page.get_by_role("button", name="I am Sam")).to_have_count(0)
    press(page, "I am Zoe")
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".subline")).to_have_text("Zoe")
    expect(page.get_by_role("link", name="Chess with")).to_have_text(["Chess with Sam, as Black"])
    erase(page)
    assert names(site, organiser) == ["Sam", None]
    page.goto(f"{sams_game}/notebook")
    expect(page.locator("#game-notes")).to_have_value("Sam's plan")


def test_a_link_with_another_name_asks_who_is_there_and_it_is_easy_to_leave(site, browse):
    page = browse(site.url, **PHONE)
    page.fill("[name='player.name']", "Coach")
    page.locator("main form button.main").click()
    page.goto(site.page(site.game()["black"]))
    page.get_by_text("This browser remembers Coach. Who is there?").click()
    press(page, "Make the browser forget them")
    expect(page.locator("#who")).to_have_count(0)
    page.get_by_role("link", name="My games").click()
    expect(page.get_by_role("button", name="Email me my games")).to_be_visible()


def test_a_parents_link_leads_to_each_childs_home(site, browse):
    parent = "parent@example.org"
    organiser = started(site, [("Mia", parent), ("Leo", parent), ("Raj", "raj@example.org")])
    site.api("/my-games", {"email": parent})
    link = site.url + site.mailed(parent, r"/my-games/\w+")
    page = browse(link, **PHONE)
    press(page, "Open the games of Mia")
    page.click("#vacation summary")
    page.fill("#days", "7")
    press(page, "Go on vacation")
    expect(page.locator("#away")).to_be_visible()
    mias = page.url

    page.goto(link)
    press(page, "Open the games of Leo")
    expect(page.get_by_role("link", name="Chess with")).to_have_count(2)
    expect(page.get_by_text("You are on vacation")).to_have_count(0)
    erase(page)
    assert names(site, organiser) == ["Mia", None, "Raj"]

    page.goto(mias)
    press(page, "Return from vacation")
    expect(page.locator("#away")).to_have_count(0)
    expect(page.get_by_role("link", name="Chess with")).to_have_count(2)
