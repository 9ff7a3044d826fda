"""The tangled people of tests/data/format-6-people, which tools/fixture_people.py tells the story of, after an upgrade.

The games of "Open" and "Juniors" run out as time passes, so nothing here depends on their results.
"""

import contextlib
import hashlib
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import threading
import urllib.error
import uuid
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest
from support import BINARY, Penpawn, wait_for

ROOT = Path(__file__).parents[2]
sys.path.append(str(ROOT / "tools"))
from fixture_people import Hook
from smtp_sink import SmtpSink

FIXTURE = ROOT / "tests/data/format-6-people"
LINKS = {link["name"]: link for link in map(json.loads, (FIXTURE / "links.jsonl").read_text().splitlines())}

REVOKED = {
    # Somebody signed up under an address, and then its reader came.
    "Open: Mal as Pia",
    "Open: Mal as Pia > 1",
    # The address has been mended since.
    "League 1: finished at typo",
}
# What a home no longer has: the entry, and the link of each seat.
LOST = {
    "Mal's browser": ["Open: 8", "Open: Pia, mailed to pia > 1"],
    "Kim's and Lee's browser": ["Open: 2", "Open: Lee, mailed to lee > 1"],
}
# A seat's link no longer shows a time zone that came from a person or a browser.
HIDDEN_ZONES = {"Asia/Tokyo", "Europe/Rome"}
# Mal's webhook has left Pia's seat.
LINKS["Open: Pia, mailed to pia > 1"]["shown"]["/webhooks"]["webhooks"] = []
# The seat that Mal set up under Ada's address no longer has her choice of mail.
for link in LINKS.values():
    if link["shown"].get("/seat", {}).get("name") == "Mal":
        link["shown"]["/seat"]["notifications"] = "every-move"
# A club's public link no longer shows its people, and its ratings list no visitor.
LINKS["Riverside: public"]["shown"][""] |= {"members": [], "tournaments": [], "ratings": []}
CLUB = LINKS["Riverside: organiser"]["shown"][""]
CLUB["ratings"] = [line for line in CLUB["ratings"] if line["name"] in {member["name"] for member in CLUB["members"]}]


def path(name):
    return LINKS[name]["path"]


def seat_of(name):
    game = LINKS[name]["shown"][""]
    return f"{game['id']} {game['you']}"


class Sqlite:
    def __init__(self, home):
        self.file, self.settings = home / "data/penpawn.db", {}

    def fill(self, backup):
        self.file.parent.mkdir()
        shutil.copy(backup, self.file)

    def query(self, text):
        with contextlib.closing(sqlite3.connect(self.file, isolation_level=None)) as connection:
            return [str(row[0]) for row in connection.execute(text)]

    @contextlib.contextmanager
    def stall(self, event):
        """Gives whether the event has come. It overflows the cache into the log, and never ends."""
        size, log = 80_000_000, self.file.with_name("penpawn.db-wal")
        self.query("CREATE TABLE ballast (bytes BLOB)")
        self.query(f"""CREATE TRIGGER stall AFTER {event} BEGIN
            INSERT INTO ballast VALUES (zeroblob({2 * size}));
            SELECT COUNT(*)
            FROM (WITH RECURSIVE ever (n) AS (SELECT 1 UNION ALL SELECT n FROM ever) SELECT n FROM ever);
        END""")
        assert not log.exists()
        yield lambda: log.stat().st_size > size
        assert self.query("SELECT COUNT(*) FROM ballast") == ["0"]
        self.query("DROP TRIGGER stall")
        self.query("DROP TABLE ballast")


class Postgres:
    def __init__(self, server):
        name = f"upgrade_{uuid.uuid4().hex}"
        self.url = server
        self.query(f"CREATE DATABASE {name}")
        self.url = f"{server.rpartition('/')[0]}/{name}"
        self.settings = {"PENPAWN_DATABASE_URL": self.url}

    def command(self):
        return ["psql", "--no-psqlrc", "--quiet", "--tuples-only", "--no-align", "--set=ON_ERROR_STOP=1", self.url]

    def query(self, text):
        return subprocess.run(self.command(), input=text, stdout=subprocess.PIPE, text=True, check=True).stdout.split()

    def fill(self, backup):
        """As format 6 would have left it."""

        def literal(value):
            text = f"\\x{value.hex()}" if isinstance(value, bytes) else str(value).replace("'", "''")
            return "NULL" if value is None else f"'{text}'"

        script = [
            """CREATE TABLE _sqlx_migrations (version BIGINT PRIMARY KEY, description TEXT NOT NULL,
            installed_on TIMESTAMPTZ NOT NULL DEFAULT now(), success BOOLEAN NOT NULL, checksum BYTEA NOT NULL,
            execution_time BIGINT NOT NULL)"""
        ]
        for file in sorted((ROOT / "migrations/postgres").glob("000[1-6]_*.sql")):
            version, name = file.stem.split("_")
            checksum = literal(hashlib.sha384(file.read_bytes()).digest())
            script += [file.read_text()]
            script += [f"INSERT INTO _sqlx_migrations VALUES ({version}, '{name}', now(), TRUE, {checksum}, 0)"]
        with contextlib.closing(sqlite3.connect(backup)) as source:
            tables = "SELECT name FROM sqlite_schema WHERE type = 'table' AND name <> '_sqlx_migrations'"
            # These two are what the others refer to.
            for (table,) in source.execute(f"{tables} ORDER BY name NOT IN ('games', 'players')").fetchall():
                rows = source.execute(f"SELECT * FROM {table}")
                columns = ", ".join(column[0] for column in rows.description)
                script += [f"INSERT INTO {table} ({columns}) VALUES ({', '.join(map(literal, row))})" for row in rows]
        self.query(f"BEGIN;\n{';'.join(script)};\nCOMMIT;")

    @contextlib.contextmanager
    def stall(self, event):
        """Gives whether the event has come. It waits for a lock that is held here."""
        locks = """SELECT granted FROM pg_locks JOIN pg_database ON oid = database
            WHERE datname = current_database() AND locktype = 'advisory' AND (classid, objid) = (0, 1)"""
        self.query(f"""
            CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql
            AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
            CREATE TRIGGER stall AFTER {event} EXECUTE FUNCTION stall()""")
        with subprocess.Popen(self.command(), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as holder:
            print("SELECT pg_advisory_lock(1);", file=holder.stdin, flush=True)
            wait_for("lock", lambda: self.query(locks) == ["t"])
            yield lambda: "f" in self.query(locks)
        # It waits until the transaction of the killed server has ended.
        self.query("DROP FUNCTION stall CASCADE")


class Upgrade(Penpawn):
    """A server with a database, a mail server and a webhook's receiver of its own, and a backup of format 6."""

    def __init__(self, home, database, sink, hook):
        settings = {f"PENPAWN_{name}": value for name, value in sink.settings.items()}
        super().__init__(home, settings | database.settings | {"PENPAWN_WEBHOOK_ALLOW": "127.0.0.1"})
        self.env["PENPAWN_PUBLIC_URL"] = self.url
        self.database, self.sink, self.process = database, sink, None
        self.backup = shutil.copy(FIXTURE / "penpawn.db", home / "backup.db")
        with contextlib.closing(sqlite3.connect(self.backup, isolation_level=None)) as backup:
            backup.execute("UPDATE channels SET origin = ?1, url = ?1 || '/hook'", [hook])
            # Its next attempt is not waited for.
            backup.execute("UPDATE outbox SET due_at = created_at WHERE attempts > 0")

    def in_place(self):
        self.database.fill(self.backup)
        self.start()

    def run(self, *arguments):
        done = subprocess.run(
            [BINARY, *arguments], cwd=self.home, env=self.env, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def status(self, path):
        try:
            self.api(path)
        except urllib.error.HTTPError as error:
            return error.code
        return 200

    def mailed(self, user, pattern):
        def found():
            return re.findall(
                pattern, "".join(v for k, v in self.sink.texts().items() if k.lower() == f"{user}@example.org")
            )

        return wait_for(f"mail to {user}", found)[-1]

    def people_at(self, user):
        """The path of each home, by its player's name."""
        self.api("/my-games", {"email": f"{user}@example.org"})
        first = self.api(f"/my-games/{self.mailed(user, r'/my-games/([a-z0-9]+)')}/player", {})
        homes = [f"/players/{player['token']}" for player in [first, *first["others"]]]
        people = {self.api(home)["name"]: home for home in homes}
        assert len(people) == len(homes)
        return people

    def seats(self, home):
        return {f"{entry['game']['id']} {entry['game']['you']}" for entry in self.api(home)["games"]}

    def events(self, home):
        events = self.api(f"{home}/tournaments")
        return {f"{event['name']}: {event['you']}" for event in events["tournaments"] + events["clubs"]}


@pytest.fixture(scope="module")
def postgres():
    command = [ROOT / "tools/with-postgres", "sh", "-c", 'echo "$TEST_POSTGRES_URL"; cat']
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as beside:
        url = beside.stdout.readline().strip()
        assert url, "PostgreSQL has not started"
        yield url


@pytest.fixture(params=["sqlite", "postgres"])
def server(request, tmp_path):
    database = Sqlite(tmp_path) if request.param == "sqlite" else Postgres(request.getfixturevalue("postgres"))
    sink, hooks = SmtpSink(), ThreadingHTTPServer(("127.0.0.1", 0), Hook)
    threading.Thread(target=hooks.serve_forever, daemon=True).start()
    server = Upgrade(tmp_path, database, sink, f"http://127.0.0.1:{hooks.server_port}")
    yield server
    if server.process:
        server.kill()
    sink.stop()
    hooks.shutdown()
    hooks.server_close()
    log = (tmp_path / "penpawn.log").read_text()
    print(log[-3000:])
    assert "@" not in log and "panicked" not in log


def differences(now, then, place):
    """Later releases may add fields."""
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            hidden = name == "time_zone" and "/seat" in place and value in HIDDEN_ZONES
            yield from differences(now.get(name, "missing"), None if hidden else value, f"{place}.{name}")
    elif isinstance(then, list) and isinstance(now, list) and len(now) == len(then):
        for index, pair in enumerate(zip(now, then)):
            yield from differences(*pair, f"{place}[{index}]")
    elif place.endswith(".email") and now and then:
        # A person's address has one spelling.
        yield from differences(now.lower(), then.lower(), f"{place} in lower case")
    elif now != (pytest.approx(then) if isinstance(then, float) else then):
        yield f"{place}: {now!r}, and was {then!r}"


def faults_of_links(server):
    for name, link in LINKS.items():
        status, expected = server.status(link["path"]), 410 if name in REVOKED else link["status"]
        if status != expected:
            yield f"{name}: {status}, not {expected}"
        elif status == 200:
            for part, then in link["shown"].items():
                yield from differences(server.api(link["path"] + part), then, f"{name} {part}")
        if status == 200 and "games" in link:
            event, *seats = LOST.get(name, [None])
            lost = {event, *map(seat_of, seats)}
            has = server.seats(link["path"]) | server.events(link["path"])
            yield from (f"{name} lacks {it}" for it in {*link["games"], *link["events"]} - lost - has)
            yield from (f"{name} still has {it}" for it in lost & has)


def assert_whole(server):
    faults = list(faults_of_links(server))
    assert not faults, "\n".join(faults)
    # Mal's webhook on Pia's seat and that of the mistyped address have ended. The other three stay.
    assert server.database.query("SELECT COUNT(*) FROM channels") == ["3"]
    invited = f"/games/{server.mailed('yan', r'/g/([a-z0-9]+)')}"
    assert server.api(f"{invited}/moves", {"move": "e4"})["ply"] == 1
    assert server.api(f"{path('Ada and Bo: mailed to bo')}/moves", {"move": "Nc6"})["moves"][-1]["notation"] == "Bb5"

    people = {user: server.people_at(user) for user in ("ada", "bo", "gus", "oz", "parent", "twins")}
    names = {user: set(found) for user, found in people.items()}
    assert names.pop("bo") in [{"Bo"}, {"Bobby"}]
    assert names.pop("parent") in [{"Noor", "Samir", "Mum"}, {"Noor", "Samir", "Mrs Haddad"}]
    assert names == {"ada": {"Ada"}, "gus": {"Gus"}, "oz": {"Oz"}, "twins": {"Vera", "Tia", "Tom"}}
    assert people["ada"]["Ada"] == path("home of ada@")
    assert server.events(people["oz"]["Oz"]) == {"Open: organiser"}
    [bo] = people["bo"].values()
    assert server.seats(bo) == {seat_of("Ada and Bo: mailed to bo"), seat_of("Bobby: mailed to bo")}
    assert server.api(bo)["notifications"] == "digest"
    noor, samir = people["parent"].pop("Noor"), people["parent"].pop("Samir")
    [parent] = people["parent"].values()
    assert server.seats(parent) == {seat_of(f"{name} at home: mailed to parent") for name in ("Mum", "Mrs Haddad")}
    assert seat_of("Noor at home: mailed to parent") in server.seats(noor)
    assert {"League 1: 1", "League 2: 1"} <= server.events(noor) - server.events(samir)
    assert {"League 1: 2", "League 2: 2"} <= server.events(samir) - server.events(noor)
    # Opening a home confirms nothing that was only offered.
    for name in ("Stranger: white", "Unanswered: white", "Unanswered: mailed to dag", "Open: Tom, mailed to twins > 1"):
        assert server.api(f"{path(name)}/seat")["email_confirmed"] is False, name
    assert "No faults" in server.run("check")


def test_a_database_is_migrated_in_place(server):
    server.in_place()
    assert_whole(server)


def test_a_backup_is_restored(server):
    server.run("restore", "backup.db")
    server.start()
    assert_whole(server)


def test_a_kill_during_each_step_loses_nothing(server):
    server.database.fill(server.backup)
    # Late in the first migration, at two points of the conversion, and after the second migration has dropped columns.
    steps = [("INSERT ON settings", 6), ("UPDATE ON clubs", 7), ("UPDATE ON channels", 7), ("DELETE ON home_seats", 7)]
    for event, last_format in steps:
        with server.database.stall(event) as has_come, open(server.home / "penpawn.log", "a") as log:
            server.process = subprocess.Popen([BINARY], cwd=server.home, env=server.env, stderr=log)
            wait_for(event, has_come)
            assert server.process.poll() is None
            server.kill()
        assert server.database.query("SELECT MAX(version) FROM _sqlx_migrations") == [str(last_format)]
    server.start()
    assert_whole(server)


@pytest.mark.parametrize("server", ["postgres"], indirect=True)
def test_two_replicas_convert_once(server):
    server.database.fill(server.backup)
    other = Penpawn(server.home, {name: value for name, value in server.env.items() if name != "PENPAWN_LISTEN"})
    waiting = "SELECT COUNT(*) FROM pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'"
    starters = [threading.Thread(target=replica.start) for replica in (server, other)]
    try:
        with server.database.stall("UPDATE ON clubs"):
            for starter in starters:
                starter.start()
            wait_for("both", lambda: server.database.query(waiting) == ["2"])
        for starter in starters:
            starter.join()
        assert other.api(path("Riverside: public"))["name"] == "Riverside"
    finally:
        other.kill()
    assert_whole(server)


def test_the_next_season_is_for_the_members_as_they_are_now(server):
    server.in_place()
    club = path("Riverside: organiser")
    ratings = {
        rating["name"]: round(rating["rating"]) for rating in LINKS["Riverside: organiser"]["shown"][""]["ratings"]
    }
    season = server.api("/tournaments", {"name": "League 3", "club_token": club.rpartition("/")[2]})
    organiser = f"/tournaments/{season['tokens']['organiser']}"
    players = server.api(f"{organiser}/start", {})["players"]
    assert {player["name"]: (player["email"].partition("@")[0], player["rating"]) for player in players} == {
        name: (user, ratings[name])
        for name, user in [("Noor", "parent"), ("Samir", "parent"), ("Gus", "gus"), ("Jon", "jon.new"), ("Kai", "kai")]
    }
    # Mal had signed up under Gus's name and address.
    assert not any(event.startswith("League 3") for event in server.events(path("Mal's browser")))
    assert "League 3: 3" in server.events(server.people_at("gus")["Gus"])


def test_erasure_reaches_one_person(server):
    server.in_place()
    for home in ("Kim's and Lee's browser", "Mal's browser", "Classroom browser", "home of twins@"):
        server.api(f"{path(home)}/erase", {})
    server.api(f"{server.people_at('parent')['Samir']}/erase", {})

    def names(tournament):
        return {player["name"] for player in server.api(path(f"{tournament}: organiser"))["players"]}

    assert {"Lee", "Pia", "Tia", "Tom"} <= names("Open")
    assert names("Juniors") == {"Wim", "Xia"}
    for league in ("League 1", "League 2"):
        assert names(league) & {"Noor", "Sami", "Samir", "Gus"} == {"Noor", "Gus"}
    assert [it["name"] for it in server.api(path("Riverside: organiser"))["members"]] == ["Noor", "Gus", "Jon", "Kai"]
    for name, seat in [("Lee", "Open: Lee, mailed to lee > 1"), ("Pia", "Open: Pia, mailed to pia > 1")]:
        assert server.api(f"{path(seat)}/seat")["notes"] == f"Notes of {name}"
    assert "No faults" in server.run("check")


def test_an_offered_seat_is_taken_through_its_mailed_link(server):
    server.in_place()
    mailed, ada = path("Unanswered: mailed to dag"), path("home of ada@")
    server.api(f"{mailed}/messages", {"text": "Here I am"})
    assert server.api(f"{mailed}/seat")["email_confirmed"] is True
    assert server.seats(server.people_at("dag")["Dag"]) == {seat_of("Unanswered: mailed to dag")}
    # The seat that Mal set up under Ada's address is not hers.
    server.api(f"{ada}/erase", {})
    seat = server.api(f"{path('Stranger: white')}/seat")
    assert (seat["name"], seat["email"], seat["notes"]) == ("Mal", None, "Notes of Mal")
