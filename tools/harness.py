"""What the benchmarks and fault scripts share: a Penpawn on loopback, in a folder of its own."""

import http.client
import json
import socket
import ssl
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, Self


class RefusedError(Exception):
    def __init__(self, status: int, body: bytes) -> None:
        super().__init__(f"{status} {body[:200]!r}")
        self.status = status


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def wait_for(what: str, probe: Callable[[], object], seconds: float = 120, pause: float = 0.005) -> None:
    deadline = time.monotonic() + seconds
    while True:
        try:
            if probe():
                return
        except (OSError, RefusedError, http.client.HTTPException):
            pass
        assert time.monotonic() < deadline, f"no {what} within {seconds} s"
        time.sleep(pause)


class Client:
    def __init__(self, port: int, tls: ssl.SSLContext | None = None) -> None:
        self.port, self.tls = port, tls

    def call(self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None) -> bytes:
        return self.fetch("/api/v1" + path, body, headers)

    def fetch(
        self, path: str, body: bytes | None = None, headers: dict[str, str] | None = None, method: str | None = None
    ) -> bytes:
        """Asks for any path, and follows a page's redirection."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=60)
        if self.tls:
            connection = http.client.HTTPSConnection("localhost", self.port, timeout=60, context=self.tls)
        try:
            connection.request(method or ("GET" if body is None else "POST"), path, body, headers or {})
            answer = connection.getresponse()
            if answer.status == 303:
                return self.fetch(answer.headers["Location"], None, headers)
            if answer.status >= 300:
                raise RefusedError(answer.status, answer.read())
            return answer.read()
        finally:
            connection.close()

    def api(self, path: str, body: object = None, headers: dict[str, str] | None = None) -> Any:
        return json.loads(self.call(path, None if body is None else json.dumps(body).encode(), headers))


class Server(Client):
    """`Server(binary, SMTP_URL=...)` sets PENPAWN_SMTP_URL. Use it in a `with` block."""

    def __init__(self, binary: str, **settings: str) -> None:
        super().__init__(free_port())
        self.binary, self.folder = str(Path(binary).resolve()), tempfile.TemporaryDirectory()
        self.home = Path(self.folder.name)
        self.command = [self.binary]
        usual = {"LISTEN": f"127.0.0.1:{self.port}", "RATE_LIMITS": "off", "LOG_LEVEL": "warn"}
        usual |= {"PUBLIC_URL": f"http://127.0.0.1:{self.port}", "BACKUP_EVERY": "never", "ENGINES": "off"}
        self.env = {f"PENPAWN_{name}": value for name, value in (usual | settings).items()}

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()
        self.folder.cleanup()

    def start(self) -> None:
        with open(self.home / "log", "ab") as log:
            self.process = subprocess.Popen(self.command, cwd=self.home, env=self.env, stderr=log)
        wait_for("server", lambda: self.call("/variants"))

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def run(self, *arguments: str) -> str:
        done = subprocess.run([self.binary, *arguments], cwd=self.home, env=self.env, capture_output=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout.decode()

    def log(self) -> str:
        return (self.home / "log").read_text()

    def megabytes(self, field: str = "VmRSS") -> int:
        status = Path(f"/proc/{self.process.pid}/status").read_text().splitlines()
        return next(int(line.split()[1]) // 1024 for line in status if line.startswith(field))
