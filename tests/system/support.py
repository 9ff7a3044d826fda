"""A running Penpawn, and waiting for things."""

import json
import os
import socket
import subprocess
import time
import urllib.request
from pathlib import Path

BINARY = str(os.environ.get("PENPAWN_BINARY", Path(__file__).parents[2] / "target/debug/penpawn"))


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(what, probe):
    """The deadline only keeps a broken test from hanging."""
    deadline = time.monotonic() + 90
    while True:
        try:
            if found := probe():
                return found
        except OSError:
            pass
        assert time.monotonic() < deadline, f"no {what}"
        time.sleep(0.05)


class Penpawn:
    def __init__(self, home, settings):
        self.home, self.url = home, f"http://127.0.0.1:{free_port()}"
        self.env = {"PENPAWN_LISTEN": self.url.removeprefix("http://"), "PENPAWN_RATE_LIMITS": "off"} | settings

    def start(self):
        with open(self.home / "penpawn.log", "a") as log:
            self.process = subprocess.Popen([BINARY], cwd=self.home, env=self.env, stderr=log)
        wait_for("server", lambda: self.api("/variants"))

    def kill(self):
        self.process.kill()
        self.process.wait()

    def api(self, path, body=None, headers=None):
        data = None if body is None else json.dumps(body).encode()
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(f"{self.url}/api/v1{path}", data, headers or {})) as answer:
            return json.load(answer)
