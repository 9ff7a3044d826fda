"""FIDE's own checker reads our reports, and ranks the players as we do."""

import random
import subprocess
import sys
import urllib.request

import pytest

RESULTS = ["1-0", "0-1", "1/2-1/2"] * 4 + ["+-", "-+", "--"]
ROUND_ROBIN = ["-p", "-t", "PTS", "WIN", "SB", "DE/P"]
SWISS = ["-s", "-t", "PTS", "BH/C1", "BH", "SB", "WIN"]


@pytest.mark.parametrize(
    ("count", "system", "flags"),
    [
        (7, {}, ROUND_ROBIN),
        (6, {"cycles": 2}, ROUND_ROBIN),
        (13, {"system": "swiss", "rounds": 5}, SWISS),
        (30, {"system": "swiss", "rounds": 6}, SWISS),
    ],
)
def test_gacrux_gives_our_standings(serve, tmp_path, count, system, flags):
    server, dice = serve(), random.Random(count)
    names = ["Player", "Zoë Müller-Åström", "王伟", "Иванов"]
    players = [{"name": f"{names[number % 4]} {number}", "rating": 2000 - number} for number in range(count)]
    path = (
        "/tournaments/"
        + server.api("/tournaments", {"name": "Cup", "players": players} | system)["tokens"]["organiser"]
    )
    shown = server.api(f"{path}/start", {})
    if flags == SWISS:
        server.api(f"{path}/byes", {"player": 2})
    while game := next((game for game in shown["games"] if not game["result"]), None):
        shown = server.api(f"{path}/results", {"game": game["number"], "result": dice.choice(RESULTS)})
    with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{server.url}/api/v1{path}/trf") as report:
        (tmp_path / "cup.trf").write_bytes(report.read())

    command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", "cup.trf", "-dT", *flags]
    lines = subprocess.check_output(command, cwd=tmp_path, text=True).splitlines()
    rows = [line.split("\t") for line in lines if line[:1].isdigit()]
    fields = (
        ["buchholz_cut1", "buchholz", "sonneborn_berger", "wins"] if flags == SWISS else ["wins", "sonneborn_berger"]
    )
    ours = [[line[field] for field in ("player", "rank", "points", *fields)] for line in shown["standings"]]
    assert sorted([float(cell) for cell in row[: 3 + len(fields)]] for row in rows) == sorted(ours)
