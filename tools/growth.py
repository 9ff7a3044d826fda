"""Time every parser and page at its usual size and at ten times that, in the server's processor time.

Usage: python3 tools/growth.py target/release/penpawn [PART OF A NAME]...
It fails if ten times the size costs more than twenty times as much. Needs Linux.
"""

import json
import sys
import urllib.parse
from collections.abc import Callable
from pathlib import Path
from typing import Any

from harness import Server

Request = tuple[str, bytes | None]
Job = Callable[[Server, int], Request]

SECRET = "sixteen-characters"
CHESS = ["g1f3", "g8f6", "f3g1", "f6g8"]
SHOGI_KIF = ["５八玉(59)", "５二玉(51)", "５九玉(58)", "５一玉(52)"]
SHOGI_KI2 = "▲５八玉 △５二玉 ▲５九玉 △５一玉\n"
SHOGI_CSA = "+5958OU\n-5152OU\n+5859OU\n-5251OU\n"
XIANGQI = ["H2+3", "H8+7", "H3-2", "H7-8"]


def parsed(text: Callable[[int], str], path: str = "/imports?dry_run=true") -> Job:
    return lambda _, size: ("/api/v1" + path, text(size).encode())


def kif(size: int) -> str:
    return "手合割：平手\n" + "".join(f"{ply + 1} {SHOGI_KIF[ply % 4]}\n*注\n" for ply in range(120 * size))


def wxf(size: int) -> str:
    return "FORMAT WXF\nSTART{\n" + " ".join(XIANGQI * 20 * size) + "\n}END\n"


def reply(size: int, kind: str, line: str) -> str:
    return f"From: ada@example.org\r\nTo: play@example.org\r\nContent-Type: {kind}\r\n\r\ne4\r\n" + line * 200 * size


def imported(server: Server, size: int, comment: str = "") -> Any:
    text = f" {comment} ".join(CHESS * 20 * size) + " 1/2-1/2"
    return json.loads(server.call("/imports", text.encode()))["games"][0]["tokens"]


def game_page(rest: str, comment: str = "") -> Job:
    return lambda server, size: (f"/g/{imported(server, size, comment)['white']}{rest}", None)


def notebook_page(server: Server, size: int) -> Request:
    seat = server.api("/games", {"side": "both"})["tokens"]["white"]
    lines = [f"{a}3 {b}6 {' '.join(CHESS * 5 * size)} *\n\n" for a in "abcde" for b in "abcde"]
    server.call(f"/games/{seat}/notebook/pgn", "".join(lines).encode())
    return f"/g/{seat}/notebook", None


def home_page(server: Server, size: int) -> Request:
    player = server.api("/players", {})["token"]
    for _ in range(20 * size):
        server.api("/games", {"player_token": player})
    return f"/p/{player}", None


def named(count: int) -> list[dict[str, str]]:
    return [{"name": f"Player {number}"} for number in range(count)]


def tournament_page(rest: str, start: str = "/t") -> Job:
    def prepare(server: Server, size: int) -> Request:
        swiss = {"name": "Open", "system": "swiss", "rounds": 5, "players": named(40 * size)}
        organiser = server.api("/tournaments", swiss)["tokens"]["organiser"]
        server.api(f"/tournaments/{organiser}/start", {})
        return f"{start}/{organiser}{rest}", None

    return prepare


def club_page(rest: str) -> Job:
    def prepare(server: Server, size: int) -> Request:
        club = server.api("/clubs", {"name": "Riverside", "members": named(40 * size)})["token"]
        for _ in range(3):
            server.api("/tournaments", {"name": "Open", "system": "swiss", "rounds": 5, "club_token": club})
        return f"/club/{club}{rest}", None

    return prepare


def address(start: str) -> Job:
    return lambda _, size: (start + urllib.parse.quote(",".join(CHESS * 20 * size)), None)


JOBS: dict[str, Job] = {
    "PGN, many games": parsed(lambda size: '[Event "x"]\n\n1. e4 e5 2. Nf3 Nc6 *\n\n' * 50 * size),
    "PGN, one long game": parsed(lambda size: " {A comment} ".join(CHESS * 20 * size)),
    "PGN, variations": parsed(lambda size: "1. e4 " + "(1. d4 d5 (1... Nf6)) " * 100 * size + "*"),
    "PGN in prose": parsed(lambda size: "Here is our game from the club. " * 200 * size + "\n1. e4 e5 2. Nf3 *"),
    "KIF": parsed(kif),
    "KI2": parsed(lambda size: "手合割：平手\n" + SHOGI_KI2 * 30 * size),
    "KI2, marks": parsed(lambda size: "手合割：平手\n▲７六歩" + "!," * 3000 * size),
    "CSA": parsed(lambda size: "V2.2\nPI\n+\n" + SHOGI_CSA * 30 * size),
    "WXF": parsed(wxf),
    "DhtmlXQ": parsed(lambda size: f"[DhtmlXQ][DhtmlXQ_movelist]{'7967706267796270' * 20 * size}[/DhtmlXQ_movelist]"),
    "roster, CSV": parsed(
        lambda size: "Name,Email\n" + "".join(f"Ada {n},ada{n}@example.org\n" for n in range(150 * size)), "/rosters"
    ),
    "roster, wide": parsed(
        lambda size: "".join(",".join(f"Name {row} {n}" for n in range(20 * size)) + "\n" for row in range(200)),
        "/rosters",
    ),
    "roster, typed": parsed(lambda size: "Ada <ada@example.org>; Bo\n" + "x @\n" * 150 * size, "/rosters"),
    "roster, cards": parsed(
        lambda size: "".join(
            f"BEGIN:VCARD\nFN:Ada {n}\nEMAIL:a{n}@example.org\nEND:VCARD\n" for n in range(150 * size)
        ),
        "/rosters",
    ),
    "mail, text": parsed(lambda size: reply(size, "text/plain", "> Your move.\r\n"), "/inbound-mail"),
    "mail, HTML": parsed(lambda size: reply(size, "text/html", "<div><b>Your move.</b></div>\r\n"), "/inbound-mail"),
    "position": address("/api/v1/position?moves="),
    "analysis board": address("/analysis?moves="),
    "game's page": game_page(""),
    "game's page, annotated": game_page("", "{A comment}"),
    "review's page": game_page("/review"),
    "notebook's page": notebook_page,
    "home": home_page,
    "tournament's page": tournament_page(""),
    "organiser's page": tournament_page("/manage"),
    "player's page": tournament_page("/players/1"),
    "tournament as JSON": tournament_page("", "/api/v1/tournaments"),
    "tournament as CSV": tournament_page("/csv", "/api/v1/tournaments"),
    "club's page": club_page(""),
    "club's roster": club_page("/members"),
    "club's new tournament": club_page("/tournaments"),
}


def processor_seconds(server: Server) -> float:
    """Of all its threads, also those that have ended."""
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / 100


def milliseconds(binary: str, job: Job, size: int) -> float:
    """The mean of as many requests as take a third of a second, since the kernel counts in hundredths."""
    with Server(binary, INBOUND_SECRET=SECRET) as server:
        path, body = job(server, size)
        headers = {"Authorization": f"Bearer {SECRET}"}
        server.fetch(path, body, headers)
        before, count = processor_seconds(server), 0
        while processor_seconds(server) - before < 0.33:
            server.fetch(path, body, headers)
            count += 1
        return (processor_seconds(server) - before) * 1000 / count


def main(binary: str, *wanted: str) -> int:
    worst = 0.0
    for name, job in JOBS.items():
        if not wanted or any(part in name for part in wanted):
            usual, large = (milliseconds(binary, job, size) for size in (1, 10))
            print(f"{name:28} {usual:7.2f} ms {large:8.2f} ms {large / usual:5.1f} times", flush=True)
            worst = max(worst, large / usual)
    return worst > 20


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
