"""Whole games by mail alone, through a real Dovecot over TLS on loopback."""

import http.server
import json
import subprocess
import threading
import urllib.parse

import pytest
from post_office import reply, text
from support import BINARY, wait_for

GAMES = {
    "chess": ("f3 e5 g4 Qh4#", "f2f3 e7e5 g2g4 d8h4", "0-1"),
    "xiangqi": ("炮二平五 卒1进1 C5+4 卒９進１ b2b4 卒3进1 炮八平五", "h2e2 a6a5 e2e6 i6i5 b2b4 c6c5 b4e4", "1-0"),
}
PLAYERS = ["ada@example.org", "bo@example.org"]


@pytest.mark.parametrize("variant", GAMES)
def test_a_game_by_mail_alone_survives_restarts(post, serve, variant):
    typed, expected, result = GAMES[variant]
    dovecot = post.dovecot
    dovecot.deliver(b"Subject: Somebody else's\r\n\r\ne4\r\n")
    dovecot.deliver(b"\xff\xfe: \x01\r\n" * 500)
    server = serve(post.settings)
    players = {"player": {"email": PLAYERS[0]}, "opponent": {"email": PLAYERS[1]}}
    watcher = server.api("/games", {"variant": variant} | players)["tokens"]["spectator"]
    answered = set()

    def next_turn(address):
        fresh = [m for m in post.mail if m["To"] == address and m["Reply-To"] not in answered]
        return next((m for m in fresh if "with your move" in text(m)), None)

    for ply, move in enumerate(typed.split()):
        notice = wait_for("turn mail", lambda ply=ply: next_turn(PLAYERS[ply % 2]))
        answered.add(notice["Reply-To"])
        raw = reply(notice, move)
        if ply == 1:
            dovecot.kill()
            dovecot.start()
        if ply == 2:
            server.kill()
            dovecot.deliver(reply(notice, "resign\n" + "x" * 70 * 160_000))
        dovecot.deliver(raw)
        dovecot.deliver(raw)
        if ply == 3:
            server.kill()
        if ply in (2, 3):
            server.start()

    wait_for("the end", lambda: sum("is over" in text(m) for m in post.mail) >= 2)
    wait_for("every reply marked", lambda: dovecot.unread() == [b"1", b"2"])
    game = server.api(f"/games/{watcher}")
    assert ([move["uci"] for move in game["moves"]], game["result"]) == (expected.split(), result)
    refusals = {text(m).splitlines()[0] for m in post.mail if m["Auto-Submitted"] == "auto-replied"}
    assert refusals == {"Your reply did nothing. It is larger than 10 MiB. Send it without attachments."}


def test_a_reply_among_spam_is_played_and_a_question_reaches_the_operator(post, serve):
    def question(subject):
        return f"From: {PLAYERS[1]}\r\nTo: play@example.org\r\nSubject: {subject}\r\n\r\nHow do I castle?\r\n".encode()

    post.dovecot.deliver(question("From before"))
    server = serve(post.settings | {"PENPAWN_CONTACT": "operator@example.org"})
    watcher = server.api("/games", {"player": {"email": PLAYERS[0]}})["tokens"]["spectator"]
    link = wait_for("link", lambda: post.mail)[0]
    post.dovecot.deliver(reply(link, "board"))
    wait_for("the board", lambda: len(post.mail) == 2)
    server.kill()
    post.dovecot.deliver(question("Spam"), "Unerwuenscht")
    post.dovecot.deliver(reply(link, "e4"), "Unerwuenscht")
    post.dovecot.deliver(question("Help"))
    server.start()

    wait_for("move", lambda: server.api(f"/games/{watcher}")["ply"] == 1)
    passed_on = wait_for("question", lambda: [m for m in post.mail if m["To"] == "operator@example.org"])
    assert [m["Subject"] for m in passed_on] == ["Mail to your server: Help"]
    assert len(post.dovecot.unread()) == 2


def test_mail_test_follows_a_message_into_the_mailbox(post):
    def run(url, **more):
        env = post.settings | {"PENPAWN_IMAP_URL": url} | more
        return subprocess.run(
            [BINARY, "mail", "test", PLAYERS[0]], env=env, capture_output=True, text=True, check=False
        )

    upgraded = f"imap://play:secret@127.0.0.1:{post.dovecot.starttls_port}"
    assert "arrived there" in run(f"{upgraded}?tls=required").stdout
    assert "no such folder" in run(f"{upgraded}/Missing?tls=required").stderr
    assert (
        "TLS failed"
        in run(post.settings["PENPAWN_IMAP_URL"], SSL_CERT_FILE="/etc/ssl/certs/ca-certificates.crt").stderr
    )
    assert "app password" in run(post.settings["PENPAWN_IMAP_URL"].replace("secret", "wrong")).stderr

    post.dropped_headers = ["Message-ID"]
    assert "keeps References" in run(post.settings["PENPAWN_IMAP_URL"]).stdout
    post.dropped_headers = ["Message-ID", "References"]
    assert "no reply would be recognised" in run(post.settings["PENPAWN_IMAP_URL"], PENPAWN_REPLY_TAGS="off").stderr


class TokenEndpoint(http.server.BaseHTTPRequestHandler):
    """Each refresh token works once, and its access token is Dovecot's password."""

    def do_POST(self):
        form = dict(urllib.parse.parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        wanted = {"grant_type": "refresh_token", "client_id": "app", "refresh_token": f"r{self.server.issued}"}
        self.server.issued += form == wanted
        tokens = {"access_token": self.server.token, "expires_in": "3600", "refresh_token": f"r{self.server.issued}"}
        self.send_response(200 if form == wanted else 400)
        self.end_headers()
        error = {"error": "invalid_grant", "error_description": "The token of play@example.org\r\nhas expired."}
        self.wfile.write(json.dumps(tokens if form == wanted else error).encode())


def test_xoauth2_logs_in_to_both_servers_and_keeps_the_latest_refresh_token(post, serve):
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), TokenEndpoint) as endpoint:
        endpoint.issued, endpoint.token = 0, "secret"
        threading.Thread(target=endpoint.serve_forever, daemon=True).start()
        settings = post.settings | {
            "PENPAWN_SMTP_USER": "play",
            "PENPAWN_IMAP_URL": f"imaps://play@127.0.0.1:{post.dovecot.port}",
            "PENPAWN_OAUTH_TOKEN_URL": f"http://127.0.0.1:{endpoint.server_port}/token",
            "PENPAWN_OAUTH_CLIENT_ID": "app",
            "PENPAWN_OAUTH_REFRESH_TOKEN": "r0",
        }
        server = serve(settings)
        watcher = server.api("/games", {"player": {"email": PLAYERS[0]}})["tokens"]["spectator"]
        link = wait_for("link", lambda: post.mail)[0]
        server.kill()
        server.start()
        post.dovecot.deliver(reply(link, "e4"))
        wait_for("move", lambda: server.api(f"/games/{watcher}")["ply"] == 1)
        assert endpoint.issued == 2

        def complaint(refresh_token):
            env = settings | {"PENPAWN_OAUTH_REFRESH_TOKEN": refresh_token}
            command = [BINARY, "mail", "test", PLAYERS[0]]
            return subprocess.run(command, env=env, capture_output=True, text=True, check=False).stderr

        assert "invalid_grant The token of has expired." in complaint("revoked")
        endpoint.token = "expired"
        assert "refuses the login" in complaint("r2")
        endpoint.shutdown()
