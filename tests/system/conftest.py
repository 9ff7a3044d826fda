"""Tests that need other servers or a terminal. `.ci/run` installs what they need."""

import socketserver
import tempfile
import threading
from pathlib import Path

import pytest
from post_office import Dovecot, Smtp
from support import Penpawn


@pytest.fixture
def serve(tmp_path):
    started = []

    def serve(settings=None):
        started.append(Penpawn(tmp_path, settings or {}))
        started[-1].start()
        return started[-1]

    yield serve
    for server in started:
        server.kill()
        log = (tmp_path / "penpawn.log").read_text()
        print(log[-3000:])
        assert "@" not in log and "panicked" not in log


@pytest.fixture
def post():
    """Dovecot, and an SMTP server that keeps the players' mail and passes on the rest."""
    with tempfile.TemporaryDirectory() as home, socketserver.ThreadingTCPServer(("127.0.0.1", 0), Smtp) as smtp:
        smtp.mail, smtp.dovecot, smtp.dropped_headers = [], Dovecot(Path(home)), []
        smtp.daemon_threads = True
        smtp.dovecot.start()
        threading.Thread(target=smtp.serve_forever, daemon=True).start()
        smtp.settings = {
            "PENPAWN_SMTP_URL": f"smtp://127.0.0.1:{smtp.server_address[1]}",
            "PENPAWN_PUBLIC_URL": "https://chess.example.org",
            "PENPAWN_MAIL_FROM": "play@example.org",
            "PENPAWN_REPLY_ADDRESS": "play@example.org",
            "PENPAWN_IMAP_URL": f"imaps://play:secret@127.0.0.1:{smtp.dovecot.port}",
            "SSL_CERT_FILE": f"{home}/cert.pem",
        }
        yield smtp
        smtp.shutdown()
        smtp.dovecot.kill()
