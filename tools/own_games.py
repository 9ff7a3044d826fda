"""Time a search and a position in a home with 100 games, and in one with 10,000.

Usage: python3 tools/own_games.py target/release/penpawn
Needs the chess package. The games are 60 random plies each, so hardly any two share a position.
"""

import random
import statistics
import sys
import time

import chess
from harness import Server

GAMES_IN_A_FILE = 100
# Each search finds as many games in both homes, since a longer answer takes longer whatever the home's size.
QUESTIONS = {
    "A search that finds 10 old games": "games?q=rival",
    "A search that finds nothing": "games?q=nobody",
    "A filter that finds 10 old games": "games?result=loss",
    "The start position": "explorer?side=white",
    "A position after two moves": "explorer?side=white&moves=e4,e5,Nf3,Nc6",
}


def random_game(number: int) -> str:
    """The first ten are lost, and to one opponent."""
    board, dice = chess.Board(), random.Random(number)
    while board.ply() < 60:
        board.push(dice.choice(list(board.legal_moves)))
        if board.is_game_over():
            board.reset()
    opponent, result = ("Rival", "0-1") if number < 10 else (f"Player {number % 500}", "1-0")
    return f'[White "Ada"]\n[Black "{opponent}"]\n\n{chess.Board().variation_san(board.move_stack)} {result}\n\n'


def milliseconds(server: Server, path: str) -> float:
    start = time.perf_counter()
    server.call(path)
    return 1000 * (time.perf_counter() - start)


def measure(binary: str, count: int) -> dict[str, float]:
    with Server(binary) as server:
        home = "/players/" + server.api("/players", {"name": "Ada"})["token"]
        for first in range(0, count, GAMES_IN_A_FILE):
            server.call(f"{home}/imports", "".join(map(random_game, range(first, first + GAMES_IN_A_FILE))).encode())
        assert sum(move["games"] for move in server.api(f"{home}/explorer?side=white")["moves"]) == count
        server.kill()
        server.start()
        times = {"The first question after a start": milliseconds(server, f"{home}/explorer?side=white")}
        for name, question in QUESTIONS.items():
            times[name] = statistics.median(milliseconds(server, f"{home}/{question}") for _ in range(500))
        after_games = []
        for number in range(count, count + 9):
            server.call(f"{home}/imports", random_game(number).encode())
            after_games.append(milliseconds(server, f"{home}/explorer?side=white"))
        return times | {"The first question after a new game": statistics.median(after_games)}


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    few, many = measure(sys.argv[1], 100), measure(sys.argv[1], 10_000)
    for name in few:
        print(f"{name}: {few[name]:.2f} ms with 100 games, {many[name]:.2f} ms with 10,000")


if __name__ == "__main__":
    main()
