"""`penpawn setup`, at a terminal and from flags, against an SMTP server of our own and Dovecot."""

import os
import pty
import re
import select
import subprocess
import termios

from post_office import reply, text
from support import BINARY, Penpawn, free_port, wait_for


class Dialogue:
    def __init__(self, home, env):
        self.master, self.slave = pty.openpty()
        self.said, self.unread = "", ""
        streams = dict.fromkeys(["stdin", "stdout", "stderr"], self.slave)
        self.process = subprocess.Popen(["/usr/bin/setsid", "--ctty", BINARY, "setup"], cwd=home, env=env, **streams)

    def sees(self, words):
        def has_come():
            while select.select([self.master], [], [], 0)[0]:
                more = os.read(self.master, 65536).decode()
                self.said, self.unread = self.said + more, self.unread + more
            return words in self.unread

        try:
            wait_for(words, has_come)
        finally:
            print(self.unread)
        self.unread = self.unread.split(words, 1)[1]

    def answers(self, question, answer):
        self.sees(question)
        if "password" in question:
            wait_for("a hidden prompt", lambda: not termios.tcgetattr(self.slave)[3] & termios.ECHO)
        os.write(self.master, f"{answer}\n".encode())


def test_from_the_first_question_to_a_move_by_reply(post, tmp_path):
    env = {"SSL_CERT_FILE": post.settings["SSL_CERT_FILE"]}
    server = Penpawn(tmp_path, {})
    server.env = env
    setup = Dialogue(tmp_path, env)
    setup.answers("The site's address", "ftp://nowhere")
    setup.answers("The site's address", server.url)
    setup.sees("leads to")
    setup.answers("The mailbox's address", "play@example.org")
    setup.answers("Its password", "mistyped")
    setup.answers("for sending", f"127.0.0.1:{post.server_address[1]}")
    setup.answers("to log in with", "")
    setup.sees("refuses our login")
    setup.answers("The mailbox's address", "")
    setup.answers("Its password", "secret")
    setup.answers("for sending", "")
    setup.answers("to log in with", "")
    setup.answers("for reading", f"imaps://127.0.0.1:{post.dovecot.port}")
    setup.sees("arrived there")
    setup.answers("May anybody start games?", "no")
    setup.answers("Your address", "operator@example.org")
    setup.sees("doctor")
    assert setup.process.wait() == 0
    assert "secret" not in setup.said and "mistyped" not in setup.said
    assert (tmp_path / ".env").stat().st_mode & 0o777 == 0o600
    key = re.search(r"starting games is: (\w+)", setup.said)[1]

    server.start()
    try:
        doctor = subprocess.run([BINARY, "doctor"], cwd=tmp_path, env=env, capture_output=True, text=True, check=True)
        assert "ok    replies in" in doctor.stdout and "the server is private" in doctor.stdout
        new = {"side": "white", "player": {"email": "ada@example.org"}}
        watcher = server.api("/games", new, {"Authorization": f"Bearer {key}"})["tokens"]["spectator"]
        link = wait_for("link", lambda: post.mail)[0]
        assert f"{server.url}/g/" in text(link)
        post.dovecot.deliver(reply(link, "e4"))
        wait_for("move", lambda: server.api(f"/games/{watcher}")["ply"] == 1)
    finally:
        server.kill()


def test_from_flags_it_writes_only_what_works_and_keeps_other_lines(post, tmp_path):
    def run(password):
        flags = {
            "--public-url": f"http://127.0.0.1:{free_port()}",
            "--mail-from": "play@example.org",
            "--smtp-url": post.settings["PENPAWN_SMTP_URL"],
            "--smtp-password": password,
            "--imap-url": f"imaps://127.0.0.1:{post.dovecot.port}",
        }
        command = [BINARY, "setup", "--public", *(part for flag in flags.items() for part in flag)]
        env = {"SSL_CERT_FILE": post.settings["SSL_CERT_FILE"]}
        return subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True, check=False)

    earlier = "# Mine\nPENPAWN_SITE_NAME='Riverside Club'\nPENPAWN_CREATION_KEY=an-old-key\n"
    (tmp_path / ".env").write_text(earlier)
    assert "nothing was written" in run("wrong").stderr and (tmp_path / ".env").read_text() == earlier
    assert run("secret").returncode == 0
    written = (tmp_path / ".env").read_text()
    assert written.startswith("# Mine\nPENPAWN_SITE_NAME='Riverside Club'\n") and "CREATION_KEY" not in written
    assert "PENPAWN_REPLY_ADDRESS=play@example.org\n" in written
    again = [BINARY, "setup", "--yes"]
    subprocess.run(again, cwd=tmp_path, env={"SSL_CERT_FILE": post.settings["SSL_CERT_FILE"]}, check=True)
    assert (tmp_path / ".env").read_text() == written
