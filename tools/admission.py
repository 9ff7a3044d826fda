"""Measure what one client inside every limit costs the server and another client, with the rates on.

Usage: python3 tools/admission.py target/release/penpawn [NAME]...
The names are those of the functions in RUNS; with none, it measures all. Needs Linux.
"""

import contextlib
import itertools
import json
import socket
import sys
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from growth import CHESS, named, processor_seconds
from harness import RefusedError, Server

ADDRESSES = (f"10.0.{number // 250}.{number % 250 + 1}" for number in itertools.count())


def another() -> dict[str, str]:
    """The headers of a client that has not been seen yet."""
    return {"X-Forwarded-For": next(ADDRESSES)}


def limited(binary: str, **settings: str) -> Server:
    return Server(binary, RATE_LIMITS="on", TRUSTED_PROXIES="127.0.0.1", **settings)


def at_once(count: int, request: Callable[[int], object]) -> dict[int, int]:
    """How many of the requests got each status."""

    def status(number: int) -> int:
        try:
            request(number)
        except RefusedError as refusal:
            return refusal.status
        return 200

    with ThreadPoolExecutor(count) as pool:
        return dict(Counter(pool.map(status, range(count))))


@contextlib.contextmanager
def bystander(server: Server, title: str) -> Iterator[None]:
    """Another client moves all the while. Prints its slowest move, and the server's most memory."""
    is_over, slowest = threading.Event(), 0.0

    def play() -> None:
        nonlocal slowest
        while not is_over.is_set():
            headers = another()
            tokens = server.api("/games", {"side": "both"}, headers)["tokens"]
            for move, side in zip(CHESS, itertools.cycle(["white", "black"])):
                start = time.monotonic()
                server.api(f"/games/{tokens[side]}/moves", {"move": move}, headers)
                slowest = max(slowest, time.monotonic() - start)
                time.sleep(0.005)

    with ThreadPoolExecutor(1) as pool:
        playing = pool.submit(play)
        try:
            yield
        finally:
            is_over.set()
        playing.result()
    print(f"{title}: {server.megabytes('VmHWM')} MB at most; another's slowest move {slowest * 1000:.0f} ms")


def full_notebook(server: Server) -> str:
    """A seat whose notebook has 49,000 moves."""
    seat: str = server.api("/games", {})["tokens"]["white"]
    orders = itertools.product(itertools.permutations("abdegh", 2), repeat=2)
    lines = [f"{a}2{a}3 {c}7{c}6 {b}2{b}3 {d}7{d}6 {' '.join(CHESS * 24)} *\n\n" for (a, b), (c, d) in orders]
    server.call(f"/games/{seat}/notebook/pgn", "".join(lines[:495]).encode())
    return seat


def notebook_edits(binary: str) -> None:
    with limited(binary) as server:
        path = f"/games/{full_notebook(server)}/notebook"
        edit = json.dumps({"action": "comment", "moves": ["a3"], "comment": "Slow"}).encode()
        with bystander(server, "300 edits of a full notebook at once"):
            print(at_once(300, lambda _: len(server.call(path, edit))))


def club_reads(binary: str) -> None:
    with limited(binary) as server:
        club = server.api("/clubs", {"name": "Riverside", "members": named(500)})["token"]
        for _ in range(150):
            swiss = {"name": "Open", "system": "swiss", "rounds": 5, "club_token": club}
            server.api("/tournaments", swiss, another())
        server.kill()
        server.start()
        with bystander(server, "40 reads of a club with 150 tournaments of 500"):
            print(at_once(40, lambda _: len(server.call(f"/clubs/{club}"))))


def club_roster(binary: str) -> None:
    with limited(binary) as server:
        rosters = [[{"name": f"{'Ж' * 74}{kind}{number:04}"} for number in range(500)] for kind in "abcd"]
        club = server.api("/clubs", {"name": "Riverside", "members": rosters[0]})["token"]
        with bystander(server, "replacing a roster of 500"):
            for members in rosters[1:]:
                server.fetch(f"/api/v1/clubs/{club}", json.dumps({"members": members}).encode(), method="PATCH")


def imported_page(binary: str) -> None:
    with limited(binary) as server:
        text = " {A comment} ".join(CHESS * 1200)
        seat = json.loads(server.call("/imports", text.encode()))["games"][0]["tokens"]["white"]
        with bystander(server, "the page of an imported game of 4,800 plies"):
            print(at_once(20, lambda _: len(server.fetch(f"/g/{seat}"))))


def unread_answers(binary: str) -> None:
    with limited(binary) as server, contextlib.ExitStack() as connections:
        request = f"GET /api/v1/games/{full_notebook(server)}/notebook HTTP/1.1\r\nHost: x\r\n\r\n".encode()
        with bystander(server, "60 answers that are never read"):
            for _ in range(60):
                connection = connections.enter_context(socket.socket())
                connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
                connection.connect(("127.0.0.1", server.port))
                connection.sendall(request)
            time.sleep(10)
        start = time.monotonic() - 10
        while True:
            with contextlib.suppress(RefusedError):
                server.call("/server")
                return print(f"dropped after {time.monotonic() - start:.0f} s")
            time.sleep(1)


def abandoned_import(binary: str) -> None:
    with limited(binary) as server:
        file = f'[Event "x"]\n\n{" ".join(CHESS * 200)} *\n\n'.encode() * 2000
        with socket.create_connection(("127.0.0.1", server.port)) as connection:
            head = f"POST /api/v1/imports HTTP/1.1\r\nHost: x\r\nContent-Length: {len(file)}\r\n\r\n"
            connection.sendall(head.encode() + file)
            time.sleep(0.2)
        start = time.monotonic()
        server.call("/imports", b"1. e4 *", another())
        print(f"another's import, after one of 8 MB whose sender has gone: {time.monotonic() - start:.1f} s")


def rulings(binary: str) -> None:
    with limited(binary) as server:
        swiss = {"name": "Open", "system": "swiss", "rounds": 5, "players": named(400)}
        tokens = server.api("/tournaments", swiss, another())["tokens"]
        organiser, notebook = f"/tournaments/{tokens['organiser']}", f"/games/{full_notebook(server)}/notebook"
        server.api(f"{organiser}/start", {}, another())
        signup = f"/tournaments/{tokens['signup']}/entries"
        slowest, headers = 0.0, another()
        with ThreadPoolExecutor(1) as pool:
            flood = pool.submit(
                at_once, 60, lambda n: server.api(signup, {"name": "x"}) if n % 2 else server.call(notebook)
            )
            for game in itertools.takewhile(lambda _: not flood.done(), range(1, 200)):
                start = time.monotonic()
                server.api(f"{organiser}/results", {"game": game, "result": "1-0"}, headers)
                slowest = max(slowest, time.monotonic() - start)
        print(f"the slowest ruling beside 60 heavy requests of another client: {slowest * 1000:.0f} ms")


class SlowReceiver(BaseHTTPRequestHandler):
    calls = 0

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["Content-Length"]))
        time.sleep(0.05)
        SlowReceiver.calls += 1
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: object, **__: object) -> None:
        pass


def queued_calls(binary: str) -> None:
    for games in (75, 750):
        with (
            ThreadingHTTPServer(("127.0.0.1", 0), SlowReceiver) as receiver,
            limited(binary, WEBHOOK_ALLOW="127.0.0.1") as server,
        ):
            threading.Thread(target=receiver.serve_forever, daemon=True).start()
            player = server.api("/players", {})["token"]
            for _ in range(10):
                server.api(f"/players/{player}/webhooks", {"url": f"http://127.0.0.1:{receiver.server_port}/"})
            for _ in range(games):
                server.api("/games", {"player_token": player}, another())
            before, calls = processor_seconds(server), SlowReceiver.calls
            time.sleep(5)
            each = (processor_seconds(server) - before) / (SlowReceiver.calls - calls)
            print(f"{games * 20} calls queued: {each * 1000:.1f} ms of the processor for each")
            receiver.shutdown()


RUNS = [notebook_edits, club_reads, club_roster, imported_page, unread_answers, abandoned_import, rulings, queued_calls]

if __name__ == "__main__":
    for run in RUNS:
        if run.__name__ in (sys.argv[2:] or [run.__name__]):
            run(sys.argv[1])
