"""docs/nginx.conf, in a real nginx."""

import http.client
import json
import ssl
import subprocess
from pathlib import Path

import pytest
from support import free_port, wait_for

LETS_ENCRYPT = "/etc/letsencrypt/live/chess.example.org"


@pytest.fixture
def proxied(serve, tmp_path):
    port = free_port()
    settings = {"PENPAWN_TRUSTED_PROXIES": "127.0.0.1", "PENPAWN_RATE_LIMITS": "on"}
    server = serve(settings | {"PENPAWN_PUBLIC_URL": f"https://127.0.0.1:{port}"})
    certificate = "openssl req -x509 -newkey rsa:2048 -nodes -keyout privkey.pem -out fullchain.pem -subj /CN=test"
    subprocess.run([*certificate.split(), "-addext", "subjectAltName=IP:127.0.0.1"], cwd=tmp_path, check=True)
    site = (Path(__file__).parents[2] / "docs/nginx.conf").read_text()
    for usual, own in [
        ("listen [::]:443 ssl http2;", ""),
        ("listen 443", f"listen 127.0.0.1:{port}"),
        ("http://127.0.0.1:8080", server.url),
        (LETS_ENCRYPT, str(tmp_path)),
    ]:
        assert usual in site
        site = site.replace(usual, own)
    folders = "".join(f"{kind}_temp_path temp;" for kind in ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"])
    (tmp_path / "nginx.conf").write_text(
        "daemon off; master_process off; user root; pid nginx.pid; error_log nginx.log; events {}\n"
        f"http {{ access_log nginx.log; {folders}\n{site} }}"
    )
    nginx = subprocess.Popen(["/usr/sbin/nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "nginx.log"])
    trust = ssl.create_default_context(cafile=tmp_path / "fullchain.pem")

    def ask(path, body=None, headers=None, source="127.0.0.1"):
        connection = http.client.HTTPSConnection(
            "127.0.0.1", port, timeout=90, source_address=(source, 0), context=trust
        )
        connection.request("GET" if body is None else "POST", path, body, headers or {})
        return connection.getresponse()

    try:
        wait_for("nginx", lambda: ask("/readyz").status == 200)
        yield server, ask
    finally:
        nginx.kill()
        nginx.wait()


def test_events_large_files_and_long_addresses_pass_and_no_token_is_logged(proxied, tmp_path):
    server, ask = proxied
    token = json.load(ask("/api/v1/games", json.dumps({"side": "both"})))["tokens"]["white"]
    events = ask(f"/api/v1/games/{token}/events")
    plies = (json.loads(line[5:])["ply"] for line in events if line.startswith(b"data:"))
    assert next(plies) == 0
    assert ask(f"/api/v1/games/{token}/moves", json.dumps({"move": "e4"})).status == 200
    assert next(plies) == 1

    assert ask("/api/v1/imports", b"1. e4 e5 *" + b"\n" * (7 << 20)).status == 201
    assert ask("/healthz?" + "x" * 30_000).status == 200

    server.kill()
    assert ask(f"/g/{token}").status == 502
    assert token not in (tmp_path / "nginx.log").read_text()


def test_each_client_has_its_own_rate_whatever_it_claims_to_be(proxied):
    _, ask = proxied
    claims = ({"X-Forwarded-For": f"192.0.2.{number % 250}"} for number in range(1000))
    assert any(ask("/api/v1/games/wrong", None, claim, "127.0.0.2").status == 429 for claim in claims)
    assert ask("/api/v1/games/wrong", source="127.0.0.3").status == 404
