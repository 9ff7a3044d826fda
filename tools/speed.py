"""Measure the figures in docs/speed.md.

Usage: python3 tools/speed.py target/release/penpawn
Needs Debian's fairy-stockfish.
"""

import http.client
import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

BINARY = str(Path(sys.argv[1]).resolve())
PERFT_5 = "133312995"


def seconds(command: list[str], typed: str = "") -> float:
    start = time.perf_counter()
    printed = subprocess.run(command, input=typed, capture_output=True, text=True, check=True).stdout
    assert printed.split()[-1] == PERFT_5, printed
    return time.perf_counter() - start


def perft() -> None:
    uci = "uci\nsetoption name UCI_Variant value xiangqi\nposition startpos\ngo perft 5\nquit\n"
    runs = [
        (seconds([BINARY, "perft", "xiangqi", "5"]), seconds(["/usr/games/fairy-stockfish"], uci)) for _ in range(3)
    ]
    ours, theirs = (statistics.median(times) for times in zip(*runs, strict=True))
    print(f"Xiangqi perft 5: {ours:.2f} s, Fairy-Stockfish {theirs:.2f} s, {theirs / ours:.1f} times as fast")


def call(port: int, path: str, body: bytes | None = None) -> bytes:
    connection = http.client.HTTPConnection("127.0.0.1", port)
    connection.request("GET" if body is None else "POST", "/api/v1" + path, body)
    answer = connection.getresponse()
    assert answer.status < 300, answer.read()
    return answer.read()


def time_moves(port: int, goes_on: Callable[[], bool]) -> tuple[str, list[str]]:
    """Plays one aimless move after another. Gives their times in words, and the last game's moves."""
    dice, times = random.Random(1), []
    game: dict[str, Any] = {"legal_moves": []}
    while goes_on() or len(game["moves"]) < 150:
        if not game["legal_moves"] or game["ply"] == 150:
            made = json.loads(call(port, "/games", b'{"side": "both"}'))
            game, tokens = made["game"], made["tokens"]
        move, start = json.dumps({"move": dice.choice(game["legal_moves"])}).encode(), time.perf_counter()
        game = json.loads(call(port, f"/games/{tokens[game['turn']]}/moves", move))
        if goes_on():
            times.append(1000 * (time.perf_counter() - start))
    summary = f"median {statistics.median(times):.1f} ms, p99 {statistics.quantiles(times, n=100)[-1]:.1f} ms"
    return f"{summary}, slowest {max(times):.0f} ms", [move["notation"] for move in game["moves"]]


def import_beside_moves(port: int, pid: int) -> None:
    end = time.perf_counter() + 3
    alone, moves = time_moves(port, lambda: time.perf_counter() < end)
    print("A move alone:", alone)
    file = ('[Event "Test"]\n\n' + " ".join(f"{move} {{ [%clk 0:12:34] ok }}" for move in moves) + " *\n\n") * 2000
    importer = threading.Thread(target=call, args=(port, "/imports", file.encode()))
    took, start = [0.0], time.perf_counter()

    def is_importing() -> bool:
        if importer.is_alive():
            took[0] = time.perf_counter() - start
        return importer.is_alive()

    importer.start()
    print("A move during the import:", time_moves(port, is_importing)[0])
    peak = next(line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith("VmHWM"))
    print(f"Import of {len(file) / 2**20:.1f} MiB: {took[0]:.1f} s, peak memory {int(peak.split()[1]) // 1024} MiB")


def main() -> None:
    perft()
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with tempfile.TemporaryDirectory() as home:
        flags = ["--listen", f"127.0.0.1:{port}", "--rate-limits", "off", "--log-level", "error"]
        server = subprocess.Popen([BINARY, *flags], cwd=home, env={})
        try:
            time.sleep(1)
            import_beside_moves(port, server.pid)
        finally:
            server.terminate()
            server.wait()


if __name__ == "__main__":
    main()
