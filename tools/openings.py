"""Write assets/openings.tsv from the five files of Lichess's chess-openings, which are in the public domain.

Usage: python3 tools/openings.py FOLDER > assets/openings.tsv
Needs python-chess. Each line is a position's Polyglot hash, its ECO code and its name.
"""

import csv
import sys
from pathlib import Path

import chess
import chess.polyglot


def key(moves: str) -> int:
    board = chess.Board()
    for word in moves.split():
        if not word.endswith("."):
            board.push_san(word)
    # An en passant square counts only if the capture is legal.
    return int(chess.polyglot.zobrist_hash(chess.Board(board.fen())))


if __name__ == "__main__":
    for volume in "abcde":
        with (Path(sys.argv[1]) / f"{volume}.tsv").open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t"):
                print(f"{key(row['pgn']):016x}", row["eco"], row["name"], sep="\t")
