"""A short set in Debian's Firefox. Playwright drives only a build of its own, so this uses Mozilla's Marionette."""

import io
import shutil
import socket

import pytest
from marionette_driver import By, Wait
from marionette_driver.marionette import Marionette
from PIL import Image


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    folder = tmp_path_factory.mktemp("firefox")
    browser = Marionette(
        bin=shutil.which("firefox-esr"),
        host="127.0.0.1",
        port=port,
        headless=True,
        workspace=str(folder),
        gecko_log=str(folder / "gecko.log"),
    )
    browser.start_session()
    browser.timeout.implicit = 20
    browser.set_window_rect(width=1200, height=900)
    yield browser
    browser.cleanup()


def find(firefox, selector):
    return firefox.find_element(By.CSS_SELECTOR, selector)


def click(firefox, places):
    for place in places.split():
        find(firefox, f'[data-place="{place}"]').click()


def wait_for_text(firefox, selector, text):
    script = "return document.querySelector(arguments[0])?.textContent ?? ''"
    Wait(firefox, timeout=20).until(lambda _: text in firefox.execute_script(script, [selector]))


@pytest.mark.parametrize(("variant", "lines"), [("shogi", 10), ("minishogi", 6)])
def test_a_shogi_board_has_all_its_lines(site, firefox, variant, lines):
    fen = {"shogi": "4k4/9/9/9/9/9/9/9/4K4", "minishogi": "2k2/5/5/5/2K2"}[variant]
    firefox.navigate(f"{site.url}/analysis?variant={variant}&fen={fen}+b+P+1")
    image = Image.open(io.BytesIO(firefox.screenshot(format="binary", full=False))).convert("L")
    size = lines - 1
    first, last = (find(firefox, f'[data-place="{place}"]').rect for place in (f"{size}a", f"1{'abcdefghi'[size - 1]}"))
    left, top, step = round(first["x"]), round(first["y"]), round(first["width"])
    right, bottom = round(last["x"] + last["width"]), round(last["y"] + last["height"])
    # The second row and the second file have no piece, and no dot in their middle.
    across = [image.getpixel((x, top + step * 3 // 2)) for x in range(left - 1, right + 1)]
    down = [image.getpixel((left + step * 3 // 2, y)) for y in range(top - 1, bottom + 1)]
    for pixels in (across, down):
        marks = "".join("|" if pixel < 150 else " " for pixel in pixels)
        assert len(marks.split()) == lines


@pytest.mark.parametrize(
    ("variant", "places", "uci"), [("chess", "e2 e4", "e2e4"), ("xiangqi", "h2 e2", "h2e2"), ("shogi", "7g 7f", "7g7f")]
)
def test_a_move_is_made_and_the_answer_arrives(site, firefox, variant, places, uci):
    tokens = site.game(variant=variant)
    firefox.navigate(site.page(tokens["white"]))
    click(firefox, places)
    find(firefox, "#confirm").click()
    wait_for_text(firefox, "h1", "Bo is to move")
    game = site.api(f"/games/{tokens['black']}")
    assert game["moves"][0]["uci"] == uci
    site.api(f"/games/{tokens['black']}/moves", {"move": game["legal_moves"][0]})
    wait_for_text(firefox, "h1", "It is your move")


def test_a_game_is_started_and_a_notebook_edited_and_undone(site, firefox):
    firefox.navigate(f"{site.url}/")
    find(firefox, ".go .main").click()
    find(firefox, ".book").click()
    find(firefox, ".notebook .movable")
    click(firefox, "d2 d4 d7 d5")
    wait_for_text(firefox, ".tree", "d5")
    find(firefox, ".undo").click()
    Wait(firefox, timeout=20).until(
        lambda _: "d5" not in firefox.execute_script("return document.querySelector('.tree').textContent")
    )
    find(firefox, ".opens-menu").click()
    assert find(firefox, "#menu").is_displayed()
