"""A database of very many games, made by copying one, with links that work."""

import base64
import contextlib
import hashlib
import hmac
import random
import sqlite3
import uuid
from pathlib import Path

SECRET = "a secret for benchmarks alone"


def white_token(game: uuid.UUID, generation: bytes) -> str:
    """docs/architecture.md has the layout."""
    signed = bytes([1, 0, 0]) + game.bytes + generation
    mac = hmac.digest(hashlib.sha256(SECRET.encode()).digest(), b"game\0" + signed, "sha256")
    return base64.b32encode(signed + mac[:16]).decode().lower()


def multiply(database: Path, count: int, wanted: int) -> list[str]:
    """Adds copies of the database's only game, each with addresses of its own. Gives White's token for some."""
    dice = random.Random(1)
    games = sorted((uuid.UUID(int=dice.getrandbits(128), version=4) for _ in range(count - 1)), key=key)
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        connection.executescript("""
            PRAGMA journal_mode = OFF; PRAGMA cache_size = -1000000; DELETE FROM outbox;
            CREATE TEMP TABLE copies (key INTEGER PRIMARY KEY, id TEXT);
            CREATE TEMP TABLE one_games AS SELECT * FROM games; CREATE TEMP TABLE one_seats AS SELECT * FROM seats;
            CREATE TEMP TABLE one_places AS SELECT places.*, side FROM places JOIN seats ON place = places.id;
        """)
        connection.executemany("INSERT INTO copies VALUES (?, ?)", ((key(game), str(game)) for game in games))
        place = "IIF(side = 'white', copies.key, ~copies.key)"
        tables = {
            "games": {"key": "copies.key", "id": "copies.id"},
            "places": {"id": place, "address": "side || copies.key || '@example.org'", "identity": "randomblob(16)"},
            "seats": {"game": "copies.key", "place": place},
        }
        for table, changed in tables.items():
            columns = [changed.get(row[1], row[1]) for row in connection.execute(f"PRAGMA table_info({table})")]
            connection.execute(f"INSERT INTO {table} SELECT {', '.join(columns)} FROM copies CROSS JOIN one_{table}")
        (generation,) = connection.execute("SELECT generation FROM one_places WHERE side = 'white'").fetchone()
    return [white_token(game, generation) for game in dice.sample(games, wanted)]


def key(game: uuid.UUID) -> int:
    return game.int % 2**63


def make_due(database: Path, count: int) -> None:
    """Half of them have run out long ago, and the others are owed a reminder."""
    with contextlib.closing(sqlite3.connect(database)) as connection, connection:
        # Otherwise the start would count as an outage, and they would all get grace.
        connection.execute("DELETE FROM settings WHERE name = 'uptime'")
        # Nobody runs out of time while their mail cannot be sent.
        with_mail = "SELECT CAST(subject_id AS INTEGER) FROM outbox WHERE subject = 'game'"
        some = f"SELECT key FROM games WHERE key NOT IN ({with_mail}) ORDER BY random() LIMIT ?"
        keys = connection.execute(some, (count,)).fetchall()
        late = "UPDATE games SET due_at = 1, clock = json_set(clock, '$.at', '2020-01-01T00:00:00Z') WHERE key = ?"
        connection.executemany(late, keys[::2])
        connection.executemany("UPDATE games SET due_at = 1, remind_at = 1 WHERE key = ?", keys[1::2])


def number(database: Path, query: str) -> int:
    with contextlib.closing(sqlite3.connect(database)) as connection:
        return int(connection.execute(query).fetchone()[0])
