"""The recipe of docs/replies.md, run as it stands under a Postfix of our own."""

import email.policy
import os
import re
import smtplib
import subprocess
import tempfile
import textwrap
from pathlib import Path

import pytest
from post_office import reply
from support import free_port, wait_for

pytestmark = pytest.mark.skipif(os.getuid() != 0, reason="Postfix starts only as root")

MAIN = """
compatibility_level = 3.6
queue_directory = {home}/queue
data_directory = {home}/data
maillog_file_prefixes = {home}
maillog_file = {home}/log
myhostname = example.org
mydestination = example.org
default_transport = error
alias_maps = hash:{home}/etc/aliases
alias_database = $alias_maps
biff = no
"""

MASTER = """
127.0.0.1:{port} inet n - n - - smtpd
pickup unix n - n 60 1 pickup
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
flush unix n - n 1000? 0 flush
proxymap unix - - n - - proxymap
error unix - - n - - error
local unix - n n - - local
anvil unix - - n - 1 anvil
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix:
    def __init__(self, home):
        self.home, self.port = home, free_port()
        self.env = {"MAIL_CONFIG": f"{home}/etc", "PATH": "/usr/sbin:/usr/bin"}
        home.chmod(0o755)
        for folder in ("etc", "queue", "bin", "mail"):
            (home / folder).mkdir()
        (home / "mail").chmod(0o777)
        (home / "etc/main.cf").write_text(MAIN.format(home=home))
        (home / "etc/master.cf").write_text(MASTER.format(port=self.port))
        (home / "etc/aliases").write_text(f"ada: {home}/mail/ada/\n")

    def run(self, script):
        subprocess.run(["sh", "-ec", script], env=self.env, check=True)

    def send(self, raw):
        to = email.message_from_bytes(raw, policy=email.policy.default)["To"]
        with smtplib.SMTP("127.0.0.1", self.port, "example.org") as smtp:
            smtp.sendmail("ada@example.org", to, raw.replace(b"\n", b"\r\n"))

    def mail(self):
        files = (self.home / "mail/ada/new").iterdir()
        return [email.message_from_bytes(file.read_bytes(), policy=email.policy.default) for file in files]

    def log(self):
        return (self.home / "log").read_text()


@pytest.fixture
def postfix():
    with tempfile.TemporaryDirectory() as home:
        postfix = Postfix(Path(home))
        postfix.run("postfix start")
        yield postfix
        print(postfix.log())
        postfix.run("postfix stop")


def test_the_recipe_plays_a_reply_and_keeps_one_while_the_server_is_down(postfix, serve):
    section = (Path(__file__).parents[2] / "docs/replies.md").read_text().split("## Postfix")[1].split("\n## ")[0]
    settings, recipe = (textwrap.dedent(block) for block in re.findall(r"(?:^    .*\n)+", section, re.MULTILINE))
    settings = dict(line.split("=", 1) for line in settings.splitlines())
    server = serve(settings | {"PENPAWN_SMTP_URL": f"smtp://127.0.0.1:{postfix.port}"})
    own = {
        "/etc/": f"{postfix.home}/etc/",
        "/usr/local/bin/": f"{postfix.home}/bin/",
        "http://127.0.0.1:8080": server.url,
    }
    postfix.run(re.sub("|".join(own), lambda found: own[found[0]], recipe))

    watcher = server.api("/games", {"side": "white", "player": {"email": "ada@example.org"}})["tokens"]["spectator"]
    link = wait_for("link", postfix.mail)[0]
    server.kill()
    postfix.send(reply(link, "e4"))
    wait_for("a deferral", lambda: re.search(r"to=<chess.*status=deferred", postfix.log()))
    server.start()
    postfix.run("postqueue -f")
    wait_for("move", lambda: server.api(f"/games/{watcher}")["ply"] == 1)
