"""Webhooks and Web Push, read by other people's code. The push service is a mock: no real one is called."""

import base64
import json
import os
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
import pytest
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, utils
from standardwebhooks import Webhook, WebhookVerificationError
from support import wait_for


@pytest.fixture
def listener():
    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            self.send_response(server.status)
            self.end_headers()
            server.calls.append(({name.lower(): value for name, value in self.headers.items()}, body))

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.calls, server.status, server.url = [], 201, f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def encode(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decode(text):
    return base64.urlsafe_b64decode(text + "==")


def test_a_webhook_verifies_with_the_standards_own_library(serve, listener):
    server = serve({"PENPAWN_WEBHOOK_ALLOW": "127.0.0.1"})
    tokens = server.api("/games", {"side": "both", "player": {"name": "許"}})["tokens"]
    hook = Webhook(server.api(f"/games/{tokens['black']}/webhooks", {"url": listener.url})["secret"])
    server.api(f"/games/{tokens['white']}/moves", {"move": "e4"})
    [(headers, body)] = wait_for("call", lambda: listener.calls)
    message = hook.verify(body, headers)
    assert (message["type"], message["data"]["game"]["last_move"]["uci"]) == ("game.turn", "e2e4")
    with pytest.raises(WebhookVerificationError):
        hook.verify(body.replace(b"e2e4", b"d2d4"), headers)


def test_a_push_message_is_for_one_browser_and_from_this_server(serve, listener):
    server = serve({"PENPAWN_PUSH_ALLOW": "127.0.0.1"})
    bo = server.api("/players", {"name": "Bo"})["token"]
    server_key = server.api(f"/players/{bo}/push")["server_key"]
    private, secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
    public = private.public_key().public_bytes(
        serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
    )
    keys = {"p256dh": encode(public), "auth": encode(secret)}
    server.api(f"/players/{bo}/push", {"endpoint": f"{listener.url}/1", "expirationTime": None, "keys": keys})
    tokens = server.api("/games", {"player": {"name": "Ada"}})["tokens"]
    link = server.api(f"/games/{tokens['invitation']}/join", {"player_token": bo})["links"]["black"]
    server.kill()
    server.start()
    server.api(f"/games/{tokens['white']}/moves", {"move": "e4"})

    [(headers, body)] = wait_for("call", lambda: listener.calls)
    message = json.loads(http_ece.decrypt(body, private_key=private, auth_secret=secret, version="aes128gcm"))
    assert (message["body"], message["link"]) == ("Your move: Ada played 1. e4", link)
    assert headers["content-encoding"] == "aes128gcm" and int(headers["ttl"]) > 0
    assert headers["urgency"] == "high"

    token, key = headers["authorization"].removeprefix("vapid t=").split(", k=")
    signed, signature = token.rsplit(".", 1)
    r, s = (int.from_bytes(half, "big") for half in (decode(signature)[:32], decode(signature)[32:]))
    sender = ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), decode(server_key))
    sender.verify(utils.encode_dss_signature(r, s), signed.encode(), ec.ECDSA(hashes.SHA256()))
    claims = json.loads(decode(signed.split(".")[1]))
    assert (key, claims["aud"]) == (server_key, listener.url) and 0 < claims["exp"] - time.time() < 86_400

    listener.status = 404
    server.api(f"/games/{tokens['white']}/messages", {"text": "Hello"})
    wait_for("the subscription's end", lambda: not server.api(f"/players/{bo}/push")["subscriptions"])
    assert listener.calls[1][0]["authorization"] == headers["authorization"]
    assert server.api(f"/players/{bo}")["alerts_ended"]
