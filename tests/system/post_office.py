"""A real Dovecot over TLS on loopback, a small SMTP server before it, and replies as people write them."""

import base64
import email.policy
import grp
import imaplib
import os
import pwd
import shutil
import socketserver
import ssl
import subprocess
from email.message import EmailMessage
from email.utils import make_msgid

from support import free_port, wait_for

CONFIG = """
base_dir = {home}/run
state_dir = {home}/state
log_path = {home}/log
protocols = imap
listen = 127.0.0.1
ssl = required
auth_mechanisms = plain xoauth2
ssl_cert = <{home}/cert.pem
ssl_key = <{home}/key.pem
mail_location = maildir:{home}/mail
default_internal_user = {user}
default_internal_group = {group}
default_login_user = {user}
first_valid_uid = 1
namespace inbox {{
  inbox = yes
  mailbox Unerwuenscht {{
    auto = create
    special_use = \\Junk
  }}
}}
passdb {{
  driver = static
  args = password=secret
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={home}/mail
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {starttls_port}
  }}
  inet_listener imaps {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __init__(self, home):
        self.home, self.port, self.starttls_port = home, free_port(), free_port()
        owner = pwd.getpwnam("nobody") if os.getuid() == 0 else pwd.getpwuid(os.getuid())
        home.chmod(0o755)
        (home / "mail").mkdir()
        shutil.chown(home / "mail", owner.pw_uid, owner.pw_gid)
        request = "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=localhost"
        extensions = "-addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE"
        subprocess.run(["openssl", *request.split(), *extensions.split()], cwd=home, check=True, capture_output=True)
        names = {"user": owner.pw_name, "group": grp.getgrgid(owner.pw_gid).gr_name}
        (home / "dovecot.conf").write_text(CONFIG.format(**vars(self), **names))

    def start(self):
        command = ["/usr/sbin/dovecot", "-F", "-c", self.home / "dovecot.conf"]
        self.process = subprocess.Popen(command, start_new_session=True)
        wait_for("Dovecot", self.open).logout()

    def kill(self):
        os.killpg(self.process.pid, 9)
        self.process.wait()
        (self.home / "run/master.pid").unlink()

    def open(self):
        imap = imaplib.IMAP4_SSL(
            "127.0.0.1", self.port, ssl_context=ssl.create_default_context(cafile=self.home / "cert.pem")
        )
        imap.login("play", "secret")
        imap.select()
        return imap

    def deliver(self, raw, folder="INBOX"):
        with self.open() as imap:
            assert imap.append(folder, None, None, raw)[0] == "OK"

    def unread(self):
        with self.open() as imap:
            return imap.search(None, "UNSEEN")[1][0].split()


class Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 localhost\r\n")
        for line in self.rfile:
            if line.startswith(b"EHLO"):
                self.wfile.write(b"250-localhost\r\n250 AUTH XOAUTH2 PLAIN\r\n")
                continue
            if line.startswith(b"AUTH"):
                said = base64.b64decode(line.split()[2])
                is_right = said == b"user=play\x01auth=Bearer secret\x01\x01" or said.endswith(b"\0secret")
                refusal = b"535 5.7.8 wrong\r\n" if b"PLAIN" in line else b"334 e30=\r\n"
                self.wfile.write(b"235 OK\r\n" if is_right else refusal)
                continue
            if line.startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                raw = b""
                while (part := self.rfile.readline()) != b".\r\n":
                    if not part:
                        return
                    raw += part.removeprefix(b".")
                message = email.message_from_bytes(raw, policy=email.policy.default)
                if message["To"].startswith("play"):
                    for name in self.server.dropped_headers:
                        del message[name]
                    self.server.dovecot.deliver(message.as_bytes())
                else:
                    self.server.mail.append(message)
            self.wfile.write(b"250 OK\r\n")


def text(message):
    return message.get_body(("plain",)).get_content()


def reply(notice, words):
    message = EmailMessage()
    message["To"], message["In-Reply-To"], message["Message-ID"] = (
        notice["Reply-To"],
        notice["Message-ID"],
        make_msgid(domain="x"),
    )
    quote = "".join(f"> {line}\n" for line in text(notice).splitlines())
    message.set_content(f"Hello,\n\n{words}\n\nOn 4 January 2027, Penpawn wrote:\n{quote}")
    return message.as_bytes()
