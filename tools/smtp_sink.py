"""A mail server on loopback that keeps what it is sent, and misbehaves on request."""

import contextlib
import email
import email.policy
import queue
import socket
import threading
import time
from collections import defaultdict

from harness import free_port

HANG = "hang"
HANG_UP = "hang up"


class SmtpSink:
    """`replies` maps the start of a line, or "greeting", to a bad reply, HANG or HANG_UP. "." ends a message."""

    def __init__(self) -> None:
        self.port, self.times_misbehaved = free_port(), 0
        self.replies: dict[str, str] = {}
        self.kept = defaultdict[str, list[bytes]](list)
        self.arrivals = queue.SimpleQueue[float]()
        self.settings = {"SMTP_URL": f"smtp://127.0.0.1:{self.port}", "MAIL_FROM": "chess@example.org"}
        self.start()

    def start(self) -> None:
        self.listener = socket.create_server(("127.0.0.1", self.port))
        threading.Thread(target=self.accept, args=(self.listener,), daemon=True).start()

    def stop(self) -> None:
        self.listener.shutdown(socket.SHUT_RDWR)
        self.listener.close()

    def texts(self) -> dict[str, str]:
        """All the plain text that each address has been sent."""

        def text(raw: bytes) -> str:
            body = email.message_from_bytes(raw, policy=email.policy.default).get_body(("plain",))
            return str(body.get_content()) if body else ""

        return {address: "".join(map(text, kept)) for address, kept in list(self.kept.items())}

    def accept(self, listener: socket.socket) -> None:
        with contextlib.suppress(OSError):
            while True:
                threading.Thread(target=self.converse, args=(listener.accept()[0],), daemon=True).start()

    def misbehaviour(self, line: str) -> str | None:
        found = next((reply for start, reply in self.replies.items() if line.startswith(start)), None)
        self.times_misbehaved += found is not None
        if found in (HANG, HANG_UP):
            while HANG in self.replies.values():
                time.sleep(0.1)
            raise ConnectionAbortedError
        return found

    def converse(self, peer: socket.socket) -> None:
        with contextlib.suppress(OSError), peer, peer.makefile("rb") as lines:
            line, to, body = "greeting", "", list[bytes]()
            while line:
                bad = self.misbehaviour(line)
                usual = {"gree": "220 localhost", "DATA": "354 go on", "QUIT": "221 bye"}.get(line[:4], "250 OK")
                if line == "." and not bad:
                    self.kept[to].append(b"".join(body))
                    self.arrivals.put(time.perf_counter())
                elif line.startswith("RCPT"):
                    to = line.partition("<")[2].partition(">")[0]
                peer.sendall(f"{bad or usual}\r\n".encode())
                if line == "DATA" and not bad:
                    body = []
                    while (raw := lines.readline()) not in (b".\r\n", b""):
                        body.append(raw.removeprefix(b"."))
                    line = raw.decode().strip()
                else:
                    line = lines.readline().decode().strip()
