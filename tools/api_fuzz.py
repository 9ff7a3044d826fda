"""Hold the API to openapi.yaml with schemathesis, on live games, players and tournaments.

Usage: python3 tools/api_fuzz.py target/release/penpawn [FLAG FOR SCHEMATHESIS]...
Needs PyPI's schemathesis, which also loads this file for its hooks.
"""

import os
import random
import re
import subprocess
import sys
from pathlib import Path
from typing import Any

import schemathesis
from harness import Client, Server, wait_for
from smtp_sink import SmtpSink

KEY = "sixteen-characters"
CONFIGURATION = """
[checks]
enabled = false
not_a_server_error.enabled = true
status_code_conformance.enabled = true
content_type_conformance.enabled = true
response_headers_conformance.enabled = true
response_schema_conformance.enabled = true
unsupported_method.enabled = true

# It does not count "too large" as a refusal by itself.
[checks.negative_data_rejection]
enabled = true
expected-statuses = ["4xx"]

# A raw mail has no wrong type: whatever is sent arrives as bytes.
[[operations]]
include-path = "/inbound-mail"
checks.negative_data_rejection.enabled = false
"""


def live_token(server: Client, path: str) -> str:
    """A link to a game of any kind, in a state in which the route has something to do."""
    variant = random.choice(["chess", "xiangqi", "crazyhouse", "horde"])
    clock = random.choice([None, {"kind": "period", "moves": 10, "seconds": 864_000}])
    is_open = path.endswith(("join", "invitation"))
    made = server.api("/games", {"variant": variant, "time_control": clock, "side": "white" if is_open else "both"})
    tokens, game = made["tokens"], made["game"]
    for _ in range(0 if is_open else random.randrange(4)):
        game = server.api(f"/games/{tokens[game['turn']]}/moves", {"move": random.choice(game["legal_moves"])})
    if path.endswith("rematch"):
        server.api(f"/games/{tokens['white']}/resign", {})
    return str(tokens["invitation"] if path.endswith("join") else random.choice([*filter(None, tokens.values())]))


def player_token(server: Client, path: str) -> str:
    player = server.api("/players", {"name": "Ada"})["token"]
    server.api("/games", {"player_token": player})
    return str(server.api(f"/players/{player}/challenges", {})["token"] if path.startswith("/challenges") else player)


def tournament_token(server: Client, path: str) -> str:
    """Any of the links to a tournament that is open or has started, or the link to its club."""
    players = [{"name": name} for name in ("Ada", "Bo", "Cy", "Di", "Ed")]
    made = server.api("/tournaments", {"name": "League", "players": players})
    organiser = made["tokens"]["organiser"]
    if path.startswith("/clubs"):
        return str(server.api("/clubs", {"name": "Club", "tournament_token": organiser})["token"])
    if random.random() < 0.5:
        server.api(f"/tournaments/{organiser}/start", {})
    first, second, *_ = (player["invitation"] for player in server.api(f"/tournaments/{organiser}")["players"])
    entrant = server.api(f"/tournaments/{first}/join", {})["token"]
    return str(random.choice([organiser, organiser, entrant, second, *filter(None, made["tokens"].values())]))


def before_call(_: object, case: Any, __: object) -> None:
    # A long poll would outlast the fuzzer's patience.
    if re.fullmatch(r"[2-9]|[1-9][0-9]+", str((case.query or {}).get("wait"))):
        case.query["wait"] = 1
    if "token" in (case.path_parameters or {}) and re.fullmatch(r"\w+", str(case.path_parameters["token"])):
        make = {
            "games": live_token,
            "players": player_token,
            "challenges": player_token,
            "tournaments": tournament_token,
            "clubs": tournament_token,
            "my-games": lambda *_: os.environ["FUZZ_MY_GAMES"],
        }[case.path.split("/")[1]]
        case.path_parameters["token"] = make(Client(int(os.environ["FUZZ_PORT"])), case.path)


def main() -> None:
    sink = SmtpSink()
    with Server(sys.argv[1], INBOUND_SECRET=KEY, **sink.settings) as server:
        server.api("/games", {"player": {"email": "ada@example.org"}})
        server.call("/my-games", b'{"email": "ada@example.org"}')
        wait_for("mail", lambda: "/my-games/" in sink.texts().get("ada@example.org", ""))
        hooks = {
            "SCHEMATHESIS_HOOKS": "api_fuzz",
            "PYTHONPATH": str(Path(__file__).resolve().parent),
            "FUZZ_PORT": str(server.port),
            "FUZZ_MY_GAMES": re.findall(r"/my-games/(\w+)", sink.texts()["ada@example.org"])[0],
        }
        (server.home / "schemathesis.toml").write_text(CONFIGURATION)
        command = ["schemathesis", "run", f"http://127.0.0.1:{server.port}/api/v1/openapi.json"]
        # An event stream never ends.
        flags = ["--exclude-path-regex=events$", f"-HAuthorization: Bearer {KEY}"]
        done = subprocess.run([*command, *flags, *sys.argv[2:]], cwd=server.home, env=os.environ | hooks, check=False)
        assert "panicked" not in server.log()
    sys.exit(done.returncode)


if __name__ == "__main__":
    main()
else:
    schemathesis.hook(before_call)
    schemathesis.serializer.alias("message/rfc822", "application/octet-stream")
