"""Plays random moves. Give it a server's URL for a challenge link, or else the link of a player or of one game."""

import json
import random
import re
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen


def call(path: str, body: object = None) -> Any:
    return json.load(urlopen(f"{server}/api/v1{path}", None if body is None else json.dumps(body).encode(), 60))


server, kind, token, *_ = *re.split(r"/([gp])/", "".join(sys.argv[1:]).rstrip("/")), "", ""
try:
    player = token if kind == "p" else call("/players", {"name": "Random bot"})["token"]
    if kind == "g" and call(f"/games/{token}")["you"] == "invitation":
        call(f"/games/{token}/join", {"player_token": player})
    elif kind == "g":
        call(f"/players/{player}/seats", {"tokens": [token]})
    elif not kind:
        print("Anybody can play me here:", call(f"/players/{player}/challenges", {"side": "random"})["link"])
    print(f"To go on as {call(f'/players/{player}')['name']} later, give me: {server}/p/{player}", flush=True)
except (OSError, ValueError) as error:
    if isinstance(error, HTTPError) and error.headers["Content-Type"] == "application/problem+json":
        sys.exit(json.load(error)["detail"])
    sys.exit(f"No Penpawn server answers there: {error}\n{__doc__}")

while True:
    try:
        # The stream starts with the games as they stand, so nothing is missed after a drop.
        for line in urlopen(f"{server}/api/v1/players/{player}/events", timeout=60):
            seat = json.loads(line[5:]).get("token") if line.startswith(b"data:") else None
            game = call(f"/games/{seat}") if seat else {}
            if kind == "g" and game.get("status") == "finished":
                print(game["explanation"])
                sys.exit()
            if game.get("legal_moves") and game["turn"] == game["you"]:
                # With the revision, a move is never played in a position that the bot has not seen.
                call(f"/games/{seat}/moves", {"move": random.choice(game["legal_moves"]), "revision": game["revision"]})
    except OSError as error:
        if isinstance(error, HTTPError) and error.code == 410:
            sys.exit(json.load(error)["detail"])
    time.sleep(1)
