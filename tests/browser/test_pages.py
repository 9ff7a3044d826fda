"""What must hold for every page: access, width, weight, and text browsers."""

import random
import re
import subprocess

import pytest
from axe_playwright_python.sync_playwright import Axe

LONG_NAME = "W" * 80


def long_game(site, variant):
    """300 plies of seeded, aimless play between players with the longest names."""
    dice = random.Random(1)
    while True:
        tokens = site.game(variant=variant, player={"name": LONG_NAME}, opponent={"name": LONG_NAME})
        game = site.api(f"/games/{tokens['white']}")
        while game["legal_moves"] and game["ply"] < 300:
            game = site.api(f"/games/{tokens[game['turn']]}/moves", {"move": dice.choice(game["legal_moves"])})
        if game["status"] == "ongoing":
            return tokens


@pytest.fixture(scope="module")
def long_games(site):
    return [site.page(long_game(site, variant)["white"]) for variant in ("chess", "xiangqi", "shogi")]


@pytest.fixture(scope="module")
def addresses(site, long_games):
    invited = site.api("/games", {"player": {"name": LONG_NAME}})["tokens"]
    site.api(f"/games/{invited['white']}/moves", {"move": "e4", "comment": LONG_NAME * 3})
    house = site.page(site.game(variant="crazyhouse", fen="8/P7/7k/8/8/8/8/4K3[QRBNPPn] w")["white"])
    paths = [
        "/",
        "/open",
        "/learn",
        "/about",
        "/editor",
        "/editor?variant=xiangqi",
        "/editor?variant=shogi",
        "/learn?variant=shogi",
        "/analysis?moves=e4,e5&caption=Go",
        "/g/dead",
    ]
    timed = site.game("e4 e5 Nf3", time_control={"kind": "period", "moves": 10, "seconds": 50 * 86_400})
    site.api(f"/games/{timed['white']}/takeback", {"action": "offer"})
    site.api(f"/games/{timed['white']}/messages", {"text": LONG_NAME})
    over = site.game("f3 e5 g4 Qh4")["white"]
    site.api(f"/games/{over}/review", {})
    site.api(f"/games/{over}/notebook", {"action": "add", "moves": ["e4", "e5"], "comment": LONG_NAME})
    paths += [
        f"/g/{over}/notebook",
        "/puzzle?solution=ZTJlNA",
        f"/g/{over}/review",
        "/my-games",
        site.my_games("ada@example.org"),
        f"/g/{timed['black']}",
    ]
    paths += [f"/g/{timed['white']}/notebook"]
    player = site.api("/players", {"name": LONG_NAME})["token"]
    site.api(f"/players/{player}/seats", {"tokens": [timed["black"], invited["white"]]})
    paths += [f"/p/{player}{part}" for part in ("", "/settings", "/challenges", "/channels", "/openings", "?q=a")]
    paths += [f"/c/{site.api(f'/players/{player}/challenges', {})['token']}", f"/g/{timed['invitation']}"]
    people = [{"name": f"{LONG_NAME[2:]}{number}", "team": "NS"[number % 2]} for number in range(6)]
    club = site.api("/clubs", {"name": LONG_NAME, "members": people})["token"]
    paths += ["/tournaments", "/clubs", *(f"/club/{club}{part}" for part in ("", "/members", "/tournaments"))]
    for system in ({"cycles": 2}, {"system": "swiss", "rounds": 2}, {"system": "team-match"}):
        organiser = site.api("/tournaments", {"name": LONG_NAME, "club_token": club} | system)["tokens"]["organiser"]
        started = site.api(f"/tournaments/{organiser}/start", {})
        site.api(f"/tournaments/{organiser}/results", {"game": 1, "result": "1-0", "note": LONG_NAME})
        paths.append(f"/t/{organiser}")
    entrant = site.api(f"/tournaments/{started['players'][0]['invitation']}/join", {})["token"]
    unstarted = site.api("/tournaments", {"name": "Cup"})["tokens"]
    paths += [f"/t/{organiser}/{part}" for part in ("manage", "players/1", "games/1")]
    paths += [f"/t/{entrant}", f"/t/{unstarted['signup']}", f"/t/{unstarted['organiser']}/manage"]
    return [
        *long_games,
        *(site.page(invited[role]) for role in ("white", "invitation", "spectator")),
        *(house + more for more in ("?at=0&from=a7&to=a8", "?at=0&from=e1&to=e2", "/seat", "/resign")),
        *(site.url + path for path in paths),
    ]


@pytest.mark.parametrize(("scheme", "width", "locale"), [("light", 1200, "en"), ("dark", 360, "zh-TW")])
def test_every_page_fits_and_has_no_axe_violation(site, browse, addresses, scheme, width, locale):
    page = browse(site.url, color_scheme=scheme, locale=locale, viewport={"width": width, "height": 740})
    for address in addresses:
        page.goto(address)
        page.evaluate("for (const details of document.querySelectorAll('details')) details.open = true")
        assert page.evaluate("document.documentElement.scrollWidth") <= width, address
        page.evaluate("for (const it of document.querySelectorAll('main [popover]')) it.removeAttribute('popover')")
        found = Axe().run(page).response["violations"]
        assert [(violation["id"], violation["nodes"][0]["html"]) for violation in found] == [], address


def test_the_game_page_weighs_at_most_80_kb_with_all_that_it_loads(browse, long_games):
    for address in long_games:
        page = browse(address)
        page.wait_for_selector(".movable")
        loaded = page.evaluate("performance.getEntries().filter((entry) => 'transferSize' in entry)")
        assert len(loaded) >= 4
        weight = sum(entry["transferSize"] for entry in loaded if entry["initiatorType"] != "fetch")
        print(weight, "bytes")
        assert 10_000 < weight <= 80_000


def lynx(*arguments):
    command = ["lynx", "-dump", "-display_charset=utf-8", *arguments]
    return subprocess.run(command, capture_output=True, text=True, check=True, env={"PATH": "/usr/bin"}).stdout


def test_a_move_is_made_in_lynx(site, tmp_path):
    white = site.game()["white"]
    address = site.page(white)
    for step in ("from=e2", "to=e4"):
        address = re.search(rf"http\S+{step}$", lynx(address), re.MULTILINE)[0]
    # The first thing to press on the confirming page is its button.
    (tmp_path / "keys").write_text("key ^J\nkey q\nkey y\n")
    browser = ["lynx", "-term=vt100", f"-cmd_script={tmp_path / 'keys'}", address]
    subprocess.run(
        browser, stdin=subprocess.DEVNULL, capture_output=True, timeout=30, env={"PATH": "/usr/bin"}, check=False
    )
    assert [move["uci"] for move in site.api(f"/games/{white}")["moves"]] == ["e2e4"]


@pytest.mark.parametrize("browser", [["links2", "-dump"], ["lynx", "-dump", "-nonumbers", "-display_charset=utf-8"]])
def test_the_board_is_a_diagram_in_a_text_browser(site, browser, tmp_path):
    address = site.page(site.game("e4")["black"])
    text = subprocess.run(
        [*browser, address], capture_output=True, text=True, check=True, env={"PATH": "/usr/bin", "HOME": tmp_path}
    ).stdout
    assert text.strip().startswith("It is your move.")
    assert re.search(r"2  P  P  P \[\.\] P  P  P  P *\n *3  \.  \.  \.  \.  \.", text), text
