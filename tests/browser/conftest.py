"""A real server under a sub-path, and real Chromium. `.ci/run` installs what these tests need."""

import json
import os
import re
import shutil
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

expect.set_options(timeout=20_000)

BINARY = os.environ.get("PENPAWN_BINARY", Path(__file__).parents[2] / "target/debug/penpawn")


class Site:
    def __init__(self, url, home):
        self.url, self.home = url, home

    def api(self, path, body=None):
        data = None if body is None else json.dumps(body).encode()
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
            f"{self.url}/api/v1{path}", data
        ) as answer:
            return json.load(answer)

    def game(self, moves="", **fields):
        """A game that both have joined. Gives the tokens."""
        tokens = self.api("/games", {"player": {"name": "Ada"}, "opponent": {"name": "Bo"}} | fields)["tokens"]
        tokens["black"] = self.api(f"/games/{tokens['invitation']}/join", {})["tokens"]["black"]
        for ply, move in enumerate(moves.split()):
            self.api(f"/games/{tokens[('white', 'black')[ply % 2]]}/moves", {"move": move})
        return tokens

    def my_games(self, address):
        """The path of the page with the address's games, of which there is at least one."""
        self.api("/games", {"player": {"email": address}, "time_control": {"kind": "per-move", "seconds": 86_400}})
        self.api("/my-games", {"email": address})
        return self.mailed(address, r"/my-games/\w+")

    def mailed(self, address, pattern):
        """What the pattern first finds in the latest mail to an address: its group, if it has one."""
        for _ in range(200):
            command = [BINARY, "mail", "show", "-n", "9", "--to", address]
            shown = subprocess.run(command, cwd=self.home, capture_output=True, text=True, check=False)
            if found := re.search(pattern, shown.stdout, re.DOTALL):
                return found[found.lastindex or 0]
            time.sleep(0.05)
        raise AssertionError("no mail came")

    def page(self, token):
        return f"{self.url}/g/{token}"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"
    site = Site(f"http://{address}/chess", tmp_path_factory.mktemp("server"))
    flags = ["--listen", address, "--public-url", site.url, "--rate-limits", "off", "--log-level", "error"]
    flags += ["--push-allow", "127.0.0.1", "--engines", "off"]
    server = subprocess.Popen([BINARY, *flags], cwd=site.home, env={})
    for _ in range(200):
        try:
            site.api("/variants")
            break
        except OSError:
            time.sleep(0.05)
    yield site
    server.kill()
    server.wait()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--no-sandbox"])


@pytest.fixture
def browse(chromium):
    """Opens an address in a browser of its own. A script error or a breach of the content policy fails the test."""
    contexts, errors = [], []

    def browse(address, latency=0, **options):
        contexts.append(chromium.new_context(**{"viewport": {"width": 1200, "height": 800}} | options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: errors.append(error.message))
        page.on("console", lambda line: "Content Security Policy" in line.text and errors.append(line.text))
        page.goto(address)
        if latency:
            network = contexts[-1].new_cdp_session(page)
            network.send("Network.enable")
            slow = {"offline": False, "latency": latency, "downloadThroughput": -1, "uploadThroughput": -1}
            network.send("Network.emulateNetworkConditions", slow)
        return page

    yield browse
    for context in contexts:
        context.close()
    assert errors == []
