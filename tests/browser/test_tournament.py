"""A club's evening: from a pasted list to the final table, and on to the next season."""

import re

import pytest
from playing import PHONE
from playwright.sync_api import expect

ROSTER = "Name\tE-mail\tElo\nAda\tada@example.org\t1800\nBo\tbo@\t\nCy\t\t1500\nDi\tdi@example.org\t\n"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def move(page, text):
    page.fill("#move", text)
    press(page, "Play")
    page.click("#confirm")
    expect(page.locator("h1")).not_to_contain_text("Your move")
    expect(page.locator("#confirm")).to_have_count(0)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_from_the_paste_to_the_final_table(site, browse, has_scripts):
    page = browse(f"{site.url}/tournaments", java_script_enabled=has_scripts)
    page.fill("#name", "Winter league 2027")
    page.fill("#text", ROSTER)
    press(page, "Check the list")
    expect(page.locator(".refusal")).to_contain_text(["Line 3:", "Line 4: Cy has no email"])
    page.locator("[name=row_drop]").nth(3).check()
    press(page, "Start the tournament")
    expect(page.get_by_role("alert")).to_contain_text("Player 2:")
    page.locator("[aria-invalid]").fill("bo@example.org")
    press(page, "Start the tournament")
    expect(page.locator(".reach li")).to_have_count(3)

    invitations = [page.input_value(f"#invitation-{number}") for number in (2, 3)]
    bo, cy = (browse(link, java_script_enabled=has_scripts, **PHONE) for link in invitations)
    for player, invitation in zip((bo, cy), invitations, strict=True):
        press(player, "I’m in")
        expect(player.get_by_text("You play as")).to_be_visible()
        player.goto(invitation)
        player.locator(".cross .own a.running").nth(1).click()
    for player, text in [(bo, "f3"), (cy, "e5"), (bo, "g4"), (cy, "Qh4")]:
        player.reload()
        move(player, text)
    cy.get_by_role("link", name="My games").click()
    expect(cy.get_by_role("link", name="Winter league 2027")).to_be_visible()

    for ruling in ("Draw", "Cy wins"):
        page.get_by_role("link", name="Table").first.click()
        expect(page.locator(".cross .won")).to_have_count(1)
        page.locator(".games a", has_text="Ada – Bo" if ruling == "Draw" else "Cy – Ada").click()
        page.get_by_label(ruling, exact=True).check()
        press(page, "Set the result")
    expect(page.get_by_role("heading", name="Won by Cy")).to_be_visible()
    expect(page.locator(".cross .points")).to_have_text(["2", "½", "½"])
    expect(page.locator(".log")).to_contain_text("The organiser decided Ada – Bo")

    page.get_by_role("link", name="Organise").click()
    page.get_by_text("Make these players a club").click()
    page.fill("#name", "Riverside")
    press(page, "Create the club")
    expect(page.locator(".cross .name").nth(1)).to_have_text("Cy")
    press(page, "Start “Winter league 2028”")
    expect(page.get_by_role("heading", name="Games finished: 0 of 3")).to_be_visible()


def test_a_file_is_read_again_with_other_columns_and_another_encoding(site, browse):
    page = browse(f"{site.url}/tournaments", java_script_enabled=False)
    page.fill("#name", "Juniors")
    page.fill("#text", "Ann")
    press(page, "Check the list")
    rows = "Name,Grade,Email\nJörg,1650,j@example.org\n".encode() + "Zoé,1210,z@example.org".encode("latin-1")
    page.get_by_text("Add more players").click()
    page.set_input_files("#file", {"name": "entries.csv", "mimeType": "text/csv", "buffer": rows})
    press(page, "Check the list")
    expect(page.locator(".notice")).to_contain_text(["were not taken for ratings", "the guess was"])
    expect(page.locator(".notice").last).to_contain_text(page.input_value("#encoding"))

    page.get_by_label("Grade").select_option("rating")
    press(page, "Read it this way")
    page.select_option("#encoding", "UTF-8")
    # The change is shown before anything starts.
    press(page, "Start the tournament")
    assert [field.input_value() for field in page.locator("[name=row_name]").all()] == ["Ann", "Jörg", "Zo�"]
    page.locator("[name=row_name]").nth(2).fill("Zoé")
    press(page, "Start the tournament")
    page.get_by_role("link", name="Table").first.click()
    expect(page.locator(".cross")).to_contain_text(re.compile("Jörg.*1650.*Zoé", re.DOTALL))


def test_a_game_file_is_opened_again_in_another_encoding(site, browse):
    page = browse(f"{site.url}/open", java_script_enabled=False)
    game = '[White "王伟"]\n[Black "李娜"]\n1. e4 *'.encode("gbk")
    page.set_input_files("#file", {"name": "game.pgn", "mimeType": "text/plain", "buffer": game})
    press(page, "Open")
    expect(page.locator(".notice")).to_contain_text("the guess was")
    page.select_option("#other-encoding", label="王伟, 李娜 – GBK")
    press(page, "Open it again in this encoding")
    expect(page.locator("main")).to_contain_text("王伟")
    expect(page.locator(".found")).to_have_count(0)
