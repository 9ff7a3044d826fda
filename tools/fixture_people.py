"""Make a database of format 6 whose people are tangled, and a record of its links, for tests/system/test_upgrade.py.

Usage: python3 tools/fixture_people.py PENPAWN-OF-FORMAT-6 NEW-FOLDER
A released fixture is never made again.

Each line of links.jsonl has a link's name and path, its status, and what it showed. A link that was found in a mail, a
home or a tournament is named after where it was found.
"""

import contextlib
import json
import re
import sqlite3
import sys
import threading
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from harness import RefusedError, Server, wait_for
from smtp_sink import SmtpSink

ROUTES = {"g": "games", "t": "tournaments", "club": "clubs"}
SETTINGS = ("name", "email", "email_confirmed", "language", "time_zone", "notifications", "notes")


def at(user: str) -> str:
    return f"{user}@example.org"


def who(name: str, user: str | None = None, **more: object) -> dict[str, object]:
    return {"name": name, "email": at(user or name.lower()), **more}


def only(answer: dict[str, Any], *names: str) -> dict[str, Any]:
    return {name: answer[name] for name in names}


class Hook(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


class Story:
    def __init__(self, server: Server, sink: SmtpSink, hook: str) -> None:
        self.server, self.sink, self.hook, self.api = server, sink, hook, server.api
        self.links: dict[str, str] = {}

    def keep(self, name: str, route: str, token: str) -> str:
        assert name not in self.links, name
        return self.links.setdefault(name, f"/{route}/{token}")

    def patch(self, path: str, **body: object) -> Any:
        url = f"http://127.0.0.1:{self.server.port}/api/v1{path}"
        request = urllib.request.Request(url, json.dumps(body).encode(), method="PATCH")
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            return json.load(answer)

    def settle(self) -> None:
        """Waits for the mail, the calls and the work between tournaments and their games that are due."""
        owed = """SELECT 1 FROM outbox WHERE due_at < :soon UNION SELECT 1 FROM calls
            UNION SELECT 1 FROM tournament_reports
            UNION SELECT 1 FROM tournaments WHERE due_at < :soon UNION SELECT 1 FROM games WHERE computer_due_at"""
        with contextlib.closing(sqlite3.connect(self.server.home / "data/penpawn.db")) as database:
            wait_for("rest", lambda: not database.execute(owed, {"soon": 1000 * (time.time() + 30)}).fetchall())

    def mailed(self, user: str, page: str) -> list[str]:
        """The newest first."""
        self.settle()
        return list(dict.fromkeys(re.findall(rf"/{page}/(\w+)", self.sink.texts().get(at(user), ""))[::-1]))

    def read(self, path: str) -> Any:
        try:
            return self.api(path)
        except RefusedError as refusal:
            return {"refused": refusal.status}

    def mailed_seat(self, name: str, user: str) -> str:
        return self.keep(name, "games", self.mailed(user, "g")[0])

    def mailed_entry(self, organiser: str, name: str, user: str | None = None) -> str:
        tournament = self.api(organiser)
        number = next(player["number"] for player in tournament["players"] if player["name"] == name)
        for token in self.mailed(user or name.lower(), "t"):
            found = self.read(f"/tournaments/{token}")
            if (found.get("id"), found.get("you")) == (tournament["id"], number):
                return self.keep(
                    f"{tournament['name']}: {name}, mailed to {user or name.lower()}", "tournaments", token
                )
        raise LookupError(name)

    def browser(self, label: str, name: str | None) -> str:
        return self.keep(label, "players", self.api("/players", {"name": name})["token"])

    def home_at(self, user: str) -> str:
        self.server.call("/my-games", json.dumps({"email": at(user)}).encode())
        token = self.api(f"/my-games/{self.mailed(user, 'my-games')[0]}/player", {})["token"]
        return self.keep(f"home of {user}@", "players", token)

    def game(self, label: str, **plan: object) -> dict[str, str]:
        tokens = self.api("/games", plan)["tokens"]
        return {role: self.keep(f"{label}: {role}", "games", token) for role, token in tokens.items() if token}

    def tournament(self, name: str, **plan: object) -> str:
        token = self.api("/tournaments", {"name": name} | plan)["tokens"]["organiser"]
        return self.keep(f"{name}: organiser", "tournaments", token)

    def sign_up(self, organiser: str, label: str, entry: dict[str, object]) -> str:
        tournament = self.api(organiser)
        token = self.api(f"/tournaments/{tournament['signup']}/entries", entry)["token"]
        return self.keep(f"{tournament['name']}: {label}", "tournaments", token)

    def seats(self, entry: str) -> list[str]:
        self.settle()
        return [f"/games/{game['token']}" for game in self.api(entry)["games"] if game["token"]]

    def scribble(self, seat: str, text: str) -> None:
        self.patch(f"{seat}/seat", notes=f"Notes of {text}")
        self.api(f"{seat}/messages", {"text": f"Greetings from {text}"})
        self.api(f"{seat}/notebook", {"action": "add", "moves": ["d4"], "comment": f"An idea of {text}"})

    def rule(self, organiser: str) -> None:
        """Ends every game that runs."""
        self.settle()
        for game in self.api(organiser)["games"]:
            if game["result"] is None:
                result = ["1-0", "1/2-1/2", "0-1", "1-0"][game["number"] % 4]
                self.api(f"{organiser}/results", {"game": game["number"], "result": result})
        wait_for("end", lambda: self.api(organiser)["status"] == "finished")

    def replace(self, organiser: str, name: str, entry: dict[str, object]) -> None:
        number = next(player["number"] for player in self.api(organiser)["players"] if player["name"] == name)
        self.api(f"{organiser}/substitutions", {"player": number} | entry)

    def shown(self, path: str) -> dict[str, Any]:
        """What a link shows, without what changes with time, such as the results of a running tournament."""
        answer = self.read(path)
        if "refused" in answer:
            return {"status": answer["refused"], "shown": {}}
        route = path.split("/")[1]
        if route == "games":
            shown = {"": only(answer, "id", "you", "fen", "message_count", "creator")}
            shown[""]["players"] = {side: only(it, "name", "joined") for side, it in answer["players"].items()}
            if not answer["tournament"]:
                shown[""] |= only(answer, "result", "draw_offer", "rematch_agreed")
            if answer["you"] in ("white", "black"):
                parts = ["/seat", "/messages", "/notebook", "/conditionals", "/webhooks"]
                shown |= {part: self.api(path + part) for part in parts}
                shown["/messages"] = {"messages": [only(it, "text") for it in shown["/messages"]["messages"]]}
                shown["/seat"] = only(shown["/seat"], *SETTINGS)
                shown["/conditionals"] = only(shown["/conditionals"], "lines")
                shown["/notebook"]["moves"] = [
                    only(it, "uci", "comments", "variations") for it in shown["/notebook"]["moves"]
                ]
        elif route == "players":
            shown = {"": only(answer, "name", "email", "language", "time_zone", "notifications")}
            shown |= {part: self.api(path + part) for part in ("/challenges", "/webhooks")}
            for challenge in shown["/challenges"]["challenges"]:
                del challenge["link"]
            events = self.api(f"{path}/tournaments")
            found = {
                "games": sorted(f"{it['game']['id']} {it['game']['you']}" for it in answer["games"]),
                "events": sorted(f"{it['name']}: {it['you']}" for it in events["tournaments"] + events["clubs"]),
            }
            return {"status": 200, "shown": shown, **found}
        elif route == "tournaments":
            shown = {"": only(answer, "id", "name", "you", "organiser")}
            columns = ("name", "rating", "email") if answer["you"] == "organiser" else ("name",)
            shown[""]["players"] = [only(player, *columns) for player in answer["players"]]
            if answer["status"] == "finished" and answer["you"] == "organiser":
                shown[""]["standings"] = [only(row, "player", "rank", "points") for row in answer["standings"]]
        elif route == "clubs":
            shown = {"": only(answer, "name", "you", "organiser", "members")}
            shown[""]["tournaments"] = [only(it, "name", "you", "winners") for it in answer["tournaments"]]
            shown[""]["ratings"] = [only(it, "name", "rating", "games") for it in answer["ratings"]]
        else:
            shown = {"": only(answer, "name", "variant")}
        return {"status": 200, "shown": shown}

    def gather(self) -> None:
        """Names the links that mail, homes and entries lead to."""

        def note(name: str, path: str) -> None:
            if path not in self.links.values():
                self.links[f"{name} > {sum(known.startswith(f'{name} >') for known in self.links) + 1}"] = path

        for name, path in list(self.links.items()):
            answer = self.read(path)
            if path.startswith(("/players", "/tournaments")):
                for game in answer.get("games", []):
                    if game["token"] and (path.startswith("/tournaments") or not game["game"]["tournament"]):
                        note(name, f"/games/{game['token']}")
        for address, text in sorted(self.sink.texts().items()):
            for page, token in re.findall(r"/(g|t|club)/(\w+)", text):
                note(f"mail to {address.partition('@')[0]}", f"/{ROUTES[page]}/{token}")


def token_of(path: str) -> str:
    return path.rpartition("/")[2]


def friends(story: Story) -> None:
    """Single games. None has a clock."""
    api = story.api

    # Ada starts in a browser, confirms by mail, and then joins that browser to her address's home.
    laptop = story.browser("Ada's joined browser", "Ada")
    game = story.game("Ada and Bo", player=who("Ada"), opponent=who("Bo"), player_token=token_of(laptop))
    bo = story.mailed_seat("Ada and Bo: mailed to bo", "bo")
    story.scribble(story.mailed_seat("Ada and Bo: mailed to ada", "ada"), "Ada")
    api(f"{game['white']}/moves", {"move": "e4", "comment": "Good luck"})
    api(f"{bo}/moves", {"move": "e5"})
    api(f"{game['white']}/moves", {"move": "Nf3", "offer_draw": True, "conditionals": [["Nc6", "Bb5"]]})
    story.patch(f"{bo}/seat", notes="Notes of Bo", language="de", time_zone="Europe/Oslo", notifications="none")
    ada = story.home_at("ada")
    api(f"{ada}/join", {"player_token": token_of(laptop)})
    story.patch(ada, time_zone="Asia/Tokyo", notifications="digest")
    story.game("Ada and the computer", player_token=token_of(ada), opponent={"computer": 1})

    # Bo has no player, goes by another name and spelling in a second game, and chooses his mail for the address.
    story.game("Bobby", opponent=who("Bobby", "BO"), side="black")
    api(f"{story.mailed_seat('Bobby: mailed to bo', 'BO')}/moves", {"move": "d4"})
    story.server.call("/my-games", json.dumps({"email": at("bo")}).encode())
    story.patch(f"/my-games/{story.mailed('bo', 'my-games')[0]}", notifications="digest")

    # Nobody at these addresses has come. Mal has only typed Ada's.
    story.game("Unanswered", player=who("Cy"), opponent=who("Dag"))
    story.mailed_seat("Unanswered: mailed to dag", "dag")
    mal = story.browser("Mal's browser", "Mal")
    story.scribble(story.game("Stranger", player=who("Mal", "ada"), player_token=token_of(mal))["white"], "Mal")

    # Di has no address. She has a challenge, a rematch, a game on one screen, and a bookmark of Bo's seat.
    di, emil = story.browser("Di's browser", "Di"), story.browser("Emil's browser", "Emil")
    challenge = story.keep("Di's challenge", "challenges", api(f"{di}/challenges", {})["token"])
    accepted = api(f"{challenge}/accept", {"player_token": token_of(emil)})["tokens"]
    story.scribble(story.keep("Challenge: black", "games", accepted["black"]), "Emil")
    first = story.game("Di and Fay", player_token=token_of(di))
    fay = story.keep("Di and Fay: black", "games", api(f"{first['invitation']}/join", who("Fay"))["tokens"]["black"])
    story.scribble(story.mailed_seat("Di and Fay: mailed to fay", "fay"), "Fay")
    for seat, move in [(first["white"], "e4"), (fay, "c5")]:
        api(f"{seat}/moves", {"move": move})
    api(f"{fay}/resign", {})
    for seat in (first["white"], fay):
        api(f"{seat}/rematch", {"action": "offer"})
    story.game("One screen", side="both", player_token=token_of(di), opponent={"name": "Guest"})
    api(f"{di}/seats", {"tokens": [token_of(bo)]})
    rotated = story.game("Rotated", player_token=token_of(emil), opponent={"computer": 1})["white"]
    story.keep("Rotated: new link", "games", api(f"{rotated}/seat/rotate", {})["token"])
    for owner in (di, bo, game["white"]):
        api(f"{owner}/webhooks", {"url": story.hook, "format": "ntfy"})


def club(story: Story) -> None:
    """Two seasons. Noor and Sami are at a parent's address, Gus's is mistyped, Ivo is replaced, and Eve is erased."""
    api = story.api
    members = [who("Noor", "parent"), who("Sami", "parent"), who("Gus", "typo"), who("Ivo"), who("Eve")]
    members = [member | {"rating": 1800 - 50 * rank} for rank, member in enumerate(members)]
    made = api("/clubs", {"name": "Riverside", "members": members, "organiser": who("Olga")})
    riverside = story.keep("Riverside: organiser", "clubs", made["token"])
    story.keep("Riverside: public", "clubs", made["spectator"])
    first = story.tournament("League 1", club_token=made["token"])
    api(f"{first}/start", {})
    for name, user in [("Noor", "parent"), ("Sami", "parent"), ("Gus", "typo"), ("Ivo", "ivo"), ("Eve", "eve")]:
        entry = story.mailed_entry(first, name, user)
        api(f"{entry}/confirm", {})
        story.scribble(story.seats(entry)[0], f"{name} at {user}")
    # The stranger at the mistyped address has finished a game by the time that it is mended.
    finished = story.seats(story.links["League 1: Gus, mailed to typo"])[0]
    api(f"{story.keep('League 1: finished at typo', 'games', token_of(finished))}/resign", {})
    api(f"{finished}/webhooks", {"url": story.hook, "format": "ntfy"})
    story.settle()
    story.replace(first, "Gus", who("Gus"))
    story.replace(first, "Ivo", who("Jon"))
    jon = story.browser("Jon's browser", "Jon")
    api(f"{story.mailed_entry(first, 'Gus')}/confirm", {})
    api(f"{story.mailed_entry(first, 'Jon')}/confirm", {"player_token": token_of(jon)})
    story.rule(first)

    members[1:4] = [members[1] | {"name": "Samir"}, members[2] | who("Gus"), who("Jon")]
    story.patch(riverside, members=members)
    second = story.keep("League 2: organiser", "tournaments", api(f"{riverside}/seasons", {})["tokens"]["organiser"])
    for name, user in [("Noor", "parent"), ("Samir", "parent"), ("Jon", "jon")]:
        api(f"{story.mailed_entry(second, name, user)}/confirm", {})
    story.mailed_entry(second, "Gus")
    story.rule(second)
    # Jon has moved, and has told only the organiser. Kai, who was listed with no address, joins the club with one.
    visit = story.tournament("Visit", club_token=made["token"], players=[{"name": "Kai"}, who("Noor", "parent")])
    api(f"{visit}/start", {})
    story.rule(visit)
    members[3] = who("Jon", "jon.new")
    members.append(who("Kai"))
    story.patch(riverside, members=members)
    api(f"{story.home_at('eve')}/erase", {})

    # The parent plays too, under two names.
    for name in ("Mum", "Mrs Haddad", "Noor"):
        story.game(f"{name} at home", opponent=who(name, "parent"), side="black")
        api(f"{story.mailed_seat(f'{name} at home: mailed to parent', 'parent')}/moves", {"move": "c4"})

    # Mal signs up under a member's name and address, and the address's reader never comes.
    blitz = story.tournament("Blitz", club_token=made["token"], players=[])
    mal = token_of(story.links["Mal's browser"])
    story.sign_up(blitz, "Mal as Gus", who("Gus", player_token=mal))


def open_tournament(story: Story) -> None:
    """It still runs. Its entrants have come in every way."""
    api = story.api
    listed = [who("Kim"), who("Lee"), {"name": "Max"}, who("Uma"), who("Tia", "twins"), who("Tom", "twins")]
    organiser = story.tournament("Open", players=listed, organiser=who("Oz"), system="swiss", rounds=2)
    api(f"{organiser}/announcements", {"text": "Welcome"})
    assert story.mailed("oz", "t") == [token_of(organiser)]
    # Ned signs up and stays in his browser. Mal signs up under Pia's address, and then Pia comes.
    ned = story.browser("Ned's browser", "Ned")
    story.sign_up(organiser, "Ned, signed up", who("Ned", player_token=token_of(ned)))
    impostor = story.sign_up(organiser, "Mal as Pia", who("Pia", player_token=token_of(story.links["Mal's browser"])))
    api(f"{organiser}/start", {})
    api(f"{story.seats(impostor)[0]}/webhooks", {"url": story.hook, "format": "ntfy", "include_link": True})
    story.scribble(story.seats(story.mailed_entry(organiser, "Pia"))[0], "Pia")

    library = story.browser("Kim's and Lee's browser", "Kim")
    for name in ("Kim", "Lee"):
        entry = story.mailed_entry(organiser, name)
        api(f"{entry}/confirm", {"player_token": token_of(library), "time_zone": "Europe/Rome"})
        story.scribble(story.seats(entry)[0], name)

    invitation = next(player["invitation"] for player in api(organiser)["players"] if player["name"] == "Max")
    story.keep("Open: Max's invitation", "tournaments", invitation)
    home = token_of(story.browser("Max's browser", "Max"))
    joined = api(f"/tournaments/{invitation}/join", {"player_token": home})["token"]
    seat = story.seats(story.keep("Open: Max, invited", "tournaments", joined))[0]
    story.scribble(seat, "Max")
    # He gives that one seat an address. Emil keeps a bookmark of Kim's.
    story.patch(f"{seat}/seat", email=at("max"))
    api(f"{story.mailed_seat('Open: seat mailed to max', 'max')}/messages", {"text": "By mail now"})
    forwarded = story.seats(story.links["Open: Kim, mailed to kim"])[0]
    api(story.links["Emil's browser"] + "/seats", {"tokens": [token_of(forwarded)]})

    # The twins' parent has a home, and only one twin has come. Uma replaces her link.
    api(f"{story.mailed_entry(organiser, 'Tia', 'twins')}/confirm", {})
    story.mailed_entry(organiser, "Tom", "twins")
    story.patch(story.home_at("twins"), name="Vera")
    uma = story.mailed_entry(organiser, "Uma")
    api(f"{uma}/confirm", {})
    story.keep("Open: Uma's new link", "tournaments", api(f"{uma}/rotate", {})["token"])

    # Two children with no address take their invitations in a browser that has no name.
    juniors = story.tournament("Juniors", players=[{"name": "Wim"}, {"name": "Xia"}])
    api(f"{juniors}/start", {})
    classroom = token_of(story.browser("Classroom browser", None))
    for player in api(juniors)["players"]:
        joined = api(f"/tournaments/{player['invitation']}/join", {"player_token": classroom})["token"]
        story.keep(f"Juniors: {player['name']}, invited", "tournaments", joined)


def main(binary: str, folder: Path) -> None:
    sink, hooks = SmtpSink(), ThreadingHTTPServer(("127.0.0.1", 0), Hook)
    threading.Thread(target=hooks.serve_forever, daemon=True).start()
    with Server(binary, WEBHOOK_ALLOW="127.0.0.1", **sink.settings) as server:
        story = Story(server, sink, f"http://127.0.0.1:{hooks.server_port}/hook")
        for part in (friends, club, open_tournament):
            part(story)
            story.settle()
        story.gather()
        sink.replies["RCPT"] = "451 Try again later"
        story.game("Waiting", side="black", opponent=who("Yan"))
        wait_for("attempt", lambda: sink.times_misbehaved)
        lines = [{"name": name, "path": path} | story.shown(path) for name, path in story.links.items()]
        folder.mkdir()
        server.run("backup", str(folder / "penpawn.db"))
        text = "".join(json.dumps(line, ensure_ascii=False, separators=(",", ":")) + "\n" for line in lines)
        (folder / "links.jsonl").write_text(text)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]).resolve())
