"""Players who keep a ledger of what a server has acknowledged, and hold it to that."""

import http.client
import random
import threading
import time
import uuid
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Self

from harness import Client, RefusedError, wait_for

PLAYERS = 8


@dataclass
class Entry:
    tokens: dict[str, str]
    addresses: dict[str, str]
    moves: list[str] = field(default_factory=list)
    # The address that is to move, and words that its mail must have.
    turn_mail: tuple[str, str] | None = None


def moves_of(game: Any) -> list[str]:
    return [move["uci"] for move in game["moves"]]


class Ledger:
    """In a `with` block, it plays through `front`, and reads each move back through one of `readers`.

    It creates games as it goes, unless some have been put in `unplayed`.
    """

    def __init__(self, front: Client, readers: list[Client] | None = None, pause: float = 0) -> None:
        self.front, self.readers, self.pause = front, readers or [front], pause
        self.entries: list[Entry] = []
        self.unplayed: list[Entry] = []
        self.plies = 40
        self.failures = Counter[str]()
        self.faults: list[Exception] = []
        self.is_playing = False

    def __enter__(self) -> Self:
        self.is_playing = True
        self.players = [threading.Thread(target=self.play, daemon=True) for _ in range(PLAYERS)]
        for player in self.players:
            player.start()
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.is_playing = False
        for player in [] if failure else self.players:
            player.join()
        assert not self.faults, self.faults

    def count(self) -> int:
        return sum(len(entry.moves) for entry in self.entries)

    def wait_for_moves(self, more: int) -> None:
        goal = self.count() + more
        wait_for(f"{more} more moves", lambda: self.faults or self.count() >= goal)
        assert not self.faults, self.faults

    def insist(self, request: Callable[[], Any]) -> Any:
        """Repeats a request until it is answered, as a careful client does. Any other refusal is a fault."""
        deadline = time.monotonic() + 180
        while time.monotonic() < deadline:
            try:
                return request()
            except RefusedError as refusal:
                if refusal.status not in (502, 503):
                    raise
                self.failures[str(refusal.status)] += 1
            except (OSError, http.client.HTTPException):
                self.failures["no answer"] += 1
            time.sleep(0.05)
        raise TimeoutError("no answer for three minutes")

    def play(self) -> None:
        try:
            while self.is_playing:
                self.play_game()
        except (AssertionError, RefusedError, TimeoutError) as fault:
            self.faults.append(fault)

    def create_game(self) -> Entry:
        key = uuid.uuid4().hex
        addresses = {side: f"{side}-{key}@example.org" for side in ("white", "black")}
        new = {"side": "both", "player": {"email": addresses["white"]}, "opponent": {"email": addresses["black"]}}
        made = self.insist(lambda: self.front.api("/games", new, {"Idempotency-Key": key}))
        entry = Entry(made["tokens"], addresses)
        self.entries.append(entry)
        return entry

    def play_game(self) -> None:
        self.play_out(self.unplayed.pop() if self.unplayed else self.create_game())

    def play_out(self, entry: Entry) -> None:
        game = self.insist(lambda: self.front.api(f"/games/{entry.tokens['white']}"))
        while self.is_playing and game["legal_moves"] and game["ply"] < self.plies:
            game = self.move(entry, game)
            time.sleep(self.pause)

    def move(self, entry: Entry, game: Any) -> Any:
        order = {"move": random.choice(game["legal_moves"]), "revision": game["revision"]}
        after = self.insist(lambda: self.front.api(f"/games/{entry.tokens[game['turn']]}/moves", order))
        entry.moves.append(order["move"])
        assert moves_of(after) == entry.moves, f"lost or doubled: {moves_of(after)} for {entry.moves}"
        address = None if after["result"] else entry.addresses.get(after["turn"])
        entry.turn_mail = (address, after["moves"][-1]["notation"]) if address else None
        read = self.insist(lambda: random.choice(self.readers).api(f"/games/{entry.tokens['spectator']}"))
        assert moves_of(read) == entry.moves, f"read stale: {moves_of(read)} for {entry.moves}"
        return after

    def check_games(self, reader: Client) -> None:
        assert self.count() > 0
        for entry in list(self.entries):
            acknowledged = list(entry.moves)
            stored = moves_of(reader.api(f"/games/{entry.tokens['spectator']}"))
            assert (stored[: len(acknowledged)] if self.is_playing else stored) == acknowledged, (stored, entry)

    def check_mail(self, texts: Callable[[], dict[str, str]]) -> str:
        """Each seat is owed its link, and the side to move the last move. Earlier turns' mail may be dropped."""
        owed = [(address, "Here is your link") for entry in self.entries for address in entry.addresses.values()]
        owed += [(entry.turn_mail[0], f". {entry.turn_mail[1]}") for entry in self.entries if entry.turn_mail]

        def has_all() -> bool:
            sent = texts()
            return all(words in sent.get(address, "") for address, words in owed)

        wait_for("end to the mail that is owed", has_all, seconds=600, pause=5)
        return (
            f"{self.count()} moves in {len(self.entries)} games, none lost, doubled or read stale; "
            f"all {len(owed)} mails owed arrived; requests repeated after {dict(self.failures)}"
        )
