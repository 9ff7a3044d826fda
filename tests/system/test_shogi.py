"""cshogi has the same moves and endings as we do, and opens our KIF."""

import random
import urllib.request

import cshogi
import pytest
from cshogi import KIF

STARTS = [
    {},
    {"handicap": "rook-lance"},
    {"handicap": "six-piece"},
    {"fen": "4k4/9/9/9/9/9/9/9/4K4 b RBGSNL9Prb3g3s3n3l9p 1"},
]


@pytest.mark.parametrize("start", STARTS)
def test_random_games_agree_at_every_ply(serve, tmp_path, start):
    server, dice = serve(), random.Random(str(start))
    for _ in range(5):
        made = server.api("/games", {"variant": "shogi", "side": "both"} | start)
        game, tokens = made["game"], made["tokens"]
        board = cshogi.Board(game["fen"])
        while game["status"] == "ongoing" and game["ply"] < 250:
            assert sorted(game["legal_moves"]) == sorted(map(cshogi.move_to_usi, board.legal_moves)), game["fen"]
            move = dice.choice(game["legal_moves"])
            game = server.api(f"/games/{tokens[game['turn']]}/moves", {"move": move})
            board.push_usi(move)
            assert (game["fen"], game["check"]) == (board.sfen(), board.is_check())
            assert (game["reason"] in ("checkmate", "stalemate")) == board.is_game_over(), game["fen"]
        if game["status"] == "ongoing":
            game = server.api(f"/games/{tokens[game['turn']]}/resign", {})

        if "fen" in start:
            continue  # cshogi reads no diagram.
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(f"{server.url}/api/v1/games/{tokens['spectator']}/kif") as file:
            (tmp_path / "game.kif").write_bytes(file.read())
        opened = KIF.Parser.parse_file(str(tmp_path / "game.kif"))
        assert [cshogi.move_to_usi(move) for move in opened.moves] == [move["uci"] for move in game["moves"]]
        assert opened.win == {"1-0": cshogi.BLACK_WIN, "0-1": cshogi.WHITE_WIN}[game["result"]]
