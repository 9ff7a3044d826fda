"""The gallery, inventing a game, and the moves that only described games have."""

from playing import PHONE, click, square
from playwright.sync_api import expect


def test_the_gallery_is_searched_while_typing_and_leads_to_a_game(site, browse):
    page = browse(site.url, **PHONE)
    expect(page.locator("[name=variant]")).to_have_count(3)
    page.click(".more-games a")
    expect(page.locator(".games li")).to_have_count(40)
    page.fill("#q", "thai")
    expect(page.locator(".games li")).to_have_count(1)
    page.get_by_role("link", name="Makruk").click()
    page.get_by_role("link", name="Play this game").click()
    page.check("[value=screen]")
    page.click("main button.main")
    expect(square(page, "e1").locator(".white-met")).to_be_visible()


def test_a_game_is_invented_tried_and_saved(site, browse):
    page = browse(f"{site.url}/variants/new")
    page.fill("#definition", "[Tiny:gardner]\ncastlng = false")
    expect(page.locator("#faults")).to_contain_text("Line 2: castlng")
    page.click("#faults li")
    assert page.evaluate("(field => field.value.slice(field.selectionStart))(definition)") == "castlng = false"

    # Too long for the board's links to carry.
    text = "[Tiny:gardner]\ncustomPiece1 = n:Z\n" + "# A comment of mine\n" * 100
    page.fill("#definition", text)
    expect(page.locator("#faults li")).to_have_count(0)
    expect(square(page, "b1").locator(".white-zebra")).to_be_visible()
    expect(page.locator("#told")).to_contain_text("3 squares one way and 2 to the side")
    click(page, "b1 d4")
    expect(page.locator("#trial")).to_contain_text("1. Nxd4")
    expect(page.locator("#definition")).to_have_value(text)

    page.get_by_role("button", name="Save").click()
    expect(page.locator("h1")).to_have_text("Tiny (invented)")
    expect(page.locator("#variant-link")).to_have_value(page.url)


def test_a_tap_on_an_unfamiliar_piece_shows_its_moves(site, browse):
    page = browse(site.page(site.game(variant="capablanca")["white"]), **PHONE)
    click(page, "h8")
    expect(page.locator(".about-piece")).to_contain_text("chancellor: It moves and captures")
    assert [it.get_attribute("data-place") for it in page.locator(".reach").all()] == ["g6", "i6"]
    click(page, "e2")
    expect(page.locator(".about-piece, .reach")).to_have_count(0)


def test_gating_is_chosen_like_a_promotion(site, browse):
    page = browse(site.page(site.game(variant="seirawan")["white"]))
    click(page, "g1 f3")
    page.get_by_role("button", name="hawk (Nf3/H)").click()
    page.click("#confirm")
    expect(page.locator(".moves a")).to_have_text("Nf3/H")
    expect(square(page, "g1").locator(".white-hawk")).to_be_visible()


def test_janggi_opens_with_the_setups_and_a_pass_needs_its_button(site, browse):
    tokens = site.game(variant="janggi")
    han, cho = (browse(site.page(tokens[side]), **PHONE) for side in ("black", "white"))
    expect(cho.locator("h1")).to_have_text("Han chooses a setup.")
    han.click("[value=ehhe]")
    expect(square(cho, "b10").locator(".black-elephant")).to_be_visible()
    cho.click("[value=eheh]")
    expect(square(cho, "b1").locator(".white-elephant")).to_be_visible()
    board, lines = (cho.locator(part).bounding_box() for part in (".board", ".ruling"))
    assert lines["height"] > 0.9 * board["height"]

    click(cho, "e2 e2")
    expect(cho.locator("#confirm")).to_have_count(0)
    cho.get_by_role("link", name="Pass").click()
    cho.click("#confirm")
    expect(han.locator(".act")).to_contain_text("Cho has passed.")


def test_a_pass_in_the_notebook_is_added_at_once(site, browse):
    start = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w - - 0 1"
    page = browse(site.page(site.game(variant="janggi", fen=start)["black"]) + "/notebook")
    page.get_by_role("link", name="Pass").click()
    expect(page.locator(".moves")).to_contain_text("pass")
