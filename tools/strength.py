"""Measure the computer's strength, for docs/computer.md.

Usage: python3 tools/strength.py target/release/penpawn [chess|xiangqi|shogi] [stockfish|2..8]...
Needs Debian's stockfish and fairy-stockfish. With no matches named, it plays them all.
"""

import json
import random
import re
import subprocess
import sys
from collections import Counter
from typing import Any
from urllib.parse import urlencode

from harness import Server

GAMES, MILLISECONDS, MAX_PLIES = 40, 100, 400
FAIRY = "/usr/games/fairy-stockfish"
RIVALS = {"chess": ("/usr/games/stockfish", 2000), "xiangqi": (FAIRY, 1800), "shogi": (FAIRY, 1500)}


class Engine:
    def __init__(self, command: list[str], options: dict[str, object]) -> None:
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1)
        self.dialect = options["UCI_Variant"] if command == [FAIRY] else None
        settings = "".join(f"setoption name {name} value {value}\n" for name, value in options.items())
        self.ask(f"uci\n{settings}isready", "readyok")

    def ask(self, command: str, until: str) -> str:
        assert self.process.stdin and self.process.stdout
        print(command, file=self.process.stdin)
        return next(str(line) for line in self.process.stdout if line.startswith(until))

    def translated(self, moves: str, are_ours: bool) -> str:
        """Fairy-Stockfish counts Xiangqi's ranks from 1, and names shogi's squares as in chess."""
        if self.dialect == "xiangqi":
            return re.sub(r"\d+", lambda rank: str(int(rank[0]) + (1 if are_ours else -1)), moves)
        if self.dialect == "shogi":
            usi, chess = "987654321ihgfedcba*", "abcdefghi123456789@"
            return moves.translate(str.maketrans(usi, chess) if are_ours else str.maketrans(chess, usi))
        return moves

    def choose(self, moves: list[str]) -> str:
        played = self.translated(" ".join(moves), are_ours=True)
        answer = self.ask(f"position startpos moves {played}\ngo movetime {MILLISECONDS}", "bestmove")
        return self.translated(answer.split()[1], are_ours=False)


def judge(server: Server, variant: str, moves: list[str]) -> Any:
    return json.loads(server.call("/position?" + urlencode({"variant": variant, "moves": ",".join(moves)})))


def opening(server: Server, variant: str, dice: random.Random) -> list[str]:
    """Four random plies that capture nothing and leave no check."""
    moves: list[str] = []
    while len(moves) < 4:
        before = judge(server, variant, moves)
        move = dice.choice(before["legal_moves"])
        after = judge(server, variant, [*moves, move])
        pieces = [sum(map(str.isalpha, position["fen"].split()[0])) for position in (before, after)]
        if pieces[0] == pieces[1] and not after["check"]:
            moves.append(move)
    return moves


def match(server: Server, variant: str, ours: Engine, theirs: Engine) -> str:
    dice, results = random.Random(1), Counter[str]()
    for _ in range(GAMES // 2):
        start = opening(server, variant, dice)
        for players, win in [((ours, theirs), "1-0"), ((theirs, ours), "0-1")]:
            moves = list(start)
            theirs.ask("ucinewgame\nisready", "readyok")
            while (
                not (now := judge(server, variant, moves))["result"]
                and not now["draw_claim"]
                and len(moves) < MAX_PLIES
            ):
                moves.append(players[len(moves) % 2].choose(moves))
            result = "=" if now["result"] in (None, "1/2-1/2") else "+" if now["result"] == win else "-"
            results[result] += 1
            if result != "=" and now["reason"].startswith("perpetual"):
                results[f"{result} by repetition"] += 1
    score = (results["+"] + results["="] / 2) / GAMES
    return f"{score:.0%} {dict(sorted(results.items()))}"


def main() -> None:
    binary, asked = sys.argv[1], sys.argv[2:]
    with Server(binary) as server:
        for variant in [name for name in RIVALS if name in asked] or list(RIVALS):
            for name in [name for name in asked if name not in RIVALS] or [*"2345678", "stockfish"]:
                level = 8 if name == "stockfish" else int(name)
                ours = Engine([binary, "uci"], {"UCI_Variant": variant, "Level": level})
                if name == "stockfish":
                    rival, elo = RIVALS[variant]
                    options: dict[str, object] = {"UCI_Variant": variant, "UCI_LimitStrength": "true", "UCI_Elo": elo}
                    theirs, label = Engine([rival], options), f"{rival} at {elo}"
                else:
                    theirs = Engine([binary, "uci"], {"UCI_Variant": variant, "Level": level - 1})
                    label = f"level {level - 1}"
                print(f"{variant}: level {level} against {label}: {match(server, variant, ours, theirs)}", flush=True)


if __name__ == "__main__":
    main()
