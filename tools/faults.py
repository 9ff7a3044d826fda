"""Break things under load, and hold the server to a ledger of acknowledged moves and owed mail.

Usage: python3 tools/faults.py target/release/penpawn [kills|cuts|disk|mail|outage|replicas]...
With none named, it runs them all. `cuts` needs a C compiler, `disk` Linux's unshare, and `replicas` Docker with
Compose, which builds the image from this checkout. Stand-ins for images come from the environment, not from .env.
Everything stays on loopback and in containers of its own.
"""

import contextlib
import functools
import json
import os
import random
import re
import shutil
import signal
import ssl
import subprocess
import sys
import time
import urllib.request
import uuid
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import power_cut
from club_ledger import SETTINGS, ClubLedger
from harness import Client, Server, free_port, wait_for
from ledger import Ledger
from smtp_sink import HANG, HANG_UP, SmtpSink

# The rates and caps are on. One client starts every game, so it reaches more new inboxes than a sender usually may.
CROWD = {"RATE_LIMITS": "on", "NEW_INBOXES_PER_DAY": "200"}


def finish(server: Server, ledger: Ledger, sink: SmtpSink) -> str:
    ledger.check_games(server)
    # The count shows a game that was created twice.
    assert f"replayed: {len(ledger.entries)}. No faults" in server.run("check")
    assert "panicked" not in server.log()
    return ledger.check_mail(sink.texts)


def interrupt(server: Server, sink: SmtpSink, times: int, stop: Callable[[], object]) -> str:
    with server:
        with ClubLedger(server) as ledger:
            for _ in range(times):
                time.sleep(random.uniform(0, 0.4))
                assert not ledger.faults, ledger.faults
                stop()
                server.start()
        return f"{finish(server, ledger, sink)}; {ledger.check_club()}"


def kills(binary: str) -> str:
    sink = SmtpSink()
    server = Server(binary, **sink.settings, **SETTINGS)
    return f"1,000 kills; {interrupt(server, sink, 1000, server.kill)}"


def cuts(binary: str) -> str:
    def run(environment: dict[str, str]) -> str:
        sink, lost = SmtpSink(), []
        server = Server(binary, **sink.settings, **SETTINGS)
        power_cut.prepare(server)
        server.env |= environment
        report = interrupt(server, sink, 100, lambda: lost.append(power_cut.cut(server)))
        return f"100 cuts, which took back {sum(lost)} writes; {report}"

    report = run({})
    try:
        run({"NO_SYNC": "1"})
    except AssertionError as fault:
        return f"{report}. Without syncs it fails, as it must: {str(fault)[:80]}"
    raise AssertionError("a server that never syncs has passed")


def disk(binary: str) -> str:
    sink = SmtpSink()
    server = Server(binary, **sink.settings)
    small_disk = 'mkdir data && mount -t tmpfs -o size=64m tmpfs data && exec "$0"'
    server.command = ["unshare", "--map-root-user", "--mount", "sh", "-c", small_disk, server.binary]
    with server:
        ballast = Path(f"/proc/{server.process.pid}/cwd/data/ballast")
        with Ledger(server) as ledger:
            ledger.wait_for_moves(100)
            for _ in range(3):
                refused, logged = ledger.failures["503"], len(server.log())
                with contextlib.suppress(OSError):
                    ballast.write_bytes(bytes(64 << 20))
                while ledger.failures["503"] < refused + 200:
                    ledger.check_games(server)
                    assert not ledger.faults and server.process.poll() is None
                    time.sleep(0.5)
                assert "disk is full" in server.log()[logged:], server.log()[-500:]
                ballast.unlink()
                ledger.wait_for_moves(500)
        assert set(ledger.failures) == {"503"}
        ledger.check_games(server)
        return f"filled and freed 3 times, with no restart; {ledger.check_mail(sink.texts)}"


def mail(binary: str) -> str:
    """With the rates and caps on. The players use the links in their mail, as people do."""
    moods = [
        {"MAIL": HANG},
        {"RCPT": HANG},
        {".": HANG},
        {".": "Queued"},
        {"MAIL": "421 4.3.2 Shutting down"},
        {".": "432 4.3.2 Concurrent connections limit exceeded"},
        {"RCPT": "450 4.2.0 Greylisted"},
        {".": "451 4.3.0 Queue file write error"},
        {"MAIL": "550 5.7.1 Sender not allowed"},
        {"RCPT": "550 5.4.5 Daily sending quota exceeded"},
        {"RCPT": "550 relay not permitted"},
        {"RCPT": "550 5.1.2 Relay not allowed."},
        {"RCPT": "550 Invalid recipient"},
        {".": "554 Message rejected: Email address is not verified"},
        {".": "554 5.2.2 mailbox full"},
    ]
    sink = SmtpSink()
    with Server(binary, **sink.settings, **CROWD) as server:
        ledger = Ledger(server, pause=0.1)
        ledger.unplayed, ledger.plies = [ledger.create_game() for _ in range(64)], 150
        wait_for("links", lambda: len(sink.kept) == 128)
        texts = sink.texts()
        for entry in ledger.unplayed:
            entry.tokens |= {side: re.findall(r"/g/(\w+)", texts[to])[0] for side, to in entry.addresses.items()}
        with ledger:
            sink.stop()
            sink.replies = {"": HANG_UP}
            wait_for("outage", lambda: "cannot be reached" in server.log())
            ledger.wait_for_moves(200)
            sink.start()
            for replies in moods:
                sink.replies, delivered = {}, sink.arrivals.qsize()
                server.run("mail", "retry")
                while sink.arrivals.qsize() < delivered + 10:
                    ledger.wait_for_moves(10)
                sink.times_misbehaved, sink.replies = 0, replies
                wait_for("attempt", lambda: sink.times_misbehaved)
                ledger.wait_for_moves(200)
        assert not ledger.failures
        sink.replies = {}
        server.run("mail", "retry")
        report = finish(server, ledger, sink)
        assert "Refused: 0. Held: 0." in server.run("mail", "failed")
        mail_is_never_stopped_in_silence(binary)
        return f"down, and {len(moods)} kinds of hanging and refusing, with no move held up; {report}"


def mail_is_never_stopped_in_silence(binary: str) -> None:
    sink = SmtpSink()
    with Server(binary, **sink.settings, RATE_LIMITS="on") as server:
        sink.replies = {"RCPT": "550 5.1.1 No such user"}
        game = server.api("/games", {"player": {"email": "ada@example.org"}})["game"]["id"]
        wait_for("listed refusal", lambda: "No such user" in server.run("mail", "failed"), pause=0.2)
        sink.replies = {}
        server.run("mail", "retry", game)
        wait_for("second try", lambda: "ada@example.org" in sink.kept)

        invitation = {"opponent": {"email": "bo@example.org"}}
        for _ in range(25):
            server.api("/games", invitation)
        wait_for("bundle", lambda: "Confirm my games" in sink.texts().get("bo@example.org", ""), pause=0.2)
        assert server.api("/games", invitation)["warnings"]
        wait_for("listed hold", lambda: "Held: 1." in server.run("mail", "failed"), pause=0.2)
        assert len(sink.kept["bo@example.org"]) == 21 and "a mail is held" in server.log()


def outage(binary: str) -> str:
    """With the rates and caps on. Nobody moves before their mail has come, and mail is down for longer than the clocks."""
    seconds, games = 10, 40
    faults = [{"": HANG_UP}, {"MAIL": "535 5.7.8 Bad credentials"}, {"RCPT": "550 relay not permitted"}]
    sink = SmtpSink()
    with Server(binary, **sink.settings, **CROWD) as server:
        tables = [[f"{side}{number}@example.org" for side in ("white", "black")] for number in range(games)]
        for white, black in tables:
            control = {"kind": "per-move", "seconds": seconds}
            server.api("/games", {"player": {"email": white}, "opponent": {"email": black}, "time_control": control})
        wait_for("links", lambda: len(sink.kept) == 2 * games)
        tokens = {to: re.findall(r"/g/(\w+)", text)[0] for to, text in sink.texts().items()}

        def play(ply: int, move: str) -> None:
            for table in tables:
                server.api(f"/games/{tokens[table[ply % 2]]}/moves", {"move": move})

        def have_been_told(ply: int, move: str) -> bool:
            return all(any(f" {move}".encode() in raw for raw in sink.kept[table[1 - ply % 2]]) for table in tables)

        play(0, "e4")
        play(1, "e5")
        for ply, (move, replies) in enumerate(zip(["Nf3", "Nc6", "Bb5"], faults, strict=True), start=2):
            sink.replies = replies
            play(ply, move)
            time.sleep(3 * seconds)
            for white, _ in tables:
                assert server.api(f"/games/{tokens[white]}")["status"] == "ongoing"
                assert server.api(f"/games/{tokens[white]}/seat")["turn_mail_delayed"]
            sink.replies = {}
            server.run("mail", "retry")
            wait_for("turn mail", functools.partial(have_been_told, ply, move), pause=0.1)
        # With mail working, the clocks run again.
        wait_for(
            "timeouts", lambda: all(server.api(f"/games/{tokens[white]}")["reason"] for white, _ in tables), pause=1
        )
        assert {len(server.api(f"/games/{tokens[white]}")["moves"]) for white, _ in tables} == {5}
        return f"{games} games at {seconds} s a move; mail failed in {len(faults)} ways, {3 * seconds} s each; none was lost"


class Stack:
    """The replicated set-up of docker/, under a name and on ports of its own."""

    def __init__(self) -> None:
        self.name, self.https, self.inbox = "penpawn-faults", free_port(), free_port()
        files = ["docker-compose.yml", "docker/inbox.yml", "docker/https.yml", "docker/replicas.yml"]
        # No .env, and no PENPAWN_ variable, so that no real mailbox or database is touched.
        flags = ["--project-name", self.name, "--env-file", ".env.example", *(f"--file={file}" for file in files)]
        self.command = [*(["docker-compose"] if shutil.which("docker-compose") else ["docker", "compose"]), *flags]
        self.env = {name: value for name, value in os.environ.items() if not name.startswith("PENPAWN_")} | {
            "DOMAIN": "localhost",
            "SUBNET": "172.29.65.0/24",
            "POSTGRES_PASSWORD": uuid.uuid4().hex,
            "PENPAWN_RATE_LIMITS": "off",
            "PENPAWN_SMTP_URL": "smtp://inbox:1025",
            "PENPAWN_MAIL_FROM": "chess@example.org",
            "PUBLISH": "127.0.0.1:",
            "PUBLISH_HTTP": "127.0.0.1:",
            "PUBLISH_HTTPS": f"127.0.0.1:{self.https}",
            "PUBLISH_INBOX": f"127.0.0.1:{self.inbox}",
        }

    def compose(self, *arguments: str) -> str:
        done = subprocess.run(
            [*self.command, *arguments],
            cwd=Path(__file__).parents[1],
            env=self.env,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
        return done.stdout.strip()

    def network(self, verb: str, service: str) -> None:
        container = self.compose("ps", "-q", service)
        subprocess.run(["docker", "network", verb, f"{self.name}_database", container], check=True)

    def replica(self, service: str) -> Client:
        return Client(int(self.compose("port", service, "8080").rpartition(":")[2]))

    def front(self) -> Client:
        root = "cat /data/caddy/pki/authorities/local/root.crt || true"
        wait_for("certificate", lambda: self.compose("exec", "-T", "caddy", "sh", "-c", root), pause=1)
        authority = self.compose("exec", "-T", "caddy", "sh", "-c", root)
        return Client(self.https, ssl.create_default_context(cadata=authority))

    def texts(self) -> dict[str, str]:
        texts = defaultdict[str, str](str)
        with urllib.request.urlopen(f"http://127.0.0.1:{self.inbox}/api/v1/messages?limit=100000") as answer:
            for message in json.load(answer)["messages"]:
                texts[message["To"][0]["Address"]] += message["Snippet"]
        return texts


def replicas(_: str) -> str:
    stack, services = Stack(), ["penpawn", "penpawn-2"]
    try:
        stack.compose("up", "--build", "--detach")
        front = stack.front()
        wait_for("proxy", lambda: front.call("/variants"))
        with Ledger(front, [front, *map(stack.replica, services)], pause=0.05) as ledger:
            ledger.wait_for_moves(500)
            for service in services:
                stack.compose("kill", service)
                ledger.wait_for_moves(500)
                stack.compose("start", service)
                ledger.readers = [front, *map(stack.replica, services)]
                ledger.wait_for_moves(500)

            stack.network("disconnect", "penpawn-2")
            # Longer than it takes its claims to lapse. It is read all the while, and must not answer from its cache.
            time.sleep(25)
            ledger.readers, all_readers = [front], ledger.readers
            ledger.wait_for_moves(500)
            assert ledger.failures["503"]
            stack.network("connect", "penpawn-2")
            ledger.readers = all_readers
            ledger.wait_for_moves(500)

            stack.compose("restart", "postgres")
            ledger.wait_for_moves(500)
            stack.compose("kill", "postgres")
            stack.compose("start", "postgres")
            ledger.wait_for_moves(500)
        for service in services:
            ledger.check_games(stack.replica(service))
        assert f"replayed: {len(ledger.entries)}. No" in stack.compose("exec", "-T", "penpawn", "penpawn", "check")
        logs = stack.compose("logs")
        assert not any(token in logs for entry in ledger.entries for token in entry.tokens.values() if token)
        return f"each killed, one cut off, the database restarted and killed; {ledger.check_mail(stack.texts)}"
    finally:
        stack.compose("down", "--volumes")


def main() -> None:
    faults = {fault.__name__: fault for fault in (kills, cuts, disk, mail, outage, replicas)}
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= set(faults):
        sys.exit(__doc__)
    # So that servers and containers are cleared away.
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    for name in sys.argv[2:] or faults:
        print(f"{name}: {faults[name](sys.argv[1])}", flush=True)


if __name__ == "__main__":
    main()
