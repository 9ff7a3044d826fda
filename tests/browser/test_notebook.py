"""Thinking between moves."""

import re

import pytest
from playing import PHONE, centre, click, drag, menu, square
from playwright.sync_api import expect


def move(page, text):
    return page.locator(".tree").get_by_role("button", name=text, exact=True)


def test_three_lines_from_a_phone_are_found_on_a_desktop_and_one_is_armed_and_played(site, browse):
    tokens = site.game("e4")
    phone = browse(site.page(tokens["white"]), latency=200, **PHONE)
    phone.locator(".steps").get_by_role("link", name="Notebook").tap()
    phone.wait_for_selector(".movable")
    for count, line in [(3, "e7 e5 g1 f3"), (5, "c7 c5 c2 c3"), (7, "e7 e6 d2 d4")]:
        move(phone, "1. e4").evaluate("it => it.click()")
        phone.evaluate("scrollTo(0, 0)")
        click(phone, line)
        expect(phone.locator(".tree button")).to_have_count(count)
    phone.get_by_label("Your comment").fill("The French")
    expect(phone.locator(".tree .remark")).to_have_text("The French")

    desktop = browse(site.page(tokens["white"]) + "/notebook")
    expect(desktop.locator(".tree")).to_contain_text("1. e4 e5 (1... c5 2. c3 )(1... e6 2. d4 The French )2. Nf3")
    move(desktop, "2. c3").click()
    desktop.get_by_role("button", name="Arm as conditional moves").click()
    expect(desktop.locator(".armed")).to_have_count(2)
    site.api(f"/games/{tokens['black']}/moves", {"move": "c5"})
    desktop.reload()
    expect(desktop.locator(".played")).to_have_text(["1. e4", "c5", "2. c3"])
    desktop.get_by_role("link", name="Game", exact=True).click()
    expect(desktop.locator(".moves a")).to_have_text(["e4", "c5", "c3"])


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_move_is_tried_marked_and_played(site, browse, has_scripts):
    tokens = site.game()
    page = browse(site.page(tokens["white"]) + "/notebook", java_script_enabled=has_scripts)
    square(page, "d2").click()
    square(page, "d4").click()
    if not has_scripts:
        page.click("#confirm")
    page.get_by_role("button", name="!", exact=True).click()
    expect(page.locator(".tree button")).to_have_text(["1. d4!"])
    page.get_by_role("link", name="Play 1. d4").click()
    page.click("#confirm")
    expect(page.locator("h1")).to_have_text("Bo is to move.")


@pytest.mark.parametrize("box", [".remarks textarea", "#game-notes"])
def test_two_tabs_keep_both_texts_and_what_was_typed_offline_is_saved(site, browse, box):
    address = site.page(site.game("e4")["white"]) + "/notebook"
    first, second = browse(address), browse(address)
    for page, text in [(first, "first"), (second, "second")]:
        page.click("#own-notes summary")
        with page.expect_response("**/notebook?*"):
            page.fill(box, text)
    expect(second.locator(box)).to_have_value(re.compile(r"^first\s+second$"))

    second.context.set_offline(True)
    second.fill(box, "third ")
    expect(second.locator(".refusal")).to_be_visible()
    second.context.set_offline(False)
    expect(second.locator(".refusal")).to_have_count(0)
    expect(second.locator(box)).to_have_value("third ")
    first.reload()
    expect(first.locator(box)).to_have_value("third")

    first.locator(box).fill("fourth")
    first.reload()
    expect(browse(address).locator(box)).to_have_value("fourth")


def test_the_openings_can_be_stepped_back_on_a_laptop(site, browse):
    player = site.api("/players", {"name": "Ada"})["token"]
    page = browse(f"{site.url}/p/{player}/openings")
    click(page, "e2 e4")
    expect(page.locator(".subline")).to_have_text("1. e4")
    assert page.locator("#back").bounding_box()["width"] >= 40
    page.click("#back")
    expect(page.locator(".subline")).to_have_text("Chess")


def test_arrows_and_a_pasted_file_are_kept(site, browse):
    page = browse(site.page(site.game("e4")["black"]) + "/notebook")
    with page.expect_response("**/notebook?*"):
        drag(page, centre(page, "g8"), centre(page, "f6"), "right")
    menu(page, "Add a PGN")
    page.fill("#file-text", "1. e4 c6 2. d4 d5 *")
    page.locator("#add-file .main").click()
    expect(page.locator(".tree button")).to_have_count(4)
    move(page, "1. e4").click()
    expect(page.locator(".marks path")).to_have_count(1)
    page.keyboard.press("ArrowRight")
    expect(page.locator(".marks path")).to_have_count(0)
    expect(page.locator(".subline")).to_contain_text("tried")


@pytest.mark.parametrize("variant", ["chess", "shogi"])
def test_on_a_phone_the_moves_are_in_sight_under_the_board(site, browse, variant):
    moves = {"chess": ["e4", "e5", "Nf3"], "shogi": ["7g7f", "3c3d", "8h2b+"]}[variant]
    white = site.game(variant=variant)["white"]
    site.api(f"/games/{white}/notebook", {"action": "add", "moves": moves})
    page = browse(site.page(white) + "/notebook", **PHONE)
    page.locator(".tree button").last.evaluate("it => it.click()")
    expect(page.get_by_role("link", name="arm the rest")).to_be_attached()
    page.evaluate("scrollTo(0, 0)")
    expect(page.locator(".tree button").last).to_be_in_viewport(ratio=1)


def test_a_reviews_better_line_has_an_arrow_is_stepped_through_and_goes_into_the_notebook(site, browse):
    tokens = site.game("e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7")
    page = browse(site.page(tokens["black"]))
    page.get_by_role("button", name="Review the game").click()
    page.locator(".moves .blunder").click(timeout=60_000)
    expect(page.locator(".marks path")).to_have_count(1)
    page.get_by_role("link", name="Step through it").click()
    expect(page.locator("h1")).to_have_text("Better than 3... Nf6")
    page.keyboard.press("ArrowRight")
    best = page.locator(".moves [aria-current]").inner_text()
    page.get_by_role("button", name="Add to my notebook").click()
    expect(page.locator(".variation [aria-current]")).to_have_text(best)
