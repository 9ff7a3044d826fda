"""The real terminal client, on a pseudo-terminal and on pipes."""

import fcntl
import os
import pty
import re
import select
import signal
import struct
import subprocess
import sys
import termios
from pathlib import Path

import pyte
import pytest
from support import BINARY, wait_for

UP, DOWN, RIGHT, LEFT, PAGE_UP, END = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D", "\x1b[5~", "\x1b[F"


class Terminal:
    def __init__(self, home, *arguments, **env):
        self.master, self.slave = pty.openpty()
        fcntl.ioctl(self.slave, termios.TIOCSWINSZ, struct.pack("4H", 24, 80, 0, 0))
        self.modes, self.output, self.screen = termios.tcgetattr(self.slave), b"", pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", BINARY, "play", *arguments],
            cwd=home,
            env={"TERM": "xterm-256color", "PATH": os.environ["PATH"]} | env,
            **dict.fromkeys(["stdin", "stdout", "stderr"], self.slave),
        )

    def text(self):
        while self.master and select.select([self.master], [], [], 0)[0]:
            self.output += (chunk := os.read(self.master, 65536))
            self.stream.feed(chunk)
        return "\n".join(
            "".join(row[x].data for x in range(80)) for row in map(self.screen.buffer.__getitem__, range(24))
        )

    def sees(self, text):
        wait_for(text, lambda: text in self.text())

    def types(self, keys, then=None):
        os.write(self.master, keys.encode())
        if then:
            self.sees(then)

    def hangs_up(self):
        os.close(self.master)
        self.master = None

    def has_left_things_as_they_were(self):
        wait_for("exit", lambda: self.text() and self.process.poll() is not None)
        self.text()
        is_back = self.output.rindex(b"\x1b[?1049l") > self.output.rindex(b"\x1b[?1049h")
        return is_back and not self.screen.cursor.hidden and termios.tcgetattr(self.slave) == self.modes


@pytest.fixture
def terminal(tmp_path):
    opened = []

    def terminal(*arguments, **env):
        opened.append(Terminal(tmp_path, *arguments, **env))
        return opened[-1]

    yield terminal
    for each in opened:
        each.process.kill()
        print(each.text())


def piped(home, lines, *arguments):
    done = subprocess.run(
        [BINARY, "play", *arguments],
        input=lines,
        cwd=home,
        env={},
        capture_output=True,
        text=True,
        timeout=90,
        check=False,
    )
    return done.stdout + done.stderr


def test_a_whole_game_on_a_server_through_a_restart(serve, terminal):
    server = serve()
    made = server.api(
        "/games", {"side": "black", "player": {"name": "Bo"}, "time_control": {"kind": "per-move", "seconds": 259200}}
    )
    black = f"/games/{made['tokens']['black']}"
    ada = terminal(made["links"]["invitation"])
    ada.sees("You are invited")
    ada.types("join Ada\r", then="Ada (White)  3 days")
    ada.types(f" {UP}{UP}\r", then="Bo is to move")
    server.api(f"{black}/moves", {"move": "e5", "comment": "Good\nluck"})
    ada.sees("Bo: Good luck")
    ada.types("Ke3\r", then="king")
    ada.types("say Thanks\r", then="Ada: Thanks")
    ada.types("Bc4\r", then="2.   Bc4")

    server.kill()
    ada.sees("The connection is lost")
    server.start()
    server.api(f"{black}/moves", {"move": "Nc6"})
    ada.sees("Nc6")
    assert "connection" not in ada.text()
    ada.types(PAGE_UP, then="Looking back: after 2. Bc4")
    ada.types(f"{END}Qh5\r", then="3.   Qh5")
    server.api(f"{black}/moves", {"move": "Nf6", "offer_draw": True})
    ada.sees("Bo offers a draw")
    ada.types("Qxf7\r", then="1-0")
    ada.types("quit\r")
    assert ada.has_left_things_as_they_were()
    assert b"Your own link, to keep: http" in ada.output.rsplit(b"\x1b[?1049l", 1)[1]
    assert server.api(black)["reason"] == "checkmate"


def test_xiangqi_against_the_computer_is_saved_and_goes_on(terminal, tmp_path):
    ada = terminal(NO_COLOR="1")
    ada.sees("Which game?")
    ada.types("xiangqi\r", then="Who plays Red?")
    ada.types("Ada\r1\r", then="Computer, level 1 (Black)")
    ada.types(f"{UP}{RIGHT * 3} {LEFT * 3} ", then="C2=5")
    ada.sees("It is your move")
    ada.types("save mine.pgn\r", then="Saved to mine.pgn")
    ada.process.send_signal(signal.SIGTERM)
    assert ada.has_left_things_as_they_were()
    assert not re.search(rb"\x1b\[(\d+;)*[34]8;", ada.output)

    out = piped(tmp_path, "save mine.pgn\nresign\n", "--open", "mine.pgn")
    assert "Computer, level 1 (Black)" in out and "mine.pgn exists" in out
    assert '[Result "0-1"]' in out, "an unsaved game is printed"


def test_lines_play_a_game_with_plain_boards(tmp_path):
    out = piped(tmp_path, "\ufefff3\r\ne5\n\nKe3\ng3\nundo\ng4\nQh4#\n")
    assert "4  .  .  .  .  .  .  P [q]" in out and "0-1" in out and "\x1b" not in out
    assert "1. f3 e5 2. g4 Qh4# 0-1" in out and "A move was refused" in out


def test_on_a_server_lines_wait_for_the_computer_and_stop_at_a_refused_move(serve, tmp_path):
    server = serve()
    made = server.api("/games", {"opponent": {"computer": 1}})
    out = piped(tmp_path, "e4\nundo\ndraw\nNf3\nKe5\na3\n", made["links"]["white"])
    assert [move["notation"] for move in server.api(f"/games/{made['tokens']['white']}")["moves"][::2]] == ["Nf3"]
    assert "A move was refused" in out


def test_a_closed_window_leaves_the_game_in_a_file(terminal, tmp_path):
    ada = terminal("--white", "Ada", "--black", "Bo")
    ada.sees("Ada is to move")
    ada.types("e4\r", then="Bo is to move")
    ada.hangs_up()
    ada.process.wait(60)
    assert ["1. e4 *" in file.read_text() for file in tmp_path.glob("penpawn-*.pgn")] == [True]


def test_a_game_started_on_a_server_has_its_handicap(serve, tmp_path):
    server = serve()
    out = piped(tmp_path, "", "--server", server.url, "--variant", "shogi", "--handicap", "rook")
    own = re.findall(r"http\S+", out)[0]
    assert server.api(f"/games/{own.rsplit('/')[-1]}")["handicap"] == "rook"


def test_a_game_started_on_a_server_is_played_out_by_two_bots(serve, tmp_path):
    server = serve()
    out = piped(tmp_path, "", "--server", server.url, "--variant", "antichess", "--white", "Ada")
    own, invitation, _ = re.findall(r"http\S+", out)
    bot = Path(__file__).parents[2] / "examples/bot.py"
    bots = [subprocess.Popen([sys.executable, bot, link], env={}) for link in (own, invitation)]
    assert [each.wait(120) for each in bots] == [0, 0]
    assert server.api(f"/games/{own.rsplit('/')[-1]}")["status"] == "finished"
    assert len(bot.read_text().splitlines()) < 50
