"""Measure the figures in docs/performance.md.

Usage: cargo build --release --bins --examples && python3 tools/speed.py target/release/penpawn [NAME]...
The names are load, postgres, scale, homes, notebooks, tournaments, mail, computer, fairness, imports and perft; with
none, it measures all. Needs Linux, Debian's wrk and fairy-stockfish, and 3 GB of disk.
"""

import contextlib
import json
import os
import random
import re
import resource
import socket
import statistics
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import crowd
from harness import Client, Server, free_port, wait_for
from smtp_sink import SmtpSink

ROUNDS = 3
PLAYERS = {"side": "both", "player": {"email": "ada@example.org"}, "opponent": {"email": "bo@example.org"}}


def queueing_server(binary: str, **settings: str) -> Server:
    """It logs as usual, and queues mail for a mail server that is down."""
    relay = f"smtp://127.0.0.1:{free_port()}"
    return Server(binary, SMTP_URL=relay, MAIL_FROM="chess@example.org", LOG_LEVEL="info", **settings)


def wrk(folder: Path, port: int, requests: Iterable[str], *flags: str) -> list[str]:
    """The command that sends these requests in turn, from a file in the folder."""
    file, script = folder / "requests", Path(__file__).with_name("requests.lua")
    file.write_text("\n".join(requests))
    return ["wrk", "-t1", *flags, "--script", str(script), f"http://127.0.0.1:{port}", "--", str(file)]


def rate(folder: Path, port: int, requests: Iterable[str]) -> float:
    """Requests a second over 64 connections. Not one may fail."""
    report = subprocess.check_output(wrk(folder, port, requests, "-c64", "-d3s", "--timeout=10s"), text=True)
    assert "Non-2xx" not in report and "Socket errors" not in report, report
    return float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])


def aimless_game(server: Server, new: object, plies: int, dice: random.Random) -> Any:
    """A game of random moves that is still running."""
    while True:
        made = server.api("/games", new)
        game = made["game"]
        while game["legal_moves"] and game["ply"] < plies:
            game = server.api(
                f"/games/{made['tokens'][game['turn']]}/moves", {"move": dice.choice(game["legal_moves"])}
            )
        if game["legal_moves"]:
            return made | {"game": game}


def move_request(token: str, move: str) -> str:
    return f"/api/v1/games/{token}/moves {json.dumps({'move': move})}"


def stock(server: Server, new: object) -> tuple[list[Any], list[str]]:
    """20 games of 60 plies, and the tokens of 500 copies of them."""
    dice = random.Random(1)
    models = [aimless_game(server, new, 60, dice) for _ in range(20)]
    file = b"".join(server.call(f"/games/{model['tokens']['white']}/pgn") + b"\n" for model in models) * 25
    return models, [game["tokens"]["white"] for game in json.loads(server.call("/imports", file))["games"]]


def postgres(binary: str) -> None:
    if "TEST_POSTGRES_URL" not in os.environ:
        return print("Reads on PostgreSQL are left out: run this under tools/with-postgres")
    for name, url in [("SQLite", ""), ("PostgreSQL", os.environ["TEST_POSTGRES_URL"])]:
        with queueing_server(binary, DATABASE_URL=url) as server:
            paths = [f"/api/v1/games/{token}" for token in stock(server, PLAYERS | {"variant": "xiangqi"})[1]]
            reads = statistics.median(rate(server.home, server.port, paths) for _ in range(ROUNDS))
            print(f"Reads on {name}: {reads:.0f}/s")


def load_round(binary: str) -> list[float]:
    with queueing_server(binary) as server:
        idle, new = server.megabytes(), PLAYERS | {"variant": "xiangqi"}
        models, stored = stock(server, new)
        size, port = len(server.call(f"/games/{stored[0]}")), free_port()
        command = [str(Path(server.binary).parent / "examples/baseline"), str(port), str(size)]
        with subprocess.Popen(command, cwd=server.home) as baseline, contextlib.ExitStack() as stack:
            stack.callback(baseline.kill)
            wait_for("baseline", lambda: stack.enter_context(socket.create_connection(("127.0.0.1", port))))
            constant, plain = rate(server.home, port, ["/"]), rate(server.home, port, ["/ {}"])
        reads = rate(server.home, server.port, (f"/api/v1/games/{token}" for token in stored))
        with ThreadPoolExecutor(8) as pool:
            games = list(pool.map(lambda _: server.api("/games", new)["tokens"], range(3000)))
        script = (
            move_request(tokens[("white", "black")[ply % 2]], models[index % 20]["game"]["moves"][ply]["uci"])
            for ply in range(60)
            for index, tokens in enumerate(games)
        )
        moves = rate(server.home, server.port, script)
        return [reads, constant, moves, plain, idle, server.megabytes("VmHWM")]


def load(binary: str) -> None:
    rounds = [load_round(binary) for _ in range(ROUNDS)]
    reads, constant, moves, plain, idle, peak = map(statistics.median, zip(*rounds, strict=True))
    print(f"Reads: {reads:.0f}/s, {reads / constant:.2f} times a constant body's {constant:.0f}/s")
    print(f"Moves: {moves:.0f}/s, {moves / plain:.2f} times a plain pool's {plain:.0f}/s")
    print(f"Memory: {idle} MB idle, {peak} MB at the peak")


def streams(server: Server, tokens: list[str]) -> None:
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with contextlib.ExitStack() as stack:
        for token in tokens:
            stream = stack.enter_context(socket.create_connection(("127.0.0.1", server.port), timeout=30))
            stream.sendall(f"GET /api/v1/games/{token}/events HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            with stream.makefile("rb") as lines:
                assert b" 200 " in lines.readline() and any(line.startswith(b"data: ") for line in lines)
        print(f"  {len(tokens)} event streams, each of another game: {server.megabytes('VmHWM')} MB")


def crowded(binary: str, count: int) -> None:
    with queueing_server(binary, SECRET=crowd.SECRET) as server:
        new = PLAYERS | {"time_control": {"kind": "per-move", "seconds": 259_200}}
        move = aimless_game(server, new, 40, random.Random(1))["game"]["legal_moves"][0]
        server.kill()
        database = server.home / "data/penpawn.db"
        tokens = crowd.multiply(database, count, 99_000)
        subprocess.run(["sync"], check=True)

        start = time.perf_counter()
        server.start()
        print(f"{count} games, {database.stat().st_size >> 20} MB: start in {time.perf_counter() - start:.3f} s")
        streams(server, tokens[:5000])
        # Far more than the cache holds, and no game is asked for twice in a run.
        shares = [tokens[index::ROUNDS] for index in range(ROUNDS)]
        reads = [rate(server.home, server.port, (f"/api/v1/games/{token}" for token in share)) for share in shares]
        moves = [rate(server.home, server.port, (move_request(token, move) for token in share)) for share in shares]
        print(f"  uncached reads {statistics.median(reads):.0f}/s, moves {statistics.median(moves):.0f}/s")

        server.kill()
        crowd.make_due(database, 10_000)
        start = time.perf_counter()
        server.start()
        due = "SELECT COUNT(*) FROM (SELECT 1 FROM games WHERE due_at = 1 LIMIT 1)"
        wait_for("end of the deadlines", lambda: crowd.number(database, due) == 0, pause=0.05)
        print(f"  5000 deadlines and 5000 reminders, all due at once: {time.perf_counter() - start:.2f} s")
        assert crowd.number(database, "SELECT COUNT(*) FROM games WHERE reason = 'timeout'") == 5000
        assert crowd.number(database, "SELECT COUNT(*) FROM outbox WHERE kind = 'reminder'") == 5000


def scale(binary: str) -> None:
    for count in (100_000, 1_000_000):
        crowded(binary, count)


def home_page(binary: str, count: int) -> tuple[float, float]:
    """Seconds for the first page of a home with so many games: just after a start, and then with its games cached."""
    with Server(binary) as server:
        player = server.api("/players", {})["token"]
        new = {"player_token": player, "time_control": {"kind": "per-move", "seconds": 259_200}}
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda _: server.api("/games", new), range(count)))

        def seconds() -> float:
            start = time.perf_counter()
            assert server.call(f"/players/{player}").count(b'"token"') == 100
            return time.perf_counter() - start

        def after_start() -> float:
            server.kill()
            server.start()
            return seconds()

        return statistics.median(after_start() for _ in range(9)), statistics.median(seconds() for _ in range(500))


def homes(binary: str) -> None:
    few, many = home_page(binary, 100), home_page(binary, 10_000)
    for name, small, large in zip(("uncached", "cached"), few, many, strict=True):
        print(f"A home's first page, {name}: {1000 * small:.2f} ms with 100 games, {1000 * large:.2f} ms with 10,000")


def summary(seconds: list[float]) -> str:
    median, p99 = 1000 * statistics.median(seconds), 1000 * statistics.quantiles(seconds, n=100, method="inclusive")[-1]
    return f"median {median:.1f} ms, p99 {p99:.1f} ms, of {len(seconds)}"


def time_moves(server: Server, goes_on: Callable[[int], bool], sink: SmtpSink | None = None) -> list[float]:
    """One client's moves, until they are acknowledged, or until their mail has reached the sink."""
    dice, times = random.Random(1), list[float]()
    game: dict[str, Any] = {"legal_moves": []}
    while goes_on(len(times)):
        if not game["legal_moves"] or game["ply"] == 80:
            made = server.api("/games", PLAYERS if sink else {"side": "both"})
            game, tokens = made["game"], made["tokens"]
            # The links, and the end of the game before.
            time.sleep(1 if sink else 0)
            while sink and not sink.arrivals.empty():
                sink.arrivals.get()
        start = time.perf_counter()
        game = server.api(f"/games/{tokens[game['turn']]}/moves", {"move": dice.choice(game["legal_moves"])})
        times.append((sink.arrivals.get(timeout=10) if sink else time.perf_counter()) - start)
    return times


def mail(binary: str) -> None:
    sink = SmtpSink()
    with Server(binary, **sink.settings) as server:
        print("From a move to the end of its mail:", summary(time_moves(server, lambda done: done < 500, sink)))


def notebooks(binary: str) -> None:
    with Server(binary) as server:
        dice = random.Random(1)
        games = [aimless_game(server, {"side": "both"}, 100, dice)["tokens"]["white"] for _ in range(200)]
        files = [server.call(f"/games/{token}/pgn") for token in games]
        for count in (20, 200):
            path = f"/games/{server.api('/games', {})['tokens']['white']}/notebook"
            server.call(f"{path}/pgn", b"\n".join(files[:count]))
            edit, times = json.dumps({"action": "comment", "moves": ["e4"], "comment": "A thought"}).encode(), []
            for _ in range(100):
                start = time.perf_counter()
                server.call(path, edit)
                times.append(time.perf_counter() - start)
            print(f"An edit of a notebook with {100 * count} moves:", summary(times))
        other = Client(server.port)
        editor = threading.Thread(target=lambda: [other.call(path, edit) for _ in range(100)])
        editor.start()
        print("A move meanwhile:", summary(time_moves(server, lambda _: editor.is_alive())))


def tournaments(binary: str) -> None:
    def beside_moves(what: str, path: str, body: object) -> Any:
        def timed() -> tuple[bytes, float]:
            start = time.perf_counter()
            return Client(server.port).call(path, json.dumps(body).encode()), time.perf_counter() - start

        with ThreadPoolExecutor(1) as pool:
            call = pool.submit(timed)
            moves = time_moves(server, lambda done: done < 2 or not call.done())
        answer, took = call.result()
        print(f"{what}: {took:.2f} s; a move meanwhile: {summary(moves)}, the slowest {1000 * max(moves):.0f} ms")
        return json.loads(answer)

    def create(count: int, **system: object) -> str:
        players = [{"name": f"Player {number}", "email": f"p{number}@example.org"} for number in range(count)]
        made = server.api("/tournaments", {"name": "Cup", "players": players} | system)
        return f"/tournaments/{made['tokens']['organiser']}"

    with Server(binary, **SmtpSink().settings) as server:
        beside_moves("Starting a double round-robin of 30", create(30, cycles=2) + "/start", {})
        path, dice = create(500, system="swiss", rounds=9), random.Random(1)
        shown = beside_moves("Starting a Swiss of 500", f"{path}/start", {})
        for number in range(2, 10):
            running = [game["number"] for game in shown["games"] if not game["result"]]
            *others, last = ({"game": game, "result": dice.choice(["1-0", "0-1", "1/2-1/2"])} for game in running)
            for ruling in others:
                server.call(f"{path}/results", json.dumps(ruling).encode())
            shown = beside_moves(f"  from the last result to round {number}", f"{path}/results", last)
            assert shown["round"] == number


def computer(binary: str) -> None:
    with Server(binary) as server:
        print("A move alone:", summary(time_moves(server, lambda done: done < 10_000)))
        both = {"player": {"computer": 8}, "opponent": {"computer": 8}}
        tokens = [server.api("/games", both)["tokens"]["spectator"] for _ in range(200)]
        print("A move beside 200 games at level 8:", summary(time_moves(server, lambda done: done < 10_000)))
        print("  the computer's moves meanwhile:", sum(server.api(f"/games/{token}")["ply"] for token in tokens))


def fairness(binary: str) -> None:
    """The rates are off, so that only the order of the work protects the others."""
    sink = SmtpSink()
    with Server(binary, **sink.settings) as server:
        token = aimless_game(server, {"side": "both"}, 200, random.Random(1))["tokens"]["spectator"]
        pictures = (f"/api/v1/games/{token}/board.png?ply={ply}" for ply in range(200))
        with subprocess.Popen(wrk(server.home, server.port, pictures, "-c400", "-d600s", "--timeout=60s")) as greedy:
            try:
                times = time_moves(server, lambda done: done < 200, sink)
            finally:
                greedy.kill()
        print("From a move to the end of its mail, beside 400 connections for pictures:", summary(times))
    with Server(binary, TRUSTED_PROXIES="127.0.0.1") as server:
        waits, new = [], {"side": "black", "opponent": {"computer": 8}}
        for _ in range(100):
            server.api("/games", new)
        for _ in range(15):
            start = time.perf_counter()
            path = f"/games/{server.api('/games', new, {'X-Forwarded-For': '192.0.2.1'})['tokens']['black']}"
            while not server.api(path)["ply"]:
                time.sleep(0.02)
            waits.append(time.perf_counter() - start)
        median, longest = statistics.median(waits), max(waits)
        print(f"A move at level 8 while another client waits for 100: {median:.1f} s, at most {longest:.1f} s")


def imports(binary: str) -> None:
    with Server(binary) as server:
        moves = aimless_game(server, {"side": "both"}, 150, random.Random(1))["game"]["moves"]
        text = " ".join(f"{move['notation']} {{ [%clk 0:12:34] ok }}" for move in moves)
        file = f'[Event "Test"]\n\n{text} *\n\n'.encode() * 2000
        importer, start = threading.Thread(target=server.call, args=("/imports", file)), time.perf_counter()
        importer.start()
        beside = summary(time_moves(server, lambda _: importer.is_alive()))
        took, peak = time.perf_counter() - start, server.megabytes("VmHWM")
        print(f"Import of {len(file) / 2**20:.1f} MiB: {took:.1f} s, {peak} MB at the peak; a move meanwhile: {beside}")


def perft(binary: str) -> None:
    def seconds(count: int, command: list[str], typed: str = "") -> float:
        start = time.perf_counter()
        assert subprocess.check_output(command, input=typed, text=True).split()[-1] == str(count)
        return time.perf_counter() - start

    counts = [
        ("xiangqi", 5, 133_312_995),
        ("shogi", 5, 19_861_490),
        ("capablanca", 5, 28_741_319),
        ("makruk", 6, 142_078_049),
    ]
    for variant, depth, count in counts:
        uci = f"uci\nsetoption name UCI_Variant value {variant}\nposition startpos\ngo perft {depth}\nquit\n"
        ours = statistics.median(seconds(count, [binary, "perft", variant, str(depth)]) for _ in range(ROUNDS))
        theirs = statistics.median(seconds(count, ["/usr/games/fairy-stockfish"], uci) for _ in range(ROUNDS))
        print(f"Perft {depth} of {variant}: {ours:.2f} s, Fairy-Stockfish {theirs:.2f} s, or {theirs / ours:.1f} times")


def main() -> None:
    measures = {
        measure.__name__: measure
        for measure in (load, postgres, scale, homes, notebooks, tournaments, mail, computer, fairness, imports, perft)
    }
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(measures):
        sys.exit(__doc__)
    for name in sys.argv[2:] or measures:
        measures[name](sys.argv[1])


if __name__ == "__main__":
    main()
