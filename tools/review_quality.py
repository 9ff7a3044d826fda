"""Measure how long a review takes, and how many of Stockfish's blunders it finds.

Usage: python3 tools/review_quality.py target/release/penpawn [GAMES]
Needs Linux, python-chess, and Debian's stockfish. The games are Stockfish's own at low skill levels, cut at 80 plies.
"""

import math
import os
import random
import sys
from pathlib import Path

import chess
import chess.engine
from harness import Server, wait_for

PLIES = 80


def weak_game(engine: chess.engine.SimpleEngine, dice: random.Random) -> list[chess.Move]:
    board = chess.Board()
    engine.configure({"Skill Level": dice.randint(0, 6)})
    while not board.is_game_over() and board.ply() < PLIES:
        board.push(engine.play(board, chess.engine.Limit(depth=8)).move or chess.Move.null())
    engine.configure({"Skill Level": 20})
    return list(board.move_stack)


def blunders(engine: chess.engine.SimpleEngine, moves: list[chess.Move]) -> set[int]:
    """The moves that lose 0.3 of the winning chances, on the review's own scale, by a search of 300,000 nodes."""
    board, chances, best = chess.Board(), [], []
    for move in [*moves, None]:
        found = engine.analyse(board, chess.engine.Limit(nodes=300_000))
        score = max(-1000, min(1000, found["score"].white().score(mate_score=10_000)))
        chances.append(2 / (1 + math.exp(-0.00368208 * score)) - 1)
        best.append(found.get("pv", [None])[0])
        if move:
            board.push(move)
    lost = [(chances[index] - chances[index + 1]) * (-1) ** index for index in range(len(moves))]
    return {index for index, move in enumerate(moves) if lost[index] >= 0.3 and move != best[index]}


def processor_seconds(server: Server) -> float:
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def review(server: Server, moves: list[chess.Move]) -> tuple[list[str], float]:
    """Each move's judgement, and the processor time that it took."""
    made = server.api("/games", {"side": "both"})
    game, path = made["game"], f"/games/{made['tokens']['white']}"
    for move in moves:
        game = server.api(f"/games/{made['tokens'][game['turn']]}/moves", {"move": move.uci()})
    if not game["result"]:
        server.api(f"{path}/resign", {})
    before = processor_seconds(server)
    wait_for("review", lambda: server.api(f"{path}/review", {})["status"] == "done", 600, 0.5)
    return [move["judgement"] for move in server.api(f"{path}/review")["moves"]], processor_seconds(server) - before


def main() -> None:
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    dice, known, found, called, times = random.Random(1), 0, 0, 0, []
    with Server(sys.argv[1]) as server, chess.engine.SimpleEngine.popen_uci("/usr/games/stockfish") as engine:
        for _ in range(int(sys.argv[2]) if sys.argv[2:] else 12):
            moves = weak_game(engine, dice)
            (judgements, seconds), theirs = review(server, moves), blunders(engine, moves)
            known += len(theirs)
            found += sum(judgements[index] in ("mistake", "blunder") for index in theirs)
            called += judgements.count("blunder")
            times.append(seconds * PLIES / len(moves))
            print(
                f"{found} of {known} blunders found, {called} called; {times[-1]:.1f} s for {PLIES} plies", flush=True
            )
    print(f"Marked as mistakes or worse: {found / known:.0%}. The longest took {max(times):.1f} s.")


if __name__ == "__main__":
    main()
