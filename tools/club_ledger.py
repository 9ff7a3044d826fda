"""A ledger that also holds the server to webhooks' calls and to tournaments' results."""

import json
import random
import threading
import uuid
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

from harness import Client, RefusedError, wait_for
from ledger import Entry, Ledger

SETTINGS = {"WEBHOOK_ALLOW": "127.0.0.1"}


class Receiver(ThreadingHTTPServer):
    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), Call)
        # By path, the most plies that a call has told of.
        self.plies = defaultdict[str, int](int)
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_: object) -> None:
        """A caller that is killed leaves half a call."""


class Call(BaseHTTPRequestHandler):
    server: Receiver

    def do_POST(self) -> None:
        game = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["data"]["game"]
        self.server.plies[self.path] = max(self.server.plies[self.path], game["ply"])
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object) -> None:
        pass


class ClubLedger(Ledger):
    """Every game has a spectator's webhook. One in four is a tournament's only game, which White resigns."""

    def __init__(self, front: Client) -> None:
        super().__init__(front)
        self.receiver = Receiver()
        self.hooks: dict[str, Entry] = {}
        self.organisers: list[str] = []

    def post(self, path: str, body: object) -> Any:
        key = {"Idempotency-Key": uuid.uuid4().hex}
        return self.insist(lambda: self.front.api(path, body, key))

    def ensure(self, path: str) -> None:
        """For a step whose repeat is refused, since it is done."""
        try:
            self.insist(lambda: self.front.api(path, {}))
        except RefusedError as refusal:
            if refusal.status != 409:
                raise

    def tournament(self, token: str) -> Any:
        return self.insist(lambda: self.front.api(f"/tournaments/{token}"))

    def watch(self, entry: Entry) -> Entry:
        path = f"/{uuid.uuid4().hex}"
        url = f"http://127.0.0.1:{self.receiver.server_port}{path}"
        self.post(f"/games/{entry.tokens['spectator']}/webhooks", {"url": url})
        self.hooks[path] = entry
        return entry

    def play_game(self) -> None:
        if random.random() < 0.75:
            return self.play_out(self.watch(self.create_game()))
        new = {"name": "A match", "players": [{"name": "Ada"}, {"name": "Bo"}]}
        organiser = self.post("/tournaments", new)["tokens"]["organiser"]
        self.ensure(f"/tournaments/{organiser}/start")
        entry = Entry({}, {})
        for number, player in enumerate(self.tournament(organiser)["players"], 1):
            entrant = self.post(f"/tournaments/{player['invitation']}/join", {})["token"]
            wait_for("game", lambda own=entrant: self.tournament(own)["games"][0]["token"])  # type: ignore[misc]
            game = self.tournament(entrant)["games"][0]
            side = "white" if game["white"] == number else "black"
            entry.tokens |= {side: game["token"], "spectator": game["spectator"]}
        self.entries.append(entry)
        self.play_out(self.watch(entry))
        self.ensure(f"/games/{entry.tokens['white']}/resign")
        self.organisers.append(organiser)

    def check_club(self) -> str:
        def has_all_calls() -> bool:
            return all(self.receiver.plies[path] == len(entry.moves) for path, entry in self.hooks.items())

        def has_all_results() -> bool:
            return all(self.tournament(organiser)["status"] == "finished" for organiser in self.organisers)

        assert self.hooks and self.organisers
        wait_for("call about each last move", has_all_calls, seconds=600, pause=1)
        wait_for("end of each tournament", has_all_results, pause=1)
        for tournament in map(self.tournament, self.organisers):
            (game,) = tournament["games"]
            assert game["result"] == self.front.api(f"/games/{game['spectator']}")["result"], tournament
        return (
            f"{len(self.hooks)} webhooks heard of their last move; {len(self.organisers)} tournaments have their result"
        )
