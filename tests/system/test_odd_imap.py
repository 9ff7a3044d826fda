"""An IMAP server that warns, and refuses what it has announced."""

import socketserver
import threading

import pytest
from support import wait_for


class Imap(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"* OK ready\r\n")
        for line in self.rfile:
            tag, command = line.decode().strip().split(" ", 1)
            self.server.heard.append(command)
            data = {"CAPABILITY": "* CAPABILITY IMAP4rev1 IDLE\r\n", "SELECT": "* OK [UIDVALIDITY 7] x\r\n"}
            status = "NO" if command.startswith(self.server.refused) else "OK"
            answer = f"* NO The mailbox is nearly full\r\n{data.get(command.split()[0], '')}{tag} {status} done\r\n"
            self.wfile.write(answer.encode())


@pytest.fixture
def imap():
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Imap) as server:
        server.daemon_threads, server.heard = True, []
        server.settings = {
            "PENPAWN_REPLY_ADDRESS": "play@example.org",
            "PENPAWN_IMAP_URL": f"imap://play:secret@127.0.0.1:{server.server_address[1]}",
        }
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def count(imap, start):
    return sum(command.startswith(start) for command in imap.heard)


def test_a_refused_idle_means_polling_and_a_warning_means_nothing(imap, serve):
    imap.refused = "IDLE"
    serve(imap.settings)
    wait_for("a poll", lambda: count(imap, "UID SEARCH") >= 3)
    assert (count(imap, "LOGIN"), count(imap, "IDLE")) == (1, 1)


def test_a_refused_search_is_an_error(imap, serve, tmp_path):
    imap.refused = "UID SEARCH"
    serve(imap.settings)
    log = tmp_path / "penpawn.log"
    assert wait_for("complaint", lambda: "refuses to search" in log.read_text())
