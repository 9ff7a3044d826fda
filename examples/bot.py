"""A bot that plays random moves. Usage: python3 bot.py LINK, with an invitation or a seat's link."""

import json
import random
import sys
import time
from typing import Any
from urllib.error import HTTPError
from urllib.request import urlopen


def post(url: str, body: object) -> Any:
    return json.load(urlopen(url, json.dumps(body).encode(), timeout=60))


server, token = sys.argv[1].rsplit("/g/", 1)
games = f"{server}/api/v1/games"
if json.load(urlopen(f"{games}/{token}"))["you"] == "invitation":
    joined = post(f"{games}/{token}/join", {"name": "Random bot"})
    token = joined["tokens"][joined["game"]["you"]]
    print("The bot's own link:", joined["links"][joined["game"]["you"]], flush=True)

while True:
    try:
        # The stream starts with the game as it stands, so nothing is missed after a drop.
        for line in urlopen(f"{games}/{token}/events", timeout=60):
            game = json.loads(line[5:]) if line.startswith(b"data:") else {}
            if game.get("status") == "finished":
                print(game["explanation"])
                sys.exit()
            if "turn" in game and game["turn"] == game["you"]:
                # With the revision, a move is never played in a position that the bot has not seen.
                move = {"move": random.choice(game["legal_moves"]), "revision": game["revision"]}
                post(f"{games}/{token}/moves", move)
    except HTTPError as error:
        if error.code in (403, 404, 410):
            sys.exit(json.load(error)["detail"])
    except OSError:
        pass
    time.sleep(1)
