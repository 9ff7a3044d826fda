"""Take a screenshot of every page and mail, on a phone, a laptop and a large screen, light and dark.

Usage: python3 tools/screenshots.py BINARY FOLDER [PART-OF-A-NAME]...
Needs playwright, and Debian's chromium and fonts-noto-cjk.
"""

import base64
import email
import email.policy
import random
import shutil
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from email.message import EmailMessage
from pathlib import Path
from typing import Any

from harness import Server, wait_for
from playwright.sync_api import sync_playwright

SCREENS = {"phone": (375, 667), "sideways": (667, 375), "laptop": (1366, 657), "large": (1920, 1080)}
CHESS = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 c4 c6 cxb5 axb5 Nc3 Bb7 Bg5 b4 Nb1 h6 Bh4 c5 dxe5 Nxe4"
XIANGQI = "h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 c3c4 g6g5 h0h6 h7i7 h6g6 i7i8"
SHOGI = (
    "7g7f 3c3d 2g2f 8c8d 2f2e 8d8e 6i7h 4a3b 2e2d 2c2d 2h2d 8e8f 8g8f 8b8f 2d3d 2b8h+ 7i8h P*2h 3i2h B*4e 3d3b+ 3a3b"
)
CLOCK = {"kind": "per-move", "seconds": 3 * 86_400}


@dataclass
class Shot:
    name: str
    path: str = ""
    #: Selectors to click, in order.
    clicks: tuple[str, ...] = ()
    locale: str = "en-GB"
    #: As the cookie has them.
    preferences: str = ""
    #: A mail, instead of a path.
    html: str = ""
    #: Whether to show all of the page, and not only what fits the screen.
    is_whole: bool = False


def game(server: Server, moves: str, names: tuple[str, str] = ("Ada", "Bo"), **terms: Any) -> dict[str, str]:
    language = terms.pop("language", None)
    first = {"name": names[0], "email": "ada@example.org", "language": language}
    tokens = server.api("/games", {"player": first, "time_control": CLOCK} | terms)["tokens"]
    tokens["black"] = server.api(f"/games/{tokens['invitation']}/join", {"name": names[1]})["tokens"]["black"]
    for ply, move in enumerate(moves.split()):
        server.api(f"/games/{tokens[('white', 'black')[ply % 2]]}/moves", {"move": move})
    return dict(tokens)


def mails(server: Server) -> Iterator[Shot]:
    """The first with each of some words."""
    wanted = {
        "invitation": "invites you",
        "turn": "Your move",
        "end": "You lost",
        "my-games": "Your games",
        "chinese": "炮",
        "japanese": "先手",
        "shogi": "Gote",
        "tournament": "has started",
    }

    def found() -> dict[str, EmailMessage]:
        files = sorted((server.home / "data/mail").glob("*.eml"), reverse=True)
        messages = [email.message_from_bytes(file.read_bytes(), policy=email.policy.default) for file in files]
        bodies = [(message, body.get_content()) for message in messages if (body := message.get_body(("html",)))]
        return {name: message for name, words in wanted.items() for message, body in bodies if words in body}

    wait_for("every kind of mail", lambda: len(found()) == len(wanted), pause=0.5)
    for name, message in found().items():
        html = next(part.get_content() for part in message.walk() if part.get_content_type() == "text/html")
        for part in (part for part in message.walk() if part.get_content_type() == "image/png"):
            data = base64.b64encode(part.get_content()).decode()
            html = html.replace(f"cid:{part['Content-ID'].strip('<>')}", f"data:image/png;base64,{data}")
        yield Shot(f"mail-{name}", html=html)


def tournaments(server: Server) -> list[Shot]:
    names = ["Ada Brook", "Bo Lind", "Cyrus Vale", "Di Okafor", "Emil Stráský", "Fay Wu", "Gus Marsh", "Hana Ito"]
    members = [
        {"name": name, "email": f"member{number}@example.org", "rating": 1900 - 60 * number, "team": team}
        for number, (name, team) in enumerate(zip(names, ["Riverside", "Hilltop"] * 4, strict=True))
    ]
    club, dice = server.api("/clubs", {"name": "Riverside", "members": members})["token"], random.Random(1)

    def play(name: str, games: int, **system: object) -> tuple[str, Any]:
        token = server.api("/tournaments", {"name": name, "club_token": club} | system)["tokens"]["organiser"]
        shown = server.api(f"/tournaments/{token}/start", {})
        for number in range(1, games + 1):
            ruling = {"game": number, "result": dice.choice(["1-0", "0-1", "1/2-1/2"])}
            shown = server.api(f"/tournaments/{token}/results", ruling)
        return token, shown

    swiss, teams = play("Autumn open", 12, system="swiss", rounds=3)[0], play("The derby", 5, system="team-match")[0]
    league, shown = play("Winter league 2027", 19)
    entrant = server.api(f"/tournaments/{shown['players'][1]['invitation']}/join", {})["token"]
    server.api(f"/tournaments/{league}/announcements", {"text": "The prize-giving is on the first Friday in May."})
    unstarted = server.api("/tournaments", {"name": "Spring cup", "players": members[:3]})["tokens"]
    return [
        Shot("tournament-setup", "/tournaments"),
        Shot("tournament-roster", f"/club/{club}/tournaments"),
        Shot("tournament-open", f"/t/{unstarted['organiser']}/manage"),
        Shot("tournament-signup", f"/t/{unstarted['signup']}"),
        Shot("tournament-public", f"/t/{shown['spectator']}"),
        Shot("tournament-entrant", f"/t/{entrant}"),
        Shot("tournament-swiss", f"/t/{swiss}"),
        Shot("tournament-teams", f"/t/{teams}"),
        *(Shot(f"tournament-{part[:6]}", f"/t/{league}/{part}") for part in ("manage", "players/1")),
        Shot("tournament-ruling", f"/t/{league}/games/20"),
        Shot("club", f"/club/{club}"),
    ]


def club_life(server: Server) -> list[Shot]:
    """A school's club, with an event of each longer kind."""
    given = ["Ada", "Bo", "Cyrus", "Di", "Emil", "Fay", "Gus", "Hana", "Ines", "Jamal", "Kit", "Lena"]
    names = [f"{name} {family}" for name, family in zip(given, ["Brook", "Okafor", "Wu"] * 4, strict=True)]
    roster = [{"name": name, "rating": 1500 - 40 * number} for number, name in enumerate(names)]
    club = server.api("/clubs", {"name": "Hilltop School", "members": roster, "organiser": {"name": "Olga"}})["token"]
    members, dice = server.api(f"/clubs/{club}/cards", {})["members"], random.Random(2)
    cards = [member["card"]["token"] for member in members]

    def event(name: str, games: int | None, **terms: object) -> tuple[str, Any]:
        token = server.api("/tournaments", {"name": name, "club_token": club} | terms)["tokens"]["organiser"]
        shown = server.api(f"/tournaments/{token}" + ("" if games is None else "/start"), None if games is None else {})
        for number in range(1, (games or 0) + 1):
            ruling = {"game": number, "result": dice.choice(["1-0", "0-1", "1-0", "1/2-1/2"])}
            shown = server.api(f"/tournaments/{token}/results", ruling)
        return token, shown

    groups = event("Autumn groups", 21, system="groups", group_size=4, qualifiers=1)[0]
    cup = event("Winter cup", 19, system="knockout")[0]
    draft = event("Spring open", 0, system="swiss", rounds=3, review_rounds=True)[0]
    thematic = event("King’s Gambit", None, opening=["e4", "e5", "f4"], open_to_members=True)[1]
    teams = [{"name": name, "team": ["North", "South"][number % 2]} for number, name in enumerate(given[:6])]
    match = server.api("/tournaments", {"name": "The derby", "system": "team-match", "players": teams})["tokens"]
    captain = server.api(f"/tournaments/{match['organiser']}/officials", {"name": "Nan", "team": "North"})
    for challenger, accepter in [(0, 3), (3, 1), (5, 0), (2, 0)]:
        token = server.api(f"/clubs/{cards[challenger]}/challenges", {"rated": True})["token"]
        friendly = server.api(f"/challenges/{token}/accept", {"club_token": cards[accepter]})["tokens"]["black"]
        if challenger != 2:
            server.api(f"/games/{friendly}/resign", {})
    server.api(f"/clubs/{cards[4]}/challenges", {"opponent": members[0]["id"], "rated": True})
    server.api(f"/clubs/{cards[6]}/challenges", {"variant": "xiangqi"})
    server.api(f"/clubs/{club}/news", {"text": "The cup’s final is on Friday, in the library."})
    server.api(f"/clubs/{club}/officials", {"name": "Hal"})
    duel, shown = event("Play-off", 0, system="match", players=[{"name": name} for name in names[:2]])
    entries = [server.api(f"/clubs/{card}")["tournaments"][0]["token"] for card in cards[:2]]
    white, black = (server.api(f"/tournaments/{entry}")["games"][0]["token"] for entry in entries)
    server.api(f"/games/{white}/messages", {"text": "You will never beat me."})
    server.api(f"/games/{black}/appeals", {"message": 1, "text": "She keeps saying this."})
    server.api(f"/tournaments/{duel}/results", {"game": 2, "result": "1-0"})
    for name, variant in [("Mia", "chess"), ("Noor", "shogi"), ("Omar", "chess")]:
        player = server.api("/players", {"name": name})["token"]
        server.api(f"/players/{player}/challenges", {"listed": True, "variant": variant, "time_control": CLOCK})
    pages = {
        "member-home": f"/club/{cards[0]}",
        "organiser-home": f"/club/{club}",
        "public": f"/club/{shown['club']}",
        "settings": f"/club/{club}/manage",
        "cards": f"/club/{club}/cards",
        "challenge": f"/club/{cards[0]}/challenge",
        "member": f"/club/{cards[0]}/members/{members[3]['id']}",
        "setup": f"/club/{club}/tournaments",
        "groups": f"/t/{groups}",
        "bracket": f"/t/{cup}",
        "draft": f"/t/{draft}/manage",
        "thematic": f"/t/{thematic['signup']}",
        "captain": f"/t/{captain['officials'][0]['token']}/teams",
        "appeals": f"/t/{duel}/manage",
        "reinstate": f"/t/{duel}/games/2",
        "game": f"/g/{black}",
        "report": f"/g/{black}/organiser?message=1",
        "start": "/",
        "list": "/challenges",
        "listed": f"/p/{player}/challenges",
    }
    return [Shot(f"club-{name}", path, is_whole=True) for name, path in pages.items()]


def shots(server: Server) -> list[Shot]:
    player = server.api("/players", {"name": "Ada"})["token"]
    own = {"player_token": player}
    chess, mated = game(server, CHESS, **own), game(server, "f3 e5 g4 Qh4", ("Ada", "Cy"), **own)
    xiangqi = game(server, XIANGQI, ("阿达", "小波"), variant="xiangqi", language="zh-Hans", **own)
    offered = game(server, "e4 d5 exd5 Qxd5 Nc3 Qa5", ("Ada", "Di"), variant="crazyhouse", **own)
    shogi = game(server, SHOGI, ("あき", "はる"), variant="shogi", language="ja", **own)
    minishogi = game(server, "", variant="minishogi", fen="rbsgk/1S2p/5/P4/KG1BR b - 1")
    impasse = game(server, "", variant="shogi", fen="+R+B+P+P+P4/1K+P+P5/+P+S7/9/9/9/9/7k1/6+r+b1 b 2G3P 201")
    hands = game(server, "5i5h 5a5b", variant="shogi", fen="4k4/2+r3g2/1+p5n1/9/9/9/1+S5L1/2B6/4K4 b RBGSNL9Pgsnl3p 1")
    promoting = game(server, "", fen="3r3k/4P3/8/8/8/8/8/4K3 w - - 0 1", time_control=None)
    for side, text in [
        ("white", "Shall we try the Spanish?"),
        ("black", "Gladly. I have a surprise ready for move nine."),
    ]:
        server.api(f"/games/{chess[side]}/messages", {"text": text})
    server.api(f"/games/{offered['black']}/draw", {"action": "offer"})
    invitation = {
        "player": {"name": "Ada"},
        "opponent": {"email": "bo@example.org"},
        "note": "As promised at the club.",
    }
    server.api("/games", {"variant": "shogi", "handicap": "rook", "opponent": {"email": "cy@example.org"}})
    new = server.api("/games", invitation | own)["tokens"]
    computer = server.api("/games", {"opponent": {"computer": 3}})["tokens"]
    challenge = server.api(f"/players/{player}/challenges", {"time_control": CLOCK})["token"]
    server.api("/my-games", {"email": "ada@example.org"})

    reviewed = game(server, CHESS)["black"]
    server.api(f"/games/{reviewed}/resign", {})
    wait_for("review", lambda: server.api(f"/games/{reviewed}/review", {})["status"] == "done", 600, 1)

    for line, comment in [
        ("Bxe7 Qxe7 exd6 Qf6", "Level, but lively."),
        ("Bxe7 Qxe7 Rxe4", ""),
        ("Rxe4 Bxh4", "Too greedy?"),
    ]:
        server.api(
            f"/games/{chess['white']}/notebook",
            {"action": "add", "moves": f"{CHESS} {line}".split(), "comment": comment},
        )

    def squares(*places: str) -> tuple[str, ...]:
        return tuple(f'.board [data-place="{place}"]' for place in places)

    menu = ("[popovertarget=menu]",)
    return [
        Shot("start", "/"),
        Shot("start-chinese", "/", locale="zh-CN"),
        Shot("start-options", "/", tuple(f"details >> nth={index} >> summary" for index in range(3))),
        Shot("preferences", "/", ("[popovertarget=preferences] >> nth=0",)),
        Shot("game", f"/g/{chess['white']}"),
        Shot("game-unsent", f"/g/{chess['white']}", squares("h4", "e7")),
        Shot("game-menu", f"/g/{chess['white']}", menu),
        Shot("game-resign", f"/g/{chess['white']}", (*menu, "#menu [popovertarget=resign]")),
        Shot("game-share", f"/g/{chess['white']}", (*menu, "#menu [popovertarget=share]")),
        Shot("game-waiting", f"/g/{chess['black']}"),
        Shot("game-spectator", f"/g/{chess['spectator']}"),
        Shot("game-xiangqi", f"/g/{xiangqi['white']}", squares("b2")),
        Shot("game-xiangqi-english", f"/g/{xiangqi['black']}"),
        Shot("shogi-japanese", f"/g/{shogi['white']}", locale="ja"),
        Shot("shogi-gote", f"/g/{shogi['black']}"),
        Shot("shogi-promotion", f"/g/{minishogi['white']}", squares("4b", "3a")),
        Shot("shogi-impasse", f"/g/{impasse['white']}"),
        Shot("shogi-letters", f"/g/{hands['white']}", preferences="koma=letters"),
        Shot("shogi-start", "/", ("[value=shogi]", "details >> nth=0 >> summary"), locale="ja"),
        *(Shot(f"shogi-{name}", f"/{name}?variant=shogi") for name in ("editor", "learn", "analysis")),
        Shot("game-offer", f"/g/{offered['white']}"),
        Shot("game-promotion", f"/g/{promoting['white']}", squares("e7", "d8")),
        Shot("game-won", f"/g/{mated['black']}"),
        Shot("game-new", f"/g/{new['white']}"),
        Shot("game-invitation", f"/g/{new['invitation']}"),
        Shot("game-computer", f"/g/{computer['white']}"),
        Shot("used-invitation", f"/g/{chess['invitation']}"),
        Shot("review", f"/g/{reviewed}/review?ply=30"),
        Shot("notebook", f"/g/{chess['white']}/notebook", (".tree button >> nth=36",)),
        Shot("puzzle", "/puzzle?fen=7k/8/8/8/8/8/R7/1R4K1+w&solution=YTJhNyxoOGc4LGIxYjg&caption=Mate+in+two"),
        Shot("seat", f"/g/{chess['white']}/seat"),
        Shot("openings", f"/p/{player}/openings?moves=e4"),
        Shot("home", f"/p/{player}"),
        Shot("home-search", f"/p/{player}?q=b"),
        *(Shot(f"home-{part}", f"/p/{player}/{part}") for part in ("settings", "address", "challenges", "channels")),
        Shot("challenge", f"/c/{challenge}"),
        Shot("analysis", "/analysis?moves=e4,e5,Nf3"),
        *(Shot(name, f"/{name}") for name in ("my-games", "editor", "learn", "open", "nowhere")),
        *tournaments(server),
        *mails(server),
        *club_life(server),
    ]


def main() -> None:
    if len(sys.argv) < 3:
        sys.exit(__doc__)
    folder, wanted = Path(sys.argv[2]), sys.argv[3:] or [""]
    folder.mkdir(parents=True, exist_ok=True)
    with Server(sys.argv[1]) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-sandbox"])
        for shot in shots(server):
            for screen, (width, height) in SCREENS.items():
                if not any(part in f"{shot.name}.{screen}" for part in wanted):
                    continue
                is_phone = width < 700
                page = browser.new_page(
                    viewport={"width": width, "height": height},
                    locale=shot.locale,
                    has_touch=is_phone,
                    device_scale_factor=1 + is_phone,
                    reduced_motion="reduce",
                )
                # Otherwise the first screenshot would mark the messages as read.
                page.route("**/messages/read", lambda route: route.abort())
                site = f"http://127.0.0.1:{server.port}"
                page.context.add_cookies([{"name": "penpawn", "value": shot.preferences, "url": site}])
                if shot.html:
                    page.set_content(shot.html)
                else:
                    page.goto(site + shot.path)
                for selector in shot.clicks:
                    page.click(selector)
                for scheme in ("light", "dark"):
                    page.emulate_media(color_scheme="dark" if scheme == "dark" else "light")
                    page.screenshot(path=folder / f"{shot.name}.{screen}.{scheme}.png", full_page=shot.is_whole)
                page.close()


if __name__ == "__main__":
    main()
