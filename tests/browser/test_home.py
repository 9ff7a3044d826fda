"""A person with many games."""

import pytest
from playing import PHONE, menu
from playwright.sync_api import expect


@pytest.mark.parametrize("has_scripts", [True, False])
def test_five_moves_from_one_mailed_link_on_a_fresh_phone(site, browse, has_scripts):
    address = f"five-{has_scripts}@example.org"
    games = [site.game(player={"email": address}) for _ in range(4)]
    page = browse(site.url + site.my_games(address), java_script_enabled=has_scripts, **PHONE)
    page.get_by_role("button", name="Open my games").tap()
    page.get_by_role("button", name="Keep my games in this browser").tap()
    expect(page.locator(".games .waiting")).to_have_count(5)
    page.locator(".games a").first.tap()
    for left in range(4, -1, -1):
        page.fill("#move", "e4")
        page.get_by_role("button", name="Play", exact=True).tap()
        page.tap("#confirm")
        expect(page.locator("h1")).to_contain_text("is to move")
        if left:
            page.get_by_role("link", name="Next:").tap()
    expect(page.get_by_role("link", name="Next:")).to_have_count(0)
    assert [site.api(f"/games/{game['white']}")["ply"] for game in games] == [1] * 4


def test_a_home_shows_boards_and_counts_messages_until_they_are_seen(site, browse):
    player = site.api("/players", {"name": "Ada"})
    tokens = site.game("e4", player_token=player["token"])
    site.api(f"/games/{tokens['black']}/messages", {"text": "Good luck"})
    page = browse(player["link"], **PHONE)
    page.get_by_role("button", name="Keep my games in this browser").tap()
    expect(page.locator(".news")).to_have_text("One unread message")
    expect(page.locator(".games img")).not_to_have_js_property("naturalWidth", 0)
    with page.expect_response("**/messages/read"):
        page.locator(".games a").tap()
    page.get_by_role("link", name="My games").tap()
    expect(page.locator(".games li")).to_have_count(1)
    expect(page.locator(".news")).to_have_count(0)


def test_a_game_that_was_only_opened_can_be_added_and_continued_and_forgotten(site, browse):
    tokens = site.game()
    page = browse(site.page(tokens["black"]))
    menu(page, "Add to my games")
    expect(page.locator(".toast")).to_be_visible()
    page.goto(site.page(tokens["spectator"]))
    page.get_by_role("link", name="Continue as Black").click()
    page.get_by_role("link", name="My games").click()
    expect(page.locator(".games li")).to_have_count(1)
    page.get_by_role("link", name="Settings").click()
    page.get_by_role("button", name="Forget my games in this browser").click()
    page.wait_for_load_state()
    page.goto(site.page(tokens["spectator"]))
    expect(page.get_by_text("This link only watches")).to_be_visible()
    expect(page.get_by_role("link", name="Continue as")).to_have_count(0)


def test_the_worker_shows_a_push_message(site, browse):
    page = browse(f"{site.url}/my-games", permissions=["notifications"])
    devtools, workers = page.context.new_cdp_session(page), []
    devtools.on("ServiceWorker.workerRegistrationUpdated", lambda event: workers.extend(event["registrations"]))
    devtools.send("ServiceWorker.enable")
    page.evaluate("navigator.serviceWorker.register('worker.js').then(() => navigator.serviceWorker.ready)")
    message = '{"title": "Chess with Bo", "body": "Your move", "link": "/", "tag": "1"}'
    where = {"origin": site.url.removesuffix("/chess"), "registrationId": workers[0]["registrationId"]}
    shown = "navigator.serviceWorker.ready.then(it => it.getNotifications()).then(all => all.map(it => it.body))"
    # Chromium now and then loses a message to a worker this new. With one tag, a repeat replaces the one before it.
    for _ in range(100):
        devtools.send("ServiceWorker.deliverPushMessage", where | {"data": message})
        page.wait_for_timeout(200)
        if bodies := page.evaluate(shown):
            break
    assert bodies == ["Your move"]
