"""The operator's page, with no script, on a server of its own with the default rates."""

import email.policy
import re
import socket
import socketserver
import subprocess
import threading
import time

import pytest
from axe_playwright_python.sync_playwright import Axe
from conftest import BINARY, Site
from playwright.sync_api import expect

BAIT = "Your parcel is held. Call 0900 555 0100"


class Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 localhost\r\n")
        for line in self.rfile:
            if line.startswith(b"DATA"):
                self.wfile.write(b"354 go on\r\n")
                raw = b"".join(part.removeprefix(b".") for part in iter(self.rfile.readline, b".\r\n"))
                self.server.mail.append(email.message_from_bytes(raw, policy=email.policy.default))
            self.wfile.write(b"250 OK\r\n")


def eventually(probe):
    for _ in range(1200):
        try:
            if found := probe():
                return found
        except OSError:
            pass
        time.sleep(0.05)
    raise AssertionError("it never happened")


@pytest.fixture
def public(tmp_path):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Smtp) as smtp:
        site = Site(f"http://{address}/chess", tmp_path)
        site.mail = smtp.mail = []
        smtp.daemon_threads = True
        threading.Thread(target=smtp.serve_forever, daemon=True).start()
        (tmp_path / ".env").write_text(
            f"PENPAWN_LISTEN={address}\nPENPAWN_PUBLIC_URL={site.url}\nPENPAWN_LOG_LEVEL=error\n"
            f"PENPAWN_SMTP_URL=smtp://127.0.0.1:{smtp.server_address[1]}\nPENPAWN_MAIL_FROM=chess@example.org\n"
        )
        server = subprocess.Popen([BINARY], cwd=tmp_path, env={})
        eventually(lambda: site.api("/variants"))
        site.operator = subprocess.check_output([BINARY, "admin"], cwd=tmp_path, env={}, text=True).strip()
        yield site
        smtp.shutdown()
        server.kill()
        server.wait()


def spam(site):
    """Starts a tournament of 60 strangers, and returns its tokens and the link with which one of them reports it."""
    players = [{"name": f"Guest {number}", "email": f"guest{number}@example.org"} for number in range(60)]
    tokens = site.api("/tournaments", {"name": BAIT, "system": "swiss", "rounds": 3, "players": players})["tokens"]
    site.api(f"/tournaments/{tokens['organiser']}/start", {})
    eventually(lambda: len(site.mail) == 40)
    eventually(lambda: str(site.api(f"/tournaments/{tokens['organiser']}")).count("'reach': 'held'") == 20)
    return tokens, re.search(r"\S+/not-for-me/\w+", site.mail[0].get_body(("plain",)).get_content())[0]


def test_a_spammers_tournament_is_reported_found_deleted_and_blocked(public, browse):
    tokens, report = spam(public)
    reader = browse(report)
    reader.get_by_role("button", name="Stop it and report it").click()
    expect(reader.locator("main .notice")).to_contain_text("Thank you")

    page = browse(public.operator, java_script_enabled=False)
    expect(page.get_by_text("Readers who said “This is not for me”: 1")).to_be_visible()
    expect(page.get_by_text("Mails waiting for your word: 20")).to_be_visible()
    page.get_by_role("searchbox").fill("parcel")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name=BAIT).click()
    page.get_by_role("button", name="Delete").click()
    expect(page.get_by_text("60 players, 30 games")).to_be_visible()
    page.get_by_role("button", name="Yes, do it").click()
    page.get_by_role("link", name="Back to the overview").click()
    page.get_by_role("button", name="Block", exact=True).click()
    page.get_by_role("link", name="Mail").click()
    expect(page.get_by_text("In the outbox: 0.")).to_be_visible()
    page.get_by_role("link", name="Log").click()
    expect(page.get_by_role("listitem")).to_contain_text(["block sender", "delete tournament"])

    for path, body, status in (
        (f"/tournaments/{tokens['spectator']}", None, 404),
        ("/tournaments", {"name": "x"}, 403),
    ):
        with pytest.raises(OSError, match=str(status)):
            public.api(path, body)
    assert len(public.mail) == 40


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_each_view_fits_a_phone_and_has_no_axe_violation(public, browse, scheme):
    _, report = spam(public)
    page = browse(f"{public.operator}/search?q=parcel", color_scheme=scheme, viewport={"width": 320, "height": 640})
    item = public.url.removesuffix("/chess") + page.get_by_role("link", name=BAIT).get_attribute("href")
    views = ["", "/mail", "/doctor", "/log", "/search?q=guest", "/address?email=guest1@example.org", "/item"]
    for address in [report, item, *(public.operator + view for view in views)]:
        page.goto(address)
        assert [found["id"] for found in Axe().run(page).response["violations"]] == [], address
        assert page.evaluate("document.documentElement.scrollWidth") <= 320, address
